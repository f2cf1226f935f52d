//! Where the parts of a battle go. The board is as large as leaves room for the card and the end of the turn.

use crate::games::tactics::art::land::FRONT;
use crate::games::tactics::rules::Battle;
use crate::ui::{Cut, Frame, Rect, TOUCH, vec2};

pub const TOOL_COUNT: usize = 6;
const GAP: f32 = 8.0;
/// The least and the most height of the card on a tall screen.
const CARD: (f32, f32) = (74.0, 104.0);
const END: (f32, f32) = (46.0, 56.0);
const ROSTER: f32 = 76.0;
const SEATS: f32 = 58.0;
/// The height of a row that shows the village or the objective.
pub const STAKE: f32 = 26.0;
const COST: f32 = 50.0;
/// A map with a longer side gets buttons to zoom.
const FINGER_SIZED: u8 = 9;

pub struct Layout {
    pub board: Rect,
    pub card: Rect,
    /// The two portraits sit at its ends.
    pub seats: Rect,
    pub cost: Rect,
    pub end: Rect,
    /// The enemies in order, where there is room.
    pub roster: Option<Rect>,
    pub zoom: Option<Rect>,
    /// The village and the objective, if the battle has either.
    pub stakes: Option<Rect>,
}

impl Layout {
    pub fn new(frame: &Frame, battle: &Battle) -> Self {
        let map = battle.board().map();
        let large = map.width().max(map.height()) > FINGER_SIZED;
        let stakes = u8::from(battle.board().village().is_some()) + u8::from(battle.objective().is_some());
        if frame.wide { Self::wide(frame, large, stakes) } else { Self::tall(frame.stage, large, stakes > 0) }
    }

    fn tall(mut stage: Rect, large: bool, has_stakes: bool) -> Self {
        let narrowed = |rect: Rect| rect.pad((rect.w - 560.0).max(0.0) / 2.0, 0.0);
        let stakes = has_stakes
            .then(|| narrowed(stage.cut_top(STAKE + GAP / 2.0).offset(vec2(0.0, -3.0)).cut_top(STAKE)));
        let mut spare = (stage.h - stage.w - FRONT - CARD.0 - END.0 - 2.0 * GAP).max(0.0);
        let mut grow = |(least, most): (f32, f32)| {
            let extra = spare.min(most - least);
            spare -= extra;
            least + extra
        };
        let (card, end) = (grow(CARD), grow(END));
        let mut row = narrowed(stage.cut_bottom(end));
        stage.cut_bottom(GAP);
        let mut card = narrowed(stage.cut_bottom(card));
        stage.cut_bottom(GAP);
        // The roster has the first call on spare height, unless there is too little for it anyway.
        let seats = if spare >= SEATS + ROSTER || (spare >= SEATS && (spare < ROSTER || large)) {
            spare -= SEATS;
            narrowed(stage.cut_top(SEATS))
        } else {
            card.cut_right(card.h / 2.0 + 4.0).cut_right(card.h / 2.0)
        };
        let roster = (spare >= ROSTER && !large)
            .then(|| stage.cut_top(ROSTER + (spare - ROSTER) / 3.0).cut_bottom(ROSTER));
        let zoom = large
            .then(|| row.cut_left(2.0 * TOUCH + 8.0))
            .map(|it| Rect { w: it.w - 4.0, ..it.pad(0.0, (it.h - TOUCH) / 2.0) });
        let end = row.cut_right(row.w * 0.46);
        row.cut_right(GAP);
        Self { board: stage, card, seats, cost: row, end, roster, zoom, stakes }
    }

    fn wide(frame: &Frame, large: bool, stakes: u8) -> Self {
        let (mut board, mut panel) = (frame.stage, frame.spare);
        let end = panel.cut_bottom(END.1.min(panel.h / 2.0).max(TOUCH));
        panel.cut_bottom(GAP / 2.0);
        let (is_cramped, mut cost) = (panel.h < COST - GAP, panel.cut_bottom(COST));
        panel.cut_bottom(GAP);
        // A phone on its side has no room in the panel, but plenty beside a square board.
        let mut column = if panel.h > 2.0 * CARD.1 {
            panel
        } else {
            board.cut_left((board.w - board.h).clamp(130.0, 240.0))
        };
        if column != panel {
            column.cut_right(GAP);
        }
        if is_cramped {
            cost = column.cut_bottom(COST + GAP).cut_bottom(COST);
        }
        let height = f32::from(stakes) * (STAKE + GAP / 2.0);
        let stakes = (stakes > 0).then(|| column.cut_top(height + GAP / 2.0).cut_top(height - GAP / 2.0));
        let seats = column.cut_top(SEATS + GAP).cut_top(SEATS.min(column.w * 0.3));
        let zoom = large
            .then(|| column.cut_top(TOUCH + GAP).cut_top(TOUCH))
            .map(|it| it.pad(it.w / 2.0 - TOUCH - 2.0, 0.0));
        let rows = if column.w > 7.0 * TOUCH { ROSTER } else { ROSTER + TOUCH + GAP };
        let roster = (column.h > rows + 170.0 && column.w >= 4.0 * TOUCH).then(|| column.cut_top(rows));
        Self { board, card: column, seats, cost, end, roster, zoom, stakes }
    }
}
