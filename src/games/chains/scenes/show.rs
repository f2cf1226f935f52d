//! What events set off: sounds, counts, flying garbage and banners. It keeps time in ticks, so a
//! pause freezes it.

use super::glide::Glide;
use super::hands::people;
use super::words;
use crate::games::chains::art::{BURST_AT, middle, sounds, tint};
use crate::games::chains::field::{COLUMNS, Cell};
use crate::games::chains::rules::{
    Board, Event, Happening, MAX_GARBAGE_FALL, Phase, SPAWN_COLUMN, Seat, View, timing,
};
use crate::play::Text;
use crate::ui::{Color, Ui, Vec2, sound};

/// The ticks from the start of a pop to its burst.
const BURST: u32 = (timing::POP as f32 * BURST_AT) as u32;
/// The ticks that the end of a round is celebrated for.
const OVATION: u32 = 150;
/// A field is in danger with this few rows left under the cell that loses.
const DANGER_ROWS: u32 = 3;
/// The share of a change in danger that shows in each tick.
const DANGER_EASE: f32 = 0.08;

/// Places are columns and rows in the field of the cue's seat.
#[derive(Clone)]
pub enum Act {
    Count {
        number: u32,
        at: Vec2,
    },
    /// A link's score, as its two factors.
    Sum(u32, u32),
    /// Garbage on its way to a tray: the seat's own if it offsets.
    Flight {
        from: Vec2,
        to: Seat,
        colour: Color,
        garbage: u32,
    },
    /// Garbage has reached this seat's tray.
    Impact,
    /// So much garbage has landed.
    Quake(u32),
    Banner(Text),
    AllClear,
}

impl Act {
    fn ticks(&self) -> u32 {
        match self {
            Self::Count { .. } => 62,
            Self::Sum(..) => timing::POP,
            Self::Flight { .. } => BURST,
            Self::Impact | Self::Quake(_) => 22,
            Self::Banner(_) => 50,
            Self::AllClear => 110,
        }
    }
}

struct Cue {
    seat: Seat,
    start: u32,
    act: Act,
}

#[derive(Clone, Copy, Default)]
pub struct Stance {
    pub glide: Glide,
    /// From 0 to 1.
    pub danger: f32,
    alarmed: bool,
    /// The garbage that is falling.
    shower: Option<u32>,
    /// Where the last link popped, and its colour.
    spark: (Vec2, Color),
    /// The length of the last chain.
    pub last_chain: u32,
}

#[derive(Default)]
pub struct Show {
    tick: u32,
    cues: Vec<Cue>,
    stances: [Stance; 2],
    /// When the round ended, if that was seen.
    ended: Option<u32>,
}

fn is_in_danger(board: &Board) -> bool {
    let height = u32::from(board.field().heights()[usize::from(SPAWN_COLUMN)]);
    let coming = board.waiting().min(2 * MAX_GARBAGE_FALL) / u32::from(COLUMNS);
    board.phase() != Phase::Ended && height + coming + DANGER_ROWS >= board.field().rows().visible().into()
}

impl Show {
    pub fn stance(&self, seat: Seat) -> Stance {
        self.stances[seat.index()]
    }

    pub fn time(&self, blend: f32) -> f32 {
        self.tick as f32 + blend
    }

    /// How far the celebration of a round's end has got, from 0 to 1.
    pub fn ovation(&self, blend: f32) -> f32 {
        self.ended.map_or(1.0, |tick| (((self.tick - tick) as f32 + blend) / OVATION as f32).min(1.0))
    }

    /// A seat's acts that are under way, and how far each has got.
    pub fn acts(&self, seat: Seat, blend: f32) -> impl Iterator<Item = (&Act, f32)> {
        let begun = self.cues.iter().filter(move |cue| cue.seat == seat && cue.start <= self.tick);
        begun.map(move |cue| (&cue.act, ((self.tick - cue.start) as f32 + blend) / cue.act.ticks() as f32))
    }

    fn cue(&mut self, seat: Seat, delay: u32, act: Act) {
        self.cues.push(Cue { seat, start: self.tick + delay, act });
    }

