//! A game's home screen: its ladder, the next rung, and pictures of its other modes.

use super::rung::{Rung, draw_star_row, next_of};
use crate::play::saves::daily::MOST_STARS;
use crate::play::saves::rooms;
use crate::play::text::texts;
use crate::play::{Animal, Text};
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::{AMBER, CREAM, INK, SKY, WHITE, mix};
use crate::ui::words::{NAMED, PLAY, WITH_A_FRIEND, YOUR_ANIMAL};
use crate::ui::{
    Button, Canvas, Cut, Frame, Icon, Ink, IntoPress, Rect, Request, TOUCH, Target, Ui, Vec2, about, around,
    square, vec2,
};

texts! {
    STATUS: "Next: {0}. {1} {2} of {3} stars won.", "つぎは{0}。{1}星は{3}こ中{2}こ。";
    OPTIONS: "Options", "くわしく";
}

const GAP: f32 = 8.0;
/// The modes go in two rows if one would leave each less width than this for its word.
const NARROWEST_MODE: f32 = 72.0;

/// Where a ladder's rungs stand, from the first.
pub struct Stops {
    pub centres: Vec<Vec2>,
    /// The width of a badge.
    pub side: f32,
}

/// Draws the ground for so many rungs within an area, as [`super::meadow`] does.
pub type Scenery = fn(&mut Canvas, Rect, usize) -> Stops;

/// Another way to play, shown as a picture with a word.
pub struct Mode<C> {
    button: Button<C>,
    label: Text,
    picture: fn(&mut Canvas, Rect),
}

impl<C> Mode<C> {
    /// `picture` draws in a square.
    pub fn new<Whose>(
        control: impl IntoPress<C, Whose>,
        label: Text,
        picture: fn(&mut Canvas, Rect),
    ) -> Self {
        Self { button: Button::new(control, label.clone()), label, picture }
    }

    /// Opens a room for a game.
    pub fn with_a_friend(game: &str) -> Self {
        Self::new::<Request>(Request::Visit(rooms::new_room(game)), WITH_A_FRIEND, |canvas, rect| {
            let friend = if canvas.animal == Animal::Cat { Animal::Dog } else { Animal::Cat };
            let (ink, own) = (mix(INK, SKY, 0.35), canvas.animal);
            for (x, turn, animal) in [(0.2, -0.14, own), (0.8, 0.14, friend)] {
                let phone = around(rect.at(x, 0.5), vec2(0.56, 0.88) * rect.w);
                canvas.moved(about(phone.center(), Vec2::ONE, turn), |canvas| {
                    canvas.fill(phone, rect.w * 0.12, ink);
                    canvas.fill(phone.inset(rect.w * 0.045), rect.w * 0.08, CREAM);
                    canvas.art(Portrait(animal, Mood::Happy), square(phone.center(), rect.w * 0.46));
                });
            }
        })
    }

    /// The one button behind which a game's options live.
    pub fn options<Whose>(control: impl IntoPress<C, Whose>) -> Self {
        Self::new(control, OPTIONS, |canvas, rect| {
            let colour = canvas.theme.muted;
            canvas.tinted(Icon::Settings, rect.inset(rect.w * 0.16), colour)
        })
    }
}

impl<C: Clone> Mode<C> {
    /// The word goes under the picture, or beside it in a flat place.
    fn draw(&self, ui: &mut Ui<C>, place: Rect) {
        let (mut face, ink) = self.button.draw_blank(ui, place);
        if place.w > place.h * 1.8 {
            // Some pictures spread a little beyond their square.
            let side = (face.h - 16.0).min(face.w * 0.26).floor();
            (self.picture)(ui, square(face.cut_left(side * 1.3 + 9.0).center(), side));
            let ink = Ink::new(if place.w > 110.0 { 14.0 } else { 12.0 }, ink).left();
            // A Japanese word would otherwise be broken between its syllables.
            match self.label.get(ui.language).contains(' ') {
                true => ui.text(&self.label, face.pad(1.0, 2.0), ink),
                false => ui.one_line(&self.label, Rect { w: face.w - 4.0, ..face }, ink),
            }
        } else {
            ui.one_line(&self.label, face.cut_bottom(19.0).pad(3.0, 2.0), Ink::new(12.0, ink));
            (self.picture)(
                ui,
                square(face.center() + vec2(0.0, 3.0), (face.h - 4.0).min(face.w - 8.0).floor()),
            );
        }
    }
}

