//! A relay that reads and writes every topic, and a peer with the invitation who sends what no honest device would.

use goraku::net::{Identity, MOST_MESSAGE_BYTES, Message, Request, Step, Transcript, Trouble, Wish};
use goraku::play::Rng;

use crate::network::{Network, SHOGI, entropy};

const MOVES: [&str; 2] = ["b2b3", "c4b3"];

/// Two players, with the inviter to move, and a watcher.
fn under_way() -> Network {
    let mut network = Network::seated(SHOGI, 2);
    network.moves(&MOVES);
    network
}

impl Network {
    /// What a device would send, to be tampered with.
    fn draft(&mut self, device: usize) -> (Identity, Message) {
        let (now, key) = (self.now, self.room(0).key());
        let sealed = self.room(device).message(false, now, &mut entropy(&mut Rng::new(now)));
        (self.room(device).saved().identity, Message::read(&sealed, &key).unwrap().1)
    }

    fn send(&mut self, payload: &[u8]) -> Vec<Trouble> {
        self.broadcast(&self.addresses()[0], "any", payload);
        self.run(1000);
        std::mem::take(&mut self.devices[0].troubles)
    }

    fn send_as(&mut self, device: usize, tamper: impl FnOnce(&mut Transcript, &Identity)) -> Vec<Trouble> {
        let (identity, mut message) = self.draft(device);
        tamper(&mut message.transcript.as_mut().unwrap().0, &identity);
        let key = self.room(0).key();
        let sealed = message.write(&identity, &key, &mut entropy(&mut self.rng));
        self.send(&sealed)
    }
}

#[test]
fn no_step_counts_unless_it_is_legal_and_its_own_seat_has_signed_it() {
    let act = |action: &str| Step::Act(action.into());
    for (device, step, trouble) in [
        (1, act("a1b2"), Trouble::Forged),
        (2, act("a1b2"), Trouble::Forged),
        (1, act("a4a1"), Trouble::Illegal),
        (1, act(&"b".repeat(30_000)), Trouble::Illegal),
        (1, Step::Resign(0), Trouble::Forged),
        (1, Step::Resign(9), Trouble::Illegal),
        (1, Step::Undo(1), Trouble::Forged),
        (1, Step::AllowHints, Trouble::Forged),
    ] {
        let mut network = under_way();
        let troubles = network.send_as(device, |transcript, identity| {
            transcript.steps.push(step);
            transcript.sign(identity);
        });
        assert_eq!((troubles, network.actions()), (vec![trouble], MOVES.join(",")));
    }
}

#[test]
fn nobody_but_the_inviter_deals_and_nobody_signs_for_another_seat() {
    let tampers: [fn(&mut Transcript, &Identity); 5] = [
        |transcript, identity| transcript.deal.players[1].key = identity.public(),
        |transcript, identity| *transcript = Transcript::new(transcript.deal.clone(), identity),
        |transcript, identity| {
            let mut deal = transcript.deal.clone();
            (deal.inviter, deal.players[0].key, deal.number) = (identity.public(), identity.public(), 9);
            *transcript = Transcript::new(deal, identity);
        },
        |transcript, identity| {
            transcript.steps.push(Step::Act("a1b2".into()));
            transcript.vouches[0] = Some(transcript.vouch(identity));
        },
        |transcript, _| _ = transcript.steps.pop(),
    ];
    for tamper in tampers {
        let mut network = under_way();
        assert_eq!((network.send_as(2, tamper), network.actions()), (vec![Trouble::Forged], MOVES.join(",")));
    }
}

#[test]
fn a_player_cannot_change_a_move_that_has_been_acknowledged() {
    let mut network = Network::seated(SHOGI, 1);
    network.moves(&MOVES[..1]);
    let twin = network.open_again(1);
    network.devices[twin].is_asleep = true;
    network.moves(&MOVES[1..]);
    for action in ["b4b3", "a4a3", "b4a3", "b4c3"] {
        let mut stale =
            goraku::net::Room::restore(network.room(twin).saved(), crate::network::RULEBOOK).unwrap();
        stale.play(action).unwrap();
        let sealed = stale.message(false, network.now, &mut entropy(&mut network.rng));
        network.send(&sealed);
        assert_eq!(network.room(0).standing().unwrap().link.get("moves"), Some("b2b3,c4b3"));
    }
}

#[test]
fn a_player_cannot_bring_back_a_line_that_was_undone_or_resigned() {
    for resigns in [false, true] {
        let mut network = Network::seated(SHOGI, 1);
        network.moves(&MOVES[..1]);
        let mut stale =
            goraku::net::Room::restore(network.room(1).saved(), crate::network::RULEBOOK).unwrap();
        let inviter = network.room(0).me();
        if resigns {
            network.room(1).resign().unwrap();
        } else {
            network.room(0).ask(Request::Undo).unwrap();
            network.run(500);
            network.room(1).agree(inviter).unwrap();
        }
        network.run(500);
        let agreed = network.room(0).transcript().cloned();
        stale.play(MOVES[1]).unwrap();
        let sealed = stale.message(false, network.now, &mut entropy(&mut network.rng));
        network.send(&sealed);
        assert_eq!(network.room(0).transcript().cloned(), agreed);
    }
}

