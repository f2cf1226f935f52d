//! Each animal's head. The face is apart from it, so that it can change and look about.

use crate::play::Animal;
use crate::ui::theme::{CREAM, INK, WHITE, hex, mix};
use crate::ui::{Art, Color, Pen};

const EDGE: f32 = 3.2;
const SKULL: &str = "M50 33C74 33 88 48 88 66C88 86 71 95 50 95C29 95 12 86 12 66C12 48 26 33 50 33Z";
const EAR_PINK: Color = hex(0xF7A8BC);
const SOOT: Color = hex(0x4A4450);

pub fn fur(animal: Animal) -> Color {
    hex(match animal {
        Animal::Dog => 0xF0C384,
        Animal::Duck => 0xFFEC99,
        Animal::Sheep => 0xFBDCC4,
        Animal::Mouse => 0xBDB8C9,
        Animal::Hare => 0xD9D5EA,
        Animal::Frog => 0x4FD1B0,
        Animal::Bee => 0xFFD447,
        Animal::Boar => 0xB07A58,
        Animal::Cat => 0xFFF8EC,
        Animal::Penguin => 0x48588A,
        Animal::Tanuki => 0xC29B70,
        Animal::Panda | Animal::Crane => 0xFFFFFF,
        Animal::Fox => 0xF5863A,
        Animal::Whale => 0x62AEF0,
        Animal::Turtle => 0xA3CE72,
        Animal::Owl => 0xA87BC4,
        Animal::Dragon => 0xEC6A5E,
    })
}

/// A shape with a darker edge, which keeps it clear of any ground.
pub fn edged(pen: &mut Pen, path: &str, colour: Color) {
    pen.stroke(path, EDGE * 2.0, mix(colour, INK, 0.68));
    pen.fill(path, colour);
}

#[derive(Hash)]
pub struct Head(pub Animal);

impl Head {
    /// One side of what sticks out from behind the skull.
    fn draw_ear(&self, pen: &mut Pen) {
        let coat = fur(self.0);
        let (ear, colour, inside) = match self.0 {
            Animal::Fox => (
                "M15 56Q9 28 17 12Q35 19 46 38Z",
                coat,
                Some(("M21 44Q18 31 21 23Q30 28 35 37Z", hex(0x5B3328))),
            ),
            Animal::Hare => {
                ("M27 44Q13 6 29 4Q46 4 45 40Z", coat, Some(("M32 36Q24 13 30 12Q38 13 39 35Z", EAR_PINK)))
            }
            Animal::Cat => {
                ("M15 56Q11 34 17 20Q33 24 44 37Z", coat, Some(("M21 44Q19 35 21 29Q29 32 34 38Z", EAR_PINK)))
            }
            Animal::Mouse => (
                "M4 33A18 18 0 0 1 40 33A18 18 0 0 1 4 33Z",
                coat,
                Some(("M11 33A11 11 0 0 1 33 33A11 11 0 0 1 11 33Z", EAR_PINK)),
            ),
            Animal::Tanuki => (
                "M13 50Q6 24 22 23Q36 24 40 40Z",
                hex(0x6B4A38),
                Some(("M19 43Q16 31 23 31Q30 32 32 39Z", CREAM)),
            ),
            Animal::Panda => ("M10 38A13 13 0 0 1 36 38A13 13 0 0 1 10 38Z", SOOT, None),
            Animal::Owl => ("M15 56Q10 36 12 22Q28 27 42 37Z", coat, None),
            Animal::Boar => ("M16 56Q5 40 9 27Q27 25 38 39Z", hex(0x84543C), None),
            Animal::Frog => ("M14 42A16 16 0 0 1 46 38L40 56H18Z", coat, None),
            Animal::Sheep => ("M20 54Q4 52 3 66Q12 73 22 66Z", coat, None),
            Animal::Duck => ("M50 36Q36 30 38 19Q47 21 50 30Z", coat, None),
            Animal::Dragon => {
                edged(pen, "M16 52L3 50L9 60L2 68L15 72Z", hex(0x58C2A8));
                ("M29 42Q27 30 17 25Q22 20 29 25Q27 16 30 9Q41 18 41 38Z", hex(0xFFD873), None)
            }
            Animal::Whale => {
                pen.stroke("M50 34Q49 12 35 16", 7.0, hex(0xDDF3FF));
                return pen.disc(26.0, 22.0, 4.0, hex(0xDDF3FF));
            }
            Animal::Bee => {
                pen.stroke("M39 37Q37 22 28 17", 4.5, INK);
                return pen.disc(27.0, 16.0, 7.0, INK);
            }
            Animal::Dog | Animal::Penguin | Animal::Crane | Animal::Turtle => return,
        };
        edged(pen, ear, colour);
        inside.inspect(|&(path, colour)| pen.fill(path, colour));
    }

