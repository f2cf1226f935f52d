//! The end of a run: what it has come to, and the ways to the next.

use super::control::Control;
use super::finale;
use super::page::{GAP, Page};
use super::result::SHOW_ME;
use crate::games::tactics::art::{DANGER, OURS, Sign, piece};
use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::expedition::progress::Progress;
use crate::games::tactics::scenes::shared::expedition::words::{NEW_EXPEDITION, title};
use crate::games::tactics::scenes::shared::links;
use crate::games::tactics::study::expedition::{Expedition, Phase, Route, next_unlock};
use crate::play::text::texts;
use crate::play::{Record, Text};
use crate::ui::theme::{AMBER, WHITE};
use crate::ui::words::SHARE;
use crate::ui::{
    Button, Canvas, Confetti, Context, Cut, Icon, Ink, Rect, Request, TOUCH, Ui, around, sound, square, vec2,
};

texts! {
    WON: "The village is saved!", "村をすくった！";
    LOST: "The expedition is over.", "たんけんは、ここまで。";
    BATTLE_LOST: "Battle {0} was lost.", "第{0}戦に負けました。";
    TALLY: "{0} of {1} battles won, {2} {2?objective|objectives} met.", "{1}戦のうち{0}勝、目標は{2}こたっせい。";
    NEXT_FRIEND: "{0} more {0?win|wins}, and the {1} joins you.", "あと{0}勝で、{1}がなかまになります。";
    ALL_FRIENDS: "Every animal has joined you.", "動物は全員なかまになりました。";
    SAME_ROUTE: "Same route", "同じコース";
}

pub struct EndingStage {
    confetti: Option<Confetti>,
    since: f64,
    /// The next animal to be unlocked, and how many more wins that takes.
    next_friend: Option<(Kind, u32)>,
}

fn verdict(run: &Expedition) -> Text {
    if run.phase() == Phase::Won { WON } else { LOST }
}

/// Why a run was lost, which it can be while the village has hearts left.
fn reason(run: &Expedition) -> Option<Text> {
    let outcome = run.battle()?.outcome().filter(|outcome| !outcome.is_win())?;
    Some(BATTLE_LOST.with(&[&run.path().len()]).then(&outcome.text()))
}

fn tally(run: &Expedition) -> Text {
    TALLY.with(&[&run.battles_won(), &Route::ROWS, &run.objectives_met()])
}

impl EndingStage {
    pub fn new(run: &Expedition, cx: &mut Context) -> Self {
        let confetti = (run.phase() == Phase::Won).then(|| Confetti::new(cx, 0.2));
        confetti.inspect(|_| cx.play_higher(sound::WIN, 5.0));
        Self { confetti, since: cx.now(), next_friend: next_unlock(Progress::load(cx.store).battles_won()) }
    }

    fn outlook(&self) -> Text {
        self.next_friend.map_or(ALL_FRIENDS, |(kind, wins)| NEXT_FRIEND.with(&[&wins, &kind.name()]))
    }

    pub fn status(&self, run: &Expedition) -> Text {
        reason(run)
            .into_iter()
            .chain([tally(run), self.outlook()])
            .fold(verdict(run), |all, next| all.then(&next))
    }

    pub fn draw(&self, ui: &mut Ui<Control>, record: &Record<Expedition>) {
        let (run, theme) = (record.state(), ui.theme);
        let (mut page, is_won) = (Page::begin(ui, run), run.phase() == Phase::Won);
        let is_roomy = page.stage.h > 480.0;
        let mut card = page.cut_card(if is_roomy { 124.0 } else { 98.0 }).cut_bottom(290.0);
        let width = page.stage.w.min(700.0);
        let mut stage = around(
            page.stage.center(),
            vec2(width, page.stage.h.min(width / finale::SHAPE + if is_won { 160.0 } else { 188.0 })),
        );
        let mut heading = stage.cut_top(if is_roomy { 76.0 } else { 52.0 }).pad(0.0, 3.0);
        ui.one_line(title(run.plan()), heading.cut_bottom(heading.h * 0.4), Ink::new(14.0, theme.muted));
        let colour = if is_won { theme.vivid(ui.accent) } else { theme.ink };
        ui.one_line(verdict(run), heading, Ink::new((heading.h * 0.72).floor(), colour));
        if let Some(reason) = reason(run) {
            ui.one_line(reason, stage.cut_top(28.0).cut_top(20.0), Ink::new(15.0, theme.ink));
        }
        ui.one_line(tally(run), stage.cut_bottom(22.0), Ink::new(15.0, theme.ink));
        draw_battles(ui, stage.cut_bottom(if is_roomy { 52.0 } else { 34.0 }).pad(0.0, 5.0), run, self.since);
        finale::draw(ui, stage, run, self.since);

        let first = match is_won {
            true => Button::new(Request::Share, SHARE).icon(Icon::Share),
            false => Button::new(Control::ShowMe, SHOW_ME).icon(Icon::Hint),
        };
        let buttons = [first, Button::new(Request::Start(record.link_to(0)), SAME_ROUTE)];
        let rows = if card.w < 290.0 && card.h > 2.0 * TOUCH + 60.0 { 2 } else { 1 };
        let place = card.cut_bottom(rows as f32 * (TOUCH + 6.0));
        for (index, row) in buttons.chunks(2 / rows).enumerate() {
            Button::draw_row(ui, row, place.cell(index, 1, rows, 0.0).cut_bottom(TOUCH), GAP);
        }
        self.draw_outlook(ui, card);
        page.finish(ui, Button::new(Request::Replace(links::expedition()), NEW_EXPEDITION).primary());
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }

    /// The shadow of the next animal to join.
    fn draw_outlook(&self, canvas: &mut Canvas, card: Rect) {
        let (wash, ink, mut words) =
            (canvas.theme.wash(canvas.accent), canvas.theme.ink, card.pad(10.0, 4.0));
        canvas.fill(card, 16.0, wash);
        let place = if card.h > 150.0 {
            words.cut_top(words.h * 0.6)
        } else {
            words.cut_left(words.h.min(words.w * 0.28))
        };
        let picture = square(place.center(), (place.size().min_element() - 4.0).floor());
        match self.next_friend {
            Some((kind, _)) => piece::silhouette(canvas, kind, picture),
            None => canvas.art(Sign::Map, picture),
        }
        canvas.text(self.outlook(), words, Ink::new(15.0, ink));
    }
}

/// A disc for each battle, which fill one after another as far as the run got.
fn draw_battles(canvas: &mut Canvas, row: Rect, run: &Expedition, since: f64) {
    let (theme, row) = (canvas.theme, around(row.center(), vec2((row.h * 9.0).min(row.w), row.h)));
    for index in 0..Route::ROWS {
        let place = row.cell(index, Route::ROWS, 1, 4.0).fit(1.0);
        canvas.disc(place.center(), place.w / 2.0, theme.well);
        let (colour, icon) = match index {
            _ if index >= run.path().len() => continue,
            _ if index >= run.battles_won() => (DANGER, Icon::Close),
            _ if index + 1 == Route::ROWS => (AMBER, Icon::Trophy),
            _ => (OURS, Icon::Check),
        };
        let shown = canvas.progress(since + 0.12 * index as f64, 0.2);
        canvas.disc(place.center(), place.w / 2.0 * shown, colour);
        canvas.tinted(icon, place.inset(place.w * 0.2), WHITE.with_alpha(shown));
    }
}
