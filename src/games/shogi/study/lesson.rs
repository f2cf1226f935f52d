//! The one-move boards that teach the game, in three chapters.

use super::outlook::is_fatal;
use crate::games::shogi::rules::{Action, Move, Position, Shogi, Side, Square};
use crate::play::text::texts;
use crate::play::{Game, Link, LinkError, Text};

texts! {
    CHICK: "Step the chick to the star.", "ひよこを ほしへ すすめよう。";
    GIRAFFE: "The giraffe steps straight.", "きりんは たてと よこに すすむよ。";
    ELEPHANT: "The elephant steps slantwise.", "ぞうは ななめに すすむよ。";
    LION: "The lion steps any way.", "ライオンは どこへでも すすむよ。";
    CATCH: "Catch the blue chick.", "あおい ひよこを つかまえよう。";
    CHOOSE: "Who can catch the giraffe?", "きりんを つかまえるのは だれ？";
    CATCH_LION: "Catch the lion to win!", "ライオンを つかまえたら かち！";
    PROMOTE: "On the far row, a chick grows.", "おくまで いくと にわとりに なるよ。";
    HEN: "The hen steps six ways.", "にわとりは 6つの むきに すすむよ。";
    DROP: "Drop the chick from your hand.", "もちごまの ひよこを おこう。";
    ESCAPE: "Run to safety, lion!", "ライオン、にげて！";
    DEFEND: "Catch the attacker!", "ねらっている ぞうを つかまえよう！";
    TRY: "Reach the far row safely to win.", "ライオンが ぶじに おくへ つけば かち！";
    MATE: "Trap the lion.", "ライオンの にげみちを なくそう。";
    DROP_MATE: "Trap the lion with a drop.", "もちごまで ライオンを おいつめよう。";
}

/// What the one move must do. No move that loses the lion meets any goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Reach(Square),
    Survive,
    Win,
    /// Leaves the other side no move that saves its lion.
    Mate,
}

const fn reach(file: char, rank: u8) -> Goal {
    Goal::Reach(Square::new(file as u8 - b'a', rank - 1))
}

/// Each board has a position, a goal, whether the paw shows the move at once, and the task in words.
static BOARDS: [(&str, Goal, bool, Text); Lesson::COUNT] = [
    ("2l/3/C2/2L[] w", reach('a', 3), true, CHICK),
    ("2l/3/1G1/2L[] w", reach('a', 2), true, GIRAFFE),
    ("2l/3/1E1/2L[] w", reach('a', 3), true, ELEPHANT),
    ("l2/3/3/1L1[] w", reach('c', 2), true, LION),
    ("2l/c2/G2/2L[] w", reach('a', 3), true, CATCH),
    ("l2/2g/GE1/L2[] w", reach('c', 3), false, CHOOSE),
    ("3/1l1/1G1/EL1[] w", Goal::Win, false, CATCH_LION),
    ("2l/C2/3/1L1[] w", reach('a', 4), false, PROMOTE),
    ("l2/3/1+C1/L2[] w", reach('c', 3), false, HEN),
    ("2l/3/3/2L[C] w", reach('a', 2), true, DROP),
    ("3/l2/g2/L2[] w", Goal::Survive, false, ESCAPE),
    ("3/1l1/1eG/LE1[] w", Goal::Survive, false, DEFEND),
    ("l2/2L/3/3[] w", Goal::Win, false, TRY),
    ("l1G/2E/1L1/3[c] w", Goal::Mate, false, MATE),
    ("clc/3/1L1/3[G] w", Goal::Mate, false, DROP_MATE),
];

/// One board, in which the first player is to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lesson(usize);

impl Lesson {
    pub const COUNT: usize = 15;
    pub const CHAPTERS: usize = 3;
    const PER_CHAPTER: usize = Self::COUNT / Self::CHAPTERS;
    /// The key in a link whose value is a board's number.
    pub const KEY: &str = "lesson";

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The boards of a chapter. Chapters are counted from 0.
    pub fn in_chapter(chapter: usize) -> impl Iterator<Item = Self> {
        Self::all().filter(move |lesson| lesson.chapter() == chapter)
    }

    pub fn read(link: &Link) -> Result<Option<Self>, LinkError> {
        Ok(link.number(Self::KEY, 1..=Self::COUNT as u64)?.map(|number| Self(number as usize - 1)))
    }

    pub fn link(self) -> Link {
        Link::new(Shogi::NAME).with(Self::KEY, self.number())
    }

    /// It counts from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn chapter(self) -> usize {
        self.0 / Self::PER_CHAPTER
    }

    pub fn ends_chapter(self) -> bool {
        self.number().is_multiple_of(Self::PER_CHAPTER)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().nth(self.0 + 1)
    }

    pub fn position(self) -> Position {
        BOARDS[self.0].0.parse().expect("a test reads every board")
    }

    pub fn goal(self) -> Goal {
        BOARDS[self.0].1
    }

    /// Whether the paw shows the move without waiting for a pause or a wrong move.
    pub fn is_guided(self) -> bool {
        BOARDS[self.0].2
    }

    pub fn task(self) -> Text {
        BOARDS[self.0].3.clone()
    }

    fn after(self, played: Move) -> Shogi {
        let mut game = Shogi::new(self.position());
        game.apply(&Action::Move(played)).expect("the move is legal");
        game
    }

    /// Whether a legal move meets the goal.
    pub fn is_answer(self, played: Move) -> bool {
        let after = self.after(played);
        !is_fatal(&Shogi::new(self.position()), played)
            && match self.goal() {
                Goal::Reach(square) => played.to() == square,
                Goal::Survive => true,
                Goal::Win => after.is_over(),
                Goal::Mate => after.legal_moves().into_iter().all(|reply| is_fatal(&after, reply)),
            }
    }

    pub fn answer(self) -> Move {
        self.position()
            .moves()
            .into_iter()
            .find(|&legal| self.is_answer(legal))
            .expect("a test solves every board")
    }

    /// The square that carries the goal's mark. In a mate it is the lion's, so the mark gives nothing away.
    pub fn marked_square(self) -> Square {
        let lion = self.position().lion(Side::Second).filter(|_| self.goal() == Goal::Mate);
        lion.unwrap_or_else(|| self.answer().to())
    }

    /// The reply that shows why a legal move is wrong: one that wins, or else one that slips out of the trap.
    /// A move that only misses the goal needs none.
    pub fn refutation(self, played: Move) -> Option<Move> {
        let after = self.after(played);
        let (position, replies) = (after.position(), after.legal_moves().into_iter());
        let wins =
            |&reply: &Move| position.after(reply).ending().is_some_and(|it| it.winner == Some(Side::Second));
        let escapes = replies.clone().filter(|&reply| self.goal() == Goal::Mate && !is_fatal(&after, reply));
        let plainest = |&reply: &Move| {
            (
                position.piece_at(reply.to()).is_some(),
                position.lion(Side::Second) != position.after(reply).lion(Side::Second),
            )
        };
        replies.clone().find(wins).or_else(|| escapes.max_by_key(plainest))
    }
}
