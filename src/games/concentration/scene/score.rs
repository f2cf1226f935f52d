//! The figures during play, and the result.

use super::table::Table;
use super::words::{self, BEST, CARDS_LEFT, CLEAR, PAR, SECONDS, SLIPS, TURNS};
use super::{Control, seats};
use crate::games::concentration::rules::Player;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::AMBER;
use crate::ui::words::{NAMED, PLAY_AGAIN};
use crate::ui::{Button, Cut, Ink, Rect, Sheet, Ui};

texts! {
    SHARE_DEAL: "Share deal", "配りを共有";
    NEW_BEST: "New best! {0} turns, {1} {1?second|seconds}", "ベスト更新！{0}ターン・{1}秒";
    NO_SLIPS: "No slips: you forgot nothing.", "うっかりなし。完ぺきな記憶です。";
    SLIPS_MARKED: "Marked cards: you had seen the mate.", "印のカードは、一度見たのにのがしたペア。";
    NOT_COUNTED: "Moves from a link set no bests.", "リンクからの続きは記録に入りません。";
    PAR_HERE: "Par for this deal: {0} turns", "この配りのパー：{0}ターン";
}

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
        let (foot, fitted) = (cell.cut_bottom(cell.h * 0.38), |ui: &Ui, text, most: f32| {
            (cell.w / ui.text_width(text, 1.0)).min(most).floor()
        });
        let (small, large) = (fitted(ui, caption, 11.0), fitted(ui, value, cell.h * 0.92));
        ui.text(caption, foot, Ink::new(small, theme.muted));
        ui.text(value, cell, Ink::new(large, theme.ink));
    }
}

/// One line of small print, shrunk to fit.
fn draw_line(ui: &mut Ui, rect: Rect, text: Text, strong: bool) {
    let theme = ui.theme;
    if strong {
        ui.fill(rect, rect.h / 2.0, theme.wash(AMBER));
    }
    let size = ((rect.w - 8.0) / ui.text_width(&text, 1.0)).min(14.0).floor();
    ui.text(&text, rect, Ink::new(size, if strong { theme.ink } else { theme.muted }));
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

/// The lines under the result's figures, and whether each is good news.
fn remarks(table: &Table) -> Vec<(Text, bool)> {
    let game = table.game();
    let mut lines = vec![(words::verdict(table), !table.is_solo() || game.turns() <= game.par())];
    if game.players() == [Player::Human] {
        lines.push((if game.slips().is_empty() { NO_SLIPS } else { SLIPS_MARKED }, false));
        let new = table.is_new_best();
        lines.extend(match table.best {
            _ if !table.is_own() => Some((NOT_COUNTED, false)),
            best => {
                best.map(|best| (if new { NEW_BEST } else { BEST }.with(&[&best.turns, &best.seconds]), new))
            }
        });
    }
    lines
}

/// The result's sheet, and the height that it takes.
pub fn result(table: &Table) -> (Sheet<'_>, f32) {
    let (game, remarks) = (table.game(), remarks(table));
    let height = FIGURES_HEIGHT + 6.0 + LINE_HEIGHT * remarks.len() as f32;
    let sheet = Sheet::new(CLEAR, Control::CloseResult).custom(height, move |ui, mut rect| {
        let top = rect.cut_top(FIGURES_HEIGHT);
        if table.is_solo() {
            let figures = [
                (TURNS, Text::plain(game.turns())),
                (PAR, Text::plain(game.par())),
                (SECONDS, if table.is_own() { Text::plain(table.seconds()) } else { Text::plain("-") }),
                (SLIPS, Text::plain(game.slips().len())),
            ];
            draw_figures(ui, top, &figures);
        } else {
            seats::draw(ui, table, top.inset(3.0), false);
        }
        rect.cut_top(6.0);
        for (text, strong) in remarks {
            draw_line(ui, rect.cut_top(LINE_HEIGHT), text, strong);
        }
    });
    let buttons =
        [Button::new(Control::ShareDeal, SHARE_DEAL), Button::new(Control::PlayAgain, PLAY_AGAIN).primary()];
    (sheet.footer(buttons), height + SHEET_HEIGHT)
}
