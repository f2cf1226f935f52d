//! A question for the tablebase, answered in slices and as files arrive.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::index::{Block, Entry};
use super::tactics::{reduce, short_result};
use super::{Chunk, FileId, Tablebase, Value, covers};
use crate::games::shogi::rules::Position;
use crate::play::{Step, Thinker};

/// A result within this many plies is found by search, which is quicker than decompressing it and may spare
/// a file.
pub const SHORT_PLIES: u8 = 5;
/// That search, and asking for one value, are counted as these many nodes of work.
const SHORT_SEARCH_NODES: u32 = 150;
const ASKING_NODES: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Ready(T),
    /// The query needs these chunks, and perhaps more later. Insert them and run it again.
    Needs(Vec<Chunk>),
    /// The position has fewer than eight pieces, so no file has it.
    NotCovered,
}

/// A thinker that may be run again after it answers [`Answer::Needs`]. Its clones share their
/// progress, so keep one and give another to the task.
pub struct Query<T>(Rc<RefCell<Work<T>>>);

/// Works the answer out from the values known so far, or gives `None` and is called again later.
type Attempt<T> = Box<dyn FnMut(&mut Lookup) -> Option<T>>;

struct Work<T> {
    lookup: Lookup,
    /// This is `None` if the tablebase does not cover the position.
    attempt: Option<Attempt<T>>,
}

/// The values that a query has asked for.
pub struct Lookup {
    tablebase: Tablebase,
    /// The quiet positions that have been asked for. The value is `None` while the position waits in one of
    /// the lists below.
    known: BTreeMap<Position, Option<Value>>,
    to_search: Vec<Position>,
    /// The positions to read from files, in descending order of block, so that each block is opened once.
    to_read: Vec<(Entry, Position)>,
    /// What is asked for when a block is missing: its file, or only itself.
    holder: fn(Block) -> Chunk,
    nodes: u32,
}

impl<T> Query<T> {
    /// A query about `root` and positions that follow from it.
    pub(crate) fn new(
        tablebase: &Tablebase,
        root: &Position,
        attempt: impl FnMut(&mut Lookup) -> Option<T> + 'static,
    ) -> Self {
        let (tablebase, known) = (tablebase.clone(), BTreeMap::new());
        let lookup = Lookup {
            tablebase,
            known,
            to_search: Vec::new(),
            to_read: Vec::new(),
            holder: Chunk::file_of,
            nodes: 0,
        };
        let attempt = covers(root).then(|| Box::new(attempt) as Attempt<T>);
        Self(Rc::new(RefCell::new(Work { lookup, attempt })))
    }

    /// Has it ask for single blocks. That suits a query that seldom returns to a file.
    pub(crate) fn by_blocks(self) -> Self {
        self.0.borrow_mut().lookup.holder = Chunk::Block;
        self
    }
}

impl<T> Clone for Query<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Thinker for Query<T> {
    type Answer = Answer<T>;

    fn step(&mut self, nodes: u32) -> Step<Answer<T>> {
        let Work { lookup, attempt } = &mut *self.0.borrow_mut();
        let Some(attempt) = attempt else { return Step::Done(Answer::NotCovered) };
        lookup.nodes = nodes;
        while lookup.nodes > 0 {
            if lookup.to_search.is_empty() && lookup.to_read.is_empty() {
                if let Some(answer) = attempt(lookup) {
                    return Step::Done(Answer::Ready(answer));
                }
            } else if let Err(chunks) = lookup.work() {
                return Step::Done(Answer::Needs(chunks));
            }
        }
        Step::Working
    }
}

impl Lookup {
    /// A position's value, ignoring repetition. If this gives `None`, the value will be known by the next
    /// attempt. An attempt should ask for every value that it can foresee before it returns, so that the
    /// files are fetched together.
    pub fn value(&mut self, position: &Position) -> Option<Value> {
        self.spend(ASKING_NODES);
        reduce(position, &mut |quiet| {
            *self.known.entry(*quiet).or_insert_with(|| {
                self.to_search.push(*quiet);
                None
            })
        })
    }

    /// A quiet position's value if the game ends within so many plies, [`SHORT_PLIES`] at most.
    pub fn search(&mut self, position: &Position, plies: u8) -> Option<Value> {
        self.spend(SHORT_SEARCH_NODES);
        short_result(position, plies)
    }

    /// Counts work that an attempt does by itself.
    pub fn spend(&mut self, nodes: u32) {
        self.nodes = self.nodes.saturating_sub(nodes);
    }

    /// Works on one of the values asked for, or fails with the chunks that are missing.
    fn work(&mut self) -> Result<(), Vec<Chunk>> {
        if let Some(position) = self.to_search.pop() {
            if let Some(value) = self.search(&position, SHORT_PLIES) {
                self.known.insert(position, Some(value));
            } else {
                let entry = Entry::of(&position);
                let order = |entry: &Entry| (FileId::of(entry.block()), entry.block());
                let at = self.to_read.partition_point(|(other, _)| order(other) > order(&entry));
                self.to_read.insert(at, (entry, position));
            }
            return Ok(());
        }
        // Positions whose files are loaded are read first, so that even a tablebase with room for one file
        // makes progress.
        let is_loaded = |(entry, _): &(Entry, Position)| self.tablebase.contains(Chunk::Block(entry.block()));
        let next =
            self.to_read.iter().rposition(is_loaded).filter(|_| self.tablebase.contains(FileId::MODEL));
        let Some(next) = next else {
            let mut missing = Vec::new();
            for (entry, _) in &self.to_read {
                self.tablebase.note_missing((self.holder)(entry.block()), &mut missing);
            }
            return Err(missing);
        };
        if let Some(value) = self.tablebase.read(&self.to_read[next].0, &mut self.nodes) {
            self.known.insert(self.to_read.remove(next).1, Some(value));
        }
        Ok(())
    }
}