#[test]
fn a_request_to_undo_cannot_hide_a_longer_one() {
    let mut network = under_way();
    let (identity, mut message) = network.draft(1);
    let mut transcript = message.transcript.clone().unwrap().0;
    transcript.steps.push(Step::Undo(0));
    message.profile.revision += 1;
    message.profile.wish =
        Some((Wish::Step(Step::Undo(0), transcript.vouch(&identity)), transcript.deal.number, 1));
    let key = network.room(0).key();
    let sealed = message.write(&identity, &key, &mut entropy(&mut network.rng));
    assert_eq!((network.send(&sealed), network.room(0).request_of(identity.public())), (vec![], None));
}

#[test]
fn other_versions_and_other_states_get_a_sentence_and_change_nothing() {
    let mut network = under_way();
    let key = network.room(0).key();
    for (version, trouble) in
        [(0, Trouble::TheyAreOlder), (2, Trouble::TheyAreNewer), (1, Trouble::Unreadable)]
    {
        let sealed = key.seal(&[version, 1, 2, 3], &mut entropy(&mut network.rng));
        assert_eq!(network.send(&sealed), [trouble]);
    }
    assert_eq!(network.send_as(1, |transcript, _| transcript.deal.version += 1), [Trouble::TheyAreNewer]);
    assert_eq!(
        network.send_as(1, |transcript, _| transcript.deal.game = "go".into()),
        [Trouble::TheyAreNewer]
    );
    let (identity, mut message) = network.draft(1);
    message.transcript.as_mut().unwrap().1[0] ^= 1;
    let sealed = message.write(&identity, &key, &mut entropy(&mut network.rng));
    assert_eq!((network.send(&sealed), network.actions()), (vec![Trouble::Diverged], MOVES.join(",")));
}

#[test]
fn a_relay_learns_nothing_and_by_replaying_or_mangling_changes_nothing() {
    let mut network = under_way();
    let (inviter, key) = (network.room(0).me(), network.room(0).key().to_string());
    network.room(0).ask(Request::Undo).unwrap();
    network.run(500);
    network.room(1).refuse(inviter);
    network.run(500);
    network.devices[2].is_asleep = true;
    for (topic, mut payload) in network.overheard.clone() {
        assert!(!topic.contains(&key) && payload.len() % 256 == 40);
        assert!(!payload.windows(4).any(|bytes| [&b"b2b3"[..], b"c4b3", b"shog"].contains(&bytes)));
        assert_eq!(network.send(&payload), []);
        let place = network.rng.below(payload.len());
        payload[place] ^= 1;
        assert_eq!(network.send(&payload), []);
    }
    assert_eq!(network.send(&vec![0; MOST_MESSAGE_BYTES + 1]), []);
    let now = network.now;
    assert_eq!((network.room(1).request_of(inviter), network.room(1).people(now).len()), (None, 2));
    assert_eq!(network.actions(), MOVES.join(","));
}

#[test]
fn a_mangled_message_from_a_peer_is_refused_or_changes_no_move() {
    let mut network = under_way();
    let (key, (identity, message)) = (network.room(0).key(), network.draft(1));
    let (clean, mut rng, mut read) = (postcard::to_allocvec(&message).unwrap(), Rng::new(7), 0);
    for _ in 0..1500 {
        let mut bytes = clean.clone();
        for _ in 0..=rng.below(3) {
            let (place, byte) = (rng.below(bytes.len()), *rng.pick(&[0, 1, 2, 3, 0x7f, 0x80, 0xff]).unwrap());
            match rng.below(3) {
                0 => bytes[place] = byte,
                1 => bytes.insert(place, byte),
                _ => _ = bytes.remove(place),
            }
        }
        let Ok(mangled) = postcard::from_bytes::<Message>(&bytes) else { continue };
        let (sealed, now) = (mangled.write(&identity, &key, &mut entropy(&mut rng)), network.now);
        read += usize::from(network.room(0).receive(&sealed, false, now).is_ok());
        network.room(0).request_of(identity.public());
        assert_eq!(network.actions(), MOVES.join(","));
    }
    assert!((1..500).contains(&read), "{read}");
}

#[test]
fn a_flood_of_strangers_unseats_nobody() {
    let mut network = under_way();
    let (key, (_, message)) = (network.room(0).key(), network.draft(2));
    for _ in 0..100 {
        let (stranger, now) = (Identity::new(&mut entropy(&mut network.rng)), network.now);
        let sealed = message.write(&stranger, &key, &mut entropy(&mut network.rng));
        network.room(0).receive(&sealed, false, now).unwrap();
    }
    let (guest, now) = (network.room(1).me(), network.now);
    assert!(network.room(0).people(now).len() == 8 && network.room(0).is_present(guest, now));
    network.moves(&["a1b2"]);
    assert_eq!(network.actions(), "b2b3,c4b3,a1b2");
}
