//! Where the fields and everything around them go.

use super::hands::people;
use crate::games::chains::art::Grid;
use crate::games::chains::field::COLUMNS;
use crate::games::chains::rules::{Seat, Setup};
use crate::ui::{Cut, Rect, TOUCH, Vec2, around, vec2};

// In layout units.
const MARGIN: f32 = 8.0;
const PLATE: f32 = 58.0;
const DECK: f32 = 56.0;
const DEEP_DECK: f32 = 124.0;
/// Kept at each side of a wide screen, without and with buttons there.
const WINGS: [f32; 2] = [112.0, 156.0];

// In cells.
const WELL: f32 = COLUMNS as f32 + 2.0 * Grid::RIM;
/// Above a well, for the hidden row and the tray.
pub const HEADROOM: f32 = 0.9;
const GAP: f32 = 0.16;
const NEXT: Vec2 = vec2(1.25, 4.1);
/// With the second pair beside the first. A small rival goes under it, and is as wide.
const SQUARE_NEXT: Vec2 = vec2(2.28, 2.4);

/// One player's part of the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct Place {
    pub grid: Grid,
    pub next: Rect,
    /// For the name, the score and the wins.
    pub plate: Rect,
}

impl Place {
    pub fn tray(self) -> Rect {
        let height = self.grid.side() * HEADROOM;
        Rect { y: self.grid.outer().y - height, h: height, ..self.grid.rect }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub wide: bool,
    /// The corners for the way home and for pausing.
    pub corners: [Rect; 2],
    /// Between the corners, unless a plate has taken the place.
    pub title: Rect,
    /// What takes gestures.
    pub stage: Rect,
    places: [Place; 2],
    /// For the speed, the clock and such.
    pub facts: Rect,
    /// For buttons under the left and right thumbs.
    pub decks: [Rect; 2],
}

/// The well whose rim has this top left corner.
fn grid(corner: Vec2, side: f32, rows: u8) -> Grid {
    let corner = corner + side * Grid::RIM;
    Grid { rect: Rect::new(corner.x, corner.y, side * f32::from(COLUMNS), side * f32::from(rows)), rows }
}

impl Layout {
    pub fn new(safe: Rect, setup: &Setup, has_buttons: bool) -> Self {
        let mut area = safe.inset(MARGIN);
        let wide = area.w > area.h * 1.15;
        let mut title = Rect { h: TOUCH, ..area };
        let corners = [title.cut_left(TOUCH), title.cut_right(TOUCH)];
        let mut layout = Self { wide, corners, stage: safe, ..Self::default() };
        if wide {
            layout.spread(area, setup, has_buttons);
        } else {
            layout.title = title.pad(MARGIN, 0.0);
            area.cut_top(TOUCH);
            layout.stage.cut_top(TOUCH + MARGIN);
            layout.stack(area, setup, has_buttons);
        }
        layout
    }

    pub fn place(&self, seat: Seat) -> Place {
        self.places[seat.index()]
    }

    /// On a wide screen, the fields are in the middle and the rest is in the wings.
    fn spread(&mut self, area: Rect, setup: &Setup, has_buttons: bool) {
        let cells = size_in_cells(setup, None);
        let side = (area.pad(WINGS[usize::from(has_buttons)] + MARGIN, 0.0).size() / cells).min_element();
        let block = around(area.center(), cells * side);
        self.side_by_side(block, side, setup);
        let room = block.x - area.x - MARGIN;
        let width = room.min((side * 4.2).max(150.0));
        let top = (block.y + side * HEADROOM).max(area.y + TOUCH + MARGIN);
        let wings = [block.x - MARGIN - width, block.right() + MARGIN];
        let wings = wings.map(|x| Rect::new(x, top, width, (side * 2.3).max(84.0)));
        (self.places[0].plate, self.places[1].plate) = (wings[0], wings[1]);
        if !setup.is_versus() {
            self.facts = Rect { w: width.min(90.0), h: DEEP_DECK, ..wings[1] };
        }
        let deck = vec2(room.min(220.0), DEEP_DECK);
        self.decks =
            [area.x, area.right() - deck.x].map(|x| Rect::new(x, area.bottom() - deck.y, deck.x, deck.y));
    }

