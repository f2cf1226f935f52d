//! Each team's animal and shirt. The face is apart from the head, so that it can look about.

use crate::games::soccer::rules::{Pattern, Team};
use crate::ui::theme::{CREAM, INK, WHITE, hex, mix};
use crate::ui::{Art, Color, Pen, Vec2, about, vec2};

const BLUSH: Color = hex(0xFF8E8E);
const BEAK: Color = hex(0xF5A623);
const EDGE: f32 = 3.2;

pub fn rgb([red, green, blue]: [u8; 3]) -> Color {
    Color::from_rgba(red, green, blue, u8::MAX)
}

pub fn fur(team: Team) -> Color {
    hex(match team {
        Team::Foxes => 0xF5863A,
        Team::Whales => 0x62AEF0,
        Team::Owls => 0xA87BC4,
        Team::Cranes => 0xFFFFFF,
        Team::Hares => 0xD9D5EA,
        Team::Frogs => 0x4FD1B0,
        Team::Bees => 0xFFD447,
        Team::Boars => 0xB07A58,
    })
}

/// A shape with a darker edge, which keeps it clear of the grass.
fn edged(pen: &mut Pen, path: &str, colour: Color) {
    pen.stroke(path, EDGE * 2.0, mix(colour, INK, 0.68));
    pen.fill(path, colour);
}

#[derive(Hash)]
pub struct Head(pub Team);

impl Art for Head {
    fn draw(&self, pen: &mut Pen) {
        const SKULL: &str = "M50 33C74 33 88 48 88 66C88 86 71 95 50 95C29 95 12 86 12 66C12 48 26 33 50 33Z";
        let coat = fur(self.0);
        pen.both_sides(|pen| match self.0 {
            Team::Foxes => {
                edged(pen, "M15 56Q9 28 17 12Q35 19 46 38Z", coat);
                pen.fill("M21 44Q18 31 21 23Q30 28 35 37Z", hex(0x5B3328));
            }
            Team::Hares => {
                edged(pen, "M27 44Q13 6 29 4Q46 4 45 40Z", coat);
                pen.fill("M32 36Q24 13 30 12Q38 13 39 35Z", hex(0xF7A8BC));
            }
            Team::Owls => edged(pen, "M15 56Q10 36 12 22Q28 27 42 37Z", coat),
            Team::Boars => edged(pen, "M16 56Q5 40 9 27Q27 25 38 39Z", hex(0x84543C)),
            Team::Frogs => edged(pen, "M14 42A16 16 0 0 1 46 38L40 56H18Z", coat),
            Team::Whales => {
                pen.stroke("M50 34Q49 12 35 16", 7.0, hex(0xDDF3FF));
                pen.disc(26.0, 22.0, 4.0, hex(0xDDF3FF));
            }
            Team::Bees => {
                pen.stroke("M39 37Q37 22 28 17", 4.5, INK);
                pen.disc(27.0, 16.0, 7.0, INK);
            }
            Team::Cranes => {}
        });
        edged(pen, SKULL, coat);
        pen.within(SKULL, |pen| match self.0 {
            Team::Foxes => pen.fill("M8 64Q34 62 50 80Q66 62 92 64V99H8Z", CREAM),
            Team::Whales | Team::Frogs => pen.oval(50.0, 100.0, 46.0, 22.0, hex(0xF0FAF4)),
            Team::Cranes => pen.oval(50.0, 35.0, 21.0, 15.0, hex(0xE23B3F)),
            Team::Bees => pen.fill("M8 30H92V54Q66 42 50 52Q34 42 8 54Z", hex(0x4A3A32)),
            Team::Boars => pen.fill("M38 30H62L50 53Z", hex(0x6B3A2A)),
            Team::Owls | Team::Hares => {}
        });
    }
}

#[derive(Hash)]
pub struct Face {
    pub team: Team,
    pub happy: bool,
}

