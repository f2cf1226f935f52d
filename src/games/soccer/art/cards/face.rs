//! A card as a slip of paper. Like any toy, it looks the same in both themes.

use super::actions::ActionPicture;
use super::conditions::ConditionPicture;
use super::situation::{SituationMark, colour};
use super::words;
use crate::games::soccer::art::animals::rgb;
use crate::games::soccer::rules::{Action, Card, Kit};
use crate::ui::theme::{CREAM, INK, WHITE, deep, mix};
use crate::ui::{Art, Canvas, Cut, Ink, Pen, Rect, Vec2, about, around, square, vec2};

const RADIUS: f32 = 12.0;
const STUB: f32 = 28.0;
/// A card at least this wide has room for larger words.
const ROOMY: f32 = 440.0;

/// `lit` runs from 0 to 1 as somebody follows the card. The words keep `margin` clear at the right.
pub fn draw_face(canvas: &mut Canvas, rect: Rect, card: Card, number: usize, lit: f32, margin: f32) {
    let situation = card.action.situation();
    let (tint, mut rest) = (colour(situation), rect);
    if lit > 0.0 {
        canvas.glow(rect.inset(-2.0), RADIUS + 2.0, 4.0, tint.with_alpha(lit));
    }
    canvas.fill(rect.offset(vec2(0.0, 2.0)), RADIUS, mix(CREAM, INK, 0.22));
    canvas.fill(rect, RADIUS, mix(CREAM, tint, 0.3 * lit));
    let stub = rest.cut_left(STUB);
    canvas.clipped(stub, |canvas| canvas.fill(rect, RADIUS, deep(tint)));
    canvas.outline(rect, RADIUS, 1.0 + 1.5 * lit, deep(tint).with_alpha(0.3 + 0.7 * lit));
    canvas.one_line(number, square(stub.at(0.52, 0.29), STUB - 4.0), Ink::new(16.0, WHITE));
    canvas.art(SituationMark(situation), square(stub.at(0.52, 0.71), 17.0));

    let side = rect.h - 12.0;
    rest.cut_left(3.0);
    canvas.art(ConditionPicture(card.condition), square(rest.cut_left(side + 3.0).center(), side));
    canvas.art(ActionPicture(card.action), square(rest.cut_left(side + 3.0).center(), side));
    rest.cut_left(6.0);
    rest.cut_right(margin);
    let (mut lines, larger) = (rest.pad(0.0, 6.0), if rect.w >= ROOMY { 2.0 } else { 0.0 });
    let lead = lines.cut_top(lines.h * 0.46);
    canvas.one_line(words::lead(card), lead, Ink::new(13.0 + larger, mix(INK, CREAM, 0.2)).left());
    canvas.one_line(words::action(card.action), lines, Ink::new(17.0 + larger, INK).left());
}

#[derive(Hash)]
struct SmallShirt(Kit);

impl Art for SmallShirt {
    fn draw(&self, pen: &mut Pen) {
        const SHIRT: &str = "M32 13Q50 22 68 13L92 30L84 48L78 45V88H22V45L16 48L8 30Z";
        pen.plump(SHIRT, 7.0, INK);
        pen.plump(SHIRT, 2.0, rgb(self.0.main()));
    }
}

/// A shirt with a player's number, in a square.
pub fn draw_shirt(canvas: &mut Canvas, rect: Rect, kit: Kit, number: u8) {
    let main = rgb(kit.main());
    let ink = if main.g > 0.6 { INK } else { WHITE };
    canvas.art(SmallShirt(kit), rect);
    canvas.one_line(number, rect.offset(vec2(0.0, rect.h * 0.03)), Ink::new((rect.h * 0.54).round(), ink));
}

/// My team's picture on the home screen: a hand of cards.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    let (size, pivot) = (vec2(0.56, 0.8) * rect.h, rect.at(0.5, 1.4));
    let paper = around(rect.center(), size);
    for (action, turn) in [(Action::Press, -0.34), (Action::Run, 0.34), (Action::Shoot, 0.0)] {
        canvas.moved(about(pivot, Vec2::ONE, turn), |canvas| {
            let situation = action.situation();
            canvas.fill(paper.inset(-1.5), size.x * 0.2, CREAM);
            canvas.fill(paper, size.x * 0.17, colour(situation));
            canvas.art(SituationMark(situation), square(paper.at(0.5, 0.17), size.x * 0.3));
            canvas.art(ActionPicture(action), square(paper.at(0.5, 0.64), size.x * 0.84));
        });
    }
}
