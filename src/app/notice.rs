//! A passing message. It blocks nothing: touches go through it, except to its button if it has one.

use crate::play::Text;
use crate::ui::words::{NAMED, UNDO};
use crate::ui::{Affine2, Button, Canvas, Clock, Control, Cut, Ink, Rect, Request, TOUCH, Ui, vec2};

const SIZE: f32 = 15.0;
/// How many seconds longer a notice stays if it has a button.
const TIME_TO_PRESS: f64 = 4.0;
/// Seconds for which an offer to undo outlasts play, in case the hand has not yet stopped.
const TIME_TO_NOTICE: f64 = 1.5;

pub struct Notice {
    pub text: Text,
    button: Option<(Request, Text)>,
    since: f64,
}

impl Notice {
    pub fn new(text: Text, button: Option<(Request, Text)>, clock: &Clock) -> Self {
        Self { text, button, since: clock.watched() }
    }

    pub fn with_undo(text: Text, undo: Request, clock: &Clock) -> Self {
        Self::new(text, Some((undo, UNDO)), clock)
    }

    /// What its button asks for, if that is an Undo.
    pub fn undo(&self) -> Option<Request> {
        let request = self.button.as_ref().map(|(request, _)| request);
        request.filter(|request| matches!(request, Request::TakeBack | Request::Restore(_))).cloned()
    }

    pub fn has_been_read(&self, clock: &Clock) -> bool {
        clock.watched() - self.since > TIME_TO_NOTICE
    }

    /// Longer messages stay longer.
    pub fn has_passed(&self, clock: &Clock) -> bool {
        let reading = 1.5 + 0.11 * self.text.to_string().len() as f64;
        let left =
            self.since + reading + self.button.as_ref().map_or(0.0, |_| TIME_TO_PRESS) - clock.watched();
        if !clock.is_hidden() {
            clock.wake_in(left);
        }
        left <= 0.0
    }

    /// It goes under `kept_clear` if it would cover any of that.
    pub fn draw<C: Control>(&self, ui: &mut Ui<C>, kept_clear: Option<Rect>) {
        let button = self.button.clone().map(|(request, label)| Button::new(request, label));
        // The scene may have an Undo of its own, so this one's name says what it is for.
        let button = button.map(|button| match self.undo() {
            Some(_) => button.named(NAMED.with(&[&UNDO, &self.text])),
            None => button,
        });
        let beside = button.as_ref().map_or(0.0, |button| button.width(ui) + 12.0);
        let (card, text) = self.layout(ui, beside);
        let down = kept_clear.filter(|rect| rect.overlaps(&card)).map_or(0.0, |rect| rect.bottom() - card.y);
        let [card, mut text] = [card, text].map(|rect| rect.offset(vec2(0.0, down)));
        let (theme, shown) = (ui.theme, ui.entrance(("notice", self.since.to_bits()), 0.2));
        ui.faded(shown, |ui| {
            ui.moved(Affine2::from_translation(vec2(0.0, 12.0 * (shown - 1.0))), |ui| {
                ui.shadow(card, 16.0, 8.0);
                ui.fill(card, 16.0, theme.ink);
                if let Some(button) = button {
                    let place = text.cut_right(beside).cut_right(beside - 12.0);
                    button.draw(ui, place.pad(0.0, (place.h - TOUCH) / 2.0).offset(vec2(4.0, 0.0)));
                }
                ui.text(&self.text, text, Ink::new(SIZE, theme.paper).left());
            });
        });
    }

    /// The card, and the place inside it for the words and `beside` them the button.
    fn layout(&self, canvas: &Canvas, beside: f32) -> (Rect, Rect) {
        let width = canvas.text_width(&self.text, SIZE).min(canvas.safe.w.min(520.0) - 56.0 - beside);
        let height = canvas.text_height(&self.text, width, SIZE).max(beside.min(TOUCH));
        let inside = Rect::new(
            canvas.safe.center().x - (width + beside) / 2.0,
            canvas.safe.y + 72.0,
            width + beside,
            height,
        );
        (inside.pad(-16.0, -11.0), inside)
    }
}
