//! A position in the lab: a field, the pairs to come and perhaps a goal.

use serde_json::{Value, json};

use super::custom::{CustomPuzzle, GOAL, Goal, GoalError, Turn};
use super::import::{self, ImportError};
use super::{NotationError, read_pairs, write_pairs};
use crate::games::chains::rules::field::{Colour, Field, FieldError, Pop, Rows};
use crate::games::chains::rules::{Chains, Colours, Pair, Placement, Queue, RulesError, Setup, place};
use crate::play::{Link, Record, RecordError, errors};

errors! {
    /// Why a link or a pasted text gives no position for the lab.
    pub enum PositionError from [Setup(RecordError<RulesError>), Import(ImportError), Notation(NotationError), Goal(GoalError)] {
        TooManyPairs { given: usize, most: usize }: "The lab holds {1} pairs, and the link gives {0}.",
            "ラボに置けるペアは{1}組までです。リンクには{0}個あります。";
    }
}

/// The field that the lab opens with. Its four joined blues pop, and nothing else does.
const OPENING: &str = ".RB.../.RBRB./.BBYB.";
/// How many pairs the lab shows beside the well.
const SHOWN: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LabPosition {
    /// The field before anything in it pops. Its cells may float.
    pub field: Field,
    /// The pair in hand, then the next two.
    pub pairs: [Pair; SHOWN],
    /// The pairs chosen to follow those.
    later: [Option<Pair>; Self::MOST_PAIRS - SHOWN],
    /// How many of `pairs` are the position's own. Only a puzzle has fewer than all.
    own: usize,
    goal: Option<Goal>,
    /// The seed from which the pair after the chosen ones is dealt.
    seed: u64,
}

impl LabPosition {
    pub const MOST_PAIRS: usize = 64;

    pub fn new(field: Field, seed: u64) -> Self {
        let pairs = Queue::new(seed, colours_of(&field)).visible(0);
        Self { field, pairs, later: [None; _], own: SHOWN, goal: None, seed }
    }

    /// This field with these pairs, up to [`Self::MOST_PAIRS`], and this goal. The seed deals any that are missing.
    pub fn with_task(self, pairs: &[Pair], goal: Option<Goal>) -> Self {
        let mut position = Self { goal: goal.map(Goal::normalised), ..Self::new(self.field, self.seed) };
        position.pairs.iter_mut().zip(pairs).for_each(|(slot, &pair)| *slot = pair);
        position.later.iter_mut().zip(pairs.iter().skip(SHOWN)).for_each(|(slot, &pair)| *slot = Some(pair));
        if goal.is_some() && !pairs.is_empty() {
            position.own = pairs.len().min(SHOWN);
        }
        position
    }

    pub fn goal(&self) -> Option<Goal> {
        self.goal
    }

    /// Every pair that a link to this position holds.
    pub fn chosen_pairs(&self) -> Vec<Pair> {
        self.pairs[..self.own].iter().chain(self.later.iter().flatten()).copied().collect()
    }

    pub fn fewest_pairs(&self) -> usize {
        if self.goal.is_some() { 1 } else { SHOWN }
    }

    /// This position as a puzzle to play.
    pub fn puzzle(&self) -> CustomPuzzle {
        let turns = self.chosen_pairs().into_iter().map(|pair| Turn::Pair(pair, None)).collect();
        CustomPuzzle { field: self.field, turns, goal: self.goal }
    }

    pub fn from_link(link: &Link) -> Result<Self, PositionError> {
        let setup = *Record::<Chains>::from_link(link)?.setup();
        let field = import::read(link.get("field").unwrap_or(OPENING), setup.rows)?;
        let given = read_pairs(link.get("pairs").unwrap_or_default())?;
        if given.len() > Self::MOST_PAIRS {
            return Err(PositionError::TooManyPairs { given: given.len(), most: Self::MOST_PAIRS });
        }
        Ok(Self::new(field, setup.seed).with_task(&given, link.get(GOAL).map(str::parse).transpose()?))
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
            link.set("pairs", write_pairs(&self.chosen_pairs()));
        }
        self.goal.inspect(|goal| link.set(GOAL, goal));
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
        match link
            .get("field")
            .filter(|_| !["v", "rows", "pairs", "seed", GOAL].iter().any(|key| link.has(key)))
        {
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

    /// The position after the pair in hand is placed, with a new pair dealt if one is needed. A goal ends with its
    /// last pair. The field must be settled.
    pub fn placed(self, placement: Placement) -> Self {
        let (mut pairs, seed) = (self.chosen_pairs(), self.seed.wrapping_add(1));
        let field = place(&self.field, pairs.remove(0), placement);
        let goal = self.goal.filter(|_| !pairs.is_empty());
        if self.goal.is_none() && pairs.len() < SHOWN {
            let [.., dealt] = Queue::new(seed, self.colours()).visible(0);
            pairs.push(dealt);
        }
        Self { field, seed, ..self }.with_task(&pairs, goal)
    }

    /// What `goraku replay` prints. The chain in it is the one that runs once any floating cells have fallen.
    pub(super) fn report(&self) -> Value {
        let mut after = self.field;
        let floating = !after.settle().is_empty();
        let chain = after.resolve();
        let mut report = json!({
            "field": self.field.to_string(),
            "pairs": write_pairs(&self.chosen_pairs()),
            "floating": floating,
            "chain": chain.length,
            "score": chain.score,
            "after": after.to_string(),
        });
        self.goal.inspect(|goal| report[GOAL] = goal.to_string().into());
        report
    }
}

fn colours_of(field: &Field) -> Colours {
    if field.colour(Colour::Purple).is_empty() { Colours::Four } else { Colours::Five }
}
