//! The pure transfer, on a seeded network that loses, repeats and reorders, watched by somebody who has the link.

use goraku::net::{MOST_MESSAGE_BYTES, RoomKey, Stage, Transfer};
use goraku::play::Rng;

const MARK: &[u8] = b"a line of the backup. ";
const STEP_MS: u64 = 100;
const MOST_STEPS: u64 = 3000;
const LOSS: f32 = 0.3;
const MOST_DELAY_MS: usize = 1500;
/// No message but a piece is as long as this.
const LONGEST_STATE_BYTES: usize = 1024;

fn entropy(rng: &mut Rng) -> impl FnMut(&mut [u8]) {
    |bytes| bytes.fill_with(|| rng.next_u32() as u8)
}

/// What the holder of the link can make of a message: a copy with one bit changed, sealed again.
fn forge(message: &[u8], key: RoomKey, rng: &mut Rng) -> Vec<u8> {
    let mut opened = key.unseal(message).unwrap();
    assert!(!opened.windows(MARK.len()).any(|it| it == MARK), "the link opens the backup");
    let place = rng.below(opened.len());
    opened[place] ^= 1 << rng.below(8);
    key.seal(&opened, &mut entropy(rng))
}

/// Returns every piece that was sent. `foreign` are those of another transfer, opened as far as its link allows.
fn carry(seed: u64, foreign: &[Vec<u8>]) -> Vec<Vec<u8>> {
    let rng = &mut Rng::new(seed);
    let mut backup = MARK.repeat(1 + rng.below(15_000));
    backup.iter_mut().step_by(1000).for_each(|byte| *byte = rng.next_u32() as u8);
    let sender = Transfer::send("summary".into(), backup.clone(), &mut entropy(rng));
    let key = sender.key();
    let mut devices = [sender, Transfer::receive(key, 0, &mut entropy(rng))];
    let mut onlooker = Transfer::receive(key, 0, &mut entropy(rng));
    let (mut flying, mut pieces) = (Vec::<(u64, usize, Vec<u8>)>::new(), Vec::new());
    let (mut shown, mut confirmed, mut has_arrived) = ([None; 2], [false; 2], false);

    for now in (0..MOST_STEPS).map(|step| step * STEP_MS) {
        for (_, to, message) in flying.extract_if(.., |(due, ..)| *due <= now) {
            devices[to].hear(&message, now);
        }
        if let Some(bytes) = devices[1].arrived() {
            assert!(bytes == backup && !has_arrived, "seed {seed}");
            has_arrived = true;
            devices[1].end(Ok(()), now);
        }
        for (side, device) in devices.iter_mut().enumerate() {
            device.check_deadline(true, now);
            if let Stage::Comparing { animals, .. } = device.stage() {
                shown[side] = Some(animals);
                if !confirmed[side] && rng.chance(0.03) {
                    device.confirm();
                    confirmed[side] = true;
                }
            }
            let messages = device.speak(now, &mut entropy(rng));
            for message in messages {
                assert!(message.len() <= MOST_MESSAGE_BYTES);
                if message.len() > LONGEST_STATE_BYTES {
                    assert_eq!(confirmed, [true; 2], "seed {seed}");
                    pieces.push(key.unseal(&message).unwrap());
                }
                onlooker.hear(&message, now);
                // Until the two have met, whoever has the link may take the receiver's place, as the animals show.
                if shown.iter().all(Option::is_some) {
                    flying.push((now, 1 - side, forge(&message, key, rng)));
                    flying.push((now, side, message.clone()));
                    flying
                        .extend(rng.pick(foreign).map(|piece| (now, 1, key.seal(piece, &mut entropy(rng)))));
                }
                let copies = if rng.chance(LOSS) { 0 } else { 1 + rng.below(3) };
                flying.extend(
                    (0..copies).map(|_| (now + rng.below(MOST_DELAY_MS) as u64, 1 - side, message.clone())),
                );
            }
        }
        if devices.iter().all(|device| device.is_over(now)) {
            break;
        }
    }
    assert_eq!(
        devices.map(|device| device.stage()),
        [Stage::Ended(Ok(())), Stage::Ended(Ok(()))],
        "seed {seed}"
    );
    assert!(has_arrived && shown[0] == shown[1], "seed {seed}");
    assert_eq!((onlooker.stage(), onlooker.summary()), (Stage::Meeting, None));
    pieces
}

#[test]
fn a_backup_arrives_whole_and_unread_through_loss_and_forged_pieces() {
    (0..30).fold(Vec::new(), |foreign, seed| carry(seed, &foreign));
}
