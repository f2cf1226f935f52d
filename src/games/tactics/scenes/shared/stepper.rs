//! A number between a minus and a plus. Tapping the number asks for one to be typed.

use std::ops::RangeInclusive;

use crate::games::tactics::rules::{Level, Map, Objective, Stats};
use crate::play::text::texts;
use crate::play::{Text, plain, tidy};
use crate::ui::words::{NAMED, OFF};
use crate::ui::{Button, Cut, Field, Gesture, Icon, Ink, Input, Rect, Sheet, TOUCH, Target, Ui};

texts! {
    STEPS: "Steps", "歩数";
    TURNS: "Turns", "ターン";
    PAR: "Par", "パー";
    WIDTH: "Width", "横";
    HEIGHT: "Height", "たて";
    HEALTH: "Health", "体力";
    POWER: "Power", "強さ";
    ARRIVAL: "Arrival", "とうちゃく";
    VILLAGE: "Village health", "村の体力";
    TIDE: "Turns between tides", "しおの間かく";
    COUNT: "How many", "数";
    LESS: "less", "へらす";
    MORE: "more", "ふやす";
    BAD_NUMBER: "Type a whole number from {0} to {1}.", "{0}から{1}までの整数にしてください。";
    pub DONE: "Done", "決定";
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Stepper {
    /// Move range's steps, which have no limit.
    RangeSteps,
    /// For turns and par, 0 means that the level has none.
    Turns,
    Par,
    Width,
    Height,
    Health,
    Steps,
    Power,
    /// An enemy that arrives on turn 1 is there from the start.
    Arrival,
    /// It is 0 in a level with no shared health.
    Village,
    Tide,
    /// How often an objective's task must be done.
    Count,
}

#[derive(Clone, Copy, Hash)]
pub enum StepperControl {
    Nudge(Stepper, i64),
    Type(Stepper),
    Field,
    Done,
    Close,
}

impl Stepper {
    fn name(self) -> Text {
        static NAMES: [Text; 12] =
            [STEPS, TURNS, PAR, WIDTH, HEIGHT, HEALTH, STEPS, POWER, ARRIVAL, VILLAGE, TIDE, COUNT];
        NAMES[self as usize].clone()
    }

    fn range(self) -> RangeInclusive<u64> {
        match self {
            Self::RangeSteps => 0..=u64::MAX,
            Self::Turns | Self::Par => 0..=Level::MAX_TURNS.into(),
            Self::Width | Self::Height => 1..=Map::MAX_SIDE.into(),
            Self::Arrival | Self::Tide => 1..=Level::MAX_TURNS.into(),
            Self::Village => 0..=Level::MAX_VILLAGE.into(),
            Self::Count => 1..=Objective::MOST.into(),
            Self::Health => 1..=Stats::MOST.into(),
            Self::Steps | Self::Power => 0..=Stats::MOST.into(),
        }
    }

    fn nudged(self, value: u64, by: i64) -> Option<u64> {
        value.checked_add_signed(by).filter(|value| self.range().contains(value))
    }

    fn read(self, text: &str) -> Option<u64> {
        tidy(&plain(text)).parse().ok().filter(|value| self.range().contains(value))
    }

    pub fn draw(self, ui: &mut Ui<StepperControl>, rect: Rect, value: u64) {
        let (theme, name, mut middle) = (ui.theme, self.name(), rect);
        let shown =
            if matches!((self, value), (Self::Turns | Self::Par | Self::Village, 0) | (Self::Arrival, 1)) {
                OFF
            } else {
                Text::plain(value)
            };
        let nudge = |by, icon, word: Text| {
            Button::round(StepperControl::Nudge(self, by), icon, NAMED.with(&[&name, &word]))
                .enabled(self.nudged(value, by).is_some())
        };
        ui.fill(rect, rect.h / 2.0, theme.well);
        nudge(-1, Icon::Minus, LESS).draw(ui, middle.cut_left(TOUCH));
        let plus = middle.cut_right(TOUCH);
        ui.target(Target::new(StepperControl::Type(self), middle, NAMED.with(&[&name, &shown])));
        ui.one_line(&name, middle.cut_top(18.0).cut_bottom(14.0), Ink::new(11.0, theme.muted));
        ui.one_line(&shown, middle.cut_top(22.0), Ink::new(19.0, theme.ink));
        nudge(1, Icon::Plus, MORE).draw(ui, plus);
    }
}

/// The number being typed, if one is.
#[derive(Default)]
pub struct Steppers(Option<(Stepper, String)>);

impl Steppers {
    /// Returns a stepper's new value, which is within its range.
    pub fn input(
        &mut self,
        input: &Input<StepperControl>,
        value: impl Fn(Stepper) -> u64,
    ) -> Option<(Stepper, u64)> {
        match (input.control, &input.gesture) {
            (StepperControl::Field, Gesture::Edit(text)) => self.0.as_mut()?.1.clone_from(text),
            (StepperControl::Nudge(stepper, by), Gesture::Tap { .. }) => {
                return Some((stepper, stepper.nudged(value(stepper), by)?));
            }
            (StepperControl::Type(stepper), Gesture::Tap { .. }) => self.0 = Some((stepper, String::new())),
            (StepperControl::Close, Gesture::Tap { .. }) => self.0 = None,
            (StepperControl::Done, Gesture::Tap { .. }) => {
                let (stepper, text) = self.0.take()?;
                return Some((stepper, stepper.read(&text)?));
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, ui: &mut Ui<StepperControl>) {
        let Some((stepper, text)) = &self.0 else { return };
        let (valid, range) = (stepper.read(text).is_some(), stepper.range());
        let mut sheet = Sheet::new(stepper.name(), StepperControl::Close)
            .field(Field::input(StepperControl::Field, stepper.name(), text).number());
        if !valid && !text.is_empty() {
            sheet = sheet.words(BAD_NUMBER.with(&[range.start(), range.end()]));
        }
        sheet.footer([Button::new(StepperControl::Done, DONE).primary().enabled(valid)]).draw(ui);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_numbers_may_be_wide_or_spaced_but_not_out_of_range() {
        let read = |text| Stepper::Width.read(text);
        assert_eq!([" 64 ", "\u{ff16}\u{ff14}"].map(read), [Some(64); 2]);
        assert_eq!(["65", "0", "", "-1", "1.5", "a"].map(read), [None; 6]);
        assert_eq!(Stepper::RangeSteps.read("1000000000000"), Some(1_000_000_000_000));
    }
}
