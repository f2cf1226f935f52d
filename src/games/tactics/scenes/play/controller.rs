//! A battle being played: its session, its view, and the advice on what to do next.

use crate::games::tactics::ai::{Solution, Solver};
use crate::games::tactics::rules::Action;
use crate::games::tactics::scenes::shared::battle::BattleView;
use crate::games::tactics::scenes::shared::selection::{Plan, Selection};
use crate::games::tactics::scenes::shared::{ladder, links};
use crate::games::tactics::study::Tactics;
use crate::games::tactics::study::campaign::{self, Lesson, Mission};
use crate::play::text::texts;
use crate::play::{Saving, Seat, Session, Text};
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
    /// The same mission, if the battle is on today's edition of its level. Its tip and lessons suit only that one.
    pub current_mission: Option<&'static Mission>,
    pub view: BattleView,
    pub hint: Hint,
    pub lesson: Option<Lesson>,
    /// The rest of a win that the solver found. While the player follows it, hints keep to it.
    winning: Option<Solution>,
}

impl Controller {
    pub fn new(session: Session<Tactics>, cx: &mut Context) -> Self {
        let (record, mission) = (session.record(), campaign::mission_of(session.setup()));
        let rival = ladder::rival(session.setup().origin());
        let current_mission = mission.filter(|mission| mission.setup() == *session.setup());
        Self {
            mission,
            current_mission,
            view: BattleView::new(record.state(), rival, record.line().is_empty(), cx),
            hint: Hint::None,
            lesson: current_mission.and_then(|mission| mission.lesson(record.state(), record.actions())),
            winning: None,
            session,
        }
    }

    /// Gives the view an input, and plays whatever actions that chooses. A hint lasts until the selection changes.
    pub fn handle(
        &mut self,
        input: impl FnOnce(&mut BattleView, &mut Context) -> Vec<Action>,
        cx: &mut Context,
    ) {
        let before = self.view.selection();
        let mut actions = input(&mut self.view, cx);
        actions.retain(|action| {
            self.winning.take_if(|win| win.line.is_empty() || win.line.remove(0) != *action);
            self.session.submit(Seat::Here, action.clone()).map_err(|reason| cx.notify(reason)).is_ok()
        });
        self.view.show(&actions);
        if !actions.is_empty() {
            self.changed();
        } else if self.view.selection() != before {
            self.hint = Hint::None;
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.view.is_replaying()
            && (self.session.can_take_back() || !self.session.record().actions().is_empty())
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
    /// up in My games. A finished one stays there, and a new one begins, on today's edition of its level.
    pub fn retry(&mut self, cx: &mut Context) {
        let session = &mut self.session;
        if (session.line_ends() || session.is_behind()) && !session.is_practice() {
            let todays = self.mission.map(|mission| links::level(mission.number));
            return cx.request(Request::Start(todays.unwrap_or_else(|| session.record().link_to(0))));
        }
        // Medals may come from different attempts, but a day's stars are for the day.
        let is_daily = session.is_daily();
        if session.restart(|notes| notes.hinted &= is_daily) {
            cx.request(Request::OfferUndo);
        }
        self.jump(Selection::default(), cx);
    }

    pub fn retry_with_hint(&mut self, cx: &mut Context) {
        self.session.seek(0);
        self.jump(Selection::default(), cx);
        self.ask_for_hint(cx);
    }

    /// Shows the session's battle, which the last action shown did not lead to.
    pub fn jump(&mut self, selection: Selection, cx: &Context) {
        self.winning = None;
        self.view.jump(self.session.state(), selection, cx);
        self.changed();
    }

    fn changed(&mut self) {
        let record = self.session.record();
        self.hint = Hint::None;
        self.lesson =
            self.current_mission.and_then(|mission| mission.lesson(record.state(), record.actions()));
    }

    /// What the hints taken so far have cost, if anything.
    pub fn hint_cost(&self) -> Option<Text> {
        let has_cost = self.session.notes().hinted && self.view.battle().par().is_some();
        has_cost.then(|| if self.session.is_daily() { ONE_STAR } else { NO_PAR })
    }

    pub fn ask_for_hint(&mut self, cx: &mut Context) {
        if !self.view.is_live() || matches!(self.hint, Hint::Thinking(_) | Hint::Shown { .. }) {
            return;
        }
        match (std::mem::replace(&mut self.hint, Hint::None), self.winning.take()) {
            (Hint::NoWin(solution), _) | (_, Some(solution)) => self.advise(solution, cx),
            _ => self.hint = Hint::Thinking(Task::start(Solver::hint(self.view.battle()))),
        }
    }

    fn advise(&mut self, solution: Solution, cx: &mut Context) {
        let wins = solution.medals.won;
        self.view.select(
            Plan::of(solution.hint(), self.view.board()).map(Selection::planning).unwrap_or_default(),
        );
        self.hint = Hint::Shown { wins };
        self.winning = wins.then_some(solution);
        cx.play(sound::LIFT);
        if !self.session.notes().hinted {
            self.session.notes_mut().hinted = true;
            self.hint_cost().into_iter().for_each(|cost| cx.notify(cost));
        }
    }

    pub fn collect_hint(&mut self, cx: &mut Context) {
        if let Hint::Thinking(task) = &mut self.hint
            && let Some(solution) = task.take()
        {
            if solution.medals.won || self.session.record().actions().is_empty() {
                self.advise(solution, cx);
            } else {
                self.view.select(Selection::default());
                self.hint = Hint::NoWin(solution);
            }
            self.view.selection().plan.inspect(|plan| self.view.map.reveal(plan.square_to_confirm()));
        }
    }
}
