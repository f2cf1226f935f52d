//! The pair in hand, which waits at the top of the well until it is dropped.

use std::f32::consts::FRAC_PI_2;

use super::glyph::{self, Glyph};
use super::words;
use crate::games::chains::art::{self, Grid, Look, sounds};
use crate::games::chains::field::{COLUMNS, Cell, Fall, Field};
use crate::games::chains::rules::{Button, Pair, Placement, Pose, Routes, Setup, Side, Skyline, Spin};
use crate::games::chains::scene::{self, keys::Bindings};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::WHITE;
use crate::ui::{Cut, Gesture, Input, Key, Rect, Target, Ui, Vec2};

texts! {
    WELL: "Field: {0}", "フィールド：{0}";
}

/// How far down a finger pulls to drop the pair, in cells.
const PULL: f32 = 1.4;
const GLIDE_SECONDS: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Steer {
    Shift(Side),
    Turn(Spin),
    /// As near to a column as the pivot can get.
    Toward(u8),
    Drop,
}

impl From<Button> for Steer {
    fn from(button: Button) -> Self {
        match button {
            Button::Left => Self::Shift(Side::Left),
            Button::Right => Self::Shift(Side::Right),
            Button::Drop => Self::Drop,
            Button::Clockwise => Self::Turn(Spin::Clockwise),
            Button::Anticlockwise => Self::Turn(Spin::Anticlockwise),
        }
    }
}

#[derive(Clone, Hash)]
struct Well;

/// A finger on the well.
#[derive(Clone, Copy)]
struct Swipe {
    last: Vec2,
    /// Where it wants the pivot.
    column: f32,
    /// How far it has pulled down, in cells.
    pull: f32,
}

impl Swipe {
    /// A movement is either sideways or a pull, so that a pull holds its column.
    fn follow(&mut self, at: Vec2, cell: f32) -> Steer {
        let moved = (at - std::mem::replace(&mut self.last, at)) / cell;
        if moved.y > moved.x.abs() {
            self.pull += moved.y;
        } else {
            self.pull = (self.pull - moved.length()).max(0.0);
            if self.pull == 0.0 {
                self.column = (self.column + moved.x).clamp(0.0, f32::from(COLUMNS - 1));
            }
        }
        if self.pull > PULL { Steer::Drop } else { Steer::Toward(self.column.round() as u8) }
    }
}

#[derive(Default)]
pub struct Hand {
    /// None until it is first steered.
    pose: Option<Pose>,
    /// Quarter turns clockwise, which keep counting so that a turn is drawn the short way.
    turns: i32,
    /// Counts pairs, so that a new one does not glide in from where the last one was.
    dealt: u32,
    swipe: Option<Swipe>,
}

impl Hand {
    /// Takes a new pair. A finger that is still down has no hold on it.
    pub fn deal(&mut self) {
        *self = Self { dealt: self.dealt + 1, ..Self::default() };
    }

    fn pose(&self, field: &Field) -> Pose {
        self.pose.unwrap_or(Skyline::of(field).spawn())
    }

    pub fn placement(&self, field: &Field) -> Placement {
        self.pose(field).placement()
    }

    pub fn go_to(&mut self, placement: Placement, field: &Field) {
        let skyline = Skyline::of(field);
        let route = Routes::new(skyline, skyline.spawn()).to(placement).unwrap_or_default();
        self.pose = route.last().map(|&(_, pose)| pose);
        self.turns = self.pose(field).side as i32;
    }

    /// What a button or a finger on the well asks for.
    pub fn read(&mut self, input: &Input, grid: Grid, field: &Field) -> Option<Steer> {
        if input.on::<Well>().is_none() {
            return input.tapped();
        }
        match input.gesture {
            Gesture::Press { at, .. } => {
                self.swipe =
                    Some(Swipe { last: at, column: self.pose(field).pivot.column.into(), pull: 0.0 });
                None
            }
            Gesture::Drag { at } => {
                let steer = self.swipe.as_mut()?.follow(at, grid.side());
                self.swipe.take_if(|_| steer == Steer::Drop);
                Some(steer)
            }
            Gesture::Tap { at } if at.x < grid.rect.center().x => Some(Steer::Turn(Spin::Anticlockwise)),
            Gesture::Tap { .. } => Some(Steer::Turn(Spin::Clockwise)),
            _ => None,
        }
    }

    /// The keys are those that the player has chosen for the game.
    pub fn key(key: &Key, ui: &mut Ui) -> Option<Steer> {
        let bound = Bindings::load(ui).find(&key.name, &Setup::solo(0));
        bound.filter(|_| !key.command).map(|(_, button)| button.into())
    }

