//! One game of a room: what is played, who sits where, and the score before it. Only the inviter deals.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::identity::{PublicKey, digest};
use super::room_key::RoomKey;
use super::rules::{Rulebook, Rules};
use super::trouble::Trouble;
use crate::play::Animal;

/// The most people whose wins a room keeps. Those with the fewest make way.
const MOST_SCORES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub key: PublicKey,
    pub animal: Animal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    /// A later deal has a greater number.
    pub number: u32,
    pub inviter: PublicKey,
    pub game: String,
    /// The version of that game's rules.
    pub version: u32,
    pub seed: u64,
    /// In the order of play. With the inviter alone, the room is waiting for a guest.
    pub players: Vec<Player>,
    /// How many games were finished before this one, and how many of them each person won.
    pub finished: u32,
    pub wins: Vec<(PublicKey, u32)>,
}

impl Deal {
    pub(super) fn digest(&self) -> [u8; 32] {
        digest("deal", self)
    }

    pub fn seat_of(&self, key: PublicKey) -> Option<usize> {
        self.players.iter().position(|player| player.key == key)
    }

    /// The rules of its game, if it is a deal that this room and this version can play.
    pub(super) fn rules(&self, key: &RoomKey, rulebook: Rulebook) -> Result<Rules, Trouble> {
        if RoomKey::of_inviter(self.inviter) != *key {
            return Err(Trouble::Forged);
        }
        let rules = *rulebook.iter().find(|rules| rules.name == self.game).ok_or(Trouble::TheyAreNewer)?;
        let is_seated_once = |(seat, player): (usize, &Player)| self.seat_of(player.key) == Some(seat);
        let is_sound = self.players.len() <= rules.most_players
            && self.seat_of(self.inviter).is_some()
            && self.players.iter().enumerate().all(is_seated_once)
            && self.wins.len() <= MOST_SCORES;
        match self.version.cmp(&rules.version) {
            Ordering::Greater => Err(Trouble::TheyAreNewer),
            Ordering::Less => Err(Trouble::TheyAreOlder),
            Ordering::Equal => is_sound.then_some(rules).ok_or(Trouble::Unreadable),
        }
    }

    /// Each person's wins once these seats have won this game, the most first.
    pub fn wins_after(&self, winners: &[usize]) -> Vec<(PublicKey, u32)> {
        let mut wins = self.wins.clone();
        for key in winners.iter().map(|&seat| self.players[seat].key) {
            match wins.iter_mut().find(|(winner, _)| *winner == key) {
                Some((_, count)) => *count = count.saturating_add(1),
                None => wins.insert(0, (key, 1)),
            }
        }
        wins.sort_by_key(|&(_, count)| u32::MAX - count);
        wins.truncate(MOST_SCORES);
        wins
    }
}
