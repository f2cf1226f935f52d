//! Which part of a map is on screen, and how large. Places on the map are in squares from its upper left.

use crate::ui::{Cut, Rect, Vec2, around};

/// The side of a square on screen: the most that zooming gives, and the least that a map opens with.
const LARGEST: f32 = 96.0;
const SMALLEST_AT_FIRST: f32 = 22.0;
/// The side of a square when a map is too large to open whole.
const COMFORTABLE: f32 = 40.0;

#[derive(Clone, Copy, Default)]
pub struct Camera {
    /// The part of the screen that the map may use.
    area: Rect,
    /// The map's width and height.
    extent: Vec2,
    /// The side of a square, unless the whole map is to fit.
    zoom: Option<f32>,
    /// The place in the middle of the window.
    centre: Vec2,
    /// The least side of a square with which a map opens whole, if not the usual.
    least_at_first: Option<f32>,
}

impl Camera {
    pub fn opening_whole_down_to(side: f32) -> Self {
        Self { least_at_first: Some(side), ..Self::default() }
    }

    /// Sets the area for this frame. When the map's size changes the zoom is reset, and a large map is
    /// centred on `interest`.
    pub fn place(&mut self, area: Rect, extent: Vec2, interest: Vec2) {
        self.area = area;
        if std::mem::replace(&mut self.extent, extent) != extent {
            let least = self.least_at_first.unwrap_or(SMALLEST_AT_FIRST);
            (self.zoom, self.centre) = ((self.fitted() < least).then_some(COMFORTABLE), interest);
        }
        self.settle();
    }

    fn fitted(&self) -> f32 {
        (self.area.size() / self.extent.max(Vec2::ONE)).min_element().floor().clamp(1.0, LARGEST)
    }

    /// The side of a square on screen.
    pub fn cell(&self) -> f32 {
        self.zoom.unwrap_or_else(|| self.fitted())
    }

    pub fn shows_all(&self) -> bool {
        self.zoom.is_none()
    }

    pub fn is_closest(&self) -> bool {
        self.cell() >= LARGEST
    }

    /// Where the map shows.
    pub fn window(&self) -> Rect {
        around(self.area.center(), (self.extent * self.cell()).min(self.area.size()))
    }

    pub fn to_screen(self, place: Vec2) -> Vec2 {
        self.area.center() + (place - self.centre) * self.cell()
    }

    pub fn to_map(self, point: Vec2) -> Vec2 {
        self.centre + (point - self.area.center()) / self.cell()
    }

    pub fn pan(&mut self, by: Vec2) {
        self.centre -= by / self.cell();
        self.settle();
    }

    /// Zooms, keeping the part of the map that is under `pivot` where it is.
    pub fn zoom_by(&mut self, factor: f32, pivot: Vec2) {
        let place = self.to_map(pivot);
        self.zoom = Some((self.cell() * factor).min(LARGEST));
        self.pan(pivot - self.to_screen(place));
    }

    pub fn come_close(&mut self, pivot: Vec2) {
        self.zoom_by(COMFORTABLE / self.cell(), pivot);
    }

    /// Pans just far enough to show a place and the squares next to it.
    pub fn reveal(&mut self, place: Vec2) {
        let (point, inner) = (self.to_screen(place), self.window().inset(self.cell() * 1.5));
        self.pan(point.clamp(inner.point(), inner.at(1.0, 1.0)) - point);
    }

    fn settle(&mut self) {
        self.zoom = self.zoom.filter(|&zoom| zoom > self.fitted() + 0.01);
        let half = (self.window().size() / self.cell()).min(self.extent) / 2.0;
        self.centre = self.centre.max(half).min(self.extent - half);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::vec2;

    fn camera(side: f32) -> Camera {
        let mut camera = Camera::default();
        camera.place(Rect::new(10.0, 20.0, 360.0, 540.0), Vec2::splat(side), Vec2::splat(side / 2.0));
        camera
    }

    #[test]
    fn a_small_map_opens_whole_and_a_large_one_at_the_size_of_a_finger() {
        assert_eq!(camera(9.0).window(), Rect::new(10.0, 110.0, 360.0, 360.0));
        assert_eq!((camera(64.0).shows_all(), camera(64.0).cell()), (false, COMFORTABLE));
    }

    #[test]
    fn zooming_keeps_the_place_under_the_fingers_and_stops_at_the_whole_map() {
        let (mut camera, pivot) = (camera(64.0), vec2(100.0, 200.0));
        let place = camera.to_map(pivot);
        camera.zoom_by(1.5, pivot);
        assert!(camera.to_screen(place).distance(pivot) < 0.01);
        camera.zoom_by(0.001, pivot);
        assert!(camera.shows_all());
    }

    #[test]
    fn panning_stops_at_the_edge_and_any_place_can_be_revealed() {
        let mut camera = camera(64.0);
        camera.pan(Vec2::splat(1e5));
        assert_eq!(camera.to_screen(Vec2::ZERO), camera.window().point());
        camera.reveal(Vec2::splat(63.5));
        assert!(camera.window().contains(camera.to_screen(Vec2::splat(63.5))));
    }
}
