//! The buttons and the track under a replay.

use super::control::Control;
use super::driver::{Driver, Playback};
use super::sheets::race_button;
use crate::games::chains::scenes::shared::timed::layout::Layout;
use crate::games::chains::scenes::shared::words::REVIEW;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{PAUSE, SPEED};
use crate::ui::{Button, Cut, Icon, Rect, Ui};

texts! {
    PLAY: "Play", "再生";
    STOP: "Pause", "停止";
    SECONDS: "{0} s", "{0}秒";
    SKIP_BACK: "Back {0} seconds", "{0}秒戻す";
    SKIP_ON: "Forward {0} seconds", "{0}秒進める";
}

pub const SKIP_SECONDS: i32 = 10;
const ROW: f32 = 48.0;
const GAP: f32 = 6.0;

/// The upper row leads on from the replay, and the lower one works it.
pub fn draw(ui: &mut Ui<Control>, driver: &Driver, playback: &Playback, layout: &Layout) {
    let race = race_button(driver).map(Button::primary);
    let skip = |way: i32, icon, name: Text| {
        let button = Button::tool(Control::Skip(way), icon, SECONDS.with(&[&SKIP_SECONDS]));
        button.named(name.with(&[&SKIP_SECONDS]))
    };
    let hold = match playback.paused {
        true => Button::tool(Control::Hold, Icon::Play, PLAY),
        false => Button::tool(Control::Hold, Icon::Pause, STOP).named(PAUSE),
    };
    let hold = if race.is_some() { hold } else { hold.primary() };
    let speed = Button::tool(Control::Faster, Icon::Fast, Text::plain(format_args!("{}×", playback.speed)));
    let rows = [
        vec![skip(-1, Icon::Undo, SKIP_BACK), hold, skip(1, Icon::Redo, SKIP_ON)],
        vec![speed.named(SPEED.with(&[&playback.speed])), Button::share_tool()],
    ];
    let [mut left, mut right] = layout.button_areas;
    let lower = [left.cut_bottom(ROW), right.cut_bottom(ROW)];
    for (buttons, place) in rows.iter().zip(lower) {
        Button::draw_row(ui, buttons, place, GAP);
    }
    let under = if layout.wide { lower[0] } else { lower[0].combine_with(lower[1]) };
    let (track, replay) = (Rect { y: under.y - 10.0, h: 5.0, ..under.pad(4.0, 0.0) }, &playback.replay);
    let (seen, line, accent) =
        (replay.state().tick() as f32 / replay.length().max(1) as f32, ui.theme.line, ui.accent);
    ui.fill(track, 3.0, line);
    ui.fill(Rect { w: track.w * seen.min(1.0), ..track }, 3.0, accent);

    let upper = lower.map(|place| Rect { y: track.y - 5.0 - ROW, ..place });
    let onward: Vec<_> =
        [Button::new(Control::Review, REVIEW).icon(Icon::Graph)].into_iter().chain(race).collect();
    if layout.wide {
        onward.iter().zip(upper).for_each(|(button, place)| button.draw(ui, place));
    } else {
        Button::draw_row(ui, &onward, upper[0].combine_with(upper[1]), GAP);
    }
}
