//! How two devices' cups or seasons are merged.

/// Each competition gives way to the same one played further, which absorbs it. Two that went different ways are both
/// kept. Equal ones come out equal, for the caller to sort and remove.
pub fn furthest<T: Clone>(all: &[T], extends: fn(&T, &T) -> bool, absorb: fn(T, &T) -> T) -> Vec<T> {
    let is_furthest = |it: &&T| all.iter().all(|other| !extends(other, it) || extends(it, other));
    let with_earlier = |it: &T| all.iter().filter(|other| extends(it, other)).fold(it.clone(), absorb);
    all.iter().filter(is_furthest).map(with_earlier).collect()
}
