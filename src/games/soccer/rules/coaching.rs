//! Which mind a side plays by, and changing it during a match.

use super::{Card, CardId, Club, Entrant, HALF_TICKS, Match, Mind, PlayerId, Seats, Side, Style};

/// A golden goal that has not come by this time on the clock may never come between these two teams.
const STALEMATE_TICKS: u32 = 3 * HALF_TICKS;

impl Match {
    /// Home and away, as they are dressed for this match.
    pub fn clubs(&self) -> &[Club; 2] {
        &self.clubs
    }

    /// The mind that a side plays by. That is `balanced` after 90 seconds of a golden goal, so that every match
    /// ends, and while a person has a `classic` side, since they need team-mates to pass to.
    pub fn mind(&self, side: Side, seats: &Seats) -> &Mind {
        let is_helped =
            self.fixture.entrant(side) == &Entrant::Style(Style::Classic) && seats.has_person(side);
        match is_helped || self.clock >= STALEMATE_TICKS {
            true => Mind::of(Style::Balanced),
            false => &self.clubs[side.index()].mind,
        }
    }

    /// The card that a player followed on the latest tick.
    pub fn card_followed(&self, id: PlayerId) -> Option<(CardId, Card)> {
        let card = self.player(id).intent.card?;
        Some((card, self.mind(id.side(), &self.seats).card(card)?))
    }

    /// Has a side play on as another team from the next tick.
    pub fn change_club(&mut self, side: Side, club: Club) {
        *[&mut self.fixture.home, &mut self.fixture.away][side.index()] = Entrant::Made(club);
        self.clubs = self.fixture.clubs();
    }
}
