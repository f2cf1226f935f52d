//! The records page: a card for the daily challenge and one for each game.

use std::convert::Infallible;

use super::shared::flame::Flame;
use super::shared::words::RECORDS;
use super::shared::{header, tile};
use crate::games::ENTRIES;
use crate::play::saves::daily::DaysWon;
use crate::play::text::texts;
use crate::play::{Link, Saving, Text};
use crate::ui::records::{Figure, Figures};
use crate::ui::theme::CORAL;
use crate::ui::{Context, Cut, Entry, Icon, Ink, Input, Rect, Request, Scene, Target, Ui, vec2, words};

texts! {
    STATUS: "Your records in every game.", "すべてのゲームの記録です。";
    STREAK: "Streak", "連続日数";
    LONGEST: "Longest streak", "最長記録";
    DAYS: "Days won", "クリアした日";
}

const NARROWEST_CARD: f32 = 330.0;
const PADDING: f32 = 10.0;
const TITLE_HEIGHT: f32 = 48.0;
const HEADING: f32 = 20.0;
const ROW: f32 = 56.0;
const ROW_GAP: f32 = 8.0;

struct Card {
    /// None is the daily challenge.
    game: Option<&'static Entry>,
    rows: Vec<Figures>,
}

pub struct Records(Vec<Card>);

impl Records {
    pub fn new(cx: &mut Context) -> Self {
        let days = DaysWon::load(cx.store);
        let streaks = vec![
            Figure::count(STREAK, days.streak(cx.today())),
            Figure::count(LONGEST, days.longest()),
            Figure::count(DAYS, days.0.len()),
        ];
        let mut cards = vec![Card { game: None, rows: vec![Figures(Text::default(), streaks)] }];
        for entry in ENTRIES {
            cards.push(Card { game: Some(entry), rows: (entry.records)(cx.store) });
        }
        Self(cards)
    }
}

fn heading_height(Figures(heading, _): &Figures) -> f32 {
    ROW_GAP + if *heading == Text::default() { 0.0 } else { HEADING }
}

impl Card {
    fn height(&self) -> f32 {
        2.0 * PADDING + TITLE_HEIGHT + self.rows.iter().map(|row| heading_height(row) + ROW).sum::<f32>()
    }

    fn draw(&self, ui: &mut Ui<Infallible>, card: Rect) {
        let (name, title, colour) = self.game.map_or((Request::DAILY, words::DAILY, CORAL), |game| {
            (game.name, game.title.clone(), game.colour)
        });
        let (theme, mut rest) = (ui.theme, card.inset(PADDING));
        ui.shadow(card, 22.0, 3.0);
        ui.fill(card, 22.0, theme.card);
        let mut top = rest.cut_top(TITLE_HEIGHT);
        // The whole card takes the focus, so that the keyboard scrolls all of it into view.
        ui.target(Target::new(Request::Visit(Link::new(name)), card, title.clone()));
        let picture = top.cut_left(TITLE_HEIGHT * 4.0 / 3.0);
        match self.game {
            Some(game) => tile::draw_cover(ui, game, picture, 12.0),
            None => ui.art(Flame { awake: true }, picture.fit(1.0)),
        }
        ui.tinted(Icon::Next, top.cut_right(22.0).fit(1.0), theme.muted);
        ui.one_line(title, top.pad(10.0, 0.0), Ink::new(20.0, theme.ink).left());
        for row @ Figures(heading, figures) in &self.rows {
            let above = rest.cut_top(heading_height(row)).offset(vec2(0.0, 2.0));
            if *heading != Text::default() {
                ui.one_line(heading, above.pad(3.0, 0.0), Ink::new(13.0, theme.muted).left());
                ui.announce(above, heading.clone());
            }
            let cells = rest.cut_top(ROW);
            for (index, Figure { label, value, earned }) in figures.iter().enumerate() {
                let mut cell = cells.cell(index, figures.len(), 1, 4.0);
                ui.fill(cell, 12.0, if *earned { theme.wash(colour) } else { theme.well });
                ui.announce(cell, words::NAMED.with(&[label, value]));
                cell = cell.inset(3.0);
                let ink = if *earned { theme.ink } else { theme.muted };
                ui.one_line(label, cell.cut_top(17.0), Ink::new(11.0, ink));
                let lines = value.get(ui.language).lines().count();
                match lines {
                    1 => ui.one_line(value, cell, Ink::new(20.0, ink)),
                    _ => ui.text(value, cell, Ink::new(12.0, ink)),
                }
            }
        }
    }
}

impl Scene for Records {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn refresh(&mut self, cx: &mut Context) {
        *self = Self::new(cx);
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn draw(&self, ui: &mut Ui<Infallible>) {
        let (mut area, gap) = header::draw(ui, &RECORDS, &header::backup_button());
        area.h = ui.safe.bottom() - area.y;
        // Each card goes under the shortest column so far.
        let mut columns = vec![0.0_f32; ((area.w / NARROWEST_CARD) as usize).max(1)];
        let mut places = Vec::new();
        for card in &self.0 {
            let column =
                (0..columns.len()).fold(0, |best, it| if columns[it] < columns[best] { it } else { best });
            places.push(Rect {
                y: columns[column],
                h: card.height(),
                ..area.cell(column, columns.len(), 1, gap)
            });
            columns[column] += card.height() + gap;
        }
        ui.scroll(header::RECORDS, area, columns.into_iter().fold(0.0, f32::max), None, |ui, content| {
            for (card, place) in self.0.iter().zip(places) {
                card.draw(ui, place.offset(vec2(0.0, content.y)));
            }
        });
    }

    fn status(&self) -> Text {
        STATUS
    }
}
