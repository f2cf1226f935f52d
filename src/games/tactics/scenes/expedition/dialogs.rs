//! The sheets that show the squad, and that ask before a rewind or a doubtful end of the turn.

use super::control::{Control, Dialog};
use crate::games::tactics::rules::Upgrade;
use crate::games::tactics::scenes::shared::battle::describe;
use crate::games::tactics::scenes::shared::expedition::help;
use crate::games::tactics::scenes::shared::words::capital;
use crate::games::tactics::study::expedition::{Expedition, Member};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{KEEP_PLAYING, NAMED};
use crate::ui::{Art, Button, Canvas, Cut, Icon, Ink, Rect, Sheet, square};

texts! {
    pub SQUAD: "Squad", "部隊";
    REWIND: "Rewind", "まきもどす";
    REWIND_USED: "Used", "使用ずみ";
    ASK_REWIND: "Rewind to turn {0}?", "ターン{0}にもどりますか？";
    ONCE: "You go back to the start of that turn. You can do this once in each battle.",
        "そのターンの最初にもどります。一つの戦いで一度だけ使えます。";
    CAN_REWIND: "You still have your rewind.", "まきもどしは、まだ使えます。";
    ASK_END: "End the turn?", "ターンを終えますか？";
    END_ANYWAY: "End it anyway", "それでも終える";
}

pub fn rewind_tool(run: &Expedition) -> Button<Control> {
    let tool = |label| Button::tool(Control::Open(Dialog::Rewind), Icon::Clock, label);
    match run.has_rewound() {
        true => tool(REWIND_USED).named(NAMED.with(&[&REWIND, &REWIND_USED])).enabled(false),
        false => tool(REWIND).enabled(run.rewinds_to().is_some()),
    }
}

/// `warning` is why the turn should perhaps not end.
pub fn sheet<'a>(dialog: Dialog, run: &Expedition, warning: Option<Text>) -> Sheet<'a, Control> {
    let keep = Button::new(Control::Close, KEEP_PLAYING);
    match dialog {
        Dialog::Help => help::sheet(Control::Close),
        Dialog::Squad => run.squad().iter().fold(Sheet::new(SQUAD, Control::Close), with_member),
        Dialog::Rewind => Sheet::new(ASK_REWIND.with(&[&run.rewinds_to().unwrap_or(1)]), Control::Close)
            .words(ONCE)
            .footer([keep, Button::new(Control::Rewind, REWIND).icon(Icon::Clock).primary()]),
        Dialog::EndTurn => Sheet::new(ASK_END, Control::Close)
            .words(
                describe::join(warning.into_iter().chain(run.rewinds_to().map(|_| CAN_REWIND)))
                    .unwrap_or_default(),
            )
            .footer([Button::new(Control::EndAnyway, END_ANYWAY), keep.primary()]),
    }
}

fn with_member<'a>(sheet: Sheet<'a, Control>, &Member { kind, upgrades }: &Member) -> Sheet<'a, Control> {
    let sheet =
        sheet.custom(66.0, move |ui, rect| draw_entry(ui, rect, kind, capital(&kind.name()), kind.about()));
    upgrades.iter(kind).fold(sheet, |sheet, upgrade: Upgrade| {
        sheet.custom(54.0, move |ui, mut rect| {
            rect.cut_left(22.0);
            let colour = ui.theme.wash(ui.accent);
            ui.fill(rect.pad(0.0, -2.0), 12.0, colour);
            draw_entry(ui, rect.pad(4.0, 0.0), upgrade, upgrade.name(), upgrade.about());
        })
    })
}

/// A picture, with a name and a sentence beside it.
pub fn draw_entry(canvas: &mut Canvas, mut rect: Rect, picture: impl Art, name: Text, about: Text) {
    let (ink, side) = (canvas.theme.ink, (rect.h * 0.8).floor());
    canvas.announce(rect, NAMED.with(&[&name, &about]));
    canvas.art(picture, square(rect.cut_left(side + 8.0).cut_left(side).center(), side));
    let spare = rect.h - 20.0 - canvas.text_height(&about, rect.w, 13.0);
    rect = rect.pad(0.0, spare.max(0.0) / 2.0);
    canvas.one_line(name, rect.cut_top(20.0), Ink::new(16.0, ink).left());
    canvas.text(about, rect, Ink::new(13.0, ink).left());
}
