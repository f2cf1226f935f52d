//! Reading the saves into rows, over as many frames as that takes.
//!
//! The games come in no order, so no row is shown until all are read. Rows would otherwise move under a finger.

use super::row::Row;
use crate::app::pages::shared::game_reader::GameReader;
use crate::games;
use crate::play::saves::games::remove;
use crate::play::saves::{Progress, rooms};
use crate::play::text::texts;
use crate::ui::theme::LEAF;
use crate::ui::{Canvas, Context, Cut, Ink, Rect, around, vec2};

texts! {
    pub READING: "Finding your games.", "ゲームを読み込んでいます。";
}

pub const DAYS_KEPT_DELETED: u64 = 30;

pub struct Listing {
    reader: GameReader,
    rows: Vec<Row>,
}

impl Listing {
    pub fn new(cx: &mut Context) -> Self {
        Self { reader: GameReader::new(cx.store.keys("")).hurried(), rows: Vec::new() }
    }

    /// Reads some more games, and removes those that were deleted long ago. Gives the rows once it has them all.
    pub fn read(&mut self, cx: &mut Context) -> Option<Vec<Row>> {
        for saved in self.reader.read(cx) {
            let Ok(entry) = games::find(rooms::game_of(&saved)) else { continue };
            let days_deleted =
                saved.details.deleted.map(|time| cx.store.now().saturating_sub(time) / 86_400_000);
            if days_deleted >= Some(DAYS_KEPT_DELETED) {
                remove(cx.store, &saved.game, &saved.id);
            } else if saved.details.progress != Progress::Fresh {
                self.rows.push(Row { entry, saved, just_deleted: None });
            }
        }
        self.reader.is_done().then(|| std::mem::take(&mut self.rows))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (mut middle, theme) = (around(area.center(), vec2(area.w.min(240.0), 52.0)), canvas.theme);
        let bar = middle.cut_bottom(10.0);
        canvas.one_line(READING, middle, Ink::new(17.0, theme.ink));
        canvas.fill(bar, 5.0, theme.well);
        canvas.fill(Rect { w: (bar.w * self.reader.share_read()).max(bar.h), ..bar }, 5.0, LEAF);
    }
}