    fn draw_markings(&self, pen: &mut Pen) {
        match self.0 {
            Animal::Fox => pen.fill("M8 64Q34 62 50 80Q66 62 92 64V99H8Z", CREAM),
            Animal::Dog => pen.fill("M46 30H54Q54 64 68 74Q74 99 50 99Q26 99 32 74Q46 64 46 30Z", CREAM),
            Animal::Whale | Animal::Frog => pen.oval(50.0, 100.0, 46.0, 22.0, hex(0xF0FAF4)),
            Animal::Crane => pen.oval(50.0, 35.0, 21.0, 15.0, hex(0xE23B3F)),
            Animal::Bee => pen.fill("M8 30H92V54Q66 42 50 52Q34 42 8 54Z", hex(0x4A3A32)),
            Animal::Boar => pen.fill("M38 30H62L50 53Z", hex(0x6B3A2A)),
            Animal::Cat => {
                pen.oval(22.0, 38.0, 24.0, 18.0, hex(0xF3A24B));
                pen.oval(80.0, 36.0, 20.0, 16.0, hex(0x6E6270));
            }
            Animal::Penguin => {
                pen.fill("M50 58C44 40 18 44 18 70Q20 99 50 99Q80 99 82 70C82 44 56 40 50 58Z", WHITE)
            }
            Animal::Tanuki => {
                pen.both_sides(|pen| pen.fill("M47 58Q28 46 16 72Q34 82 46 70Z", hex(0x6B4A38)));
                pen.oval(50.0, 84.0, 16.0, 13.0, CREAM);
            }
            Animal::Panda => {
                pen.both_sides(|pen| pen.fill("M45 58Q36 47 25 60Q17 75 30 77Q46 73 45 58Z", SOOT))
            }
            Animal::Dragon => pen.oval(50.0, 86.0, 24.0, 14.0, hex(0xFFD9B0)),
            Animal::Duck | Animal::Sheep | Animal::Mouse | Animal::Hare | Animal::Turtle | Animal::Owl => {}
        }
    }

    /// What lies on top of the skull.
    fn draw_crown(&self, pen: &mut Pen) {
        match self.0 {
            Animal::Dog => {
                pen.both_sides(|pen| edged(pen, "M33 35Q14 28 6 52Q3 72 13 72Q24 66 33 35Z", hex(0xA9713F)))
            }
            Animal::Sheep => edged(
                pen,
                "M18 53A10 10 0 0 1 19 34A11 11 0 0 1 38 24A14 14 0 0 1 62 24A11 11 0 0 1 81 34A10 10 0 0 1 82 53A11 11 0 0 1 62 49A14 12 0 0 1 38 49A11 11 0 0 1 18 53Z",
                WHITE,
            ),
            Animal::Tanuki => {
                edged(pen, "M42 36Q40 18 62 16Q66 34 42 36Z", hex(0x74BE5A));
                pen.stroke("M40 39L56 23", 2.0, hex(0x3F7D3A));
            }
            Animal::Turtle => {
                edged(pen, "M12 48Q18 19 50 19Q82 19 88 48Q50 40 12 48Z", hex(0xB58A4C));
                pen.stroke("M27 43L34 31H50H66L73 43M50 31V41M34 31L31 25M66 31L69 25", 2.4, hex(0x7A5A30));
            }
            _ => {}
        }
    }
}

impl Art for Head {
    fn draw(&self, pen: &mut Pen) {
        pen.both_sides(|pen| self.draw_ear(pen));
        edged(pen, SKULL, fur(self.0));
        pen.within(SKULL, |pen| self.draw_markings(pen));
        self.draw_crown(pen);
    }
}
