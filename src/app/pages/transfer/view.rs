//! Lays out and draws one stage of the page: a picture, some words and a row of buttons.

use super::sentences;
use crate::app::pages::shared::header;
use crate::app::pages::shared::invitation::Invitation;
use crate::net::Animals;
use crate::play::Text;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::{Button, Canvas, Cut, Frame, Ink, Rect, TOUCH, Ui, around, square, vec2, words};

/// The most that the words and the picture each measure across.
const WIDTH: f32 = 380.0;
const PORTRAIT: f32 = 120.0;
const BUTTONS: f32 = 52.0;
const BAR: f32 = 14.0;
const NAME: f32 = 22.0;
const GAP: f32 = 14.0;
const SENTENCE_SIZE: f32 = 18.0;
const DETAIL_SIZE: f32 = 14.0;

pub enum Picture<'a> {
    /// The player's own animal.
    Face(Mood),
    Code(&'a Invitation),
    Animals(Animals),
    Progress(f32),
}

pub struct View<'a, C> {
    pub picture: Picture<'a>,
    pub sentence: Text,
    pub detail: Option<Text>,
    pub buttons: Vec<Button<C>>,
}

impl<C: Clone> View<'_, C> {
    pub fn plain(mood: Mood, sentence: Text, buttons: Vec<Button<C>>) -> Self {
        Self { picture: Picture::Face(mood), sentence, detail: None, buttons }
    }

    pub fn spoken(&self) -> Text {
        let animals = match self.picture {
            Picture::Animals(animals) => {
                Some(sentences::ANIMALS.with(&[&words::list(animals.map(|it| it.name()))]))
            }
            _ => None,
        };
        self.sentence.clone().then_all(animals).then_all(self.detail.clone())
    }

    pub fn draw(&self, ui: &mut Ui<C>, title: &Text) {
        let (mut header, area, _) = header::cut(ui.safe);
        let theme = ui.theme;
        ui.one_line(title, header.pad(TOUCH + 8.0, 0.0), Ink::new(header.h / 2.0, theme.ink));
        Frame::draw_home(ui, square(header.cut_left(TOUCH).center(), TOUCH));

        let is_beside = area.h < WIDTH + PORTRAIT && Frame::is_wide(ui.safe);
        let width = WIDTH.min(if is_beside { area.w / 2.0 - GAP } else { area.w });
        let height_of = |text: &Text, size| ui.text_height(text, width - 8.0, size) + GAP;
        // Any sentence has the room of two lines, so that the buttons stay put when a shorter one follows.
        let sentence = height_of(&self.sentence, SENTENCE_SIZE).max(3.0 * SENTENCE_SIZE + GAP);
        let detail = self.detail.as_ref().map_or(0.0, |text| height_of(text, DETAIL_SIZE));
        let rest = sentence + detail + BUTTONS;
        let (picture, mut column) = if is_beside {
            let mut both = around(area.center(), vec2(2.0 * (width + GAP), area.h));
            let picture =
                around(both.cut_left(width).center(), vec2(width, self.picture.height(width).min(area.h)));
            (picture, around(both.cut_right(width).center(), vec2(width, rest.min(area.h))))
        } else {
            let height = self.picture.height(width).min(area.h - rest - GAP).max(0.0);
            let mut both = around(area.center(), vec2(width, (height + GAP + rest).min(area.h)));
            (both.cut_top(height), both.cut_bottom(rest.min(both.h)))
        };

        self.picture.draw(ui, picture);
        let buttons = column.cut_bottom(BUTTONS);
        ui.text(&self.sentence, column.cut_top(sentence), Ink::new(SENTENCE_SIZE, theme.ink));
        if let Some(text) = &self.detail {
            column.cut_bottom(GAP / 2.0);
            ui.text(text, column, Ink::new(DETAIL_SIZE, theme.muted));
        }
        Button::draw_row(ui, &self.buttons, buttons, 10.0);
    }
}

impl Picture<'_> {
    /// The height that it would like at this width.
    fn height(&self, width: f32) -> f32 {
        match self {
            Self::Face(_) => PORTRAIT,
            Self::Code(_) => width.min(WIDTH - BUTTONS),
            Self::Animals(animals) => width / animals.len() as f32 + NAME + GAP,
            Self::Progress(_) => PORTRAIT + GAP + BAR,
        }
    }

    fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        let (theme, accent, own) = (canvas.theme, canvas.accent, canvas.animal);
        match *self {
            Self::Face(mood) => canvas.art(Portrait(own, mood), rect.fit(1.0)),
            Self::Code(invitation) => invitation.draw_code(canvas, rect),
            // They stand in one row on every screen, so that the two devices are easy to compare.
            Self::Animals(animals) => {
                canvas.fill(rect, 20.0, theme.wash(accent));
                for (index, animal) in animals.into_iter().enumerate() {
                    let mut cell = rect.inset(10.0).cell(index, animals.len(), 1, 4.0);
                    canvas.one_line(animal.name(), cell.cut_bottom(NAME), Ink::new(DETAIL_SIZE, theme.ink));
                    canvas.art(Portrait(animal, Mood::Calm), cell.fit(1.0));
                }
            }
            Self::Progress(share) => {
                let (bar, shown) = (rect.cut_bottom(BAR).pad(GAP, 0.0), canvas.glide("progress", share, 0.2));
                rect.cut_bottom(GAP);
                canvas.art(Portrait(own, Mood::Thinking), rect.fit(1.0));
                canvas.fill(bar, BAR / 2.0, theme.line);
                canvas.fill(Rect { w: (bar.w * shown).max(BAR), ..bar }, BAR / 2.0, theme.vivid(accent));
            }
        }
    }
}
