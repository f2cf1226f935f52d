//! Puts the whole scene on the screen.

use super::control::Control;
use super::layout::Layout;
use super::sheets::{self, OpenSheet};
use super::state::MatchScene;
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::scenes::shared::device::Device;
use crate::games::soccer::scenes::shared::match_view::MatchView;
use crate::games::soccer::scenes::shared::scoreboard;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{Cut, Rect, Target, Ui, around, draw_paw, vec2};

texts! {
    WAKE: "Show the controls", "ボタンを表示";
    REPLAY: "Replay · tap to skip", "リプレイ・タップでスキップ";
    SKIP: "Skip the replay", "リプレイをスキップ";
    NEXT_HIGHLIGHT: "Next highlight", "次のハイライト";
    PAUSED: "Paused · tap to resume", "一時停止中・タップで再開";
    PAUSED_BY_KEYS: "Paused · P to resume", "一時停止中・Pで再開";
    PAUSED_BY_PAD: "Paused · Start to resume", "一時停止中・Startで再開";
    PITCH: "Pitch: play on", "ピッチ：試合を再開";
}

const FADE_SECONDS: f32 = 0.5;
/// How far the paw drags to show how to start.
const PAW_DRAG: f32 = 70.0;

impl MatchScene {
    fn paused_caption(&self) -> Text {
        self.device.pick(PAUSED, PAUSED_BY_KEYS, PAUSED_BY_PAD)
    }

    pub(super) fn camera(&self, safe: Rect, reduced_motion: bool) -> Camera {
        let stage = Layout::new(safe, self.screensaver).stage;
        self.view.camera(stage, self.people.seating.side(), &self.playback, self.game(), reduced_motion)
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (layout, camera, game) =
            (Layout::new(ui.safe, self.screensaver), self.camera(ui.safe, ui.reduced_motion()), self.game());
        self.draw_match(ui, &camera);
        let has_switch = !self.screensaver && !self.playback.is_replaying() && !game.is_over();
        if has_switch {
            self.view.draw_corner(ui, &camera, &self.playback, game);
        }
        scoreboard::draw(
            ui,
            layout.scoreboard,
            game,
            &self.people,
            self.duel.as_ref().map(|duel| &duel.captains),
        );
        let (line, is_reporting) = (&self.playback.commentary.line, self.is_reporting());
        if let Some(hint) =
            (self.notes().paused && self.notes().plans).then(|| self.paused_caption()).or_else(|| self.hint())
        {
            scoreboard::draw_caption(
                ui,
                layout.commentary.pad(0.0, if layout.low { 0.0 } else { 3.0 }),
                &hint,
                14.0,
            );
        } else if !layout.low {
            let y = if is_reporting { layout.commentary.y } else { camera.window.bottom() };
            scoreboard::draw_commentary(ui, Rect { y, ..layout.commentary }, line);
        } else if !is_reporting {
            scoreboard::draw_caption(ui, layout.commentary, line, 13.0);
        }
        self.draw_surface(ui, &camera);
        if has_switch {
            self.view.declare_switch(ui, &camera);
        }
        self.draw_full_time(ui, &layout);
        let shown = ui.glide("controls", if self.screensaver { 0.0 } else { 1.0 }, FADE_SECONDS);
        if shown > 0.0 {
            ui.faded(shown, |ui| self.draw_controls(ui, &layout));
        }
        if self.screensaver {
            let screen = ui.screen;
            ui.target(Target::new(Control::Screensaver, screen, WAKE));
        }
        self.people.thumbs.draw(ui);
        if self.invitation_to_start().is_some() && self.device == Device::Thumb {
            let side = self.people.seating.side();
            let forward = camera.direction(side.far_goal() - side.own_goal()).normalize();
            let from = camera.window.at(0.66, 0.72) - forward * 20.0;
            draw_paw(ui, "steer", from, from + forward * PAW_DRAG);
        }
        if let Some(confetti) = self.confetti {
            confetti.draw(ui);
        }
        match &self.sheet {
            &Some(OpenSheet::Join { offers_drill }) => sheets::join(
                ui,
                self.teams(),
                self.people.seating,
                self.playback.driver.difficulty,
                self.lacks_keys,
                offers_drill,
            ),
            Some(OpenSheet::Teams(offered, chosen)) => sheets::teams(ui, offered, *chosen),
            Some(OpenSheet::Cup(cup, begun)) => sheets::cup(ui, cup, *begun),
            None => {}
        }
    }

    fn draw_match(&self, ui: &mut Ui<Control>, camera: &Camera) {
        let view = MatchView {
            game: self.game(),
            driver: &self.playback.driver,
            footage: self.playback.footage(),
            moment: self.playback.moment(self.game()),
            is_live: !self.playback.is_replaying(),
            shows_plans: self.notes().plans,
            is_paused: self.notes().paused,
            friends: &[],
        };
        view.draw(ui, camera);
    }

    /// What a touch on the pitch does just now, and the caption that says so.
    fn draw_surface(&self, ui: &mut Ui<Control>, camera: &Camera) {
        let (window, screen) = (camera.window, ui.screen);
        // Upright, the top edge is the goal being attacked, which no caption should hide.
        let place =
            if window.h > window.w { window.at(0.5, 0.72) } else { window.at(0.5, 0.0) + vec2(0.0, 20.0) };
        let caption = around(place, vec2(window.w - 24.0, 28.0));
        if self.notes().paused {
            ui.target(Target::new(Control::Pause, window, PITCH));
            // Somebody who pauses to read the plans must not have them covered.
            if !self.notes().plans {
                scoreboard::draw_caption(
                    ui,
                    around(window.center(), vec2(caption.w, 44.0)),
                    &self.paused_caption(),
                    17.0,
                );
            }
        } else if let Some((index, _)) = self.playback.reel() {
            ui.target(Target::new(Control::Highlight(index + 1), window, NEXT_HIGHLIGHT));
        } else if self.playback.is_replaying() {
            ui.target(Target::new(Control::Skip, window, SKIP).stick());
            scoreboard::draw_caption(ui, caption, &REPLAY, 14.0);
        } else if !self.game().is_over() {
            ui.target(Target::surface(Control::Thumb(self.people.thumbs.free_id()), screen).stick());
        }
    }
}
