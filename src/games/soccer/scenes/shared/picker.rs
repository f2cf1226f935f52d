//! A team to be picked from a grid.

use super::roster::draw_name;
use crate::games::soccer::art::figure;
use crate::games::soccer::rules::Club;
use crate::play::Text;
use crate::ui::{Control, Cut, Rect, Target, Ui};

pub fn draw_choice<C: Control>(
    ui: &mut Ui<C>,
    mut cell: Rect,
    control: C,
    team: Club,
    name: Text,
    is_chosen: bool,
) {
    let (theme, accent) = (ui.theme, ui.accent);
    ui.target(Target::new(control, cell, name).chosen(Some(is_chosen)));
    ui.fill(cell, 12.0, if is_chosen { theme.wash(accent) } else { theme.well });
    if is_chosen {
        ui.outline(cell, 12.0, 2.5, accent);
    }
    cell = cell.inset(3.0);
    let size = if cell.w > 70.0 { 13.0 } else { 11.0 };
    draw_name(ui, team, cell.cut_bottom(size + 4.0), size, theme.ink);
    figure::badge(ui, team, cell.fit(1.0));
}
