//! The pair in hand, which waits at the top of the well until it is dropped.

use std::f32::consts::FRAC_PI_2;

use super::bindings::Bindings;

use super::swipe::Swipe;
use super::{buttons, words};
use crate::games::chains::art::{self, Grid, Look, sounds};
use crate::games::chains::rules::field::{Cell, Fall, Field};
use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::games::chains::rules::{self, Button, Pair, Placement, Pose, Routes, Setup, Side, Skyline, Spin};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::{Canvas, Context, Gesture, Input, Key, Rect, Target, Ui, Vec2, vec2};

texts! {
    WELL: "Field: {0}", "フィールド：{0}";
}

const GLIDE_SECONDS: f32 = 0.12;
/// Two taps on Drop that are closer together than this, with no steering between them, are one double tap.
const DOUBLE_TAP_SECONDS: f64 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Steer {
    Shift(Side),
    Turn(Spin),
    /// Moves the pivot as near to this column as it can get.
    Toward(u8),
    Drop,
}

impl From<Button> for Steer {
    fn from(button: Button) -> Self {
        match button {
            Button::Left => Self::Shift(Side::Left),
            Button::Right => Self::Shift(Side::Right),
            Button::Drop => Self::Drop,
            Button::Clockwise => Self::Turn(Spin::Clockwise),
            Button::Anticlockwise => Self::Turn(Spin::Anticlockwise),
        }
    }
}

/// What the pair is steered by.
#[derive(Clone, Copy, Hash)]
pub enum PairControl {
    Well,
    Button(Steer),
}

/// Follows a finger as the game does. The pair does not sink here, so it drops only on a pull long
/// enough to carry on by itself.
fn follow(swipe: &mut Swipe, gesture: &Gesture, grid: Grid, column: u8) -> Option<Steer> {
    let asked = |swipe: &mut Swipe| swipe.steer(rules::Input::default(), |_| true);
    match *gesture {
        Gesture::Press { at, .. } => swipe.press(at / grid.side()),
        Gesture::Drag { at } => {
            swipe.drag(at / grid.side(), column);
            let mut lifted = swipe.clone();
            lifted.lift(Spin::Clockwise);
            let wish = asked(&mut lifted);
            if wish.is_held(Button::Drop) {
                swipe.spend();
                return Some(Steer::Drop);
            }
            // The pair goes as far as it can at once, so there is no column left to aim at.
            swipe.steer(rules::Input::default(), |_| false);
            return wish.toward.map(Steer::Toward);
        }
        Gesture::Tap { at } | Gesture::Drop { at } => {
            let spin = if at.x < grid.rect.center().x { Spin::Anticlockwise } else { Spin::Clockwise };
            swipe.lift(spin);
            return asked(&mut std::mem::take(swipe)).is_pressed(spin.into()).then_some(Steer::Turn(spin));
        }
        Gesture::Cancel | Gesture::Edit(_) => *swipe = Swipe::default(),
    }
    None
}

#[derive(Default)]
pub struct HeldPair {
    /// The pair's pose. Until it is first steered this is `None`, and the pair is where pairs appear.
    pose: Option<Pose>,
    /// The quarter turns made clockwise. The count does not wrap, so that each turn is drawn the short way
    /// round.
    turns: i32,
    /// Counts pairs, so that a new one does not glide in from where the last one was.
    dealt: u32,
    swipe: Swipe,

    /// When Drop was last tapped, unless something else has been touched since.
    dropped_at: Option<f64>,
    /// Whether the press on Drop that is under way is the second of a double tap.
    is_second_tap: bool,
}

impl HeldPair {
    /// Takes a new pair. A finger that is still down from the last pair does not steer this one.
    pub fn deal(&mut self) {
        (self.pose, self.turns, self.dealt) = (None, 0, self.dealt + 1);
        self.swipe.spend();
    }

    fn pose(&self, field: &Field) -> Pose {
        self.pose.unwrap_or(Skyline::of(field).spawn())
    }

    pub fn placement(&self, field: &Field) -> Placement {
        self.pose(field).placement()
    }

    pub fn go_to(&mut self, placement: Placement, field: &Field) {
        let skyline = Skyline::of(field);
        let route = Routes::new(skyline, skyline.spawn()).to(placement).unwrap_or_default();
        self.pose = route.last().map(|&(_, pose)| pose);
        self.turns = self.pose(field).side as i32;
    }