    /// Takes in one tick and its events.
    pub fn follow(&mut self, view: View, events: &[Event], ui: &mut Ui) {
        self.tick += 1;
        self.cues.retain(|cue| cue.start + cue.act.ticks() > self.tick);
        for event in events {
            self.react(event, view, ui);
        }
        for cue in self.cues.iter().filter(|cue| cue.start == self.tick) {
            match cue.act {
                Act::Count { number, .. } => sounds::pop(ui, number),
                Act::Flight { to, .. } => ui.play(if to == cue.seat { sounds::OFFSET } else { sounds::SEND }),
                _ => {}
            }
        }
        let setup = view.game.setup();
        for &seat in setup.seats() {
            let (stance, danger) = (&mut self.stances[seat.index()], is_in_danger(view.game.board(seat)));
            stance.glide.follow(view.falling(seat));
            stance.danger += (f32::from(danger) - stance.danger) * DANGER_EASE;
            if !std::mem::replace(&mut stance.alarmed, danger)
                && danger
                && people(setup).any(|own| own == seat)
            {
                ui.play(sounds::ALARM);
            }
        }
        let first = view.game.board(Seat::FIRST);
        if first.phase() == Phase::Ready && first.elapsed() % (timing::READY / 3) == 1 {
            ui.play(sounds::COUNT);
        }
    }

    fn react(&mut self, event: &Event, view: View, ui: &mut Ui) {
        let seats = view.game.setup().seats();
        let mut tell_all =
            |text: Text| seats.iter().for_each(|&seat| self.cue(seat, 0, Act::Banner(text.clone())));
        match *event {
            Event::Board(seat, ref happening) => self.react_on_board(seat, happening, view, ui),
            Event::NewRound => *self = Self::default(),
            Event::Go => {
                tell_all(words::GO);
                ui.play_higher(sounds::COUNT, 12.0);
            }
            Event::RateDropped(_) => {
                tell_all(words::MARGIN_TIME);
                ui.play(sounds::ALARM);
            }
            Event::RoundOver { winner } => {
                self.ended = Some(self.tick);
                self.cues.retain(|cue| !matches!(cue.act, Act::Banner(_) | Act::AllClear));
                if winner.is_none_or(|winner| view.game.winner() != Some(winner)) {
                    ui.play(if view.game.setup().is_versus() { sound::CHIME } else { sounds::THUD });
                }
            }
            Event::MatchOver { .. } => {}
        }
    }

    fn react_on_board(&mut self, seat: Seat, happening: &Happening, view: View, ui: &mut Ui) {
        // A computer's clicks would drown a person's own.
        let setup = view.game.setup();
        let heard = people(setup).next().is_none() || people(setup).any(|own| own == seat);
        let stance = &mut self.stances[seat.index()];
        match *happening {
            Happening::Shifted(_) if heard => ui.play(sounds::SHIFT),
            Happening::Turned(..) if heard => ui.play(sounds::TURN),
            Happening::Bounced => match stance.shower.take() {
                Some(garbage) => {
                    ui.play(if garbage >= COLUMNS.into() { sounds::THUD } else { sounds::LAND });
                    self.cue(seat, 0, Act::Quake(garbage));
                }
                None if heard => ui.play(sounds::LAND),
                None => {}
            },
            Happening::Popped(ref pop) => {
                let at = middle(pop);
                stance.spark = (at, tint(Cell::Blob(pop.groups[0].colour)));
                self.cue(seat, 0, Act::Sum(pop.score.base(), pop.score.multiplier()));
                self.cue(seat, BURST, Act::Count { number: pop.number, at });
            }
            Happening::GarbageMade { offset, sent } => {
                let (from, colour) = stance.spark;
                for (to, garbage) in
                    [(seat, offset), (seat.other(), sent)].into_iter().filter(|made| made.1 > 0)
                {
                    self.cue(seat, 0, Act::Flight { from, to, colour, garbage });
                    self.cue(to, BURST, Act::Impact);
                }
            }
            Happening::ChainEnded(chain) => stance.last_chain = chain.length,
            Happening::GarbageFell(garbage) => stance.shower = Some(garbage),
            Happening::AllClear => {
                ui.play(sounds::ALL_CLEAR);
                self.cue(seat, 0, Act::AllClear);
            }
            Happening::SpedUp(speed) => {
                ui.play(sound::CHIME);
                self.cue(seat, 0, Act::Banner(words::SPEED_UP.with(&[&speed])));
            }
            _ => {}
        }
    }
}
