//! The computer's strengths: the rivals of the ladder, five of which are also the numbered levels.

/// One of the five rivals that `--level` and a link's `opponent` name by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn rival(self) -> Rival {
        Rival([4, 7, 10, 14, 16][self.0 as usize - 1])
    }
}

/// A rival's place on the ladder, counted from 1 at the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Rival(u8);

impl Rival {
    pub const FIRST: Self = Self(1);
    pub const COUNT: u8 = 16;

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn level(self) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.rival() == self)
    }
}

/// How the computer finds its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Strength {
    Rival(Rival),
    /// The computer takes its moves from the tablebase.
    Perfect,
}

impl Strength {
    /// The whole ladder, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        Rival::all().map(Self::Rival).chain([Self::Perfect])
    }

    /// Its place in [`Strength::all`].
    pub fn index(self) -> usize {
        match self {
            Self::Rival(rival) => usize::from(rival.0 - 1),
            Self::Perfect => Rival::COUNT.into(),
        }
    }
}
