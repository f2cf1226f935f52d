//! What must hold of a device, whatever it is sent. The property tests and `fuzz/` both call [`deliver`].
//!
//! An input is a byte that picks a [`Sender`], a byte that picks the game, and then some payloads. Most senders hold
//! the room's keys, and seal and sign whatever the payloads spell, so that it gets past the cipher.

mod samples;

use std::sync::LazyLock;

use ed25519_dalek::SigningKey;
use goraku::games::concentration::Concentration;
use goraku::games::shogi::rules::Shogi;
use goraku::games::{chains::Chains, soccer::rules::Match};
use goraku::net::{
    Identity, Message, Packet, Request, Rollback, Room, RoomKey, Rulebook, Rules, SavedRoom, Spectator,
    Stage, Transcript, Transfer,
};
use goraku::play::Animal;
use serde::Serialize;
use sha2::{Digest, Sha512};

use super::simulations::{self, Sendable};

pub use samples::samples;

const RULEBOOK: Rulebook = &[
    Rules::of::<Shogi>(),
    Rules::of::<Concentration>(),
    Rules::in_real_time::<Chains>(),
    Rules::in_real_time::<Match>(),
    Rules::cooperative::<Match>(),
];
const NOW: u64 = 1_800_000_000_000;
const MOST_PAYLOADS: usize = 4;
/// The byte that each device's randomness repeats, and so its key.
const INVITER: u8 = 1;
const GUEST: u8 = 2;
const WATCHER: u8 = 3;
/// The first byte of a transfer's messages.
const TRANSFER_VERSION: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sender {
    /// It has no key, and its payloads go to every reader as they are.
    Stranger,
    /// It seals its payloads, which go to every reader.
    LinkHolder,
    /// Their payloads are messages. The inviter also signs any deal in them.
    Guest,
    Inviter,
    /// Its payloads are packets of a game in real time.
    FirstSeat,
    /// Their payloads are what the two devices of a transfer say in private.
    TransferGiver,
    TransferTaker,
}

use Sender::*;

pub const SENDERS: [Sender; 7] =
    [Stranger, LinkHolder, Guest, Inviter, FirstSeat, TransferGiver, TransferTaker];

fn entropy(device: u8) -> impl FnMut(&mut [u8]) {
    move |bytes| bytes.fill(device)
}

fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).unwrap()
}

/// For each game, the inviter, the guest and a watcher, once all have acknowledged the first step.
static SAVES: LazyLock<Vec<[SavedRoom; 3]>> = LazyLock::new(|| {
    let under_way = |&rules: &Rules| {
        let inviter = Room::invite(rules, Animal::Cat, RULEBOOK, NOW, &mut entropy(INVITER));
        let key = inviter.key();
        let join = |device| Room::join(key, Animal::Duck, RULEBOOK, NOW, &mut entropy(device));
        let mut rooms = [inviter, join(GUEST), join(WATCHER)];
        tell(&mut rooms, 1);
        rooms[0].deal_if_due(NOW, &mut entropy(INVITER));
        assert!(rooms[0].begin().is_ok() || ["b2b3", "1"].iter().any(|it| rooms[0].play(it).is_ok()));
        (0..2).for_each(|teller| tell(&mut rooms, teller));
        rooms.map(|room| room.saved())
    };
    RULEBOOK.iter().map(under_way).collect()
});

fn tell(rooms: &mut [Room], teller: usize) {
    let message = rooms[teller].message(false, NOW, &mut entropy(0));
    rooms.iter_mut().for_each(|room| room.receive(&message, false, NOW).unwrap());
}

fn restore(saved: &SavedRoom) -> Room {
    Room::restore(saved.clone(), RULEBOOK).unwrap()
}

