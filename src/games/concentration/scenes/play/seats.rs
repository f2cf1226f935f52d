//! The players round the table: who they are, their pairs, whose turn it is, and what a rival says and thinks.

use std::cmp::Reverse;

use super::driver::Driver;
use crate::games::concentration::art::avatar::COLOURS;
use crate::games::concentration::art::thought;
use crate::games::concentration::rules::{Player, Seat};
use crate::games::concentration::scenes::shared::{ladder, words};
use crate::play::{Game, Text};
use crate::ui::theme::AMBER;
use crate::ui::words::NAMED;
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, Vec2, about, square, vec2};

const GAP: f32 = 5.0;
/// What a plate has beside its portrait, for a name over a score.
const WORDS_WIDTH: f32 = 48.0;
/// How far each further portrait of a team sticks out, as a share of its width.
const TEAM_STEP: f32 = 0.55;

/// The height of the row of seats on an upright screen.
pub fn height(driver: &Driver, safe: Rect) -> f32 {
    match (safe.h > 700.0, driver.game().sides().len()) {
        (true, 2) => 68.0,
        (true, _) => 56.0,
        (false, _) => 46.0,
    }
}

/// A plate for each side, in a row or one under another. What the rival says goes in `speech`.
pub fn draw(canvas: &mut Canvas, driver: &Driver, mut area: Rect, stacked: bool, speech: Rect) {
    let mut sides = driver.game().sides();
    let plates: Vec<Rect> = if let Some(rival) = driver.lone_rival() {
        // The people are at the left or below, and the rival's thoughts lie between the two sides.
        sides.sort_by_key(|(seats, _)| driver.game().players()[seats[0].index()] != Player::Human);
        let plates = if stacked {
            let height = ((area.h - 2.0 * GAP) / 3.0).min(96.0);
            area.h = area.h.min(3.0 * height + 30.0);
            vec![area.cut_bottom(height), area.cut_top(height)]
        } else {
            let (width, team) = (area.h + WORDS_WIDTH, (sides[0].0.len() - 1) as f32 * TEAM_STEP * area.h);
            vec![area.cut_left(width + team), area.cut_right(width)]
        };
        draw_thought(
            canvas,
            driver,
            ladder::habit(rival),
            area.inset(if stacked { 2.0 } else { 0.0 }),
            stacked,
        );
        plates
    } else if stacked {
        area.h = area.h.min(76.0 * sides.len() as f32);
        (0..sides.len()).map(|index| area.cell(index, 1, sides.len(), GAP)).collect()
    } else {
        (0..sides.len()).map(|index| area.cell(index, sides.len(), 1, GAP)).collect()
    };
    for (index, ((seats, pairs), plate)) in sides.iter().zip(plates).enumerate() {
        let portrait =
            draw_plate(canvas, driver, seats, *pairs, plate, sides.len() == 2 && index == 1 && !stacked);
        driver.faces.draw_speech(canvas, seats[0], speech, portrait);
    }
}

/// What the rival is thinking on its turn, and otherwise its habit.
fn draw_thought(canvas: &mut Canvas, driver: &Driver, habit: Text, area: Rect, stacked: bool) {
    let Some(thinking) = &driver.thinking else {
        let ink = Ink::new(if stacked { 14.0 } else { 12.0 }, canvas.theme.muted);
        canvas.text(&habit, area.pad(6.0, 1.0), ink);
        return canvas.announce(area, habit);
    };
    let side = (area.h + 4.0).min(area.w).floor();
    let cloud =
        square(if stacked { area.center() } else { area.at(1.0, 0.5) - vec2(side / 2.0 + 3.0, 0.0) }, side);
    let grown = simple_easing::back_out(canvas.entrance("thought", 0.25));
    canvas.moved(about(cloud.center(), Vec2::splat(grown), 0.0), |canvas| {
        thought::draw(canvas, cloud, thinking.hope(driver.game()), stacked)
    });
}

