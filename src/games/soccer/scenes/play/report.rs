//! The card at full time: the scorers, the shot map and the statistics, or else a bracket or a table.

use super::control::Control;
use crate::games::soccer::art::animals::rgb;
use crate::games::soccer::art::camera::Camera;
use crate::games::soccer::art::{figure, stadium};
use crate::games::soccer::rules::{Club, Match, ShotOutcome, Side, statistics};
use crate::games::soccer::scenes::shared::words::{self, Name};
use crate::games::soccer::scenes::shared::{bracket, roster::Roster, standings};
use crate::games::soccer::study::{Cup, honours, seasons::Season};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{INK, WHITE};
use crate::ui::words::{AND, NAMED};
use crate::ui::{Button, Canvas, Cut, Icon, Ink, Rect, Target, Ui, Vec2, around, square, vec2};

texts! {
    POSSESSION: "Possession %", "支配率 %";
    SHOTS: "Shots", "シュート";
    PASSES: "Passes completed", "パス成功";
    TACKLES: "Tackles", "タックル";
    SAVES: "Saves", "セーブ";
    FIGURES: "{0}: {1} to {2}", "{0}：{1} 対 {2}";
    SCORED: "{0}", "{0}";
    SCORED_MANY: "{0} ×{1}", "{0}×{1}";
    OWN_GOAL: "{0} (own goal)", "{0}（オウンゴール）";
    BEST_PLAYER: "Player of the match: {0}", "最優秀選手：{0}";
    KEY: "Shots: a star scored, a dot was saved, a ring missed.", "星はゴール、点はセーブ、輪は外れたシュート";
}

