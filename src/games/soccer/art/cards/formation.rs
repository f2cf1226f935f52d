//! A formation as pegs on half a pitch.

use super::sketch::{GRASS, YELLOW};
use crate::games::soccer::rules::pitch::WIDTH;
use crate::games::soccer::rules::{Formation, Role};
use crate::ui::theme::{INK, WHITE, mix};
use crate::ui::{Canvas, Cut, Rect, around, vec2};

/// The length of pitch that is shown, in pitch units from the team's own end.
const SHOWN: [f32; 2] = [-25.0, 290.0];

/// With a `role`, only the players who read its cards stand out.
pub fn draw_formation(canvas: &mut Canvas, rect: Rect, formation: Formation, role: Option<Role>) {
    canvas.fill(rect, rect.h * 0.2, GRASS);
    let goal = around(rect.at(0.03, 0.5), vec2(0.05, 0.4) * rect.size());
    canvas.fill(goal, 1.0, WHITE.with_alpha(0.7));
    let radius = (rect.h * 0.12).min(rect.w * 0.085);
    for (slot, place) in formation.places().into_iter().enumerate() {
        let at = rect.at((place.x - SHOWN[0]) / (SHOWN[1] - SHOWN[0]), place.y / WIDTH);
        if role.is_none_or(|role| formation.reads(slot, role)) {
            canvas.disc(at, radius + 1.0, INK);
            canvas.disc(at, radius, YELLOW);
        } else {
            canvas.disc(at, radius * 0.8, mix(GRASS, INK, 0.35));
        }
    }
}
