//! Turns events into sounds, chain counts, flying garbage and banners. Its time is counted in ticks, so a
//! pause freezes it.

use super::smoothing::Smoothing;
use crate::games::chains::art::{BURST_AT, middle, sounds, tint};
use crate::games::chains::rules::field::{COLUMNS, Cell};
use crate::games::chains::rules::{
    Board, BoardEvent, Event, MAX_GARBAGE_FALL, Phase, SPAWN_COLUMN, Seat, View, timing,
};
use crate::games::chains::scenes::shared::words;
use crate::play::Text;
use crate::ui::{Color, Context, Vec2, sound};

/// The ticks from the start of a pop to its burst.
const BURST: u32 = (timing::POP as f32 * BURST_AT) as u32;
/// The ticks that the end of a round is celebrated for.
const CELEBRATION: u32 = 150;
/// A field is in danger with this few rows left under the cell that loses.
const DANGER_ROWS: u32 = 3;
/// The share of a change in danger that shows in each tick.
const DANGER_EASE: f32 = 0.08;

/// Something that is shown for a while on one seat's board. Its points are columns and rows of that board.
#[derive(Clone)]
pub enum Effect {
    Count {
        number: u32,
        at: Vec2,
    },
    /// A link's score, as its two factors.
    Sum(u32, u32),
    /// Garbage is flying to a tray, which is the seat's own when the garbage cancels what waits there.
    Flight {
        from: Vec2,
        to: Seat,
        colour: Color,
        garbage: u32,
    },
    /// Garbage has reached this seat's tray.
    Impact,
    /// The well shakes, because this much garbage has landed.
    Shake(u32),
    Banner(Text),
    AllClear,
}

impl Effect {
    fn ticks(&self) -> u32 {
        match self {
            Self::Count { .. } => 62,
            Self::Sum(..) => timing::POP,
            Self::Flight { .. } => BURST,
            Self::Impact | Self::Shake(_) => 22,
            Self::Banner(_) => 50,
            Self::AllClear => 110,
        }
    }
}

struct ScheduledEffect {
    seat: Seat,
    start: u32,
    effect: Effect,
}

#[derive(Clone, Copy, Default)]
pub struct BoardAnimation {
    pub smoothing: Smoothing,
    /// How red the well is, from 0 to 1.
    pub danger: f32,
    alarmed: bool,
    /// The garbage that is falling.
    falling_garbage: Option<u32>,
    /// Where the last link popped, and its colour.
    last_pop: (Vec2, Color),
    /// The length of the last chain.
    pub last_chain: u32,
}

#[derive(Default)]
pub struct Animation {
    tick: u32,
    scheduled: Vec<ScheduledEffect>,
    boards: [BoardAnimation; 2],
    /// The tick at which the round ended. It is `None` during play, and in a game that was opened already
    /// over.
    ended: Option<u32>,
}

fn is_in_danger(board: &Board) -> bool {
    let height = u32::from(board.field().heights()[usize::from(SPAWN_COLUMN)]);
    let coming = board.waiting().min(2 * MAX_GARBAGE_FALL) / u32::from(COLUMNS);
    board.phase() != Phase::Ended && height + coming + DANGER_ROWS >= board.field().rows().visible().into()
}

impl Animation {
    pub fn board(&self, seat: Seat) -> BoardAnimation {
        self.boards[seat.index()]
    }

    pub fn time(&self, blend: f32) -> f32 {
        self.tick as f32 + blend
    }

    /// How far the celebration of a round's end has got, from 0 to 1.
    pub fn celebration(&self, blend: f32) -> f32 {
        self.ended.map_or(1.0, |tick| (((self.tick - tick) as f32 + blend) / CELEBRATION as f32).min(1.0))
    }

    /// A seat's effects that are under way, each with its progress from 0 to 1.
    pub fn effects(&self, seat: Seat, blend: f32) -> impl Iterator<Item = (&Effect, f32)> {
        let begun = self.scheduled.iter().filter(move |entry| entry.seat == seat && entry.start <= self.tick);
        begun.map(move |entry| {
            (&entry.effect, ((self.tick - entry.start) as f32 + blend) / entry.effect.ticks() as f32)
        })
    }

    pub fn has_just_popped(&self, seat: Seat) -> bool {
        self.effects(seat, 0.0).any(|effect| matches!(effect, (Effect::Count { .. }, 0.0)))
    }

    fn schedule(&mut self, seat: Seat, delay: u32, effect: Effect) {
        self.scheduled.push(ScheduledEffect { seat, start: self.tick + delay, effect });
    }

