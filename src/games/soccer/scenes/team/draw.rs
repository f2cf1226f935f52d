//! Puts the whole screen together.

use super::card_list::Nudge;
use super::card_row::Shown;
use super::control::{Control, Page};
use super::layout::{GAP, Layout};
use super::state::{OpenSheet, TeamScene};
use super::words::{self, EARLIER, RIVALS, TEST};
use super::{look, pickers, result, sheets, style, tiles};
use crate::games::soccer::art::figure;
use crate::games::soccer::rules::Fixture;
use crate::games::soccer::scenes::shared::errand::Errand;
use crate::games::soccer::scenes::shared::words::{MY_TEAM, SEASON};
use crate::games::soccer::study::coaching::advice::Tip;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{COPY, MORE, NAMED, PAUSE, REDO, RESUME, SHARE, UNDO};
use crate::ui::{Button, Cut, Frame, Icon, Ink, Rect, Request, TOUCH, Ui, square, vec2};

texts! {
    CARDS: "Cards", "カード";
    STYLE: "Style", "さくせん";
    LOOK: "Look", "見た目";
    PLAY: "Play", "試合";
    PLAY_THEM: "Play them", "対戦";
    COPY_TO_MINE: "Copy to My team", "マイチームにコピー";
    OPEN_TEAM: "Open a team", "チームを開く";
    EDITING: "My team, {0}, is practising against {1}.", "マイチームの{0}が、{1}と練習しています。";
    VISITING: "These are the cards of {0}, in a match against {1}.", "{0}のカードです。{1}と試合しています。";
    PAUSED: "Paused.", "一時停止中。";
}

/// The main button's share of the row of tools.
const MAIN_SHARE: f32 = 0.3;

impl TeamScene {
    /// A beginner is led to a first card and a first test, and then to what the team lacks while a rival is unbeaten.
    fn nudge(&self) -> Option<Nudge> {
        if self.visited.is_some() {
            return None;
        } else if self.saved.has_tested() && self.saved.club().is_some() {
            return Tip::of(&self.mine.mind).filter(|_| !self.saved.has_beaten(self.rival)).map(Nudge::Tip);
        }
        Some(if Tip::of(&self.mine.mind) == Some(Tip::Guard) { Nudge::Tip(Tip::Guard) } else { Nudge::Test })
    }

    pub(super) fn describe(&self) -> Text {
        if let Some(test) = self.test() {
            return result::status(test);
        }
        let [shown, opponent] = self.teams().map(words::name);
        let state = if self.visited.is_some() { VISITING } else { EDITING }.with(&[&shown, &opponent]);
        if self.practice.is_paused { PAUSED.then(&state) } else { state }
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (layout, club, can_edit) = (Layout::new(ui.safe), self.shown().club(), self.visited.is_none());
        self.draw_header(ui, &layout);
        self.practice.draw_pitch(ui, layout.pitch);
        self.draw_tabs(ui, layout.tabs);
        match self.page {
            Page::Cards => {
                let shown = Shown { club: &club, practice: &self.practice, can_edit };
                self.list.draw(ui, layout.page, &shown, self.nudge());
            }
            Page::Style => style::draw(ui, layout.page, &club, can_edit),
            Page::Look => look::draw(ui, layout.page, &club),
        }
        if can_edit {
            self.draw_editing_tools(ui, layout.tools);
        } else {
            draw_visiting_tools(ui, layout.tools);
        }
        self.draw_sheet(ui);
    }

    fn draw_header(&self, ui: &mut Ui<Control>, layout: &Layout) {
        let mut header = layout.header;
        Frame::draw_home(ui, layout.home);
        let more = header.cut_right(TOUCH);
        let pause = header.cut_right(TOUCH + 2.0 * GAP).pad(GAP, 0.0);
        self.practice.draw_score(ui, header);
        let (icon, label) = if self.practice.is_paused { (Icon::Play, RESUME) } else { (Icon::Pause, PAUSE) };
        Button::round(Control::Pause, icon, label).draw(ui, pause);
        Button::round(Request::More, Icon::More, MORE).draw(ui, more);
    }

    /// A team that can only be read has its name in place of the page on which names are changed.
    fn draw_tabs(&self, ui: &mut Ui<Control>, mut rect: Rect) {
        let tab = |page: Page, label: Text, icon: Icon| {
            Button::new(Control::Page(page), label).icon(icon).chosen(page == self.page)
        };
        let mut tabs = vec![tab(Page::Cards, CARDS, Icon::Copy), tab(Page::Style, STYLE, Icon::Settings)];
        if let Some(team) = self.visited {
            let (place, ink) =
                (rect.cut_left(rect.w * 0.36).pad(4.0, 2.0), Ink::new(19.0, ui.theme.ink).left());
            ui.text(words::name(team), place, ink);
        } else {
            tabs.push(tab(Page::Look, LOOK, Icon::Shirt));
        }
        Button::draw_row(ui, &tabs, rect, GAP);
    }

