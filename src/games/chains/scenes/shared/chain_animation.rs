//! Animates drops, pops and falls in the lab and the puzzles. The scene's own state is already at their end.

use crate::games::chains::art::{self, BURST_AT, Grid, Mood, NIGHT, sounds};
use crate::games::chains::rules::field::{Cell, Fall, Field, Pop, Spot};
use crate::games::chains::rules::{Motion, Sprite};
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Context, Cut};

/// These times are in seconds.
const POP: f32 = 0.7;
const FIRST_ROW_OF_A_FALL: f32 = 0.075;
const BOUNCE: f32 = 0.26;

/// One step of the animation: an optional pop, and then a fall.
struct Step {
    pop: Option<Pop>,
    falls: Vec<Fall>,
    after: Field,
}

fn fall_time(fall: &Fall) -> f32 {
    FIRST_ROW_OF_A_FALL * f32::from(fall.rows()).sqrt()
}

impl Step {
    fn pop_time(&self) -> f32 {
        if self.pop.is_some() { POP } else { 0.0 }
    }

    fn longest_fall(&self) -> Option<f32> {
        self.falls.iter().map(fall_time).reduce(f32::max)
    }

    fn length(&self) -> f32 {
        self.pop_time() + self.longest_fall().map_or(0.0, |fall| fall + BOUNCE)
    }

    fn sprites(&self, time: f32, reduced: bool) -> Vec<Sprite> {
        let (pop, since_pop) = (self.pop.as_ref().filter(|_| time < POP), time - self.pop_time());
        let sprite = |(spot, cell): (Spot, Cell)| {
            let (above, motion) = match (pop, self.falls.iter().find(|fall| fall.end() == spot && !reduced)) {
                (Some(pop), _) if (pop.blobs | pop.garbage).has(spot) => (0.0, Motion::Popping(time / POP)),
                (None, Some(fall)) => Motion::in_fall(*fall, since_pop, [fall_time(fall), BOUNCE], false),
                _ => (0.0, Motion::Still),
            };
            Sprite { cell, spot, row: f32::from(spot.row) + above, motion }
        };
        pop.map_or(&self.after, |pop| &pop.before).cells().map(sprite).collect()
    }
}

#[derive(Default)]
pub struct ChainAnimation {
    steps: Vec<Step>,
    /// When the first step began, on [`Canvas::watched`].
    since: f64,
    /// The seconds into that step up to which its sounds have been played.
    heard: f32,
}

impl ChainAnimation {
    pub fn fall(&mut self, falls: Vec<Fall>, after: Field, cx: &Context) {
        self.add(Step { pop: None, falls, after }, cx);
    }

    pub fn pop(&mut self, pops: &[Pop], cx: &Context) {
        for pop in pops {
            self.add(Step { falls: pop.falls.clone(), after: pop.after, pop: Some(pop.clone()) }, cx);
        }
    }

    fn add(&mut self, step: Step, cx: &Context) {
        if self.steps.is_empty() {
            (self.since, self.heard) = (cx.watched(), 0.0);
        }
        self.steps.push(step);
    }

    pub fn skip(&mut self) {
        self.steps.clear();
    }

    pub fn is_running(&self) -> bool {
        !self.steps.is_empty()
    }

    /// The link that is popping, or the first that is about to.
    pub fn link(&self) -> Option<&Pop> {
        self.steps.iter().find_map(|step| step.pop.as_ref())
    }

    pub fn update(&mut self, cx: &mut Context) {
        while let Some(step) = self.steps.first() {
            let time = (cx.watched() - self.since) as f32;
            let passes = |moment: f32| (self.heard..time).contains(&moment);
            if let Some(pop) = step.pop.as_ref().filter(|_| passes(POP * BURST_AT)) {
                sounds::pop(cx, pop.number);
                cx.vibrate(crate::ui::sound::Vibration::Tap);
            }
            if step.longest_fall().is_some_and(|fall| passes(step.pop_time() + fall)) {
                cx.play(sounds::LAND);
            }
            self.heard = time;
            if time < step.length() {
                return cx.wake_in(0.0);
            }
            (self.since, self.heard) = (self.since + f64::from(step.length()), 0.0);
            self.steps.remove(0);
        }
    }

    /// Draws the well with the running step in it, or with `field` if no step is running.
    pub fn draw(&self, canvas: &mut Canvas, grid: Grid, field: &Field) {
        let visible = field.rows().visible();
        art::well(canvas, grid, 0.0);
        art::losing_mark(canvas, grid, visible, 0.0);
        let time = (canvas.watched() - self.since) as f32;
        match self.steps.first() {
            Some(step) => {
                let sprites = step.sprites(time, canvas.reduced_motion());
                art::sprites(canvas, grid, &sprites, visible, Mood::Calm);
            }
            None => art::field(canvas, grid, field),
        }
        let hidden = { grid.rect }.cut_top(grid.side());
        canvas.fill(hidden, grid.side() * 0.3, NIGHT.with_alpha(0.45));
        for dash in 0..12_u8 {
            let [from, to] = [0.25, 0.75].map(|part| hidden.at((f32::from(dash) + part) / 12.0, 1.0));
            canvas.line(from, to, 1.5, WHITE.with_alpha(0.25));
        }
        if let Some((step, pop)) = self.steps.first().and_then(|step| Some((step, step.pop.as_ref()?))) {
            let start = POP * BURST_AT * 0.8;
            let middle = art::middle(pop);
            let above = grid.at(middle.x, middle.y + 1.5).center();
            if time > start {
                let progress = ((time - start) / (step.length() - start)).min(1.0);
                art::chain_count(canvas, pop.number, above, grid.rect, grid.side(), progress);
            }
        }
    }
}
