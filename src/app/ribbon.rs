//! The strip above a game that says that it is the daily challenge, or that it will not count.

use crate::play::text::texts;
use crate::play::{Saving, Standing, Text};
use crate::ui::theme::{AMBER, CORAL};
use crate::ui::{Canvas, Cut, Icon, Ink, Rect, around, square, vec2, words};

texts! {
    BORROWED: "This game won't count: moves came from a link.", "リンクからの続きは、記録に入りません。";
    COUNTED: "This game won't count again: it has ended once.", "一度終わったゲームは、もう記録に入りません。";
    PRACTICE: "Practice: this game won't count.", "練習です。記録には入りません。";
}

pub const HEIGHT: f32 = 22.0;
const SIZE: f32 = 12.0;

/// What the ribbon should say now. When a game ends it stays as it was, so that the board does not jump.
pub fn follow(shown: Option<&Standing>, saving: &dyn Saving) -> Option<Standing> {
    shown.filter(|_| saving.is_over()).cloned().or_else(|| saving.standing())
}

pub fn draw(canvas: &mut Canvas, standing: &Standing, strip: Rect) {
    let (theme, is_daily) = (canvas.theme, *standing == Standing::Daily);
    let text: Text = match standing {
        Standing::Daily => words::DAILY,
        Standing::Borrowed => BORROWED,
        Standing::Counted => COUNTED,
        Standing::Practice => PRACTICE,
        Standing::Forfeited(reason) => reason.clone(),
    };
    let width = (canvas.text_width(&text, SIZE) + if is_daily { 42.0 } else { 24.0 }).min(strip.w - 8.0);
    let pill = around(strip.center() + vec2(0.0, 3.0), vec2(width, HEIGHT - 2.0));
    let warmth = theme.wash(if theme.dark { CORAL } else { AMBER });
    canvas.fill(pill, HEIGHT / 2.0, if is_daily { warmth } else { theme.well });
    let mut rest = pill.pad(8.0, 0.0);
    if is_daily {
        canvas.tinted(Icon::Star, square(rest.cut_left(16.0).center(), 14.0), theme.vivid(AMBER));
    }
    canvas.one_line(&text, rest, Ink::new(SIZE, theme.ink));
    canvas.announce(pill, text);
}
