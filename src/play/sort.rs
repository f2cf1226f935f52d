//! One stable sort for the whole program. Each use of the standard library's adds a kilobyte or two
//! to the download, while this adds only the making of its keys.

/// Sorts from the least key to the greatest, keeping equals in order. Each key is made once, and
/// may be a float.
pub fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl FnMut(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    for (index, other) in swaps(keys.len(), &|a, b| keys[a] < keys[b]).into_iter().enumerate() {
        items.swap(index, other);
    }
}

/// For each index in turn, the index to swap it with. It is a merge sort.
fn swaps(count: usize, is_less: &dyn Fn(usize, usize) -> bool) -> Vec<usize> {
    let (mut order, mut run): (Vec<usize>, usize) = ((0..count).collect(), 1);
    while run < count {
        let runs = order.clone();
        for start in (0..count).step_by(2 * run) {
            let (middle, end) = ((start + run).min(count), (start + 2 * run).min(count));
            let (mut left, mut right) = (start, middle);
            for slot in &mut order[start..end] {
                let from_right = left == middle || (right < end && is_less(runs[right], runs[left]));
                let next = if from_right { &mut right } else { &mut left };
                *slot = runs[*next];
                *next += 1;
            }
        }
        run *= 2;
    }
    for index in 0..count {
        // An item from before this index has been swapped away by now.
        while order[index] < index {
            order[index] = order[order[index]];
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::play::seeded(200))]

        #[test]
        fn the_order_is_that_of_the_standard_stable_sort(keys in prop::collection::vec(0..12_u8, 0..70)) {
            let mut ours: Vec<_> = keys.into_iter().enumerate().collect();
            let mut standard = ours.clone();
            super::sort_by_key(&mut ours, |item| f32::from(item.1));
            standard.sort_by_key(|item| item.1);
            prop_assert_eq!(ours, standard);
        }
    }
}
