//! Animates the pieces. Whenever the position changes, each piece travels from where it was last drawn to
//! its new spot.

use std::f32::consts::PI;

use super::layout::{Layout, Spot};
use crate::games::shogi::art::tile::{self, Pose};
use crate::games::shogi::rules::{Kind, Piece, Side};
use crate::ui::theme::AMBER;
use crate::ui::{Canvas, Clock, Icon, Vec2, about, square, vec2};

pub const SLIDE_SECONDS: f32 = 0.22;
const GRAB_SECONDS: f32 = 0.12;
const PROMOTION_SECONDS: f32 = 0.6;
/// How far above a finger a dragged piece rides, in squares.
const ABOVE_FINGER: f32 = 0.8;

/// The piece that a player has picked up.
#[derive(Clone, Copy)]
pub struct Selection {
    pub spot: Spot,
    /// Where the pointer is, once it drags.
    pub pointer: Option<Vec2>,
    pub finger: bool,
}

/// Where a piece is heading, with whether its side is at the bottom of the screen. Any change starts a new
/// animation.
#[derive(Clone, Copy, PartialEq)]
enum Destination {
    Rest(Spot, bool),
    Lifted(bool),
    Carried,
    Gone,
}

struct Sprite {
    piece: Piece,
    spot: Spot,
    captured: bool,
    destination: Option<Destination>,
    from: Option<Pose>,
    shown: Option<Pose>,
    since: f64,
    promoted: Option<f64>,
}

#[derive(Default)]
pub struct Sprites {
    all: Vec<Sprite>,
    /// The pieces as of the last update.
    pieces: Vec<(Spot, Piece)>,
    changed_at: f64,
}

/// How unlikely it is that a piece went from one spot to another, or `None` if they are different animals.
fn cost((from, was): (Spot, Piece), (to, is): (Spot, Piece)) -> Option<usize> {
    let journey = match (from, to) {
        _ if from == to => 0,
        (Spot::Hand(_, a), Spot::Hand(_, b)) => 1 + a.abs_diff(b),
        (Spot::Board(_), Spot::Board(_)) => 8,
        _ => 9,
    };
    (was.kind.demoted() == is.kind.demoted()).then_some(journey + if was.side == is.side { 0 } else { 20 })
}

impl Sprites {
    /// Moves the sprite on a spot before the position changes, so that the right one of two like pieces is
    /// seen to move.
    pub fn send(&mut self, from: Spot, to: Spot) {
        self.all.iter_mut().filter(|sprite| sprite.spot == from).for_each(|sprite| sprite.spot = to);
    }

    /// Changes the side of the sprite on a spot before the position changes, so that it turns round where
    /// it stands.
    pub fn give(&mut self, spot: Spot, side: Side) {
        self.all.iter_mut().filter(|sprite| sprite.spot == spot).for_each(|sprite| sprite.piece.side = side);
    }

    /// Matches the sprites to the pieces of a new position, likeliest pairs first. A sprite left over was
    /// captured, and a piece left over gets a new sprite.
    fn follow(&mut self, mut new: Vec<(Spot, Piece)>, now: f64) {
        let mut old = std::mem::take(&mut self.all);
        loop {
            let pairs = old.iter().enumerate().flat_map(|(i, sprite)| {
                new.iter()
                    .enumerate()
                    .filter_map(move |(j, &to)| Some((cost((sprite.spot, sprite.piece), to)?, i, j)))
            });
            let Some((_, i, j)) = pairs.min() else { break };
            let (sprite, (spot, piece)) = (old.remove(i), new.remove(j));
            let promoted = if sprite.piece.kind == Kind::Chick { Some(now) } else { sprite.promoted };
            let promoted = promoted.filter(|_| piece.kind == Kind::Hen);
            self.all.push(Sprite { piece, spot, captured: false, promoted, ..sprite });
        }
        self.all.extend(old.into_iter().map(|sprite| Sprite { captured: true, ..sprite }));
        let fresh = |(spot, piece)| Sprite {
            piece,
            spot,
            captured: false,
            destination: None,
            from: None,
            shown: None,
            since: 0.0,
            promoted: None,
        };
        self.all.extend(new.into_iter().map(fresh));
    }

    /// Brings the sprites up to date with the pieces on screen. Call it once in each frame.
    pub fn update(
        &mut self,
        pieces: Vec<(Spot, Piece)>,
        layout: &Layout,
        selection: Option<Selection>,
        clock: &Clock,
    ) {
        if pieces != self.pieces {
            (self.pieces, self.changed_at) = (pieces.clone(), clock.now());
        }
        self.follow(pieces, clock.now());
        for sprite in &mut self.all {
            sprite.travel(layout, selection.filter(|selection| selection.spot == sprite.spot), clock);
        }
        let height = |sprite: &Sprite| sprite.shown.map_or(0.0, |pose| pose.lift);
        self.all.sort_by(|a, b| height(a).total_cmp(&height(b)));
    }

