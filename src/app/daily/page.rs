//! The day's page: the streak, the past week and a tile for each challenge.

use super::card::{Flame, warmth};
use super::{AND, NAME, STREAK, Standing, TITLE, challenges};
use crate::app::menu::{GORAKU, tile};
use crate::app::{page, records, shelf};
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::feats::{MOST_STARS, draw_stars};
use crate::ui::theme::{AMBER, INK};
use crate::ui::{
    Button, Confetti, Cut, Icon, Ink, Input, Progress, Rect, Request, Scene, TOUCH, Ui, around, square, vec2,
    words,
};

texts! {
    NO_STREAK: "Win any one to start a streak.", "どれか一つクリアで、連続記録スタート。";
    KEEP_STREAK: "Win any one to keep it going.", "どれか一つクリアで、記録がのびます。";
    ALL_DONE: "All done! New ones come at midnight.", "全部クリア！また明日。";
    STARS: "{0} of 3 stars", "星{0}つ";
    BEGUN: "Carry on where you left off.", "つづきから遊べます。";
    SHARE_RESULT: "Share result", "結果を共有";
    STATUS: "{0}: {1}.", "{0}：{1}。";
}

const WEEK: u32 = 7;

pub struct Page {
    standing: Standing,
    /// What each challenge's tile opens.
    ways_in: Vec<Request>,
    confetti: Option<Confetti>,
}

#[derive(Clone, Copy, Hash)]
struct Share;

impl Page {
    pub fn new(ui: &mut Ui) -> Self {
        let (standing, mut ways_in) = (Standing::load(ui), Vec::new());
        for ((entry, challenge), &stars) in challenges().zip(&standing.stars) {
            let link = (challenge.link)(standing.day.0);
            let mut records = shelf::list(&mut ui.store, entry.name);
            records.retain(|record| !record.borrowed);
            let find = |progress| {
                records
                    .iter()
                    .find(|record| record.save.progress == progress && record.save.link.includes(&link))
            };
            ways_in.push(match (find(Progress::Unfinished), find(Progress::Finished)) {
                (Some(begun), _) => Request::Resume(entry.name, begun.id.clone()),
                // Lost, or solved before its day: a visit might only reopen that.
                (_, Some(_)) if stars == 0 => Request::Start(link),
                _ => Request::Visit(link),
            });
        }
        let confetti = (standing.done() == ways_in.len()).then(|| Confetti::new(ui, 0.3));
        Self { standing, ways_in, confetti }
    }

    /// One line, which gives away no answer.
    fn result(&self) -> Text {
        let mut results = Vec::new();
        for ((entry, _), &won) in challenges().zip(&self.standing.stars).filter(|&(_, &won)| won > 0) {
            let stars: String = (0..MOST_STARS).map(|star| if star < won { '★' } else { '☆' }).collect();
            results.push(Text::plain("{0} {1}").with(&[&entry.title, &stars]));
        }
        results.push(STREAK.with(&[&self.standing.streak()]));
        let list = super::list(results).unwrap_or_default();
        STATUS.with(&[&AND.with(&[&GORAKU, &self.standing.day.name()]), &list])
    }

