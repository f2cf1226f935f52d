//! Units and cottages, standing on a map.

use super::paint::LINE;
use super::{DANGER, GOLD, Grid, OURS, Prop, SHIELD, Sign, animals, bosses, enemies, middle, props};
use crate::games::tactics::rules::{Kind, Side, Square};
use crate::ui::theme::{CREAM, WHITE, mix};
use crate::ui::{Affine2, Art, Canvas, Color, Cut, Pen, Rect, Vec2, about, around, vec2};

/// On squares smaller than this, labels take a larger share, so pieces keep out of the square behind.
const SMALL_SQUARE: f32 = 36.0;

impl Art for Kind {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Soldier => animals::soldier(pen),
            Self::Archer => animals::archer(pen),
            Self::Rider => animals::rider(pen),
            Self::Engineer => animals::engineer(pen),
            Self::Raider => enemies::raider(pen),
            Self::Slinger => enemies::slinger(pen),
            Self::Mortar => enemies::mortar(pen),
            Self::Ram => enemies::ram(pen),
            Self::Ogre => enemies::ogre(pen),
            Self::Bomber => enemies::bomber(pen),
            Self::Cottage => props::cottage(pen),
            Self::Angler => animals::angler(pen),
            Self::Trickster => animals::trickster(pen),
            Self::Leaper => animals::leaper(pen),
            Self::Guard => animals::guard(pen),
            Self::Wrestler => animals::wrestler(pen),
            Self::Magnet => enemies::magnet(pen),
            Self::Spinner => enemies::spinner(pen),
            Self::Lancer => enemies::lancer(pen),
            Self::Stoker => enemies::stoker(pen),
            Self::Kite => enemies::kite(pen),
            Self::Drummer => enemies::drummer(pen),
            Self::Snowplough => bosses::snowplough(pen),
            Self::Dredger => bosses::dredger(pen),
            Self::Furnace => bosses::furnace(pen),
        }
    }
}

/// The few pieces on the menu's cover. Every visit downloads these, and so is spared the pictures of the rest.
#[derive(Hash)]
pub struct CoverPiece(pub Kind);

impl Art for CoverPiece {
    fn draw(&self, pen: &mut Pen) {
        match self.0 {
            Kind::Soldier => animals::soldier(pen),
            Kind::Archer => animals::archer(pen),
            Kind::Raider => enemies::raider(pen),
            Kind::Mortar => enemies::mortar(pen),
            _ => props::cottage(pen),
        }
    }
}

/// How a piece stands. Lengths are in squares.
#[derive(Clone, Copy)]
pub struct Pose {
    pub place: Vec2,
    pub lift: f32,
    /// The scale about its feet. A negative width makes it face left.
    pub scale: Vec2,
    pub lean: f32,
    pub tint: Color,
}

impl Pose {
    pub fn on(at: Square) -> Self {
        Self { place: middle(at), lift: 0.0, scale: Vec2::ONE, lean: 0.0, tint: WHITE }
    }
}

pub fn colour(side: Side) -> Color {
    if side == Side::Theirs { DANGER } else { OURS }
}

pub fn draw(canvas: &mut Canvas, grid: &Grid, kind: Kind, pose: Pose) {
    draw_as(canvas, grid, kind, kind, pose);
}

pub fn draw_as(canvas: &mut Canvas, grid: &Grid, art: impl Art, kind: Kind, pose: Pose) {
    let (cell, feet) = (grid.cell, grid.point(pose.place + vec2(0.0, 0.3)));
    let shadow = mix(colour(kind.side()), LINE, 0.55).with_alpha(0.36 * pose.tint.a);
    canvas.moved(about(feet, vec2(1.0, 0.36) * pose.scale.y, 0.0), |canvas| {
        canvas.disc(feet, cell * 0.4, shadow)
    });
    let bulk = match kind {
        Kind::Ogre => 1.1,
        _ if kind.is_boss() => 1.4,
        _ => 1.0,
    };
    let size = bulk * if cell < SMALL_SQUARE { 0.9 } else { 1.0 };
    let raised = Affine2::from_translation(vec2(0.0, -pose.lift * cell));
    canvas.moved(raised * about(feet, pose.scale, pose.lean), |canvas| {
        grid.tint(canvas, art, feet - vec2(0.0, cell * size * 0.43), size, pose.tint);
    });
}

/// An animal that is yet to be unlocked.
pub fn silhouette(canvas: &mut Canvas, kind: Kind, rect: Rect) {
    let tint = if canvas.theme.dark { mix(LINE, WHITE, 0.6).with_alpha(0.4) } else { LINE.with_alpha(0.45) };
    canvas.tinted(kind, rect, tint);
}

/// The bubble round a piece whose next damage is stopped.
pub fn shield(canvas: &mut Canvas, grid: &Grid, pose: Pose) {
    let (centre, radius) = (grid.point(pose.place - vec2(0.0, 0.1 + pose.lift)), grid.cell * 0.53);
    canvas.disc(centre, radius, SHIELD.with_alpha(0.22));
    canvas.ring(centre, radius, grid.cell * 0.075, SHIELD);
    canvas.ring(centre, radius - grid.cell * 0.025, grid.cell * 0.025, WHITE);
    grid.put(canvas, Sign::Shield, centre + vec2(-0.38, 0.22) * grid.cell, 0.36);
}

#[derive(Clone, Copy)]
pub struct Health {
    pub most: u8,
    pub now: u8,
    /// The health that the forecast would leave it.
    pub kept: u8,
}

/// A row of hearts under a piece. Those that a forecast takes are hollow, and those lost are dots.
pub fn health(canvas: &mut Canvas, grid: &Grid, place: Vec2, side: Side, Health { most, now, kept }: Health) {
    let heart = (0.86 / f32::from(most)).min(0.19);
    let row = around(grid.point(place + vec2(0.0, 0.41)), vec2(heart * f32::from(most), heart) * grid.cell);
    let backing = row.pad(grid.cell * -0.04, grid.cell * -0.015);
    canvas.fill(backing.inset(grid.cell * -0.018), grid.cell, LINE);
    canvas.fill(backing, grid.cell, CREAM);
    for index in 0..most {
        let centre = row.cell(index.into(), most.into(), 1, 0.0).center();
        if index >= now {
            canvas.disc(centre, grid.cell * 0.028, LINE.with_alpha(0.35));
            continue;
        }
        grid.tint(canvas, Prop::Heart, centre, heart * 0.92, if index < kept { colour(side) } else { LINE });
        if index >= kept {
            grid.tint(canvas, Prop::Heart, centre, heart * 0.58, GOLD);
        }
    }
}
