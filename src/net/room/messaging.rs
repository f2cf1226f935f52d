//! Receiving and sending. Each message holds all that its sender knows, so any one of them mends any loss.

use super::state::Room;
use crate::net::deal::Player;
use crate::net::identity::Entropy;
use crate::net::message::Message;
use crate::net::trouble::Trouble;

/// Milliseconds between messages: at least for an answer, while a player who is here lacks a step, and otherwise.
const ANSWER_GAP: u64 = 250;
const RETRY_GAP: u64 = 1000;
const HEARTBEAT: u64 = 10_000;

impl Room {
    /// Takes in a message, or else changes nothing. One that a relay had kept does not show that its sender is here.
    pub fn receive(&mut self, sealed: &[u8], was_kept: bool, now: u64) -> Result<(), Trouble> {
        let (sender, Message { stamp, is_greeting, profile, transcript }) = Message::read(sealed, &self.key)?;
        let theirs = transcript.map(|(transcript, checksum)| {
            let checked = self.checked(transcript)?;
            (checked.standing.checksum == checksum).then_some(checked).ok_or(Trouble::Diverged)
        });
        let theirs = theirs.transpose()?;
        theirs.clone().into_iter().for_each(|checked| self.adopt(checked));
        if sender == self.me() {
            self.adopt_profile(profile.clone());
            self.stamp = self.stamp.max(stamp);
        }
        let is_new = self.members.hear(sender, profile, stamp, (!was_kept).then_some(now));
        self.members.trim(self.me(), self.checked.as_ref().map(|checked| &checked.transcript.deal), now);
        // A watcher leaves the telling to the players while any is here, or each move would set off eight messages.
        let is_teller = self.seat().is_some() || !self.is_any_player_here(now);
        self.owes_answer |=
            is_new && sender != self.me() && (is_greeting || (is_teller && theirs != self.checked));
        Ok(())
    }

    /// Takes note that the relay has lost whoever publishes on a topic.
    pub fn lose(&mut self, topic: &str) {
        let key = self.key;
        self.members.lose(|member| key.topic_of(member) == topic);
        // It may have been another tab of this device.
        self.owes_answer |= key.topic_of(self.me()) == topic;
    }

    /// Whether any other player is here.
    pub fn is_any_player_here(&self, now: u64) -> bool {
        let mut players = self.deal().into_iter().flat_map(|deal| &deal.players);
        players.any(|player| player.key != self.me() && self.is_present(player.key, now))
    }

    /// Whether there is a game, and all its players are here.
    pub fn is_every_player_here(&self, now: u64) -> bool {
        let is_here = |player: &Player| self.is_present(player.key, now);
        self.deal().is_some_and(|deal| deal.players.len() > 1 && deal.players.iter().all(is_here))
    }

    /// Whether this device has taken a step that is not acknowledged, or is waiting for an answer.
    pub fn has_unanswered(&self) -> bool {
        let is_unacknowledged = self.transcript().is_some_and(|it| it.acknowledged() < it.steps.len());
        (is_unacknowledged && self.seat().is_some()) || self.request_of(self.me()).is_some()
    }

    /// Milliseconds until [`Room::message`] should be sent.
    pub fn wait(&self, now: u64) -> u64 {
        let is_unacknowledged = self.transcript().is_some_and(|it| it.acknowledged() < it.steps.len());
        let gap = match () {
            () if self.has_news => 0,
            () if self.owes_answer => ANSWER_GAP,
            () if is_unacknowledged && self.seat().is_some() && self.is_any_player_here(now) => RETRY_GAP,
            () => HEARTBEAT,
        };
        gap.saturating_sub(now.abs_diff(self.sent_at))
    }

    /// All that this device knows. A greeting asks everybody to answer.
    pub fn message(&mut self, is_greeting: bool, now: u64, entropy: Entropy) -> Vec<u8> {
        self.stamp = now.max(self.stamp.saturating_add(1));
        (self.has_news, self.owes_answer, self.sent_at) = (false, false, now);
        self.members.hear(self.me(), self.profile.clone(), self.stamp, Some(now));
        let transcript =
            self.checked.as_ref().map(|checked| (checked.transcript.clone(), checked.standing.checksum));
        let message = Message { stamp: self.stamp, is_greeting, profile: self.profile.clone(), transcript };
        message.write(&self.identity, &self.key, entropy)
    }
}
