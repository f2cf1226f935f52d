//! Previews, which run the rules on a copy of a battle and so cannot disagree with them.

use super::{Action, ActionError, Battle, Board, Event, Log, Squares, Strike, Unit, UnitId};

/// The events that some actions would cause, and the battle that they would leave.
#[derive(Clone, Debug)]
pub struct Forecast {
    pub events: Vec<Event>,
    pub after: Battle,
}

impl Battle {
    /// What some actions would do: usually one, or a move and then an act.
    pub fn forecast(&self, actions: &[Action]) -> Result<Forecast, ActionError> {
        let (mut after, mut events) = (self.clone(), Vec::new());
        for action in actions {
            events.append(&mut after.apply(action)?);
        }
        Ok(Forecast { events, after })
    }

    /// What the ground, the strikes and the arrivals would do if the turn ended now, up to the moment that the
    /// enemies walk.
    pub fn forecast_strikes(&self) -> Forecast {
        let (mut after, mut log) = (self.clone(), Log::ON);
        after.resolve_turn_end(&mut log);
        Forecast { events: log.events(), after }
    }

    /// Each enemy's attack as it would land if the turn ended now, allowing for the pushes and falls that the
    /// earlier attacks cause. An enemy that would fall before it strikes is left out.
    pub fn strikes(&self) -> Vec<(UnitId, Strike)> {
        let attack =
            |event| if let Event::Attacked { unit, strike } = event { Some((unit, strike)) } else { None };
        let mut log = Log::ON;
        self.board_after_strikes(&mut log);
        log.events().into_iter().filter_map(attack).collect()
    }

    /// The board after every enemy has struck. Unlike a real turn, this goes on after a strike that loses the
    /// battle, so that the player still sees the other dangers.
    fn board_after_strikes(&self, log: &mut Log) -> Board {
        let mut board = self.board.clone();
        board.update_ground(log);
        self.board.enemies().for_each(|enemy| board.attack_as_intended(enemy.id, log));
        if !self.is_last_turn() {
            board.arrive(log);
        }
        board
    }

    /// The reinforcements that will try to arrive as this turn ends, each on its `square`.
    pub fn arrivals(&self) -> impl Iterator<Item = &Unit> {
        self.board.due().filter(|_| !self.is_last_turn() && !self.is_over())
    }

    /// Where one enemy or all could aim next if the turn ended now. They walk only after the strikes.
    pub fn reach(&self, enemy: Option<UnitId>) -> Squares {
        let (mut squares, mut log) = (Squares::default(), Log::OFF);
        let board = self.board_after_strikes(&mut log);
        for unit in board.enemies().filter(|unit| enemy.is_none_or(|enemy| enemy == unit.id)) {
            board.threat(unit.id).iter().for_each(|at| squares.insert(at));
        }
        squares
    }
}
