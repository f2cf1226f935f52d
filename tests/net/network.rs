//! Devices and relays in memory, on a network with seeded loss, delay, duplication, reordering and partitions.

use std::collections::BTreeMap;

use goraku::games::chains::Chains;
use goraku::games::concentration::Concentration;
use goraku::games::shogi::rules::Shogi;
use goraku::games::soccer::rules::Match;
use goraku::net::{Connection, Delivery, Room, Rulebook, Rules, Transport, Trouble};
use goraku::play::{Animal, Game, Record, Rng};

pub const RULEBOOK: Rulebook = &[
    Rules::of::<Shogi>(),
    Rules::of::<Concentration>(),
    Rules::in_real_time::<Chains>(),
    Rules::cooperative::<Match>(),
];
pub const SHOGI: Rules = RULEBOOK[0];
pub const CONCENTRATION: Rules = RULEBOOK[1];
pub const CHAINS: Rules = RULEBOOK[2];
pub const SIDE_BY_SIDE: Rules = RULEBOOK[3];
/// Milliseconds between frames.
const FRAME: u64 = 50;

pub fn entropy(rng: &mut Rng) -> impl FnMut(&mut [u8]) {
    |bytes| bytes.fill_with(|| rng.next_u32() as u8)
}

#[derive(Clone, Copy, Default)]
pub struct Faults {
    pub loss: f32,
    pub duplication: f32,
    /// Each message takes up to this many milliseconds each way, so later ones may overtake it.
    pub delay: usize,
}

#[derive(Default)]
pub struct Relay {
    pub is_down: bool,
    pub kept: BTreeMap<String, Vec<u8>>,
}

enum Call {
    Open(String, String),
    Close(String),
    Publish(String, String, Vec<u8>),
}

#[derive(Default)]
struct Socket {
    calls: Vec<Call>,
    arrived: Vec<Delivery>,
}

impl Transport for Socket {
    fn open(&mut self, relay: &str, filter: &str, topic: &str) {
        assert!(topic.starts_with(filter.trim_end_matches('+')));
        self.calls.push(Call::Open(relay.into(), topic.into()));
    }

    fn close(&mut self, relay: &str) {
        self.calls.push(Call::Close(relay.into()));
    }

    fn publish(&mut self, relay: &str, topic: &str, payload: &[u8]) {
        self.calls.push(Call::Publish(relay.into(), topic.into(), payload.into()));
    }

    fn deliveries(&mut self) -> Vec<Delivery> {
        std::mem::take(&mut self.arrived)
    }
}

pub struct Device {
    pub room: Room,
    pub connection: Connection,
    pub troubles: Vec<Trouble>,
    /// Its page is closed or hidden, so it gets no frames and has no socket.
    pub is_asleep: bool,
    /// It runs, but reaches no relay.
    pub is_cut_off: bool,
    socket: Socket,
    /// Its last will on each relay that it is connected to.
    wills: BTreeMap<String, String>,
}

enum Flight {
    ToRelay { relay: String, topic: String, payload: Vec<u8> },
    ToDevice { relay: String, device: usize, delivery: Delivery },
}

pub struct Network {
    pub now: u64,
    pub rng: Rng,
    pub faults: Faults,
    pub relays: BTreeMap<String, Relay>,
    pub devices: Vec<Device>,
    /// Every topic and payload that a relay has been given.
    pub overheard: Vec<(String, Vec<u8>)>,
    flights: Vec<(u64, Flight)>,
}

impl Network {
    /// Two relays, and an inviter who is device 0.
    pub fn inviting(rules: Rules, seed: u64) -> Self {
        let relays =
            ["ws://127.0.0.1:1", "ws://127.0.0.1:2"].map(|address| (address.into(), Relay::default())).into();
        let (now, mut rng) = (1_800_000_000_000, Rng::new(seed));
        let room = Room::invite(rules, Animal::Cat, RULEBOOK, now, &mut entropy(&mut rng));
        let mut network = Self {
            now,
            rng,
            faults: Faults::default(),
            relays,
            devices: vec![],
            overheard: vec![],
            flights: vec![],
        };
        network.add(room);
        network
    }