    /// The time at which the pieces last changed.
    pub fn changed_at(&self) -> f64 {
        self.changed_at
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        self.all
            .iter()
            .filter(|sprite| sprite.destination != Some(Destination::Carried))
            .for_each(|sprite| sprite.draw(canvas, layout));
    }

    /// Draws the dragged piece. Call it last, so that the piece is above everything else.
    pub fn draw_carried(&self, canvas: &mut Canvas, layout: &Layout) {
        self.all
            .iter()
            .filter(|sprite| sprite.destination == Some(Destination::Carried))
            .for_each(|sprite| sprite.draw(canvas, layout));
    }
}

impl Sprite {
    fn travel(&mut self, layout: &Layout, selection: Option<Selection>, clock: &Clock) {
        let rest = layout.pose(self.spot, self.piece.side);
        let (destination, to, seconds) = match selection {
            _ if self.captured => {
                (Destination::Gone, Pose { size: 0.0, turn: rest.turn + 1.5, ..rest }, 2.0 * SLIDE_SECONDS)
            }
            Some(Selection { pointer: Some(pointer), finger, .. }) => {
                let size = layout.piece_size();
                let y = pointer.y - if finger { layout.cell * ABOVE_FINGER } else { 0.0 };
                let centre = vec2(pointer.x, y.max(size * 0.4));
                (Destination::Carried, Pose { centre, size, lift: 1.0, ..rest }, GRAB_SECONDS)
            }
            Some(_) => (
                Destination::Lifted(layout.is_near(self.piece.side)),
                Pose { lift: 0.8, ..rest },
                GRAB_SECONDS,
            ),
            None => (Destination::Rest(self.spot, layout.is_near(self.piece.side)), rest, SLIDE_SECONDS),
        };
        if self.destination.replace(destination) != Some(destination) {
            (self.from, self.since) = (self.shown, clock.now());
        }
        self.shown = Some(self.from.map_or(to, |from| {
            let share = clock.progress(self.since, seconds);
            let mut pose = from.toward(to, simple_easing::cubic_out(share));
            if share < 1.0 && from.centre.distance(to.centre) > 1.0 {
                // A piece that moves on the board hops high. A captured one stays low, to pass under its
                // captor.
                let hop = if matches!(self.spot, Spot::Board(_)) { 0.7 } else { 0.2 };
                pose.lift = pose.lift.max(hop * (share * PI).sin());
            }
            pose
        }));
    }

    fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let Some(pose) = self.shown.filter(|pose| pose.size > 0.5) else { return };
        let size = if self.destination == Some(Destination::Carried) {
            layout.piece_size()
        } else {
            layout.pose(self.spot, self.piece.side).size
        };
        let share = self.promoted.map_or(1.0, |since| canvas.progress(since, PROMOTION_SECONDS));
        // The chick lands, then turns over to show the hen.
        let turned = ((share - 0.25) / 0.35).clamp(0.0, 1.0);
        let kind = if turned < 0.5 { Kind::Chick } else { self.piece.kind };
        tile::draw_scaled(
            canvas,
            Piece { kind, ..self.piece },
            pose,
            size,
            vec2((turned * PI).cos().abs(), 1.0),
        );
        if (0.4..1.0).contains(&share) {
            let burst = simple_easing::quad_out((share - 0.4) / 0.6);
            for ray in 0..8 {
                let centre =
                    pose.centre + Vec2::from_angle(ray as f32 * PI / 4.0 + 0.4) * size * (0.45 + 0.4 * burst);
                let twinkle = about(centre, Vec2::splat(1.0 - burst * burst), burst * 2.0);
                canvas.moved(twinkle, |canvas| canvas.tinted(Icon::Star, square(centre, size * 0.26), AMBER));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::shogi::rules::Square;

    /// Where the piece that starts on `square` is shown to go.
    fn journey(from: &str, to: &str, square: Square) -> Spot {
        let mut sprites = Sprites::default();
        sprites.follow(Spot::pieces(&from.parse().unwrap()), 0.0);
        sprites.all.iter_mut().find(|sprite| sprite.spot == Spot::Board(square)).unwrap().since = 7.0;
        sprites.follow(Spot::pieces(&to.parse().unwrap()), 0.0);
        sprites.all.iter().find(|sprite| sprite.since == 7.0).unwrap().spot
    }

    #[test]
    fn when_chick_takes_chick_each_goes_its_own_way_and_back() {
        let (before, after) = ("gle/1c1/1C1/ELG[] w", "gle/1C1/3/ELG[C] b");
        let (b2, b3) = (Square::new(1, 1), Square::new(1, 2));
        assert_eq!(journey(before, after, b2), Spot::Board(b3));
        assert_eq!(journey(before, after, b3), Spot::Hand(Side::First, 0));
        assert_eq!(journey(after, before, b3), Spot::Board(b2));
    }
}
