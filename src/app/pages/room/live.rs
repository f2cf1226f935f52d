//! A room with its connection. Whatever changes in it is saved before it is sent.

use super::keeping;
use crate::app::pages::shared::reach::Reach;
use crate::games::rooms::RULEBOOK;
use crate::net::{Connection, DirectRoute, Packet, Profile, PublicKey, Room, RoomKey, Transcript, Trouble};
use crate::platform::Network;
use crate::play::Store;
use crate::ui::Context;

/// Those who are here answer a greeting within this many seconds.
const GREETING_SECONDS: f64 = 1.0;

pub struct LiveRoom {
    pub room: Room,
    pub reach: Reach,
    network: Box<dyn Network>,
    /// There is none until the relays are known.
    connection: Option<Connection>,
    /// With the player to whom it leads.
    direct: Option<(PublicKey, Option<DirectRoute>)>,
    /// When the connection last opened or closed.
    changed_at: f64,
    /// What storage holds of the room.
    stored: Option<(Profile, Option<Transcript>)>,
    is_saved_as_calling: bool,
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
            direct: None,
            changed_at: cx.now(),
            stored,
            is_saved_as_calling: keeping::is_saved_as_calling(key, cx.store),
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
        self.is_saved_as_calling = keeping::is_calling(&self.room);
        let saved = self.room.saved();
        self.stored = Some((saved.profile, saved.transcript));
        true
    }

    fn is_stored(&self) -> bool {
        self.stored.as_ref().is_some_and(|(profile, transcript)| {
            self.room.profile(self.room.me()) == Some(profile)
                && self.room.transcript() == transcript.as_ref()
                && self.is_saved_as_calling == keeping::is_calling(&self.room)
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
        self.reach.follow(
            self.connection.as_ref().is_some_and(Connection::is_online),
            &mut self.changed_at,
            cx,
        );
        (has_changed, troubles)
    }

    /// Keeps up a direct route to this player, where the platform has one, and to nobody else.
    pub fn connect_directly(&mut self, player: Option<PublicKey>) {
        let player = player.filter(|_| self.connection.is_some());
        if self.direct.as_ref().map(|(to, _)| *to) != player {
            let mut open = |to| self.network.direct_channel(self.room.me() < to).map(DirectRoute::new);
            self.direct = player.map(|to| (to, open(to)));
        }
        if let Some(signal) = self.route().and_then(|route| route.channel.take_signal()) {
            self.send_by_relay(self.room.seal_signal(&signal, &mut self.network.entropy()));
        }
    }

    fn route(&mut self) -> Option<&mut DirectRoute> {
        self.direct.as_mut()?.1.as_mut()
    }

    /// The packets that have just come. One that is forged, meant for others or late for its game is dropped.
    pub fn take_packets(&mut self, now: u64) -> Vec<Packet> {
        let mut sealed = self.connection.as_mut().map(Connection::take_packets).unwrap_or_default();
        sealed.extend(self.route().map(|route| route.take_packets(now)).unwrap_or_default());
        let mut packets: Vec<_> =
            sealed.iter().filter_map(|packet| self.room.open_packet(packet).ok()).collect();
        packets.retain(|packet| {
            let Packet::Signal(signal) = packet else { return true };
            if let Some((signal, route)) = self.room.open_signal(signal).zip(self.route()) {
                route.channel.hear_signal(&signal);
            }
            false
        });
        packets
    }

    /// Sends directly if it can, and through the relay too unless the direct route is known to work.
    pub fn send_by_any_route(&mut self, packet: Option<Packet>, now: u64) {
        let Some(sealed) = self.seal(packet) else { return };
        self.route().into_iter().for_each(|route| route.send(&sealed, now));
        if !self.route().is_some_and(|route| route.is_working(now)) {
            self.publish(&sealed);
        }
    }

    pub fn send_by_relay(&mut self, packet: Option<Packet>) {
        self.seal(packet).inspect(|sealed| self.publish(sealed));
    }

    fn seal(&self, packet: Option<Packet>) -> Option<Vec<u8>> {
        self.room.seal_packet(&packet?, &mut self.network.entropy())
    }

    fn publish(&mut self, sealed: &[u8]) {
        if let Some(connection) = &self.connection {
            connection.send_packet(&self.room, &mut *self.network, sealed);
        }
    }

    /// Whether it has been connected for long enough that anybody who is here would have answered.
    pub fn knows_who_is_away(&self, cx: &Context) -> bool {
        self.reach == Reach::Online && cx.has_come(self.changed_at + GREETING_SECONDS)
    }
}