pub struct Ladder {
    pub title: Text,
    /// At least one.
    pub rungs: Vec<Rung>,
    pub scenery: Scenery,
}

impl Ladder {
    fn stars(&self) -> [usize; 2] {
        [
            self.rungs.iter().map(|rung| usize::from(rung.stars)).sum(),
            self.rungs.len() * usize::from(MOST_STARS),
        ]
    }

    pub fn status(&self) -> Text {
        let (next, [won, all]) = (&self.rungs[next_of(&self.rungs)], self.stars());
        STATUS.with(&[&next.title, &next.note, &won, &all])
    }

    /// There is room for six modes.
    pub fn draw<C: Clone>(&self, ui: &mut Ui<C>, modes: &[Mode<C>]) {
        let frame = Frame::new(ui.safe, 1);
        let (mut stage, next) = (frame.stage, next_of(&self.rungs));
        let is_roomy = ui.safe.h > 660.0;
        let is_one_row = modes.len() as f32 * NARROWEST_MODE <= frame.tools.w;
        let across = if is_one_row { modes.len().max(1) } else { modes.len().div_ceil(2) };
        let row = match (is_roomy, frame.wide || is_one_row) {
            (true, true) => 74.0,
            (false, false) => 46.0,
            _ => 52.0,
        };
        let rows = modes.len().div_ceil(across);
        let mut panel = match frame.wide {
            true => frame.spare.combine_with(frame.tools).combine_with(frame.banner),
            false => Rect { x: frame.tools.x, w: frame.tools.w, ..stage.combine_with(frame.tools) },
        };
        let tally = if frame.wide { panel.cut_top(30.0) } else { frame.banner };
        let pictures = panel.cut_bottom(rows as f32 * (row + 5.0) - 5.0);
        panel.cut_bottom(GAP);
        let card = panel.cut_bottom(if frame.wide {
            panel.h.min(330.0) - GAP
        } else if is_roomy {
            84.0
        } else {
            68.0
        });
        if !frame.wide {
            stage.h = card.y - GAP - 2.0 - stage.y;
        }

        frame.draw_header(ui, &self.title);
        self.draw_tally(ui, tally, !frame.wide);
        self.draw_card(ui, &self.rungs[next], card);
        for (index, mode) in modes.iter().enumerate() {
            mode.draw(ui, pictures.cell(index, across, rows, 5.0));
        }
        let Stops { centres, side } = (self.scenery)(ui, stage, self.rungs.len());
        for (index, (rung, centre)) in self.rungs.iter().zip(centres).enumerate() {
            draw_stop(ui, rung, index, square(centre, side), index == next);
        }
    }

    fn draw_tally(&self, canvas: &mut Canvas, rect: Rect, is_titled: bool) {
        let (theme, [won, all]) = (canvas.theme, self.stars());
        let tally = format!("{won} / {all}");
        let width = 26.0 + canvas.text_width(&tally, 16.0);
        let size = canvas.size_to_fit(&self.title, rect.w - width - 12.0, 22.0);
        let title = if is_titled { canvas.text_width(&self.title, size) + 12.0 } else { 0.0 };
        let mut row = around(rect.center(), vec2(title + width, 30.0));
        if is_titled {
            let colour = theme.vivid(canvas.accent);
            canvas.text(&self.title, row.cut_left(title), Ink::new(size, colour).left());
        }
        canvas.tinted(Icon::Star, row.cut_left(22.0).fit(1.0), AMBER);
        canvas.text(&tally, row, Ink::new(16.0, theme.ink));
    }

