//! One puzzle being played.

use serde_json::Value;

use super::hand::{Hand, Steer};
use super::layout::{GAP, Layout};
use super::show::Show;
use super::solved::Solved;
use super::{list, marks, readout, words};
use crate::games::chains::art;
use crate::games::chains::field::Field;
use crate::games::chains::puzzles::{self, Attempt, Puzzle};
use crate::games::chains::rules::{Placement, place};
use crate::games::chains::scene::fanfare::GOLD;
use crate::games::chains::study::{Experiment, Move};
use crate::play::text::texts;
use crate::play::{Game, Record, Text};
use crate::ui::feats::{MOST_STARS, draw_stars};
use crate::ui::theme::WHITE;
use crate::ui::words::{HINT, MORE, NAMED, NEXT, SHARE, UNDO};
use crate::ui::{
    Button, Confetti, Cut, Frame, Icon, Ink, Input, Key, Progress, Rect, Request, Save, Scene, Sheet, Ui,
    around, sound, vec2,
};

texts! {
    POP_ONE: "Pop a group with {0}.", "{0}で消しましょう。";
    MAKE_CHAIN: "Make {2} {0}-chain with {1}.", "{1}で{0}連鎖しましょう。{2}";
    THIS_PAIR: "this pair", "このペア";
    TWO_PAIRS: "these two pairs", "2組のペア";
    THREE_PAIRS: "these three pairs", "3組のペア";
    RETRY: "Retry", "やり直す";
    SOLVED: "Solved!", "クリア！";
    ALL_SOLVED: "All thirty solved!", "全問クリア！";
    YOU_MADE: "{0}-chain! You have solved {1} of {2}.", "{0}連鎖。クリアは{2}問中{1}問です。";
    YOU_FIRED: "{0}-chain!", "{0}連鎖！";
    NOT_QUITE: "Not quite", "おしい！";
    TOO_SHORT: "Your chain had {0} {0?link|links}, and it takes {1}.", "{0}連鎖でした。目標は{1}連鎖です。";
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
enum Verdict {
    /// The last pair was just placed, and its chain is still being watched.
    Awaited,
    Shown,
    Closed,
}

pub struct PuzzleScene {
    record: Record<Attempt>,
    hand: Hand,
    show: Show,
    hint: Hint,
    verdict: Verdict,
    confetti: Option<Confetti>,
    layout: Layout,
    /// What solving it would earn now. The notes of its save.
    stars: u8,
}

const STARS_AFTER_UNDO: u8 = 2;
const STARS_AFTER_HINT: u8 = 1;

fn noted_stars(notes: &Value) -> u8 {
    notes.as_u64().map_or(MOST_STARS, |stars| stars.clamp(1, MOST_STARS.into()) as u8)
}

/// What a solved puzzle has earned.
pub fn stars(save: &Save) -> u8 {
    noted_stars(&save.notes)
}

pub fn name(puzzle: &Puzzle) -> Text {
    if puzzle.seed.is_some() { words::PUZZLES } else { words::PUZZLE_NUMBER.with(&[&puzzle.number]) }
}

fn task(puzzle: &Puzzle) -> Text {
    let pairs = &[THIS_PAIR, TWO_PAIRS, THREE_PAIRS][puzzle.pairs.len() - 1];
    let article = Text::new(if puzzle.goal == 8 { "an" } else { "a" }, "");
    if puzzle.goal == 1 { POP_ONE.with(&[pairs]) } else { MAKE_CHAIN.with(&[&puzzle.goal, pairs, &article]) }
}

impl PuzzleScene {
    pub fn new(record: Record<Attempt>, notes: &Value) -> Self {
        let (hand, show, layout) = Default::default();
        Self {
            record,
            hand,
            show,
            hint: Hint::None,
            verdict: Verdict::Shown,
            confetti: None,
            layout,
            stars: noted_stars(notes),
        }
    }

    fn attempt(&self) -> &Attempt {
        self.record.state()
    }

    fn can_place(&self) -> bool {
        !self.attempt().is_over() && self.show.link().is_none()
    }

    fn refresh(&mut self, ui: &mut Ui) {
        self.show.skip();
        self.hand.deal();
        (self.hint, self.verdict) = (Hint::None, Verdict::Awaited);
        ui.autosave();
    }

    /// The next puzzle, or after the last the list.
    fn next(&self) -> Request {
        if let Some(seed) = self.attempt().puzzle.seed {
            return Request::Start(puzzles::random_link(seed.wrapping_add(1)));
        }
        let next = puzzles::all().get(self.attempt().puzzle.number);
        Request::Start(next.map_or_else(list::link, list::link_to))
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
            Control::CloseResult if self.verdict == Verdict::Shown => self.verdict = Verdict::Closed,
            _ => return,
        }
        ui.play(sound::TICK);
    }

    fn steer(&mut self, steer: Steer, ui: &mut Ui) {
        let Attempt { field, pairs, puzzle, .. } = *self.attempt();
        if self.attempt().is_over() {
            return;
        }
        if self.show.link().is_some() {
            self.show.skip();
        }
        if steer != Steer::Drop {
            return self.hand.steer(steer, &field, ui);
        }
        let (placement, falls) = (self.hand.placement(&field), self.hand.falls(pairs[0], &field));
        let Ok(pops) = self.record.play(Move(placement)) else { return ui.play(sound::REFUSE) };
        self.refresh(ui);
        self.show.fall(falls, place(&field, pairs[0], placement), ui);
        self.show.pop(&pops, ui);
        if self.attempt().is_solved() && puzzle.seed.is_none() {
            Solved::add(&mut ui.store, puzzle);
        }
    }

    fn is_judged(&self) -> bool {
        self.attempt().is_over() && self.verdict != Verdict::Awaited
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

    fn draw_goal(&self, ui: &mut Ui, rect: Rect) {
        let puzzle = self.attempt().puzzle;
        art::panel(ui, rect, 14.0);
        let size = (rect.w * 0.2).min(rect.h * 0.28).min(36.0).floor();
        let line = |rise: f32| rect.pad(3.0, 0.0).offset(vec2(0.0, -size * rise));
        let small = (size * 0.66).floor();
        ui.text(name(puzzle), line(1.1), Ink::new(small, WHITE));
        ui.text(words::N_CHAIN.with(&[&puzzle.goal]), line(0.05), Ink::new(size, GOLD));
        if puzzle.seed.is_some() {
            return draw_stars(ui, around(line(-1.1).center(), vec2(2.4, 0.8) * size), self.stars.into());
        }
        ui.text(puzzle.chapter.title(), line(-1.05), Ink::new((size * 0.6).floor(), WHITE.with_alpha(0.7)));
    }

    fn draw_side(&self, ui: &mut Ui) {
        let (mut layout, in_hand) = (self.layout, self.can_place());
        let (drop, [a, b, c, d]) = (layout.take_rows(1), layout.take_buttons());
        let waiting = self.attempt().pairs.get(usize::from(in_hand)..).unwrap_or_default();
        let cards = 1 + usize::from(self.attempt().puzzle.pairs.len() > 1);
        let (across, down) = if layout.broad { (cards, 1) } else { (1, cards) };
        self.draw_goal(ui, layout.side.cell(0, across, down, GAP));
        let queue = layout.side.cell(1, across, down, GAP);
        if cards > 1 {
            readout::draw_queue(ui, queue, waiting);
        }
        if !waiting.is_empty() {
            ui.announce(queue, NAMED.with(&[&NEXT, &words::list(waiting.iter().copied().map(words::pair))]));
        }
        Hand::draw_buttons(ui, [a, b, c, d, drop], !self.attempt().is_over());
    }

    fn result(&self, ui: &mut Ui) -> Sheet<'static> {
        if !self.attempt().is_solved() {
            let buttons = [Button::new(Control::Undo, UNDO), Button::new(Control::Retry, RETRY).primary()];
            return Sheet::new(NOT_QUITE, Control::CloseResult).words(self.shortfall()).footer(buttons);
        }
        let (count, all) = (Solved::load(&mut ui.store).count(), puzzles::all().len());
        let buttons = [
            Button::new(Request::Visit(list::link()), words::PUZZLES),
            Button::new(Control::Next, NEXT).primary(),
        ];
        if self.attempt().puzzle.seed.is_some() {
            let words = YOU_FIRED.with(&[&self.attempt().best]);
            return Sheet::new(SOLVED, Control::CloseResult).words(words).footer(buttons);
        }
        Sheet::new(if count == all { ALL_SOLVED } else { SOLVED }, Control::CloseResult)
            .words(YOU_MADE.with(&[&self.attempt().best, &count, &all]))
            .footer(buttons)
    }

    fn tools(&self) -> [Button; 6] {
        let begun = !self.record.actions().is_empty();
        [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(begun),
            Button::tool(Control::Retry, Icon::Again, RETRY).enabled(begun),
            match self.is_judged() && self.attempt().is_solved() {
                true => Button::tool(Control::Next, Icon::Next, NEXT),
                false => Button::tool(Control::Hint, Icon::Hint, HINT).enabled(self.can_place()),
            },
            Button::tool(Request::Visit(list::link()), Icon::List, words::PUZZLES),
            Button::tool(Request::Share, Icon::Share, SHARE),
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }
}

impl Scene for PuzzleScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let field: Field = self.attempt().field;
        if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else if let Some(steer) = self.hand.read(input, self.layout.grid, &field) {
            self.steer(steer, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        if !key.down {
            return false;
        }
        if let Some(steer) = Hand::key(key, ui).filter(|_| !self.is_judged()) {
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
        self.show.update(ui);
        if self.verdict == Verdict::Awaited && self.attempt().is_over() && !self.show.is_running() {
            self.verdict = Verdict::Shown;
            let solved = self.attempt().is_solved();
            self.confetti = solved.then(|| Confetti::new(ui, 0.0));
            ui.play(if solved { sound::WIN } else { sound::REFUSE });
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (frame, Attempt { field, pairs, puzzle, .. }) = (Frame::new(ui, 6), *self.attempt());
        self.layout = Layout::new(&frame, field.rows());
        let (grid, ink) = (self.layout.grid, Ink::new(17.0, ui.theme.ink));
        frame.draw_header(ui, &words::PUZZLES);
        ui.text(task(puzzle), frame.banner.pad(0.0, 1.0), ink);
        self.show.draw(ui, grid, &field);
        Hand::offer_well(ui, grid, &field);
        if let Hint::Place(placement) = self.hint {
            marks::suggestion(ui, grid, &field, pairs[0], placement);
        }
        if self.can_place() {
            self.hand.draw(ui, grid, pairs[0], &field);
        }
        self.draw_side(ui);
        readout::draw_words(ui, self.layout.strip, self.remark());
        match (self.is_judged() && self.verdict == Verdict::Shown).then(|| self.result(ui)) {
            // It takes the toolbar's place, so that no button lies out of reach under it.
            Some(result) if frame.wide || self.attempt().is_solved() => frame.draw_result(ui, result),
            // After a miss the blobs that are left say why, so they stay in view.
            Some(result) => {
                frame.draw_tools(ui, &self.tools());
                result.draw_floating(ui, frame.stage, 0.0);
            }
            None => frame.draw_tools(ui, &self.tools()),
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }

    fn status(&self) -> Text {
        let attempt = self.attempt();
        match self.show.link() {
            Some(pop) => words::N_CHAIN.with(&[&pop.number]),
            None if self.is_judged() && attempt.is_solved() => SOLVED,
            None if self.is_judged() => self.shortfall(),
            None if attempt.is_over() => task(attempt.puzzle),
            None => {
                let status = task(attempt.puzzle).then(&self.hand.describe(attempt.pairs[0], &attempt.field));
                if self.hint == Hint::None { status } else { status.then(&self.remark()) }
            }
        }
    }

    /// The link says it all, so a puzzle of the list takes no place on the shelf from a real game.
    /// One made from a seed has its stars to remember.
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
        let puzzle = self.attempt().puzzle;
        let mut experiment = Experiment::new(puzzle.field, 0);
        experiment.pairs.iter_mut().zip(&puzzle.pairs).for_each(|(slot, &pair)| *slot = pair);
        vec![Button::new(Request::Visit(experiment.link()), TO_LAB).icon(Icon::Link)]
    }
}