pub enum Body<'a> {
    Statistics(&'a Match),
    Bracket(Cup),
    Table(&'a Season),
}

/// `waited` is the share gone of the wait for the next match.
pub fn draw(
    ui: &mut Ui<Control>,
    stage: Rect,
    title: &Text,
    body: Body,
    waited: f32,
    buttons: &[Button<Control>],
) {
    let (theme, wide) = (ui.theme, stage.w > stage.h);
    let size = if wide { vec2(660.0, 310.0) } else { vec2(350.0, 540.0) };
    let mut card = around(stage.center(), size.min(stage.size() - 8.0));
    ui.card(card, 22.0, 10.0);
    ui.target(Target::surface(Control::Report, card));
    let (track, accent) = (Rect { y: card.bottom() - 7.0, h: 3.0, ..card.pad(22.0, 0.0) }, ui.accent);
    ui.fill(Rect { w: track.w * waited.min(1.0), ..track }, 1.5, accent);
    card = card.inset(12.0);
    ui.text(title, card.cut_top(30.0), Ink::new(22.0, theme.ink));
    if !buttons.is_empty() {
        let row = card.cut_bottom(46.0).narrowed(420.0);
        Button::draw_row(ui, buttons, row, 8.0);
    }
    card = card.pad(0.0, 6.0);
    match body {
        Body::Statistics(game) => draw_statistics(ui, card, game, wide),
        Body::Bracket(cup) => bracket::draw(ui, card, &cup, &Roster::built_in()),
        Body::Table(season) => standings::draw(ui, card, season, &Roster::built_in()),
    }
}

fn draw_statistics(canvas: &mut Canvas, mut card: Rect, game: &Match, wide: bool) {
    let (theme, teams) = (canvas.theme, *game.clubs());
    let mut map = if wide { card.cut_left(card.w * 0.52) } else { card.cut_top(card.h * 0.58) };
    draw_honours(canvas, &mut map, game, teams);
    canvas.text(&KEY, map.cut_bottom(20.0), Ink::new(11.0, theme.muted));
    draw_shots(canvas, map, game, teams);
    draw_figures(canvas, card.pad(8.0, 0.0), game, teams);
}

/// Each side's scorers and the player of the match, in rows cut from the top of `rect`.
fn draw_honours(canvas: &mut Canvas, rect: &mut Rect, game: &Match, teams: [Club; 2]) {
    let (height, ink) = ((rect.h * 0.1).clamp(14.0, 21.0), canvas.theme.ink);
    let mut draw_row = |side: Side, words: &Text, spoken: Text| {
        let mut row = rect.cut_top(height).pad(8.0, 0.0);
        canvas.announce(row, spoken);
        figure::head(canvas, teams[side.index()], row.cut_left(height));
        canvas.one_line(words, row.pad(4.0, 0.0), Ink::new(0.7 * height, ink).left());
    };
    for side in Side::BOTH {
        let scorers = honours::scorers(game, side).into_iter().map(|(id, goals)| {
            let name = Name::of(id, teams);
            let entry = if goals > 1 { SCORED_MANY.with(&[&name, &goals]) } else { SCORED.with(&[&name]) };
            if id.side() == side { entry } else { OWN_GOAL.with(&[&entry]) }
        });
        if let Some(list) = scorers.reduce(|list, next| AND.with(&[&list, &next])) {
            draw_row(side, &list, NAMED.with(&[&words::short_name(teams[side.index()]), &list]));
        }
    }
    let best = honours::player_of_the_match(game);
    let line = BEST_PLAYER.with(&[&Name::of(best, teams)]);
    draw_row(best.side(), &line, line.clone());
}

fn draw_shots(canvas: &mut Canvas, rect: Rect, game: &Match, teams: [Club; 2]) {
    let camera = Camera::overhead(rect.fit(2.0));
    stadium::draw_pitch(canvas, &camera);
    // The pitch is turned round, so that each side's shots are on its own side of the card.
    let place = |at| camera.place(Side::Away.place(at));
    for side in Side::BOTH {
        let at = place(side.own_goal().lerp(side.far_goal(), 0.565)) - vec2(0.0, 112.0 * camera.scale);
        figure::badge(canvas, teams[side.index()], square(at, 56.0 * camera.scale));
    }
    let mut shots = game.shots().to_vec();
    shots.sort_by_key(|shot| shot.outcome == ShotOutcome::Goal);
    for shot in shots {
        let (at, colour) = (place(shot.from), rgb(teams[shot.by.side().index()].kit.main()));
        match shot.outcome {
            ShotOutcome::Goal => {
                canvas.line(at, place(shot.by.side().far_goal()), 1.2, WHITE.with_alpha(0.7));
                canvas.tinted(Icon::Star, square(at, 21.0), INK);
                canvas.tinted(Icon::Star, square(at, 16.0), colour);
            }
            ShotOutcome::Saved => {
                canvas.disc(at, 5.5, INK);
                canvas.disc(at, 4.3, colour);
            }
            _ => {
                canvas.ring(at, 5.5, 3.6, INK);
                canvas.ring(at, 4.8, 2.2, colour);
            }
        }
    }
}

fn draw_figures(canvas: &mut Canvas, rect: Rect, game: &Match, teams: [Club; 2]) {
    let (theme, stats) = (canvas.theme, game.stats());
    let rows: [(Text, [u32; 2]); 5] = [
        (POSSESSION, statistics::possession(game)),
        (SHOTS, statistics::shot_counts(game)),
        (PASSES, stats.map(|side| side.completed)),
        (TACKLES, stats.map(|side| side.tackles)),
        (SAVES, stats.map(|side| side.saves)),
    ];
    for (index, (name, [home, away])) in rows.iter().enumerate() {
        let mut row = rect.cell(index, 1, rows.len(), 3.0);
        canvas.announce(row, FIGURES.with(&[name, home, away]));
        canvas.text(home, row.cut_left(32.0), Ink::new(16.0, theme.ink));
        canvas.text(away, row.cut_right(32.0), Ink::new(16.0, theme.ink));
        let mut bar = around(row.center() + Vec2::Y * 8.0, vec2(row.w, 7.0));
        canvas.text(name, row.offset(Vec2::Y * -5.0), Ink::new(12.0, theme.muted));
        let share = if home + away == 0 { 0.5 } else { *home as f32 / (home + away) as f32 };
        for (team, part) in teams.into_iter().zip([bar.cut_left(bar.w * share), bar]) {
            canvas.fill(part.pad(1.0, 0.0), 3.5, rgb(team.kit.main()));
            canvas.outline(part.pad(1.0, 0.0), 3.5, 1.0, theme.ink.with_alpha(0.3));
        }
    }
}
