//! A picture for each upgrade and prize.

use super::paint::{BRASS, LINE, STEEL, WOOD, ball, part, rod, solid};
use super::tin::flame;
use super::{Prop, Sign};
use crate::games::tactics::rules::Upgrade;
use crate::games::tactics::study::expedition::Prize;
use crate::ui::theme::{CORAL, CREAM, LEAF, PLUM, SKY, WHITE, hex};
use crate::ui::{Art, Pen, Vec2, about, vec2};

const WATER: crate::ui::Color = hex(0x5BB6E4);

impl Art for Upgrade {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Sweep => {
                part(pen, "M8 52Q50 -14 92 52Q50 16 8 52Z", WHITE);
                solid(pen, "M50 30L57 40V70H43V40Z", STEEL);
                rod(pen, "M50 74V90M35 73H65", 6.0, BRASS);
            }
            Self::Dash => {
                rod(pen, "M10 34H28M6 52H24M10 70H20", 4.0, WHITE);
                solid(pen, "M38 16H64V50Q92 54 92 80H34Z", WOOD);
                part(pen, "M33 78H93V88H33Z", CREAM);
            }
            Self::Gust => rod(
                pen,
                "M10 40H56Q72 40 72 26Q70 12 56 18M10 58H76Q92 58 90 74Q86 88 72 80M18 76H48",
                7.0,
                WHITE,
            ),
            Self::Flame => {
                flame(pen, 66.0, 66.0, 1.5);
                pen.moved(about(vec2(44.0, 66.0), Vec2::splat(0.85), -0.5), |pen| Prop::Arrow.draw(pen));
            }
            Self::Kick => {
                rod(pen, "M30 84Q10 56 22 32Q32 14 50 14Q68 14 78 32Q90 56 70 84", 15.0, STEEL);
                pen.stroke("M23 62v.1M24 38v.1M40 19v.1M60 19v.1M76 38v.1M77 62v.1", 5.0, LINE);
            }
            Self::Bowl => {
                pen.moved(about(vec2(62.0, 60.0), Vec2::ONE, 0.3), |pen| {
                    solid(pen, "M62 8Q76 10 70 34Q88 62 74 88H50Q36 62 54 34Q48 10 62 8Z", WHITE);
                    pen.stroke("M56 36H68", 6.0, CORAL);
                });
                ball(pen, 26.0, 72.0, 18.0, SKY);
            }
            Self::Moat => {
                part(pen, "M6 64Q6 42 50 42Q94 42 94 64Q94 90 50 90Q6 90 6 64Z", WATER);
                pen.stroke("M18 66q6 6 12 0M68 70q6 6 12 0", 3.5, WHITE);
                spade(pen, 50.0);
            }
            Self::Pole => pen.moved(about(vec2(50.0, 50.0), Vec2::splat(1.12), 0.75), |pen| spade(pen, 68.0)),
            Self::Twin => {
                pen.both_sides(|pen| rod(pen, "M42 10V64Q42 86 24 86Q8 84 10 62L18 68", 7.0, STEEL))
            }
            Self::Tangle => {
                rod(pen, "M60 76Q76 96 92 80", 4.0, CORAL);
                ball(pen, 46.0, 46.0, 34.0, CORAL);
                pen.stroke(
                    "M20 30Q50 34 68 68M15 46Q42 50 54 77M36 16Q64 24 78 52M22 66L32 52M66 20L58 28",
                    3.0,
                    LINE,
                );
            }
            Self::Muddle => {
                part(pen, "M12 24H60V10L92 32L60 54V40H12Z", BRASS);
                part(pen, "M88 62H40V48L8 70L40 92V78H88Z", LEAF);
            }
            Self::Foxfire => {
                solid(
                    pen,
                    "M56 6Q50 28 70 40Q88 54 78 76Q68 94 46 92Q18 88 20 60Q22 46 32 40Q34 50 38 50Q28 22 56 6Z",
                    PLUM,
                );
                pen.oval(50.0, 70.0, 14.0, 16.0, hex(0xCDEBFF));
            }
            Self::Trample => {
                solid(
                    pen,
                    "M50 92Q36 92 34 72L14 32Q32 46 38 38L50 14L62 38Q68 46 86 32L66 72Q64 92 50 92Z",
                    LEAF,
                );
                [(14.0, 30.0), (50.0, 14.0), (86.0, 30.0)]
                    .into_iter()
                    .for_each(|(x, y)| ball(pen, x, y, 7.0, LEAF));
            }
            Self::Pond => {
                part(pen, "M6 70Q6 50 50 50Q94 50 94 70Q94 92 50 92Q6 92 6 70Z", WATER);
                pen.stroke("M30 72Q50 84 70 72", 3.5, WHITE);
                solid(pen, "M50 6Q68 32 68 44Q66 62 50 62Q34 62 32 44Q32 32 50 6Z", hex(0x9ADAF2));
            }
            Self::Canopy => {
                solid(pen, "M8 72Q10 18 50 18Q90 18 92 72Z", LEAF);
                pen.stroke(
                    "M38 38H62L68 56L50 70L32 56ZM38 38L30 25M62 38L70 25M32 56H12M68 56H88",
                    3.0,
                    LINE,
                );
                rod(pen, "M8 75H92", 7.0, CREAM);
            }
            Self::Spin => {
                pen.both_sides(|pen| rod(pen, "M22 18Q-4 50 22 82", 4.0, WHITE));
                ball(pen, 50.0, 50.0, 28.0, LEAF);
                pen.stroke("M50 50Q58 44 59 53Q58 64 45 62Q32 56 37 42Q46 28 63 35", 4.0, LINE);
            }
            Self::Quake => {
                pen.both_sides(|pen| {
                    solid(pen, "M6 62L44 50L38 66L46 76L40 90H6Z", WOOD);
                    ball(pen, 22.0, 30.0, 7.0, hex(0xB3ABA6));
                });
                ball(pen, 50.0, 20.0, 10.0, hex(0xB3ABA6));
            }
            Self::Slam => {
                part(pen, "M8 90L22 76L8 58L34 64H66L92 58L78 76L92 90Z", BRASS);
                solid(pen, "M38 8H62V44H78L50 80L22 44H38Z", CORAL);
            }
            Self::Balloon => Sign::Balloon.draw(pen),
            Self::Anchor => {
                rod(pen, "M50 26V88M32 38H68M14 60Q20 88 50 88Q80 88 86 60", 8.0, STEEL);
                ball(pen, 50.0, 17.0, 10.0, STEEL);
                pen.disc(50.0, 17.0, 4.5, LINE);
            }
            Self::Thorns => {
                let burr = "M50 5L59 26L78 14L75 36L96 38L80 53L94 70L72 71L71 93L52 80L36 94L31 73L9 75L21 56L4 42L26 36L22 14L42 25Z";
                solid(pen, burr, LEAF);
                ball(pen, 50.0, 52.0, 14.0, WOOD);
            }
            Self::Parasol => {
                rod(pen, "M50 8V82Q50 92 40 92Q32 90 32 82", 5.0, WOOD);
                solid(pen, "M6 54Q14 14 50 14Q86 14 94 54Q79 44 65 54Q50 44 35 54Q21 44 6 54Z", CORAL);
                pen.both_sides(|pen| pen.stroke("M48 17Q37 30 35 50", 3.0, CREAM));
            }
        }
    }
}

/// An upright spade, whose blade begins at `top`.
fn spade(pen: &mut Pen, top: f32) {
    rod(pen, &format!("M50 8V{top}M40 8H60"), 6.0, WOOD);
    solid(pen, &format!("M36 {top}H64v14q0 12 -14 16q-14 -4 -14 -16Z"), STEEL);
}

impl Art for Prize {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Repair => solid(pen, "M50 90C-18 48 20 -8 50 28C80 -8 118 48 50 90Z", super::VILLAGE),
            Self::Upgrade => Sign::Acorn.draw(pen),
            Self::Shields => Sign::Shield.draw(pen),
        }
    }
}
