//! One page of the album: the stickers that have been earned, and the place for the next.

use crate::app::pages::shared::flame::Flame;
use crate::app::pages::shared::tile;
use crate::play::saves::daily::DaysWon;
use crate::play::text::texts;
use crate::play::{Link, Store, Text};
use crate::ui::cast::Mood;
use crate::ui::ladder::{Rung, draw_star_row, next_of};
use crate::ui::records::{Figure, Figures};
use crate::ui::theme::{CORAL, WHITE, deep, mix};
use crate::ui::{
    Art, Button, Canvas, Color, Context, Cut, Entry, Icon, Ink, Pen, Rect, Request, TOUCH, Target, Ui, Vec2,
    about, square, vec2, words,
};

texts! {
    STREAK: "Streak", "連続日数";
    LONGEST: "Longest streak", "最長記録";
    DAYS: "Days won", "クリアした日";
    FIGURES: "{0}: figures", "{0}：くわしい記録";
    TO_WIN: "Next sticker: {0}", "つぎのシール：{0}";
}

const PADDING: f32 = 10.0;
const HEADING: f32 = 48.0;
/// The least room for a sticker with its caption.
const CELL: Vec2 = vec2(70.0, 88.0);
const STICKER: f32 = 58.0;

/// The scalloped edge of a sticker that shows a figure.
#[derive(Hash)]
struct Rosette;

impl Art for Rosette {
    fn draw(&self, pen: &mut Pen) {
        for petal in 0..12 {
            let at = Vec2::from_angle(petal as f32 * std::f32::consts::TAU / 12.0) * 38.0 + 50.0;
            pen.disc(at.x, at.y, 12.0, WHITE);
        }
        pen.disc(50.0, 50.0, 40.0, WHITE);
    }
}

pub struct Page {
    pub title: Text,
    pub colour: Color,
    /// Only those that have a value.
    pub figures: Vec<Figures>,
    /// None is the daily challenge.
    game: Option<&'static Entry>,
    beaten: Vec<Rung>,
    next: Option<Rung>,
}

impl Page {
    pub fn of_game(entry: &'static Entry, store: &mut Store) -> Self {
        let mut beaten = (entry.rungs)(store);
        let next = Some(beaten[next_of(&beaten)].clone()).filter(|rung| rung.stars == 0);
        beaten.retain(|rung| rung.stars > 0);
        let figures = with_values((entry.records)(store));
        Self { title: entry.title.clone(), colour: entry.colour, figures, game: Some(entry), beaten, next }
    }

    pub fn of_daily(cx: &mut Context) -> Self {
        let days = DaysWon::load(cx.store);
        let streaks = vec![
            Figure::count(STREAK, days.streak(cx.today())),
            Figure::count(LONGEST, days.longest()).sticker(Icon::Trophy),
            Figure::count(DAYS, days.0.len()).sticker(Icon::Star),
        ];
        let figures = with_values(vec![Figures(Text::default(), streaks)]);
        Self { title: words::DAILY, colour: CORAL, figures, game: None, beaten: Vec::new(), next: None }
    }

    fn rosettes(&self) -> impl Iterator<Item = (&Figure, Icon)> {
        self.figures.iter().flat_map(|row| &row.1).filter_map(|figure| Some((figure, figure.sticker?)))
    }

    pub fn sticker_count(&self) -> usize {
        self.beaten.len() + self.rosettes().count()
    }

    /// Columns and rows.
    fn grid(&self, width: f32) -> (usize, usize) {
        let columns = (((width - 2.0 * PADDING) / CELL.x) as usize).max(1);
        (columns, (self.sticker_count() + usize::from(self.next.is_some())).div_ceil(columns))
    }

    pub fn height(&self, width: f32) -> f32 {
        let rows = self.grid(width).1;
        2.0 * PADDING + HEADING + if rows == 0 { 0.0 } else { rows as f32 * CELL.y + PADDING + 6.0 }
    }