/// Panics on a fault, and otherwise says whether the last payload was accepted.
pub fn deliver(input: &[u8]) -> bool {
    let [sender, game, rest @ ..] = input else { return false };
    let (sender, game) = (SENDERS[usize::from(*sender) % SENDERS.len()], usize::from(*game) % RULEBOOK.len());
    let (saves, mut rest) = (&SAVES[game], rest);
    let next = || postcard::take_from_bytes(rest).ok().map(|(payload, after)| (rest = after, payload).1);
    let payloads: Vec<&[u8]> = std::iter::from_fn(next).take(MOST_PAYLOADS).collect();
    match sender {
        Stranger => to_every_reader(saves, &payloads, <[u8]>::to_vec),
        LinkHolder => to_every_reader(saves, &payloads, |it| saves[0].key.seal(it, &mut entropy(0))),
        Guest => messages(&saves[1], &saves[0], &payloads),
        Inviter => messages(&saves[0], &saves[1], &payloads),
        FirstSeat => match game {
            3 => packets(simulations::soccer(1), saves, &payloads),
            4 => packets(simulations::soccer_side_by_side(1), saves, &payloads),
            _ => packets(simulations::chains(1), &SAVES[2], &payloads),
        },
        TransferGiver | TransferTaker => transfer(sender, &payloads),
    }
}

/// Gives a room a message, and then does all that its screen would.
fn receive(room: &mut Room, sealed: &[u8]) -> bool {
    let before = encode(&room.saved());
    if room.receive(sealed, false, NOW).is_err() {
        assert!(encode(&room.saved()) == before, "a refused message has changed the room");
        return false;
    }
    assert!(restore(&room.saved()).transcript() == room.transcript(), "its save gives another game");
    _ = (room.record(), room.score(), room.likely_players(NOW), room.can_ask(&Request::Undo), room.wait(NOW));
    true
}

fn to_every_reader(saves: &[SavedRoom; 3], payloads: &[&[u8]], wrap: impl Fn(&[u8]) -> Vec<u8>) -> bool {
    let (mut room, mut transfers) = (restore(&saves[0]), transfers());
    payloads.iter().fold(false, |_, payload| {
        let sealed = wrap(payload);
        transfers.iter_mut().for_each(|transfer| transfer.hear(&sealed, 0));
        room.open_packet(&sealed).is_ok() | receive(&mut room, &sealed)
    })
}

/// A message as a member would sign it, with the right checksum if its steps give one.
fn signed(mut message: Message, sender: &SavedRoom) -> Vec<u8> {
    let SavedRoom { key, identity, .. } = sender;
    if let Some((transcript, checksum)) = &mut message.transcript {
        if transcript.deal.inviter == identity.public() {
            let (steps, vouches) = (transcript.steps.clone(), transcript.vouches.clone());
            *transcript = Transcript::new(transcript.deal.clone(), identity);
            (transcript.steps, transcript.vouches) = (steps, vouches);
        }
        let (vouch, seat) = (transcript.vouch(identity), transcript.deal.seat_of(identity.public()));
        seat.and_then(|seat| transcript.vouches.get_mut(seat)).into_iter().for_each(|it| *it = Some(vouch));
        let saved = SavedRoom { transcript: Some(transcript.clone()), ..sender.clone() };
        let honest = Room::restore(saved, RULEBOOK).ok().and_then(|mut room| draft(&mut room).transcript);
        *checksum = honest.map_or(*checksum, |(_, checksum)| checksum);
    }
    message.write(identity, key, &mut entropy(0))
}

fn draft(room: &mut Room) -> Message {
    Message::read(&room.message(false, NOW, &mut entropy(0)), &room.key()).unwrap().1
}

fn messages(sender: &SavedRoom, receiver: &SavedRoom, payloads: &[&[u8]]) -> bool {
    let (mut room, first) = (restore(receiver), receiver.transcript.as_ref().unwrap());
    let is_accepted = payloads.iter().fold(false, |_, payload| {
        postcard::from_bytes(payload).is_ok_and(|message| receive(&mut room, &signed(message, sender)))
    });
    let (Transcript { deal, steps, .. }, standing) = (room.transcript().unwrap(), room.standing().unwrap());
    if *deal == first.deal {
        assert!(
            steps.starts_with(&first.steps) || standing.resigned.is_some(),
            "an acknowledged step is lost"
        );
        assert!(standing.resigned.is_none_or(|seat| Some(seat) != room.seat()), "it was made to resign");
    } else {
        assert!(first.deal.inviter == sender.identity.public(), "a guest has dealt");
    }
    _ = room.agree(sender.identity.public());
    room.deal_if_due(NOW, &mut entropy(0));
    assert!(receive(&mut restore(sender), &room.message(false, NOW, &mut entropy(0))), "it cannot be heard");
    is_accepted
}

