//! The end of a run: a feast in the village or a quiet walk home, and what the run has come to.

use std::f32::consts::PI;

use super::control::Control;
use super::landscape;
use super::page::{GAP, Page};
use super::result::SHOW_ME;
use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{GOLD, Grid, OURS, Sign, land};
use crate::games::tactics::rules::Square;
use crate::games::tactics::scenes::shared::expedition::progress::Progress;
use crate::games::tactics::scenes::shared::expedition::words::{NEW_EXPEDITION, title};
use crate::games::tactics::scenes::shared::{diorama, links};
use crate::games::tactics::study::expedition::{Expedition, Phase, Route, next_unlock};
use crate::play::text::texts;
use crate::play::{Record, Text};
use crate::ui::theme::{AMBER, CORAL, INK, LEAF, PLUM, SKY, WHITE};
use crate::ui::words::SHARE;
use crate::ui::{
    Button, Canvas, Confetti, Context, Cut, Icon, Ink, Rect, Request, TOUCH, Ui, around, sound, square, vec2,
};

texts! {
    WON: "The village is saved!", "村をすくった！";
    LOST: "The expedition is over.", "たんけんは、ここまで。";
    TALLY: "{0} of {1} battles won, {2} {2?objective|objectives} met.", "{1}戦のうち{0}勝、目標は{2}こたっせい。";
    NEXT_FRIEND: "{0} more {0?win|wins}, and the {1} joins you.", "あと{0}勝で、{1}がなかまになります。";
    SAME_ROUTE: "Same route", "同じコース";
}

const FEAST: [&str; 5] = ["TH.H.HT", ".......", ".......", ".......", "T.....T"];
const RUINS: [&str; 5] = ["P..r..P", ".r...r.", ".......", ".......", "P.....P"];
/// How long the animals dance, and how many hops they make in that time.
const DANCE: (f32, f32) = (5.0, 10.0);

pub struct EndingStage {
    confetti: Option<Confetti>,
    since: f64,
    /// The wins that the player has from all their expeditions.
    battles_won: u32,
}

impl EndingStage {
    pub fn new(run: &Expedition, cx: &mut Context) -> Self {
        let confetti = (run.phase() == Phase::Won).then(|| Confetti::new(cx, 0.2));
        confetti.inspect(|_| cx.play_higher(sound::WIN, 5.0));
        Self { confetti, since: cx.now(), battles_won: Progress::load(cx.store).battles_won() }
    }

    fn verdict(run: &Expedition) -> Text {
        if run.phase() == Phase::Won { WON } else { LOST }
    }

    fn account(&self, run: &Expedition) -> Text {
        let tally = TALLY.with(&[&run.battles_won(), &Route::ROWS, &run.objectives_met()]);
        let friend =
            next_unlock(self.battles_won).map(|(kind, wins)| NEXT_FRIEND.with(&[&wins, &kind.name()]));
        friend.iter().fold(tally, |all, next| all.then(next))
    }

    pub fn status(&self, run: &Expedition) -> Text {
        Self::verdict(run).then(&self.account(run))
    }

    pub fn draw(&self, ui: &mut Ui<Control>, record: &Record<Expedition>) {
        let (run, theme) = (record.state(), ui.theme);
        let mut page = Page::begin(ui, run);
        let is_won = run.phase() == Phase::Won;
        let height = page.stage.w.min(560.0) * 5.0 / 7.0 + 290.0;
        if page.panel.is_none() {
            page.stage = around(page.stage.center(), vec2(page.stage.w, page.stage.h.min(height)));
        }
        let mut card = page.cut_card(if page.stage.h > 480.0 { 156.0 } else { 122.0 });
        let mut stage = around(page.stage.center(), page.stage.size().min(vec2(720.0, 600.0)));
        let mut heading = stage.cut_top(if stage.h > 340.0 { 70.0 } else { 52.0 });
        ui.one_line(title(run.plan()), heading.cut_bottom(heading.h * 0.4), Ink::new(14.0, theme.muted));
        let colour = if is_won { theme.vivid(ui.accent) } else { theme.ink };
        ui.one_line(Self::verdict(run), heading, Ink::new(heading.h * 0.72, colour));
        draw_battles(
            ui,
            stage.cut_bottom(if stage.h > 260.0 { 48.0 } else { 36.0 }).pad(0.0, 5.0),
            run,
            self.since,
        );
        self.draw_scene(ui, stage, run);

        let again = Button::new(Request::Start(record.link_to(0)), SAME_ROUTE);
        let first = if is_won {
            Button::new(Request::Share, SHARE).icon(Icon::Share)
        } else {
            Button::new(Control::ShowMe, SHOW_ME).icon(Icon::Hint)
        };
        if card.w < 290.0 && card.h > 2.0 * TOUCH + 70.0 {
            [again, first]
                .iter()
                .for_each(|button| button.draw(ui, card.cut_bottom(TOUCH + 6.0).cut_bottom(TOUCH)));
        } else {
            Button::draw_row(ui, &[first, again], card.cut_bottom(TOUCH + 6.0).cut_bottom(TOUCH), GAP);
        }
        let wash = theme.wash(ui.accent);
        ui.fill(card, 16.0, wash);
        let mut words = card.pad(10.0, 4.0);
        if let Some((kind, _)) = next_unlock(self.battles_won).filter(|_| card.w > 280.0 || card.h > 200.0) {
            let place =
                if card.h > 200.0 { words.cut_top(words.h * 0.5) } else { words.cut_left(words.h.min(72.0)) };
            ui.tinted(
                kind,
                square(place.center(), place.size().min_element().min(110.0).floor()),
                INK.with_alpha(0.5),
            );
        }
        ui.text(self.account(run), words, Ink::new(15.0, theme.ink));
        page.finish(ui, Button::new(Request::Replace(links::expedition()), NEW_EXPEDITION).primary());
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }

