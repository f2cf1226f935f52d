//! What a review draws over a field and a graph: the order of a chain's links, its trigger, and badges.

use crate::games::chains::art::{self, GOLD, Grid, Look, NIGHT};
use crate::games::chains::rules::field::{COLUMNS, Cell, Field, Plane, Pop, Spot};
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Canvas, Color, Cut, Icon, Ink, Rect, Vec2, square};

/// The colour of a fault, on which white reads.
pub const FAULT: Color = hex(0xD93A52);

/// The blobs of each link of a field's chain, where they lie before anything has popped.
fn links_in_place(field: &Field) -> Vec<Plane> {
    let column = |column| (0..field.rows().total()).map(|row| Spot { column, row }).collect();
    let mut origins: Vec<Vec<Spot>> = (0..COLUMNS).map(column).collect();
    let trace = |pop: Pop| {
        let origin = |spot: Spot| Plane::spot(origins[usize::from(spot.column)][usize::from(spot.row)]);
        let blobs = pop.blobs.spots().map(origin).fold(Plane::EMPTY, |all, blob| all | blob);
        let gone: Vec<Spot> = (pop.blobs | pop.garbage).spots().collect();
        for spot in gone.iter().rev() {
            origins[usize::from(spot.column)].remove(spot.row.into());
        }
        blobs
    };
    field.pops().map(trace).collect()
}

/// The cells of a field that take no part in its chain.
pub fn bystanders(field: &Field) -> Plane {
    links_in_place(field).into_iter().fold(field.occupied(), |rest, link| rest - link)
}

/// Numbers each link of the chain in a field that is about to pop. A number hides its blob, so it goes on one
/// of the `old` cells if it can, and near the link's middle.
pub fn link_numbers(canvas: &mut Canvas, grid: Grid, field: &Field, old: Plane) {
    let radius = (grid.side() * 0.27).max(6.0);
    for (number, blobs) in (1_u32..).zip(links_in_place(field)) {
        let blobs = if (blobs & old).is_empty() { blobs } else { blobs & old };
        let centres = || blobs.spots().map(|spot| grid.cell(spot).center());
        let middle = centres().sum::<Vec2>() / blobs.count() as f32;
        let Some(centre) = centres().min_by_key(|centre| centre.distance(middle) as u32) else { continue };
        canvas.disc(centre, radius + 1.5, NIGHT);
        canvas.disc(centre, radius, if number == 1 { GOLD } else { WHITE });
        let size = radius * if number < 10 { 1.6 } else { 1.3 };
        canvas.text(number, square(centre, radius * 6.0), Ink::new(size.round(), NIGHT));
    }
}

/// Draws faintly, each in a ring, the blobs that `triggered` has and `field` lacks.
pub fn trigger(canvas: &mut Canvas, grid: Grid, field: &Field, triggered: &Field) {
    for (spot, cell) in triggered.cells().filter(|&(spot, _)| field.get(spot) == Cell::Empty) {
        let rect = grid.cell(spot);
        canvas.faded(0.85, |canvas| art::blob(canvas, cell, rect.inset(rect.w * 0.17), Look::default()));
        canvas.ring(rect.center(), rect.w * 0.47, (rect.w * 0.05).max(1.0), art::tint(cell));
    }
}

/// Draws a rounded line around the pair that has just landed, or around each blob if it has split.
pub fn landed(canvas: &mut Canvas, grid: Grid, before: &Field, after: &Field, colour: Color) {
    let cells = after.occupied() - before.occupied();
    let mut rects: Vec<Rect> = cells.spots().map(|spot| grid.cell(spot)).collect();
    if !(cells & cells.neighbours()).is_empty() {
        rects = Vec::from_iter(rects.into_iter().reduce(Rect::combine_with));
    }
    let (side, width) = (grid.side(), (grid.side() * 0.09).max(1.8));
    for rect in rects {
        canvas.outline(rect.inset(-width - 1.0), side * 0.46, width + 2.0, NIGHT);
        canvas.outline(rect.inset(-width), side * 0.42, width, colour);
    }
}

/// A star for praise, or an exclamation mark for a fault.
pub fn badge(canvas: &mut Canvas, centre: Vec2, radius: f32, is_praise: bool) {
    canvas.disc(centre, radius + 1.5, WHITE);
    canvas.disc(centre, radius, if is_praise { GOLD } else { FAULT });
    let face = square(centre, (radius * 1.5).round());
    if is_praise {
        return canvas.tinted(Icon::Star, face, NIGHT);
    }
    canvas.line(face.at(0.5, 0.2), face.at(0.5, 0.52), radius * 0.3, WHITE);
    canvas.disc(face.at(0.5, 0.83), radius * 0.17, WHITE);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::rules::field::Colour;

    #[test]
    fn a_link_is_traced_back_to_where_its_blobs_lay_before_they_fell() {
        let field: Field = "B...../R...../RB..../RB..../RB....".parse().unwrap();
        assert!(links_in_place(&field) == [field.colour(Colour::Red), field.colour(Colour::Blue)]);
    }
}
