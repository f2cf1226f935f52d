//! The league table.

use super::roster::{Roster, draw_name_left};
use crate::games::soccer::art::figure;
use crate::games::soccer::rules::Team;
use crate::games::soccer::study::seasons::{Season, Standing};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::AMBER;
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, square};

texts! {
    PLAYED: "P", "試合";
    WON: "W", "勝";
    DRAWN: "D", "分";
    LOST: "L", "負";
    DIFFERENCE: "+/-", "点差";
    POINTS: "Pts", "勝点";
    ROW: "{0}. {1}: {2} {2?point|points}, won {3}, drawn {4}, lost {5}, goal difference {6}",
        "{0}位 {1}：勝点{2}、{3}勝{4}分{5}負、点差{6}";
}

const HEADING: f32 = 20.0;
const ROWS: usize = 8;
/// A narrower table leaves out the wins, draws and losses.
const ROOMY: f32 = 320.0;

/// Draws the ground of a list's row, and returns the room within it and the size of its words.
pub fn draw_row_ground(canvas: &mut Canvas, row: Rect, index: usize, is_own: bool) -> (Rect, f32) {
    let (theme, accent) = (canvas.theme, canvas.accent);
    if is_own {
        canvas.fill(row, 10.0, theme.wash(accent));
        canvas.outline(row, 10.0, 2.0, accent);
    } else if index.is_multiple_of(2) {
        canvas.fill(row, 10.0, theme.well.with_alpha(0.6));
    }
    (row.pad(5.0, 0.0), (row.h * 0.5).clamp(13.0, 19.0).floor())
}

pub fn draw(canvas: &mut Canvas, mut rect: Rect, season: &Season, roster: &Roster) {
    let (theme, is_roomy) = (canvas.theme, rect.w >= ROOMY);
    let column = (rect.w * 0.085).clamp(30.0, 48.0);
    let mut heading = rect.cut_top(HEADING).pad(5.0, 0.0);
    for (label, _) in figures(&season.table()[0], is_roomy) {
        canvas.one_line(label, heading.cut_right(column), Ink::new(12.0, theme.muted));
    }
    for (index, standing) in season.table().iter().enumerate() {
        let (whole, club) = (rect.cell(index, 1, ROWS, 2.0), roster.club(standing.team));
        let (mut row, size) = draw_row_ground(canvas, whole, index, standing.team == season.club());
        draw_rank(canvas, row.cut_left(22.0), index, standing.team, season, size);
        figure::head(canvas, club, square(row.cut_left(row.h.min(40.0)).center(), row.h.min(38.0).floor()));
        for (place, (_, figure)) in figures(standing, is_roomy).into_iter().enumerate() {
            let ink =
                if place == 0 { Ink::new(size + 2.0, theme.ink) } else { Ink::new(size - 1.0, theme.muted) };
            canvas.one_line(figure, row.cut_right(column), ink);
        }
        draw_name_left(canvas, club, row.pad(3.0, 0.0), size, theme.ink);
        let Standing { won, drawn, lost, .. } = standing;
        let (points, difference) = (standing.points(), signed(standing.difference()));
        canvas
            .announce(whole, ROW.with(&[&(index + 1), &club.name(), &points, won, drawn, lost, &difference]));
    }
}

fn draw_rank(canvas: &mut Canvas, rect: Rect, index: usize, team: Team, season: &Season, size: f32) {
    let muted = canvas.theme.muted;
    match index == 0 && season.league_winner() == Some(team) {
        true => canvas.tinted(Icon::Trophy, square(rect.center(), 20.0), AMBER),
        false => canvas.text(index + 1, rect, Ink::new(size - 1.0, muted)),
    }
}

fn signed(number: i32) -> String {
    if number == 0 { "0".into() } else { format!("{number:+}") }
}

/// Each column's heading and figure, from the right.
fn figures(standing: &Standing, is_roomy: bool) -> Vec<(Text, String)> {
    let mut figures =
        vec![(POINTS, standing.points().to_string()), (DIFFERENCE, signed(standing.difference()))];
    if is_roomy {
        let counts = [(LOST, standing.lost), (DRAWN, standing.drawn), (WON, standing.won)];
        figures.extend(counts.map(|(heading, count)| (heading, count.to_string())));
    }
    figures.push((PLAYED, standing.played().to_string()));
    figures
}