impl Art for Face {
    fn draw(&self, pen: &mut Pen) {
        let (x, y) = if self.team == Team::Frogs { (31.0, 42.0) } else { (35.0, 64.0) };
        pen.both_sides(|pen| {
            match self.team {
                Team::Owls => pen.disc(x, y, 15.0, CREAM),
                Team::Frogs => pen.disc(x, y, 10.5, WHITE),
                _ => pen.oval(25.0, 76.0, 6.5, 4.5, BLUSH.with_alpha(0.65)),
            }
            if self.happy {
                pen.stroke(&format!("M{} {}q6 -10 12 0", x as u8 - 6, y as u8 + 2), 4.2, INK);
            } else {
                pen.oval(x, y, 5.4, 6.6, INK);
                pen.disc(x + 1.4, y - 2.4, 1.9, WHITE);
            }
        });
        match self.team {
            Team::Foxes => pen.oval(50.0, 78.0, 6.0, 4.5, INK),
            Team::Owls => pen.plump("M45 73H55L50 83Z", 1.5, BEAK),
            Team::Cranes => pen.plump("M43 73H57L50 92Z", 2.0, BEAK),
            Team::Hares => {
                pen.stroke("M42 82Q47 85 50 78Q53 85 58 82", 2.6, INK);
                pen.oval(50.0, 75.0, 4.6, 3.4, hex(0xEE7C9B));
            }
            Team::Boars => {
                pen.both_sides(|pen| pen.plump("M35 86L29 75L38 81Z", 1.6, CREAM));
                pen.oval(50.0, 79.0, 13.0, 9.5, hex(0xFFB3C4));
                pen.both_sides(|pen| pen.oval(45.0, 79.0, 2.3, 3.4, hex(0x6B3A2A)));
            }
            Team::Frogs => pen.stroke("M33 67Q50 81 67 67", 3.6, INK),
            Team::Whales | Team::Bees => pen.stroke("M42 76Q50 84 58 76", 3.4, INK),
        }
    }
}

#[derive(Hash)]
pub struct Shirt(pub Team);

impl Art for Shirt {
    fn draw(&self, pen: &mut Pen) {
        const BODY: &str = "M30 8H70Q90 14 91 44V80Q91 92 78 92H22Q9 92 9 80V44Q10 14 30 8Z";
        let kit = self.0.kit();
        edged(pen, BODY, rgb(kit.main));
        let trim = match kit.pattern {
            Pattern::Plain => "M20 0H80L50 38Z",
            Pattern::Stripes => "M24 0H41V99H24ZM59 0H76V99H59Z",
            Pattern::Hoops => "M0 32H99V48H0ZM0 64H99V80H0Z",
            Pattern::Halves => "M50 0H99V99H50Z",
            Pattern::Sash => "M0 12L22 4L99 76V99H86Z",
            Pattern::Quarters => "M50 0H99V56H50ZM0 56H50V99H0Z",
            Pattern::Chevron => "M0 26L50 56L99 26V50L50 80L0 50Z",
            Pattern::Spot => "M29 57A21 21 0 0 1 71 57A21 21 0 0 1 29 57Z",
        };
        pen.within(BODY, |pen| pen.fill(trim, rgb(kit.trim)));
    }
}

/// A supporter, seen from the chest up.
#[derive(Hash)]
pub struct Fan {
    pub team: Team,
    pub cheering: bool,
}

impl Art for Fan {
    fn draw(&self, pen: &mut Pen) {
        let Self { team, cheering } = *self;
        if cheering {
            pen.both_sides(|pen| pen.stroke("M30 82L8 48", 13.0, fur(team)));
        }
        pen.plump("M28 94V80Q50 58 72 80V94Z", 5.0, rgb(team.kit().main));
        pen.moved(about(vec2(50.0, 0.0), Vec2::splat(0.8), 0.0), |pen| {
            Head(team).draw(pen);
            Face { team, happy: cheering }.draw(pen);
        });
    }
}
