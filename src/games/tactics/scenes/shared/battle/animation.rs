//! Events played out one after another, on a copy of the board that trails the real one.

use std::collections::VecDeque;

use crate::games::tactics::art::{middle, sounds};
use crate::games::tactics::rules::{Board, Event, Kind, Side, Square, Strike, UnitId};
use crate::games::tactics::scenes::shared::battlefield::way;
use crate::ui::{Canvas, Context, Vec2, sound};

/// How far a blow leans into its target, in squares.
pub const LUNGE: f32 = 0.45;

/// What lingers after an event without holding up the next.
#[derive(Clone, Copy)]
pub enum Effect {
    /// A unit eases back to its square from this far off.
    Return(UnitId, Vec2),
    Damage(UnitId, Square, u8),
    Spark(Square),
    Dust(Square),
    Ripples(Square),
    Turn(u16),
}

impl Effect {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Return(..) => 0.18,
            Self::Spark(_) => 0.26,
            Self::Dust(_) => 0.42,
            Self::Damage(..) | Self::Ripples(_) => 0.7,
            Self::Turn(_) => 0.9,
        }
    }
}

pub struct Animation {
    pub board: Board,
    /// The events still to show. The first is being shown.
    events: VecDeque<Event>,
    /// When the first event began, if it has.
    began: Option<f64>,
    pub effects: Vec<(Effect, f64)>,
    /// Whether a blow has landed that the player has yet to feel.
    pub has_struck: bool,
}

impl Animation {
    pub fn new(board: &Board) -> Self {
        Self {
            board: board.clone(),
            events: VecDeque::new(),
            began: None,
            effects: Vec::new(),
            has_struck: false,
        }
    }

    pub fn add(&mut self, events: Vec<Event>) {
        self.events.extend(events);
    }

    pub fn is_running(&self) -> bool {
        !self.events.is_empty()
    }

    /// The event being shown, and how far along it is.
    pub fn current(&self, canvas: &Canvas) -> Option<(&Event, f32)> {
        let event = self.events.front()?;
        Some((event, canvas.progress(self.began?, self.seconds(event))))
    }

    pub fn skip(&mut self) {
        self.began = None;
        self.events.drain(..).for_each(|event| self.board.apply_event(&event));
    }

    /// Goes to another board, sliding the units to their places on it.
    pub fn jump(&mut self, board: &Board, now: f64) {
        self.skip();
        let slide =
            |id| Effect::Return(id, middle(self.board.unit(id).square) - middle(board.unit(id).square));
        let effects = board.units().map(|unit| (slide(unit.id), now)).collect();
        *self = Self { effects, ..Self::new(board) };
    }

    /// Advances the animation to the present time. Returns the square where an event has just begun, for the
    /// camera to show.
    pub fn update(&mut self, cx: &mut Context) -> Option<Square> {
        let (mut focus, mut clock) = (None, cx.now());
        self.effects.retain(|&(effect, start)| !cx.has_come(start + f64::from(effect.seconds())));
        while let Some(event) = self.events.front().cloned() {
            if self.began.is_none() {
                focus = self.begin(&event, clock, cx).or(focus);
            }
            clock = *self.began.get_or_insert(clock) + f64::from(self.seconds(&event));
            if !cx.has_come(clock) {
                break;
            }
            self.finish(&event, clock, cx);
            self.board.apply_event(&event);
            (self.began, _) = (None, self.events.pop_front());
        }
        focus
    }

    fn seconds(&self, event: &Event) -> f32 {
        match event {
            Event::Walked { path, .. } => 0.08 + 0.04 * path.len() as f32,
            Event::Attacked { strike, .. } => {
                let wind_up = if strike.kind.side() == Side::Theirs { 0.24 } else { 0.13 };
                wind_up
                    + if is_shot(strike) { 0.04 * strike.from.distance(strike.to).min(8) as f32 } else { 0.0 }
            }
            Event::Charged { from, to, .. } => 0.06 + 0.03 * from.distance(*to).min(10) as f32,
            Event::Pushed { .. } => 0.15,
            Event::Bumped { .. } | Event::Aimed { .. } => 0.06,
            Event::Splashed { .. } | Event::Fell { .. } | Event::Escaped { .. } => 0.26,
            Event::EnemyTurn => 0.1,
            Event::Hurt { .. } | Event::Reshaped { .. } | Event::NewTurn(_) | Event::Ended(_) => 0.0,
        }
    }

    fn begin(&mut self, event: &Event, now: f64, cx: &mut Context) -> Option<Square> {
        let (sound, effect, focus) = match *event {
            Event::Walked { unit, ref path } => {
                let tin = self.board.unit(unit).side() == Side::Theirs;
                (if tin { sounds::WIND_UP } else { sounds::STEP }, None, path.last().copied())
            }
            Event::Attacked { strike, .. } => {
                (if is_shot(&strike) { sounds::SHOT } else { sounds::SWING }, None, Some(strike.to))
            }
            Event::Hurt { unit, at, damage, .. } => {
                let tin = self.board.unit(unit).side() == Side::Theirs;
                (
                    if tin { sounds::CLANG } else { sounds::THUMP },
                    Some(Effect::Damage(unit, at, damage)),
                    None,
                )
            }
            Event::Splashed { at, .. } => (sounds::SPLASH, Some(Effect::Ripples(at)), None),
            Event::Fell { .. } => (sounds::FALL, None, None),
            Event::Escaped { .. } => (sound::CHIME, None, None),
            Event::Reshaped { square, .. } => (sounds::DIG, Some(Effect::Dust(square)), None),
            Event::NewTurn(turn) => (sounds::YOUR_TURN, Some(Effect::Turn(turn)), None),
            _ => return None,
        };
        // Events that a hidden page or a slow frame has missed make no sound, or they would all sound at
        // once.
        if cx.now() - now < 0.25 {
            cx.play(sound);
            self.has_struck |= matches!(event, Event::Hurt { .. });
        }
        self.effects.extend(effect.map(|effect| (effect, now)));
        focus
    }

    fn finish(&mut self, event: &Event, now: f64, cx: &mut Context) {
        let mut add = |effect| self.effects.push((effect, now));
        match *event {
            Event::Attacked { unit, strike } if strike.kind != Kind::Ram => {
                strike.hits().iter().for_each(|&at| add(Effect::Spark(at)));
                if matches!(strike.kind, Kind::Bomber | Kind::Mortar) {
                    cx.play(sounds::BOOM);
                } else if !is_shot(&strike) {
                    add(Effect::Return(unit, way(strike.direction) * LUNGE));
                }
            }
            Event::Bumped { unit, toward, .. } => add(Effect::Return(unit, way(toward) * LUNGE * 0.7)),
            Event::Fell { at, .. } | Event::Charged { to: at, .. } => add(Effect::Dust(at)),
            _ => {}
        }
    }
}

pub fn is_shot(strike: &Strike) -> bool {
    matches!(strike.kind, Kind::Archer | Kind::Slinger | Kind::Mortar)
}
