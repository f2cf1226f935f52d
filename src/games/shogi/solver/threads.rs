//! Work shared among all cores. Rayon is not used, because a build with only the window lacks it.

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

/// The progress of a stage that takes up this part of the whole.
pub fn stage(whole: Progress, from: f32, to: f32) -> impl Fn(f32) + Sync {
    move |share| whole(from + share * (to - from))
}