    pub fn draw<C: Clone>(&self, ui: &mut Ui<C>, card: Rect, show_figures: C) {
        let (theme, mut rest) = (ui.theme, card.inset(PADDING));
        ui.card(card, 22.0, 3.0);
        self.draw_heading(ui, rest.cut_top(HEADING), show_figures);
        rest.cut_top(PADDING);
        ui.fill(rest, 14.0, mix(theme.card, self.colour, 0.16));
        rest.cut_top(6.0);
        let (columns, rows) = self.grid(card.w);
        let mut cells = (0..).map(|index| (index, rest.cell(index, columns, rows, 0.0)));
        for (rung, (index, cell)) in self.beaten.iter().zip(&mut cells) {
            ui.announce(cell, rung.name.clone());
            stick(ui, index, cell, &rung.title, &|canvas, badge| {
                rung.emblem.draw(canvas, badge, Mood::Happy);
                draw_star_row(canvas, badge, rung.stars);
            });
        }
        for ((figure, icon), (index, cell)) in self.rosettes().zip(&mut cells) {
            ui.announce(cell, words::NAMED.with(&[&figure.label, &figure.value]));
            stick(ui, index, cell, &figure.label, &|canvas, badge| {
                canvas.art(Rosette, badge.inset(-1.0));
                canvas.tinted(Rosette, badge.inset(2.0), deep(self.colour));
                canvas.tinted(icon, square(badge.at(0.5, 0.33), 20.0), WHITE);
                let headline =
                    figure.value.get(canvas.language).lines().next().unwrap_or_default().to_owned();
                canvas.one_line(
                    &headline,
                    Rect { y: badge.at(0.0, 0.52).y, h: 16.0, ..badge.pad(8.0, 0.0) },
                    Ink::new(14.0, WHITE),
                );
            });
        }
        if let Some((rung, (_, cell))) = self.next.as_ref().zip(cells.next()) {
            let badge = badge_in(cell);
            ui.target(Target::new(rung.request(), cell, TO_WIN.with(&[&rung.title])));
            ui.faded(0.3, |ui| rung.emblem.draw(ui, badge.inset(4.0), Mood::Calm));
            for dot in 0..18 {
                let at = badge.center()
                    + Vec2::from_angle(dot as f32 * std::f32::consts::TAU / 18.0) * STICKER / 2.0;
                ui.disc(at, 1.7, theme.vivid(self.colour));
            }
            ui.one_line(&rung.title, caption_in(cell), Ink::new(11.0, theme.muted));
            for (_, cell) in cells.take_while(|&(index, _)| index < columns * rows) {
                ui.disc(badge_in(cell).center(), STICKER * 0.4, theme.card.with_alpha(0.55));
            }
        }
    }

    fn draw_heading<C: Clone>(&self, ui: &mut Ui<C>, mut row: Rect, show_figures: C) {
        let corner = square(row.cut_right(TOUCH + 2.0).center(), TOUCH);
        let open =
            self.game.map_or(Request::Visit(Link::new(Request::DAILY)), |game| Request::Enter(game.name));
        ui.target(Target::new(open, row, self.title.clone()));
        let picture = row.cut_left(HEADING * 4.0 / 3.0);
        match self.game {
            Some(game) => tile::draw_cover(ui, game, picture, 12.0),
            None => ui.art(Flame { awake: !self.figures.is_empty() }, picture.fit(1.0)),
        }
        let ink = Ink::new(20.0, ui.theme.ink).left();
        ui.one_line(&self.title, row.pad(10.0, 0.0), ink);
        if !self.figures.is_empty() {
            Button::round(show_figures, Icon::Graph, FIGURES.with(&[&self.title])).draw(ui, corner);
        }
    }
}

fn with_values(mut rows: Vec<Figures>) -> Vec<Figures> {
    rows.iter_mut().for_each(|row| row.1.retain(|figure| figure.value != Text::default()));
    rows.retain(|row| !row.1.is_empty());
    rows
}

fn badge_in(cell: Rect) -> Rect {
    square(vec2(cell.center().x, cell.y + 3.0 + STICKER / 2.0), STICKER)
}

fn caption_in(mut cell: Rect) -> Rect {
    cell.cut_bottom(19.0).pad(2.0, 2.0)
}

/// Draws a sticker a little askew, as a hand would have stuck it.
fn stick(canvas: &mut Canvas, index: usize, cell: Rect, caption: &Text, draw: &dyn Fn(&mut Canvas, Rect)) {
    let (badge, ink) = (badge_in(cell), Ink::new(11.0, canvas.theme.ink));
    canvas.shadow(badge, STICKER / 2.0, 2.0);
    canvas.moved(about(badge.center(), Vec2::ONE, [-0.1, 0.07, -0.03, 0.11, -0.07][index % 5]), |canvas| {
        draw(canvas, badge)
    });
    canvas.one_line(caption, caption_in(cell), ink);
}