    /// On a tall screen, a person's field is as large as fits, with a computer's small beside it.
    fn stack(&mut self, mut area: Rect, setup: &Setup, has_buttons: bool) {
        let person = people(setup).next().filter(|_| setup.is_versus() && people(setup).count() == 1);
        let equals = setup.is_versus() && person.is_none();
        // Two fields need all the width that there is.
        let widened = if setup.is_versus() { MARGIN } else { 0.0 };
        let deck = if has_buttons { DECK + MARGIN } else { 0.0 };
        let plates = if equals { PLATE + MARGIN } else { 0.0 };
        let side_for = |cells: Vec2| ((area.size() + vec2(widened, -deck - plates)) / cells).min_element();
        let beside = size_in_cells(setup, person);
        let above = vec2(2.0 * WELL + GAP, beside.y + SQUARE_NEXT.y + GAP);
        let next_above = equals && side_for(above) > side_for(beside);
        let cells = if next_above { above } else { beside };
        let side = side_for(cells);
        if has_buttons {
            let spare = area.h - plates - cells.y * side - MARGIN;
            let decks = area.cut_bottom(spare.clamp(DECK, DEEP_DECK));
            // Three buttons in a row need more of the width than two.
            let (mut right, share) = (decks, if decks.h < 2.0 * TOUCH { 0.58 } else { 0.5 });
            let left = right.cut_left(decks.w * share - MARGIN / 2.0);
            right.cut_left(MARGIN);
            self.decks = [left, right];
            area.cut_bottom(MARGIN);
        }
        let below = if equals || area.h - cells.y * side >= PLATE + MARGIN { PLATE + MARGIN } else { 0.0 };
        let mut block = around(area.center(), cells * side + vec2(0.0, below));
        let plate = block.cut_bottom(below).cut_bottom(PLATE);
        match person {
            Some(seat) => self.with_small_rival(block, side, seat, setup.rows.visible()),
            None if next_above => self.under_their_pairs(block, side, setup.rows.visible()),
            None => self.side_by_side(block, side, setup),
        }
        if equals {
            for place in &mut self.places {
                place.plate = Rect { y: plate.y, h: plate.h, ..place.grid.outer() };
            }
        } else {
            let own = &mut self.places[person.unwrap_or(Seat::FIRST).index()];
            own.plate = if below > 0.0 { plate } else { std::mem::take(&mut self.title) };
        }
    }

    /// The next pairs are on the inner side of each field, with the facts under them.
    fn side_by_side(&mut self, mut block: Rect, side: f32, setup: &Setup) {
        let rows = setup.rows.visible();
        block.cut_top(side * HEADROOM);
        self.places[0].grid = grid(block.cut_left(side * (WELL + GAP)).point(), side, rows);
        if setup.is_versus() {
            self.places[1].grid = grid(block.cut_right(side * WELL).point(), side, rows);
            block.cut_right(side * GAP);
        }
        let mut next = block.cut_top(side * NEXT.y);
        self.places[0].next = next.cut_left(side * NEXT.x);
        self.places[1].next = next.cut_right(side * NEXT.x);
        block.cut_top(side * 0.3);
        self.facts = block;
    }

    fn under_their_pairs(&mut self, mut block: Rect, side: f32, rows: u8) {
        let mut top = block.cut_top(side * SQUARE_NEXT.y).pad(side * (WELL - SQUARE_NEXT.x) / 2.0, 0.0);
        block.cut_top(side * (GAP + HEADROOM));
        let next = [top.cut_left(side * SQUARE_NEXT.x), top.cut_right(side * SQUARE_NEXT.x)];
        let wells = [block.cut_left(side * WELL), block.cut_right(side * WELL)];
        self.places = [0, 1].map(|seat| Place {
            grid: grid(wells[seat].point(), side, rows),
            next: next[seat],
            ..Place::default()
        });
        self.facts = top.pad(0.0, side * 0.3);
    }

