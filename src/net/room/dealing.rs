//! The inviter's device seats guests as they come, and deals the next game when somebody agrees to it.

use super::requests::Request;
use super::state::Room;
use crate::net::deal::{Deal, Player};
use crate::net::identity::{Entropy, PublicKey, random};
use crate::net::transcript::Transcript;

impl Room {
    /// Deals if this is the inviter's device and a deal is due. Call it after anything has changed.
    pub fn deal_if_due(&mut self, now: u64, entropy: Entropy) {
        let Some(deal) = self.next_deal(now) else { return };
        let deal = Deal { seed: u64::from_le_bytes(random(entropy)), ..deal };
        if let Ok(checked) = self.checked(Transcript::new(deal, &self.identity)) {
            self.adopt(checked);
            self.has_news = true;
        }
    }

    /// Those who would play if the inviter dealt now. A guest can see their place before the inviter is back.
    pub fn likely_players(&self, now: u64) -> Vec<PublicKey> {
        let Some(deal) = self.deal() else { return Vec::new() };
        let most = self.rules().map_or(0, |rules| rules.most_players);
        let mut players: Vec<_> = deal.players.iter().map(|player| player.key).collect();
        if deal.finished == 0 && self.transcript().is_some_and(|transcript| transcript.steps.is_empty()) {
            // The first guest has a seat even if they have gone, so that a game can begin by post.
            for key in self.members.in_order(Some(deal), now) {
                if !players.contains(&key)
                    && players.len() < most
                    && (players.len() < 2 || self.is_present(key, now))
                {
                    players.push(key);
                }
            }
        }
        players
    }

    fn next_deal(&self, now: u64) -> Option<Deal> {
        let (me, deal) = (self.me(), self.deal().filter(|deal| deal.inviter == self.me())?);
        let mut next = Deal { number: deal.number.checked_add(1)?, ..deal.clone() };
        let keys = match self.agreed_game(now) {
            Some((name, agreed)) => {
                let rules = self.rulebook.iter().find(|rules| rules.name == name)?;
                (next.game, next.version, next.wins) = (name, rules.version, self.score());
                next.finished = deal.finished.saturating_add(self.standing()?.winners.is_some().into());
                let here = self.people(now).into_iter().filter(|&key| self.is_present(key, now));
                let mut keys = vec![me];
                for key in agreed.into_iter().chain(here) {
                    keys.extend((!keys.contains(&key) && keys.len() < rules.most_players).then_some(key));
                }
                let first = next.finished as usize % keys.len();
                keys.rotate_left(first);
                keys
            }
            None => Some(self.likely_players(now)).filter(|keys| keys.len() > deal.players.len())?,
        };
        let seated = |key| deal.seat_of(key).map(|seat| deal.players[seat].animal);
        let player = |key| {
            Some(Player { key, animal: self.profile(key).map(|it| it.animal).or_else(|| seated(key))? })
        };
        Some(Deal { players: keys.into_iter().map(player).collect::<Option<_>>()?, ..next })
    }

    /// The game that the inviter asks for, and the others who ask for it too. Alone, the inviter needs nobody.
    fn agreed_game(&self, now: u64) -> Option<(String, Vec<PublicKey>)> {
        let Some(Request::Game(name)) = self.request_of(self.me()) else { return None };
        let mut agreed = self.members.in_order(self.deal(), now);
        agreed.retain(|&key| key != self.me() && self.request_of(key) == Some(Request::Game(name.clone())));
        (!agreed.is_empty() || self.deal()?.players.len() == 1).then_some((name, agreed))
    }
}
