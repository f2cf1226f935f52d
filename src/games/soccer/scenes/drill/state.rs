//! The drill in progress, and its clock.

use crate::games::soccer::art::history::History;
use crate::games::soccer::art::{camera::Camera, sounds};
use crate::games::soccer::rules::{Fixture, Side};
use crate::games::soccer::scenes::shared::bearings::Bearings;
use crate::games::soccer::scenes::shared::device::Device;
use crate::games::soccer::scenes::shared::people::People;
use crate::games::soccer::scenes::shared::{ladder, newcomer};
use crate::games::soccer::study::{Rival, drill::Drill};
use crate::ui::ladder::{Rung, next_of};
use crate::ui::{Confetti, Context, Cut, FixedStep, Rect, Request, TOUCH, Vec2, is_low, sound};

pub const MARGIN: f32 = 8.0;
const INSTRUCTION_HEIGHT: f32 = 56.0;
/// How much ground is in view, as the side of a square in pitch units.
const SPAN: f32 = 260.0;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// The whole screen, under the thumb with this id.
    Thumb(u8),
    /// Goes on to the ladder's match, whether or not the drill is over.
    Onward,
    Again,
    Close,
}

pub struct Layout {
    pub header: Rect,
    /// On a low screen it has no row of its own, and shares the header.
    pub instruction: Option<Rect>,
    pub stage: Rect,
}

impl Layout {
    pub fn new(safe: Rect) -> Self {
        let mut stage = safe.inset(MARGIN);
        let header = stage.cut_top(TOUCH);
        let instruction = (!is_low(safe)).then(|| stage.cut_top(INSTRUCTION_HEIGHT));
        stage.cut_top(if is_low(safe) { MARGIN } else { 0.0 });
        Self { header, instruction, stage }
    }
}

pub struct DrillScene {
    pub drill: Drill,
    pub history: History,
    pub people: People,
    pub device: Device,
    pub step: FixedStep,
    /// The rung that the drill leads to, which is the first until that has been beaten.
    pub rung: Rung,
    pub confetti: Option<Confetti>,
}

impl DrillScene {
    pub fn new(cx: &mut Context) -> Self {
        let drill = Drill::new(Rival::ALL[0].fixture(cx.rng.next_u32().into(), cx.animal));
        let mut rungs = ladder::rungs(cx.store);
        Self {
            history: History::new(&drill.game),
            drill,
            people: People::default(),
            device: Device::Thumb,
            step: FixedStep::default(),
            rung: rungs.swap_remove(next_of(&rungs)),
            confetti: None,
        }
    }

    pub fn press(&mut self, control: Control, cx: &mut Context) {
        match control {
            Control::Thumb(_) => {}
            Control::Onward => {
                newcomer::note_drill_seen(cx.store);
                cx.request(Request::Replace(self.rung.link.clone()));
            }
            Control::Again => *self = Self { device: self.device, ..Self::new(cx) },
            Control::Close => cx.request(Request::Ladder(Fixture::NAME)),
        }
    }

    /// The time to draw, in ticks.
    pub fn now(&self) -> f32 {
        self.drill.game.now() as f32 - 1.0 + self.step.blend()
    }

    /// With reduced motion it shows the whole pitch, and holds still.
    pub fn camera(&self, safe: Rect, reduced_motion: bool) -> Camera {
        let (stage, moment) = (Layout::new(safe).stage, self.history.at(self.now()));
        let whole = Camera::fitting(stage, Side::Home);
        if reduced_motion {
            return whole;
        }
        whole.following(stage, moment.gaze, SPAN, SPAN).keeping(moment.ball, moment.ball_height)
    }

    /// The pitch stands still while nobody is trying anything.
    pub fn run(&mut self, cx: &mut Context) {
        self.people.sticks = cx.sticks();
        let is_tilted = cx.sticks() != [Vec2::ZERO; 2];
        self.device = if is_tilted { Device::Pad } else { self.device };
        if self.drill.exercise().is_none() || cx.is_covered() || cx.is_hidden() {
            self.people.leave();
            return self.step.stop();
        }
        if !(self.people.are_playing() || is_tilted || self.drill.is_praising()) {
            return self.step.stop();
        }
        let (camera, mut ticks) = (self.camera(cx.safe, cx.reduced_motion()), self.step.advance(1.0, cx));
        while self.drill.exercise().is_some() && ticks.take(cx) {
            self.tick(camera, cx);
        }
    }

    fn tick(&mut self, camera: Camera, cx: &mut Context) {
        let [input, _] = self.people.take_inputs(true, &Bearings::of(camera, &self.drill.game), cx.now());
        let was_praising = self.drill.is_praising();
        self.drill.tick(input.unwrap_or_default()).iter().for_each(|event| sounds::play(event, 1, cx));
        match self.drill.game.now() {
            0 => self.history = History::new(&self.drill.game),
            _ => self.history.push(&self.drill.game),
        }
        if self.drill.is_praising() && !was_praising {
            cx.play_higher(sound::TICK, 2.0 * self.drill.progress() as f32);
        }
        if self.drill.exercise().is_none() {
            newcomer::note_drill_seen(cx.store);
            self.confetti = Some(Confetti::new(cx, 0.0));
            cx.play(sound::WIN);
        }
    }
}