/// The side to move, or at the end the winners, stand out. Returns where its last portrait is.
fn draw_plate(
    canvas: &mut Canvas,
    driver: &Driver,
    seats: &[Seat],
    pairs: usize,
    plate: Rect,
    mirrored: bool,
) -> Rect {
    let (game, theme) = (driver.game(), canvas.theme);
    let lit =
        if game.is_over() { game.winners().contains(&seats[0]) } else { seats.contains(&game.to_move()) };
    let colour = COLOURS[seats[0].index()];
    canvas.fill(plate, 14.0, if lit { theme.wash(colour) } else { theme.well });
    if lit {
        canvas.outline(plate, 14.0, 2.5, colour);
    }
    let (name, label) = match *seats {
        [seat] => (words::name(game.players(), seat), words::label(game.players(), seat)),
        _ => (words::TEAM, words::TEAM),
    };
    canvas.announce(plate, NAMED.with(&[&name, &words::PAIRS.with(&[&pairs])]));

    let mut rest = plate.inset(4.0);
    // On a narrow plate the name needs the whole width.
    let heading = (plate.w < 92.0).then(|| rest.cut_top(rest.h * 0.32));
    let spread = 1.0 + (seats.len() - 1) as f32 * TEAM_STEP;
    let side = rest.h.min(rest.w * if seats.len() > 1 { 0.7 } else { 0.56 } / spread).floor();
    let row = if mirrored { rest.cut_right(side * spread) } else { rest.cut_left(side * spread) };
    let mut portraits: Vec<(Seat, Rect)> = (seats.iter().enumerate())
        .map(|(index, &seat)| {
            (seat, square(row.at(0.0, 0.5) + vec2(0.5 + index as f32 * TEAM_STEP, 0.0) * side, side))
        })
        .collect();
    // In a team, the one to move comes to the front.
    portraits.sort_by_key(|&(seat, _)| Reverse(seat.index().abs_diff(game.to_move().index())));
    portraits.iter().for_each(|&(seat, portrait)| driver.faces.draw(canvas, seat, portrait));
    let portrait = portraits[seats.len() - 1].1;
    if lit {
        let (icon, centre) = (if game.is_over() { Icon::Star } else { Icon::Play }, portrait.at(0.88, 0.9));
        canvas.disc(centre, 8.5, theme.ink);
        canvas.tinted(icon, square(centre, 12.0), theme.paper);
    }
    let name = heading.unwrap_or_else(|| rest.cut_top(rest.h * 0.4));
    let ink = Ink::new((name.h * 0.85).min(17.0), if lit { theme.ink } else { theme.muted });
    canvas.one_line(label, name.pad(2.0, 0.0), ink);
    canvas.text(Text::plain(pairs), rest, Ink::new(rest.h.min(30.0).floor(), theme.ink));
    portrait
}

pub const PODIUM_HEIGHT: f32 = 100.0;

/// Everybody side by side with their pairs, the winners larger and starred.
pub fn draw_podium(canvas: &mut Canvas, driver: &Driver, area: Rect) {
    let (game, theme) = (driver.game(), canvas.theme);
    for (index, pairs) in game.scores().into_iter().enumerate() {
        let (seat, mut cell) = (Seat::new(index), area.cell(index, game.players().len(), 1, GAP));
        let (won, pairs) = (game.winners().contains(&seat), words::PAIRS.with(&[&pairs]));
        canvas.fill(cell, 14.0, if won { theme.wash(AMBER) } else { theme.well });
        canvas.announce(cell, NAMED.with(&[&words::name(game.players(), seat), &pairs]));
        cell = cell.pad(2.0, 5.0);
        canvas.text(pairs, cell.cut_bottom(21.0), Ink::new(16.0, theme.ink));
        canvas.text(words::label(game.players(), seat), cell.cut_bottom(17.0), Ink::new(13.0, theme.muted));
        let face = square(cell.center(), if won { 48.0 } else { 36.0 });
        driver.faces.draw(canvas, seat, face);
        if won {
            canvas.tinted(Icon::Star, square(face.at(0.92, 0.12), 26.0), theme.card);
            canvas.tinted(Icon::Star, square(face.at(0.92, 0.12), 20.0), AMBER);
        }
    }
}
