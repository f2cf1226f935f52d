//! The words and figures around the fields.

use super::driver::Driver;
use crate::games::chains::art::{GhostBadge, Grid};
use crate::games::chains::rules::{Player, Seat};
use crate::games::chains::scenes::shared::timed::animation::Effect;
use crate::games::chains::scenes::shared::timed::captions::{self, HINTED_PAIRS};
use crate::games::chains::scenes::shared::timed::layout::Layout;
use crate::games::chains::scenes::shared::{ladder, words};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{AMBER, WHITE};
use crate::ui::words::NAMED;
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, around, vec2};

texts! {
    SPEED: "Speed", "速さ";
    BEST_CHAIN: "Top chain", "最大連鎖";
    HIGH_SCORE: "Top score", "最高点";
    AHEAD: "Ahead", "リード";
    BEHIND: "Behind", "おくれ";
    TO_BEAT: "To beat", "目標";
}

/// The most that the person's own portrait measures across.
const OWN_PORTRAIT: f32 = 96.0;

/// A player's name, score and wins.
pub fn draw_scoreboard(canvas: &mut Canvas, driver: &Driver, seat: Seat, layout: &Layout) {
    let (lane, theme, scoreboard) = (driver.lane(seat), canvas.theme, layout.board(seat).scoreboard);
    let (setup, radius) = (driver.setup(), (scoreboard.h * 0.3).min(16.0));
    canvas.card(scoreboard, radius, 2.0);
    let (in_a_row, mut rest) = (scoreboard.w > scoreboard.h * 3.2, scoreboard);
    let has_two = driver.seats().len() > 1;
    if has_two && layout.seats.is_none() {
        let badge = match rest.h > rest.w * 0.9 {
            true => rest.cut_top(rest.h * 0.5).fit(1.0).offset(vec2(0.0, 4.0)),
            false => rest.cut_left((rest.h * 0.95).min(rest.w * 0.44)).fit(1.0).offset(vec2(2.0, 0.0)),
        };
        draw_portrait(canvas, driver, seat, badge);
    }
    rest = rest.pad(if in_a_row { 12.0 } else { 4.0 }, scoreboard.h * 0.08);
    let (mut name, mut wins) = (rest.cut_top(0.0), Rect::default());
    if in_a_row {
        name = rest.cut_left(rest.w * 0.42);
        if setup.is_versus() {
            wins = name.cut_bottom(name.h * 0.5);
        }
    } else {
        name.h = rest.cut_top(rest.h * 0.3).h;
        if setup.is_versus() {
            wins = rest.cut_bottom(rest.h * 0.4);
        }
    }
    let title = if has_two { driver.name(seat) } else { words::SCORE };
    let ink = Ink::new((name.h * 0.8).clamp(11.0, 17.0), theme.muted);
    canvas.one_line(title, name, if in_a_row { ink.left() } else { ink });
    if !in_a_row {
        wins = wins.fit(setup.wins.into());
    }
    for win in (0..setup.wins).filter(|_| setup.is_versus()) {
        let colour = if win < lane.board().wins() { AMBER } else { theme.line };
        let star = wins.cut_left(wins.h);
        canvas.tinted(Icon::Star, star.inset(star.h * 0.05), colour);
    }
    let sum = lane.effects().find_map(|(effect, _)| match effect {
        Effect::Sum(base, multiplier) => {
            Some((Text::plain(format_args!("{base} × {multiplier}")), theme.vivid(canvas.accent)))
        }
        _ => None,
    });
    let (score, colour) = sum.unwrap_or_else(|| (words::figure(lane.score()), theme.ink));
    let size = (rest.h * 0.85).min(34.0);
    if in_a_row {
        rest = rest.cut_right(canvas.text_width(&score, size) + 2.0);
    }
    canvas.one_line(score, rest, Ink::new(size, colour));
}

fn draw_portrait(canvas: &mut Canvas, driver: &Driver, seat: Seat, rect: Rect) {
    if driver.lane(seat).is_ghost {
        canvas.shadow(rect, rect.w / 2.0, 2.0);
        canvas.art(GhostBadge, rect);
    } else {
        driver.faces.0[seat.index()].draw(canvas, rect);
    }
}

/// The players in their seats, and what the rival is saying. With no seats, that goes over the title of a tall
/// screen, or under the rival's scoreboard on a wide one.
pub fn draw_seats(canvas: &mut Canvas, driver: &Driver, layout: &Layout) {
    let Some(seat) = driver.setup().only_person().filter(|_| driver.seats().len() > 1).map(Seat::other)
    else {
        return;
    };
    if let Some(mut seats) = layout.seats {
        // The rival sits over its own field, and is the larger of the two.
        let rival = seats.cut_right(seats.h);
        let own = seats.cut_left(seats.h.min(OWN_PORTRAIT));
        draw_portrait(canvas, driver, seat.other(), Rect { y: own.bottom() - own.w, h: own.w, ..own });
        draw_portrait(canvas, driver, seat, rival);
        return driver.faces.0[seat.index()].draw_speech(canvas, seats.pad(10.0, 0.0), rival);
    }
    let scoreboard = layout.board(seat).scoreboard;
    let area = if layout.wide { Rect { y: scoreboard.bottom() + 10.0, ..scoreboard } } else { layout.title };
    if area.w > 0.0 {
        driver.faces.0[seat.index()].draw_speech(canvas, area, Rect { w: scoreboard.w * 0.44, ..scoreboard });
    }
}

/// Draws the speed, the clock and other figures, as many as there is room for.
pub fn draw_stats(canvas: &mut Canvas, driver: &Driver, high_score: u64, rect: Rect) {
    let game = driver.view().game;
    let stats = if let Some(race) = &driver.race {
        let [own, ghost] = Seat::BOTH.map(|seat| driver.lane(seat).score());
        let gap = words::figure(own.abs_diff(ghost));
        let (lead, speed) = (if own < ghost { BEHIND } else { AHEAD }, Text::plain(game.speed()));
        vec![(lead, gap), (TO_BEAT, words::figure(race.ghost.score())), (SPEED, speed)]
    } else if game.setup().is_versus() {
        captions::versus_figures(game)
    } else {
        let chain = Text::plain(game.board(Seat::FIRST).best_chain().length);
        vec![(SPEED, Text::plain(game.speed())), (BEST_CHAIN, chain), (HIGH_SCORE, words::figure(high_score))]
    };
    captions::draw_figures(canvas, stats, rect);
}

/// A rival's habit, written in its well as a match begins.
pub fn draw_habit(canvas: &mut Canvas, driver: &Driver, seat: Seat, grid: Grid) {
    let Some(Player::Computer(rival)) = driver.setup().player(seat) else { return };
    let game = driver.game();
    if game.round() == 1 && game.board(seat).placed() < HINTED_PAIRS {
        let (habit, size) = (ladder::habit(rival), (grid.side() * 0.42).clamp(13.0, 20.0).floor());
        let area = around(grid.rect.at(0.5, 0.66), vec2(grid.side() * 5.4, size * 5.4));
        canvas.text(&habit, area, Ink::new(size, WHITE.with_alpha(0.72)));
        canvas.announce(area, NAMED.with(&[&ladder::animal(rival).name(), &habit]));
    }
}
