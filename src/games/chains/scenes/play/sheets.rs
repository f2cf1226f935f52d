//! The pause, the result and the controls of a replay.

use super::control::Control;
use super::driver::{Driver, Playback};
use super::layout::Layout;
use super::session::rival;
use crate::games::chains::rules::Chains;
use crate::games::chains::scenes::shared::words::{self, CONTROLS, PAUSED};
use crate::games::chains::scenes::shared::{ladder, links, verdict};
use crate::play::text::texts;
use crate::play::{Game, MAX_ACTIONS, Outcome, Playable, Store, Text};
use crate::ui::ladder::{Finish, Place};
use crate::ui::words::{
    FROM_A_LINK, HELP, LADDER, MENU, NEEDS_KEYS, NEW_GAME, PAUSE, PLAY_AGAIN, REPLAY, RESUME, SETTINGS,
    SHARE, SPEED, TWO_PLAYERS,
};
use crate::ui::{Button, Cut, Icon, Rect, Request, Sheet, Ui};

texts! {
    RESTART: "Restart", "やり直す";
    CUT_SHORT: "The game ends here, at the limit of {0} moves.", "記録できる{0}手になったので、ここで終わりです。";
    NEW_BEST: "New high score!", "ハイスコア更新！";
    PLACED: "That is number {0} in your high scores.", "ハイスコアの{0}位です。";
    FOR_A_STAR: "Win with a {0}-chain for another star.", "{0}連鎖して勝つと、星がもう1つ。";
    USUAL_RULES: "Win with four colours or more for more stars.", "4色以上で勝つと、星がふえます。";
    PRACTISE: "Practise with puzzles", "問題でれんしゅうする";
    PLAY: "Play", "再生";
    STOP: "Pause", "停止";
    SECONDS: "{0} s", "{0}秒";
    SKIP_BACK: "Back {0} seconds", "{0}秒戻す";
    SKIP_ON: "Forward {0} seconds", "{0}秒進める";
}

pub const SKIP_SECONDS: i32 = 10;

pub fn pause(driver: &Driver) -> Sheet<'static, Control> {
    let replay = Button::new(Control::Watch, REPLAY).enabled(driver.has_moves());
    Sheet::new(PAUSED, Control::Resume)
        .words(words::summary(driver.game()))
        .buttons([
            Button::new(Control::Again, RESTART).icon(Icon::Again),
            Button::new(Control::NewGame, NEW_GAME).icon(Icon::Plus),
        ])
        .buttons([Button::new(Control::Controls, CONTROLS), replay, Button::new(Request::Share, SHARE)])
        .buttons([
            Button::new(Request::Help, HELP).icon(Icon::Help),
            Button::new(Request::Settings, SETTINGS).icon(Icon::Settings),
        ])
        .footer([
            Button::round(Request::Ladder(Chains::NAME), Icon::Ladder, LADDER),
            Button::new(Request::Home, MENU),
            Button::new(Control::Resume, RESUME).icon(Icon::Play).primary(),
        ])
}

pub fn waiting_for_keys() -> Sheet<'static, Control> {
    Sheet::new(TWO_PLAYERS, Control::NewGame)
        .words(NEEDS_KEYS)
        .footer([Button::new(Request::Home, MENU), Button::new(Control::NewGame, NEW_GAME).primary()])
}

/// The headline and the details of a finished game.
pub fn outcome(driver: &Driver) -> [Text; 2] {
    let (verdict, result) = (words::verdict(driver.game()), words::result(driver.game()));
    match driver.rank() {
        Some(1) => [NEW_BEST, result],
        Some(rank) => [verdict, result.then(&PLACED.with(&[&rank]))],
        None => [verdict, result],
    }
}

/// For a game that nobody lost: why it has ended.
pub fn why_cut_short(driver: &Driver) -> Option<Text> {
    driver.game().is_cut_short().then(|| CUT_SHORT.with(&[&words::figure(MAX_ACTIONS as u64)]))
}

