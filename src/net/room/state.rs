//! What a device knows of a room, and what it saves.

use serde::{Deserialize, Deserializer, Serialize};

use crate::net::deal::{Deal, Player};
use crate::net::identity::{Entropy, Identity, PublicKey, random};
use crate::net::members::{MOST_MEMBERS, Members, Profile};
use crate::net::room_key::RoomKey;
use crate::net::rules::{Rulebook, Rules};
use crate::net::standing::Standing;
use crate::net::transcript::{CheckedTranscript, Transcript};
use crate::net::trouble::Trouble;
use crate::play::{Animal, Link};

/// All that must survive a reload. Save it before sending, so that no device signs two moves for one turn.
#[derive(Clone, Serialize, Deserialize)]
pub struct SavedRoom {
    pub key: RoomKey,
    pub identity: Identity,
    pub profile: Profile,
    #[serde(deserialize_with = "if_readable")]
    pub transcript: Option<Transcript>,
}

fn if_readable<'de, D: Deserializer<'de>>(saved: D) -> Result<Option<Transcript>, D::Error> {
    Ok(Transcript::deserialize(serde_json::Value::deserialize(saved)?).ok())
}

/// Times are milliseconds since 1970, on this device's clock.
pub struct Room {
    pub(super) key: RoomKey,
    pub(super) identity: Identity,
    pub(super) rulebook: Rulebook,
    pub(super) profile: Profile,
    pub(super) members: Members,
    pub(super) checked: Option<CheckedTranscript>,
    /// Whether this device has something new to say, and whether somebody has shown that they lack what it has said.
    pub(super) has_news: bool,
    pub(super) owes_answer: bool,
    pub(super) sent_at: u64,
    pub(super) stamp: u64,
}

impl Room {
    /// Opens a room as its inviter.
    pub fn invite(rules: Rules, animal: Animal, rulebook: Rulebook, now: u64, entropy: Entropy) -> Self {
        let identity = Identity::new(entropy);
        let inviter = identity.public();
        let deal = Deal {
            number: 0,
            inviter,
            game: rules.name.to_owned(),
            version: rules.version,
            seed: u64::from_le_bytes(random(entropy)),
            players: vec![Player { key: inviter, animal }],
            finished: 0,
            wins: Vec::new(),
        };
        let transcript = Some(Transcript::new(deal, &identity));
        let saved =
            SavedRoom { transcript, ..SavedRoom::new(RoomKey::of_inviter(inviter), identity, animal, now) };
        Self::restore(saved, rulebook).expect("a game of the rulebook can be dealt")
    }

    /// Opens an invitation for the first time on this device.
    pub fn join(key: RoomKey, animal: Animal, rulebook: Rulebook, now: u64, entropy: Entropy) -> Self {
        Self::restore(SavedRoom::new(key, Identity::new(entropy), animal, now), rulebook)
            .expect("it has no game to refuse")
    }

    /// A damaged transcript is dropped and the seat kept, since the relay and the others hold the game too.
    pub fn restore(saved: SavedRoom, rulebook: Rulebook) -> Result<Self, Trouble> {
        let SavedRoom { key, identity, profile, transcript } = saved;
        let checked =
            match transcript.map(|transcript| CheckedTranscript::new(transcript, &key, rulebook, None)) {
                Some(Err(Trouble::TheyAreNewer)) => return Err(Trouble::TheyAreNewer),
                checked => checked.and_then(Result::ok),
            };
        let members = Members::default();
        Ok(Self {
            key,
            identity,
            rulebook,
            profile,
            members,
            checked,
            has_news: true,
            owes_answer: false,
            sent_at: 0,
            stamp: 0,
        })
    }

    pub fn saved(&self) -> SavedRoom {
        let (identity, profile) = (self.identity.clone(), self.profile.clone());
        SavedRoom { key: self.key, identity, profile, transcript: self.transcript().cloned() }
    }

