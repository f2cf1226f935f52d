//! A room with its connection. Whatever changes in it is saved before it is sent.

use super::keeping;
use super::reach::Reach;
use crate::games::rooms::RULEBOOK;
use crate::net::{Connection, Packet, Profile, Room, RoomKey, Transcript, Trouble};
use crate::platform::Network;
use crate::play::Store;
use crate::ui::Context;

/// A connection may take this many seconds to open, or to come back, before the player is told of a problem.
const PATIENCE_SECONDS: f64 = 4.0;
/// Those who are here answer a greeting within this many seconds.
const GREETING_SECONDS: f64 = 1.0;

pub struct LiveRoom {
    pub room: Room,
    pub reach: Reach,
    network: Box<dyn Network>,
    /// There is none until the relays are known.
    connection: Option<Connection>,
    /// When the connection last opened or closed.
    changed_at: f64,
    /// What storage holds of the room.
    stored: Option<(Profile, Option<Transcript>)>,
    is_outdated: bool,
}

impl LiveRoom {
    /// Returns to this device's seat, or joins for the first time.
    pub fn open(key: RoomKey, cx: &mut Context) -> Result<Self, Trouble> {
        let (saved, network) = (keeping::load(key, cx.store), cx.network());
        // Opening a deleted room saves it afresh, which restores it.
        let stored = saved.clone().filter(|_| !keeping::is_deleted(key, cx.store));
        let room = match saved {
            Some(saved) => Room::restore(saved, RULEBOOK)?,
            None => Room::join(key, cx.animal, RULEBOOK, cx.store.now(), &mut network.entropy()),
        };
        let stored = stored.map(|saved| (saved.profile, saved.transcript));
        Ok(Self {
            room,
            reach: Reach::Connecting,
            network,
            connection: None,
            changed_at: cx.now(),
            stored,
            is_outdated: false,
        })
    }

    /// Takes in what another tab has saved. A newer version may have saved what this one cannot play, and this tab
    /// then neither saves nor sends.
    pub fn refresh(&mut self, store: &mut Store) {
        if let Some(saved) = keeping::load(self.room.key(), store) {
            let stored = (saved.profile.clone(), saved.transcript.clone());
            match self.room.refresh(saved) {
                Ok(()) => self.stored = Some(stored),
                Err(trouble) => self.is_outdated |= trouble == Trouble::TheyAreNewer,
            }
        }
    }

    /// Returns whether there was anything to save.
    pub fn save(&mut self, store: &mut Store) -> bool {
        if self.is_stored() {
            return false;
        }
        self.refresh(store);
        if self.is_outdated {
            return false;
        }
        keeping::save(&self.room, store);
        let saved = self.room.saved();
        self.stored = Some((saved.profile, saved.transcript));
        true
    }

    fn is_stored(&self) -> bool {
        self.stored.as_ref().is_some_and(|(profile, transcript)| {
            self.room.profile(self.room.me()) == Some(profile)
                && self.room.transcript() == transcript.as_ref()
        })
    }

    /// Receives, saves and sends. Returns whether the save has changed, and what other devices did wrong.
    pub fn exchange(&mut self, cx: &mut Context) -> (bool, Vec<Trouble>) {
        if self.connection.is_none() {
            match self.network.relays() {
                Some(relays) if relays.is_empty() => {
                    self.reach = Reach::NoRelay;
                    return (self.save(cx.store), Vec::new());
                }
                relays => self.connection = relays.map(|relays| Connection::new(&self.room, &relays)),
            }
        }
        let (now, mut entropy) = (cx.store.now(), self.network.entropy());
        let receive = |it: &mut Connection| it.receive(&mut self.room, &mut *self.network, now, &mut entropy);
        let troubles = self.connection.as_mut().map(receive).unwrap_or_default();
        let has_changed = self.save(cx.store);
        if self.is_outdated {
            return (false, vec![Trouble::TheyAreNewer]);
        }
        if let Some(connection) = &mut self.connection {
            connection.send(&mut self.room, &mut *self.network, now, &mut entropy);
            connection.wait(&self.room, now).inspect(|&wait| cx.wake_in((wait + 1) as f64 / 1000.0));
        }
        self.note_reach(cx);
        (has_changed, troubles)
    }

    /// The packets that have just come. One that is forged, meant for others or late for its game is dropped.
    pub fn take_packets(&mut self) -> Vec<Packet> {
        let packets = self.connection.as_mut().map(Connection::take_packets).unwrap_or_default();
        packets.iter().filter_map(|packet| self.room.open_packet(packet).ok()).collect()
    }

    pub fn send_packet(&mut self, packet: Option<Packet>) {
        let packet = packet.and_then(|packet| self.room.seal_packet(&packet, &mut self.network.entropy()));
        if let Some((connection, packet)) = self.connection.as_ref().zip(packet) {
            connection.send_packet(&self.room, &mut *self.network, &packet);
        }
    }

    fn note_reach(&mut self, cx: &Context) {
        let is_online = self.connection.as_ref().is_some_and(Connection::is_online);
        if is_online != (self.reach == Reach::Online) {
            self.changed_at = cx.now();
        }
        self.reach = match is_online {
            true => Reach::Online,
            false if cx.has_come(self.changed_at + PATIENCE_SECONDS) => Reach::Unreachable,
            false => Reach::Connecting,
        };
    }

    /// Whether it has been connected for long enough that anybody who is here would have answered.
    pub fn knows_who_is_away(&self, cx: &Context) -> bool {
        self.reach == Reach::Online && cx.has_come(self.changed_at + GREETING_SECONDS)
    }
}
