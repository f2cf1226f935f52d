//! One of the review's two wells: a pair where it landed, and the chain that it fired or left waiting.

use crate::games::chains::art::{self, GOLD, Grid, marks, review_marks};
use crate::games::chains::rules::field::{Cell, Fall, Field};
use crate::games::chains::rules::{Placement, is_lost, place};
use crate::games::chains::scenes::shared::chain_animation::ChainAnimation;
use crate::games::chains::study::Potential;
use crate::games::chains::study::review::Position;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Context, Rect};

texts! {
    FIRES: "Fires {0} {0?link|links}", "{0}連鎖を発火";
    WAITING: "{0} {0?link|links} waiting", "{0}連鎖の形";
    NO_CHAIN: "No chain", "連鎖なし";
    NO_ROOM: "No room left", "もう置けない";
}

/// The opacity of the blobs that take no part in the chain.
const FAINT: f32 = 0.5;

/// What a well is there to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Played,
    /// The move that was played, at a moment that has a better one.
    Fault,
    Better,
    Opponent,
    /// In solo play, the field after the move and the chain that waits in it.
    Afterwards,
}

pub struct Well {
    pub role: Role,
    before: Field,
    /// The field with the pair on it, before anything pops.
    pub landed: Field,
    fired: u32,
    /// The chain that waits, if the pair fired none.
    potential: Option<Potential>,
    /// The garbage that is still on its way once the move has cancelled what it can.
    incoming: u32,
    animation: ChainAnimation,
}

/// How the cells that `after` has and `before` lacks fall into place from the top of the well.
fn falls(before: &Field, after: &Field) -> Vec<Fall> {
    let added: Vec<_> = after.cells().filter(|&(spot, _)| before.get(spot) == Cell::Empty).collect();
    let highest = added.iter().map(|(spot, _)| spot.row).max().unwrap_or(0);
    let rows = before.rows().visible().saturating_sub(highest);
    added
        .iter()
        .map(|&(spot, cell)| Fall { cell, column: spot.column, from: spot.row + rows, to: spot.row })
        .collect()
}

impl Well {
    pub fn of_move(role: Role, position: &Position, placement: Placement) -> Self {
        let landed = place(&position.field, position.pair(), placement);
        let incoming = position.incoming() - position.cancelled_by(position.outcome(placement).chain);
        Self { before: position.field, incoming, ..Self::of_field(role, landed) }
    }

    pub fn of_field(role: Role, field: Field) -> Self {
        let fired = { field }.resolve().length;
        let potential = if fired == 0 { Potential::of(&field) } else { None };
        Self {
            role,
            before: field,
            landed: field,
            fired,
            potential,
            incoming: 0,
            animation: Default::default(),
        }
    }

    /// What the move comes to, in a few words.
    pub fn result(&self) -> Text {
        match self.potential {
            _ if self.fired > 0 => FIRES.with(&[&self.fired]),
            _ if is_lost(&self.landed) => NO_ROOM,
            Some(potential) => WAITING.with(&[&potential.chain.length]),
            None => NO_CHAIN,
        }
    }

    /// The field with the waiting chain's trigger added. A single pop is not worth the marks, unless the well
    /// has nothing else to show.
    fn triggered(&self) -> Option<Field> {
        let potential = self.potential.filter(|it| it.chain.length > 1 || self.role == Role::Afterwards)?;
        Some(potential.trigger.triggered(&self.landed))
    }

    pub fn can_play(&self) -> bool {
        self.landed != self.before || self.triggered().is_some()
    }

    pub fn is_playing(&self) -> bool {
        self.animation.is_running()
    }

    /// Drops the pair and then any trigger, and runs the chain.
    pub fn play(&mut self, cx: &Context) {
        self.stop();
        let lit = self.triggered().unwrap_or(self.landed);
        for (before, after) in [(self.before, self.landed), (self.landed, lit)] {
            if before != after {
                self.animation.fall(falls(&before, &after), after, cx);
            }
        }
        self.animation.pop(&lit.pops().collect::<Vec<_>>(), cx);
    }

    pub fn stop(&mut self) {
        self.animation.skip();
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.animation.update(cx);
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: Grid, tray: Rect) {
        let triggered = self.triggered();
        let lit = triggered.unwrap_or(self.landed);
        let (mut bright, mut faint) = (self.landed, self.landed);
        let is_chain = self.fired > 1 || self.potential.is_some_and(|potential| potential.chain.length > 1);
        if is_chain && !self.is_playing() {
            // The chain and the pair stand out, because all else in the field is faded.
            bright.erase(review_marks::bystanders(&lit) & self.before.occupied());
            faint.erase(bright.occupied());
        }
        self.animation.draw(canvas, grid, &bright);
        art::garbage_warning(canvas, self.incoming, tray);
        if self.is_playing() {
            return;
        } else if is_chain {
            canvas.faded(FAINT, |canvas| art::field(canvas, grid, &faint));
        }
        let colour = match self.role {
            Role::Fault => marks::WARNING,
            Role::Better => GOLD,
            Role::Played | Role::Opponent | Role::Afterwards => WHITE,
        };
        triggered.inspect(|triggered| review_marks::trigger(canvas, grid, &self.landed, triggered));
        review_marks::landed(canvas, grid, &self.before, &self.landed, colour);
        review_marks::link_numbers(canvas, grid, &lit, self.before.occupied());
    }
}
