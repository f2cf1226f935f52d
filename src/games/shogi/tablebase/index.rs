//! Finds the block and the entry in which a quiet position is stored. Everything here is seen by the side
//! to move, as if it played from rank 1.

use crate::games::shogi::rules::{Kind, Piece, Position, Side, Square};

/// A square from 0 for a1 to 11 for c4, or [`HAND`].
pub type Place = u8;
pub const HAND: Place = 12;
pub const PLACES: usize = 13;

/// Whether the tablebase has this position. Only positions with all eight pieces are solved.
pub fn covers(position: &Position) -> bool {
    let held = Side::ALL.map(|side| Kind::HELD.map(|kind| position.hand(side, kind)));
    let lions = position.lion_set(Side::First) | position.lion_set(Side::Second);
    (position.occupied() & !lions).count() + u32::from(held.as_flattened().iter().sum::<u8>()) == 6
}

#[inline]
pub fn square(place: Place) -> Option<Square> {
    (place < HAND).then(|| Square::new(place % 3, place / 3))
}

#[inline]
pub const fn mirrored(place: Place) -> Place {
    [2, 1, 0, 5, 4, 3, 8, 7, 6, 11, 10, 9, HAND][place as usize]
}

/// The same place with the ranks reversed, so that the other side plays from rank 1. The files stay as they
/// are.
#[inline]
pub const fn flipped(place: Place) -> Place {
    [9, 10, 11, 6, 7, 8, 3, 4, 5, 0, 1, 2, HAND][place as usize]
}

/// Where the two lions stand, up to mirroring: apart, and neither on its far rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lions(pub u8);

impl Lions {
    pub const COUNT: usize = 21;
    #[rustfmt::skip]
    const PLACES: [[Place; 2]; Self::COUNT] = [
        [0, 5], [0, 6], [0, 7], [0, 8], [0, 9], [0, 10], [0, 11], [1, 6], [1, 7], [1, 9], [1, 10],
        [3, 5], [3, 8], [3, 9], [3, 10], [3, 11], [4, 9], [4, 10], [6, 5], [6, 8], [6, 11],
    ];

    /// The number of a placing, given with the mover's lion first. Of a placing and its mirror image, only
    /// the lesser has a number.
    #[inline]
    pub fn at(places: [Place; 2]) -> Option<Self> {
        const NUMBERS: [[Option<Lions>; PLACES]; PLACES] = {
            let (mut numbers, mut number) = ([[None; PLACES]; PLACES], 0);
            while number < Lions::COUNT {
                let [ours, theirs] = Lions::PLACES[number];
                numbers[ours as usize][theirs as usize] = Some(Lions(number as u8));
                number += 1;
            }
            numbers
        };
        NUMBERS[usize::from(places[0])][usize::from(places[1])]
    }

    #[inline]
    pub fn places(self) -> [Place; 2] {
        Self::PLACES[usize::from(self.0)]
    }

    pub fn is_symmetric(self) -> bool {
        self.places() == self.places().map(mirrored)
    }
}

/// A piece other than a lion: its place, its owner, and whether it is a hen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Token(pub u8);

impl Token {
    pub const THEIRS: u8 = 16;
    pub const HEN: u8 = 32;

    #[inline]
    pub fn place(self) -> Place {
        self.0 % Self::THEIRS
    }

    #[inline]
    pub fn at(self, place: Place) -> Self {
        Self(self.0 & (Self::THEIRS | Self::HEN) | place)
    }

    #[inline]
    pub fn is_theirs(self) -> bool {
        self.0 & Self::THEIRS != 0
    }

    #[inline]
    pub fn is_hen(self) -> bool {
        self.0 & Self::HEN != 0
    }

    /// The piece that this token stands for when it is at this index of a [`Tokens`].
    #[inline]
    pub fn piece(self, index: usize) -> Piece {
        let kind = if self.is_hen() { Kind::Hen } else { Kind::HELD[index / 2] };
        Piece { side: Side::ALL[usize::from(self.is_theirs())], kind }
    }
}

/// The two giraffes, the two elephants and the two chicks or hens.
pub type Tokens = [Token; 6];

