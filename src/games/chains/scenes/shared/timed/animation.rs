//! Turns events into sounds, chain counts, flying garbage and banners. Its time is counted in ticks, so a
//! pause freezes it.

use super::smoothing::Smoothing;
use crate::games::chains::art::{BURST_AT, middle, sounds, tint};
use crate::games::chains::rules::field::{COLUMNS, Cell};
use crate::games::chains::rules::{
    Board, BoardEvent, Event, MAX_GARBAGE_FALL, Phase, SPAWN_COLUMN, Seat, Setup, View, timing,
};
use crate::games::chains::scenes::shared::words;
use crate::play::Text;
use crate::ui::sound::{self, Sound};
use crate::ui::{Color, Vec2};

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
    /// The seat's animal calls out this link.
    Call(u32),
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
            Self::Call(_) | Self::Sum(..) => timing::POP,
            Self::Flight { .. } => BURST,
            Self::Impact | Self::Shake(_) => 22,
            Self::Banner(_) => 50,
            Self::AllClear => 110,
        }
    }
}

/// The sounds of one tick, each with the semitones by which it is raised.
#[derive(Default)]
pub struct Cues(pub Vec<(Sound, f32)>);

impl Cues {
    fn add(&mut self, sound: Sound) {
        self.0.push((sound, 0.0));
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
    /// In a room, the end of a round is shown a moment before it is sure, and its celebration waits for that.
    awaits_end: bool,
    was_playing: bool,
    /// The only seat that is played on this device, if the other person is elsewhere.
    own_seat: Option<Seat>,
}

fn is_in_danger(board: &Board) -> bool {
    let height = u32::from(board.field().heights()[usize::from(SPAWN_COLUMN)]);
    let coming = board.waiting().min(2 * MAX_GARBAGE_FALL) / u32::from(COLUMNS);
    board.phase() != Phase::Ended && height + coming + DANGER_ROWS >= board.field().rows().visible().into()
}

impl Animation {
    pub fn for_seat(seat: Seat) -> Self {
        Self { own_seat: Some(seat), ..Self::default() }
    }

    fn is_played_here(&self, seat: Seat, setup: &Setup) -> bool {
        self.own_seat.map_or(setup.people().any(|person| person == seat), |own| own == seat)
    }

    pub fn board(&self, seat: Seat) -> BoardAnimation {
        self.boards[seat.index()]
    }

    pub fn time(&self, blend: f32) -> f32 {
        self.tick as f32 + blend
    }

    /// Starts the celebration of an end whose event was missed, as it is by a watcher who leaps ahead.
    pub fn catch_up_with_end(&mut self) {
        self.ended = self.ended.or(self.awaits_end.then_some(self.tick));
    }

    /// How far the celebration of a round's end has got, from 0 to 1.
    pub fn celebration(&self, blend: f32) -> f32 {
        self.ended.map_or(f32::from(!self.awaits_end), |tick| {
            (((self.tick - tick) as f32 + blend) / CELEBRATION as f32).min(1.0)
        })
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

    /// The link that a seat's animal begins to call out at this tick.
    pub fn fresh_call(&self, seat: Seat) -> Option<u32> {
        self.effects(seat, 0.0).find_map(|effect| match effect {
            (&Effect::Call(link), 0.0) => Some(link),
            _ => None,
        })
    }

    pub fn show_banner(&mut self, seat: Seat, text: Text) {
        self.schedule(seat, 0, Effect::Banner(text));
    }

    /// Takes in one tick and its events, and returns what they sound like.
    pub fn follow(&mut self, view: View, events: &[Event]) -> Cues {
        let mut cues = Cues::default();
        self.tick += 1;
        self.scheduled.retain(|entry| entry.start + entry.effect.ticks() > self.tick);
        for event in events {
            self.react(event, view, &mut cues);
        }
        for entry in self.scheduled.iter().filter(|entry| entry.start == self.tick) {
            match entry.effect {
                Effect::Count { number, .. } => cues.0.push(sounds::pop_of(number)),
                Effect::Flight { to, .. } => {
                    cues.add(if to == entry.seat { sounds::OFFSET } else { sounds::SEND })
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
                && self.is_played_here(seat, setup)
            {
                cues.add(sounds::ALARM);
            }
        }
        let first = view.game.board(Seat::FIRST);
        let is_playing = first.phase() != Phase::Ended;
        self.awaits_end = !is_playing && (self.was_playing || self.awaits_end);
        self.was_playing = is_playing;
        if first.phase() == Phase::Ready && first.elapsed() % (timing::READY / 3) == 1 {
            cues.add(sounds::COUNT);
        }
        cues
    }

    fn react(&mut self, event: &Event, view: View, cues: &mut Cues) {
        let seats = view.game.setup().seats();
        let mut tell_all =
            |text: Text| seats.iter().for_each(|&seat| self.schedule(seat, 0, Effect::Banner(text.clone())));
        match *event {
            Event::Board(seat, ref board_event) => self.react_on_board(seat, board_event, view, cues),
            Event::NewRound => *self = Self { own_seat: self.own_seat, ..Self::default() },
            Event::Go => {
                tell_all(words::GO);
                cues.0.push((sounds::COUNT, 12.0));
            }
            Event::RateDropped(_) => {
                tell_all(words::MARGIN_TIME);
                cues.add(sounds::ALARM);
            }
            Event::RoundOver { winner } => {
                self.ended = Some(self.tick);
                self.scheduled.retain(|entry| !matches!(entry.effect, Effect::Banner(_) | Effect::AllClear));
                if winner.is_none_or(|winner| view.game.winner() != Some(winner)) {
                    cues.add(if view.game.setup().is_versus() { sound::CHIME } else { sounds::THUD });
                }
            }
            Event::MatchOver { .. } => {}
        }
    }

    fn react_on_board(&mut self, seat: Seat, board_event: &BoardEvent, view: View, cues: &mut Cues) {
        // The computer's moves are silent when a person plays, or they would drown the person's own.
        let setup = view.game.setup();
        let heard = setup.people().next().is_none() || self.is_played_here(seat, setup);
        let board_animation = &mut self.boards[seat.index()];
        match *board_event {
            BoardEvent::Shifted(_) if heard => cues.add(sounds::SHIFT),
            BoardEvent::Turned(..) if heard => cues.add(sounds::TURN),
            BoardEvent::Bounced => match board_animation.falling_garbage.take() {
                Some(garbage) => {
                    cues.add(if garbage >= COLUMNS.into() { sounds::THUD } else { sounds::LAND });
                    self.schedule(seat, 0, Effect::Shake(garbage));
                }
                None if heard => cues.add(sounds::LAND),
                None => {}
            },
            BoardEvent::Popped(ref pop) => {
                let at = middle(pop);
                board_animation.last_pop = (at, tint(Cell::Blob(pop.groups[0].colour)));
                self.schedule(seat, 0, Effect::Sum(pop.score.base(), pop.score.multiplier()));
                self.schedule(seat, BURST, Effect::Count { number: pop.number, at });
                // A lone pop is no chain, and is not called.
                if pop.number > 1 || pop.after.pop(2).is_some() {
                    self.schedule(seat, 0, Effect::Call(pop.number));
                }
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
                cues.add(sounds::ALL_CLEAR);
                self.schedule(seat, 0, Effect::AllClear);
            }
            BoardEvent::SpedUp(speed) => {
                cues.add(sound::CHIME);
                self.schedule(seat, 0, Effect::Banner(words::SPEED_UP.with(&[&speed])));
            }
            _ => {}
        }
    }
}
