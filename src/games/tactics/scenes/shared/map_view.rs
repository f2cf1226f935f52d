//! A map on screen that can be touched, panned and zoomed: for battles, Move range and the editor.
//!
//! Pass it inputs and keys first, call [`MapView::update`] from the scene's own, and draw with
//! [`MapView::draw`] and then [`MapView::targets`].

use super::camera::Camera;
use crate::games::tactics::art::{Grid, land, middle};
use crate::games::tactics::rules::{Map, Square};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{
    Button, Canvas, Color, Context, Cut, Gesture, Icon, Input, Key, Rect, Target, Ui, Vec2, vec2,
};

texts! {
    ZOOM_IN: "Zoom in", "大きく";
    ZOOM_OUT: "Zoom out", "小さく";
}

/// Squares smaller than this are too small to tap, so a tap zooms in instead.
const LEAST_TOUCHED: f32 = 16.0;
/// While squares are that small, the window is split into this many targets each way, so that the two fingers
/// of a pinch land on different ones.
const ZONES: usize = 6;
const ZOOM_STEP: f32 = 1.4;
const WHEEL_PIXELS_TO_DOUBLE: f32 = 400.0;
const SQUARES_A_KEY: f32 = 3.0;

/// What one finger, the mouse or the keyboard did to the squares. `over` is `None` off the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Touch {
    Tap(Square),
    Drag {
        from: Square,
        over: Option<Square>,
    },
    Drop {
        from: Square,
        over: Option<Square>,
    },
    /// A drag has come to nothing, or has become a pinch.
    Cancel,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum MapControl {
    Square(Square),
    Zone(usize),
    Zoom { closer: bool },
}

#[derive(Default)]
pub struct MapView {
    camera: Camera,
    /// Each finger that is down: the target on which it came down, and where it is now.
    fingers: Vec<(MapControl, Vec2)>,
    /// Whether the fingers now down have moved the map, and so do nothing else.
    steering: bool,
    focused: Option<Square>,
    pointed: Option<Square>,
    /// The square to centre on when a map is too large to open whole.
    pub interest: Square,
    /// The colour of the grass, if not the usual.
    pub turf: Option<Color>,
}

impl MapView {
    /// A view for painting, which opens a map whole as long as its squares are large enough to tap.
    pub fn overview() -> Self {
        Self { camera: Camera::opening_whole_down_to(LEAST_TOUCHED), ..Self::default() }
    }

    /// Where the squares are.
    pub fn grid(&self) -> Grid {
        Grid {
            origin: self.camera.to_screen(Vec2::ZERO),
            cell: self.camera.cell(),
            window: self.camera.window(),
        }
    }

    /// The square under the mouse or the keyboard's focus.
    pub fn pointed(&self) -> Option<Square> {
        self.pointed
    }

    /// Pans, if need be, to show a square.
    pub fn reveal(&mut self, at: Square) {
        self.camera.reveal(middle(at));
    }

    /// Handles an input. A drag that starts on a square for which `holds` is true is returned to the caller.
    /// Any other drag pans the map, as two fingers always do.
    pub fn input(&mut self, input: &Input<MapControl>, holds: impl Fn(Square) -> bool) -> Option<Touch> {
        let spot = input.control;
        if let MapControl::Zoom { closer } = spot {
            if input.is_tap() {
                self.step_zoom(closer);
            }
            return None;
        }
        let from = if let MapControl::Square(at) = spot { Some(at) } else { None };
        if !matches!(input.gesture, Gesture::Drag { .. }) {
            self.steering &= !self.fingers.is_empty();
            self.fingers.retain(|&(other, _)| other != spot);
        }
        match input.gesture {
            Gesture::Press { at, .. } => {
                self.fingers.push((spot, at));
                self.steering |= self.fingers.len() > 1;
                self.steering.then_some(Touch::Cancel)
            }
            Gesture::Drag { at } => match from.filter(|&from| !self.steering && holds(from)) {
                Some(from) => {
                    self.fingers = vec![(spot, at)];
                    Some(Touch::Drag { from, over: self.grid().square_at(at) })
                }
                None => {
                    self.steer(spot, at);
                    None
                }
            },
            _ if self.steering => None,
            Gesture::Tap { at } if from.is_none() => {
                self.camera.come_close(at);
                None
            }
            Gesture::Tap { .. } => from.map(Touch::Tap),
            Gesture::Drop { at } => match (from?, self.grid().square_at(at)) {
                (from, over) if holds(from) => Some(Touch::Drop { from, over }),
                // A thumb that rolls on a map with nowhere to pan has tapped.
                (from, over) => (over == Some(from)).then_some(Touch::Tap(from)),
            },
            _ => Some(Touch::Cancel),
        }
    }

