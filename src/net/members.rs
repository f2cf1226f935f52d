//! The people in a room: who they are, what they ask for, and whether they are here.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::identity::PublicKey;
use super::standing::Step;
use super::transcript::Vouch;
use crate::play::Animal;

/// Players and watchers together.
pub const MOST_MEMBERS: usize = 8;
/// More are remembered than that, since some will have left.
const MOST_KNOWN: usize = 2 * MOST_MEMBERS;
/// Milliseconds of silence after which somebody is away. It is over two heartbeats.
const SILENCE: u64 = 25_000;

/// All that people can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Emote {
    Hello,
    WellPlayed,
    Wow,
    Oops,
    Thinking,
    Thanks,
}

/// Something that needs another's consent. It lapses when the game moves on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    /// A step, with the wisher's signature on the steps as they would then be.
    Step(Step, Vouch),
    /// Another game, by its name.
    Game(String),
}

/// What a person says of themselves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// It grows with each change, so an old message that comes again changes nothing.
    pub revision: u64,
    pub animal: Animal,
    /// By their own clock, in milliseconds. It only orders those who wait for a seat.
    pub joined: u64,
    /// With the number of the deal in which it was made, and the revision.
    pub wish: Option<(Wish, u32, u64)>,
    /// Whose wishes they have lately refused, each with its revision.
    pub refusals: [Option<(PublicKey, u64)>; 3],
    /// The latest, with its revision, so that the same emote can be made twice.
    pub emote: Option<(Emote, u64)>,
}

struct Member {
    profile: Profile,
    /// The stamp of their latest message.
    stamp: u64,
    heard_at: Option<u64>,
}

#[derive(Default)]
pub(super) struct Members(BTreeMap<PublicKey, Member>);

impl Members {
    pub fn profile(&self, key: PublicKey) -> Option<&Profile> {
        self.0.get(&key).map(|member| &member.profile)
    }

    pub fn is_present(&self, key: PublicKey, now: u64) -> bool {
        self.0.get(&key).and_then(|member| member.heard_at).is_some_and(|at| now.abs_diff(at) < SILENCE)
    }

    /// Takes note of a message, which shows that its sender is here if it is new and was not kept by a relay.
    /// Returns whether it was new.
    pub fn hear(&mut self, key: PublicKey, profile: Profile, stamp: u64, heard_at: Option<u64>) -> bool {
        let member = self.0.entry(key).or_insert_with(|| Member {
            profile: profile.clone(),
            stamp: 0,
            heard_at: None,
        });
        let is_new = stamp > member.stamp;
        // Two tabs of one device may each have made a revision with the same number.
        if profile.revision > member.profile.revision
            || (is_new && profile.revision == member.profile.revision)
        {
            member.profile = profile;
        }
        if is_new {
            (member.stamp, member.heard_at) = (stamp, heard_at.or(member.heard_at));
        }
        is_new
    }

    pub fn lose(&mut self, is_lost: impl Fn(PublicKey) -> bool) {
        self.0.iter_mut().filter(|(key, _)| is_lost(**key)).for_each(|(_, member)| member.heard_at = None);
    }

    /// Everybody known: the players, then those who are here, and otherwise in the order in which they came.
    pub fn in_order(&self, deal: Option<&Deal>, now: u64) -> Vec<PublicKey> {
        let mut keys: Vec<_> = self.0.keys().copied().collect();
        keys.sort_by_key(|&key| {
            let seat = deal.and_then(|deal| deal.seat_of(key)).unwrap_or(usize::MAX);
            (seat, !self.is_present(key, now), self.0[&key].profile.joined)
        });
        keys
    }

    /// Forgets the last in that order, so that a flood of strangers takes no memory and unseats nobody.
    pub fn trim(&mut self, me: PublicKey, deal: Option<&Deal>, now: u64) {
        for key in self.in_order(deal, now).into_iter().filter(|&key| key != me).skip(MOST_KNOWN) {
            self.0.remove(&key);
        }
    }
}
