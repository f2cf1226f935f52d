//! Lays the season's screen out: its pages, and under or beside them the next match.

use super::lists;
use super::state::{Control, Page, SeasonScene};
use crate::games::soccer::scenes::shared::{bracket, standings, words};
use crate::play::text::texts;
use crate::ui::{Button, Cut, Frame, Ink, Rect, TOUCH, Ui, around, is_low, vec2};

texts! {
    TABLE: "Table", "順位";
    RESULTS: "Results", "結果";
    SCORERS: "Scorers", "ゴール";
    IF_SO: "If the league ended now", "いまの順位なら";
}

const GAP: f32 = 8.0;
const BUTTON_HEIGHT: f32 = 52.0;
/// The most room that the screen takes up, when it is tall and when it is wide.
const TALL: [f32; 2] = [560.0, 1000.0];
const WIDE: [f32; 2] = [960.0, 520.0];

struct Layout {
    title: Rect,
    tabs: Rect,
    page: Rect,
    card: Rect,
    main: Rect,
    tools: Rect,
}

impl Layout {
    fn new(safe: Rect) -> Self {
        let (mut room, is_wide) = (safe.inset(GAP), Frame::is_wide(safe));
        let mut header = room.cut_top(TOUCH);
        room.cut_top(GAP);
        room = around(room.center(), room.size().min(if is_wide { WIDE } else { TALL }.into()));
        header = header.pad(TOUCH + GAP, 0.0);
        let mut panel = match is_wide {
            true => room.cut_right((room.w * 0.36).max(220.0)),
            false => room.cut_bottom((room.h * 0.36 - 2.0).clamp(204.0, 280.0)),
        };
        if is_wide {
            room.cut_right(GAP)
        } else {
            room.cut_bottom(GAP)
        };
        // A low screen has no row to spare, so its tabs are beside the way home.
        let tabs = if is_low(safe) { header.cut_left(room.right() - header.x) } else { room.cut_top(TOUCH) };
        room.cut_top(if is_low(safe) { 0.0 } else { GAP });
        let tools = panel.cut_bottom(BUTTON_HEIGHT);
        panel.cut_bottom(GAP);
        let main = panel.cut_bottom(BUTTON_HEIGHT);
        panel.cut_bottom(GAP);
        Self { title: header, tabs, page: room, card: panel, main, tools }
    }
}

impl SeasonScene {
    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (layout, header) = (Layout::new(ui.safe), ui.safe.inset(GAP).cut_top(TOUCH));
        Frame::draw_corners(ui, header);
        let colour = ui.theme.vivid(ui.accent);
        ui.one_line(&words::SEASON, layout.title.pad(GAP, 0.0), Ink::new(22.0, colour));
        let pages = [
            (Page::Table, TABLE),
            (Page::Results, RESULTS),
            (Page::Scorers, SCORERS),
            (Page::Cup, words::CUP),
        ];
        let tabs =
            pages.map(|(page, label)| Button::new(Control::Show(page), label).chosen(page == self.page));
        Button::draw_row(ui, &tabs, layout.tabs, 5.0);
        self.draw_page(ui, layout.page);
        self.draw_card(ui, layout.card);
        let (main, tools) = self.buttons();
        main.draw(ui, layout.main);
        Button::draw_row(ui, &tools, layout.tools, 6.0);
        self.confetti.into_iter().for_each(|confetti| confetti.draw(ui));
        if let Some(chosen) = self.choice {
            self.draw_chooser(ui, chosen);
        }
    }

    fn draw_page(&self, canvas: &mut Ui<Control>, rect: Rect) {
        let (theme, season, roster) = (canvas.theme, &self.season, &self.roster);
        canvas.card(rect, 18.0, 3.0);
        let mut inside = rect.inset(GAP);
        match self.page {
            Page::Table => standings::draw(canvas, inside, season, roster),
            Page::Results => lists::draw_results(canvas, inside, season, roster),
            Page::Scorers => lists::draw_scorers(canvas, inside, season, roster),
            Page::Cup => {
                if season.league_winner().is_none() {
                    let caption = inside.cut_top(20.0);
                    canvas.text(&IF_SO, caption, Ink::new(14.0, theme.muted));
                    canvas.announce(caption, IF_SO);
                }
                let place = around(inside.center(), inside.size().min(vec2(600.0, 400.0)));
                let cup = season.cup();
                let own = cup.ties().iter().rposition(|tie| tie.teams.contains(&Some(season.club())));
                bracket::draw_marking(canvas, place, &cup, roster, own);
            }
        }
    }
}
