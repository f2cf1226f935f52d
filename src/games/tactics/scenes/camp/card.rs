//! The card that explains whatever was tapped last.

use super::draw::{NEW_ROUTE, NUMBERED_ROUTE, WEEKLY};
use super::{Camp, Control};
use crate::games::tactics::art::Sign;
use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::battle::describe::sentence;
use crate::games::tactics::scenes::shared::words::capital;
use crate::games::tactics::study::expedition::Expedition;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::NAMED;
use crate::ui::{Canvas, Cut, Ink, Rect, around, square, vec2};

texts! {
    CHOOSE: "Choose three animals", "動物を三人えらぼう";
    ABOUT: "Seven battles, and one village to keep standing. Each can be won by the squad that you bring.",
        "村を守りながら、七つの戦いを進みます。どの戦いも、つれて行く動物でかならず勝てます。";
    LOCKED: "Win {0} more {0?battle|battles} on any expedition, and it joins you.", "たんけんであと{0}回勝つと、なかまになります。";
    FIGURES: "Health {0} · Steps {1} · Damage {2}", "体力{0}・{1}歩・力{2}";
    EASY: "The village has {0} hearts, and the enemies are few.", "村のハートは{0}こ。敵は少なめです。";
    NORMAL: "The village has {0} hearts, and the enemies grow in number.", "村のハートは{0}こ。敵はだんだんふえます。";
    HARD: "The village has {0} hearts, and the enemies are many and tough.", "村のハートは{0}こ。敵は多く、強めです。";
    RANDOM: "A route picked at random, different every time.", "毎回ちがうコースになります。";
    SHARED: "Everybody has this same route until Monday, so you can compare runs with a friend.",
        "今週は、だれでも同じコースです。友だちとくらべよう。";
    LINKED: "The route that your link named.", "リンクにあったコースです。";
}

pub struct Card {
    animal: Option<Kind>,
    title: Text,
    text: Text,
}

impl Camp {
    pub(super) fn card(&self) -> Card {
        let (title, text) = match self.shown {
            Some(Control::Animal(kind)) => {
                let text = match self.wins_needed(kind) {
                    0 => kind.about(),
                    wins => kind.about().then(&LOCKED.with(&[&wins])),
                };
                return Card { animal: Some(kind), title: capital(&kind.name()), text };
            }
            Some(Control::Difficulty(difficulty)) => {
                let text = &[EASY, NORMAL, HARD][difficulty as usize];
                (difficulty.name(), text.with(&[&Expedition::full_health(difficulty)]))
            }
            Some(Control::Route(None)) => (NEW_ROUTE, RANDOM),
            Some(Control::Route(Some(seed))) if seed == self.weekly => (WEEKLY, SHARED),
            Some(Control::Route(Some(seed))) => (NUMBERED_ROUTE.with(&[&seed]), LINKED),
            _ => (CHOOSE, ABOUT),
        };
        Card { animal: None, title, text }
    }
}

impl Card {
    fn figures(&self) -> Option<Text> {
        self.animal.map(Kind::stats).map(|stats| FIGURES.with(&[&stats.health, &stats.steps, &stats.power]))
    }

    pub fn spoken(&self) -> Text {
        let all = NAMED.with(&[&self.title, &self.text]);
        all.then_all(self.figures().as_ref().map(sentence))
    }

    /// On a low card an animal's figures are beside its name, and otherwise under it.
    pub fn draw(&self, canvas: &mut Canvas, card: Rect) {
        let (theme, mut rest, figures) = (canvas.theme, card.pad(12.0, 5.0), self.figures());
        let wash = theme.wash(canvas.accent);
        canvas.fill(card, 16.0, wash);
        let (large, small) = if card.h < 90.0 { (14.0, 12.0) } else { (18.0, 14.0) };
        if card.h > 220.0 {
            let picture = square(rest.cut_top(rest.h * 0.5).center(), 110.0);
            match self.animal {
                Some(kind) => canvas.art(kind, picture),
                None => canvas.art(Sign::Map, picture),
            }
        }
        let under = if figures.is_some() && card.h > 130.0 { small * 1.4 } else { 0.0 };
        let height = large * 1.4 + under + canvas.text_height(&self.text, rest.w, small);
        rest = around(rest.center(), vec2(rest.w, height.min(rest.h)));
        let mut heading = rest.cut_top(large * 1.4);
        if let Some(figures) = figures {
            let place = if under > 0.0 { rest.cut_top(under) } else { heading.cut_right(heading.w * 0.68) };
            canvas.one_line(figures, place, Ink::new(small - 1.0, theme.ink));
        }
        canvas.one_line(&self.title, heading, Ink::new(large, theme.ink));
        canvas.text(&self.text, rest, Ink::new(small, theme.ink));
    }
}
