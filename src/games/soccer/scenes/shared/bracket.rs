//! The cup's seven ties, from the quarter-finals at the left to the final at the right.

use super::roster::{Roster, draw_name_left};
use super::words::{PLAYED, TO_PLAY};
use crate::games::soccer::art::figure;
use crate::games::soccer::study::{Cup, Tie};
use crate::ui::theme::AMBER;
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, around, square, vec2};

const GAP: f32 = 12.0;

/// It marks the tie that is to be played next.
pub fn draw(canvas: &mut Canvas, rect: Rect, cup: &Cup, roster: &Roster) {
    draw_marking(canvas, rect, cup, roster, Some(cup.played()));
}

pub fn draw_marking(canvas: &mut Canvas, rect: Rect, cup: &Cup, roster: &Roster, marked: Option<usize>) {
    let line = canvas.theme.line;
    let size = vec2((rect.w - 2.0 * GAP) / 3.0, (rect.h / 4.0 - 4.0).min(52.0));
    let place = |index: usize| {
        let (round, first, count) =
            [(0.0, 0, 4.0), (1.0, 4, 2.0), (2.0, 6, 1.0)][(index / 2).saturating_sub(1)];
        let y = rect.y + rect.h * ((index - first) as f32 + 0.5) / count;
        around(vec2(rect.x + size.x / 2.0 + round * (size.x + GAP), y), size)
    };
    for index in 0..6 {
        let (from, to) = (place(index).at(1.0, 0.5), place(4 + index / 2).at(0.0, 0.5));
        let bend = from.x + GAP / 2.0;
        for pair in [from, vec2(bend, from.y), vec2(bend, to.y), to].windows(2) {
            canvas.line(pair[0], pair[1], 2.0, line);
        }
    }
    for (index, tie) in cup.ties().iter().enumerate() {
        draw_tie(canvas, place(index), tie, roster, marked == Some(index));
    }
    canvas.tinted(Icon::Trophy, square(place(6).at(0.5, 0.0) - vec2(0.0, 26.0), 42.0), AMBER);
}

fn draw_tie(canvas: &mut Canvas, rect: Rect, tie: &Tie, roster: &Roster, is_marked: bool) {
    let (theme, accent) = (canvas.theme, canvas.accent);
    canvas.fill(rect, 9.0, if is_marked { theme.wash(accent) } else { theme.well });
    if is_marked {
        canvas.outline(rect, 9.0, 2.0, accent);
    }
    for (index, team) in tie.teams.into_iter().enumerate() {
        let Some(team) = team else { continue };
        let mut row = rect.pad(3.0, 2.0).cell(index, 1, 2, 0.0);
        let is_out = tie.winner().is_some_and(|winner| winner != team);
        canvas.faded(if is_out { 0.5 } else { 1.0 }, |canvas| {
            figure::head(canvas, roster.club(team), row.cut_left(row.h).offset(vec2(0.0, -2.0)));
            if let Some(score) = tie.score {
                canvas.text(score[index], row.cut_right(15.0), Ink::new(13.0, theme.ink));
            }
            draw_name_left(canvas, roster.club(team), row.pad(1.5, 0.0), 13.0, theme.ink);
        });
    }
    if let [Some(home), Some(away)] = tie.teams.map(|team| team.map(|team| roster.club(team))) {
        let (words, [ours, theirs]) = tie.score.map_or((TO_PLAY, [0; 2]), |score| (PLAYED, score));
        canvas.announce(rect, words.with(&[&tie.round.name(), &home.name(), &away.name(), &ours, &theirs]));
    }
}
