//! The players' faces.

use super::style::smile;
use crate::games::concentration::rules::{Player, Seat};
use crate::ui::theme::{AMBER, CORAL, INK, LEAF, SKY, WHITE, hex};
use crate::ui::{Art, Color, Pen};

pub const COLOURS: [Color; Seat::MOST] = [CORAL, SKY, AMBER, LEAF];
/// So that seats differ in more than colour.
const HAIR: [&str; Seat::MOST] = [
    "M19 54C12 6 88 6 81 54Q66 48 58 33Q44 50 19 54Z",
    "M20 48L18 24L32 28L38 12L50 24L62 12L68 28L82 24L80 48Q50 30 20 48Z",
    "M20 50C0 36 16 10 34 24Q50 17 66 24C84 10 100 36 80 50Q58 46 50 34Q42 46 20 50Z",
    "M15 76C4 0 96 0 85 76H77V44H23V76Z",
];
const AERIALS: [&str; Seat::MOST] =
    ["M50 30V13", "M40 30L32 16M60 30L68 16", "M50 30V16M38 15H62", "M38 30C36 8 64 8 62 30"];

/// A person or a robot, on its seat's colour.
#[derive(Hash)]
pub struct Avatar {
    seat: Seat,
    robot: bool,
}

impl Avatar {
    pub fn of(players: &[Player], seat: Seat) -> Self {
        Self { seat, robot: players[seat.index()] != Player::Human }
    }
}

impl Art for Avatar {
    fn draw(&self, pen: &mut Pen) {
        let seat = self.seat.index();
        pen.disc(50.0, 50.0, 50.0, COLOURS[seat]);
        if self.robot {
            pen.stroke(AERIALS[seat], 6.0, INK);
            pen.plump("M29 39H71V71H29Z", 10.0, WHITE);
            pen.both_sides(|pen| pen.disc(37.0, 50.0, 6.0, INK));
            pen.stroke("M40 68H60", 5.0, INK);
        } else {
            pen.disc(50.0, 56.0, 31.0, hex(0xFDE3C8));
            pen.fill(HAIR[seat], hex(0x5A3A2B));
            smile(pen, 50.0, 60.0, 1.2);
        }
    }
}