    /// Takes in what another tab of this device has saved.
    pub fn refresh(&mut self, saved: SavedRoom) -> Result<(), Trouble> {
        self.adopt_profile(saved.profile);
        saved
            .transcript
            .map_or(Ok(()), |transcript| self.checked(transcript).map(|checked| self.adopt(checked)))
    }

    pub(super) fn adopt_profile(&mut self, profile: Profile) {
        if profile.revision > self.profile.revision {
            self.profile = profile;
        }
    }

    pub(super) fn checked(&self, transcript: Transcript) -> Result<CheckedTranscript, Trouble> {
        CheckedTranscript::new(transcript, &self.key, self.rulebook, self.checked.as_ref())
    }

    /// Merges a transcript with this device's, and acknowledges the outcome.
    pub(super) fn adopt(&mut self, checked: CheckedTranscript) {
        let mut merged = self.checked.clone().into_iter().fold(checked, CheckedTranscript::merge);
        let unsigned = merged.transcript.clone();
        merged.transcript.sign(&self.identity);
        self.has_news |= merged.transcript != unsigned;
        self.checked = Some(merged);
    }

    pub fn key(&self) -> RoomKey {
        self.key
    }

    pub fn me(&self) -> PublicKey {
        self.identity.public()
    }

    /// There is none until a guest has heard from somebody.
    pub fn transcript(&self) -> Option<&Transcript> {
        self.checked.as_ref().map(|checked| &checked.transcript)
    }

    pub fn deal(&self) -> Option<&Deal> {
        self.transcript().map(|transcript| &transcript.deal)
    }

    pub fn rules(&self) -> Option<Rules> {
        self.deal()?.rules(&self.key, self.rulebook).ok()
    }

    pub fn standing(&self) -> Option<&Standing> {
        self.checked.as_ref().map(|checked| &checked.standing)
    }

    /// [`Standing::link`], ending in any resignation that the game can record. It too holds the seed.
    pub fn record(&self) -> Option<Link> {
        let Standing { link, resigned, .. } = self.standing()?;
        let resignation = resigned.and_then(self.rules()?.resignation);
        let actions: Vec<&str> = link.actions().chain(resignation.as_deref()).collect();
        Some(link.clone().with_actions(&actions.join(",")))
    }

    /// A watcher has none.
    pub fn seat(&self) -> Option<usize> {
        self.deal()?.seat_of(self.me())
    }

    /// Each person's wins in this room, with the present game if it is over.
    pub fn score(&self) -> Vec<(PublicKey, u32)> {
        let wins = |CheckedTranscript { transcript, standing }: &CheckedTranscript| {
            transcript
                .deal
                .wins_after(standing.winners.as_deref().filter(|_| !standing.is_tie).unwrap_or_default())
        };
        self.checked.as_ref().map(wins).unwrap_or_default()
    }

    pub fn profile(&self, key: PublicKey) -> Option<&Profile> {
        if key == self.me() { Some(&self.profile) } else { self.members.profile(key) }
    }

    pub fn is_present(&self, key: PublicKey, now: u64) -> bool {
        key == self.me() || self.members.is_present(key, now)
    }

    /// The players, and then those who watch.
    pub fn people(&self, now: u64) -> Vec<PublicKey> {
        let players = self.deal().into_iter().flat_map(|deal| &deal.players).map(|player| player.key);
        let is_watching = |&key: &PublicKey| {
            self.is_present(key, now) && self.deal().and_then(|deal| deal.seat_of(key)).is_none()
        };
        let watchers = self.members.in_order(self.deal(), now).into_iter().filter(is_watching);
        players.chain(watchers).take(MOST_MEMBERS).collect()
    }

    /// Whether eight others were here first.
    pub fn is_full(&self, now: u64) -> bool {
        let people = self.people(now);
        people.len() == MOST_MEMBERS && !people.contains(&self.me())
    }
}

impl SavedRoom {
    fn new(key: RoomKey, identity: Identity, animal: Animal, now: u64) -> Self {
        let profile =
            Profile { revision: 0, animal, joined: now, wish: None, refusals: [None; 3], emote: None };
        Self { key, identity, profile, transcript: None }
    }
}