    /// The same, once so many guests have come.
    pub fn seated(rules: Rules, guests: usize) -> Self {
        let mut network = Self::inviting(rules, 1);
        for _ in 0..guests {
            network.join();
            network.run(1000);
        }
        network
    }

    pub fn addresses(&self) -> Vec<String> {
        self.devices[0].room.key().order(&self.relays.keys().cloned().collect::<Vec<_>>())
    }

    fn add(&mut self, room: Room) -> usize {
        let connection = Connection::new(&room, &self.relays.keys().cloned().collect::<Vec<_>>());
        let (troubles, socket, wills) = Default::default();
        self.devices.push(Device {
            room,
            connection,
            troubles,
            is_asleep: false,
            is_cut_off: false,
            socket,
            wills,
        });
        self.devices.len() - 1
    }

    pub fn join(&mut self) -> usize {
        let key = self.devices[0].room.key().to_string().parse().unwrap();
        let room = Room::join(key, Animal::Duck, RULEBOOK, self.now, &mut entropy(&mut self.rng));
        self.add(room)
    }

    /// Opens a device's saved room in another tab.
    pub fn open_again(&mut self, device: usize) -> usize {
        let saved = serde_json::to_string(&self.devices[device].room.saved()).unwrap();
        self.add(Room::restore(serde_json::from_str(&saved).unwrap(), RULEBOOK).unwrap())
    }

    pub fn reload(&mut self, device: usize) {
        self.hang_up(device, |_| true);
        self.open_again(device);
        self.devices.swap_remove(device);
    }

    pub fn room(&mut self, device: usize) -> &mut Room {
        &mut self.devices[device].room
    }

    /// Breaks a device's connections, which sets off its last wills.
    fn hang_up(&mut self, device: usize, is_broken: impl Fn(&str) -> bool) {
        let broken: Vec<_> = self.devices[device].wills.extract_if(.., |relay, _| is_broken(relay)).collect();
        for (relay, topic) in broken {
            self.devices[device].socket.arrived.push(Delivery::Closed(relay.clone()));
            self.broadcast(&relay, &topic, &[]);
        }
    }

    /// Stops a relay, which forgets all that it kept.
    pub fn stop_relay(&mut self, address: &str) {
        self.relays.insert(address.into(), Relay { is_down: true, kept: BTreeMap::new() });
        (0..self.devices.len()).for_each(|device| self.hang_up(device, |relay| relay == address));
    }

    fn fly(&mut self, flight: impl Fn() -> Flight) {
        let copies = usize::from(!self.rng.chance(self.faults.loss))
            + usize::from(self.rng.chance(self.faults.duplication));
        for _ in 0..copies {
            self.flights.push((self.now + self.rng.below(self.faults.delay + 1) as u64, flight()));
        }
    }

    fn deliver(&mut self, relay: &str, device: usize, topic: &str, payload: &[u8], was_kept: bool) {
        let delivery = Delivery::Message { topic: topic.into(), payload: payload.into(), was_kept };
        self.fly(|| Flight::ToDevice { relay: relay.into(), device, delivery: delivery.clone() });
    }

    pub fn broadcast(&mut self, relay: &str, topic: &str, payload: &[u8]) {
        for device in 0..self.devices.len() {
            if self.devices[device].wills.contains_key(relay) {
                self.deliver(relay, device, topic, payload, false);
            }
        }
    }

