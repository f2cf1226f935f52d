//! The pause, the result and the controls of a replay.

use super::control::Control;
use super::driver::{Driver, Playback};
use super::layout::Layout;
use crate::games::chains::scenes::shared::verdict;
use crate::games::chains::scenes::shared::words::{self, CONTROLS, PAUSED, REPLAY};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{HELP, MENU, NEW_GAME, PAUSE, PLAY_AGAIN, RESUME, SETTINGS, SHARE, SPEED};
use crate::ui::{Button, Cut, Icon, Rect, Request, Sheet, Ui};

texts! {
    RESTART: "Restart", "やり直す";
    NOT_OWN: "This game came from a link, so it sets no high score.", "リンクから開いたゲームは、ハイスコアに残りません。";
    NEW_BEST: "New high score!", "ハイスコア更新！";
    PLACED: "That is number {0} in your high scores.", "ハイスコアの{0}位です。";
    PLAY: "Play", "再生";
    STOP: "Pause", "停止";
    SECONDS: "{0} s", "{0}秒";
    SKIP_BACK: "Back {0} seconds", "{0}秒戻す";
    SKIP_ON: "Forward {0} seconds", "{0}秒進める";
}

pub const SKIP_SECONDS: i32 = 10;

pub fn pause(driver: &Driver) -> Sheet<'static> {
    let note = if driver.is_own { words::summary(driver.game()) } else { NOT_OWN };
    let replay = Button::new(Control::Watch, REPLAY).enabled(driver.has_moves());
    Sheet::new(PAUSED, Control::Resume)
        .words(note)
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
            Button::new(Request::Home, MENU),
            Button::new(Control::Resume, RESUME).icon(Icon::Play).primary(),
        ])
}

/// The headline and the details of a finished game that took this `place` in the high scores.
pub fn outcome(driver: &Driver, rank: Option<usize>) -> [Text; 2] {
    let (verdict, result) = (words::verdict(driver.game()), words::result(driver.game()));
    match rank {
        Some(1) => [NEW_BEST, result],
        Some(rank) => [verdict, result.then(&PLACED.with(&[&rank]))],
        None => [verdict, result],
    }
}

pub fn result(driver: &Driver, rank: Option<usize>) -> Sheet<'static> {
    let [headline, details] = outcome(driver, rank);
    verdict::verdict(Sheet::new(headline, Control::ShowResult(false)), driver.is_celebrated(rank), details)
        .buttons([
            Button::new(Control::Watch, REPLAY).icon(Icon::Eye),
            Button::new(Request::Share, SHARE).icon(Icon::Share),
        ])
        .footer([Button::new(Control::NewGame, NEW_GAME), Button::new(Control::Again, PLAY_AGAIN).primary()])
}

pub fn draw_replay_controls(ui: &mut Ui, playback: &Playback, layout: &Layout) {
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