    fn draw_editing_tools(&self, ui: &mut Ui<Control>, mut rect: Rect) {
        let main = rect.cut_right(rect.w * MAIN_SHARE);
        rect.cut_right(GAP);
        let cell = |index| rect.cell(index, 4, 1, GAP);
        Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(self.saved.can_undo()).draw(ui, cell(0));
        Button::tool(Control::Share, Icon::Share, SHARE).draw(ui, cell(1));
        let rivals = Button::new(Control::Rivals, NAMED.with(&[&RIVALS, &words::name(self.rival)]));
        let (room, _) = tiles::labelled(ui, cell(2), rivals, &RIVALS, 14.0);
        figure::head(ui, self.rival.club(), square(room.center(), room.h + 2.0));
        if self.saved.has_beaten(self.rival) {
            tiles::star(ui, square(room.center() + vec2(14.0, -7.0), 14.0));
        }
        Button::tool(Control::Play, Icon::Stick, PLAY).draw(ui, cell(3));
        let test = Button::new(Control::Test, TEST).icon(Icon::Graph);
        // While a card is on offer, adding it is the one thing to do.
        if matches!(self.nudge(), Some(Nudge::Tip(_))) { test } else { test.primary() }.draw(ui, main);
    }

    fn draw_sheet(&self, ui: &mut Ui<Control>) {
        let role = self.list.role;
        let card = self.list.selected.and_then(|index| self.mine.mind.cards(role).get(index).copied());
        match (&self.sheet, card) {
            (Some(OpenSheet::NewCard), _) => pickers::actions(ui, role, None),
            (Some(OpenSheet::Actions), Some(card)) => pickers::actions(ui, role, Some(card.action)),
            (Some(OpenSheet::Conditions), Some(card)) => pickers::conditions(ui, card),
            (Some(OpenSheet::Name(typed)), _) => sheets::name(ui, typed),
            (Some(OpenSheet::Rivals), _) => sheets::rivals(ui, &self.saved, self.rival),
            (Some(OpenSheet::Test(test)), _) => result::draw(ui, test, &self.saved, self.visited.is_none()),
            (Some(OpenSheet::Share(address, can_send)), _) => {
                sheets::share(ui, self.shown(), address, *can_send)
            }
            (Some(OpenSheet::Earlier), _) => sheets::earlier(ui, self.saved.earlier()),
            (Some(OpenSheet::Actions | OpenSheet::Conditions), None) | (None, _) => {}
        }
    }

    pub(super) fn more_buttons(&self) -> Vec<Button<Control>> {
        let mut buttons = Vec::new();
        if self.visited.is_none() {
            buttons.push(Button::new(Control::Redo, REDO).icon(Icon::Redo).enabled(self.saved.can_redo()));
            let has_earlier = !self.saved.earlier().is_empty();
            buttons.push(Button::new(Control::Earlier, EARLIER).icon(Icon::List).enabled(has_earlier));
        }
        buttons.extend([
            Button::new(Request::OpenLink, OPEN_TEAM).icon(Icon::Link),
            Button::new(Request::Visit(Errand::Season.link()), SEASON).icon(Icon::Trophy),
            Button::ladder(Fixture::NAME),
            Button::help(),
        ]);
        buttons
    }
}

fn draw_visiting_tools(ui: &mut Ui<Control>, mut rect: Rect) {
    let main = rect.cut_right(rect.w * MAIN_SHARE);
    rect.cut_right(GAP);
    // Its label is the longest, and would not fit in an even share of a small screen.
    let mine = rect.cut_left(rect.w * 0.3);
    rect.cut_left(GAP - 2.0);
    Button::tool(Request::Visit(Errand::MyTeam.link()), Icon::Shirt, MY_TEAM).draw(ui, mine);
    let tools = [
        Button::tool(Control::Share, Icon::Share, SHARE),
        Button::tool(Control::Copy, Icon::Copy, COPY).named(COPY_TO_MINE),
        Button::tool(Control::Test, Icon::Graph, TEST),
    ];
    Button::draw_row(ui, &tools, rect, GAP - 2.0);
    Button::new(Control::Play, PLAY_THEM).icon(Icon::Play).primary().draw(ui, main);
}