    fn with_small_rival(&mut self, mut block: Rect, side: f32, seat: Seat, rows: u8) {
        block.cut_top(side * HEADROOM);
        let own = grid(block.cut_left(side * (WELL + GAP)).point(), side, rows);
        self.places[seat.index()] =
            Place { grid: own, next: block.cut_top(side * SQUARE_NEXT.y), ..Place::default() };
        block.cut_top(side * GAP);
        let (plate, small) = (block.cut_top(side * 1.3), block.w / WELL);
        block.cut_top(small * (HEADROOM + 0.2));
        let rival = grid(block.point(), small, rows);
        block.cut_top(rival.outer().h + side * GAP / 2.0);
        let next = block.cut_top(side).pad(side * 0.55, 0.0);
        self.places[seat.other().index()] = Place { grid: rival, next, plate };
        self.facts = block.pad(0.0, side * GAP / 2.0);
    }
}

/// What the fields take up together, with `person`'s large and the other small if one is given.
fn size_in_cells(setup: &Setup, person: Option<Seat>) -> Vec2 {
    let one = WELL + GAP + NEXT.x;
    let width = match person {
        Some(_) => WELL + GAP + SQUARE_NEXT.x,
        None if setup.is_versus() => 2.0 * one + GAP,
        None => one,
    };
    vec2(width, f32::from(setup.rows.visible()) + 2.0 * Grid::RIM + HEADROOM)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::field::Rows;
    use crate::games::chains::rules::{Level, Player};

    fn versus() -> Setup {
        Setup::versus(0, [Player::Human, Player::Computer(Level::One)], 2)
    }

    #[test]
    fn everything_is_on_screen_and_apart_at_every_size() {
        let sizes = [(320, 568), (568, 320), (390, 844), (844, 390), (740, 740), (740, 1100), (1184, 740)];
        let setups = [Setup::solo(0), versus(), Setup::versus(0, [Player::Human; 2], 1)];
        let setups = setups.into_iter().flat_map(|setup| [setup, Setup { rows: Rows::Ten, ..setup }]);
        for (setup, buttons) in setups.flat_map(|setup| [(setup, false), (setup, true)]) {
            for (width, height) in sizes {
                let screen = Rect::new(0.0, 0.0, width as f32, height as f32);
                let layout = Layout::new(screen, &setup, buttons);
                let places = setup.seats().iter().map(|&seat| layout.place(seat));
                let parts: Vec<Rect> = places
                    .flat_map(|place| [place.grid.outer(), place.tray(), place.next, place.plate])
                    .chain(layout.corners)
                    .chain([layout.facts])
                    .chain(layout.decks.into_iter().filter(|_| buttons))
                    .map(|part| part.inset(0.1))
                    .collect();
                for (index, part) in parts.iter().enumerate() {
                    let apart = parts[..index].iter().all(|other| !other.overlaps(part));
                    let shown = part.h > 0.0 && screen.combine_with(*part) == screen;
                    assert!(apart && shown, "part {index} of {setup:?} at {width}x{height}, {buttons}");
                }
            }
        }
    }

    #[test]
    fn on_a_phone_a_persons_field_takes_most_of_the_width_and_the_rivals_a_quarter() {
        for (width, height) in [(320.0, 568.0), (390.0, 844.0)] {
            let layout = Layout::new(Rect::new(0.0, 0.0, width, height), &versus(), false);
            assert!(layout.place(Seat::FIRST).grid.outer().w > width * 0.7);
            assert!(layout.place(Seat::SECOND).grid.outer().w > width * 0.25);
        }
    }
}
