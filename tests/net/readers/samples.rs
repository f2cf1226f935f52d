//! Honest inputs, from which changed ones are made.

use goraku::net::{Failure, Packet, Request, Rollback, Room};

use super::Sender::{self, *};
use super::{NOW, SAVES, Sendable, draft, encode, entropy, restore, simulations};

/// Each is accepted.
pub fn samples() -> Vec<Vec<u8>> {
    let mut samples = Vec::new();
    let mut add = |sender: Sender, game: usize, payloads: &[Vec<u8>]| {
        let payloads = payloads.iter().flat_map(encode);
        samples.push([sender as u8, game as u8].into_iter().chain(payloads).collect());
    };
    for (game, saves) in SAVES.iter().enumerate() {
        let sealed = restore(&saves[1]).message(true, NOW, &mut entropy(0));
        add(LinkHolder, game, &[saves[1].key.unseal(&sealed).unwrap()]);
        add(Stranger, game, &[sealed]);
        let acts: [fn(&mut Room); 3] = [
            |room| _ = ["c4b3", "2"].map(|action| room.play(action)),
            |room| _ = (room.ask(Request::Undo), room.is_real_time().then(|| room.finish([2, 1]))),
            |room| _ = (room.resign(), room.ask(Request::Game("chains".into()))),
        ];
        for ((sender, saved), act) in
            [Inviter, Guest].into_iter().zip(saves).flat_map(|it| acts.map(|act| (it, act)))
        {
            let mut room = restore(saved);
            act(&mut room);
            add(sender, game, &[encode(&draft(&mut room))]);
        }
    }
    add(FirstSeat, 2, &sample_packets(simulations::chains(1)));
    add(FirstSeat, 3, &sample_packets(simulations::soccer(1)));
    add(FirstSeat, 4, &sample_packets(simulations::soccer_side_by_side(1)));
    // An offer and its one piece, then an answer that orders two pieces, and each with an ending.
    let (offer, answer) =
        (encode(&(0_u8, true, "A game", 4_usize)), encode(&(1_u8, true, 1_u32, 0_usize, vec![0_usize, 1])));
    let end = |ending: Result<(), Failure>| encode(&(3_u8, ending));
    add(TransferGiver, 0, &[offer.clone(), encode(&(2_u8, 0_usize, "save"))]);
    add(TransferGiver, 0, &[offer, end(Err(Failure::Cancelled))]);
    add(TransferTaker, 0, &[answer.clone(), answer, end(Ok(()))]);
    samples
}

fn sample_packets<S: Sendable>(start: S) -> Vec<Vec<u8>> {
    let [mut first, mut second] = [0, 1].map(|seat| Rollback::new(start.clone(), seat, 1));
    first.receive(second.packet());
    second.receive(first.packet());
    first.receive(second.packet());
    (0..4).for_each(|_| _ = (first.advance(|_| Default::default()), second.advance(|_| Default::default())));
    let inputs = Packet::Inputs(encode(&first.packet()));
    first.receive(second.packet());
    [Packet::Wanted(1), Packet::Footage(encode(&first.footage(0))), inputs].iter().map(encode).collect()
}
