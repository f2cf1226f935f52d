//! The pages of results and of top scorers.

use crate::games::soccer::art::figure;
use crate::games::soccer::scenes::shared::roster::{Roster, draw_name, draw_name_left};
use crate::games::soccer::scenes::shared::standings::draw_row_ground;
use crate::games::soccer::scenes::shared::words::{self, Name};
use crate::games::soccer::study::seasons::{Pairing, ROUND_FIXTURES, Season};
use crate::play::text::texts;
use crate::ui::theme::AMBER;
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, Ui, square};

texts! {
    V: "v", "対";
    SCORER: "{0}, {1}: {2} {2?goal|goals}", "{0}、{1}：{2}ゴール";
    NO_GOALS: "Nobody has scored yet.", "まだゴールはありません。";
}

const CAPTION: f32 = 22.0;

const SCORERS_SHOWN: usize = 8;

fn head_place(rect: Rect) -> Rect {
    square(rect.center(), rect.w.min(rect.h).floor())
}

/// Every round so far and the one to come, the latest first.
pub fn draw_results<C>(ui: &mut Ui<C>, rect: Rect, season: &Season, roster: &Roster) {
    let pairings = season.pairings();
    let mut rounds: Vec<_> = pairings.chunk_by(|a, b| a.stage == b.stage).collect();
    let played = rounds.iter().filter(|round| round[0].played.is_some()).count();
    rounds.truncate(played + 1);
    rounds.reverse();
    let row_height = (rect.h / 2.0 - CAPTION) / ROUND_FIXTURES as f32;
    let height = rounds.iter().map(|round| CAPTION + round.len() as f32 * row_height).sum();
    ui.scroll("results", rect, height, None, |ui, mut body| {
        for round in &rounds {
            let ink = Ink::new(14.0, ui.theme.muted);
            ui.text(words::stage(round[0].stage), body.cut_top(CAPTION), ink);
            for pairing in *round {
                let whole = body.cut_top(row_height).pad(0.0, 1.0);
                ui.announce(whole, words::pairing(pairing, pairing.teams.map(|team| roster.club(team))));
                let (row, size) = draw_row_ground(ui, whole, 0, pairing.teams.contains(&season.club()));
                draw_pairing(ui, row, size, pairing, roster);
            }
        }
    });
}

fn draw_pairing(canvas: &mut Canvas, mut row: Rect, size: f32, pairing: &Pairing, roster: &Roster) {
    let (theme, wing) = (canvas.theme, (row.w - 3.2 * size) / 2.0);
    let [home, away] = pairing.teams.map(|team| roster.club(team));
    let (mut left, mut right, head) = (row.cut_left(wing), row.cut_right(wing), row.h.min(38.0));
    figure::head(canvas, home, head_place(left.cut_right(head)));
    figure::head(canvas, away, head_place(right.cut_left(head)));
    draw_name(canvas, home, left.pad(2.0, 0.0), size, theme.ink);
    draw_name(canvas, away, right.pad(2.0, 0.0), size, theme.ink);
    match pairing.played.map(|played| played.score) {
        Some([home, away]) => canvas.one_line(format!("{home} - {away}"), row, Ink::new(size, theme.ink)),
        None => canvas.text(&V, row, Ink::new(size, theme.muted)),
    }
}

pub fn draw_scorers(canvas: &mut Canvas, rect: Rect, season: &Season, roster: &Roster) {
    let (scorers, theme) = (season.scorers(), canvas.theme);
    if scorers.is_empty() {
        canvas.text(&NO_GOALS, rect, Ink::new(17.0, theme.muted));
        canvas.announce(rect, NO_GOALS);
    }
    for (index, scorer) in scorers.iter().take(SCORERS_SHOWN).enumerate() {
        let (whole, club) = (rect.cell(index, 1, SCORERS_SHOWN, 2.0), roster.club(scorer.team));
        let name = Name::in_team(club, scorer.slot);
        canvas.announce(whole, SCORER.with(&[&name, &club.name(), &scorer.goals]));
        let (mut row, size) = draw_row_ground(canvas, whole, index, scorer.team == season.club());
        let (place, rank) = (row.cut_left(22.0), scorers.partition_point(|it| it.goals > scorer.goals) + 1);
        match rank {
            1 => canvas.tinted(Icon::Star, square(place.center(), 20.0), AMBER),
            _ => canvas.text(rank, place, Ink::new(size - 1.0, theme.muted)),
        }
        figure::head(canvas, club, head_place(row.cut_left(row.h.min(38.0))));
        canvas.text(scorer.goals, row.cut_right(36.0), Ink::new(size + 2.0, theme.ink));
        canvas.one_line(name, row.cut_left(row.w * 0.45).pad(4.0, 0.0), Ink::new(size, theme.ink).left());
        draw_name_left(canvas, club, row, size - 2.0, theme.muted);
    }
}
