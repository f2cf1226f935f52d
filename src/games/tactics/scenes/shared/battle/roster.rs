//! The enemies in the order in which they strike.

use super::control::BattleControl;
use super::describe;
use crate::games::tactics::art::{DANGER, marks};
use crate::games::tactics::scenes::shared::preview::{Preview, order};
use crate::play::text::texts;
use crate::ui::words::NAMED;
use crate::ui::{Cut, Ink, Rect, TOUCH, Target, Ui, square, vec2};

texts! {
    ORDER: "They strike in this order", "敵はこの順にこうげきします";
    ENEMY: "Enemy", "敵";
}

/// A button for each enemy, which shows that one's danger alone.
pub fn draw(ui: &mut Ui<BattleControl>, mut rect: Rect, preview: &Preview) {
    let (theme, board) = (ui.theme, preview.board());
    let (heading, count) = (rect.cut_top(20.0), board.enemies().count());
    let across = if rect.w >= count as f32 * (TOUCH + 4.0) { count.max(1) } else { count.div_ceil(2) };
    let pitch = (rect.w / across as f32).min(TOUCH + 8.0);
    // Reinforcements can bring more enemies than there is room for. Each still carries its number on the board.
    if pitch < TOUCH || count.div_ceil(across) as f32 * pitch > rect.h + 1.0 {
        return;
    }
    ui.one_line(ORDER, heading, Ink::new(12.0, theme.muted));
    for (index, unit) in board.enemies().enumerate() {
        let (column, row) = (index % across, index / across);
        let offset = column as f32 - ((count - row * across).min(across) - 1) as f32 / 2.0;
        let tile = square(
            rect.at(0.5, 0.0) + vec2(offset, row as f32 + 0.5) * pitch,
            (pitch - 4.0).max(TOUCH).floor(),
        );
        let chosen = preview.selection.enemy(board) == Some(unit.id);
        ui.fill(tile, 13.0, if chosen { theme.wash(DANGER) } else { theme.well });
        ui.outline(tile, 13.0, if chosen { 2.0 } else { 0.0 }, DANGER);
        ui.art(unit.kind, tile.inset(4.0));
        marks::order(ui, tile.at(0.18, 0.14), tile.w * 1.1, order(board, unit.id).unwrap_or_default());
        let name = NAMED.with(&[&ENEMY, &describe::name(board, unit)]);
        ui.target(Target::new(BattleControl::Look(unit.square), tile, name).chosen(Some(chosen)));
    }
}
