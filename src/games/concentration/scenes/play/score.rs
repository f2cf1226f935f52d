//! The figures during play, and the result.

use super::control::Control;
use super::driver::Driver;
use super::seats;
use crate::games::concentration::rules::Player;
use crate::games::concentration::scenes::shared::words::{
    self, BEST, CARDS_LEFT, CLEAR, PAR, SECONDS, SLIPS, TURNS,
};
use crate::games::concentration::study::stars;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::records::draw_stars;
use crate::ui::theme::AMBER;
use crate::ui::words::{NAMED, NEW_GAME, PLAY_AGAIN};
use crate::ui::{Button, Canvas, Cut, Icon, Ink, Rect, Sheet, around, vec2};

texts! {
    NEW_BEST: "New best! {0} turns, {1} {1?second|seconds}", "ベスト更新！{0}ターン・{1}秒";
    NEW_TURNS: "New best! {0} turns", "ベスト更新！{0}ターン";
    NEW_TIME: "New best! {0} {0?second|seconds}", "ベスト更新！{0}秒";
    SLIPS_MARKED: "Marked: pairs you had seen but missed.", "印のカードは、一度見たのにのがしたペア。";
    NOT_COUNTED: "Moves from a link set no bests.", "リンクからの続きは記録に入りません。";
    PAR_SHORT: "Par {0}", "パー {0}";
    BEST_SHORT: "Best {0}", "ベスト {0}";
    PAR_HERE: "Par for this deal: {0} turns", "この配りのパー：{0}ターン";
}

const STARS_HEIGHT: f32 = 46.0;
const FIGURES_HEIGHT: f32 = 48.0;
const LINE_HEIGHT: f32 = 22.0;
/// What a sheet takes besides its rows, with a gap above it.
const SHEET_HEIGHT: f32 = 154.0;

fn draw_figures(canvas: &mut Canvas, area: Rect, figures: &[(Text, Text)]) {
    let theme = canvas.theme;
    for (index, (caption, value)) in figures.iter().enumerate() {
        let mut cell = area.cell(index, figures.len(), 1, 4.0);
        canvas.fill(cell, 12.0, theme.well);
        canvas.announce(cell, NAMED.with(&[caption, value]));
        cell = cell.pad(3.0, cell.h * 0.07);
        canvas.one_line(caption, cell.cut_bottom(cell.h * 0.38), Ink::new(11.0, theme.muted));
        canvas.one_line(value, cell, Ink::new(cell.h * 0.92, theme.ink));
    }
}

/// One line of small print, shrunk to fit.
fn draw_line(canvas: &mut Canvas, rect: Rect, text: Text, strong: bool) {
    let theme = canvas.theme;
    if strong {
        canvas.fill(rect, rect.h / 2.0, theme.wash(AMBER));
    }
    canvas.one_line(&text, rect.pad(4.0, 0.0), Ink::new(14.0, if strong { theme.ink } else { theme.muted }));
    canvas.announce(rect, text);
}

pub fn draw_counters(canvas: &mut Canvas, driver: &Driver, area: Rect) {
    let figures = [
        (CARDS_LEFT, Text::plain(driver.game().cards_left())),
        (SECONDS, if driver.is_replaying() { Text::plain("-") } else { Text::plain(driver.seconds()) }),
        (TURNS, Text::plain(driver.game().turns())),
    ];
    draw_figures(canvas, area, &figures);
}

/// What a player alone is up against.
pub fn draw_aims(canvas: &mut Canvas, driver: &Driver, mut area: Rect) {
    draw_line(canvas, area.cut_top(LINE_HEIGHT), PAR_HERE.with(&[&driver.game().par()]), false);
    if let Some(best) = driver.best {
        draw_line(canvas, area.cut_top(LINE_HEIGHT), BEST.with(&[&best.turns, &best.seconds]), false);
    }
}

