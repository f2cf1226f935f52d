//! A battle being played: its record, its animation, and the advice on what to do next.

use super::choice::{Choice, Plan};
use super::outlook::{Outlook, changes};
use super::show::Show;
use super::speech;
use crate::games::tactics::ai::{Solution, Solver, end_turn};
use crate::games::tactics::campaign::{self, Lesson, Mission};
use crate::games::tactics::rules::{Action, Battle, Board, Medals, Side, Square};
use crate::games::tactics::scenes::feats;
use crate::games::tactics::scenes::progress;
use crate::play::{Game, Record, Text};
use crate::ui::{Task, Ui, sound};

pub enum Hint {
    None,
    Thinking(Task<Solver>),
    /// The plan being previewed is the hint. With none, it is to end the turn.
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

pub struct Table {
    pub record: Record<Battle>,
    pub mission: Option<&'static Mission>,
    pub outlook: Outlook,
    pub show: Show,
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

impl Table {
    pub fn new(record: Record<Battle>, ui: &Ui) -> Self {
        let mission = campaign::mission(record.setup());
        Self {
            mission,
            outlook: Outlook::new(record.state(), Choice::default(), false),
            show: Show::new(record.state().board()),
            hint: Hint::None,
            lesson: mission.and_then(|mission| mission.lesson(&record)),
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

    pub fn choice(&self) -> Choice {
        self.outlook.choice
    }

    pub fn is_enemy_turn(&self) -> bool {
        self.show.is_running() && matches!(self.record.actions().last(), Some(Action::End(_)))
    }

    pub fn choose(&mut self, choice: Choice) {
        if choice != self.choice() {
            self.hint = Hint::None;
        }
        self.report = None;
        self.outlook = Outlook::new(self.battle(), choice, self.all_reach).following(&mut self.outlook);
    }

    pub fn carry_out(&mut self, plan: Plan, ui: &mut Ui) {
        plan.actions(self.board()).into_iter().for_each(|action| self.play(action, ui));
        // After a move the unit stays in hand, if there is anything for it to do.
        let held = Choice::of(plan.unit);
        let has_use = self.board().unit(plan.unit).can_act() && !held.acts(self.board()).is_empty();
        self.changed(if has_use && !self.battle().is_over() { held } else { Choice::default() }, ui);
    }

    pub fn end_turn(&mut self, ui: &mut Ui) {
        let (board, struck) = (self.board(), self.battle().forecast_strikes().after);
        let hurt = changes(board, struck.board())
            .into_iter()
            .filter(|it| it.damage() > 0 || it.before.side() == Side::Ours || !it.after.is_standing());
        let report = speech::join(hurt.map(|it| speech::change(board, &it)));
        self.play(end_turn(self.battle()), ui);
        self.changed(Choice::default(), ui);
        self.report = report;
    }

    fn play(&mut self, action: Action, ui: &mut Ui) {
        self.winning.take_if(|win| win.line.is_empty() || win.line.remove(0) != action);
        match self.record.play(action) {
            Ok(events) => self.show.add(events),
            Err(reason) => return ui.notify(reason),
        }
        if !ui.is_borrowed {
            feats::enter(&mut ui.store, &self.record);
        }
    }

    /// Takes back one action of this turn, and leaves its unit in hand.
    pub fn undo(&mut self, ui: &mut Ui) {
        let played = self.record.actions();
        let Some(&(Action::Move { unit, .. } | Action::Act { unit, .. })) = played.last() else { return };
        self.record.seek(played.len() - 1);
        self.winning = None;
        self.show.jump(self.record.state().board(), ui.now());
        ui.play_higher(sound::LIFT, -4.0);
        self.changed(Choice::of(unit), ui);
    }

    /// Starts again in the same saved game, so that attempts given up do not pile up on the menu.
    pub fn retry(&mut self, ui: &mut Ui) {
        self.record = Record::new(self.record.setup().clone());
        self.winning = None;
        self.show.jump(self.record.state().board(), ui.now());
        self.changed(Choice::default(), ui);
    }

    fn changed(&mut self, choice: Choice, ui: &mut Ui) {
        self.earned = campaign::earned(&self.record).filter(|_| !ui.is_borrowed);
        if let Some((mission, medals)) = self.earned {
            progress::award(&mut ui.store, mission.number, medals);
        }
        self.hint = Hint::None;
        self.lesson = self.mission.and_then(|mission| mission.lesson(&self.record));
        self.choose(choice);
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
        self.choose(Plan::of(solution.hint(), self.board()).map(Choice::planning).unwrap_or_default());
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
            return self.choice().plan.map(Plan::key);
        }
        self.show.update(ui)
    }

    pub fn cue(&self) -> Option<Cue> {
        let choice = self.choice();
        if matches!(self.hint, Hint::Shown { .. }) {
            return Some(choice.plan.map_or(Cue::End, |plan| Cue::Square(plan.key())));
        }
        Some(match self.lesson.as_ref()?.action {
            Action::Move { unit, .. } | Action::Act { unit, .. } if choice.unit != Some(unit) => {
                Cue::Square(self.board().unit(unit).square)
            }
            Action::Move { .. } if choice.aiming => Cue::Aim,
            // Once a strike from there is previewed, a tap on the square walked to would drop it.
            Action::Move { to, .. } => {
                Cue::Square(choice.plan.filter(|plan| plan.stand == to).map_or(to, Plan::key))
            }
            Action::Act { target, .. } if self.outlook.targets.contains(&target) => Cue::Square(target),
            Action::Act { .. } => Cue::Aim,
            Action::End(_) => Cue::End,
        })
    }
}
