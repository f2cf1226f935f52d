//! The three regions, laid end to end under the route.

use super::control::Place;
use crate::games::tactics::art::{Grid, land};
use crate::games::tactics::rules::{Square, Terrain};
use crate::games::tactics::scenes::shared::diorama;
use crate::games::tactics::study::expedition::{Region, Route};
use crate::ui::theme::{CREAM, hex};
use crate::ui::{Canvas, Color, Rect, Vec2, vec2};

/// How many squares the route is long, and the most that it is wide.
const LENGTH: usize = 17;
const BREADTH: usize = 15;
/// The square along the route at which each region begins.
const BORDERS: [usize; 3] = [0, 6, 10];

/// Each region's ground, from its near end. A narrow map shows only the middle of each row.
const GROUND: [[&str; 7]; 3] = [
    [
        "Piii.......P.iP",
        "iiiP........iii",
        "i~ii.......iiii",
        ".iiP.......Pi~i",
        "P.i.........iiP",
        "#..P.......P.i.",
        "##P#P.....P#P##",
    ],
    [
        "~~~t.......tt~~",
        "~~tt.......Ttt~",
        "~ttT........t~~",
        "~~tt.......tt~~",
        "~~~t.......t~~~",
        "~~~~t.....t~~~~",
        "~~~~tt...tt~~~~",
    ],
    [
        "bbTb.......TbbT",
        "Tbb.........bfb",
        "bfbT.......bbbb",
        "bbbb.......Tbb.",
        "T.bb........bbT",
        "bTbbb.....bfbTb",
        "TbfTb.....bTbfT",
    ],
];

pub fn turf(region: Region) -> Color {
    hex([0xDDEBE0, 0xAFD88E, 0xD3CE86][region as usize])
}

/// The terrain that a region brings.
pub fn draw_swatch(canvas: &mut Canvas, rect: Rect, region: Region) {
    land::swatch(canvas, rect, [Terrain::Ice, Terrain::Flood, Terrain::Fire][region as usize]);
}

/// Where the route lies on screen. It runs upwards on a tall screen, and to the right on a wide one.
pub struct Landscape {
    grid: Grid,
    breadth: usize,
    is_wide: bool,
}

impl Landscape {
    pub fn draw(canvas: &mut Canvas, area: Rect, route: &Route) -> Self {
        let room = land::room(area).size();
        let is_wide = room.x > room.y * 1.15;
        let (long, short) = if is_wide { (room.x, room.y) } else { (room.y, room.x) };
        let breadth = ((short / (long / LENGTH as f32).floor().max(1.0)) as usize).clamp(7, BREADTH);
        let region = |band: usize| route.rows()[2 * band][0].region;
        let square = move |along: usize, across: usize| {
            let band = BORDERS.iter().rposition(|&border| border <= along).unwrap_or(0);
            let row = GROUND[region(band) as usize][along - BORDERS[band]].as_bytes();
            let is_home = along == 0 && across.abs_diff(breadth / 2) == 2;
            let symbol = if is_home { 'H' } else { row[across + (BREADTH - breadth) / 2].into() };
            let (x, y) = if is_wide { (along, across) } else { (across, LENGTH - 1 - along) };
            (Square::new(x as u8, y as u8), symbol)
        };
        let squares = (0..LENGTH).flat_map(|along| (0..breadth).map(move |across| square(along, across)));
        let grid = diorama::draw_over(canvas, area, squares, &|canvas, grid| {
            (0..BORDERS.len())
                .for_each(|band| Self { grid: *grid, breadth, is_wide }.draw_turf(canvas, band, region(band)))
        });
        // The ground is only a backdrop, from which the stops must stand out.
        let veil = CREAM.with_alpha(if canvas.theme.dark { 0.06 } else { 0.2 });
        canvas.fill(grid.window, 8.0, veil);
        Self { grid, breadth, is_wide }
    }

    /// Covers the map from a region's scalloped border to the far end.
    fn draw_turf(&self, canvas: &mut Canvas, band: usize, region: Region) {
        let (border, breadth) = (BORDERS[band] as f32, self.breadth as f32);
        let (near, far) = (self.point(border, 0.0), self.point(LENGTH as f32, breadth));
        let (corner, size) = (near.min(far), (near - far).abs());
        canvas.fill(Rect::new(corner.x - 1.0, corner.y - 1.0, size.x + 2.0, size.y + 2.0), 0.0, turf(region));
        for across in 0..self.breadth {
            canvas.disc(self.point(border + 0.25, across as f32 + 0.5), self.grid.cell * 0.6, turf(region));
        }
    }

    fn point(&self, along: f32, across: f32) -> Vec2 {
        self.grid.point(if self.is_wide { vec2(along, across) } else { vec2(across, LENGTH as f32 - along) })
    }

    /// The middle of a stop, or without one the village from which the run sets out.
    pub fn centre(&self, route: &Route, place: Option<Place>) -> Vec2 {
        let breadth = self.breadth as f32;
        let Some((row, lane)) = place else { return self.point(0.9, breadth / 2.0) };
        let offset = lane as f32 - (route.rows()[row].len() - 1) as f32 / 2.0;
        let along = 2.9 + 2.0 * row as f32 + if row + 1 == Route::ROWS { 0.6 } else { 0.0 };
        self.point(along, breadth * (0.5 + offset * 0.33))
    }

    /// The width of a stop's badge.
    pub fn badge(&self) -> f32 {
        (self.grid.cell * 1.65).max(34.0).floor()
    }
}
