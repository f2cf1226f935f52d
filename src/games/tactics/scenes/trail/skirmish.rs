//! The sheet that starts a skirmish, or returns to an unfinished one.

use super::Control;
use crate::games::tactics::scenes::shared::saved;
use crate::games::tactics::scenes::shared::words::SKIRMISH;
use crate::games::tactics::study::{Difficulty, Tactics};
use crate::play::saves::Details;
use crate::play::text::texts;
use crate::play::{Game, Session, Store, Text};
use crate::ui::{Button, Request, Sheet, Ui, words};

texts! {
    ABOUT: "A new battlefield every time, and always one that can be won.", "毎回ちがう戦場です。かならず勝ち方があります。";
    CONTINUE: "Continue {0}", "つづきから：{0}";
}

pub struct SkirmishSheet {
    /// The id of the latest unfinished skirmish, and a few words on it.
    unfinished: Option<(String, Text)>,
}

impl SkirmishSheet {
    pub fn new(store: &mut Store) -> Self {
        let saved = saved::latest(store, Details::can_continue, |link| link.has("seed") && !link.has("mode"));
        let unfinished = saved.and_then(|saved| {
            let (id, summary) = (saved.id.clone(), saved.details.summary.clone());
            let summary = summary.or_else(|| Session::<Tactics>::describe(saved))?;
            Some((id, words::list([summary.title, summary.detail])))
        });
        Self { unfinished }
    }

    pub fn draw(&self, ui: &mut Ui<Control>) {
        let mut sheet = Sheet::new(SKIRMISH, Control::Close).words(ABOUT);
        if let Some((id, about)) = &self.unfinished {
            let resume = Button::new(Request::Resume(Tactics::NAME, id.clone()), CONTINUE.with(&[about]));
            sheet = sheet.buttons([resume.primary()]);
        }
        sheet.footer(Difficulty::ALL.map(|it| Button::new(Control::Start(it), it.name()))).draw(ui);
    }
}
