//! One puzzle being played.

mod view;

use serde_json::Value;

use crate::games::chains::rules::field::Field;
use crate::games::chains::rules::{Placement, place};
use crate::games::chains::scenes::shared::chain_animation::ChainAnimation;
use crate::games::chains::scenes::shared::held_pair::{HeldPair, Steer};
use crate::games::chains::scenes::shared::solved::Solved;
use crate::games::chains::scenes::shared::stars::{STARS_AFTER_HINT, STARS_AFTER_UNDO, noted_stars};
use crate::games::chains::scenes::shared::study_layout::StudyLayout;
use crate::games::chains::scenes::shared::{links, words};
use crate::games::chains::study::Move;
use crate::games::chains::study::puzzles::{self, Attempt, Puzzle};
use crate::play::text::texts;
use crate::play::{Game, Record, Text};
use crate::ui::feats::MOST_STARS;
use crate::ui::{Button, Confetti, Icon, Input, Key, Progress, Request, Save, Scene, Ui, sound};

texts! {
    PUZZLE_NUMBER: "Puzzle {0}", "第{0}問";
    POP_ONE: "Pop a group with {0}.", "{0}で消しましょう。";
    MAKE_CHAIN: "Make {2} {0}-chain with {1}.", "{1}で{0}連鎖しましょう。{2}";
    THIS_PAIR: "this pair", "このペア";
    TWO_PAIRS: "these two pairs", "2組のペア";
    THREE_PAIRS: "these three pairs", "3組のペア";
    SOLVED: "Solved!", "クリア！";
    TOO_SHORT: "Your chain had {0} {0?link|links}, and it takes {1}.", "{0}連鎖でした。{1}連鎖をねらいましょう。";
    NO_POP: "Nothing popped, and there are no more pairs.", "何も消えないまま、ペアがなくなりました。";
    TRY_THIS: "Try {0}.", "ヒント：{0}。";
    DEAD_END: "It cannot be done from here. Undo a pair.", "ここからは解けません。一手戻しましょう。";
    TO_LAB: "Open in the lab", "ラボで開く";
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Undo,
    Retry,
    Hint,
    Next,
    CloseResult,
}

#[derive(Clone, Copy, PartialEq)]
enum Hint {
    None,
    Place(Placement),
    DeadEnd,
}

#[derive(Clone, Copy, PartialEq)]
enum ResultSheet {
    /// The last pair was just placed, and its chain is still being watched.
    Awaited,
    Shown,
    Closed,
}

pub struct PuzzleScene {
    record: Record<Attempt>,
    held_pair: HeldPair,
    animation: ChainAnimation,
    hint: Hint,
    result_sheet: ResultSheet,
    confetti: Option<Confetti>,
    layout: StudyLayout,
    /// The stars that solving the puzzle would earn from here. They are saved as its notes.
    stars: u8,
}

pub fn name(puzzle: &Puzzle) -> Text {
    if puzzle.seed.is_some() { words::PUZZLES } else { PUZZLE_NUMBER.with(&[&puzzle.number]) }
}

fn task(puzzle: &Puzzle) -> Text {
    let pairs = &[THIS_PAIR, TWO_PAIRS, THREE_PAIRS][puzzle.pairs.len() - 1];
    let article = Text::new(if puzzle.goal == 8 { "an" } else { "a" }, "");
    if puzzle.goal == 1 { POP_ONE.with(&[pairs]) } else { MAKE_CHAIN.with(&[&puzzle.goal, pairs, &article]) }
}

impl PuzzleScene {
    pub fn new(record: Record<Attempt>, notes: &Value) -> Self {
        let (held_pair, animation, layout) = Default::default();
        Self {
            record,
            held_pair,
            animation,
            hint: Hint::None,
            result_sheet: ResultSheet::Shown,
            confetti: None,
            layout,
            stars: noted_stars(notes),
        }
    }

    fn attempt(&self) -> &Attempt {
        self.record.state()
    }

    fn can_place(&self) -> bool {
        !self.attempt().is_over() && self.animation.link().is_none()
    }

    fn refresh(&mut self, ui: &mut Ui) {
        self.animation.skip();
        self.held_pair.deal();
        (self.hint, self.result_sheet) = (Hint::None, ResultSheet::Awaited);
        ui.autosave();
    }

    /// Opens the next puzzle, or the list after the last one.
    fn next(&self) -> Request {
        if let Some(seed) = self.attempt().puzzle.seed {
            return Request::Start(links::random_puzzle(seed.wrapping_add(1)));
        }
        let next = puzzles::all().get(self.attempt().puzzle.number);
        Request::Start(next.map_or_else(links::puzzle_list, links::puzzle))
    }

