//! Long games of three colours. `examples/heavy_saves.rs` uses them too.

use goraku::games::chains::rules::field::Field;
use goraku::games::chains::rules::{Colours, Queue, is_lost, place, placements};

/// The moves of a player who keeps the field low and its groups few, unless that player loses.
pub fn tidy_moves(seed: u64, pairs: usize) -> Option<Vec<String>> {
    let (queue, mut field) = (Queue::new(seed, Colours::Three), Field::default());
    let clutter = |field: &Field| {
        let piled: usize = field.heights().iter().map(|&height| usize::from(height).pow(2)).sum();
        piled + 20 * field.groups().len()
    };
    let play = |index| {
        let settled = placements(&field).map(|placement| {
            let mut after = place(&field, queue.pair(index), placement);
            after.resolve();
            (placement, after)
        });
        let (placement, after) =
            settled.filter(|(_, after)| !is_lost(after)).min_by_key(|(_, after)| clutter(after))?;
        field = after;
        Some(format!("1500{}10", char::from(b'a' + placement.index() as u8)))
    };
    (0..pairs as u32).map(play).collect()
}
