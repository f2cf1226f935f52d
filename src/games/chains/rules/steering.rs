//! Moves the pair in the air. Each tick turns it, then shifts it, then lets it fall.

use super::{BoardEvent, Button, Falling, Input, Pair, Pose, Side, Skyline, Spin, timing};

#[derive(Clone, Copy, Debug)]
pub(super) struct Steering {
    pair: Pair,
    pose: Pose,
    skyline: Skyline,
    ticks_a_row: u32,
    ticks: u32,
    /// How far the pair has sunk toward the next row, out of [`Steering::row_length`].
    sunk: u32,
    /// How much the last tick added to `sunk`.
    speed: u32,
    /// The tick of its landing, while it rests.
    landed: Option<u32>,
    landings: u32,
    last_shift: Option<u32>,
    /// The tick of a double turn's first press.
    first_press: Option<u32>,
    drop_points: u8,
}

impl Steering {
    pub fn new(pair: Pair, skyline: Skyline, ticks_a_row: u32) -> Self {
        let pose = skyline.spawn();
        let landed = skyline.step(pose, Side::Below).is_none().then_some(0);
        Self {
            pair,
            pose,
            skyline,
            ticks_a_row,
            ticks: 0,
            sunk: 0,
            speed: timing::SOFT_DROP,
            landed,
            landings: landed.is_some().into(),
            last_shift: None,
            first_press: None,
            drop_points: 0,
        }
    }

    /// The height of a row, in units chosen so that both the natural speed and soft drop's divide it exactly.
    fn row_length(&self) -> u32 {
        self.ticks_a_row * timing::SOFT_DROP
    }

    pub fn falling(&self) -> Falling {
        let in_rows = |units: u32| units as f32 / self.row_length() as f32;
        Falling {
            pair: self.pair,
            pose: self.pose,
            sunk: in_rows(self.sunk),
            speed: if self.landed.is_some() { 0.0 } else { in_rows(self.speed) },
            rested: self.landed.map(|tick| self.ticks - tick),
            landing: self.skyline.landing(self.pose.placement()),
            drop_points: self.drop_points,
        }
    }

    /// Plays one tick, with the shift that auto-repeat gave, and says whether the pair locks.
    pub fn tick(&mut self, input: Input, shift: Option<Side>, events: &mut Vec<BoardEvent>) -> bool {
        self.ticks += 1;
        let spins = [Spin::Clockwise, Spin::Anticlockwise];
        if let Some(spin) = spins.into_iter().find(|&spin| input.is_pressed(spin.into())) {
            self.turn(spin, events);
        }
        let dragged = self.dragged(input);
        let drag_is_due = self.last_shift.is_none_or(|tick| self.ticks - tick >= timing::REPEAT);
        if let Some(toward) = shift.or(dragged.filter(|_| drag_is_due))
            && let Some(pose) = self.skyline.step(self.pose, toward)
        {
            (self.pose, self.last_shift) = (pose, Some(self.ticks));
            events.push(BoardEvent::Shifted(toward));
        }
        if input.hard_drop {
            (self.pose, self.sunk) = (self.skyline.resting(self.pose.placement()), 0);
            return true;
        }
        let sideways = input.is_held(Button::Left) || input.is_held(Button::Right) || dragged.is_some();
        self.fall(input.is_held(Button::Drop) && !sideways, events)
    }

    /// The side toward which a finger is dragging the pair, unless the pair is blocked on that side.
    fn dragged(&self, input: Input) -> Option<Side> {
        let column = input.toward.filter(|&column| column != self.pose.pivot.column)?;
        let toward = if column < self.pose.pivot.column { Side::Left } else { Side::Right };
        self.skyline.step(self.pose, toward).map(|_| toward)
    }

    fn turn(&mut self, spin: Spin, events: &mut Vec<BoardEvent>) {
        let is_second = self.first_press.take().is_some_and(|tick| self.ticks - tick <= timing::DOUBLE_TURN);
        if self.skyline.is_in_shaft(self.pose) && !is_second {
            self.first_press = Some(self.ticks);
        } else if let Some((pose, kick)) = self.skyline.turn(self.pose, spin) {
            self.pose = pose;
            events.push(BoardEvent::Turned(spin, kick));
        }
    }

    fn fall(&mut self, soft: bool, events: &mut Vec<BoardEvent>) -> bool {
        if let Some(lower) = self.skyline.step(self.pose, Side::Below) {
            self.landed = None;
            self.speed = if soft { self.ticks_a_row } else { timing::SOFT_DROP };
            self.sunk += self.speed;
            if self.sunk >= self.row_length() {
                (self.pose, self.sunk) = (lower, 0);
                self.drop_points += u8::from(soft);
            }
        }
        if self.skyline.step(self.pose, Side::Below).is_some() {
            return false;
        }
        self.sunk = 0;
        let landed = *self.landed.get_or_insert_with(|| {
            self.landings += 1;
            events.push(BoardEvent::Landed);
            self.ticks
        });
        soft || self.landings >= timing::LAST_LANDING || self.ticks - landed >= timing::REST
    }
}