    /// Takes in one tick and its events.
    pub fn follow(&mut self, view: View, events: &[Event], cx: &mut Context) {
        self.tick += 1;
        self.scheduled.retain(|entry| entry.start + entry.effect.ticks() > self.tick);
        for event in events {
            self.react(event, view, cx);
        }
        for entry in self.scheduled.iter().filter(|entry| entry.start == self.tick) {
            match entry.effect {
                Effect::Count { number, .. } => sounds::pop(cx, number),
                Effect::Flight { to, .. } => {
                    cx.play(if to == entry.seat { sounds::OFFSET } else { sounds::SEND })
                }
                _ => {}
            }
        }
        let setup = view.game.setup();
        for &seat in setup.seats() {
            let (board_animation, danger) =
                (&mut self.boards[seat.index()], is_in_danger(view.game.board(seat)));
            board_animation.smoothing.follow(view.falling(seat));
            board_animation.danger += (f32::from(danger) - board_animation.danger) * DANGER_EASE;
            if !std::mem::replace(&mut board_animation.alarmed, danger)
                && danger
                && setup.people().any(|own| own == seat)
            {
                cx.play(sounds::ALARM);
            }
        }
        let first = view.game.board(Seat::FIRST);
        if first.phase() == Phase::Ready && first.elapsed() % (timing::READY / 3) == 1 {
            cx.play(sounds::COUNT);
        }
    }

    fn react(&mut self, event: &Event, view: View, cx: &mut Context) {
        let seats = view.game.setup().seats();
        let mut tell_all =
            |text: Text| seats.iter().for_each(|&seat| self.schedule(seat, 0, Effect::Banner(text.clone())));
        match *event {
            Event::Board(seat, ref board_event) => self.react_on_board(seat, board_event, view, cx),
            Event::NewRound => *self = Self::default(),
            Event::Go => {
                tell_all(words::GO);
                cx.play_higher(sounds::COUNT, 12.0);
            }
            Event::RateDropped(_) => {
                tell_all(words::MARGIN_TIME);
                cx.play(sounds::ALARM);
            }
            Event::RoundOver { winner } => {
                self.ended = Some(self.tick);
                self.scheduled.retain(|entry| !matches!(entry.effect, Effect::Banner(_) | Effect::AllClear));
                if winner.is_none_or(|winner| view.game.winner() != Some(winner)) {
                    cx.play(if view.game.setup().is_versus() { sound::CHIME } else { sounds::THUD });
                }
            }
            Event::MatchOver { .. } => {}
        }
    }

    fn react_on_board(&mut self, seat: Seat, board_event: &BoardEvent, view: View, cx: &mut Context) {
        // The computer's moves are silent when a person plays, or they would drown the person's own.
        let setup = view.game.setup();
        let heard = setup.people().next().is_none() || setup.people().any(|own| own == seat);
        let board_animation = &mut self.boards[seat.index()];
        match *board_event {
            BoardEvent::Shifted(_) if heard => cx.play(sounds::SHIFT),
            BoardEvent::Turned(..) if heard => cx.play(sounds::TURN),
            BoardEvent::Bounced => match board_animation.falling_garbage.take() {
                Some(garbage) => {
                    cx.play(if garbage >= COLUMNS.into() { sounds::THUD } else { sounds::LAND });
                    self.schedule(seat, 0, Effect::Shake(garbage));
                }
                None if heard => cx.play(sounds::LAND),
                None => {}
            },
            BoardEvent::Popped(ref pop) => {
                let at = middle(pop);
                board_animation.last_pop = (at, tint(Cell::Blob(pop.groups[0].colour)));
                self.schedule(seat, 0, Effect::Sum(pop.score.base(), pop.score.multiplier()));
                self.schedule(seat, BURST, Effect::Count { number: pop.number, at });
            }
            BoardEvent::GarbageMade { offset, sent } => {
                let (from, colour) = board_animation.last_pop;
                for (to, garbage) in
                    [(seat, offset), (seat.other(), sent)].into_iter().filter(|made| made.1 > 0)
                {
                    self.schedule(seat, 0, Effect::Flight { from, to, colour, garbage });
                    self.schedule(to, BURST, Effect::Impact);
                }
            }
            BoardEvent::ChainEnded(chain) => board_animation.last_chain = chain.length,
            BoardEvent::GarbageFell(garbage) => board_animation.falling_garbage = Some(garbage),
            BoardEvent::AllClear => {
                cx.play(sounds::ALL_CLEAR);
                self.schedule(seat, 0, Effect::AllClear);
            }
            BoardEvent::SpedUp(speed) => {
                cx.play(sound::CHIME);
                self.schedule(seat, 0, Effect::Banner(words::SPEED_UP.with(&[&speed])));
            }
            _ => {}
        }
    }
}
