//! Shares work among all cores. It does not use rayon, because that is a dependency of the `cli` feature
//! only, and the window solves the game too.

use std::sync::Mutex;
use std::thread;

use super::Progress;

/// The result for each item, in order.
pub fn in_parallel<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    progress: Progress,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let items: Vec<T> = items.into_iter().collect();
    let count = items.len();
    let mut results: Vec<Option<R>> = (0..count).map(|_| None).collect();
    let queue = Mutex::new(items.into_iter().zip(&mut results).enumerate());
    let take = || queue.lock().expect("no thread panics with the lock").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((index, (item, result))) = take() {
                    progress(index as f32 / count as f32);
                    *result = Some(work(item));
                }
            });
        }
    });
    drop(queue);
    results.into_iter().flatten().collect()
}

/// Makes the progress callback for a stage that takes the whole work from the share `from` to the share
/// `to`.
pub fn stage(whole: Progress, from: f32, to: f32) -> impl Fn(f32) + Sync {
    move |share| whole(from + share * (to - from))
}
