//! A short, seeded run of what `fuzz/` does to the readers of messages, packets and transfers.

use goraku::play::Rng;

use crate::readers::{SENDERS, Sender, deliver, samples};

const CASES_FOR_SENDER: usize = 200;

#[test]
fn whatever_a_device_is_sent_is_refused_or_leaves_it_sound() {
    let (samples, mut rng) = (samples(), Rng::new(17));
    for sender in SENDERS {
        let own: Vec<_> = samples.iter().filter(|sample| sample[0] == sender as u8).collect();
        assert!(own.iter().all(|sample| deliver(sample)), "{sender:?} is not understood");
        let mut accepted = 0;
        for _ in 0..CASES_FOR_SENDER {
            let mut input = rng.pick(&own).unwrap().to_vec();
            for _ in 0..=rng.below(2) {
                let place = 2 + rng.below(input.len() - 2);
                input[place] ^= *rng.pick(&[1, 2, 3, 0x7f, 0x80, 0xff]).unwrap();
            }
            accepted += usize::from(deliver(&input));
        }
        // Those who can sign must get some changes through, or the cases would say little.
        let is_signer = !matches!(sender, Sender::Stranger | Sender::LinkHolder);
        assert!((accepted > 0) == is_signer && accepted < CASES_FOR_SENDER, "{sender:?}: {accepted}");
    }
}