/// Only a match against a rival is on the ladder, whose first rung is the lesson.
pub fn place(driver: &Driver, store: &mut Store) -> Option<Place> {
    let number = usize::from(rival(driver.setup())?.number());
    Some(Place::load(store, Chains::NAME, ladder::rungs, number, number - 1))
}

fn finish(driver: &Driver, place: &Place, details: Text) -> Option<Finish<Control>> {
    let (level, (_, outcome)) =
        (rival(driver.setup())?, Chains::result(driver.session.record(), driver.session.notes())?);
    let stars = driver.session.ladder_stars().map_or(0, |(_, stars)| stars);
    let remark = match stars {
        0 if outcome == Outcome::Won && !driver.session.is_own() => FROM_A_LINK,
        1 if !ladder::has_usual_rules(driver.setup()) => USUAL_RULES,
        1 | 2 => FOR_A_STAR.with(&[&ladder::chains_for_stars(level)[usize::from(stars - 1)]]),
        _ => details,
    };
    Some(Finish {
        game: Chains::NAME,
        rival: Some(ladder::animal(level)),
        outcome,
        stars,
        remark: why_cut_short(driver).unwrap_or(remark),
        next: place.next.clone(),
        again: Control::Again,
        help: place.needs_help.then(|| Button::new(Request::Visit(links::puzzle_list()), PRACTISE)),
    })
}

pub fn result(driver: &Driver, place: Option<&Place>, safe: Rect) -> Sheet<'static, Control> {
    let [headline, details] = outcome(driver);
    let others = [
        Button::new(Control::Watch, REPLAY).icon(Icon::Eye),
        Button::new(Request::Share, SHARE).icon(Icon::Share),
    ];
    if let Some(finish) = place.and_then(|place| finish(driver, place, details.clone())) {
        let sheet = Sheet::new(headline, Control::ShowResult(false));
        return finish.fill(sheet, safe).buttons(others);
    }
    let sheet =
        verdict::verdict(Sheet::new(headline, Control::ShowResult(false)), driver.is_celebrated(), details);
    why_cut_short(driver).into_iter().fold(sheet, Sheet::words).buttons(others).footer([
        Button::round(Request::Ladder(Chains::NAME), Icon::Ladder, LADDER),
        Button::new(Control::NewGame, NEW_GAME),
        Button::new(Control::Again, PLAY_AGAIN).primary(),
    ])
}

pub fn draw_replay_controls(ui: &mut Ui<Control>, playback: &Playback, layout: &Layout) {
    let skip = |way: i32, icon, name: Text| {
        let button = Button::tool(Control::Skip(way), icon, SECONDS.with(&[&SKIP_SECONDS]));
        button.named(name.with(&[&SKIP_SECONDS]))
    };
    let hold = match playback.paused {
        true => Button::tool(Control::Hold, Icon::Play, PLAY),
        false => Button::tool(Control::Hold, Icon::Pause, STOP).named(PAUSE),
    };
    let speed = Button::tool(Control::Faster, Icon::Fast, Text::plain(format_args!("{}×", playback.speed)));
    let rows = [
        vec![skip(-1, Icon::Undo, SKIP_BACK), hold.primary(), skip(1, Icon::Redo, SKIP_ON)],
        vec![speed.named(SPEED.with(&[&playback.speed])), Button::tool(Request::Share, Icon::Share, SHARE)],
    ];
    let button_areas = layout.button_areas.map(|mut button_area| button_area.cut_bottom(50.0));
    for (buttons, button_area) in rows.iter().zip(button_areas) {
        Button::draw_row(ui, buttons, button_area, 6.0);
    }
    let under = if layout.wide { button_areas[0] } else { button_areas[0].combine_with(button_areas[1]) };
    let (track, replay) = (Rect { y: under.y - 10.0, h: 5.0, ..under.pad(4.0, 0.0) }, &playback.replay);
    let (seen, line, accent) =
        (replay.state().tick() as f32 / replay.length().max(1) as f32, ui.theme.line, ui.accent);
    ui.fill(track, 3.0, line);
    ui.fill(Rect { w: track.w * seen.min(1.0), ..track }, 3.0, accent);
}
