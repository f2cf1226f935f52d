//! A rectangle of terrain, and its text form.

use std::fmt;
use std::str::FromStr;

use super::lines::lines;
use super::{LevelError, LevelProblem, Square, Terrain, square};
use crate::play::quote;

/// A rectangle of terrain, from 1 × 1 to 64 × 64. It parses from and displays as rows of `.sr#~itubf`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    width: u8,
    height: u8,
    cells: Vec<Terrain>,
}

impl Map {
    pub const MAX_SIDE: u8 = square::MAX_SIDE;

    /// A map that is all grass. Each side is clamped to between 1 and 64.
    pub fn new(width: u8, height: u8) -> Self {
        let (width, height) = (width.clamp(1, Self::MAX_SIDE), height.clamp(1, Self::MAX_SIDE));
        Self { width, height, cells: vec![Terrain::Grass; usize::from(width) * usize::from(height)] }
    }

    /// Move range's first map, for a unit at 6,6 with five steps.
    pub fn training() -> Self {
        include_str!("../../../../assets/tactics/training.txt").parse().expect("the training map is valid")
    }

    /// A copy of another size, cropped or padded with grass at the right and bottom.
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

    /// The terrain of a square. Every square off the map counts as a wall.
    #[inline(always)]
    pub fn get(&self, square: Square) -> Terrain {
        if self.contains(square) { self.cells[self.index(square)] } else { Terrain::Wall }
    }

    /// Sets the terrain of a square, unless it is off the map.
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

    /// The squares of one terrain, in reading order.
    pub fn squares_of(&self, terrain: Terrain) -> impl Iterator<Item = Square> {
        let width = usize::from(self.width);
        let found = self.cells.iter().enumerate().filter(move |(_, cell)| **cell == terrain);
        found.map(move |(index, _)| Square::new((index % width) as u8, (index / width) as u8))
    }

    /// The place of a square of this map in reading order.
    #[inline(always)]
    pub fn index(&self, square: Square) -> usize {
        usize::from(square.y) * usize::from(self.width) + usize::from(square.x)
    }

    /// Adds a row of text to a map being read.
    pub(super) fn read_row(map: &mut Option<Self>, number: usize, line: &str) -> Result<(), LevelError> {
        let map = map.get_or_insert(Self { width: 0, height: 0, cells: Vec::new() });
        let error = |column, problem| Err(LevelError::new(number, column, problem));
        let (mut count, mut end, mut excess) = (0, 1, None);
        for (column, symbol) in (1..).zip(line.chars()).filter(|(_, symbol)| !symbol.is_whitespace()) {
            let Some(terrain) = Terrain::of_symbol(symbol.to_ascii_lowercase()) else {
                return error(column, LevelProblem::UnknownTerrain { symbol: quote(&symbol.to_string()) });
            };
            if count == Self::MAX_SIDE || map.height == Self::MAX_SIDE {
                return error(column, LevelProblem::MapTooBig { most: Self::MAX_SIDE });
            }
            if count == map.width {
                excess = Some(column);
            }
            map.cells.push(terrain);
            (count, end) = (count + 1, column + 1);
        }
        if map.height > 0 && count != map.width {
            return error(excess.unwrap_or(end), LevelProblem::RaggedRow { length: count, first: map.width });
        }
        (map.width, map.height) = (count, map.height + 1);
        Ok(())
    }
}

impl FromStr for Map {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        let mut map = None;
        for (number, line) in lines(text)? {
            Self::read_row(&mut map, number, &line)?;
        }
        map.ok_or(LevelError::new(1, 1, LevelProblem::NoMap))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.cells.chunks(self.width.into());
        rows.try_for_each(|row| writeln!(f, "{}", row.iter().map(|cell| cell.symbol()).collect::<String>()))
    }
}