    fn answer(&mut self, device: usize, call: Call) {
        match call {
            Call::Open(relay, _) if self.relays[&relay].is_down || self.devices[device].is_cut_off => {
                self.devices[device].socket.arrived.push(Delivery::Closed(relay));
            }
            Call::Open(relay, will) => {
                self.devices[device].wills.insert(relay.clone(), will);
                self.devices[device].socket.arrived.push(Delivery::Opened(relay.clone()));
                for (topic, payload) in self.relays[&relay].kept.clone() {
                    self.deliver(&relay, device, &topic, &payload, true);
                }
            }
            Call::Close(relay) => _ = self.devices[device].wills.remove(&relay),
            Call::Publish(relay, topic, payload) => {
                self.fly(|| Flight::ToRelay {
                    relay: relay.clone(),
                    topic: topic.clone(),
                    payload: payload.clone(),
                });
            }
        }
    }

    fn frame(&mut self) {
        self.now += FRAME;
        for index in 0..self.devices.len() {
            if self.devices[index].is_asleep || self.devices[index].is_cut_off {
                self.hang_up(index, |_| true);
            }
            let Device { room, connection, troubles, socket, is_asleep: false, .. } =
                &mut self.devices[index]
            else {
                continue;
            };
            troubles.extend(connection.receive(room, socket, self.now, &mut entropy(&mut self.rng)));
            connection.send(room, socket, self.now, &mut entropy(&mut self.rng));
            std::mem::take(&mut socket.calls).into_iter().for_each(|call| self.answer(index, call));
        }
        while let Some(index) = self.flights.iter().position(|(due, _)| *due <= self.now) {
            match self.flights.remove(index).1 {
                Flight::ToRelay { relay, topic, payload } if !self.relays[&relay].is_down => {
                    self.broadcast(&relay, &topic, &payload);
                    self.overheard.push((topic.clone(), payload.clone()));
                    self.relays.get_mut(&relay).unwrap().kept.insert(topic, payload);
                }
                Flight::ToDevice { relay, device, delivery }
                    if self.devices[device].wills.contains_key(&relay) =>
                {
                    self.devices[device].socket.arrived.push(delivery);
                }
                _ => {}
            }
        }
    }

    pub fn run(&mut self, milliseconds: u64) {
        (0..milliseconds / FRAME).for_each(|_| self.frame());
    }

    /// Plays a random action for a device, if it is that device's turn, and says whether it was.
    pub fn play_any(&mut self, device: usize) -> bool {
        let room = &mut self.devices[device].room;
        let Some(standing) = room.standing().filter(|standing| standing.winners.is_none()) else {
            return false;
        };
        let (seat, actions): (_, Vec<_>) = if standing.link.game() == Shogi::NAME {
            let record = Record::<Shogi>::from_link(&standing.link).unwrap();
            (
                record.state().position().turn().index(),
                record.state().legal_moves().iter().map(ToString::to_string).collect(),
            )
        } else {
            let record = Record::<Concentration>::from_link(&standing.link).unwrap();
            let (game, recalls) = (record.state(), self.rng.chance(0.7));
            let is_mate = |place| {
                game.first_up().is_none_or(|up| !recalls || game.face(up).kind() == game.face(place).kind())
            };
            let is_legal = |&place: &_| is_mate(place) && game.clone().apply(&place).is_ok();
            (game.to_move().index(), game.places().filter(is_legal).map(|place| place.to_string()).collect())
        };
        room.seat() == Some(seat) && room.play(self.rng.pick(&actions).unwrap()).is_ok()
    }

    /// Whether every device holds the same game.
    pub fn agrees(&self) -> bool {
        let games: Vec<_> = self
            .devices
            .iter()
            .map(|device| device.room.transcript().map(|it| (&it.deal, &it.steps)))
            .collect();
        games.iter().all(|game| game.is_some() && *game == games[0])
    }

    /// The actions that stand on every device.
    #[track_caller]
    pub fn actions(&self) -> String {
        assert!(self.agrees());
        self.devices[0].room.standing().unwrap().link.actions().collect::<Vec<_>>().join(",")
    }
}
