//! A card of choices, words and buttons that lies over a scene.

use super::{Button, Field, Icon};
use crate::play::Text;
use crate::ui::target::Press;
use crate::ui::{
    Affine2, Canvas, Control, Cut, Handle, Ink, Rect, Request, TOUCH, Target, Ui, around, is_low, square,
    vec2, words,
};

const PADDING: f32 = 16.0;
const GAP: f32 = 10.0;
const HEADING: f32 = 48.0;
const FOOTER: f32 = 52.0;
const CAPTION: f32 = 24.0;
const BODY_SIZE: f32 = 16.0;
/// On a low screen, captions and pictures move to the side.
const SIDE_CAPTION: f32 = 120.0;

type Drawing<'a, C> = Box<dyn FnOnce(&mut Ui<C>, Rect) + 'a>;

enum Row<'a, C> {
    Words(Text),
    Captioned(Text, Drawing<'a, C>),
    Buttons(Vec<Button<C>>),
    Custom(f32, Drawing<'a, C>),
}

/// Built and drawn afresh each frame, for as long as it is open.
pub struct Sheet<'a, C> {
    title: Text,
    close: C,
    picture: Option<(f32, Drawing<'a, C>)>,
    rows: Vec<Row<'a, C>>,
    footer: Vec<Button<C>>,
    typed_into: bool,
}

#[derive(Hash)]
enum Part {
    Backdrop,
    Card,
    Body(u32),
    Entrance(u32),
}

impl<'a, C: Control> Sheet<'a, C> {
    /// `close` is tapped by the close button, the backdrop, Escape and the browser's Back.
    pub fn new(title: Text, close: C) -> Self {
        Self { title, close, picture: None, rows: Vec::new(), footer: Vec::new(), typed_into: false }
    }

    /// A picture above the rows, or beside them on a low screen.
    pub fn picture(self, aspect: f32, draw: impl FnOnce(&mut Ui<C>, Rect) + 'a) -> Self {
        Self { picture: Some((aspect, Box::new(draw))), ..self }
    }

    pub fn words(self, text: Text) -> Self {
        self.row(Row::Words(text))
    }

    /// A row of values to choose from, each with its label. Tapping one taps `control(value)`.
    pub fn choice<T: PartialEq>(
        self,
        caption: Text,
        options: impl IntoIterator<Item = (T, Text)>,
        current: T,
        control: impl Fn(T) -> C,
    ) -> Self {
        let button = |(value, label): (T, Text)| {
            let (name, chosen) = (words::NAMED.with(&[&caption, &label]), value == current);
            Button::new(control(value), label).chosen(chosen).named(name)
        };
        let buttons: Vec<Button<C>> = options.into_iter().map(button).collect();
        self.captioned(caption, move |ui, rect| Button::draw_row(ui, &buttons, rect, 6.0))
    }

    /// A choice between numbers.
    pub fn numbers<T: PartialEq + std::fmt::Display>(
        self,
        caption: Text,
        numbers: impl IntoIterator<Item = T>,
        current: T,
        control: impl Fn(T) -> C,
    ) -> Self {
        let labelled = |number| {
            let label = Text::plain(&number);
            (number, label)
        };
        self.choice(caption, numbers.into_iter().map(labelled), current, control)
    }

    /// A row as high as a button, with a caption like a choice's.
    pub fn captioned(self, caption: Text, draw: impl FnOnce(&mut Ui<C>, Rect) + 'a) -> Self {
        self.row(Row::Captioned(caption, Box::new(draw)))
    }

    /// A line of small print, such as what a level is like.
    pub fn note(self, text: Text) -> Self {
        self.custom(18.0, move |ui, rect| {
            let ink = Ink::new(14.0, ui.theme.muted);
            ui.one_line(&text, rect, ink);
            ui.announce(rect, text);
        })
    }

    /// The footer of every game's start sheet.
    pub fn start_footer(self, play: C) -> Self {
        self.footer([
            Button::new(Request::Help, words::HELP),
            Button::new(play, words::PLAY).icon(Icon::Play).primary(),
        ])
    }

    pub fn buttons(self, buttons: impl Into<Vec<Button<C>>>) -> Self {
        self.row(Row::Buttons(buttons.into()))
    }

    pub fn field(self, field: Field<C>) -> Self {
        Self { typed_into: field.is_editable(), ..self }.custom(48.0, |ui, rect| field.draw(ui, rect))
    }

    pub fn custom(self, height: f32, draw: impl FnOnce(&mut Ui<C>, Rect) + 'a) -> Self {
        self.row(Row::Custom(height, Box::new(draw)))
    }

    /// Buttons that stay in view at the foot.
    pub fn footer(self, buttons: impl Into<Vec<Button<C>>>) -> Self {
        Self { footer: buttons.into(), ..self }
    }

    /// Adds a button at the start of the footer.
    pub fn beside_footer(mut self, button: Button<C>) -> Self {
        self.footer.insert(0, button);
        self
    }

    /// For the result of a daily challenge that has been won: its main button becomes the way back to
    /// the day's page, and only the first of the others stays.
    pub fn leading_to_daily(mut self, has_won_daily: bool) -> Self {
        if has_won_daily {
            self.footer.pop();
            self.footer.truncate(1);
            self.footer.push(Button::new(Request::visit_page(Request::DAILY), words::DAILY).primary());
        }
        self
    }

    fn row(mut self, row: Row<'a, C>) -> Self {
        self.rows.push(row);
        self
    }

    /// Draws it over a dimmed scene, which takes no input meanwhile.
    pub fn draw(self, ui: &mut Ui<C>) {
        let shown = ui.entrance(Part::Backdrop, 0.18);
        let dimness = if ui.theme.dark { 0.6 } else { 0.42 };
        // Over another sheet, the scene is dim already.
        let (screen, dimness) =
            (ui.screen, if ui.interaction.is_covered() { dimness / 2.0 } else { dimness });
        ui.fill(screen.inset(-2.0), 0.0, crate::ui::theme::hex(0x17141F).with_alpha(dimness * shown));
        ui.interaction.targets.clear();
        ui.interaction.sheets += 1;
        ui.interaction.dismiss = Some(ui.handle(Press::Scene(self.close.clone())));
        ui.target(Target::surface(self.close.clone(), screen));
        let low = is_low(ui.safe);
        let area = ui.safe.inset(GAP).narrowed(if low { 620.0 } else { 420.0 });
        // On a phone it rises from under the thumb, unless the keyboard would cover it there.
        let at_foot = ui.safe.w < 600.0 && ui.safe.h > ui.safe.w;
        let drop = match (self.typed_into, at_foot) {
            (true, _) => 0.05,
            (false, true) => 1.0,
            (false, false) => 0.5,
        };
        self.draw_card(ui, area, low, drop);
    }

    /// Draws it within `area`, `drop` of the way down, leaving the scene in play around it.
    pub fn draw_floating(self, ui: &mut Ui<C>, area: Rect, drop: f32) {
        ui.interaction.sheets += 1;
        ui.interaction.floating = Some(ui.handle(Press::Scene(self.close.clone())));
        self.draw_card(ui, area.narrowed(400.0), false, drop);
    }

    fn draw_card(self, ui: &mut Ui<C>, area: Rect, low: bool, drop: f32) {
        let Self { title, close, picture, rows, footer, .. } = self;
        let inner = area.w - 2.0 * PADDING;
        let footer_height = if footer.is_empty() { 0.0 } else { FOOTER + GAP + 4.0 };
        let chrome = HEADING + GAP + footer_height + PADDING + 6.0;
        let aspect = picture.as_ref().map(|(aspect, _)| *aspect);
        let beside = aspect
            .filter(|_| low)
            .map_or(0.0, |aspect| (inner * 0.5).min((area.h - chrome) * aspect) + PADDING);
        let heights: Vec<f32> = rows.iter().map(|row| row.height(ui, inner - beside, low)).collect();
        let rows_height = (heights.iter().map(|height| height + GAP).sum::<f32>() - GAP).max(0.0);
        let above = aspect
            .filter(|_| !low)
            .map_or(0.0, |aspect| (inner / aspect + GAP).min(area.h - chrome - rows_height).max(0.0));
        let body_height = (above + rows_height).max(aspect.map_or(0.0, |aspect| (beside - PADDING) / aspect));
        let height = (chrome + body_height).min(area.h);
        let card = Rect { y: area.y + (area.h - height) * drop, h: height, ..area };

        let id = ui.handle(Press::Scene(close.clone())).id;
        let shown = ui.entrance(Part::Entrance(id), 0.2);
        let rise = Affine2::from_translation(vec2(0.0, 24.0 * (1.0 - shown)));
        ui.faded((shown * 1.6).min(1.0), |ui| {
            ui.moved(rise, |ui| {
                let theme = ui.theme;
                ui.card(card, 24.0, 12.0);
                ui.interaction.declare(Target::with(Handle::new(Part::Card), card, None));
                let mut rest = Rect { y: card.y + 8.0, h: card.h - 8.0 - PADDING, ..card.pad(PADDING, 0.0) };
                let mut heading = rest.cut_top(HEADING);
                let corner = square(heading.cut_right(TOUCH).center() + vec2(4.0, 0.0), TOUCH);
                ui.text(&title, heading.pad(2.0, 0.0), Ink::new(22.0, theme.ink).left());
                ui.announce(heading, title);
                rest.cut_top(GAP - 2.0);
                let foot = rest.cut_bottom(footer_height).cut_bottom(FOOTER);
                if let Some((aspect, draw)) = picture {
                    let place = if low {
                        rest.cut_left(beside).cut_left(beside - PADDING)
                    } else {
                        rest.cut_top(above).cut_top((above - GAP).max(0.0))
                    };
                    draw(ui, place.fit(aspect));
                }
                let window = around(rest.center(), vec2(rest.w, rest.h.min(rows_height)));
                ui.scroll(Part::Body(id), window, rows_height, None, |ui, mut body| {
                    for (row, height) in rows.into_iter().zip(heights) {
                        row.draw(ui, body.cut_top(height), low);
                        body.cut_top(GAP);
                    }
                });
                Button::draw_row(ui, &footer, foot, GAP);
                ui.disc(corner.center(), 17.0, theme.well);
                ui.tinted(Icon::Close, square(corner.center(), 18.0), theme.muted);
                ui.target(Target::new(close, corner, words::CLOSE));
            });
        });
    }
}

impl<C: Control> Row<'_, C> {
    fn height(&self, ui: &Canvas, width: f32, low: bool) -> f32 {
        match self {
            Self::Words(text) => ui.text_height(text, width - 4.0, BODY_SIZE),
            Self::Captioned(..) => TOUCH + if low { 0.0 } else { CAPTION },
            Self::Buttons(_) => TOUCH + 6.0,
            Self::Custom(height, _) => *height,
        }
    }

    fn draw(self, ui: &mut Ui<C>, mut rect: Rect, low: bool) {
        let theme = ui.theme;
        match self {
            Self::Words(text) => {
                ui.text(&text, rect.pad(2.0, 0.0), Ink::new(BODY_SIZE, theme.ink).left());
                ui.announce(rect, text);
            }
            Self::Captioned(caption, draw) => {
                let place =
                    if low { rect.cut_left(SIDE_CAPTION) } else { rect.cut_top(CAPTION).cut_top(20.0) };
                ui.text(&caption, place.pad(2.0, 0.0), Ink::new(14.0, theme.muted).left());
                draw(ui, rect);
            }
            Self::Buttons(buttons) => Button::draw_row(ui, &buttons, rect, GAP),
            Self::Custom(_, draw) => draw(ui, rect),
        }
    }
}
