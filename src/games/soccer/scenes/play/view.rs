//! Which camera shows the match, and the corner of the pitch that switches it.

use super::control::Control;
use super::playback::Playback;
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::map;
use crate::games::soccer::rules::pitch::BAR_HEIGHT;
use crate::games::soccer::rules::{Match, Side};
use crate::play::Store;
use crate::play::text::texts;
use crate::ui::{Canvas, Cut, Rect, TOUCH, Target, Ui, Vec2};

texts! {
    WHOLE_PITCH: "Show the whole pitch", "ピッチ全体を見る";
    FOLLOW: "Follow the ball", "ボールを追う";
}

const FOLLOW_KEY: &str = "soccer.follow";
/// How much ground is in view, as the side of a square in pitch units.
const WATCHING_SPAN: f32 = 325.0;
const PLAYING_SPAN: f32 = 275.0;
const REPLAY_SPAN: f32 = 225.0;
const ZOOM_SECONDS: f32 = 0.9;
/// The map's length as a share of the window's, its least and most, and its margin, in layout units.
const MAP_SHARE: f32 = 0.12;
const MAP_LENGTHS: [f32; 2] = [74.0, 150.0];
const MAP_MARGIN: f32 = 9.0;
/// The map fades to this opacity between these distances from the ball or a goal, in pitch units.
const FAINTEST: f32 = 0.25;
const FADE_GAPS: [f32; 2] = [10.0, 34.0];

pub struct View {
    /// Whether the camera is to follow the play, if anybody has said.
    choice: Option<bool>,
    /// From 0 for somebody watching to 1 for somebody playing.
    closeness: f32,
}

impl View {
    pub fn load(store: &mut Store) -> Self {
        Self { choice: store.load(FOLLOW_KEY), closeness: 0.0 }
    }

    pub fn choose(&mut self, follows: bool, store: &mut Store) {
        self.choice = Some(follows);
        store.save_choice(FOLLOW_KEY, &follows);
    }

    /// With reduced motion the camera holds still until it is asked to follow.
    fn follows(&self, reduced_motion: bool) -> bool {
        self.choice.unwrap_or(!reduced_motion)
    }

    pub fn zoom(&mut self, is_playing: bool, seconds: f32) {
        let step = if is_playing { seconds } else { -seconds } / ZOOM_SECONDS;
        self.closeness = (self.closeness + step).clamp(0.0, 1.0);
    }

    pub fn camera(
        &self,
        stage: Rect,
        near: Side,
        playback: &Playback,
        game: &Match,
        reduced_motion: bool,
    ) -> Camera {
        let (whole, moment) = (Camera::fitting(stage, near), playback.moment(game));
        let follows = self.follows(reduced_motion);
        if let Some(focus) = playback.focus().filter(|_| !reduced_motion) {
            let window = if follows { stage } else { whole.window };
            return whole
                .following(window, focus, REPLAY_SPAN, REPLAY_SPAN)
                .keeping(moment.ball, moment.ball_height);
        }
        if !follows {
            return whole;
        }
        let closeness = if reduced_motion { 0.0 } else { simple_easing::sine_in_out(self.closeness) };
        let span = WATCHING_SPAN + (PLAYING_SPAN - WATCHING_SPAN) * closeness;
        let camera = whole.following(stage, moment.gaze, span, PLAYING_SPAN);
        if moment.goal.is_some() { camera } else { camera.keeping(moment.ball, moment.ball_height) }
    }

    fn corner(&self, camera: &Camera, reduced_motion: bool) -> Rect {
        let room = camera.window.inset(MAP_MARGIN);
        let length = (room.size().max_element() * MAP_SHARE).clamp(MAP_LENGTHS[0], MAP_LENGTHS[1]);
        let size = if self.follows(reduced_motion) { map::size(room, length) } else { Vec2::splat(TOUCH) };
        Rect::new(room.right() - size.x, room.y, size.x, size.y)
    }

    /// It fades rather than hide the ball or a goal.
    pub fn draw_corner(&self, canvas: &mut Canvas, camera: &Camera, playback: &Playback, game: &Match) {
        let rect = self.corner(camera, canvas.reduced_motion());
        let moment = playback.moment(game);
        let goals = Side::BOTH.map(|side| camera.lifted(side.own_goal(), BAR_HEIGHT / 2.0));
        let gap = |at: Vec2| at.distance(at.min(rect.at(1.0, 1.0)).max(rect.point())) / camera.scale;
        let nearest =
            goals.into_iter().map(gap).fold(gap(camera.lifted(moment.ball, moment.ball_height)), f32::min);
        let opacity = ((nearest - FADE_GAPS[0]) / (FADE_GAPS[1] - FADE_GAPS[0])).clamp(FAINTEST, 1.0);
        canvas.faded(opacity, |canvas| {
            if self.follows(canvas.reduced_motion()) {
                map::draw(canvas, rect, camera, &moment, game);
            } else {
                map::draw_magnifier(canvas, rect);
            }
        });
    }

    /// A tap on the map shows the whole pitch, and one on the magnifying glass follows the ball again.
    pub fn declare_switch(&self, ui: &mut Ui<Control>, camera: &Camera) {
        let (rect, follows) = (self.corner(camera, ui.reduced_motion()), self.follows(ui.reduced_motion()));
        ui.target(Target::new(Control::Follow(!follows), rect, if follows { WHOLE_PITCH } else { FOLLOW }));
    }
}
