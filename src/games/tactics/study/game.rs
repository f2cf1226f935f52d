//! A battle as a [`Game`], which gives it records and links.

use std::ops::Deref;

use super::campaign::{MISSIONS, Mission};
use super::skirmish::Skirmish;
use super::{Origin, Setup, TacticsError};
use crate::games::tactics::ai;
use crate::games::tactics::rules::{Action, Battle, Event, Level};
use crate::play::{Game, Link, Record, Thinker};

/// A [`Battle`] that a `Record` can hold. It stands above the rules because a link may name a campaign
/// mission or a skirmish's seed, and may leave the enemies' moves to the AI.
///
/// ```
/// use goraku::games::tactics::ai;
/// use goraku::games::tactics::rules::{Action, UnitId};
/// use goraku::games::tactics::study::{Setup, Tactics};
/// use goraku::play::Record;
///
/// let level = "goal rout\n....~\nsoldier a1\nraider d1".parse()?;
/// let mut record = Record::<Tactics>::new(Setup::new(level)?);
/// record.play(ai::end_turn(record.state()))?;
/// record.play(Action::Act { unit: UnitId(0), target: "b1".parse()? })?;
/// assert_eq!(record.state().turn(), 2);
/// assert_ne!(record.state().outcome(), Some(goraku::games::tactics::rules::Outcome::Defeated));
/// # Ok::<(), goraku::play::Text>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tactics(Battle);

impl Deref for Tactics {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.0
    }
}

impl Game for Tactics {
    const NAME: &'static str = "tactics";
    const VERSION: u32 = 1;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Error = TacticsError;

    /// A link that has a `map` plays that level. Without one, `level` names a campaign mission, and `seed`
    /// a skirmish, which is generated here and may take many frames' time. A scene avoids that wait by
    /// asking [`Skirmish::asked_by`] first.
    fn read_setup(link: &Link) -> Result<Setup, TacticsError> {
        let number = link.number("level", 1..=MISSIONS.len() as u64)?;
        let origin = match (number, Skirmish::keys(link)?) {
            (Some(number), _) => Origin::Campaign(number as usize),
            (None, Some((seed, difficulty))) => Origin::Skirmish { seed, difficulty },
            (None, None) => Origin::Custom,
        };
        Ok(match (Level::text_in(link), origin) {
            (Some(text), _) => Setup::of_valid(text.parse()?, origin),
            (None, Origin::Skirmish { seed, difficulty }) => Skirmish::new(seed, difficulty).finish(),
            (None, Origin::Campaign(number)) => edition_for(&MISSIONS[number - 1], link),
            (None, Origin::Custom) => MISSIONS[0].setup(),
        })
    }

    fn write_setup(setup: &Setup, link: &mut Link) {
        match setup.origin() {
            Origin::Campaign(number) => link.set("level", number),
            Origin::Skirmish { seed, difficulty } => {
                link.set("seed", seed);
                link.set("difficulty", difficulty.word());
            }
            Origin::Custom => {}
        }
        setup.level().write(link);
    }

    fn start(setup: &Setup) -> Self {
        Self(setup.battle())
    }

    fn read_action(&self, text: &str) -> Result<Action, TacticsError> {
        Ok(ai::read_action(&self.0, text)?)
    }

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, TacticsError> {
        Ok(self.0.apply(action)?)
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    fn report(&self) -> serde_json::Value {
        self.0.report()
    }
}

/// Today's setup of a mission, unless the link has moves. Those are played on the oldest setup that they fit, so that a
/// link keeps its meaning when a level changes.
fn edition_for(mission: &Mission, link: &Link) -> Setup {
    let fits = |setup: &Setup| {
        let mut link = link.clone();
        setup.level().write(&mut link);
        Record::<Tactics>::from_link(&link).is_ok()
    };
    let oldest = link.actions().next().and_then(|_| mission.editions().into_iter().rfind(fits));
    oldest.unwrap_or_else(|| mission.setup())
}
