//! The sheet of high scores, with the tally against each rival.

use super::control::Control;
use crate::games::chains::rules::{Rival, Setup};
use crate::games::chains::scenes::shared::ladder;
use crate::games::chains::scenes::shared::words::{self, COLOURS_AND_ROWS, HIGH_SCORES, N_CHAIN};
use crate::games::chains::study::{HighScores, Score};
use crate::play::Text;
use crate::play::saves::Tally;
use crate::play::text::texts;
use crate::ui::theme::AMBER;
use crate::ui::words::{NAMED, REPLAY};
use crate::ui::{Button, Cut, Icon, Ink, Rect, Sheet, TOUCH, Ui};

texts! {
    ENDLESS: "Endless · {0}", "エンドレス・{0}";
    NONE_YET: "Finish a solo game to set one.", "ひとりで最後まで遊ぶと残ります。";
    TALLY: "Matches won and lost", "コンピューターとの勝ち負け";
}

/// How many rivals' tallies share a row.
const ACROSS: usize = 5;

pub fn sheet<'a>(
    scores: &'a HighScores,
    results: &'a Tally,
    setup: Setup,
    close: Control,
) -> Sheet<'a, Control> {
    let kind = COLOURS_AND_ROWS.with(&[&setup.colours.count(), &setup.rows.visible()]);
    let mut sheet = Sheet::new(HIGH_SCORES, close).words(ENDLESS.with(&[&kind]));
    for (index, score) in scores.ranking(setup).enumerate() {
        sheet = sheet.custom(TOUCH, move |ui, rect| draw_score(ui, score, index + 1, rect));
    }
    if scores.ranking(setup).next().is_none() {
        sheet = sheet.note(NONE_YET);
    }
    // The levels are always listed, and the rivals between them once they have been played.
    let is_listed =
        |&rival: &Rival| rival.level().is_some() || results.against(ladder::tally_index(rival)) != [0; 3];
    let rivals: Vec<Rival> = Rival::ALL.into_iter().filter(is_listed).collect();
    let rows = rivals.len().div_ceil(ACROSS);
    sheet.words(TALLY).custom(52.0 * rows as f32 - 4.0, move |ui, rect| {
        for (index, rival) in rivals.into_iter().enumerate() {
            let [won, lost, _] = results.against(ladder::tally_index(rival));
            let (mut place, theme) = (rect.cell(index, ACROSS, rows, 4.0), ui.theme);
            let (name, tally) = (ladder::animal(rival).name(), Text::plain(format_args!("{won}–{lost}")));
            ui.fill(place, 12.0, if won > 0 { theme.wash(AMBER) } else { theme.well });
            ui.announce(place, NAMED.with(&[&name, &tally]));
            ui.text(name, place.cut_top(24.0).cut_bottom(18.0), Ink::new(12.0, theme.muted));
            ui.text(tally, place.cut_top(20.0), Ink::new(15.0, theme.ink));
        }
    })
}

fn draw_score(ui: &mut Ui<Control>, score: &Score, place: usize, mut rect: Rect) {
    let (theme, points) = (ui.theme, words::figure(score.points));
    let button = rect.cut_right(TOUCH);
    Button::round(Control::WatchScore(place - 1), Icon::Play, NAMED.with(&[&REPLAY, &points]))
        .draw(ui, button);
    rect.cut_right(6.0);
    ui.fill(rect, 14.0, if place == 1 { theme.wash(AMBER) } else { theme.well });
    ui.text(place, rect.cut_left(34.0), Ink::new(16.0, theme.muted));
    if score.chain > 0 {
        ui.text(N_CHAIN.with(&[&score.chain]), rect.cut_right(74.0), Ink::new(14.0, theme.muted));
    }
    ui.text(points, rect, Ink::new(20.0, theme.ink).left());
}
