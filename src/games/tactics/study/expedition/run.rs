//! An expedition in progress, and what each action does to it.

use std::ops::Range;
use std::rc::Rc;

use super::level_code::SIDE;
use super::{Member, Offer, Plan, Prize, Route, RunAction, RunError, SQUAD_SIZE, Stop, offers};
use crate::games::tactics::rules::{Action, Battle, Event, Level, Placement, Side, Upgrades};
use crate::games::tactics::study::{Difficulty, Setup, Tactics};
use crate::play::{Record, RecordError, Rng};

/// The village's full health, for each difficulty.
const FULL_HEALTH: [u8; 3] = [9, 7, 5];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The player picks one of [`Expedition::next_stops`].
    Choosing,
    Battle,
    /// The player picks one of [`Expedition::offers`].
    Reward,
    Won,
    Lost,
}

#[derive(Clone)]
pub struct Expedition {
    plan: Rc<Plan>,
    squad: [Member; SQUAD_SIZE],
    /// The lane taken in each row so far.
    path: Vec<usize>,
    /// The latest battle, which stays after its end until the next begins.
    battle: Option<Record<Tactics>>,
    has_rewound: bool,
    /// How many upgrades are still to be taken for the latest win.
    picks: u8,
    objectives_met: u8,
}

impl Expedition {
    pub(super) fn new(plan: &Plan) -> Self {
        let squad = plan.squad.map(|kind| Member { kind, upgrades: Upgrades::default() });
        Self {
            plan: Rc::new(plan.clone()),
            squad,
            path: Vec::new(),
            battle: None,
            has_rewound: false,
            picks: 0,
            objectives_met: 0,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn route(&self) -> &Route {
        &self.plan.route
    }

    pub fn squad(&self) -> &[Member; SQUAD_SIZE] {
        &self.squad
    }

    /// The lane taken in each row so far, the present battle's included.
    pub fn path(&self) -> &[usize] {
        &self.path
    }

    /// The stop of the latest battle.
    pub fn stop(&self) -> Option<&Stop> {
        Some(&self.route().rows()[self.path.len().checked_sub(1)?][*self.path.last()?])
    }

    /// The latest battle, which stays after its end until the next begins.
    pub fn battle(&self) -> Option<&Battle> {
        Some(self.battle.as_ref()?.state())
    }

    pub fn level(&self) -> Option<&Level> {
        Some(self.battle.as_ref()?.setup().level())
    }

    /// The latest battle as a game of its own, without what was rewound.
    pub fn battle_record(&self) -> Option<&Record<Tactics>> {
        self.battle.as_ref()
    }

    pub fn phase(&self) -> Phase {
        match self.battle().map(Battle::outcome) {
            Some(None) => Phase::Battle,
            Some(Some(outcome)) if !outcome.is_win() => Phase::Lost,
            _ if self.path.len() == Route::ROWS => Phase::Won,
            _ if self.picks > 0 => Phase::Reward,
            _ => Phase::Choosing,
        }
    }

    pub fn battles_won(&self) -> usize {
        self.path.len() - usize::from(matches!(self.phase(), Phase::Battle | Phase::Lost))
    }

    pub fn objectives_met(&self) -> u8 {
        self.objectives_met
    }

    /// The prize that the latest battle has earned, once it is won.
    pub fn prize(&self) -> Option<Prize> {
        self.stop()?.prize.filter(|_| self.battle().is_some_and(|it| it.is_over() && it.has_met_objective()))
    }

    /// The village's health, with any repair that the latest battle has earned.
    pub fn village(&self) -> u8 {
        match self.battle().and_then(|battle| battle.board().village()) {
            Some(health) if self.prize() == Some(Prize::Repair) => {
                (health + Prize::REPAIRED).min(self.village_most()).max(health)
            }
            Some(health) => health,
            None => self.village_most(),
        }
    }

    pub fn village_most(&self) -> u8 {
        Self::full_health(self.plan.difficulty)
    }

    pub fn full_health(difficulty: Difficulty) -> u8 {
        FULL_HEALTH[difficulty as usize]
    }

    /// The lanes of the next row that the run may go to.
    pub fn next_stops(&self) -> Range<usize> {
        match self.path.last() {
            Some(&lane) => Route::leads_to(self.path.len() - 1, lane),
            None => 0..self.route().rows()[0].len(),
        }
    }

    /// How many upgrades are still to be taken for the latest win.
    pub fn picks(&self) -> u8 {
        self.picks
    }

    /// The upgrades to choose among: one for each animal. A record holds only the one taken, and any that the
    /// animal could have is accepted, so that a change to this deal breaks no link.
    pub fn offers(&self) -> Vec<Offer> {
        let Some(&lane) = self.path.last().filter(|_| self.phase() == Phase::Reward) else {
            return Vec::new();
        };
        let stream = 1000 * u64::from(self.picks) + (10 * self.path.len() + lane) as u64;
        offers::deal(&self.squad, &mut Rng::stream(self.plan.seed, stream))
    }

    fn battle_under_way(&self) -> Option<&Record<Tactics>> {
        self.battle.as_ref().filter(|record| !record.state().is_over())
    }

    /// Whether the latest action was a walk, which a session's undo may take back without using the rewind.
    pub fn can_undo(&self) -> bool {
        matches!(
            self.battle_under_way().and_then(|record| record.actions().last()),
            Some(Action::Move { .. })
        )
    }

    pub fn has_rewound(&self) -> bool {
        self.has_rewound
    }

    /// The turn to whose start a rewind would go: this one if an animal has acted in it, or else the one before.
    pub fn rewinds_to(&self) -> Option<u16> {
        let record = self.battle_under_way().filter(|_| !self.has_rewound)?;
        let latest = record.actions().iter().rfind(|action| !matches!(action, Action::Move { .. }))?;
        Some(record.state().turn() - u16::from(matches!(latest, Action::End(_))))
    }

    /// Either fails and changes nothing, or returns the battle's events.
    pub(super) fn play(&mut self, action: &RunAction) -> Result<Vec<Event>, RunError> {
        match (self.phase(), action) {
            (Phase::Choosing, RunAction::Begin { lane, level }) => self.begin(*lane, level)?,
            (Phase::Battle, RunAction::Play(action)) => return self.fight(action),
            (Phase::Battle, RunAction::Rewind) => self.rewind()?,
            (Phase::Reward, &RunAction::Take(Offer { animal, upgrade })) => {
                let member = self.squad.get_mut(animal).filter(|member| member.can_take(upgrade));
                member.ok_or(RunError::BadUpgrade)?.upgrades.add(upgrade);
                self.picks -= 1;
            }
            _ => return Err(RunError::NotNow),
        }
        Ok(Vec::new())
    }

    /// Every figure is taken from the level, even the village's health, so that tuning breaks no link.
    fn begin(&mut self, lane: usize, level: &Level) -> Result<(), RunError> {
        if !self.next_stops().contains(&lane) {
            return Err(RunError::NoSuchPath);
        }
        let member = |unit: &Placement| Member { kind: unit.kind, upgrades: unit.upgrades };
        let (animals, others) = level.units.split_at_checked(SQUAD_SIZE).ok_or(RunError::OtherSquad)?;
        let is_squad = animals.iter().map(member).eq(self.squad)
            && others.iter().all(|unit| unit.kind.side() != Side::Ours);
        if !is_squad || level.village.is_none() {
            return Err(RunError::OtherSquad);
        }
        if (level.map.width(), level.map.height()) != (SIDE, SIDE) {
            return Err(RunError::BadBattle);
        }
        self.battle = Some(Record::new(Setup::new(level.clone())?));
        self.path.push(lane);
        self.has_rewound = false;
        Ok(())
    }

    fn fight(&mut self, action: &Action) -> Result<Vec<Event>, RunError> {
        let record = self.battle.as_mut().ok_or(RunError::NotNow)?;
        let events = record.play(action.clone()).map_err(|error| match error {
            RecordError::Rules(error) => error.into(),
            _ => RunError::NotNow,
        })?;
        if record.state().medals().won && self.path.len() < Route::ROWS {
            self.picks = 1 + u8::from(self.prize() == Some(Prize::Upgrade));
            self.objectives_met += u8::from(self.prize().is_some());
        }
        Ok(events)
    }

    fn rewind(&mut self) -> Result<(), RunError> {
        let (turn, record) = self.rewinds_to().zip(self.battle.as_mut()).ok_or(RunError::NoRewind)?;
        let ends = (1..).zip(record.actions()).filter(|(_, action)| matches!(action, Action::End(_)));
        let count = ends.take(usize::from(turn) - 1).last().map_or(0, |(count, _)| count);
        record.seek(count);
        self.has_rewound = true;
        Ok(())
    }
}