fn packets<S: Sendable>(start: S, saves: &[SavedRoom; 3], payloads: &[&[u8]]) -> bool {
    let [sender, player, watcher] = saves.each_ref().map(restore);
    let (mut rollback, mut spectator) = (Rollback::new(start.clone(), 1, 1), Spectator::new(start));
    payloads.iter().fold(false, |_, payload| {
        let Ok(packet) = postcard::from_bytes::<Packet>(payload) else { return false };
        let sealed = sender.seal_packet(&packet, &mut entropy(0)).unwrap();
        let opened = player.open_packet(&sealed).or_else(|_| watcher.open_packet(&sealed));
        assert!(opened.iter().all(|opened| *opened == packet));
        let is_read = match (opened, packet) {
            (Ok(Packet::Inputs(bytes)), _) => {
                postcard::from_bytes(&bytes).map(|it| rollback.receive(it)).is_ok()
            }
            (Ok(Packet::Footage(bytes)), _) => {
                postcard::from_bytes(&bytes).map(|it| spectator.receive(it)).is_ok()
            }
            (_, Packet::Wanted(tick)) => !encode(&rollback.footage(tick)).is_empty(),
            (_, Packet::Signal(sealed)) => player.open_signal(&sealed).is_some(),
            _ => false,
        };
        for _ in 0..3 {
            _ = (rollback.advance(|_| Default::default()), spectator.advance(), spectator.wanted());
        }
        _ = (rollback.packet(), rollback.shown().checksum());
        is_read
    })
}

/// A sender and a receiver. The sender has the inviter's key, so its link's secret is the room's.
fn transfers() -> [Transfer; 2] {
    let sender = Transfer::send("A game".into(), vec![7; 20_000], &mut entropy(INVITER));
    let receiver = Transfer::receive(sender.key(), 0, &mut entropy(GUEST));
    [sender, receiver]
}

/// What one device of a transfer seals with for the other. It is worked out again here, as an altered program would.
fn private_cipher(from: u8, to: u8) -> RoomKey {
    let [from, to] = [from, to].map(|device| SigningKey::from_bytes(&[device; 32]));
    let secret = to.verifying_key().to_montgomery().mul_clamped(from.to_scalar_bytes()).to_bytes();
    let [from, to] = [from, to].map(|key| key.verifying_key().to_bytes());
    postcard::from_bytes(&Sha512::digest(encode(&("goraku room", "transfer cipher", secret, from, to))))
        .unwrap()
}

/// Here a payload counts as accepted if the device's screen would show that it had come.
fn transfer(sender: Sender, payloads: &[&[u8]]) -> bool {
    let [mut honest_sender, mut honest_receiver] = transfers();
    honest_sender.hear(&honest_receiver.speak(0, &mut entropy(0))[0], 0);
    let (mut device, from, to) = match sender {
        TransferGiver => (honest_receiver, INVITER, GUEST),
        _ => (honest_sender, GUEST, INVITER),
    };
    let (cipher, from) = (private_cipher(from, to), Identity::from([from; 32]).public());
    payloads.iter().zip(0..).fold(false, |_, (payload, second)| {
        let (before, now) = (device.stage(), second * 1000);
        let private = (TRANSFER_VERSION, 1_u8, from, cipher.seal(payload, &mut entropy(0)));
        device.hear(&device.key().seal(&encode(&private), &mut entropy(0)), now);
        let after = device.stage();
        device.confirm();
        _ = (device.speak(now, &mut entropy(0)), device.summary(), device.arrived());
        assert!(!matches!(device.stage(), Stage::Moving(share) if !(0.0..=1.0).contains(&share)));
        after != before
    })
}
