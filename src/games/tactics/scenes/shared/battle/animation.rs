//! Events played out one after another, on a copy of the board that trails the real one.

use std::collections::VecDeque;

use crate::games::tactics::art::{Sign, middle, sounds};
use crate::games::tactics::rules::{Board, Event, Kind, Side, Square, Strike, Terrain, UnitId};
use crate::games::tactics::scenes::shared::forecast_marks::way;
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
    /// A sign floats up from a square.
    Sign(Square, Sign),
    /// The village loses this much health.
    Village(Square, u8),
    Turn(u16),
}

impl Effect {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Return(..) => 0.18,
            Self::Spark(_) => 0.26,
            Self::Dust(_) => 0.42,
            Self::Damage(..) | Self::Ripples(_) | Self::Sign(..) => 0.7,
            Self::Turn(_) | Self::Village(..) => 0.9,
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
            Event::Pushed { from, to, .. } => 0.11 + 0.04 * from.distance(*to).min(8) as f32,
            Event::Flew { .. } | Event::Swapped { .. } | Event::Arrived { .. } | Event::Blocked { .. } => {
                0.34
            }
            Event::TideTurned | Event::FireSpread | Event::Weakened { .. } => 0.3,
            Event::Shielded { .. } | Event::ShieldBroke { .. } | Event::Deflected { .. } => 0.1,
            Event::Muddled { .. } | Event::Burned { .. } => 0.15,
            Event::VillageHurt { .. } => 0.0,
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
                let sound = match strike.kind {
                    Kind::Angler | Kind::Magnet => sounds::REEL,
                    Kind::Furnace => sounds::CRACKLE,
                    _ if is_shot(&strike) => sounds::SHOT,
                    _ => sounds::SWING,
                };
                (sound, None, Some(strike.to))
            }
            Event::Pushed { from, to, .. } if slides(&self.board, from, to) => {
                (sounds::SLIDE, None, Some(to))
            }
            Event::Flew { to, .. } => (sounds::SPRING, None, Some(to)),
            Event::Swapped { from, to, .. } => {
                self.effects.push((Effect::Dust(from), now));
                (sounds::POOF, Some(Effect::Dust(to)), None)
            }
            Event::Shielded { at, .. } => (sounds::SHIELD, Some(Effect::Sign(at, Sign::Shield)), None),
            Event::ShieldBroke { at, .. } | Event::Deflected { at, .. } => {
                (sounds::PING, Some(Effect::Sign(at, Sign::Shield)), None)
            }
            Event::Muddled { at, .. } => (sounds::POOF, Some(Effect::Sign(at, Sign::Dizzy)), None),
            Event::Weakened { at, .. } => (sounds::BOOM, Some(Effect::Spark(at)), Some(at)),
            Event::Burned { at, .. } => (sounds::CRACKLE, Some(Effect::Sign(at, Sign::Flame)), Some(at)),
            Event::FireSpread => (sounds::CRACKLE, None, None),
            Event::TideTurned => (sounds::TIDE, None, None),
            Event::Arrived { at, .. } | Event::Blocked { at, .. } => (sounds::WIND_UP, None, Some(at)),
            Event::VillageHurt { at, damage, .. } => (sounds::FALL, Some(Effect::Village(at, damage)), None),
            // The tide and a fire change many squares at once, and have made their own sound.
            Event::Reshaped { square, from, to } if from == Terrain::Fire || is_spreading(to) => {
                let is_wet = matches!(to, Terrain::Flood | Terrain::Shallows);
                self.effects.push((if is_wet { Effect::Ripples(square) } else { Effect::Dust(square) }, now));
                return None;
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
            Event::Attacked { strike, .. } if !lands_a_blow(&self.board, &strike) => {}
            Event::Attacked { unit, strike } => {
                strike.hits().iter().for_each(|&at| add(Effect::Spark(at)));
                if matches!(strike.kind, Kind::Bomber | Kind::Mortar | Kind::Dredger) {
                    cx.play(sounds::BOOM);
                } else if is_lunge(&strike) {
                    add(Effect::Return(unit, way(strike.direction) * LUNGE));
                }
            }
            Event::Bumped { unit, toward, .. } => add(Effect::Return(unit, way(toward) * LUNGE * 0.7)),
            Event::Fell { at, .. }
            | Event::Charged { to: at, .. }
            | Event::Flew { to: at, .. }
            | Event::Arrived { at, .. } => add(Effect::Dust(at)),
            _ => {}
        }
    }
}

fn is_spreading(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Fire | Terrain::Flood | Terrain::Shallows)
}

/// Whether a push crosses ice.
pub fn slides(board: &Board, from: Square, to: Square) -> bool {
    let before_last = to.toward(from).map(|back| to.step(back));
    from.distance(to) > 1 && before_last.is_some_and(|at| board.map().get(at) == Terrain::Ice)
}

/// Whether an attack strikes its squares at once, unlike a run, a leap, a trick or the gift of a shield.
fn lands_a_blow(board: &Board, strike: &Strike) -> bool {
    match strike.kind {
        Kind::Ram | Kind::Snowplough | Kind::Trickster | Kind::Leaper | Kind::Wrestler => false,
        Kind::Soldier => strike.from.distance(strike.to) == 1,
        Kind::Guard => board.unit_at(strike.to).is_some_and(|unit| unit.side() == Side::Theirs),
        _ => true,
    }
}

/// Whether something flies from the attacker to its target.
pub fn is_shot(strike: &Strike) -> bool {
    use Kind::{Angler, Archer, Dredger, Furnace, Guard, Magnet, Mortar, Slinger, Stoker};
    matches!(strike.kind, Archer | Slinger | Mortar | Angler | Magnet | Stoker | Dredger | Furnace)
        || (strike.kind == Guard && strike.from.distance(strike.to) > 1)
}

/// Whether the attacker leans into the next square.
pub fn is_lunge(strike: &Strike) -> bool {
    !is_shot(strike) && strike.kind != Kind::Spinner
}
