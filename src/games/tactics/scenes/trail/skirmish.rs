//! The sheet that starts a skirmish, or returns to an unfinished one.

use super::Control;
use crate::games::tactics::scenes::shared::words::SKIRMISH;
use crate::games::tactics::study::{Difficulty, Tactics};
use crate::play::saves::games;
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
        let keys = store.keys(&format!("{}.", Tactics::NAME));
        let mut all: Vec<_> = keys.iter().filter_map(|key| games::listed(store, key)).collect();
        all.retain(|listed| listed.details.can_continue());
        all.sort_by_key(|listed| std::cmp::Reverse(listed.details.touched));
        let unfinished = all.into_iter().find_map(|listed| {
            let saved = games::load(store, &listed.game, &listed.id)?;
            saved.link.get("seed")?;
            let summary = listed.details.summary.or_else(|| Session::<Tactics>::describe(saved))?;
            Some((listed.id, words::list([summary.title, summary.detail])))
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
