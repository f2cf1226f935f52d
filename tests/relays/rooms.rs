//! The protocol and the transport together.

use std::thread;
use std::time::{Duration, Instant};

use goraku::games::shogi::rules::Shogi;
use goraku::net::{Connection, Room, Rulebook, Rules};
use goraku::platform::Network;
use goraku::play::{Animal, Record};

use crate::broker::{Broker, PATIENCE, network};

const RULEBOOK: Rulebook = &[Rules::of::<Shogi>()];
const START: u64 = 1_800_000_000_000;

pub fn two_rooms_play_a_move(broker: Broker) {
    let mut networks = [(); 2].map(|()| network(&broker.address));
    let (relays, mut entropy) = (networks[0].relays().unwrap(), networks[0].entropy());
    let inviter = Room::invite(RULEBOOK[0], Animal::Cat, RULEBOOK, START, &mut entropy);
    let guest = Room::join(inviter.key(), Animal::Duck, RULEBOOK, START, &mut entropy);
    let mut rooms = [inviter, guest];
    let mut connections = rooms.each_ref().map(|room| Connection::new(room, &relays));
    let start = Instant::now();
    let mut run_until = |rooms: &mut [Room; 2], is_done: &dyn Fn(&Room) -> bool| {
        while !rooms.iter().all(is_done) {
            assert!(start.elapsed() < PATIENCE, "the rooms never agreed");
            let now = START + start.elapsed().as_millis() as u64;
            for ((room, connection), network) in rooms.iter_mut().zip(&mut connections).zip(&mut networks) {
                assert!(connection.receive(room, network, now, &mut entropy).is_empty());
                connection.send(room, network, now, &mut entropy);
            }
            thread::park_timeout(Duration::from_millis(20));
        }
    };

    run_until(&mut rooms, &|room| room.seat().is_some() && room.standing().is_some());
    let record = Record::<Shogi>::from_link(&rooms[0].standing().unwrap().link).unwrap();
    let (turn, action) =
        (record.state().position().turn().index(), record.state().legal_moves()[0].to_string());
    rooms.iter_mut().find(|room| room.seat() == Some(turn)).unwrap().play(&action).unwrap();
    run_until(&mut rooms, &|room| room.standing().unwrap().link.actions().eq([action.as_str()]));
}
