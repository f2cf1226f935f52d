//! What stands on the land, flies over it or is won on it.

use super::paint::{BRASS, LINE, STEEL, WOOD, ball, part, rod, solid};
use crate::ui::theme::{CREAM, WHITE, hex};
use crate::ui::{Art, Pen};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Prop {
    Ruin,
    Flag,
    /// It points right, as do the two below.
    Arrow,
    /// White, for tinting.
    Head,
    Slash,
    Stone,
    /// White, for tinting.
    Heart,
    Skull,
    /// White, for tinting.
    Burst,
    /// White diagonal stripes over a square.
    Stripes,
    /// White brackets round a square.
    Sights,
    Tree,
    Pine,
}

impl Art for Prop {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Ruin => {
                solid(pen, "M18 88V58L28 64L34 56L42 74L58 78L66 62L74 68L82 60V88Z", hex(0xCDBFA8));
                rod(pen, "M30 86L62 66", 5.0, hex(0x7A4A2B));
                part(pen, "M54 90L66 78L84 90Z", hex(0x4A7DB8));
            }
            Self::Flag => {
                pen.oval(50.0, 74.0, 38.0, 18.0, CREAM.with_alpha(0.75));
                pen.oval(50.0, 74.0, 29.0, 12.0, hex(0x3B8FE0).with_alpha(0.45));
                rod(pen, "M36 74V12", 4.0, CREAM);
                solid(pen, "M39 15Q52 9 62 16Q72 22 86 18L78 32L86 45Q72 50 61 43Q51 37 39 43Z", hex(0x3B8FE0));
                pen.stroke("M49 28H68M62 23L68 30L61 35", 3.4, WHITE);
                ball(pen, 36.0, 9.0, 4.0, BRASS);
            }
            Self::Arrow => {
                rod(pen, "M14 50H78", 4.0, CREAM);
                part(pen, "M76 42L94 50L76 58Z", STEEL);
                part(pen, "M8 41H20L28 50L20 59H8L14 50Z", hex(0x3B8FE0));
            }
            Self::Head => pen.plump("M28 18L84 50L28 82Z", 9.0, WHITE),
            Self::Slash => pen.fill("M30 4Q124 50 30 96Q84 50 30 4Z", WHITE),
            Self::Stone => {
                ball(pen, 50.0, 50.0, 42.0, hex(0x5D5A72));
                pen.oval(36.0, 34.0, 13.0, 10.0, WHITE.with_alpha(0.55));
            }
            Self::Heart => pen.fill("M50 96C-30 48 16 -16 50 24C84 -16 130 48 50 96Z", WHITE),
            Self::Skull => {
                let skull = "M50 10C76 10 88 28 88 46Q88 64 72 70V88H28V70Q12 64 12 46C12 28 24 10 50 10Z";
                pen.plump(skull, 8.0, LINE);
                pen.fill(skull, WHITE);
                pen.stroke("M26 38L42 54M42 38L26 54M58 38L74 54M74 38L58 54M43 76V88M57 76V88", 7.0, LINE);
            }
            Self::Burst => pen.plump(
                "M50 5L60 28L83 16L74 40L96 50L73 60L83 84L60 73L50 95L40 73L17 84L27 60L4 50L26 40L17 16L40 28Z",
                3.0,
                WHITE,
            ),
            Self::Stripes => pen.within("M14 4H86Q96 4 96 14V86Q96 96 86 96H14Q4 96 4 86V14Q4 4 14 4Z", |pen| {
                pen.stroke("M0 25L25 0M0 50L50 0M0 75L75 0M0 100L100 0M25 100L100 25M50 100L100 50M75 100L100 75", 6.5, WHITE);
            }),
            Self::Sights => pen.both_sides(|pen| pen.stroke("M6 28V16Q6 6 16 6H28M6 72V84Q6 94 16 94H28", 9.0, WHITE)),
            Self::Tree => {
                pen.oval(50.0, 90.0, 28.0, 7.0, LINE.with_alpha(0.18));
                rod(pen, "M50 88V60", 9.0, WOOD);
                solid(pen, "M30 68C6 66 8 38 24 34C24 6 72 2 76 32C96 38 94 66 72 68Q50 76 30 68Z", hex(0x63B356));
                pen.stroke("M36 36v.1M62 28v.1M58 52v.1M30 54v.1", 7.0, hex(0xF2685A));
            }
            Self::Pine => {
                pen.oval(50.0, 91.0, 26.0, 6.0, LINE.with_alpha(0.18));
                rod(pen, "M50 90V70", 8.0, WOOD);
                solid(pen, "M50 5L72 36H63L80 58H69L86 78Q50 86 14 78L31 58H20L37 36H28Z", hex(0x3E9564));
            }
        }
    }
}

pub(super) fn cottage(pen: &mut Pen) {
    let tiles = hex(0x3B8FE0);
    solid(pen, "M66 12H77V36H66Z", hex(0xC9775A));
    solid(pen, "M18 48H82V90H18Z", hex(0xFFF3D6));
    let roof = "M50 9Q72 24 94 52Q50 61 6 52Q28 24 50 9Z";
    solid(pen, roof, tiles);
    pen.within(roof, |pen| {
        let scallops = "M26 28q6 7 12 0q6 7 12 0q6 7 12 0q6 7 12 0M8 42q7 8 14 0q7 8 14 0q7 8 14 0q7 8 14 0q7 8 14 0q7 8 14 0";
        pen.stroke(scallops, 2.0, hex(0x9BCBF7));
    });
    part(pen, "M28 90V74Q28 65 36.5 65Q45 65 45 74V90Z", WOOD);
    pen.disc(41.0, 79.0, 1.5, LINE);
    part(pen, "M57 66H72V79H57Z", hex(0xFFD95C));
    pen.stroke("M64.5 66V79M57 72.5H72", 1.6, LINE);
}
