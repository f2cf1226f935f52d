//! The day's page: the streak, the past week and a tile for each challenge.

use super::shared::challenges::{DailyProgress, challenges};
use super::shared::flame::{Flame, warmth};
use super::shared::game_reader::GameReader;
use super::shared::words::{DONE, GORAKU, STREAK};
use super::shared::{header, tile};
use crate::play::saves::Details;
use crate::play::saves::daily::{DaysWon, MOST_STARS};
use crate::play::saves::games::Listed;
use crate::play::text::texts;
use crate::play::{Link, Saving, Text};
use crate::ui::records::draw_stars;
use crate::ui::theme::{AMBER, INK};
use crate::ui::{
    Button, Canvas, Confetti, Context, Cut, Icon, Ink, Input, Rect, Request, Scene, TOUCH, Ui, around,
    square, vec2, words,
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

pub struct DailyPage {
    progress: DailyProgress,
    reader: GameReader,
    /// The player's own attempts at this day's challenges, as far as they have been read.
    attempts: Vec<Listed>,
    confetti: Option<Confetti>,
}

#[derive(Clone, Copy, Hash)]
pub struct Share;

impl DailyPage {
    pub fn new(cx: &mut Context) -> Self {
        let (keys, today) = (cx.store.keys(""), cx.today());
        let progress = DailyProgress::load(cx.store, today, DaysWon::among(&keys));
        let confetti = (progress.done() == progress.stars.len()).then(|| Confetti::new(cx, 0.3));
        Self { progress, reader: GameReader::new(keys), attempts: Vec::new(), confetti }
    }

    /// The attempt that a challenge's tile returns to: an unfinished one, or else the one that won it.
    fn attempt(&self, game: &str, is_won: bool) -> Option<&Listed> {
        let attempts =
            self.attempts.iter().filter(|it| it.game == game && (is_won || it.details.can_continue()));
        attempts.max_by_key(|it| (it.details.can_continue(), it.details.touched))
    }

    /// One line, which gives away no answer.
    fn result(&self) -> Text {
        let mut results = Vec::new();
        for ((entry, _), &won) in challenges().zip(&self.progress.stars).filter(|&(_, &won)| won > 0) {
            let stars: String = (0..MOST_STARS).map(|star| if star < won { '★' } else { '☆' }).collect();
            results.push(Text::plain("{0} {1}").with(&[&entry.title, &stars]));
        }
        results.push(STREAK.with(&[&self.progress.streak()]));
        let list = words::list(results);
        STATUS.with(&[&words::list([GORAKU, self.progress.day.name()]), &list])
    }

    fn draw_streak(&self, ui: &mut Ui<Share>, card: Rect, upright: bool) {
        let (progress, theme) = (&self.progress, ui.theme);
        let (streak, done) = (progress.streak(), progress.done());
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
        let headline = if streak > 0 { STREAK.with(&[&streak]) } else { progress.day.name() };
        let remark = match done {
            0 if streak == 0 => NO_STREAK,
            0 => KEEP_STREAK,
            _ if done == self.progress.stars.len() => ALL_DONE,
            _ => words::NAMED.with(&[&progress.day.name(), &DONE.with(&[&done, &self.progress.stars.len()])]),
        };
        let ink = |size| if upright { Ink::new(size, theme.ink) } else { Ink::new(size, theme.ink).left() };
        ui.announce(rest, words::NAMED.with(&[&headline, &remark]));
        let top = rest.cut_top(rest.h * 0.52);
        ui.one_line(headline, top, ink((top.h * 0.85).min(28.0)));
        ui.text(remark, rest, ink(14.0));
    }

    /// The last seven dates, with a star on each that was won.
    fn draw_week(&self, ui: &mut Canvas, row: Rect) {
        let theme = ui.theme;
        for index in 0..WEEK {
            let day = self.progress.day.before(WEEK - 1 - index);
            let (place, won) = (
                row.cell(index as usize, WEEK as usize, 1, 4.0).fit(1.0),
                self.progress.days_won.0.contains(&day),
            );
            ui.disc(place.center(), place.w / 2.0, theme.card);
            if day == self.progress.day {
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

impl Scene for DailyPage {
    type Control = Share;

    fn input(&mut self, input: Input<Share>, cx: &mut Context) {
        if input.is_tap() {
            let link = cx.full_link(&Link::new(Request::DAILY));
            cx.request(Request::ShareText(format!("{} {link}", self.result().get(cx.language))));
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        let fresh = Self::new(cx);
        *self = Self { confetti: self.confetti.or(fresh.confetti), ..fresh };
    }

    fn update(&mut self, cx: &mut Context) {
        if self.progress.day != cx.today() {
            *self = Self::new(cx);
        }
        cx.wake_at_midnight();
        let today = Some(self.progress.day.0);
        let is_attempt = |it: &Listed| matches!(it.details, Details { day, borrowed_from: None, deleted: None, .. } if day == today);
        self.attempts.extend(self.reader.read(cx).into_iter().filter(is_attempt));
    }

    fn has_music_layer(&self) -> bool {
        self.progress.done() == self.progress.stars.len()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn draw(&self, ui: &mut Ui<Share>) {
        let (mut area, gap) = header::draw(ui, &words::DAILY, &header::records_button());
        let wide = area.w > area.h * 1.15;
        let card = match wide {
            true => area.cut_left((area.w * 0.3).min(320.0)),
            false => area.cut_top((area.h * 0.21).min(170.0)),
        };
        _ = if wide { area.cut_left(gap) } else { area.cut_top(gap) };
        let places = tile::arrange(area, self.progress.stars.len(), gap);
        self.draw_streak(ui, card, wide);
        for (index, (entry, challenge)) in challenges().enumerate() {
            let stars = self.progress.stars[index];
            let attempt = self.attempt(entry.name, stars > 0);
            let open = &match attempt {
                Some(attempt) => Request::Resume(entry.name, attempt.id.clone()),
                None => Request::Visit((challenge.link)(self.progress.day)),
            };
            let detail = if attempt.is_some_and(|attempt| attempt.details.can_continue()) {
                &BEGUN
            } else {
                &challenge.task
            };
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
        STATUS.with(&[&self.progress.day.name(), &self.progress.summary()])
    }
}
