//! The rules of popping done the plain way, on an array. It shares no code with the bit planes.

pub const FIELDS: &str = include_str!("../data/chains/fields.tsv");

const EMPTY: u8 = b'.';
const GARBAGE: u8 = b'#';

/// Letters by column, from the floor up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid(pub [[u8; 13]; 6]);

impl Grid {
    pub fn read(text: &str) -> Self {
        let mut grid = [[EMPTY; 13]; 6];
        for (row, line) in text.rsplit('/').enumerate().filter(|_| text != "-") {
            line.bytes().enumerate().for_each(|(column, letter)| grid[column][row] = letter);
        }
        Self(grid)
    }

    /// Runs the chain, and returns its length and score.
    pub fn resolve(&mut self, visible: usize) -> (u32, u32) {
        let (mut length, mut score) = (0, 0);
        while let Some((blobs, bonus)) = self.pop(visible) {
            length += 1;
            let power = if length < 4 { [0, 8, 16][length as usize - 1] } else { 32 * (length - 3) };
            score += 10 * blobs * (power + bonus).clamp(1, 999);
            self.settle();
        }
        (length, score)
    }

    pub fn settle(&mut self) {
        for column in &mut self.0 {
            let mut height = 0;
            for row in 0..column.len() {
                if column[row] != EMPTY {
                    column.swap(height, row);
                    height += 1;
                }
            }
        }
    }

    /// Empties what pops, and returns the number of blobs and their colour and group bonuses.
    fn pop(&mut self, visible: usize) -> Option<(u32, u32)> {
        let around = |(x, y): (usize, usize)| {
            let sides = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
            sides.into_iter().filter(move |&(x, y)| x < 6 && y < visible)
        };
        let mut seen = [[false; 13]; 6];
        let mut group = [(0, 0); 72];
        let (mut blobs, mut bonus, mut colours) = (0, 0, 0_u32);
        for (x, y) in (0..6).flat_map(|x| (0..visible).map(move |y| (x, y))) {
            let letter = self.0[x][y];
            if seen[x][y] || letter == EMPTY || letter == GARBAGE {
                continue;
            }
            (seen[x][y], group[0]) = (true, (x, y));
            let (mut done, mut size) = (0, 1);
            while done < size {
                for (x, y) in around(group[done]) {
                    if self.0[x][y] == letter && !std::mem::replace(&mut seen[x][y], true) {
                        group[size] = (x, y);
                        size += 1;
                    }
                }
                done += 1;
            }
            if size >= 4 {
                blobs += size as u32;
                bonus += [0, 2, 3, 4, 5, 6, 7, 10][size.min(11) - 4];
                colours |= 1 << (letter - b'A');
                for &(x, y) in &group[..size] {
                    self.0[x][y] = EMPTY;
                    for (x, y) in around((x, y)) {
                        if self.0[x][y] == GARBAGE {
                            self.0[x][y] = EMPTY;
                        }
                    }
                }
            }
        }
        (blobs > 0).then(|| (blobs, bonus + [0, 3, 6, 12, 24][colours.count_ones() as usize - 1]))
    }
}
