//! What a direction on the screen means to each side's player. In perspective, that depends on where they stand.

use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::rules::{Match, Point, Side};
use crate::ui::Vec2;

pub struct Bearings {
    camera: Camera,
    places: [Point; 2],
}

impl Bearings {
    /// A side that nobody has yet is taken to be at the ball.
    pub fn of(camera: Camera, game: &Match) -> Self {
        let place = |side| game.controlled(side).map_or(game.ball().at, |id| game.player(id).at);
        Self { camera, places: Side::BOTH.map(place) }
    }

    /// A thumb or a stick sends a player just where it points on the screen.
    pub fn pointed(&self, side: Side, way: Vec2) -> Point {
        self.camera.on_pitch(way, self.places[side.index()])
    }

    /// Keys have only eight directions, so they keep to the pitch's lines.
    pub fn keyed(&self, way: Vec2) -> Point {
        self.camera.along_lines(way)
    }
}
