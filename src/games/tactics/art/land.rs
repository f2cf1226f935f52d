//! A map, and the wooden tray that holds it.

pub use super::ground::GRASS;
use super::ground::{OVERLAP, Patch, Texture, VARIANTS, Wall};
use super::{Grid, Prop};
use crate::games::tactics::rules::{Direction, Map, Square, Terrain};
use crate::ui::theme::{WHITE, hex, mix};
use crate::ui::{Canvas, Color, Cut, Rect, vec2};

/// The width of the tray round a map, and the extra height of its front edge.
pub const RIM: f32 = 5.0;
pub const FRONT: f32 = 6.0;

/// Squares smaller than this go without tufts and lines.
const LEAST_DETAILED: f32 = 14.0;
const PIECE: f32 = 1.0 + 2.0 * OVERLAP;
const DUSK: Color = hex(0x2A2650).with_alpha(0.16);

/// The part of an area that is left for a map inside its tray.
pub fn room(mut area: Rect) -> Rect {
    area.cut_bottom(FRONT);
    area.inset(RIM)
}

/// Draws what shows of a map, in its tray.
pub fn draw(canvas: &mut Canvas, grid: &Grid, map: &Map) {
    draw_over(canvas, grid, map, &turf(GRASS));
}

/// Paints the grass that lies under all other terrain.
pub type Turf<'a> = &'a dyn Fn(&mut Canvas, &Grid);

/// Grass of one colour.
pub fn turf(colour: Color) -> impl Fn(&mut Canvas, &Grid) {
    move |canvas, grid| canvas.fill(grid.window.inset(-1.0), 0.0, colour)
}

/// Draws a map in its tray, over other grass than the usual.
pub fn draw_over(canvas: &mut Canvas, grid: &Grid, map: &Map, turf: Turf) {
    let (tray, radius) = (grid.window.inset(-RIM), RIM * 2.6);
    let wood = |colour| mix(hex(colour), DUSK.with_alpha(1.0), if canvas.theme.dark { 0.2 } else { 0.0 });
    let (front, rim) = (wood(0xA5713E), wood(0xE6BC7E));
    let whole = Rect { h: tray.h + FRONT, ..tray };
    canvas.shadow(whole, radius, 5.0);
    canvas.fill(whole, radius, front);
    canvas.clipped(grid.window, |canvas| ground(canvas, grid, map, turf));
    canvas.outline(grid.window.inset(-1.0), radius - RIM + 1.0, 2.5, hex(0x35283A).with_alpha(0.2));
    canvas.outline(tray, radius, RIM + 0.5, rim);
}

pub(super) fn ground(canvas: &mut Canvas, grid: &Grid, map: &Map, turf: Turf) {
    turf(canvas, grid);
    let [first, last] = grid.corners();
    // A patch that meets the edge runs on under the tray.
    let terrain = |x: u8, y: u8| map.get(Square::new(x.min(map.width() - 1), y.min(map.height() - 1)));
    let is_patch = |kind: &Terrain| !matches!(kind, Terrain::Grass | Terrain::Wall);
    for kind in
        Terrain::ALL.into_iter().filter(is_patch).filter(|&kind| map.squares_of(kind).next().is_some())
    {
        for (x, y) in (first.y..=last.y + 1).flat_map(|y| (first.x..=last.x + 1).map(move |x| (x, y))) {
            let (left, up) = (x.saturating_sub(1), y.saturating_sub(1));
            let covers = [(left, up), (x, up), (x, y), (left, y)].map(|(x, y)| terrain(x, y) == kind);
            if covers != [false; 4] {
                grid.put(
                    canvas,
                    Patch { terrain: kind, covers },
                    grid.point(vec2(x.into(), y.into())),
                    PIECE,
                );
            }
        }
    }
    for at in grid.visible().filter(|_| grid.cell >= LEAST_DETAILED) {
        if (at.x + at.y) % 2 == 0 {
            canvas.fill(grid.rect(at), grid.cell * 0.08, WHITE.with_alpha(0.13));
        }
        grid.put(canvas, Texture(map.get(at), variant(at)), grid.centre(at), 1.0);
    }
    let walls = || grid.visible().filter(|&at| map.get(at) == Terrain::Wall);
    for at in walls() {
        let shadow = grid.rect(at).inset(grid.cell * 0.04).offset(vec2(0.03, 0.1) * grid.cell);
        canvas.fill(shadow, grid.cell * 0.1, hex(0x35283A).with_alpha(0.18));
    }
    for at in walls() {
        let joins = [Direction::Left, Direction::Up, Direction::Right, Direction::Down]
            .map(|side| map.contains(at.step(side)) && map.get(at.step(side)) == Terrain::Wall);
        grid.put(canvas, Wall { joins, mossy: variant(at) < 2 }, grid.centre(at), PIECE);
    }
    if canvas.theme.dark {
        canvas.fill(grid.window.inset(-1.0), 0.0, DUSK);
    }
}

/// Picks a square's texture by a hash, so that no pattern shows.
fn variant(at: Square) -> u8 {
    let mixed =
        (u32::from(at.x) * 73 + u32::from(at.y) * 151 + 7).wrapping_pow(2).wrapping_mul(2_654_435_761);
    (mixed >> 24) as u8 % VARIANTS
}

pub fn flags(canvas: &mut Canvas, grid: &Grid, flags: &[Square]) {
    flags.iter().for_each(|&flag| grid.put(canvas, Prop::Flag, grid.centre(flag), 1.0));
}

/// One square of terrain on its own, for a palette or a legend.
pub fn swatch(canvas: &mut Canvas, rect: Rect, terrain: Terrain) {
    let cell = (rect.size().min_element() * 0.84).floor();
    let window = crate::ui::square(rect.center(), cell);
    canvas.fill(rect.fit(1.0), cell * 0.24, GRASS);
    let grid = Grid { origin: window.point(), cell, window };
    if terrain == Terrain::Wall {
        return grid.put(canvas, Wall { joins: [false; 4], mossy: false }, window.center(), PIECE);
    }
    for (corner, (x, y)) in [(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)].into_iter().enumerate() {
        let covers = [0, 1, 2, 3].map(|index| index == corner && terrain != Terrain::Grass);
        grid.put(canvas, Patch { terrain, covers }, window.at(x, y), PIECE);
    }
    grid.put(canvas, Texture(terrain, 0), window.center(), 1.0);
}