    /// The player's animal, and across from it the main button, which plays the next rung.
    fn draw_card<C: Clone>(&self, ui: &mut Ui<C>, rung: &Rung, mut card: Rect) {
        let (is_upright, own) = (card.h > card.w * 0.55, ui.animal);
        let seat = if is_upright {
            card.cut_top((card.h * 0.3).max(TOUCH + 4.0))
        } else {
            card.cut_left(card.h - 8.0)
        };
        let badge = square(seat.center() - vec2(2.0, 2.0), (seat.w.min(seat.h) - 6.0).max(TOUCH).floor());
        ui.shadow(badge, badge.w / 2.0, 2.0);
        ui.art(Portrait(own, Mood::Calm), badge);
        let (pencil, theme) = (badge.at(0.86, 0.86), ui.theme);
        ui.disc(pencil, 11.0, theme.line);
        ui.disc(pencil, 10.0, theme.card);
        ui.tinted(Icon::Pencil, square(pencil, 13.0), theme.muted);
        ui.target(Target::new(Request::ChooseAnimal, badge, NAMED.with(&[&YOUR_ANIMAL, &own.title()])));

        let play = Button::new(rung.request(), NAMED.with(&[&PLAY, &rung.title])).primary();
        let (face, ink) = play.draw_blank(ui, card);
        let mut inside = face.inset(7.0);
        let mut head =
            if is_upright { inside.cut_top((inside.h * 0.46).min(inside.w * 0.5)) } else { inside };
        if is_upright {
            head = around(head.center(), vec2(head.h + 52.0, head.h));
        }
        rung.emblem.draw(ui, head.cut_left(head.h), Mood::Happy);
        let arrow = head.cut_right(if head.w < 200.0 && !is_upright { 28.0 } else { 40.0 });
        ui.disc(arrow.center(), arrow.w * 0.46, WHITE.with_alpha(0.22));
        ui.tinted(Icon::Play, arrow.fit(1.0).inset(arrow.w * 0.14), ink);
        let mut words = if is_upright { inside } else { head.pad(6.0, -3.0) };
        let aligned = |size| if is_upright { Ink::new(size, ink) } else { Ink::new(size, ink).left() };
        ui.one_line(&rung.title, words.cut_top((words.h * 0.38).min(30.0)), aligned(20.0));
        ui.text(&rung.note, words, aligned(if is_upright { 15.0 } else { 13.0 }));
    }
}

/// A rung that is still to be reached is pale, but it may be chosen like any other.
fn draw_stop<C>(ui: &mut Ui<C>, rung: &Rung, index: usize, badge: Rect, is_next: bool) {
    let visit = rung.request();
    let is_pressed = ui.is_pressed(visit.clone());
    let sunk = ui.glide(("rung", index), f32::from(is_pressed), 0.1);
    ui.target(Target::new(visit, square(badge.center(), (badge.w * 1.15).max(TOUCH)), rung.name.clone()));
    let is_ahead = rung.stars == 0 && !is_next;
    let size = if is_next {
        1.14
    } else if is_ahead {
        0.88
    } else {
        1.0
    };
    let badge = square(badge.center(), (badge.w * size).floor());
    let arrived = if is_next { simple_easing::back_out(ui.entrance(("next rung", index), 0.7)) } else { 1.0 };
    ui.moved(about(badge.center(), Vec2::splat(0.7 + 0.3 * arrived - 0.06 * sunk), 0.0), |ui| {
        if is_next {
            ui.glow(badge.inset(-9.0), badge.w, 9.0, WHITE);
            ui.disc(badge.center(), badge.w / 2.0 + 4.5, AMBER);
        }
        ui.shadow(badge, badge.w / 2.0, 3.0);
        rung.emblem.draw(ui, badge, if rung.stars > 0 { Mood::Happy } else { Mood::Calm });
        if is_ahead {
            ui.disc(badge.center(), badge.w / 2.0, CREAM.with_alpha(0.3));
        } else if rung.stars > 0 {
            draw_star_row(ui, badge, rung.stars);
        }
    });
}
