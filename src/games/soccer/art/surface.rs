//! Flat surfaces in perspective: patches of ground, walls and chalk circles.

use super::camera::Camera;
use crate::games::soccer::rules::{Point, point};
use crate::ui::{Affine2, Canvas, Color, Cut, Rect, Vec2};

/// Fills between two parallel edges that run the same way, with an opaque colour. Only parallelograms can be
/// painted, so it takes two, which meet as long as neither edge is twice the other.
fn trapezium(canvas: &mut Canvas, mut edges: [[Vec2; 2]; 2], colour: Color) {
    /// Neighbours overlap by this many layout units, so that no seam shows.
    const OVERLAP: f32 = 0.3;
    if edges[0][0].distance(edges[0][1]) > edges[1][0].distance(edges[1][1]) {
        edges.reverse();
    }
    let [short, long] = edges;
    for end in 0..2 {
        let (along, across) = (short[1 - end] - short[end], long[end] - short[end]);
        if let (Some(x), Some(y)) = (along.try_normalize(), across.try_normalize()) {
            let rect = Rect::new(0.0, 0.0, along.length(), across.length()).inset(-OVERLAP);
            canvas.moved(Affine2::from_cols(x, y, short[end]), |canvas| canvas.fill(rect, 0.0, colour));
        }
    }
}

/// The level rectangle between two corners, at a height.
pub fn level(canvas: &mut Canvas, camera: &Camera, [from, to]: [Point; 2], height: f32, colour: Color) {
    let [mut beside, mut behind] = [point(to.x, from.y), point(from.x, to.y)];
    if camera.depth(beside) != camera.depth(from) {
        std::mem::swap(&mut beside, &mut behind);
    }
    let edges = [[from, beside], [behind, to]];
    trapezium(canvas, edges.map(|edge| edge.map(|at| camera.lifted(at, height))), colour);
}

/// The upright rectangle between two places and two heights.
pub fn wall(canvas: &mut Canvas, camera: &Camera, ends: [Point; 2], heights: [f32; 2], colour: Color) {
    trapezium(canvas, ends.map(|at| heights.map(|height| camera.lifted(at, height))), colour);
}

/// A line on the ground round `centre`, clockwise from `radius` through an angle in radians.
pub fn arc(
    canvas: &mut Canvas,
    camera: &Camera,
    centre: Point,
    radius: Point,
    angle: f32,
    chalk: (f32, Color),
) {
    const STEP_RADIANS: f32 = 0.11;
    let steps = (angle / STEP_RADIANS) as u8;
    let place = |step: u8| {
        let turn = Vec2::from_angle(angle * f32::from(step) / f32::from(steps));
        camera.place(centre + radius * turn.x + point(-radius.y, radius.x) * turn.y)
    };
    for step in 0..steps {
        canvas.line(place(step), place(step + 1), chalk.0, chalk.1);
    }
}
