//! A battle being played: its session, its animation, and the advice on what to do next.

use super::animation::Animation;
use super::describe;
use super::replay::Replay;
use crate::games::tactics::ai::{Solution, Solver, end_turn};
use crate::games::tactics::rules::{Action, Battle, Board, Side, Square};
use crate::games::tactics::scenes::shared::preview::{Preview, changes};
use crate::games::tactics::scenes::shared::selection::{Plan, Selection};
use crate::games::tactics::study::Tactics;
use crate::games::tactics::study::campaign::{self, Lesson, Mission};
use crate::play::text::texts;
use crate::play::{Record, Saving, Seat, Session, Text};
use crate::ui::{Context, Request, Task, sound};

texts! {
    NO_PAR: "With a hint there is no par medal.", "ヒントを見たので、パーのメダルはありません。";
    ONE_STAR: "With a hint there is no par medal, and one star at most.", "ヒントを見たので、パーのメダルはなく、星は1つまでです。";
}

pub enum Hint {
    None,
    Thinking(Task<Solver>),
    /// The solver found no win, so the advice is to go back. Its best try is shown if the player asks again.
    NoWin(Solution),
    /// The hint is the plan being previewed. If there is no plan, the hint is to end the turn.
    Shown {
        wins: bool,
    },
}

pub struct Controller {
    pub session: Session<Tactics>,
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
    replay: Option<Replay>,
}

impl Controller {
    pub fn new(session: Session<Tactics>) -> Self {
        let (record, mission) = (session.record(), campaign::mission_of(session.setup()));
        Self {
            mission,
            preview: Preview::new(record.state(), Selection::default(), false),
            animation: Animation::new(record.state().board()),
            hint: Hint::None,
            lesson: mission.and_then(|mission| mission.lesson(record.state(), record.actions())),
            all_reach: false,
            report: None,
            winning: None,
            replay: None,
            session,
        }
    }

    /// The record on screen, which during a replay is the replay's.
    fn record(&self) -> &Record<Tactics> {
        self.replay.as_ref().map_or(self.session.record(), |replay| &replay.record)
    }

    pub fn battle(&self) -> &Battle {
        self.record().state()
    }

    pub fn board(&self) -> &Board {
        self.battle().board()
    }

    pub fn selection(&self) -> Selection {
        self.preview.selection
    }

    pub fn is_enemy_turn(&self) -> bool {
        self.animation.is_running() && matches!(self.record().actions().last(), Some(Action::End(_)))
    }

    pub fn select(&mut self, selection: Selection) {
        if selection != self.selection() {
            self.hint = Hint::None;
        }
        self.report = None;
        self.preview = Preview::new(self.battle(), selection, self.all_reach).following(&mut self.preview);
    }

    pub fn carry_out(&mut self, plan: Plan, cx: &mut Context) {
        plan.actions(self.board()).into_iter().for_each(|action| self.play(action, cx));
        // After a move the unit stays selected, if it has anything to act on.
        let held = Selection::of(plan.unit);
        let has_use = self.board().unit(plan.unit).can_act() && !held.acts(self.board()).is_empty();
        self.changed(if has_use && !self.battle().is_over() { held } else { Selection::default() });
    }

    pub fn end_turn(&mut self, cx: &mut Context) {
        let (board, struck) = (self.board(), self.battle().forecast_strikes().after);
        let hurt = changes(board, struck.board())
            .into_iter()
            .filter(|it| it.damage() > 0 || it.before.side() == Side::Ours || !it.after.is_standing());
        let report = describe::join(hurt.map(|it| describe::change(board, &it)));
        self.play(end_turn(self.battle()), cx);
        self.changed(Selection::default());
        self.report = report;
    }

