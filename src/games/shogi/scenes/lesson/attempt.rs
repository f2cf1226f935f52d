//! One go at a lesson's board: the move is judged, and a wrong one is answered and taken back.

use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::{Action, Move, Opponent, Rival, Setup, Shogi, Side, Strength};
use crate::games::shogi::study::Lesson;
use crate::play::Record;
use crate::ui::{Context, sound};

/// The first rival keeps the player company.
pub const COMPANION: Opponent =
    Opponent::Computer { strength: Strength::Rival(Rival::FIRST), side: Side::Second };

/// On a board that is not guided, the paw comes after a pause of this many seconds.
const PAW_SECONDS: f64 = 6.0;
/// A wrong move, and then its refutation, each stay on the board for this many seconds.
const WRONG_SECONDS: f64 = 0.95;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Waiting,
    /// A wrong move is on the board, and this reply to it is still to be played.
    Wrong(Option<Move>),
    Solved,
}

pub struct Attempt {
    pub lesson: Lesson,
    pub record: Record<Shogi>,
    pub stage: Stage,
    /// When the stage began.
    pub since: f64,
    /// When the paw starts to show the answer.
    pub paw_from: f64,
    pub has_paw: bool,
    /// The last wrong move, and the reply that refuted it.
    pub slip: Option<(Move, Option<Move>)>,
}

impl Attempt {
    pub fn new(lesson: Lesson, now: f64) -> Self {
        let record = Record::new(Setup { start: lesson.position(), opponent: COMPANION });
        let paw_from = now + if lesson.is_guided() { 0.0 } else { PAW_SECONDS };
        Self {
            lesson,
            record,
            stage: Stage::Waiting,
            since: now,
            paw_from,
            has_paw: lesson.is_guided(),
            slip: None,
        }
    }

    /// Plays the player's move, which must be legal.
    pub fn play(&mut self, played: Move, cx: &mut Context) {
        if self.lesson.is_answer(played) {
            return self.show(played, Stage::Solved, cx);
        }
        let reply = self.lesson.refutation(played);
        (self.slip, self.paw_from) = (Some((played, reply)), cx.now());
        self.show(played, Stage::Wrong(reply), cx);
    }

    fn show(&mut self, played: Move, stage: Stage, cx: &mut Context) {
        self.record
            .play(Action::Move(played))
            .into_iter()
            .flatten()
            .for_each(|event| sounds::play(cx, event));
        (self.stage, self.since) = (stage, cx.now());
    }

    pub fn update(&mut self, cx: &mut Context) {
        self.has_paw = self.stage == Stage::Waiting && cx.has_come(self.paw_from);
        match self.stage {
            Stage::Wrong(_) if !cx.has_come(self.since + WRONG_SECONDS) => {}
            Stage::Wrong(Some(reply)) => self.show(reply, Stage::Wrong(None), cx),
            Stage::Wrong(None) => {
                self.record.seek(0);
                (self.stage, self.since, self.has_paw) = (Stage::Waiting, cx.now(), true);
                cx.play(sound::REFUSE);
            }
            Stage::Waiting | Stage::Solved => {}
        }
    }
}
