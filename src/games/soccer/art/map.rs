//! The small map of the whole pitch that goes with a following camera.

use super::actors::MARKER;
use super::animals::rgb;
use super::camera::Camera;
use super::history::Moment;
use crate::games::soccer::rules::pitch::{CENTRE, CIRCLE_RADIUS, WIDTH};
use crate::games::soccer::rules::{Match, PlayerId, Side, point};
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Canvas, Color, Cut, Rect, Vec2, around, square, vec2};

const GROUND: Color = hex(0x1E4D2B).with_alpha(0.94);
/// In layout units: the border round the pitch, and half a player's mark.
const BORDER: f32 = 4.0;
const DOT: f32 = 2.3;

/// The size of a map whose pitch is `length` long, for a window of this shape.
pub fn size(window: Rect, length: f32) -> Vec2 {
    (if window.h > window.w { vec2(0.5, 1.0) } else { vec2(1.0, 0.5) }) * length + 2.0 * BORDER
}

/// A magnifying glass, which has the map's place while the whole pitch is shown.
pub fn draw_magnifier(canvas: &mut Canvas, rect: Rect) {
    let lens = rect.center() - 2.5;
    canvas.fill(rect, 12.0, GROUND);
    canvas.ring(lens, 10.0, 2.2, WHITE);
    canvas.line(lens + 7.0, lens + 13.5, 3.2, WHITE);
    for arm in [Vec2::X, Vec2::Y] {
        canvas.line(lens - arm * 3.6, lens + arm * 3.6, 2.0, WHITE);
    }
}

/// The home side are dots and the away side squares. What `camera` sees is lighter.
pub fn draw(canvas: &mut Canvas, rect: Rect, camera: &Camera, moment: &Moment, game: &Match) {
    let (pitch, chalk) = (rect.inset(BORDER), WHITE.with_alpha(0.5));
    let map = camera.map(pitch);
    canvas.fill(rect, 8.0, GROUND);
    let [left, top, right, bottom] = [(0.0, 0.5), (0.5, 0.0), (1.0, 0.5), (0.5, 1.0)]
        .map(|(x, y)| map.place(camera.ground_under(camera.window.at(x, y))));
    if let Some(seen) = Rect::new(left.x, top.y, right.x - left.x, bottom.y - top.y).intersect(pitch) {
        canvas.fill(seen, 2.0, WHITE.with_alpha(0.2));
    }
    canvas.outline(pitch, 3.0, 1.0, chalk);
    canvas.line(map.place(point(CENTRE.x, 0.0)), map.place(point(CENTRE.x, WIDTH)), 1.0, chalk);
    canvas.ring(pitch.center(), CIRCLE_RADIUS * map.scale, 1.0, chalk);
    for id in PlayerId::all() {
        let (at, side) = (map.place(moment.players[id.index()].at), id.side());
        let (edge, colour) = if game.controlled(side) == Some(id) { (2.0, MARKER) } else { (0.7, WHITE) };
        let rounding = if side == Side::Home { 2.0 * DOT } else { 0.5 };
        canvas.fill(square(at, 2.0 * (DOT + edge)), rounding, colour);
        canvas.fill(around(at, Vec2::splat(2.0 * DOT)), rounding, rgb(game.clubs()[side.index()].kit.main()));
    }
    canvas.disc(map.place(moment.ball), 2.8, INK);
    canvas.disc(map.place(moment.ball), 1.9, WHITE);
}