    fn play(&mut self, action: Action, cx: &mut Context) {
        self.winning.take_if(|win| win.line.is_empty() || win.line.remove(0) != action);
        match self.session.submit(Seat::Here, action) {
            Ok(events) => self.animation.add(events),
            Err(reason) => cx.notify(reason),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.is_replaying() && (self.session.can_take_back() || !self.session.record().actions().is_empty())
    }

    /// Takes back a retry, the end of a turn, or a unit's action, in which case that unit is selected.
    pub fn undo(&mut self, cx: &mut Context) {
        let played = self.session.record().actions();
        let selection = match played.last() {
            None if self.session.can_take_back() => return cx.request(Request::TakeBack),
            None => return,
            Some(&(Action::Move { unit, .. } | Action::Act { unit, .. })) => Selection::of(unit),
            Some(Action::End(_)) => Selection::default(),
        };
        self.session.seek(played.len() - 1);
        cx.play_higher(sound::LIFT, -4.0);
        self.jump(selection, cx);
    }

    /// An unfinished battle starts again in the same saved game, so that attempts that were given up do not pile
    /// up in My games. A finished one stays there, and a new one begins.
    pub fn retry(&mut self, cx: &mut Context) {
        let session = &mut self.session;
        if (session.line_ends() || session.is_behind()) && !session.is_practice() {
            return cx.request(Request::Start(session.record().link_to(0)));
        }
        // Medals may come from different attempts, but a day's stars are for the day.
        let is_daily = session.is_daily();
        if session.restart(|notes| notes.hinted &= is_daily) {
            cx.request(Request::OfferUndo);
        }
        self.set_replaying(false, cx);
    }

    pub fn retry_with_hint(&mut self, cx: &mut Context) {
        self.session.seek(0);
        self.set_replaying(false, cx);
        self.ask_for_hint(cx);
    }

    /// Shows a battle that the last action did not lead to.
    fn jump(&mut self, selection: Selection, cx: &Context) {
        self.winning = None;
        self.animation.jump(&self.board().clone(), cx.now());
        self.changed(selection);
    }

    fn changed(&mut self, selection: Selection) {
        let teacher = self.mission.filter(|_| !self.is_replaying());
        self.hint = Hint::None;
        self.lesson = teacher.and_then(|mission| mission.lesson(self.battle(), self.record().actions()));
        self.select(selection);
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn set_replaying(&mut self, is_replaying: bool, cx: &Context) {
        self.replay = is_replaying.then(|| Replay::new(self.session.record().clone()));
        self.jump(Selection::default(), cx);
    }

    /// Plays the replay's next action at once, or ends the replay if there is none.
    pub fn step_replay(&mut self) {
        match self.replay.as_mut().and_then(Replay::step) {
            Some(events) => self.animation.add(events),
            None => self.replay = None,
        }
        self.changed(Selection::default());
    }

    /// What the hints taken so far have cost, if anything.
    pub fn hint_cost(&self) -> Option<Text> {
        let has_cost = self.session.notes().hinted && self.battle().par().is_some();
        has_cost.then(|| if self.session.is_daily() { ONE_STAR } else { NO_PAR })
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        if self.battle().is_over() || matches!(self.hint, Hint::Thinking(_) | Hint::Shown { .. }) {
            return;
        }
        match (std::mem::replace(&mut self.hint, Hint::None), self.winning.take()) {
            (Hint::NoWin(solution), _) | (_, Some(solution)) => self.advise(solution, cx),
            _ => self.hint = Hint::Thinking(Task::start(Solver::hint(self.battle()))),
        }
    }

    fn advise(&mut self, solution: Solution, cx: &mut Context) {
        let wins = solution.medals.won;
        self.select(Plan::of(solution.hint(), self.board()).map(Selection::planning).unwrap_or_default());
        self.hint = Hint::Shown { wins };
        self.winning = wins.then_some(solution);
        cx.play(sound::LIFT);
        if !self.session.notes().hinted {
            self.session.notes_mut().hinted = true;
            self.hint_cost().into_iter().for_each(|cost| cx.notify(cost));
        }
    }

    /// Returns a square that should be brought into view.
    pub fn update(&mut self, cx: &mut Context) -> Option<Square> {
        if let Hint::Thinking(task) = &mut self.hint
            && let Some(solution) = task.take()
        {
            if solution.medals.won || self.session.record().actions().is_empty() {
                self.advise(solution, cx);
            } else {
                self.select(Selection::default());
                self.hint = Hint::NoWin(solution);
            }
            return self.selection().plan.map(Plan::key);
        }
        let focus = self.animation.update(cx);
        if std::mem::take(&mut self.animation.has_struck) && !self.is_replaying() {
            cx.vibrate(sound::Vibration::Thump);
        }
        if self.replay.as_mut().is_some_and(|replay| replay.is_due(self.animation.is_running(), cx)) {
            self.step_replay();
            cx.wake_in(0.0);
        }
        focus
    }
}
