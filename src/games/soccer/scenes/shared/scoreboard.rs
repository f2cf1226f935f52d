//! The score, the clock, the commentary, and the captions that lie over the pitch.

use crate::games::soccer::art::actors::MARKER;
use crate::games::soccer::art::figure;
use crate::games::soccer::rules::{Club, Match, Period, Side, TICKS_PER_SECOND};
use crate::games::soccer::scenes::shared::{people::People, roster::draw_name, words};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::cast::Character;
use crate::ui::theme::{INK, WHITE, deep};
use crate::ui::words::{YOU, clock};
use crate::ui::{Canvas, Cut, Ink, Rect, Vec2, about, around, square, vec2};

texts! {
    FIRST: "1st {0}", "前半 {0}";
    SECOND: "2nd {0}", "後半 {0}";
    EXTRA: "Extra {0}", "延長 {0}";
    pub CLOCK: "Clock: {0}", "時間：{0}";
    GOAL: "GOAL!", "ゴール！";
}

/// On the ladder, the `captains` stand for their teams.
pub fn draw(
    canvas: &mut Canvas,
    rect: Rect,
    game: &Match,
    people: &People,
    captains: Option<&[Character; 2]>,
) {
    let theme = canvas.theme;
    canvas.fill(rect, 16.0, theme.card);
    let mut panel = around(rect.center(), vec2(76.0, rect.h));
    let wing = (rect.w - panel.w) / 2.0;
    for (side, team) in Side::BOTH.into_iter().zip(*game.clubs()) {
        let x = if side == Side::Home { rect.x } else { panel.right() };
        let mut place = Rect { x, w: wing, ..rect }.inset(2.0);
        let playing = people.has(side);
        if playing {
            canvas.fill(place, 14.0, MARKER);
        }
        let ink = if playing { INK } else { theme.ink };
        if let Some(captain) = captains.map(|captains| captains[side.index()]) {
            let badge = if side == Side::Home { place.cut_left(place.h) } else { place.cut_right(place.h) };
            let name = if side == Side::Home { YOU } else { captain.animal.name() };
            if place.w >= 40.0 {
                canvas.one_line(name, place.pad(4.0, 0.0), Ink::new(16.0, ink));
            }
            canvas.announce(badge, captain.animal.title());
            captain.draw(canvas, badge.inset(-3.0));
            captain.draw_speech(
                canvas,
                Rect { y: rect.bottom() + 10.0, h: 52.0, ..rect.pad(-20.0, 0.0) },
                badge,
            );
            continue;
        }
        let (badge, size) = match side {
            _ if wing < 92.0 => (place.cut_top(27.0), 10.0),
            Side::Home => (place.cut_right(36.0), 16.0),
            Side::Away => (place.cut_left(36.0), 16.0),
        };
        figure::badge(canvas, team, badge.fit(1.0));
        draw_name(canvas, team, place.pad(2.5, 0.0), size, ink);
    }
    let ([home, away], time) = (game.score(), clock(game.clock() / TICKS_PER_SECOND));
    let period = match game.period() {
        _ if game.is_over() => words::FULL_TIME,
        Period::First => FIRST,
        Period::Second => SECOND,
        Period::GoldenGoal => EXTRA,
    };
    let ground = deep(canvas.accent);
    canvas.fill(panel, 12.0, ground);
    let score = panel.cut_top(28.0).offset(vec2(0.0, 1.0));
    canvas.text(format!("{home} - {away}"), score, Ink::new(22.0, WHITE));
    canvas.text(period.with(&[&time]), panel.offset(vec2(0.0, -2.0)), Ink::new(11.0, WHITE));
    canvas.announce(score, words::score(game));
    canvas.announce(panel, CLOCK.with(&[&time]));
}

/// One line on a dark pill in the middle of `rect`.
pub fn draw_caption(canvas: &mut Canvas, rect: Rect, text: &Text, size: f32) {
    let size = canvas.size_to_fit(text, rect.w - 28.0, size);
    let pill = around(rect.center(), vec2(canvas.text_width(text, size) + 24.0, rect.h));
    canvas.fill(pill, rect.h / 2.0, INK.with_alpha(0.78));
    canvas.text(text, pill, Ink::new(size, WHITE));
}

pub fn draw_commentary(canvas: &mut Canvas, rect: Rect, line: &Text) {
    let ink = Ink::new(16.0, canvas.theme.ink);
    canvas.one_line(line, rect.pad(2.0, 0.0), ink);
}

/// The ribbon that springs up `age` ticks after a goal.
pub fn draw_goal(canvas: &mut Canvas, centre: Vec2, team: Club, [home, away]: [u32; 2], age: f32) {
    let grown = if canvas.reduced_motion() { 1.0 } else { simple_easing::back_out((age / 16.0).min(1.0)) };
    canvas.moved(about(centre, Vec2::splat(grown), -0.06), |canvas| {
        let (mut ribbon, ground) = (around(centre, vec2(264.0, 76.0)), deep(canvas.accent));
        canvas.shadow(ribbon, 24.0, 8.0);
        canvas.fill(ribbon, 24.0, WHITE);
        canvas.fill(ribbon.inset(4.0), 20.0, ground);
        figure::badge(canvas, team, square(ribbon.cut_left(84.0).center() + vec2(4.0, -10.0), 84.0));
        let mut words = ribbon.offset(vec2(-6.0, 0.0)).pad(0.0, 6.0);
        canvas.text(format!("{home} - {away}"), words.cut_bottom(24.0), Ink::new(20.0, WHITE));
        canvas.text(&GOAL, words, Ink::new(38.0, WHITE));
    });
}
