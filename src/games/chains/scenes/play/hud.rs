//! The words and figures around the fields.

use super::animation::Effect;
use super::driver::Driver;
use super::lane::Lane;
use super::layout::Layout;
use crate::games::chains::art::{self, GOLD, GhostBadge, Grid};
use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::games::chains::rules::{Button, Phase, Player, Seat, rate_at};
use crate::games::chains::scenes::shared::bindings::{Bindings, KeySet, PAD_CAPS};
use crate::games::chains::scenes::shared::{ladder, words};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{AMBER, WHITE};
use crate::ui::words::{NAMED, clock};
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, around, square, vec2};

texts! {
    SPEED: "Speed", "速さ";
    BEST_CHAIN: "Top chain", "最大連鎖";
    HIGH_SCORE: "Top score", "最高点";
    AHEAD: "Ahead", "リード";
    BEHIND: "Behind", "おくれ";
    TO_BEAT: "To beat", "目標";
    TIME: "Time", "時間";
    RATE: "Rate", "レート";
    DRAG: "Drag to move", "なぞって移動";
    TAP: "Tap to turn", "タップで回転";
    PULL: "Pull down to drop", "下に引いて落下";
    BONUS: "All clear +30", "全消し +30";
}

/// The control hints stay in the well until this many pairs have been placed.
const HINTED_PAIRS: u32 = 2;
/// The most that the person's own portrait measures across.
const OWN_PORTRAIT: f32 = 96.0;
const STAT_HEIGHT: f32 = 42.0;

/// A player's name, score and wins.
pub fn draw_scoreboard(canvas: &mut Canvas, driver: &Driver, seat: Seat, layout: &Layout) {
    let (lane, theme, scoreboard) = (driver.lane(seat), canvas.theme, layout.board(seat).scoreboard);
    let (setup, radius) = (driver.setup(), (scoreboard.h * 0.3).min(16.0));
    canvas.shadow(scoreboard, radius, 2.0);
    canvas.fill(scoreboard, radius, theme.card);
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
pub fn draw_stats(canvas: &mut Canvas, driver: &Driver, high_score: u64, mut rect: Rect) {
    let (game, theme) = (driver.view().game, canvas.theme);
    let stats = if let Some(race) = &driver.race {
        let [own, ghost] = Seat::BOTH.map(|seat| driver.lane(seat).score());
        let gap = words::figure(own.abs_diff(ghost));
        let (lead, speed) = (if own < ghost { BEHIND } else { AHEAD }, Text::plain(game.speed()));
        vec![(lead, gap), (TO_BEAT, words::figure(race.ghost.score())), (SPEED, speed)]
    } else if game.setup().is_versus() {
        let rate = (game.rate() < rate_at(0)).then(|| (RATE, Text::plain(game.rate())));
        rate.into_iter().chain([(TIME, clock(game.play_ticks() / TICKS_A_SECOND))]).collect()
    } else {
        let chain = Text::plain(game.board(Seat::FIRST).best_chain().length);
        vec![(SPEED, Text::plain(game.speed())), (BEST_CHAIN, chain), (HIGH_SCORE, words::figure(high_score))]
    };
    for (caption, value) in stats {
        let mut place = rect.cut_top(STAT_HEIGHT);
        if place.h >= STAT_HEIGHT - 6.0 {
            canvas.one_line(caption, place.cut_top(15.0), Ink::new(12.0, theme.muted));
            canvas.one_line(value, place.cut_top(21.0), Ink::new(20.0, theme.ink));
        }
    }
}

/// A reminder, at the back of the well, that the next chain has a bonus.
pub fn draw_bonus(canvas: &mut Canvas, lane: Lane, grid: Grid) {
    let board = lane.board();
    if lane.view.game.setup().is_versus() && board.has_all_clear() && board.phase() != Phase::Ended {
        let size = (grid.side() * 0.55).floor();
        canvas.faded(0.8, |canvas| art::banner(canvas, BONUS, grid.rect.at(0.5, 0.16), size, GOLD));
    }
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

/// A person's controls, written in their well as a game begins.
pub fn draw_control_hints(
    canvas: &mut Canvas,
    driver: &Driver,
    seat: Seat,
    grid: Grid,
    bindings: &Bindings,
    touch: bool,
    by_pad: bool,
) {
    let (game, side) = (driver.game(), grid.side());
    if game.round() > 1 || game.board(seat).placed() >= HINTED_PAIRS || (touch && bindings.buttons) {
        return;
    }
    let (colour, size) = (WHITE.with_alpha(0.72), (side * 0.42).clamp(11.0, 20.0).floor());
    let area = around(grid.rect.at(0.5, 0.66), vec2(side * 5.4, size * 5.4));
    if touch {
        for (index, text) in [DRAG, TAP, PULL].iter().enumerate() {
            canvas.text(text, area.cell(index, 1, 3, 0.0), Ink::new(size, colour));
        }
        return;
    }
    let set = KeySet::of(seat, game.setup());
    let buttons = [Button::Left, Button::Drop, Button::Right, Button::Anticlockwise, Button::Clockwise];
    for (index, button) in buttons.into_iter().enumerate() {
        let column = area.cell(index, buttons.len(), 1, side * 0.12);
        let cap = square(column.center() + vec2(0.0, column.w * 0.5), column.w);
        art::button_icon(canvas, button, cap.offset(vec2(0.0, -column.w)).inset(column.w * 0.2), colour);
        canvas.outline(cap, cap.w * 0.22, 1.5, colour);
        let label = if by_pad { PAD_CAPS[button as usize].into() } else { bindings.cap(set, button) };
        canvas.one_line(&label, cap.inset(2.0), Ink::new(size * 1.2, colour));
    }
}
