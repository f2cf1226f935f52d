//! The cards beside the well: a link's arithmetic, the chain's total, and the list of its links.

use super::words;
use crate::games::chains::art::{self, GOLD, Look};
use crate::games::chains::rules::field::{Cell, Pop};
use crate::games::chains::scenes::shared::cards::{RADIUS, draw_card};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Cut, Ink, Rect, TOUCH, Target, Ui, square, vec2};

texts! {
    CHAIN_POWER: "chain", "連鎖";
    COLOUR_BONUS: "colours", "色数";
    GROUP_BONUS: "size", "連結";
    NO_BONUS: "no bonus", "ボーナスなし";
    POINTS: "points", "点";
    LINK: "Link {0}: {1}, {2} points", "{0}連鎖目：{1}、{2}点";
    LINK_OF: "Link {0} of {1}", "{0}/{1}連鎖目";
    NO_CHAIN: "No chain", "連鎖なし";
}

const CAPTION_SIZE: f32 = 11.0;

/// A number or a sign in a link's arithmetic.
struct Term {
    text: String,
    /// The words under a number. A sign has none.
    caption: Option<Text>,
}

/// A link's score as numbers and the signs between them. The last term is the result.
fn terms(pop: &Pop) -> Vec<Term> {
    let sign = |sign: &str| Term { text: sign.to_owned(), caption: None };
    let number = |value: u32, caption| Term { text: value.to_string(), caption: Some(caption) };
    let score = pop.score;
    let bonuses = [
        (score.chain_power, CHAIN_POWER),
        (score.colour_bonus, COLOUR_BONUS),
        (score.group_bonus, GROUP_BONUS),
    ];
    let mut terms = vec![number(score.base(), words::BLOBS.with(&[&score.blobs])), sign("×")];
    let start = terms.len();
    for (bonus, name) in bonuses {
        if bonus > 0 {
            terms.push(sign(if terms.len() == start { "(" } else { "+" }));
            terms.push(number(bonus, name));
        }
    }
    match (terms.len() - start) / 2 {
        0 => terms.push(number(score.multiplier(), NO_BONUS)),
        // One bonus needs no brackets.
        1 => _ = terms.remove(start),
        _ => terms.push(sign(")")),
    }
    terms.push(sign("="));
    terms.push(Term { text: words::number(score.points()).to_string(), caption: Some(POINTS) });
    terms
}

/// A link's score as one line, such as "90 × (8 + 2) = 900".
pub fn arithmetic(pop: &Pop) -> String {
    let terms: Vec<String> = terms(pop).into_iter().map(|term| term.text).collect();
    terms.join(" ").replace("( ", "(").replace(" )", ")")
}

pub fn draw_arithmetic(canvas: &mut Canvas, rect: Rect, pop: &Pop) {
    draw_card(canvas, rect);
    let (terms, theme, size) = (terms(pop), canvas.theme, (rect.h * 0.4).min(24.0));
    let width = |Term { text, caption }: &Term| {
        let under = caption.as_ref().map_or(0.0, |caption| canvas.text_width(caption, CAPTION_SIZE));
        canvas.text_width(text, size).max(under) + 6.0
    };
    let widths: Vec<f32> = terms.iter().map(width).collect();
    let whole: f32 = widths.iter().sum();
    let scale = ((rect.w - 8.0) / whole).min(1.0);
    let mut line = rect.pad((rect.w - whole * scale) / 2.0, 0.0);
    for (index, (Term { text, caption }, width)) in terms.iter().zip(widths).enumerate() {
        let centre = line.cut_left(width * scale).center();
        let colour = match caption {
            _ if index + 1 == terms.len() => theme.vivid(canvas.accent),
            None => theme.muted,
            Some(_) => theme.ink,
        };
        canvas.text(text, square(centre - vec2(0.0, 7.0), rect.w), Ink::new((size * scale).floor(), colour));
        let Some(caption) = caption else { continue };
        let under = square(centre + vec2(0.0, size * 0.5 + 2.0), rect.w);
        canvas.text(caption, under, Ink::new((CAPTION_SIZE * scale).round(), theme.muted));
    }
}

/// The length and score of the whole chain, and under them the number of a `link` if one is given.
pub fn draw_summary(canvas: &mut Canvas, mut rect: Rect, pops: &[Pop], link: Option<&Pop>) {
    art::panel(canvas, rect, RADIUS);
    if let Some(link) = link {
        let words = LINK_OF.with(&[&link.number, &pops.len()]);
        canvas.one_line(words, rect.cut_bottom(28.0).pad(4.0, 0.0), Ink::new(13.0, WHITE.with_alpha(0.8)));
    }
    let size = (rect.w * 0.2).min(rect.h * 0.42).min(40.0).floor();
    if pops.is_empty() {
        return canvas.text(NO_CHAIN, rect, Ink::new((size * 0.8).min(20.0), WHITE.with_alpha(0.65)));
    }
    let line = |rise: f32| rect.offset(vec2(0.0, -size * rise));
    canvas.text(words::N_CHAIN.with(&[&pops.len()]), line(0.42), Ink::new(size, GOLD));
    canvas.text(
        words::POINTS.with(&[&words::total(pops)]),
        line(-0.62),
        Ink::new((size * 0.6).floor(), WHITE),
    );
}

/// Lists the chain's links, each as a row that jumps to it. `current` is the index of the chosen one.
pub fn draw_links<C>(
    ui: &mut Ui<C>,
    area: Rect,
    pops: &[Pop],
    current: usize,
    follow: bool,
    seek: fn(usize) -> C,
) {
    let reveal = follow.then_some((current as f32 * TOUCH, (current + 1) as f32 * TOUCH));
    ui.scroll("links", area, pops.len() as f32 * TOUCH, reveal, |ui, mut list| {
        for (index, pop) in pops.iter().enumerate() {
            let (row, theme, points) = (list.cut_top(TOUCH), ui.theme, words::number(pop.score.points()));
            let name = LINK.with(&[&pop.number, &words::groups(pop), &points]);
            ui.target(Target::new(seek(index), row, name).chosen(Some(index == current)));
            let ground = if index == current { theme.wash(ui.accent) } else { theme.card };
            ui.fill(row.pad(0.0, 2.0), 12.0, ground);
            let mut row = row.pad(8.0, 0.0);
            ui.text(pop.number, row.cut_left(24.0), Ink::new(16.0, theme.muted));
            let width = ui.text_width(&points, 16.0) + 6.0;
            ui.text(&points, row.cut_right(width), Ink::new(16.0, theme.ink));
            for group in pop.groups.iter().take((row.w / 44.0) as usize) {
                art::blob(
                    ui,
                    Cell::Blob(group.colour),
                    square(row.cut_left(26.0).center(), 22.0),
                    Look::default(),
                );
                ui.text(group.size(), row.cut_left(18.0), Ink::new(14.0, theme.ink).left());
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::rules::field::Field;

    #[test]
    fn the_arithmetic_shows_only_the_bonuses_that_were_earned() {
        let sum = |field: &str, link| arithmetic(&field.parse::<Field>().unwrap().pop(link).unwrap());
        assert_eq!(sum("RRRR..", 1), "40 × 1 = 40");
        assert_eq!(sum("RRRR..", 2), "40 × 8 = 320");
        assert_eq!(sum("BBBB../RRRRR.", 2), "90 × (8 + 3 + 2) = 1,170");
    }
}
