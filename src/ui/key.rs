//! Numbers that stand for controls, pictures and tweens.

use std::any::TypeId;
use std::hash::{Hash, Hasher};

/// A number that tells values apart, whatever their types.
pub(super) fn key_of<T: Hash + 'static>(value: &T) -> u64 {
    let mut mixer = Mixer::default();
    (TypeId::of::<T>(), value).hash(&mut mixer);
    mixer.finish()
}

/// A frame hashes thousands of tiny values, for which the standard hasher is slow.
#[derive(Default)]
pub(super) struct Mixer(u64);

fn mix(value: u64) -> u64 {
    let mixed = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    mixed ^ mixed >> 32
}

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = mix(self.0 ^ value);
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn finish(&self) -> u64 {
        mix(self.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn neighbouring_values_and_types_have_different_ids() {
        let squares = || (0..64_u8).flat_map(|x| (0..64_u8).map(move |y| (x, y)));
        let keys = squares().map(|at| key_of(&at)).chain(squares().map(|at| key_of(&(at,))));
        // Which keys they are depends on the compiler, so one clash in 32 bits is allowed for.
        assert!(keys.map(|key| key as u32).collect::<BTreeSet<_>>().len() >= 2 * 64 * 64 - 1);
    }
}