    /// The squad with all that it has gained, and the last foe: wound down, or still standing.
    fn draw_scene(&self, canvas: &mut Canvas, area: Rect, run: &Expedition) {
        let (Some(stop), is_won) = (run.stop(), run.phase() == Phase::Won) else { return };
        let (rows, turf) = (if is_won { FEAST } else { RUINS }, landscape::turf(stop.region));
        let grid = diorama::draw_over(canvas, area, diorama::squares(&rows), &land::turf(turf));
        let (large, foe) = (Grid { cell: (grid.cell * 1.4).floor(), ..grid }, vec2(3.5, 1.65));
        let pose = |place| Pose { place: place * grid.cell / large.cell, ..Pose::on(Square::default()) };
        if is_won {
            draw_bunting(canvas, &grid);
            piece::draw(
                canvas,
                &grid,
                stop.foe,
                Pose { place: foe + vec2(-0.2, 0.1), lean: 0.5, ..Pose::on(Square::default()) },
            );
            grid.put(canvas, Sign::Dizzy, grid.point(foe + vec2(0.85, -0.55)), 0.5);
        } else {
            piece::draw(canvas, &large, stop.foe, pose(foe));
        }
        let danced = if is_won { canvas.progress(self.since, DANCE.0) } else { 1.0 };
        for (index, member) in run.squad().iter().enumerate() {
            let (place, beat) =
                (vec2(1.7 + 1.8 * index as f32, 3.3), (danced * DANCE.1 + index as f32 / 3.0) * PI);
            let vigour = ((1.0 - danced) * 6.0).min(1.0);
            let lean = if is_won { 0.16 * beat.cos() * vigour } else { 0.14 * (index as f32 - 1.0) };
            piece::draw(
                canvas,
                &large,
                member.kind,
                Pose { lift: 0.3 * beat.sin().abs() * vigour, lean, ..pose(place) },
            );
            let count = member.upgrades.iter(member.kind).count() as f32;
            let pitch = (1.7 / count).min(0.5);
            for (number, upgrade) in member.upgrades.iter(member.kind).enumerate() {
                let centre = grid.point(place + vec2((number as f32 - (count - 1.0) / 2.0) * pitch, 1.05));
                canvas.disc(centre, grid.cell * 0.25, WHITE.with_alpha(0.85));
                grid.put(canvas, upgrade, centre, 0.4);
            }
        }
    }
}

fn draw_bunting(canvas: &mut Canvas, grid: &Grid) {
    const FLAGS: usize = 14;
    let at = |index: usize| {
        let share = index as f32 / FLAGS as f32;
        grid.point(vec2(7.0 * share, 0.75 + 0.4 * (share * 2.0 * PI).sin().abs()))
    };
    for index in 0..FLAGS {
        let (from, to) = (at(index), at(index + 1));
        canvas.line(from, to, 1.5, INK);
        canvas.disc(
            from.lerp(to, 0.5) + vec2(0.0, grid.cell * 0.12),
            grid.cell * 0.12,
            [CORAL, GOLD, SKY, PLUM, LEAF][index % 5],
        );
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
            _ if index >= run.battles_won() => (theme.muted, Icon::Close),
            _ if index + 1 == Route::ROWS => (AMBER, Icon::Trophy),
            _ => (OURS, Icon::Check),
        };
        let shown = canvas.progress(since + 0.12 * index as f64, 0.2);
        canvas.disc(place.center(), place.w / 2.0 * shown, colour);
        canvas.tinted(icon, place.inset(place.w * 0.2), WHITE.with_alpha(shown));
    }
}
