//! Numbers that stand for controls, pictures and tweens.

use std::any::TypeId;
use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;

/// A map from ids. A frame looks up thousands, for which the standard hasher is slow.
pub(super) type IdMap<V> = std::collections::HashMap<u64, V, foldhash::fast::FixedState>;

/// A number that tells values apart, whatever their types.
#[inline(never)]
pub(super) fn id_of<T: Hash + 'static>(value: &T) -> u64 {
    FixedState::default().hash_one((TypeId::of::<T>(), value))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn neighbouring_values_and_types_have_different_ids() {
        let squares = || (0..64_u8).flat_map(|x| (0..64_u8).map(move |y| (x, y)));
        let keys = squares().map(|at| id_of(&at)).chain(squares().map(|at| id_of(&(at,))));
        // Which keys they are depends on the compiler, so one clash in 32 bits is allowed for.
        assert!(keys.map(|key| key as u32).collect::<BTreeSet<_>>().len() >= 2 * 64 * 64 - 1);
    }
}
