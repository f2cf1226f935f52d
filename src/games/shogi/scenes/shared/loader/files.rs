//! Keeps track of the files that are loaded, on their way or waiting to be tried again.

use std::cell::RefCell;
use std::task::Poll;

use super::problem::LoadProblem;
use super::source::Source;
use crate::games::shogi::tablebase::{Chunk, FileId, Tablebase};
use crate::ui::Clock;

/// A file is requested only while fewer than this many are on their way. The limit is highest for the files
/// that are needed at once, so that those are never crowded out.
pub(super) const MAX_IN_FLIGHT_NEEDED: usize = 16;
const MAX_IN_FLIGHT_DOWNLOAD: usize = 12;
const MAX_IN_FLIGHT_AHEAD: usize = 6;
/// The wait before a file that failed is tried again doubles from the first to the last.
const FIRST_WAIT_SECONDS: f64 = 2.0;
const LAST_WAIT_SECONDS: f64 = 30.0;

/// A chunk that could not be fetched, and when to try it again.
struct Retry {
    problem: LoadProblem,
    retry_at: f64,
    wait: f64,
}

#[derive(Default)]
struct Loader {
    tablebase: Tablebase,
    source: Source,
    /// The chunks on their way, and whether each is wanted in memory rather than only stored.
    in_flight: Vec<(Chunk, bool)>,
    retries: Vec<(Chunk, Retry)>,
    /// The files that a download of the whole tablebase has yet to get, while one is running.
    remaining: Option<Vec<Chunk>>,
    download_problem: Option<LoadProblem>,
    /// Whether a download has ended since the stored files were last doubted. It checks every one of them.
    is_checked: bool,
}

thread_local! {
    static LOADER: RefCell<Loader> = RefCell::default();
}

pub fn tablebase() -> Tablebase {
    LOADER.with_borrow(|loader| loader.tablebase.clone())
}

/// Takes in the files that have arrived, and requests more for a running download.
pub fn update(clock: &Clock) {
    LOADER.with_borrow_mut(|loader| {
        for (chunk, _) in loader.in_flight.clone() {
            loader.poll(chunk, clock.now());
        }
        let remaining = loader.remaining.clone().unwrap_or_default();
        loader.download_problem = loader.request(&remaining, MAX_IN_FLIGHT_DOWNLOAD, false, clock);
    });
}

/// Requests chunks that may be needed soon, and removes from the list those that have arrived.
pub fn fetch_ahead(chunks: &mut Vec<Chunk>, clock: &Clock) -> Option<LoadProblem> {
    fetch(chunks, MAX_IN_FLIGHT_AHEAD, clock)
}

pub(super) fn fetch(chunks: &mut Vec<Chunk>, max_in_flight: usize, clock: &Clock) -> Option<LoadProblem> {
    LOADER.with_borrow_mut(|loader| {
        chunks.retain(|&chunk| !loader.tablebase.contains(chunk));
        let problem = loader.request(chunks, max_in_flight, true, clock);
        chunks.retain(|&chunk| !loader.tablebase.contains(chunk));
        problem
    })
}

/// How much of the tablebase is stored on this device for use offline.
pub enum DownloadState {
    /// This device cannot store the files.
    Unsupported,
    /// This share of the files is stored, and no download is running.
    Partial(f32),
    /// A download is running and has reached this share. It may be held up by a problem.
    Running(f32, Option<LoadProblem>),
    /// Every file is stored, and this share of them has been found sound.
    Checking(f32),
    Complete,
}

/// A stored file may have been damaged since it came, so they are all read again before they count as complete.
pub fn doubt_stored_files() {
    LOADER.with_borrow_mut(|loader| loader.is_checked = false);
}

pub fn download_state() -> DownloadState {
    LOADER.with_borrow_mut(|loader| {
        let share = |count: usize| count as f32 / FileId::COUNT as f32;
        match (loader.source.count_kept(), &loader.remaining) {
            (None, _) => {
                loader.remaining = None;
                DownloadState::Unsupported
            }
            (Some(FileId::COUNT..), None) if loader.is_checked => DownloadState::Complete,
            (Some(FileId::COUNT..), _) if loader.download_problem.is_none() => {
                let remaining = loader.remaining.get_or_insert_with(every_file);
                DownloadState::Checking(1.0 - share(remaining.len()))
            }
            (Some(kept), Some(_)) => DownloadState::Running(share(kept), loader.download_problem.clone()),
            (Some(kept), None) => DownloadState::Partial(share(kept)),
        }
    })
}

fn every_file() -> Vec<Chunk> {
    FileId::all().map(Chunk::File).collect()
}

/// Starts or stops the download of every file.
pub fn set_downloading(is_on: bool) {
    LOADER.with_borrow_mut(|loader| loader.remaining = is_on.then(every_file));
}

impl Loader {
    fn request(
        &mut self,
        chunks: &[Chunk],
        max_in_flight: usize,
        is_wanted: bool,
        clock: &Clock,
    ) -> Option<LoadProblem> {
        for &chunk in chunks {
            let retry = self.retries.iter().find(|(failed, _)| *failed == chunk);
            let is_due = retry.is_none_or(|(_, retry)| clock.has_come(retry.retry_at));
            if let Some((_, wanted)) = self.in_flight.iter_mut().find(|(in_flight, _)| *in_flight == chunk) {
                *wanted |= is_wanted;
            } else if is_due && self.in_flight.len() < max_in_flight {
                self.in_flight.push((chunk, is_wanted));
                self.poll(chunk, clock.now());
            }
            // While one file keeps failing, the rest are not requested. That spares a server which has none
            // of the files.
            if let Some((_, retry)) = self.retries.iter().find(|(failed, _)| *failed == chunk) {
                clock.has_come(retry.retry_at);
                return Some(retry.problem.clone());
            }
        }
        None
    }

    fn poll(&mut self, chunk: Chunk, now: f64) {
        let Poll::Ready(result) = self.source.fetch(chunk) else { return };
        let is_wanted = self.in_flight.contains(&(chunk, true));
        self.in_flight.retain(|(in_flight, _)| *in_flight != chunk);
        let earlier = self.retries.iter().position(|(failed, _)| *failed == chunk);
        let earlier = earlier.map(|index| self.retries.swap_remove(index).1);
        match result {
            Ok(bytes) => {
                if is_wanted {
                    self.tablebase.insert(chunk, bytes).expect("the source has checked it");
                }
                self.remaining.iter_mut().for_each(|remaining| remaining.retain(|&left| left != chunk));
                self.is_checked |= self.remaining.take_if(|remaining| remaining.is_empty()).is_some();
            }
            Err(problem) => {
                let wait = match earlier {
                    Some(earlier) if problem.progress.is_none() => LAST_WAIT_SECONDS.min(2.0 * earlier.wait),
                    _ => FIRST_WAIT_SECONDS,
                };
                self.retries.push((chunk, Retry { problem, retry_at: now + wait, wait }));
            }
        }
    }
}