    fn draw_streak(&self, ui: &mut Ui, card: Rect, upright: bool) {
        let (standing, theme) = (&self.standing, ui.theme);
        let (streak, done) = (standing.streak(), standing.done());
        ui.shadow(card, 24.0, 5.0);
        ui.fill(card, 24.0, warmth(&theme));
        let mut rest = card.inset((card.h * 0.08).min(16.0));
        let share = Button::new(Share, SHARE_RESULT).icon(Icon::Share).primary().enabled(done > 0);
        if upright {
            share.draw(ui, rest.cut_bottom(TOUCH + 4.0));
            rest.cut_bottom(12.0);
        }
        self.draw_week(ui, rest.cut_bottom((rest.h * 0.36).min(rest.w / 7.0).min(44.0)));
        rest.cut_bottom(rest.h * 0.08);
        let flame = if upright { rest.cut_top(rest.h - 76.0) } else { rest.cut_left(rest.h + 6.0) };
        ui.art(Flame { awake: done > 0 }, square(flame.center(), flame.h.min(flame.w).min(170.0)));
        if !upright && done > 0 {
            let place = square(rest.cut_right(TOUCH + 4.0).center(), TOUCH);
            Button::round(Share, Icon::Share, SHARE_RESULT).primary().draw(ui, place);
        }
        let headline = if streak > 0 { STREAK.with(&[&streak]) } else { standing.day.name() };
        let remark = match done {
            0 if streak == 0 => NO_STREAK,
            0 => KEEP_STREAK,
            _ if done == self.ways_in.len() => ALL_DONE,
            _ => words::NAMED.with(&[&standing.day.name(), &super::DONE.with(&[&done, &self.ways_in.len()])]),
        };
        let ink = |size| if upright { Ink::new(size, theme.ink) } else { Ink::new(size, theme.ink).left() };
        ui.announce(rest, words::NAMED.with(&[&headline, &remark]));
        let top = rest.cut_top(rest.h * 0.52);
        ui.one_line(headline, top, ink((top.h * 0.85).min(28.0)));
        ui.text(remark, rest, ink(14.0));
    }

    /// The last seven dates, with a star on each that was won.
    fn draw_week(&self, ui: &mut Ui, row: Rect) {
        let theme = ui.theme;
        for index in 0..WEEK {
            let day = self.standing.day.before(WEEK - 1 - index);
            let (place, won) = (
                row.cell(index as usize, WEEK as usize, 1, 4.0).fit(1.0),
                self.standing.log.0.contains(&day),
            );
            ui.disc(place.center(), place.w / 2.0, theme.card);
            if day == self.standing.day {
                ui.ring(place.center(), place.w / 2.0 + 1.0, 2.0, theme.ink);
            }
            if won {
                ui.tinted(Icon::Star, place.inset(1.0).offset(vec2(0.0, -1.0)), AMBER);
            }
            let ink = Ink::new((place.h * 0.38).floor(), if won { INK } else { theme.muted });
            ui.text(day.parts()[2], place, ink);
        }
    }
}

impl Scene for Page {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let Some(Share) = input.tapped() {
            let link = ui.host.full_link(&Link::new(NAME).to_string());
            ui.request(Request::Tell(format!("{} {link}", self.result().get(ui.language))));
        }
    }

    fn update(&mut self, ui: &mut Ui) {
        if self.standing.day != ui.today() {
            *self = Self::new(ui);
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let (mut area, gap) = page::draw_header(ui, &TITLE, &records::button());
        let wide = area.w > area.h * 1.15;
        let card = match wide {
            true => area.cut_left((area.w * 0.3).min(320.0)),
            false => area.cut_top((area.h * 0.21).min(170.0)),
        };
        _ = if wide { area.cut_left(gap) } else { area.cut_top(gap) };
        let places = tile::arrange(area, self.ways_in.len(), gap);
        self.draw_streak(ui, card, wide);
        for (index, (entry, challenge)) in challenges().enumerate() {
            let (open, stars) = (&self.ways_in[index], self.standing.stars[index]);
            let detail = if matches!(open, Request::Resume(..)) { &BEGUN } else { &challenge.task };
            let name = if stars > 0 { STARS.with(&[&stars]) } else { detail.clone() };
            tile::draw_card(ui, entry, places[index], open, &name, &|ui, text| {
                let foot = (text.h * 0.3).min(34.0);
                let mut text = around(text.center(), vec2(text.w, text.h.min(116.0)));
                draw_stars(ui, text.cut_bottom(foot).cut_left(foot * 3.2), stars.into());
                tile::draw_words(ui, places[index], text, &entry.title, detail);
            });
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }

    fn status(&self) -> Text {
        STATUS.with(&[&self.standing.day.name(), &self.standing.summary()])
    }
}
