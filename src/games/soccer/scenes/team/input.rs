//! What each touch and key does.

use super::card_list::CardList;
use super::control::{Control, Edit, Page};
use super::state::{OpenSheet, TeamScene};
use super::testing::Test;
use crate::games::soccer::rules::{Club, Entrant, Fixture};
use crate::games::soccer::scenes::shared::errand::Errand;
use crate::games::soccer::study::coaching::MyTeam;
use crate::play::text::texts;
use crate::ui::{Context, Gesture, Input, Key, Request, sound};

texts! {
    KEPT: "The team that you had is under More, in Earlier teams.", "いままでのチームは「その他」の「前のチーム」にあります。";
}

impl TeamScene {
    pub(super) fn take_input(&mut self, input: Input<Control>, cx: &mut Context) {
        match (&input.control, &input.gesture) {
            (&Control::Grip(index), gesture) if !input.is_tap() => self.drag_card(index, gesture, cx),
            (&Control::Bead(slider), gesture) => self.drag_bead(slider, gesture, cx),
            (Control::NameField, Gesture::Edit(text)) => self.type_name(text, cx),
            (_, Gesture::Tap { .. }) => self.act(input.control, cx),
            _ => {}
        }
    }

    pub(super) fn take_key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let can_edit = self.visited.is_none();
        let control = match (key.name.as_str(), key.command) {
            _ if !key.down => return false,
            ("KeyP", false) if !key.repeat => Control::Pause,
            ("KeyZ", true) if can_edit && !key.shift => Control::Undo,
            ("KeyZ" | "KeyY", true) if can_edit => Control::Redo,
            ("Delete" | "Backspace", false) if self.page == Page::Cards && self.list.selected.is_some() => {
                Control::Edit(Edit::Remove)
            }
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        cx.play(sound::TICK);
        if !matches!(control, Control::Edit(_) | Control::NameField) {
            self.stroke = None;
        }
        match control {
            Control::Edit(edit) => self.edit(edit, cx),
            Control::Page(page) => self.page = page,
            Control::Role(role) => self.list = CardList::of(role),
            Control::Card(index) | Control::Grip(index) => self.list.toggle(index, cx),
            Control::Undo if self.saved.can_undo() => self.go_to(cx, MyTeam::undo),
            Control::Redo if self.saved.can_redo() => self.go_to(cx, MyTeam::redo),
            Control::Pause => self.practice.is_paused ^= true,
            Control::AddCard => self.sheet = Some(OpenSheet::NewCard),
            Control::ChooseAction => self.sheet = Some(OpenSheet::Actions),
            Control::ChooseCondition => self.sheet = Some(OpenSheet::Conditions),
            Control::Rename => self.sheet = Some(OpenSheet::Name(self.mine.name.words().to_owned())),
            Control::Rivals => self.sheet = Some(OpenSheet::Rivals),
            Control::Earlier => self.sheet = Some(OpenSheet::Earlier),
            Control::Share => {
                self.sheet = Some(OpenSheet::Share(cx.full_link(&self.shown().link()), cx.can_send()))
            }
            Control::Rival(rival) => self.choose_rival(rival, cx),
            Control::NextRival(rival) => {
                self.choose_rival(rival, cx);
                self.sheet = None;
            }
            Control::Test | Control::FirstTest => self.start_test(cx),
            Control::GoBack => self.go_back(cx),
            Control::Play => self.play(cx),
            Control::Copy => {
                self.adopt(self.copy(), cx);
                cx.request(Request::Visit(Errand::MyTeam.link()));
            }
            Control::Adopt(club) => self.adopt(club, cx),
            Control::Close | Control::Stop => self.sheet = None,
            Control::Undo | Control::Redo | Control::Bead(_) | Control::NameField | Control::LinkField => {}
        }
    }

    /// The team on screen as the player's own. A built-in team's mind comes under the player's own name and look.
    fn copy(&self) -> Club {
        let theirs = self.shown().club();
        match self.saved.club().filter(|_| !matches!(self.shown(), Entrant::Made(_))) {
            Some(mine) => Club { formation: theirs.formation, mind: theirs.mind, ..mine },
            None => theirs.copied(),
        }
    }

    /// Goes to another version or another team.
    fn go_to(&mut self, cx: &mut Context, change: impl FnOnce(&mut MyTeam, u64)) {
        self.change(cx, change);
        self.let_go();
    }

    fn adopt(&mut self, club: Club, cx: &mut Context) {
        if self.visited.is_some() && self.saved.club().is_some_and(|mine| mine != club) {
            cx.notify(KEPT);
        }
        self.go_to(cx, |saved, now| saved.adopt(club, now));
        self.sheet = None;
    }

    fn start_test(&mut self, cx: &mut Context) {
        // A win must not change the rival under the player, as it would while none has been chosen.
        self.choose_rival(self.rival, cx);
        let test = Test::start(self.mine, self.rival, self.saved.tested_before(self.mine, self.rival));
        self.sheet = Some(OpenSheet::Test(Box::new(test)));
    }

    /// The version that comes back is also the one that the next test is compared with.
    fn go_back(&mut self, cx: &mut Context) {
        let Some((before, rival)) = self.test().and_then(|test| Some((test.before?, test.rival))) else {
            return;
        };
        self.replace(before.restored(self.mine), None, cx);
        self.go_to(cx, |saved, now| saved.record(before.club, rival, before.tally, now));
        self.sheet = None;
    }

    /// The player's side is at home, which is the side that a touch takes.
    fn play(&self, cx: &mut Context) {
        let [shown, opponent] = self.teams();
        let (home, away) = if self.visited.is_some() { (opponent, shown) } else { (shown, opponent) };
        let fixture = Fixture::new(cx.rng.next_u32().into(), home, away);
        // Somebody with no team of their own to watch has come to play.
        let is_by_thumb = self.visited.is_some() && self.saved.club().is_none();
        cx.request(Request::Visit(if is_by_thumb {
            Errand::Play.added_to(fixture.link())
        } else {
            fixture.link()
        }));
    }
}
