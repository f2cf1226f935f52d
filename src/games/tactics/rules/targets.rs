//! What each animal may act on.

use super::{Board, Direction, Kind, Side, Square, Terrain, Unit, UnitId, Upgrade};

impl Board {
    /// The squares that one of ours could act on if it stood at `from`.
    pub fn targets(&self, id: UnitId, from: Square) -> Vec<Square> {
        let mut targets = Vec::new();
        self.each_target(id, from, |target| targets.push(target));
        targets
    }

    pub(crate) fn each_target(&self, id: UnitId, from: Square, mut visit: impl FnMut(Square)) {
        let unit = self.unit(id);
        let follows_line = unit.kind == Kind::Angler || unit.has(Upgrade::Dash);
        for direction in Direction::ALL {
            if follows_line {
                let first = self.first_in_line(unit, from, direction);
                first.filter(|&square| self.may_act_on(unit, from, direction, square)).map(&mut visit);
                continue;
            }
            for distance in unit.reach() {
                let square = from.ahead(direction, distance);
                if self.may_act_on(unit, from, direction, square) {
                    visit(square);
                }
            }
        }
    }

    #[inline]
    fn may_act_on(&self, unit: &Unit, from: Square, direction: Direction, square: Square) -> bool {
        let Some(other) = self.unit_at(square).filter(|other| other.id != unit.id) else {
            return match unit.kind {
                Kind::Engineer => self.map().contains(square) && !self.flags().contains(&square),
                Kind::Leaper => self.is_open(unit, square) && !unit.drowns_in(self.map().get(square)),
                _ => unit.has(Upgrade::Gust) && self.map().contains(square),
            };
        };
        let is_enemy = other.side() == Side::Theirs;
        match unit.kind {
            Kind::Guard if is_enemy => from.distance(square) == 1,
            Kind::Guard => !other.shield,
            Kind::Leaper => false,
            _ if other.kind == Kind::Cottage => false,
            Kind::Wrestler => {
                self.is_open(unit, from.step(direction.turned(2))) || (is_enemy && unit.has(Upgrade::Slam))
            }
            _ => true,
        }
    }

    /// Whether a square has no wall on it, and no unit but this one.
    pub(super) fn is_open(&self, unit: &Unit, square: Square) -> bool {
        self.map().get(square) != Terrain::Wall
            && self.unit_at(square).is_none_or(|other| other.id == unit.id)
    }
}