    /// Moves or turns the pair by the game's rules. Dropping it is up to the scene.
    pub fn steer(&mut self, steer: Steer, field: &Field, ui: &mut Ui) {
        let (skyline, before) = (Skyline::of(field), self.pose(field));
        let after = match steer {
            Steer::Shift(toward) => skyline.step(before, toward),
            Steer::Turn(spin) => skyline.turn(before, spin).map(|(pose, _)| pose),
            Steer::Toward(column) => {
                let toward = if column < before.pivot.column { Side::Left } else { Side::Right };
                let path = std::iter::successors(Some(before), |&pose| skyline.step(pose, toward));
                path.take(usize::from(column.abs_diff(before.pivot.column)) + 1).last()
            }
            Steer::Drop => None,
        };
        let Some(after) = after.filter(|&after| after != before) else { return };
        self.turns += (after.side as i32 - before.side as i32 + 1).rem_euclid(4) - 1;
        self.pose = Some(after);
        ui.play(if after.side == before.side { sounds::SHIFT } else { sounds::TURN });
    }

    /// The two blobs' ways down from here.
    pub fn falls(&self, pair: Pair, field: &Field) -> Vec<Fall> {
        let pose = self.pose(field);
        let ends = Skyline::of(field).landing(pose.placement());
        let blobs = [(pair.pivot, pose.pivot), (pair.partner, pose.partner())].into_iter().zip(ends);
        blobs
            .map(|((colour, from), to)| Fall {
                cell: Cell::Blob(colour),
                column: to.column,
                from: from.row,
                to: to.row,
            })
            .collect()
    }

    pub fn describe(&self, pair: Pair, field: &Field) -> Text {
        words::IN_HAND.with(&[&words::placed(pair, self.placement(field))])
    }

    /// Lets the well take fingers, whether or not there is a pair to steer.
    pub fn offer_well(ui: &mut Ui, grid: Grid, field: &Field) {
        ui.target(Target::new(Well, grid.outer(), WELL.with(&[&field.to_string()])).draggable(true));
    }

    pub fn draw(&self, ui: &mut Ui, grid: Grid, pair: Pair, field: &Field) {
        let pose = self.pose(field);
        for (colour, spot) in
            [pair.pivot, pair.partner].into_iter().zip(Skyline::of(field).landing(pose.placement()))
        {
            if field.contains(spot) {
                art::ghost(ui, colour, grid.cell(spot));
            }
        }
        let [column, row, turns] =
            [(0, pose.pivot.column.into()), (1, pose.pivot.row.into()), (2, self.turns as f32)]
                .map(|(part, to)| ui.glide(("hand", self.dealt, part), to, GLIDE_SECONDS));
        let (across, up) = (turns * FRAC_PI_2).sin_cos();
        let (shown, pivot) = (ui.entrance(("hand", self.dealt), 0.2), grid.at(column, row));
        ui.faded(shown, |ui| {
            ui.glow(pivot.inset(pivot.w * 0.02), pivot.w / 2.0, pivot.w * 0.12, WHITE.with_alpha(0.7));
            art::blob(ui, Cell::Blob(pair.partner), grid.at(column + across, row + up), Look::default());
            art::blob(ui, Cell::Blob(pair.pivot), pivot, Look::default());
        });
    }

    /// Turn left, turn right, left, right and drop.
    pub fn draw_buttons(ui: &mut Ui, places: [Rect; 5], enabled: bool) {
        let buttons = [
            (Button::Anticlockwise, Glyph::Anticlockwise),
            (Button::Clockwise, Glyph::Clockwise),
            (Button::Left, Glyph::Left),
            (Button::Right, Glyph::Right),
            (Button::Drop, Glyph::Down),
        ];
        for ((button, glyph), place) in buttons.into_iter().zip(places) {
            let key = glyph::Key::new(Steer::from(button), glyph, scene::words::button(button));
            glyph::Key { enabled, captioned: button == Button::Drop, ..key }.draw(ui, place);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::vec2;

    fn swipe(path: &[(f32, f32)]) -> Vec<Steer> {
        let mut swipe = Swipe { last: Vec2::ZERO, column: 2.0, pull: 0.0 };
        path.iter().map(|&(x, y)| swipe.follow(vec2(x, y), 10.0)).collect()
    }

    #[test]
    fn a_pull_holds_its_column_though_the_finger_drifts() {
        let steers = swipe(&[(14.0, 1.0), (19.0, 8.0), (22.0, 9.0), (28.0, 22.0)]);
        assert_eq!(steers, [Steer::Toward(3), Steer::Toward(3), Steer::Toward(3), Steer::Drop]);
    }

    #[test]
    fn a_finger_that_overshoots_the_wall_moves_the_pair_as_soon_as_it_turns_back() {
        assert_eq!(swipe(&[(-90.0, 0.0), (-80.0, 0.0)]), [Steer::Toward(0), Steer::Toward(1)]);
    }
}
