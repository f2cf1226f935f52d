//! One saved game in the list.

use super::Control;
use crate::app::pages::shared::tile;
use crate::play::saves::games::Listed;
use crate::play::saves::{Kind, SavedGame, Summary, rooms};
use crate::play::text::texts;
use crate::play::{Day, Text};
use crate::ui::{
    Button, Canvas, Context, Cut, Entry, Icon, Ink, Rect, Request, TOUCH, Target, Ui, around, square, vec2,
    words,
};

texts! {
    DELETE: "Delete {0}", "削除：{0}";
    RESTORE: "Restore", "もどす";
    RESTORE_GAME: "Restore {0}", "もどす：{0}";
    UNDO_DELETE: "Undo deleting {0}", "削除を取り消す：{0}";
    DELETED: "Deleted", "削除しました";
    PRACTICE: "Practice", "練習";
    TODAY: "Today", "今日";
    WITH_YEAR: "{0} {1}", "{1}年{0}";
    DOTTED: "{0} · {1}", "{0}・{1}";
}

pub const HEIGHT: f32 = 76.0;

pub struct Row {
    pub entry: &'static Entry,
    pub saved: Listed,
    /// The whole game, if it was deleted on this visit. The row then keeps its place with an Undo, which works
    /// even if full storage has removed the game for good.
    pub just_deleted: Option<SavedGame>,
}

/// What turns a save's time stamp into a date on the player's own calendar.
#[derive(Clone, Copy)]
pub struct Calendar {
    today: Day,
    seconds_ahead: f64,
}

impl Calendar {
    pub fn new(cx: &Context) -> Self {
        Self { today: cx.today(), seconds_ahead: cx.seconds_ahead_of_utc() }
    }

    /// Such as "Today 14:05", "3 March 9:30" or "3 March 2025". Saves of the first format may have no date.
    fn date(self, time: u64) -> Text {
        let seconds = time as f64 / 1000.0 + self.seconds_ahead;
        let (day, today, clock) =
            (Day::at(seconds), self.today, words::clock((seconds.rem_euclid(86_400.0) / 60.0) as u32));
        match day.parts()[0] {
            ..=1970 => Text::default(),
            year if year != today.parts()[0] => WITH_YEAR.with(&[&day.name(), &year]),
            _ => Text::plain("{0} {1}").with(&[&if day == today { TODAY } else { day.name() }, &clock]),
        }
    }
}

impl Row {
    /// The name that it is saved under, which is its game's unless it is a room.
    pub fn shelf(&self) -> &'static str {
        if rooms::is_room(&self.saved) { rooms::NAME } else { self.entry.name }
    }

    fn summary(&self) -> Summary {
        self.saved.details.summary.clone().unwrap_or_default()
    }

    /// Such as "Animal Shogi: Level 2, 12 moves, Won, Today 14:05".
    fn name(&self, date: Text) -> Text {
        let Summary { title, detail, result, .. } = self.summary();
        let parts = [title, detail, result.unwrap_or_default(), self.label(), date];
        words::NAMED.with(&[&self.entry.title, &words::list(parts)])
    }

    fn label(&self) -> Text {
        match &self.saved.details {
            details if details.day.is_some() => words::DAILY,
            details if details.kind == Kind::Practice => PRACTICE,
            _ => Text::default(),
        }
    }

    /// A row that is out of view declares its targets, but draws no picture or words.
    pub fn draw(&self, ui: &mut Ui<Control>, calendar: Calendar, card: Rect, is_in_view: bool) {
        let date = calendar.date(self.saved.details.date());
        let (theme, id, name) = (ui.theme, self.saved.id.clone(), self.name(date.clone()));
        let (game, mut rest) = (self.shelf(), card.inset(6.0));
        if self.just_deleted.is_some() {
            // Undo lies clear of where the bin was, so that a double tap does not take the delete back.
            ui.fill(card, 18.0, theme.well);
            rest.cut_right(TOUCH + 8.0);
            let undo = Button::new(Control::Restore(game, id), words::UNDO)
                .icon(Icon::Undo)
                .named(UNDO_DELETE.with(&[&name]));
            undo.draw(ui, around(rest.cut_right(112.0).center(), vec2(112.0, TOUCH)));
            return ui.one_line(DELETED, rest.pad(12.0, 0.0), Ink::new(16.0, theme.muted).left());
        }
        let open = Request::reopen(self.entry.name, &self.saved);
        let is_deleted = self.saved.details.deleted.is_some();
        let sunk = f32::from(ui.is_pressed(open.clone()));
        ui.shadow(card, 18.0, 3.0 - 2.0 * sunk);
        ui.fill(card, 18.0, if sunk > 0.0 { theme.wash(self.entry.colour) } else { theme.card });
        let side = rest.cut_right(if is_deleted { 84.0 } else { TOUCH });
        let (face, side) = (Rect { w: side.x - card.x, ..card }, around(side.center(), vec2(side.w, TOUCH)));
        if is_deleted {
            Button::new(Control::Restore(game, id), RESTORE)
                .named(RESTORE_GAME.with(&[&name]))
                .draw(ui, side);
        } else {
            ui.target(Target::new(open, face, name.clone()).preferred(true));
            ui.target(Target::new(Control::Delete(game, id), side, DELETE.with(&[&name])));
            ui.tinted(Icon::Trash, square(side.center(), 20.0), theme.muted);
        }
        if is_in_view {
            self.draw_content(ui, date, rest);
        }
    }

    fn draw_content(&self, canvas: &mut Canvas, date: Text, mut rest: Rect) {
        let (theme, entry, Summary { title, detail, result, picture }) =
            (canvas.theme, self.entry, self.summary());
        tile::draw_thumbnail(canvas, entry, rest.cut_left(rest.h), &picture);
        rest.cut_left(10.0);
        rest = rest.pad(0.0, 2.0);
        let mut top = rest.cut_top(24.0);
        if let Some(result) = result {
            let pill =
                top.cut_right((canvas.text_width(&result, 12.0) + 16.0).min(top.w * 0.5)).pad(0.0, 2.0);
            canvas.fill(pill, 10.0, theme.wash(entry.colour));
            canvas.one_line(result, pill.pad(6.0, 0.0), Ink::new(12.0, theme.ink));
            top.cut_right(4.0);
        }
        let dotted = |parts: [Text; 2]| {
            let parts = parts.into_iter().filter(|part| *part != Text::default());
            parts.reduce(|first, second| DOTTED.with(&[&first, &second])).unwrap_or_default()
        };
        canvas.shortened(title, top, Ink::new(16.0, theme.ink).left());
        canvas.shortened(
            dotted([entry.title.clone(), detail]),
            rest.cut_top(18.0),
            Ink::new(13.0, theme.ink).left(),
        );
        canvas.shortened(dotted([date, self.label()]), rest, Ink::new(12.0, theme.muted).left());
    }
}