    /// What a button or a finger on the well asks for.
    pub fn read(
        &mut self,
        input: &Input<PairControl>,
        grid: Grid,
        field: &Field,
        cx: &mut Context,
    ) -> Option<Steer> {
        let now = cx.now();
        if let PairControl::Button(Steer::Drop) = input.control {
            if let Gesture::Press { .. } = input.gesture {
                self.is_second_tap = self.dropped_at.is_some_and(|then| now - then < DOUBLE_TAP_SECONDS);
                return None;
            }
            // A key or a screen reader taps with no press, so it is never held up.
            let drops = !std::mem::take(&mut self.is_second_tap) && input.is_tap();
            self.dropped_at = drops.then_some(now).or(self.dropped_at);
            return drops.then_some(Steer::Drop);
        }
        self.dropped_at = None;
        if let PairControl::Button(steer) = input.control {
            return input.is_tap().then_some(steer);
        }
        let column = self.pose(field).pivot.column;
        if let Gesture::Press { .. } = input.gesture {
            self.swipe.handling = Bindings::load(cx.store).handling;
        }
        follow(&mut self.swipe, &input.gesture, grid, column)
    }

    /// What a key asks for, by the bindings that the player has chosen for the game. A held shift
    /// comes again, as a repeat, at the pace that they have chosen.
    pub fn key(key: &Key, cx: &mut Context) -> Option<Steer> {
        let bindings = Bindings::load(cx.store);
        let (_, button) = bindings.find(key, &Setup::solo(0)).filter(|_| !key.command)?;
        if matches!(button, Button::Left | Button::Right) && key.down && !key.repeat {
            let seconds = |ticks: u8| f64::from(ticks) / f64::from(TICKS_A_SECOND);
            cx.repeat_key(key, seconds(bindings.handling.delay), seconds(bindings.handling.interval));
        }
        Some(button.into())
    }

    /// Moves or turns the pair by the game's rules. Dropping it is up to the scene.
    pub fn steer(&mut self, steer: Steer, field: &Field, cx: &mut Context) {
        let (skyline, before) = (Skyline::of(field), self.pose(field));
        let after = match steer {
            Steer::Shift(toward) => skyline.step(before, toward),
            Steer::Turn(spin) => skyline.turn(before, spin).map(|(pose, _)| pose),
            Steer::Toward(column) => {
                let toward = if column < before.pivot.column { Side::Left } else { Side::Right };
                let path = std::iter::successors(Some(before), |&pose| skyline.step(pose, toward));
                path.take(usize::from(column.abs_diff(before.pivot.column)) + 1).last()
            }
            Steer::Drop => None,
        };
        let Some(after) = after.filter(|&after| after != before) else { return };
        self.turns += (after.side as i32 - before.side as i32 + 1).rem_euclid(4) - 1;
        self.pose = Some(after);
        cx.play(if after.side == before.side { sounds::SHIFT } else { sounds::TURN });
    }

    /// How each of the two blobs falls if the pair is dropped from here.
    pub fn falls(&self, pair: Pair, field: &Field) -> Vec<Fall> {
        let pose = self.pose(field);
        let ends = Skyline::of(field).landing(pose.placement());
        let blobs = [(pair.pivot, pose.pivot), (pair.partner, pose.partner())].into_iter().zip(ends);
        blobs
            .map(|((colour, from), to)| Fall {
                cell: Cell::Blob(colour),
                column: to.column,
                from: from.row,
                to: to.row,
            })
            .collect()
    }

    pub fn describe(&self, pair: Pair, field: &Field) -> Text {
        words::IN_HAND.with(&[&words::placed(pair, self.placement(field))])
    }

    /// Declares the well as a target for fingers, whether or not there is a pair to steer.
    pub fn offer_well(ui: &mut Ui<PairControl>, grid: Grid, field: &Field) {
        ui.target(
            Target::new(PairControl::Well, grid.outer(), WELL.with(&[&field.to_string()])).draggable(true),
        );
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: Grid, pair: Pair, field: &Field) {
        let pose = self.pose(field);
        art::ghosts(canvas, grid, pair, Skyline::of(field).landing(pose.placement()));
        let [column, row, turns] =
            [(0, pose.pivot.column.into()), (1, pose.pivot.row.into()), (2, self.turns as f32)]
                .map(|(part, to)| canvas.glide(("hand", self.dealt, part), to, GLIDE_SECONDS));
        let (shown, pivot) = (canvas.entrance(("hand", self.dealt), 0.2), vec2(column, row));
        let places = [pivot, pivot + Vec2::from((turns * FRAC_PI_2).sin_cos())];
        canvas.faded(shown, |canvas| art::steered(canvas, grid, pair, places, Look::default()));
    }

    /// Draws the buttons in this order: turn left, turn right, left, right and drop.
    pub fn draw_buttons(ui: &mut Ui<PairControl>, places: [Rect; 5], enabled: bool) {
        let order = [Button::Anticlockwise, Button::Clockwise, Button::Left, Button::Right, Button::Drop];
        for (button, place) in order.into_iter().zip(places) {
            buttons::draw_steering(ui, place, PairControl::Button(button.into()), button, enabled);
        }
    }
}