/// The same in one line, for an upright screen.
pub fn draw_aims_strip(canvas: &mut Canvas, driver: &Driver, area: Rect) {
    let par = driver.game().par();
    let best = driver.best.map(|best| {
        (Icon::Trophy, BEST_SHORT.with(&[&best.turns]), BEST.with(&[&best.turns, &best.seconds]))
    });
    let aims: Vec<_> =
        [(Icon::Flag, PAR_SHORT.with(&[&par]), PAR_HERE.with(&[&par]))].into_iter().chain(best).collect();
    let (row, theme) = (around(area.center(), vec2(120.0 * aims.len() as f32, area.h)), canvas.theme);
    let colour = theme.vivid(canvas.accent);
    for (index, (icon, short, full)) in aims.iter().enumerate() {
        let (cell, size) = (row.cell(index, aims.len(), 1, 0.0), (area.h - 4.0).min(16.0));
        let mut words = around(cell.center(), vec2(canvas.text_width(short, size) + size + 8.0, cell.h));
        canvas.tinted(*icon, words.cut_left(size + 2.0).fit(1.0), colour);
        canvas.one_line(short, words, Ink::new(size, theme.ink));
        canvas.announce(cell, full.clone());
    }
}

/// The lines under a solo result's figures, and whether each is good news.
fn remarks(driver: &Driver) -> Vec<(Text, bool)> {
    let game = driver.game();
    if game.players() != [Player::Human] {
        return Vec::new();
    }
    let best = match driver.best {
        _ if !driver.session.is_own() => Some((NOT_COUNTED, false)),
        _ if driver.setup().handicaps().any() => Some((words::NO_BEST, false)),
        best => best.map(|best| {
            // The fewest turns and the best time may be from different games, so only this game's are called new.
            let is_new = |is_this_games: bool| driver.session.notes().new_best && is_this_games;
            match (is_new(best.turns == game.turns()), is_new(best.seconds == driver.seconds())) {
                (true, true) => (NEW_BEST.with(&[&best.turns, &best.seconds]), true),
                (true, false) => (NEW_TURNS.with(&[&best.turns]), true),
                (false, true) => (NEW_TIME.with(&[&best.seconds]), true),
                (false, false) => (BEST.with(&[&best.turns, &best.seconds]), false),
            }
        }),
    };
    (!game.slips().is_empty()).then_some((SLIPS_MARKED, false)).into_iter().chain(best).collect()
}

fn draw_solo(canvas: &mut Canvas, driver: &Driver, mut rect: Rect) {
    let (game, colour) = (driver.game(), canvas.theme.ink);
    let mut top = rect.cut_top(STARS_HEIGHT).cut_top(STARS_HEIGHT - 8.0);
    draw_stars(canvas, top.cut_left(108.0), stars(game.turns(), game.par()));
    top.cut_left(8.0);
    canvas.text(words::verdict(driver.game()), top, Ink::new(16.0, colour).left());
    canvas.announce(top, words::verdict(driver.game()));
    let figures = [
        (TURNS, Text::plain(game.turns())),
        (PAR, Text::plain(game.par())),
        (SECONDS, if driver.session.is_own() { Text::plain(driver.seconds()) } else { Text::plain("-") }),
        (SLIPS, Text::plain(game.slips().len())),
    ];
    draw_figures(canvas, rect.cut_top(FIGURES_HEIGHT), &figures);
    rect.cut_top(6.0);
    for (text, strong) in remarks(driver) {
        draw_line(canvas, rect.cut_top(LINE_HEIGHT), text, strong);
    }
}

/// The result's sheet, and the height that it takes.
pub fn result(driver: &Driver) -> (Sheet<'_, Control>, f32) {
    let (title, height) = match driver.is_solo() {
        true => (CLEAR, STARS_HEIGHT + FIGURES_HEIGHT + 6.0 + LINE_HEIGHT * remarks(driver).len() as f32),
        false => (words::verdict(driver.game()), seats::PODIUM_HEIGHT),
    };
    let sheet =
        Sheet::new(title, Control::CloseResult).custom(height, move |canvas, rect| match driver.is_solo() {
            true => draw_solo(canvas, driver, rect),
            false => seats::draw_podium(canvas, driver, rect),
        });
    let buttons = [
        Button::round(driver.share_deal(), Icon::Share, words::SHARE_DEAL),
        Button::new(Control::NewGame, NEW_GAME),
        Button::new(Control::PlayAgain, PLAY_AGAIN).primary(),
    ];
    (sheet.footer(buttons).leading_to_daily(driver.session.has_won_daily()), height + SHEET_HEIGHT)
}
