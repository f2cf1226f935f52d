//! A position in the lab: a field and the pairs to come.

use serde_json::{Value, json};

use super::import::{self, ImportError};
use super::{NotationError, read_pairs, write_pairs};
use crate::games::chains::rules::field::{Colour, Field, FieldError, Pop, Rows};
use crate::games::chains::rules::{Chains, Colours, Pair, Placement, Queue, RulesError, Setup, place};
use crate::play::{Link, Record, RecordError, errors};

errors! {
    /// Why a link or a pasted text gives no position for the lab.
    pub enum PositionError from [Setup(RecordError<RulesError>), Import(ImportError), Notation(NotationError)] {
        TooManyPairs { given: usize }: "The lab shows three pairs, and the link gives {0}.",
            "ラボに置けるペアは三つまでです。リンクには{0}個あります。";
    }
}

/// The field that the lab opens with. Its four joined blues pop, and nothing else does.
const OPENING: &str = ".RB.../.RBRB./.BBYB.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LabPosition {
    /// The field before anything in it pops. Its cells may float.
    pub field: Field,
    /// The pair in hand, then the next two.
    pub pairs: [Pair; 3],
    /// The seed from which the pair after those is dealt.
    seed: u64,
}

impl LabPosition {
    pub fn new(field: Field, seed: u64) -> Self {
        Self { field, pairs: Queue::new(seed, colours_of(&field)).visible(0), seed }
    }

    pub fn from_link(link: &Link) -> Result<Self, PositionError> {
        let setup = *Record::<Chains>::from_link(link)?.setup();
        let field = import::read(link.get("field").unwrap_or(OPENING), setup.rows)?;
        let mut position = Self::new(field, setup.seed);
        let given = read_pairs(link.get("pairs").unwrap_or_default())?;
        let replaced = position.pairs.get_mut(..given.len());
        replaced.ok_or(PositionError::TooManyPairs { given: given.len() })?.copy_from_slice(&given);
        Ok(position)
    }

    /// The link to this position. It leaves out the keys that have their default values.
    pub fn link(&self) -> Link {
        let mut link =
            Record::<Chains>::new(Setup { rows: self.field.rows(), ..Setup::solo(self.seed) }).link();
        if self.seed == 0 {
            link.remove("seed");
        }
        link.set("field", self.field);
        if *self != Self::new(self.field, self.seed) {
            link.set("pairs", write_pairs(&self.pairs));
        }
        link
    }

    pub fn with_field(self, field: Field) -> Self {
        Self { field, ..self }
    }

    /// This position in a field of another height. It fails if a cell would not fit.
    pub fn with_rows(self, rows: Rows) -> Result<Self, FieldError> {
        Field::read_unsettled(&self.field.to_string(), rows).map(|field| self.with_field(field))
    }

    /// The position after a lab link is pasted. One that Goraku wrote brings its own height and pairs, and a
    /// bare field replaces only the field.
    pub fn pasted(self, link: &Link) -> Result<Self, PositionError> {
        match link.get("field").filter(|_| !["v", "rows", "pairs", "seed"].iter().any(|key| link.has(key))) {
            Some(field) => Ok(self.with_field(import::read(field, self.field.rows())?)),
            None => Self::from_link(link),
        }
    }

    /// The colours that are dealt.
    pub fn colours(&self) -> Colours {
        colours_of(&self.field)
    }

    /// The links of the field's chain. Nothing pops while anything floats.
    pub fn pops(&self) -> Vec<Pop> {
        if self.field.floating().is_empty() { self.field.pops().collect() } else { Vec::new() }
    }

    /// The position after the pair in hand is placed, with a new pair dealt. The field must be settled.
    pub fn placed(self, placement: Placement) -> Self {
        let ([first, second, third], seed) = (self.pairs, self.seed.wrapping_add(1));
        let [.., dealt] = Queue::new(seed, self.colours()).visible(0);
        Self { field: place(&self.field, first, placement), pairs: [second, third, dealt], seed }
    }

    /// What `goraku replay` prints. The chain in it is the one that runs once any floating cells have fallen.
    pub(super) fn report(&self) -> Value {
        let mut after = self.field;
        let floating = !after.settle().is_empty();
        let chain = after.resolve();
        json!({
            "field": self.field.to_string(),
            "pairs": write_pairs(&self.pairs),
            "floating": floating,
            "chain": chain.length,
            "score": chain.score,
            "after": after.to_string(),
        })
    }
}

fn colours_of(field: &Field) -> Colours {
    if field.colour(Colour::Purple).is_empty() { Colours::Four } else { Colours::Five }
}
