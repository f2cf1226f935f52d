//! The ground.

use std::fmt;
use std::str::FromStr;

use super::fault::lines;
use super::{Fault, Square};
use crate::play::text::texts;
use crate::play::{Text, quote};

texts! {
    GRASS: "grass", "草地";
    SAND: "sand", "砂地";
    ROCK: "rock", "岩場";
    WALL: "wall", "かべ";
    WATER: "water", "水";
    UNKNOWN: "{0} is not a kind of square. Use . s r # or ~.", "{0}という地形はありません。. s r # ~ が使えます。";
    RAGGED: "This row has {0} {0?square|squares}, but the first has {1}.", "この行は{0}マスですが、最初の行は{1}マスです。";
    TOO_BIG: "A map can be {0} × {0} at most.", "マップは{0}×{0}までです。";
    pub(super) NO_MAP: "There is no map.", "マップがありません。";
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Terrain {
    #[default]
    Grass,
    Sand,
    Rock,
    /// Stops walkers, pushes and slingstones.
    Wall,
    /// Stops walkers but not shots. What is pushed in is out.
    Water,
}

/// How a unit gets over the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    Foot,
    Mounted,
}

impl Gait {
    /// The steps that it takes to enter grass, sand and rock.
    #[inline(always)]
    pub fn costs(self) -> [u8; 3] {
        match self {
            Self::Foot => [1, 2, 3],
            Self::Mounted => [1, 3, 5],
        }
    }
}

impl Terrain {
    pub const ALL: [Self; 5] = [Self::Grass, Self::Sand, Self::Rock, Self::Wall, Self::Water];

    /// The steps that it takes to enter, if it can be entered.
    pub fn cost(self, gait: Gait) -> Option<u8> {
        gait.costs().get(self as usize).copied()
    }

    #[inline(always)]
    pub fn is_ground(self) -> bool {
        !matches!(self, Self::Wall | Self::Water)
    }

    /// What an engineer makes of it.
    pub fn worked(self) -> Self {
        match self {
            Self::Grass | Self::Sand => Self::Wall,
            Self::Rock | Self::Wall => Self::Grass,
            Self::Water => Self::Sand,
        }
    }

    pub fn symbol(self) -> char {
        ['.', 's', 'r', '#', '~'][self as usize]
    }

    pub fn name(self) -> Text {
        [GRASS, SAND, ROCK, WALL, WATER][self as usize].clone()
    }
}

/// A rectangle of terrain, from 1 × 1 to 64 × 64. It parses from and displays as rows of `.sr#~`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    width: u8,
    height: u8,
    cells: Vec<Terrain>,
}

impl Map {
    pub const MAX_SIDE: u8 = 64;

    /// All grass. The sides are brought within the limits.
    pub fn new(width: u8, height: u8) -> Self {
        let (width, height) = (width.clamp(1, Self::MAX_SIDE), height.clamp(1, Self::MAX_SIDE));
        Self { width, height, cells: vec![Terrain::Grass; usize::from(width) * usize::from(height)] }
    }

    /// The training ground's map, for a unit at 6,6 with five steps.
    pub fn training() -> Self {
        include_str!("../../../../assets/tactics/training.txt").parse().expect("the training map is valid")
    }

    /// Cut or filled out with grass at the right and bottom.
    pub fn resized(&self, width: u8, height: u8) -> Self {
        let mut map = Self::new(width, height);
        self.squares().for_each(|square| map.set(square, self.get(square)));
        map
    }

    pub fn width(&self) -> u8 {
        self.width
    }

    pub fn height(&self) -> u8 {
        self.height
    }

    #[inline(always)]
    pub fn contains(&self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// Beyond the edge, all is wall.
    #[inline(always)]
    pub fn get(&self, square: Square) -> Terrain {
        if self.contains(square) { self.cells[self.index(square)] } else { Terrain::Wall }
    }

    /// Does nothing beyond the edge.
    pub fn set(&mut self, square: Square, terrain: Terrain) {
        if self.contains(square) {
            let index = self.index(square);
            self.cells[index] = terrain;
        }
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Square::new(x, y)))
    }

    /// The place of a square of this map in reading order.
    #[inline(always)]
    pub fn index(&self, square: Square) -> usize {
        usize::from(square.y) * usize::from(self.width) + usize::from(square.x)
    }

    /// Adds a row of text to a map being read.
    pub(super) fn read_row(map: &mut Option<Self>, number: usize, line: &str) -> Result<(), Fault> {
        let map = map.get_or_insert(Self { width: 0, height: 0, cells: Vec::new() });
        let fault = |column, message| Err(Fault::new(number, column, message));
        let (mut count, mut end, mut excess) = (0, 1, None);
        for (column, symbol) in (1..).zip(line.chars()).filter(|(_, symbol)| !symbol.is_whitespace()) {
            let lower = symbol.to_ascii_lowercase();
            let Some(terrain) = Terrain::ALL.into_iter().find(|terrain| terrain.symbol() == lower) else {
                return fault(column, UNKNOWN.with(&[&quote(&symbol.to_string())]));
            };
            if count == Self::MAX_SIDE || map.height == Self::MAX_SIDE {
                return fault(column, TOO_BIG.with(&[&Self::MAX_SIDE]));
            }
            if count == map.width {
                excess = Some(column);
            }
            map.cells.push(terrain);
            (count, end) = (count + 1, column + 1);
        }
        if map.height > 0 && count != map.width {
            return fault(excess.unwrap_or(end), RAGGED.with(&[&count, &map.width]));
        }
        (map.width, map.height) = (count, map.height + 1);
        Ok(())
    }
}

impl FromStr for Map {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut map = None;
        for (number, line) in lines(text)? {
            Self::read_row(&mut map, number, &line)?;
        }
        map.ok_or(Fault::new(1, 1, NO_MAP))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.cells.chunks(self.width.into());
        rows.try_for_each(|row| writeln!(f, "{}", row.iter().map(|cell| cell.symbol()).collect::<String>()))
    }
}
