//! The sheet of a test: a bead for each match as it is played, and then what they add up to.

use super::control::Control;
use super::testing::Test;
use super::tiles::{self, NUDGE_HEIGHT};
use super::words;
use crate::games::soccer::art::stadium::WOOD;
use crate::games::soccer::rules::Entrant;
use crate::games::soccer::study::coaching::advice::Tip;
use crate::games::soccer::study::coaching::{MyTeam, Tally, Trial, Verdict, rivals};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::{AMBER, CORAL, CREAM, INK, LEAF, deep, mix};
use crate::ui::words::{DONE, DRAWN, LOST, NAMED, VERSUS, WON};
use crate::ui::{Button, Canvas, Cut, Icon, Ink, Rect, Sheet, Ui, Vec2, square, vec2};

texts! {
    TESTING: "Playing {0} matches against {1}.", "{1}と{0}試合しています。";
    PLAYED: "{0} of {1} matches", "{1}試合のうち{0}試合";
    STOP: "Stop", "やめる";
    BEATEN: "You beat {0}!", "{0}に勝った！";
    EVEN: "Too close to call!", "ほぼごかく！";
    NOT_YET: "Not yet!", "まだ勝てない！";
    POINTS: "You took {0}% of the points, give or take {1} for luck.", "とった勝ち点は{0}%（運で±{1}）。";
    AHEAD: "You were {0} goals a match ahead, give or take {1}.", "1試合あたり{0}点のリード（±{1}）。";
    BEHIND: "You were {0} goals a match behind, give or take {1}.", "1試合あたり{0}点の負け（±{1}）。";
    BETTER: "Better than your last version!", "前のテストより強くなった！";
    SAME: "Too close to your last version to tell.", "前のテストとのちがいは、わからないくらい。";
    WORSE: "Worse than your last version.", "前のテストより弱くなった。";
    CHANGE: "Goal difference: {0} then, {1} now.", "1試合の点差：前は{0}、今は{1}。";
    GO_BACK: "Use last version", "前のにもどす";
    NEXT_RIVAL: "Next: {0}", "次は{0}";
    KEEP_BUILDING: "Keep building", "もっと強くする";
}

const BEADS_ACROSS: usize = 10;
const PICTURE_SHAPE: f32 = 2.7;

fn tenths(number: f64) -> String {
    format!("{:.1}", number.abs())
}

fn signed(tally: Tally) -> String {
    format!("{:+.1}", tally.goal_difference().mean)
}

fn title(test: &Test) -> Text {
    let rival = words::short(test.rival);
    match test.tally().verdict() {
        _ if test.is_running() => VERSUS.with(&[&test.club.name(), &rival]),
        Verdict::Better => BEATEN.with(&[&rival]),
        Verdict::TooClose => EVEN,
        Verdict::Worse => NOT_YET,
    }
}

fn figures(tally: Tally) -> Text {
    let (points, goals) = (tally.points(), tally.goal_difference());
    let [share, luck] = [points.mean, points.margin].map(|share| (share * 100.0).round() as u32);
    let lead = if goals.mean < 0.0 { BEHIND } else { AHEAD };
    POINTS.with(&[&share, &luck]).then(&lead.with(&[&tenths(goals.mean), &tenths(goals.margin)]))
}

pub fn status(test: &Test) -> Text {
    if test.is_running() {
        return TESTING.with(&[&Trial::MATCHES, &words::name(test.rival)]);
    }
    title(test).then(&figures(test.tally()))
}

/// A win is a round green bead, a draw a pale ring and a loss a red square.
fn draw_bead(canvas: &mut Canvas, at: Vec2, size: f32, kind: usize) {
    match kind {
        0 => canvas.disc(at, size / 2.0, deep(LEAF)),
        1 => {
            canvas.disc(at, size / 2.0, CREAM);
            canvas.ring(at, size / 2.0, size * 0.16, mix(CREAM, INK, 0.6));
        }
        2 => canvas.fill(square(at, size * 0.86), size * 0.14, mix(CORAL, INK, 0.12)),
        _ => canvas.disc(at, size * 0.22, mix(WOOD[1], INK, 0.25)),
    }
}

fn draw_picture(canvas: &mut Canvas, rect: Rect, test: &Test) {
    let (tally, tray) = (test.tally(), rect.fit(1.0));
    canvas.shade(tray, tray.w * 0.08, WOOD[0], WOOD[1]);
    let counts = [tally.won, tally.drawn, tally.lost].map(usize::from);
    let mut kinds = counts.into_iter().enumerate().flat_map(|(kind, count)| std::iter::repeat_n(kind, count));
    for index in 0..Trial::MATCHES as usize {
        let cell = tray.inset(tray.w * 0.04).cell(index, BEADS_ACROSS, BEADS_ACROSS, 0.0);
        draw_bead(canvas, cell.center(), cell.w * 0.88, kinds.next().unwrap_or(counts.len()));
    }
    let moods = match tally.verdict() {
        _ if test.is_running() => [Mood::Thinking; 2],
        Verdict::Better => [Mood::Happy, Mood::Clapping],
        Verdict::TooClose => [Mood::Sweating; 2],
        Verdict::Worse => [Mood::Thinking, Mood::Gloating],
    };
    let places = [0.145, 0.855].map(|x| square(rect.at(x, 0.5), rect.w * 0.26));
    for (index, club) in [test.club, test.rival.club()].into_iter().enumerate() {
        canvas.art(Portrait(club.animal, moods[index]), places[index]);
    }
    if moods[0] == Mood::Happy && rivals::includes(test.rival) {
        tiles::star(canvas, square(places[0].at(0.82, 0.06), places[0].w * 0.5));
    }
}

