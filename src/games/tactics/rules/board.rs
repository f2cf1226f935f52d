//! The map and the units on it.

use std::rc::Rc;

use super::places::Places;
use super::{
    Event, Kind, Level, Log, Map, Opening, Range, Side, Square, Squares, Status, Terrain, Unit, UnitId,
    Upgrade,
};

/// The map and the units. A copy is cheap: it shares the map until the terrain changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    map: Rc<Map>,
    flags: Rc<[Square]>,
    units: [Unit; Level::MAX_UNITS],
    count: u8,
    places: Places,
    /// A bit for each unit that has lost its last health in the attack under way, and has yet to fall.
    pub(super) dying: u16,
    pub(super) turn: u16,
    pub(super) village: Option<u8>,
    /// How many turns pass between two turns of the tide.
    pub(super) tide: u8,
    /// How many toys have drowned, and how often a reinforcement has been blocked.
    pub(super) sunk: u8,
    pub(super) blocked: u8,
    /// These say what the level can ever have, so that a search of a plain level skips those rules.
    pub(super) has_drummer: bool,
    pub(super) has_hazards: bool,
    pub(super) has_reinforcements: bool,
}

impl Board {
    /// The level must be valid.
    pub(super) fn new(level: &Level) -> Self {
        let mut places = Places::EMPTY;
        let units = std::array::from_fn(|index| {
            let placed = level.units[index.min(level.units.len() - 1)];
            if index < level.units.len() && placed.arrives.is_none() {
                places.set(UnitId(index as u8), placed.square);
            }
            Unit {
                id: UnitId(index as u8),
                kind: placed.kind,
                square: placed.square,
                health: placed.stats.health,
                stats: placed.stats,
                status: if placed.arrives.is_some() { Status::Waiting } else { Status::Standing },
                intent: if let Opening::Aim(intent) = placed.opening { Some(intent) } else { None },
                moved: false,
                acted: false,
                upgrades: placed.upgrades,
                shield: placed.shield,
                arrives: placed.arrives.unwrap_or(1),
            }
        });
        let (map, flags) = (Rc::new(level.map.clone()), level.flags.as_slice().into());
        let lights_fires = |unit: &Unit| {
            matches!(unit.kind, Kind::Stoker | Kind::Furnace)
                || unit.has(Upgrade::Flame)
                || unit.has(Upgrade::Foxfire)
        };
        let changes = |terrain| level.map.squares_of(terrain).next().is_some();
        Self {
            map,
            flags,
            count: level.units.len() as u8,
            places,
            dying: 0,
            turn: 1,
            village: level.village,
            tide: level.tide,
            sunk: 0,
            blocked: 0,
            has_reinforcements: units.iter().any(|unit| unit.status == Status::Waiting),
            has_drummer: units.iter().any(|unit| unit.kind == Kind::Drummer),
            has_hazards: units.iter().any(lights_fires)
                || [Terrain::Fire, Terrain::Shallows, Terrain::Flood].into_iter().any(changes),
            units,
        }
    }

    #[inline(always)]
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// What is left of the village's shared health, in a level that has one.
    #[inline]
    pub fn village(&self) -> Option<u8> {
        self.village
    }

    /// The exits of an escape.
    #[inline]
    pub fn flags(&self) -> &[Square] {
        &self.flags
    }

    /// Every unit of the level, by id, whether or not it is on the board.
    #[inline(always)]
    pub fn roster(&self) -> &[Unit] {
        &self.units[..self.count.into()]
    }

    /// Everything on the board, cottages included.
    #[inline]
    pub fn units(&self) -> impl Iterator<Item = &Unit> {
        self.roster().iter().filter(|unit| unit.is_standing())
    }

    #[inline]
    pub fn side(&self, side: Side) -> impl Iterator<Item = &Unit> {
        self.units().filter(move |unit| unit.side() == side)
    }

    /// The enemies, in the order in which they strike and move.
    #[inline]
    pub fn enemies(&self) -> impl Iterator<Item = &Unit> {
        self.side(Side::Theirs)
    }

    /// The reinforcements that have yet to arrive.
    #[inline]
    pub fn waiting(&self) -> impl Iterator<Item = &Unit> {
        self.roster().iter().filter(|unit| unit.status == Status::Waiting)
    }

    /// The level's first boss, whether or not it stands.
    pub fn boss(&self) -> Option<&Unit> {
        self.roster().iter().find(|unit| unit.kind.is_boss())
    }

