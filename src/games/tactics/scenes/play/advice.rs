//! What lessons and hints say on the card, and what they point at.

use super::controller::{Controller, Hint};
use crate::games::tactics::art::ADVICE;
use crate::games::tactics::rules::Action;
use crate::games::tactics::scenes::shared::battle::{Advice, Card, Cue, Picture, cost, describe};
use crate::games::tactics::scenes::shared::selection::Plan;
use crate::games::tactics::scenes::shared::words;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::Icon;

texts! {
    HINT: "Hint: tap to confirm", "ヒント：タップで決定";
    HINT_END: "Hint: end the turn", "ヒント：ターンを終える";
    BEST_TRY: "No win found: the best try", "勝ちは見つからず、次によい手";
    NO_WIN: "No win found from here", "ここからの勝ちは見つかりません";
    GO_BACK: "Press Undo to go back, or Retry. Hint again shows the best try.",
        "「戻す」か「やり直す」を押そう。もう一度ヒントを押すと、次によい手が出ます。";
    SEEKING: "Looking for a win…", "勝ち方をさがしています…";
}

impl Controller {
    pub fn card(&self) -> Card {
        let (view, selection) = (&self.view, self.view.selection());
        let title = words::title(self.session.setup(), self.mission);
        if let Some(card) = Card::of_event(view, &title) {
            return card;
        }
        let sign = |title, text| Card::new(Picture::Sign(Icon::Hint), title, text);
        match (&self.hint, selection.unit, self.lesson.as_ref().filter(|_| selection.plan.is_none())) {
            (Hint::Thinking(_), ..) => sign(crate::ui::words::HINT, SEEKING),
            (Hint::NoWin(_), ..) => sign(NO_WIN, GO_BACK).accented(ADVICE),
            (&Hint::Shown { wins }, ..) => {
                let plan = Card::of_plan(view);
                let (title, text) = plan.map_or((HINT_END, cost(&view.preview)), |card| (HINT, card.text));
                let card = if wins {
                    sign(title, text)
                } else {
                    sign(BEST_TRY, describe::sentence(&title).then(&text))
                };
                card.accented(ADVICE)
            }
            (_, Some(unit), Some(lesson)) => {
                let mut card = Card::of_unit(view, view.board().unit(unit));
                card.text = lesson.say.clone();
                card.accented(ADVICE)
            }
            (.., Some(lesson)) if !view.all_reach => sign(title, lesson.say.clone()).accented(ADVICE),
            _ => {
                let written =
                    Some(&self.session.setup().level().tip).filter(|tip| !tip.is_empty()).map(Text::plain);
                Card::of(view, title, self.current_mission.map(|mission| mission.tip.clone()).or(written))
            }
        }
    }

    pub fn advice(&self) -> Advice {
        let is_taught = self.lesson.is_some() && matches!(self.hint, Hint::None);
        Advice {
            cue: self.cue(),
            lesson_step: is_taught.then(|| self.session.record().actions().len()),
            hint_cost: self.hint_cost(),
        }
    }

    pub fn cue(&self) -> Option<Cue> {
        let selection = self.view.selection();
        if matches!(self.hint, Hint::NoWin(_)) {
            return Some(Cue::GoBack);
        }
        if matches!(self.hint, Hint::Shown { .. }) {
            return Some(selection.plan.map_or(Cue::End, |plan| Cue::Square(plan.square_to_confirm())));
        }
        Some(match self.lesson.as_ref()?.action {
            Action::Move { unit, .. } | Action::Act { unit, .. } if selection.unit != Some(unit) => {
                Cue::Square(self.view.board().unit(unit).square)
            }
            Action::Move { .. } if selection.aiming => Cue::Aim,
            // Once a strike from there is previewed, a tap on the square walked to would drop it.
            Action::Move { to, .. } => Cue::Square(
                selection.plan.filter(|plan| plan.stand == to).map_or(to, Plan::square_to_confirm),
            ),
            Action::Act { target, .. } if self.view.preview.targets.contains(&target) => Cue::Square(target),
            Action::Act { .. } => Cue::Aim,
            Action::End(_) => Cue::End,
        })
    }
}