    fn steer(&mut self, spot: MapControl, to: Vec2) {
        let other = self.fingers.iter().find(|&&(other, _)| other != spot).map(|&(_, at)| at);
        let Some((_, at)) = self.fingers.iter_mut().find(|(finger, _)| *finger == spot) else { return };
        let from = std::mem::replace(at, to);
        if let Some(other) = other {
            self.camera
                .zoom_by(to.distance(other).max(1.0) / from.distance(other).max(1.0), from.midpoint(other));
        }
        self.camera.pan((to - from) / if other.is_some() { 2.0 } else { 1.0 });
        self.steering |= !self.camera.shows_all();
    }

    fn step_zoom(&mut self, closer: bool) {
        let pivot = self.focused.map_or(self.camera.window().center(), |at| self.grid().centre(at));
        self.camera.zoom_by(if closer { ZOOM_STEP } else { 1.0 / ZOOM_STEP }, pivot);
    }

    /// `+` and `-` zoom, and Shift with an arrow pans. Returns whether it took the key.
    pub fn key(&mut self, key: &Key) -> bool {
        let stride = self.camera.cell() * SQUARES_A_KEY;
        match (key.name.as_str(), key.shift) {
            _ if !key.down || key.command => return false,
            ("Equal" | "NumpadAdd", _) => self.step_zoom(true),
            ("Minus" | "NumpadSubtract", _) => self.step_zoom(false),
            ("ArrowLeft", true) => self.camera.pan(vec2(stride, 0.0)),
            ("ArrowRight", true) => self.camera.pan(vec2(-stride, 0.0)),
            ("ArrowUp", true) => self.camera.pan(vec2(0.0, stride)),
            ("ArrowDown", true) => self.camera.pan(vec2(0.0, -stride)),
            _ => return false,
        }
        true
    }

    /// Lays a map out within `area`, and follows the wheel, the mouse and the keyboard's `focus`.
    pub fn update(&mut self, area: Rect, map: &Map, focus: Option<MapControl>, cx: &Context) {
        let extent = vec2(map.width().into(), map.height().into());
        self.camera.place(land::room(area), extent, middle(self.interest));
        let mouse = cx.mouse().filter(|&at| !cx.is_covered() && self.camera.window().contains(at));
        if let Some(at) = mouse.filter(|_| cx.wheel() != 0.0) {
            self.camera.zoom_by((-cx.wheel() / WHEEL_PIXELS_TO_DOUBLE).exp2(), at);
        }
        let focused = if let Some(MapControl::Square(at)) = focus { Some(at) } else { None };
        if let Some(at) = focused.filter(|_| focused != self.focused) {
            self.reveal(at);
        }
        (self.focused, self.pointed) = (focused, focused.or(mouse.and_then(|at| self.grid().square_at(at))));
    }

    /// Draws the map in its tray, then whatever `contents` puts on it.
    pub fn draw(&self, canvas: &mut Canvas, map: &Map, contents: impl FnOnce(&mut Canvas, &Grid)) {
        let grid = self.grid();
        land::draw_over(canvas, &grid, map, &land::turf(self.turf.unwrap_or(land::GRASS)));
        // On a map that shows whole, heads and arrows may stick out over the tray.
        if self.camera.shows_all() {
            contents(canvas, &grid)
        } else {
            canvas.clipped(grid.window, |canvas| contents(canvas, &grid))
        }
    }

    /// The squares that have targets of their own, and so need names.
    pub fn named_squares(&self) -> impl Iterator<Item = Square> + use<> {
        let grid = self.grid();
        (grid.cell >= LEAST_TOUCHED).then(|| grid.visible()).into_iter().flatten()
    }

    /// Makes a target of each square that shows. The keyboard starts on `first`.
    pub fn targets(&self, ui: &mut Ui<MapControl>, first: Option<Square>, name: impl Fn(Square) -> Text) {
        let grid = self.grid();
        if grid.cell < LEAST_TOUCHED {
            let zone =
                |index| Target::surface(MapControl::Zone(index), grid.window.cell(index, ZONES, ZONES, 0.0));
            return (0..ZONES * ZONES).for_each(|index| ui.target(zone(index).stick()));
        }
        ui.grid(|ui| {
            for at in self.named_squares() {
                let rect = grid.rect(at).intersect(grid.window).unwrap_or_default();
                ui.target(
                    Target::new(MapControl::Square(at), rect, name(at)).stick().preferred(first == Some(at)),
                );
            }
        });
    }

    /// The buttons that zoom out and in, for the caller to place.
    pub fn zoom_buttons(&self) -> [Button<MapControl>; 2] {
        [
            Button::round(MapControl::Zoom { closer: false }, Icon::Minus, ZOOM_OUT)
                .enabled(!self.camera.shows_all()),
            Button::round(MapControl::Zoom { closer: true }, Icon::Plus, ZOOM_IN)
                .enabled(!self.camera.is_closest()),
        ]
    }
}
