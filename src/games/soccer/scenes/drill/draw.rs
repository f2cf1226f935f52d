//! Puts the drill on the screen.

use super::instructions::{self, READY};
use super::state::{Control, DrillScene, Layout, MARGIN};
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::{actors, stadium};
use crate::games::soccer::rules::{PlayerId, Side};
use crate::games::soccer::scenes::shared::device::Device;
use crate::games::soccer::scenes::shared::thumb::STICK_RADIUS;
use crate::games::soccer::study::drill::{Exercise, STAR};
use crate::play::text::texts;
use crate::ui::cast::Mood;
use crate::ui::theme::{AMBER, INK, hex};
use crate::ui::words::{NAMED, PLAY};
use crate::ui::{
    Button, Canvas, Cut, Frame, Icon, Ink, Rect, Sheet, TOUCH, Target, Ui, around, draw_paw, square, vec2,
};

texts! {
    SKIP: "Skip", "スキップ";
    SKIP_DRILL: "Skip the drill", "れんしゅうをスキップ";
    AGAIN: "Do the drill again", "もう一度れんしゅう";
}

const SKIP_WIDTH: f32 = 88.0;
const STAR_PITCH: f32 = 28.0;
/// How far the paw travels to show a run and a shot.
const DRAG_LENGTH: f32 = 70.0;
const FLICK_LENGTH: f32 = 140.0;

impl DrillScene {
    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (camera, screen) = (self.camera(ui.safe, ui.reduced_motion()), ui.screen);
        self.draw_pitch(ui, &camera);
        ui.target(Target::surface(Control::Thumb(self.people.thumbs.free_id()), screen).stick());
        self.draw_header(ui);
        self.people.thumbs.draw(ui);
        match self.drill.exercise() {
            Some(exercise) => self.draw_gesture(ui, &camera, exercise),
            None => self.draw_ending(ui),
        }
    }

    fn draw_pitch(&self, canvas: &mut Canvas, camera: &Camera) {
        let (game, moment) = (&self.drill.game, self.history.at(self.now()));
        let place = |id: PlayerId| moment.players[id.index()].at;
        let (exercise, is_praising) = (self.drill.exercise(), self.drill.is_praising());
        canvas.clipped(camera.window.inset(4.0), |canvas| {
            stadium::draw_stands(
                canvas,
                camera,
                *game.clubs(),
                is_praising.then_some(Side::Home),
                moment.now,
            );
            stadium::draw_pitch(canvas, camera);
            if exercise == Some(Exercise::Run) && !is_praising {
                actors::draw_receiver(canvas, camera, STAR);
                let star = square(camera.lifted(STAR, 8.0), (22.0 * camera.art_scale).floor());
                canvas.tinted(Icon::Star, star.inset(-2.0), INK);
                canvas.tinted(Icon::Star, star.inset(1.0), hex(0xFFD24D));
            }
            actors::draw_ring(canvas, camera, place(self.drill.pupil()));
            if let Some(id) = self.drill.receiver() {
                actors::draw_receiver(canvas, camera, place(id));
            }
            actors::draw_trail(canvas, camera, &self.history, moment.now);
            actors::draw(canvas, camera, &moment, *game.clubs(), self.drill.cast());
        });
        stadium::draw_frame(canvas, camera.window, stadium::WOOD[1]);
        actors::draw_pointer(canvas, camera, place(self.drill.pupil()), moment.now);
    }

    fn draw_header(&self, ui: &mut Ui<Control>) {
        let (Layout { mut header, instruction, .. }, theme) = (Layout::new(ui.safe), ui.theme);
        Frame::draw_home(ui, header.cut_left(TOUCH));
        Button::new(Control::Onward, SKIP).named(SKIP_DRILL).draw(ui, header.cut_right(SKIP_WIDTH));
        let size = vec2(STAR_PITCH * Exercise::ALL.len() as f32, STAR_PITCH);
        let place = if instruction.is_some() { header } else { header.cut_left(size.x + 2.0 * MARGIN) };
        for index in 0..Exercise::ALL.len() {
            let star = around(place.center(), size).cell(index, Exercise::ALL.len(), 1, 0.0);
            let colour = if index < self.drill.progress() { AMBER } else { theme.line };
            ui.tinted(Icon::Star, star.inset(1.0), colour);
        }
        let (line, rect) = (instructions::line(&self.drill, self.device), instruction.unwrap_or(header));
        let colour = if self.drill.is_praising() { theme.vivid(ui.accent) } else { theme.ink };
        ui.one_line(&line, rect.pad(MARGIN, 0.0), Ink::new(24.0, colour));
        ui.announce(rect, line);
    }

    /// The paw keeps clear of the players, who are in the middle of the view.
    fn draw_gesture(&self, canvas: &mut Canvas, camera: &Camera, exercise: Exercise) {
        if self.device != Device::Thumb || self.drill.is_praising() || self.people.thumbs.is_down() {
            return;
        }
        let forward = camera.direction(Side::Home.far_goal() - Side::Home.own_goal()).normalize();
        let from = camera.window.at(0.5, 0.76) + forward.perp() * vec2(camera.window.w * 0.22, 0.0);
        let reach = match exercise {
            Exercise::Run => DRAG_LENGTH,
            Exercise::Shoot => FLICK_LENGTH,
            Exercise::Pass | Exercise::Tackle | Exercise::Loft => 0.0,
        };
        if exercise == Exercise::Loft {
            actors::draw_hold(canvas, from, STICK_RADIUS, 1.0);
        }
        draw_paw(canvas, exercise, from, from + forward * reach);
    }

    fn draw_ending(&self, ui: &mut Ui<Control>) {
        let rung = &self.rung;
        let play = Button::new(Control::Onward, NAMED.with(&[&PLAY, &rung.title])).icon(Icon::Play).primary();
        let draw_rival = |ui: &mut Ui<Control>, mut rect: Rect| {
            let (badge, ink) = (rect.cut_left(rect.h), Ink::new(16.0, ui.theme.ink).left());
            rung.emblem.draw(ui, badge, Mood::Happy);
            ui.text(&rung.note, rect.pad(12.0, 0.0), ink);
        };
        Sheet::new(READY, Control::Close)
            .custom(80.0, draw_rival)
            .footer([Button::round(Control::Again, Icon::Again, AGAIN), play])
            .draw(ui);
        self.confetti.into_iter().for_each(|confetti| confetti.draw(ui));
    }
}
