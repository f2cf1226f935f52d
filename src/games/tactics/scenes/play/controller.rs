//! A battle being played: its record, its animation, and the advice on what to do next.

use super::animation::Animation;
use super::describe;
use crate::games::tactics::ai::{Solution, Solver, end_turn};
use crate::games::tactics::rules::{Action, Battle, Board, Medals, Side, Square};
use crate::games::tactics::scenes::shared::medals;
use crate::games::tactics::scenes::shared::preview::{Preview, changes};
use crate::games::tactics::scenes::shared::records;
use crate::games::tactics::scenes::shared::selection::{Plan, Selection};
use crate::games::tactics::study::Tactics;
use crate::games::tactics::study::campaign::{self, Lesson, Mission};
use crate::play::{Record, Text};
use crate::ui::{Task, Ui, sound};

pub enum Hint {
    None,
    Thinking(Task<Solver>),
    /// The hint is the plan being previewed. If there is no plan, the hint is to end the turn.
    Shown {
        wins: bool,
    },
}

/// What a lesson or a hint wants pressed next.
#[derive(Clone, Copy, PartialEq)]
pub enum Cue {
    Square(Square),
    Aim,
    End,
}

pub struct Controller {
    pub record: Record<Tactics>,
    pub mission: Option<&'static Mission>,
    pub preview: Preview,
    pub animation: Animation,
    pub hint: Hint,
    pub lesson: Option<Lesson>,
    /// Whether the reach of every enemy is shown.
    pub all_reach: bool,
    /// What the enemies' last turn did, until the player does something.
    pub report: Option<Text>,
    /// The rest of a win that the solver found. While the player follows it, hints keep to it.
    winning: Option<Solution>,
    /// What the campaign gives for the battle as it stands.
    pub earned: Option<(&'static Mission, Medals)>,
}

impl Controller {
    pub fn new(record: Record<Tactics>, ui: &Ui) -> Self {
        let mission = campaign::mission_of(record.setup());
        Self {
            mission,
            preview: Preview::new(record.state(), Selection::default(), false),
            animation: Animation::new(record.state().board()),
            hint: Hint::None,
            lesson: mission.and_then(|mission| mission.lesson(record.state(), record.actions())),
            all_reach: false,
            report: None,
            winning: None,
            earned: campaign::earned(&record).filter(|_| !ui.is_borrowed),
            record,
        }
    }

    pub fn battle(&self) -> &Battle {
        self.record.state()
    }

    pub fn board(&self) -> &Board {
        self.battle().board()
    }

    pub fn selection(&self) -> Selection {
        self.preview.selection
    }

    pub fn is_enemy_turn(&self) -> bool {
        self.animation.is_running() && matches!(self.record.actions().last(), Some(Action::End(_)))
    }

    pub fn select(&mut self, selection: Selection) {
        if selection != self.selection() {
            self.hint = Hint::None;
        }
        self.report = None;
        self.preview = Preview::new(self.battle(), selection, self.all_reach).following(&mut self.preview);
    }

    pub fn carry_out(&mut self, plan: Plan, ui: &mut Ui) {
        plan.actions(self.board()).into_iter().for_each(|action| self.play(action, ui));
        // After a move the unit stays selected, if it has anything to act on.
        let held = Selection::of(plan.unit);
        let has_use = self.board().unit(plan.unit).can_act() && !held.acts(self.board()).is_empty();
        self.changed(if has_use && !self.battle().is_over() { held } else { Selection::default() }, ui);
    }

    pub fn end_turn(&mut self, ui: &mut Ui) {
        let (board, struck) = (self.board(), self.battle().forecast_strikes().after);
        let hurt = changes(board, struck.board())
            .into_iter()
            .filter(|it| it.damage() > 0 || it.before.side() == Side::Ours || !it.after.is_standing());
        let report = describe::join(hurt.map(|it| describe::change(board, &it)));
        self.play(end_turn(self.battle()), ui);
        self.changed(Selection::default(), ui);
        self.report = report;
    }

    fn play(&mut self, action: Action, ui: &mut Ui) {
        self.winning.take_if(|win| win.line.is_empty() || win.line.remove(0) != action);
        match self.record.play(action) {
            Ok(events) => self.animation.add(events),
            Err(reason) => return ui.notify(reason),
        }
        if !ui.is_borrowed {
            records::count_skirmish(&mut ui.store, &self.record);
        }
    }

    /// Takes back one action of this turn, and selects the unit that made it.
    pub fn undo(&mut self, ui: &mut Ui) {
        let played = self.record.actions();
        let Some(&(Action::Move { unit, .. } | Action::Act { unit, .. })) = played.last() else { return };
        self.record.seek(played.len() - 1);
        self.winning = None;
        self.animation.jump(self.record.state().board(), ui.now());
        ui.play_higher(sound::LIFT, -4.0);
        self.changed(Selection::of(unit), ui);
    }

    /// Starts again in the same saved game, so that attempts given up do not pile up on the menu.
    pub fn retry(&mut self, ui: &mut Ui) {
        self.record = Record::new(self.record.setup().clone());
        self.winning = None;
        self.animation.jump(self.record.state().board(), ui.now());
        self.changed(Selection::default(), ui);
    }

    fn changed(&mut self, selection: Selection, ui: &mut Ui) {
        self.earned = campaign::earned(&self.record).filter(|_| !ui.is_borrowed);
        if let Some((mission, medals)) = self.earned {
            medals::award(&mut ui.store, mission.number, medals);
        }
        self.hint = Hint::None;
        self.lesson =
            self.mission.and_then(|mission| mission.lesson(self.record.state(), self.record.actions()));
        self.select(selection);
        ui.autosave();
    }

    pub fn ask_for_hint(&mut self, ui: &mut Ui) {
        if self.battle().is_over() || !matches!(self.hint, Hint::None) {
            return;
        }
        match self.winning.take() {
            None => self.hint = Hint::Thinking(Task::start(Solver::hint(self.battle()))),
            Some(win) => self.advise(win, ui),
        }
    }

    fn advise(&mut self, solution: Solution, ui: &mut Ui) {
        let wins = solution.medals.won;
        self.select(Plan::of(solution.hint(), self.board()).map(Selection::planning).unwrap_or_default());
        self.hint = Hint::Shown { wins };
        self.winning = wins.then_some(solution);
        ui.play(sound::LIFT);
    }

    /// Returns a square that should be brought into view.
    pub fn update(&mut self, ui: &mut Ui) -> Option<Square> {
        if let Hint::Thinking(task) = &mut self.hint
            && let Some(solution) = task.take()
        {
            self.advise(solution, ui);
            return self.selection().plan.map(Plan::key);
        }
        self.animation.update(ui)
    }

    pub fn cue(&self) -> Option<Cue> {
        let selection = self.selection();
        if matches!(self.hint, Hint::Shown { .. }) {
            return Some(selection.plan.map_or(Cue::End, |plan| Cue::Square(plan.key())));
        }
        Some(match self.lesson.as_ref()?.action {
            Action::Move { unit, .. } | Action::Act { unit, .. } if selection.unit != Some(unit) => {
                Cue::Square(self.board().unit(unit).square)
            }
            Action::Move { .. } if selection.aiming => Cue::Aim,
            // Once a strike from there is previewed, a tap on the square walked to would drop it.
            Action::Move { to, .. } => {
                Cue::Square(selection.plan.filter(|plan| plan.stand == to).map_or(to, Plan::key))
            }
            Action::Act { target, .. } if self.preview.targets.contains(&target) => Cue::Square(target),
            Action::Act { .. } => Cue::Aim,
            Action::End(_) => Cue::End,
        })
    }
}