    fn act(&mut self, control: Control, ui: &mut Ui) {
        match control {
            Control::Undo | Control::Retry => {
                if !self.record.actions().is_empty() {
                    self.stars = self.stars.min(STARS_AFTER_UNDO);
                }
                let kept = if matches!(control, Control::Undo) { self.record.actions().len() } else { 0 };
                self.record.seek(kept.saturating_sub(1));
                self.refresh(ui);
            }
            Control::Hint if self.can_place() => {
                self.hint = self.attempt().hint().map_or(Hint::DeadEnd, Hint::Place);
                self.stars = STARS_AFTER_HINT;
                ui.autosave();
            }
            Control::Next if self.attempt().is_solved() => ui.request(self.next()),
            Control::CloseResult if self.result_sheet == ResultSheet::Shown => {
                self.result_sheet = ResultSheet::Closed
            }
            _ => return,
        }
        ui.play(sound::TICK);
    }

    fn steer(&mut self, steer: Steer, ui: &mut Ui) {
        let Attempt { field, pairs, puzzle, .. } = *self.attempt();
        if self.attempt().is_over() {
            return;
        }
        if self.animation.link().is_some() {
            self.animation.skip();
        }
        if steer != Steer::Drop {
            return self.held_pair.steer(steer, &field, ui);
        }
        let (placement, falls) = (self.held_pair.placement(&field), self.held_pair.falls(pairs[0], &field));
        let Ok(pops) = self.record.play(Move(placement)) else { return ui.play(sound::REFUSE) };
        self.refresh(ui);
        self.animation.fall(falls, place(&field, pairs[0], placement), ui);
        self.animation.pop(&pops, ui);
        if self.attempt().is_solved() && puzzle.seed.is_none() && !ui.is_borrowed {
            Solved::add(&mut ui.store, puzzle);
        }
    }

    fn is_judged(&self) -> bool {
        self.attempt().is_over() && self.result_sheet != ResultSheet::Awaited
    }

    fn shortfall(&self) -> Text {
        let Attempt { best, puzzle, .. } = *self.attempt();
        if best == 0 { NO_POP } else { TOO_SHORT.with(&[&best, &puzzle.goal]) }
    }

    fn remark(&self) -> Text {
        let attempt = self.attempt();
        match self.hint {
            Hint::Place(placement) => TRY_THIS.with(&[&words::placed(attempt.pairs[0], placement)]),
            Hint::DeadEnd => DEAD_END,
            Hint::None if attempt.puzzle.number == 1 => words::HOW_TO_STEER,
            Hint::None => attempt.puzzle.chapter.tip(),
        }
    }
}

impl Scene for PuzzleScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let field: Field = self.attempt().field;
        if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else if let Some(steer) = self.held_pair.read(input, self.layout.grid, &field) {
            self.steer(steer, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        if !key.down {
            return false;
        }
        if let Some(steer) = HeldPair::key(key, ui).filter(|_| !self.is_judged()) {
            if !key.repeat || matches!(steer, Steer::Shift(_)) {
                self.steer(steer, ui);
            }
            return true;
        }
        let control = match (key.name.as_str(), key.command) {
            ("KeyZ", true) | ("KeyU", false) => Control::Undo,
            ("KeyR", false) => Control::Retry,
            ("KeyH", false) => Control::Hint,
            ("KeyN", false) => Control::Next,
            ("Escape", _) => Control::CloseResult,
            _ => return false,
        };
        self.act(control, ui);
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        self.animation.update(ui);
        if self.result_sheet == ResultSheet::Awaited
            && self.attempt().is_over()
            && !self.animation.is_running()
        {
            self.result_sheet = ResultSheet::Shown;
            let solved = self.attempt().is_solved();
            self.confetti = solved.then(|| Confetti::new(ui, 0.0));
            ui.play(if solved { sound::WIN } else { sound::REFUSE });
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        let attempt = self.attempt();
        match self.animation.link() {
            Some(pop) => words::N_CHAIN.with(&[&pop.number]),
            None if self.is_judged() && attempt.is_solved() => SOLVED,
            None if self.is_judged() => self.shortfall(),
            None if attempt.is_over() => task(attempt.puzzle),
            None => {
                let status =
                    task(attempt.puzzle).then(&self.held_pair.describe(attempt.pairs[0], &attempt.field));
                if self.hint == Hint::None { status } else { status.then(&self.remark()) }
            }
        }
    }

    /// A puzzle from the list always saves as [`Progress::Fresh`], so that it never replaces a real game
    /// under Continue. One made from a seed is stored once it is touched, because its stars are not in its
    /// link.
    fn save(&self) -> Option<Save> {
        let untouched = self.record.line().is_empty() && self.stars == MOST_STARS;
        let progress = match self.attempt().is_solved() {
            _ if untouched || self.attempt().puzzle.seed.is_none() => Progress::Fresh,
            true => Progress::Finished,
            false => Progress::Unfinished,
        };
        Some(Save::new(self.record.link(), &self.stars, progress))
    }

    fn more(&self) -> Vec<Button> {
        vec![
            Button::new(Request::Visit(links::puzzle_in_lab(self.attempt().puzzle)), TO_LAB).icon(Icon::Link),
        ]
    }
}
