//! The tablebase on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread::{self, JoinHandle};

use super::pack::pack;
use super::retrograde::analyse;
use super::threads::stage;
use super::verify::verify;
use super::{Progress, Statistics};
use crate::games::shogi::tablebase::{Answer, Catalogue, Chunk, FileId, NAME, Query, Tablebase};
use crate::play::Thinker;

/// This file is written last, and holds the tablebase's name.
const MARKER: &str = "complete";
/// This file is locked during a solve. The system releases the lock however the process ends.
const LOCK: &str = ".lock";
/// The share of a solve's time that comes before compression.
const ANALYSIS_SHARE: f32 = 0.42;

/// A folder that has the tablebase, or will.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// The folder `goraku/NAME` in `$XDG_CACHE_HOME`, or else in `~/.cache`. The rule is the same on every
    /// system, so that the scripts can find the folder.
    pub fn in_cache() -> io::Result<Self> {
        let named = std::env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let cache = named.or_else(|| Some(std::env::home_dir()?.join(".cache")));
        let cache = cache.ok_or_else(|| io::Error::other("there is no home folder; set XDG_CACHE_HOME"))?;
        Ok(Self(cache.join("goraku").join(NAME)))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Reads a file and checks it, and gives all of it or one block. If this fails, [`Folder::solve`] repairs the folder.
    pub fn read(&self, chunk: impl Into<Chunk>) -> io::Result<Vec<u8>> {
        let chunk = chunk.into();
        let path = self.0.join(chunk.file().name());
        let bytes = fs::read(&path).map_err(about(&path))?;
        chunk
            .file()
            .check(&bytes)
            .map_err(|_| about(&path)(io::Error::new(ErrorKind::InvalidData, "it is damaged")))?;
        Ok(chunk.cut_from(bytes))
    }

    fn read_all(&self) -> io::Result<Vec<Vec<u8>>> {
        FileId::all().map(|file| self.read(file)).collect()
    }

    /// Only a site needs it, so a folder is complete without it.
    fn has_catalogue(&self) -> bool {
        fs::read(self.0.join(Catalogue::NAME)).is_ok_and(|bytes| Catalogue::read(&bytes).is_ok())
    }

    /// Whether a solve finished here and every file is still sound. It reads them all.
    pub fn is_complete(&self) -> bool {
        fs::read(self.0.join(MARKER)).is_ok_and(|name| name == NAME.as_bytes())
            && FileId::all().all(|file| self.read(file).is_ok())
    }

    /// Solves the game into the folder, unless it is complete. If another process is solving, this waits
    /// for it.
    pub fn solve(&self, progress: Progress) -> io::Result<()> {
        if self.is_complete() && self.has_catalogue() {
            return Ok(());
        }
        let lock = fs::create_dir_all(&self.0).and_then(|()| File::create(self.0.join(LOCK)));
        let lock = lock.map_err(about(&self.0))?;
        lock.lock().map_err(about(&self.0))?;
        if !self.is_complete() {
            self.write_files(progress)?;
        }
        self.write(Catalogue::NAME, &Catalogue::write(&self.read_all()?))
    }

    fn write_files(&self, progress: Progress) -> io::Result<()> {
        match fs::remove_file(self.0.join(MARKER)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(about(&self.0)(error)),
            _ => {}
        }
        let distances = analyse(&stage(progress, 0.0, ANALYSIS_SHARE));
        for (file, bytes) in FileId::all().zip(pack(&distances, &stage(progress, ANALYSIS_SHARE, 1.0))) {
            self.write(&file.name(), &bytes)?;
        }
        self.write(MARKER, NAME.as_bytes())
    }

    /// Runs [`Folder::solve`] on background threads. The process may safely exit before they finish.
    pub fn solve_in_background(&self) -> Solving {
        let (folder, share) = (self.clone(), Arc::new(AtomicU32::new(0)));
        let told = share.clone();
        // Floats that are not negative have the same order as their bits.
        let thread =
            thread::spawn(move || folder.solve(&|share| _ = told.fetch_max(share.to_bits(), Relaxed)));
        Solving { share, thread: Some(thread) }
    }

    /// Checks every position against its successors.
    pub fn verify(&self, progress: Progress) -> io::Result<Statistics> {
        verify(&self.read_all()?, progress).map_err(|position| {
            about(&self.0)(io::Error::other(format!("the value of {position} is not that of its best move")))
        })
    }

    /// Runs a query to its end, reading what it needs. A position that is not covered gives `None`.
    pub fn answer<T>(&self, tablebase: &Tablebase, mut query: Query<T>) -> io::Result<Option<T>> {
        loop {
            match query.finish() {
                Answer::Ready(answer) => return Ok(Some(answer)),
                Answer::NotCovered => return Ok(None),
                Answer::Needs(chunks) => {
                    for chunk in chunks {
                        tablebase.insert(chunk, self.read(chunk)?).expect("the file was checked");
                    }
                }
            }
        }
    }

    /// Writes under a temporary name and then renames, so that no reader ever sees part of a file.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let (draft, path) = (self.0.join(".draft"), self.0.join(name));
        fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &path)).map_err(about(&path))
    }
}

/// Makes an error name its path.
fn about(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// A solve in the background.
pub struct Solving {
    share: Arc<AtomicU32>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl Solving {
    /// The share of the solve that is done, from 0 to 1. It never decreases.
    pub fn progress(&self) -> f32 {
        f32::from_bits(self.share.load(Relaxed))
    }

    /// Gives the result once, when it is there.
    pub fn take(&mut self) -> Option<io::Result<()>> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|_| Err(io::Error::other("the solver stopped"))))
    }
}
