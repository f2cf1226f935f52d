//! The rules of an expedition, which its "?" and the village's hearts open.

use crate::games::tactics::art::{DANGER, Prop, VILLAGE};
use crate::games::tactics::rules::Kind;
use crate::games::tactics::scenes::shared::words::EXPEDITION;
use crate::play::text::texts;
use crate::ui::theme::AMBER;
use crate::ui::{Button, Canvas, Control, Cut, Icon, Ink, Key, Rect, Request, Sheet, square};

texts! {
    HEARTS: "The village's hearts must last all seven battles.", "村のハートは、七つの戦いの間ずっと引きつぎます。";
    COSTS: "A heart is lost for each point of damage to a cottage, and each animal that falls.",
        "家への1ダメージごと、動物が一人たおれるごとに、ハートが1へります。";
    LATE: "When time runs out, each enemy left in a rout or animal left in an escape costs one.",
        "時間切れのとき、たおせなかった敵や、にげおくれた動物の数だけへります。";
    REWIND: "An act cannot be undone, but you can rewind a turn once in each battle.",
        "行動は戻せませんが、一つの戦いで一度だけ、ターンをまきもどせます。";
    LOSS: "Losing the last heart, or any battle, ends the expedition.", "ハートがなくなるか、戦いに負けると、たんけんは終わりです。";
    BATTLE_RULES: "How to fight", "戦い方";
}

/// Whether a key is the "?" that asks for help on any screen.
pub fn is_asked_by(key: &Key) -> bool {
    key.down && key.shift && key.name == "Slash"
}

/// Its button leads on to the lessons of the whole game.
pub fn sheet<'a, C: Control>(close: C) -> Sheet<'a, C> {
    type Picture = fn(&mut Canvas, Rect);
    let rules: [(Picture, _); 5] = [
        (|canvas, rect| canvas.tinted(Prop::Heart, rect, VILLAGE), HEARTS),
        (|canvas, rect| canvas.art(Kind::Cottage, rect), COSTS),
        (|canvas, rect| canvas.art(Prop::Flag, rect), LATE),
        (|canvas, rect| canvas.tinted(Icon::Clock, rect, AMBER), REWIND),
        (|canvas, rect| canvas.tinted(Icon::Close, rect, DANGER), LOSS),
    ];
    let sheet = rules.into_iter().fold(Sheet::new(EXPEDITION, close), |sheet, (picture, rule)| {
        sheet.custom(34.0, move |ui, mut rect| {
            ui.announce(rect, rule.clone());
            picture(ui, square(rect.cut_left(38.0).cut_left(28.0).center(), 28.0));
            let ink = Ink::new(if rect.w < 250.0 { 12.0 } else { 14.0 }, ui.theme.ink).left();
            ui.text(rule, rect.pad(0.0, -3.0), ink);
        })
    });
    sheet.footer([Button::new(Request::Help, BATTLE_RULES).icon(Icon::Help)])
}