/// Who owns what, and which chicks are hens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Material(pub u8);

impl Material {
    pub const COUNT: usize = 90;
    /// Each placing of the lions has this many files, one for each group of materials.
    pub const GROUPS: usize = 42;
    /// The ten ways to have the two chicks or hens. 0 is our chick, 1 their chick, 2 our hen and 3 their
    /// hen.
    const BIRDS: [[u8; 2]; 10] =
        [[0, 0], [0, 1], [1, 1], [0, 2], [1, 2], [0, 3], [1, 3], [2, 2], [2, 3], [3, 3]];

    fn of(tokens: &Tokens) -> Self {
        let [a, b, c, d, birds @ ..] = tokens.map(|token| token.0 / Token::THEIRS);
        let birds = Self::BIRDS.iter().position(|&pair| pair == birds).expect("the tokens are in order");
        Self(birds as u8 * 9 + (a + b) * 3 + c + d)
    }

    /// The tokens of this material, all on place 0.
    pub fn tokens(self) -> Tokens {
        let [giraffes, elephants] = [self.0 / 3 % 3, self.0 % 3];
        let [first, second] = Self::BIRDS[usize::from(self.0 / 9)];
        [giraffes / 2, giraffes.min(1), elephants / 2, elephants.min(1), first, second]
            .map(|tag| Token(tag * Token::THEIRS))
    }

    /// The group whose file holds this material. Games seldom see a hen and hardly ever two, so materials
    /// with hens share groups.
    pub fn group(self) -> u8 {
        let beasts = [5, 0, 5, 1, 2, 3, 6, 4, 6][usize::from(self.0 % 9)];
        match self.0 / 9 {
            0..=2 => self.0,
            3 | 4 => 27 + beasts,
            5 | 6 => 34 + beasts,
            _ => 41,
        }
    }
}

/// The positions that are compressed together: they differ only in where five pieces are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block {
    pub lions: Lions,
    pub material: Material,
    /// Where the first giraffe is.
    pub anchor: Place,
}

/// A quiet position, the same for either side to move and either mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    pub lions: Lions,
    /// Each pair of like tokens is in ascending order.
    pub tokens: Tokens,
}

impl Entry {
    /// Panics unless the position is quiet and covered.
    pub fn of(position: &Position) -> Self {
        let mover = position.turn();
        let (mut lions, mut tokens, mut counts) = ([0; 2], Tokens::default(), [0, 2, 4]);
        let mut add = |Piece { side, kind }, place: Place| {
            if kind == Kind::Lion {
                lions[usize::from(side != mover)] = place;
            } else {
                let count = &mut counts[kind.demoted().index() - 1];
                let tag = Token::THEIRS * u8::from(side != mover) + Token::HEN * u8::from(kind == Kind::Hen);
                tokens[*count] = Token(tag | place);
                *count += 1;
            }
        };
        for square in position.occupied() {
            let place = square.rank() * 3 + square.file();
            let piece = position.piece_at(square).expect("the square is occupied");
            add(piece, if mover == Side::First { place } else { flipped(place) });
        }
        for side in Side::ALL {
            for kind in Kind::HELD {
                (0..position.hand(side, kind)).for_each(|_| add(Piece { side, kind }, HAND));
            }
        }
        let image = Self::new(lions.map(mirrored), tokens.map(|token| token.at(mirrored(token.place()))));
        Self::new(lions, tokens).into_iter().chain(image).min().expect("the position is quiet")
    }

    #[inline]
    fn new(lions: [Place; 2], [a, b, c, d, e, f]: Tokens) -> Option<Self> {
        let lions = Lions::at(lions)?;
        Some(Self { lions, tokens: [a.min(b), a.max(b), c.min(d), c.max(d), e.min(f), e.max(f)] })
    }

    pub fn block(&self) -> Block {
        Block { lions: self.lions, material: Material::of(&self.tokens), anchor: self.tokens[0].place() }
    }

    /// A number that increases from each entry of a block to the next.
    #[inline]
    pub fn key(&self) -> u32 {
        self.tokens[1..].iter().fold(0, |key, token| key * PLACES as u32 + u32::from(token.place()))
    }
}
