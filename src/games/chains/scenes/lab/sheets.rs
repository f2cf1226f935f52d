//! The lab's small sheets: pasting a field, choosing the pairs, and writing links to other sites.

use super::words;
use crate::games::chains::art::{self, Look};
use crate::games::chains::rules::Pair;
use crate::games::chains::rules::field::{Cell, Rows};
use crate::games::chains::study::{LabPosition, export};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{CLOSE, LOAD};
use crate::ui::{Button, Cut, Field, Icon, Ink, Pasted, Rect, Request, Sheet, Target, Ui, square, theme};

texts! {
    PASTE_TITLE: "Paste a field", "フィールドを貼り付け";
    PASTE_ADVICE: "Rows such as .RB.../.RBRB./.BBYB. or a link from Puyo Nexus, puyop.com or ishikawapuyo.net.",
        ".RB.../.RBRB./.BBYB. のような文字か、Puyo Nexus、puyop.com、ishikawapuyo.net のリンクが使えます。";
    FIELD_OR_LINK: "Field or link", "フィールドかリンク";
    pub CHOOSE_PAIRS: "Choose the pairs", "ペアを選ぶ";
    CHOOSE_ADVICE: "Tap a blob to change its colour.", "タップすると色が変わります。";
    pub EXPORT: "Links to other sites", "ほかのサイトのリンク";
    EXPORT_ADVICE: "Copy a link. ishikawapuyo.net takes the field, the pairs and the goal. puyop.com takes no goal, and Puyo Nexus only the field.",
        "リンクをコピーします。ishikawapuyo.net にはフィールド、ペア、クリア条件が入ります。puyop.com には条件が入らず、Puyo Nexus はフィールドだけです。";
    TALLER: "Their fields have 12 rows.", "どのサイトも12段になります。";
    NOW: "Now", "いま";
    NEXT: "Next", "つぎ";
    AFTER: "After", "そのつぎ";
    UPPER: "{0}, upper: {1}", "{0}の上：{1}";
    LOWER: "{0}, lower: {1}", "{0}の下：{1}";
}

#[derive(Clone, Copy, Hash)]
pub enum SheetControl {
    Close,
    Text,
    Load,
    Recolour { pair: usize, upper: bool },
}

pub enum OpenSheet {
    Paste(Pasted),
    Pairs,
    Export,
    /// [`super::puzzle_sheet`] draws this one, since it has controls of its own.
    Puzzle,
}

impl OpenSheet {
    pub fn draw(&self, ui: &mut Ui<SheetControl>, position: &LabPosition) {
        match self {
            Self::Puzzle => {}
            Self::Export => draw_export(ui, position),
            Self::Paste(Pasted { text, problem }) => {
                let sheet = Sheet::new(PASTE_TITLE, SheetControl::Close)
                    .field(Field::input(SheetControl::Text, FIELD_OR_LINK, text).for_pasting());
                let sheet = match problem {
                    None => sheet.words(PASTE_ADVICE),
                    Some(problem) => sheet.custom(92.0, move |ui, rect| {
                        let theme = ui.theme;
                        ui.fill(rect, 12.0, theme.wash(theme::CORAL));
                        ui.text(problem, rect.pad(10.0, 4.0), Ink::new(15.0, theme.ink).left());
                    }),
                };
                sheet
                    .footer([Button::new(SheetControl::Load, LOAD)
                        .primary()
                        .enabled(!text.trim().is_empty())])
                    .draw(ui);
            }
            Self::Pairs => Sheet::new(CHOOSE_PAIRS, SheetControl::Close)
                .words(CHOOSE_ADVICE)
                .custom(140.0, |ui, rect| draw_pairs(ui, rect, position.pairs))
                .footer([Button::new(SheetControl::Close, CLOSE).primary()])
                .draw(ui),
        }
    }
}

fn draw_pairs(ui: &mut Ui<SheetControl>, rect: Rect, pairs: [Pair; 3]) {
    for (index, (pair, when)) in pairs.into_iter().zip([NOW, NEXT, AFTER]).enumerate() {
        let mut card = rect.cell(index, 3, 1, 10.0);
        art::panel(ui, card, 14.0);
        ui.text(&when, card.cut_top(30.0), Ink::new(14.0, theme::WHITE));
        card.cut_bottom(10.0);
        for (upper, colour, name) in [(true, pair.partner, UPPER), (false, pair.pivot, LOWER)] {
            let place = card.cell(usize::from(!upper), 1, 2, 0.0);
            art::blob(ui, Cell::Blob(colour), square(place.center(), place.h), Look::default());
            let name = name.with(&[&when, &words::colour(colour)]);
            ui.target(Target::new(SheetControl::Recolour { pair: index, upper }, place, name));
        }
    }
}

/// Each button copies the link to one site, and the words say what that link cannot hold.
fn draw_export(ui: &mut Ui<SheetControl>, position: &LabPosition) {
    let (field, pairs) = (&position.field, position.chosen_pairs());
    let sites = [
        ("ishikawapuyo.net", export::ishikawa(field, &pairs, position.goal())),
        ("puyop.com", export::puyop(field, &pairs)),
        ("Puyo Nexus", export::puyo_nexus(field)),
    ];
    let advice = if field.rows() == Rows::Twelve { EXPORT_ADVICE } else { EXPORT_ADVICE.then(&TALLER) };
    let mut sheet = Sheet::new(EXPORT, SheetControl::Close).words(advice);
    for (site, link) in sites {
        sheet = sheet.buttons([Button::new(Request::Copy(link), Text::plain(site)).icon(Icon::Copy)]);
    }
    sheet.draw(ui);
}
