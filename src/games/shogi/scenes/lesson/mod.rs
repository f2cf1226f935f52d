//! The lessons: one-move boards that run into one another, and teach by touch.

mod attempt;
mod view;

use super::shared::board::Board;
use super::shared::cast::Cast;
use super::shared::layout::Spot;
use super::shared::lesson_progress::LessonProgress;
use super::shared::piece_input::PieceInput;
use super::shared::sprites::Sprites;
use crate::games::shogi::rules::Shogi;
use crate::games::shogi::study::Lesson;
use crate::play::{Game, Link, Saving, Text};
use crate::ui::cast::Moment;
use crate::ui::{Confetti, Context, Input, Key, Scene, Ui, ladder, sound};
use attempt::{Attempt, COMPANION, Stage};

/// The cheer after a board lasts this many seconds, and twice as long after a chapter.
const CHEER_SECONDS: f64 = 1.0;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Board(Spot),
    Hint,
    Again,
    CloseResult,
}

pub struct LessonScene {
    attempt: Attempt,
    progress: LessonProgress,
    cast: Cast,
    sprites: Sprites,
    piece_input: PieceInput,
    confetti: Option<Confetti>,
    /// Whether the result is up, which happens only after the last board.
    has_result: bool,
    has_closed_result: bool,
}

impl LessonScene {
    pub fn open(lesson: Lesson, cx: &mut Context) -> Self {
        let mut cast = Cast::of(COMPANION, cx).expect("the companion is a rival");
        cast.rival.feel(Moment::Greeting, cx);
        Self {
            attempt: Attempt::new(lesson, cx.now()),
            progress: LessonProgress::load(cx.store),
            cast,
            sprites: Sprites::default(),
            piece_input: PieceInput::default(),
            confetti: None,
            has_result: false,
            has_closed_result: false,
        }
    }

    fn board(&self) -> Board<'_> {
        let Attempt { stage, record, .. } = &self.attempt;
        Board {
            is_locked: *stage != Stage::Waiting,
            has_threat_arrow: matches!(stage, Stage::Wrong(_)),
            ..Board::new(record)
        }
    }

    fn begin(&mut self, lesson: Lesson, cx: &Context) {
        (self.attempt, self.piece_input) = (Attempt::new(lesson, cx.now()), PieceInput::default());
        (self.has_result, self.has_closed_result) = (false, false);
    }

    fn cheer(&mut self, cx: &mut Context) {
        let lesson = self.attempt.lesson;
        LessonProgress::enter(cx.store, lesson, self.attempt.slip.is_some());
        self.progress = LessonProgress::load(cx.store);
        self.cast.player.feel(Moment::Won, cx);
        if lesson.ends_chapter() {
            self.cast.rival.react(Moment::Lost, cx);
            self.confetti = Some(Confetti::new(cx, 0.2));
            cx.play(sound::WIN);
        } else {
            self.cast.rival.feel(Moment::Lost, cx);
            cx.play(sound::CHIME);
        }
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        match control {
            Control::Board(_) => {}
            Control::Hint => {
                self.attempt.paw_from = cx.now();
                cx.play(sound::TICK);
            }
            Control::Again => Lesson::in_chapter(self.attempt.lesson.chapter())
                .take(1)
                .for_each(|first| self.begin(first, cx)),
            Control::CloseResult => self.has_closed_result = self.has_result,
        }
    }
}

impl Scene for LessonScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Board(spot) if self.attempt.stage == Stage::Waiting => {
                let (board, layout) = (Board::new(&self.attempt.record), self.places(cx.safe).layout);
                if let Some(legal) =
                    self.piece_input.choose(&input.with(spot), &board, &mut self.sprites, &layout, cx)
                {
                    self.attempt.play(legal, cx);
                    if self.attempt.stage == Stage::Solved {
                        self.cheer(cx);
                    }
                }
            }
            control if input.is_tap() => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        match key.name.as_str() {
            _ if !key.down || key.command => return false,
            "KeyH" => self.act(Control::Hint, cx),
            "Escape" => self.act(Control::CloseResult, cx),
            _ => return false,
        }
        true
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.progress = LessonProgress::load(cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        self.attempt.update(cx);
        let Attempt { lesson, stage, since, .. } = self.attempt;
        let cheer = CHEER_SECONDS * if lesson.ends_chapter() && lesson.next().is_some() { 2.0 } else { 1.0 };
        if stage == Stage::Solved && cx.has_come(since + cheer) {
            match lesson.next() {
                Some(next) => self.begin(next, cx),
                None => self.has_result = true,
            }
        }
        let (board, layout) = (Board::new(&self.attempt.record), self.places(cx.safe).layout);
        self.cast.update(&board, false, cx);
        self.sprites.update(board.pieces(), &layout, self.piece_input.selection, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        self.full_status()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    /// Once a board is solved, a reload goes on to the next, or after the last to the ladder.
    fn link(&self) -> Option<Link> {
        let Attempt { lesson, stage, .. } = self.attempt;
        Some(match stage {
            Stage::Solved => lesson.next().map_or_else(|| ladder::link(Shogi::NAME), Lesson::link),
            _ => lesson.link(),
        })
    }
}
