//! What each button and gesture does in practice or a lesson.

use super::choices::Choices;
use super::{Advice, Control, PracticeScene};
use crate::games::chains::ai::Form;
use crate::games::chains::rules::Placement;
use crate::games::chains::scenes::shared::bindings::Bindings;
use crate::games::chains::scenes::shared::handling_sheet;
use crate::games::chains::scenes::shared::held_pair::Steer;
use crate::games::chains::study::Move;
use crate::games::chains::study::practice::{Effect, Teacher};
use crate::games::chains::study::puzzles::Stars;
use crate::games::chains::study::school::Stage;
use crate::play::{Game, Seat};
use crate::ui::{Context, Request, Task, sound};

impl PracticeScene {
    pub(super) fn is_test(&self) -> bool {
        self.practice().setup.lesson.is_some_and(|(_, stage)| stage == Stage::Test)
    }

    /// A test that has been passed keeps the stars that it earned.
    fn limit_stars(&mut self, most: Stars) {
        if self.is_test() && most < *self.session.notes() && !self.practice().is_over() {
            *self.session.notes_mut() = most;
        }
    }

    /// A lesson has no redo, with which the moves of somebody's link could be made to earn stars.
    pub(super) fn can_redo(&self) -> bool {
        self.practice().setup.lesson.is_none()
            && self.session.record().line().len() > self.session.record().actions().len()
    }

    pub(super) fn act(&mut self, control: Control, cx: &mut Context) {
        let (placed, mut start) = (self.session.record().actions().len(), self.session.record().link_to(0));
        match control {
            Control::Undo if placed > 0 => {
                self.session.seek(placed - 1);
                self.limit_stars(Stars::AFTER_UNDO);
                self.well.take_next_pair();
                (self.advice, self.last_effect, self.is_steered) = (Advice::None, None, false);
            }
            Control::Redo if self.can_redo() => self.drop_pair(self.session.record().line()[placed].0, cx),
            Control::Advise if self.in_hand().is_some() && !matches!(self.advice, Advice::Thinking(_)) => {
                self.advice = Advice::Thinking(Task::start(Teacher::new(self.practice(), self.form)));
                self.is_steered = false;
                self.limit_stars(Stars::AFTER_HINT);
                Choices::remember(self.session.setup(), cx.store);
            }
            Control::SamePairs if self.practice().setup.lesson.is_none() => cx.request(Request::Start(start)),
            // A lesson begins again with new pairs, or its test could be learnt by heart.
            Control::SamePairs | Control::NewPairs => {
                start.remove("seed");
                cx.request(Request::Start(start));
            }
            Control::Form(index) => {
                (self.form, self.advice) = (Form::ALL[index], Advice::None);
                Choices::choose(self.form, cx.store);
                self.act(Control::Advise, cx);
            }
            Control::ShowHandling(is_shown) => {
                self.handling = is_shown.then(|| Bindings::load(cx.store).handling)
            }
            Control::Adjust(adjustment) => {
                let mut bindings = Bindings::load(cx.store);
                handling_sheet::adjust(&mut bindings.handling, adjustment);
                bindings.save(cx.store);
                self.handling = Some(bindings.handling);
            }
            Control::CloseResult if self.well.shows_result() => self.well.close_result(),
            _ => return,
        }
        cx.play(sound::TICK);
    }

    pub(super) fn steer(&mut self, steer: Option<Steer>, cx: &mut Context) {
        let (steer, field) = (steer.filter(|_| self.practice().verdict.is_none()), self.practice().field);
        if steer.is_some() {
            (self.last_effect, self.is_steered) = (None, true);
        }
        if let Some(placement) = self.well.steer(steer, &field, cx) {
            self.drop_pair(placement, cx);
        }
    }

    fn drop_pair(&mut self, placement: Placement, cx: &mut Context) {
        let (field, pair) = (self.practice().field, self.practice().pairs()[0]);
        if let Err(error) = self.session.submit(Seat::Here, Move(placement)) {
            return cx.notify(error);
        }
        let effect = Effect::of(&field, pair, placement);
        let is_news = self.practice().guided().is_none() && (effect.breaks() || effect.fires());
        self.last_effect = is_news.then_some(effect);
        self.well.show_drop([&field, &self.session.state().field], pair, placement, cx);
        Choices::remember(self.session.setup(), cx.store);
        if self.practice().verdict.is_some() {
            self.limit_stars(Stars::AFTER_UNDO);
        }
        // The rest of a plan stays for a player who follows it.
        let rest = match &self.advice {
            Advice::Given(plan) if plan.begins_with(placement) => plan.rest(self.practice()),
            _ => None,
        };
        (self.advice, self.is_steered) = (rest.map_or(Advice::None, Advice::Given), false);
    }
}