fn draw_counts(canvas: &mut Canvas, rect: Rect, tally: Tally) {
    let theme = canvas.theme;
    for (kind, (label, count)) in
        [(WON, tally.won), (DRAWN, tally.drawn), (LOST, tally.lost)].into_iter().enumerate()
    {
        let cell = rect.cell(kind, 3, 1, 6.0);
        canvas.fill(cell, 12.0, theme.well);
        let mut rest = cell.pad(4.0, 3.0);
        canvas.one_line(&label, rest.cut_bottom(15.0), Ink::new(12.0, theme.muted));
        draw_bead(canvas, rest.center() - vec2(26.0, 0.0), 14.0, kind);
        canvas.one_line(count, rest.offset(vec2(6.0, 0.0)), Ink::new(22.0, theme.ink));
        canvas.announce(cell, NAMED.with(&[&label, &count]));
    }
}

fn draw_progress(canvas: &mut Canvas, mut rect: Rect, played: u32) {
    let (theme, accent, text) = (canvas.theme, canvas.accent, PLAYED.with(&[&played, &Trial::MATCHES]));
    let bar = rect.cut_top(14.0);
    canvas.fill(bar, 7.0, theme.well);
    canvas.fill(
        Rect { w: bar.h + (bar.w - bar.h) * played as f32 / Trial::MATCHES as f32, ..bar },
        7.0,
        accent,
    );
    canvas.one_line(&text, rect, Ink::new(14.0, theme.muted));
    canvas.announce(rect, text);
}

fn draw_comparison(canvas: &mut Canvas, mut rect: Rect, now: Tally, before: Tally) {
    let (text, icon, colour) = match now.compared_with(before) {
        Verdict::Better => (BETTER, Icon::Check, LEAF),
        Verdict::TooClose => (SAME, Icon::Help, AMBER),
        Verdict::Worse => (WORSE, Icon::Close, CORAL),
    };
    let (theme, change) = (canvas.theme, CHANGE.with(&[&signed(before), &signed(now)]));
    canvas.fill(rect, 12.0, theme.wash(colour));
    canvas.announce(rect, text.then(&change));
    canvas.tinted(icon, square(rect.cut_left(38.0).center(), 24.0), theme.ink);
    let mut lines = rect.pad(3.0, 4.0);
    canvas.one_line(text, lines.cut_top(lines.h * 0.55), Ink::new(16.0, theme.ink).left());
    canvas.one_line(change, lines, Ink::new(13.0, theme.muted).left());
}

/// What to do next: take on another rival, or make the team better.
fn onward(test: &Test, next: Option<Entrant>) -> Button<Control> {
    match (test.tally().verdict(), next) {
        (Verdict::Better, Some(next)) => {
            Button::new(Control::NextRival(next), NEXT_RIVAL.with(&[&words::short(next)]))
        }
        (Verdict::Better, None) => Button::new(Control::Close, DONE),
        _ => Button::new(Control::Close, KEEP_BUILDING),
    }
}

pub fn draw(ui: &mut Ui<Control>, test: &Test, saved: &MyTeam, can_edit: bool) {
    let tally = test.tally();
    let mut sheet = Sheet::new(title(test), Control::Close)
        .picture(PICTURE_SHAPE, |ui, rect| draw_picture(ui, rect, test))
        .custom(46.0, |ui, rect| draw_counts(ui, rect, tally));
    if test.is_running() {
        let sheet = sheet.custom(38.0, |ui, rect| draw_progress(ui, rect, tally.played()));
        return sheet.footer([Button::new(Control::Stop, STOP)]).draw(ui);
    }
    if let Some(before) = test.before {
        sheet = sheet.custom(48.0, move |ui, rect| draw_comparison(ui, rect, tally, before.tally));
    }
    sheet = sheet.words(figures(tally));
    if let Some(tip) = Tip::of(&test.club.mind).filter(|_| can_edit && tally.verdict() != Verdict::Better) {
        sheet = sheet
            .custom(NUDGE_HEIGHT + 2.0, move |ui, mut rect| tiles::tip(ui, rect.cut_top(NUDGE_HEIGHT), tip));
    }
    let onward = if can_edit { onward(test, saved.next_rival()) } else { Button::new(Control::Close, DONE) };
    sheet = sheet.footer([onward.primary()]);
    if can_edit && test.before.is_some() {
        sheet = sheet.beside_footer(Button::new(Control::GoBack, GO_BACK));
    }
    sheet.draw(ui);
    if let Some(confetti) = test.confetti {
        confetti.draw(ui);
    }
}
