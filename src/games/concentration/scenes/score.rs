//! The figures during play, and the result.

use super::table::Table;
use super::words::{self, BEST, CARDS_LEFT, CLEAR, PAR, SECONDS, SLIPS, TURNS};
use super::{Control, seats};
use crate::games::concentration::rules::Player;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::feats::draw_stars;
use crate::ui::theme::AMBER;
use crate::ui::words::{NAMED, NEW_GAME, PLAY_AGAIN};
use crate::ui::{Button, Cut, Icon, Ink, Rect, Sheet, Ui};

texts! {
    NEW_BEST: "New best! {0} turns, {1} {1?second|seconds}", "ベスト更新！{0}ターン・{1}秒";
    SLIPS_MARKED: "Marked: pairs you had seen but missed.", "印のカードは、一度見たのにのがしたペア。";
    NOT_COUNTED: "Moves from a link set no bests.", "リンクからの続きは記録に入りません。";
    PAR_HERE: "Par for this deal: {0} turns", "この配りのパー：{0}ターン";
}

const STARS_HEIGHT: f32 = 46.0;
const FIGURES_HEIGHT: f32 = 48.0;
const LINE_HEIGHT: f32 = 22.0;
/// What a sheet takes besides its rows, with a gap above it.
const SHEET_HEIGHT: f32 = 154.0;

fn draw_figures(ui: &mut Ui, area: Rect, figures: &[(Text, Text)]) {
    let theme = ui.theme;
    for (index, (caption, value)) in figures.iter().enumerate() {
        let mut cell = area.cell(index, figures.len(), 1, 4.0);
        ui.fill(cell, 12.0, theme.well);
        ui.announce(cell, NAMED.with(&[caption, value]));
        cell = cell.pad(3.0, cell.h * 0.07);
        ui.one_line(caption, cell.cut_bottom(cell.h * 0.38), Ink::new(11.0, theme.muted));
        ui.one_line(value, cell, Ink::new(cell.h * 0.92, theme.ink));
    }
}

/// One line of small print, shrunk to fit.
fn draw_line(ui: &mut Ui, rect: Rect, text: Text, strong: bool) {
    let theme = ui.theme;
    if strong {
        ui.fill(rect, rect.h / 2.0, theme.wash(AMBER));
    }
    ui.one_line(&text, rect.pad(4.0, 0.0), Ink::new(14.0, if strong { theme.ink } else { theme.muted }));
    ui.announce(rect, text);
}

pub fn draw_counters(ui: &mut Ui, table: &Table, area: Rect) {
    let figures = [
        (CARDS_LEFT, Text::plain(table.game().cards_left())),
        (SECONDS, Text::plain(table.seconds())),
        (TURNS, Text::plain(table.game().turns())),
    ];
    draw_figures(ui, area, &figures);
}

/// What a player alone is up against.
pub fn draw_aims(ui: &mut Ui, table: &Table, mut area: Rect) {
    draw_line(ui, area.cut_top(LINE_HEIGHT), PAR_HERE.with(&[&table.game().par()]), false);
    if let Some(best) = table.best {
        draw_line(ui, area.cut_top(LINE_HEIGHT), BEST.with(&[&best.turns, &best.seconds]), false);
    }
}

/// Three for par or better, two for up to half as many turns again, and one for finishing.
pub fn stars(turns: usize, par: usize) -> usize {
    1 + usize::from(turns * 2 <= par * 3) + usize::from(turns <= par)
}

/// The lines under a solo result's figures, and whether each is good news.
fn remarks(table: &Table) -> Vec<(Text, bool)> {
    let (game, new) = (table.game(), table.is_new_best());
    if game.players() != [Player::Human] {
        return Vec::new();
    }
    let best = match table.best {
        _ if !table.is_own => Some((NOT_COUNTED, false)),
        best => best.map(|best| (if new { NEW_BEST } else { BEST }.with(&[&best.turns, &best.seconds]), new)),
    };
    (!game.slips().is_empty()).then_some((SLIPS_MARKED, false)).into_iter().chain(best).collect()
}

fn draw_solo(ui: &mut Ui, table: &Table, mut rect: Rect) {
    let (game, colour) = (table.game(), ui.theme.ink);
    let mut top = rect.cut_top(STARS_HEIGHT).cut_top(STARS_HEIGHT - 8.0);
    draw_stars(ui, top.cut_left(108.0), stars(game.turns(), game.par()));
    top.cut_left(8.0);
    ui.text(words::verdict(table), top, Ink::new(16.0, colour).left());
    ui.announce(top, words::verdict(table));
    let figures = [
        (TURNS, Text::plain(game.turns())),
        (PAR, Text::plain(game.par())),
        (SECONDS, if table.is_own { Text::plain(table.seconds()) } else { Text::plain("-") }),
        (SLIPS, Text::plain(game.slips().len())),
    ];
    draw_figures(ui, rect.cut_top(FIGURES_HEIGHT), &figures);
    rect.cut_top(6.0);
    for (text, strong) in remarks(table) {
        draw_line(ui, rect.cut_top(LINE_HEIGHT), text, strong);
    }
}

/// The result's sheet, and the height that it takes.
pub fn result(table: &Table) -> (Sheet<'_>, f32) {
    let (title, height) = match table.is_solo() {
        true => (CLEAR, STARS_HEIGHT + FIGURES_HEIGHT + 6.0 + LINE_HEIGHT * remarks(table).len() as f32),
        false => (words::verdict(table), seats::PODIUM_HEIGHT),
    };
    let sheet =
        Sheet::new(title, Control::CloseResult).custom(height, move |ui, rect| match table.is_solo() {
            true => draw_solo(ui, table, rect),
            false => seats::draw_podium(ui, table, rect),
        });
    let buttons = [
        Button::round(table.share_deal(), Icon::Share, words::SHARE_DEAL),
        Button::new(Control::NewGame, NEW_GAME),
        Button::new(Control::PlayAgain, PLAY_AGAIN).primary(),
    ];
    (sheet.footer(buttons), height + SHEET_HEIGHT)
}

#[cfg(test)]
mod tests {
    #[test]
    fn stars_fall_at_par_and_at_half_as_much_again() {
        assert_eq!([39, 40, 41, 60, 61].map(|turns| super::stars(turns, 40)), [3, 3, 2, 2, 1]);
    }
}