    #[inline]
    pub(super) fn ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.count).map(UnitId)
    }

    #[inline(always)]
    pub fn unit(&self, id: UnitId) -> &Unit {
        &self.units[usize::from(id.0)]
    }

    #[inline]
    pub fn unit_at(&self, square: Square) -> Option<&Unit> {
        Some(&self.units[self.places.find(square)?])
    }

    /// Where a unit of either side could walk with a fresh move. Friends can be passed; the rest block.
    pub fn range(&self, id: UnitId) -> Range {
        self.range_within(id, self.unit(id).stats.steps.into())
    }

    pub fn range_within(&self, id: UnitId, steps: u64) -> Range {
        let unit = self.unit(id);
        let (mut closed, mut taken) = (Squares::default(), Vec::new());
        for other in self.units().filter(|other| other.id != id) {
            if other.side() == unit.side() { taken.push(other.square) } else { closed.insert(other.square) }
        }
        Range::search(&self.map, unit.square, steps, unit.gait(), closed, taken)
    }

    /// Applies one event to a copy of the board. After all of an action's events the copy equals the battle's
    /// own board, so a scene can draw the copy while it animates.
    pub fn apply_event(&mut self, event: &Event) {
        match *event {
            Event::Walked { unit, ref path } => {
                self.place(unit, path[path.len() - 1]);
                self.unit_mut(unit).moved = true;
            }
            Event::Attacked { unit, .. } => self.mark_acted(unit),
            Event::Charged { unit, to, .. }
            | Event::Pushed { unit, to, .. }
            | Event::Flew { unit, to, .. } => self.place(unit, to),
            Event::Swapped { unit, other, from, to } => {
                self.place(unit, to);
                self.place(other, from);
            }
            Event::Hurt { unit, health, .. } => self.unit_mut(unit).health = health,
            Event::Splashed { unit, .. } => self.sink(unit),
            Event::Fell { unit, .. } => self.remove(unit, Status::Fallen),
            Event::Escaped { unit, .. } => self.remove(unit, Status::Escaped),
            Event::Reshaped { square, to, .. } => Rc::make_mut(&mut self.map).set(square, to),
            Event::Aimed { unit, intent } | Event::Muddled { unit, intent, .. } => {
                self.unit_mut(unit).intent = intent
            }
            Event::Shielded { unit, .. } => self.unit_mut(unit).shield = true,
            Event::ShieldBroke { unit, .. } => self.unit_mut(unit).shield = false,
            Event::Arrived { unit, .. } => self.enter(unit),
            Event::Blocked { .. } => self.blocked = self.blocked.saturating_add(1),
            Event::VillageHurt { health, .. } => self.village = Some(health),
            Event::NewTurn(_) => self.begin_turn(),
            Event::Deflected { .. }
            | Event::Weakened { .. }
            | Event::Burned { .. }
            | Event::FireSpread
            | Event::TideTurned
            | Event::Bumped { .. }
            | Event::EnemyTurn
            | Event::Ended(_) => {}
        }
    }

    #[inline(always)]
    pub(crate) fn unit_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[usize::from(id.0)]
    }

    #[inline]
    pub(crate) fn place(&mut self, id: UnitId, square: Square) {
        self.unit_mut(id).square = square;
        self.places.set(id, square);
    }

    pub(super) fn remove(&mut self, id: UnitId, status: Status) {
        let unit = self.unit_mut(id);
        (unit.status, unit.intent) = (status, None);
        self.places.set(id, Places::NOWHERE);
        self.dying &= !(1 << id.0);
    }

    pub(super) fn sink(&mut self, id: UnitId) {
        self.sunk += u8::from(self.unit(id).side() == Side::Theirs);
        self.remove(id, Status::Fallen);
    }

    pub(super) fn enter(&mut self, id: UnitId) {
        self.unit_mut(id).status = Status::Standing;
        self.place(id, self.unit(id).square);
    }

    /// Uses up a unit's action or intent.
    #[inline]
    pub(super) fn mark_acted(&mut self, id: UnitId) {
        let unit = self.unit_mut(id);
        (unit.acted, unit.intent) = (true, None);
    }

    pub(crate) fn begin_turn(&mut self) {
        self.turn = self.turn.saturating_add(1);
        self.units.iter_mut().for_each(|unit| (unit.moved, unit.acted) = (false, false));
    }

    pub(super) fn reshape(&mut self, square: Square, to: Terrain, log: &mut Log) {
        log.note(|| Event::Reshaped { square, from: self.map.get(square), to });
        Rc::make_mut(&mut self.map).set(square, to);
    }
}
