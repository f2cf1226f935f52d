//! What is drawn over the fields: counts, flying garbage and the words that open and close a round.

use super::animation::Effect;
use super::calls;
use super::lane::Lane;
use super::layout::Layout;
use crate::games::chains::art::{self, GOLD, Grid};
use crate::games::chains::rules::{Phase, Seat};
use crate::games::chains::scenes::shared::words;
use crate::play::Animal;
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Canvas, Color, Cut, Vec2, about};

const PALE: Color = hex(0xB9C4F2);

/// `seat` is the lane's place on screen, and `animal` calls out its chains.
pub fn draw(canvas: &mut Canvas, lane: Lane, seat: Seat, layout: &Layout, animal: Animal, is_resuming: bool) {
    let grid = layout.board(seat).grid;
    draw_phase(canvas, lane, grid, is_resuming);
    for (effect, progress) in lane.effects() {
        match *effect {
            Effect::Call(link) if !lane.is_ghost => calls::draw(canvas, animal, link, grid, progress),
            Effect::Count { number, at } => {
                // The count has a least size even on a rival's small field, because it warns the player of
                // what is coming.
                let (centre, side) = (grid.at(at.x, at.y + 0.6).center(), grid.side().max(19.0));
                art::chain_count(canvas, number, centre, grid.outer(), side, progress);
            }
            Effect::Flight { from, to, colour, garbage } if !canvas.reduced_motion() => {
                let ends = [grid.at(from.x, from.y).center(), layout.board(to).tray().center()];
                let radius = grid.side().max(24.0) * (0.2 + 0.05 * (garbage as f32).sqrt()).min(0.6);
                art::flight(canvas, ends, radius, colour, progress);
            }
            Effect::Impact => {
                let tray = layout.board(seat).tray();
                let radius = tray.h.max(18.0) * (0.4 + progress);
                canvas.ring(
                    tray.center(),
                    radius,
                    radius * 0.3 * (1.0 - progress),
                    GOLD.with_alpha(1.0 - progress),
                );
            }
            Effect::Banner(ref text) => art::shout(canvas, text, grid, 0.42, WHITE, progress),
            Effect::AllClear => {
                art::stars(canvas, grid, progress);
                art::shout(canvas, &words::ALL_CLEAR, grid, 0.42, GOLD, progress);
            }
            _ => {}
        }
    }
}

fn draw_phase(canvas: &mut Canvas, lane: Lane, grid: Grid, is_resuming: bool) {
    /// Words that stay on screen are held at this progress, where they have leapt to full size and not begun
    /// to fade.
    const STANDING: f32 = 0.5;
    let (game, seat, blend) = (lane.view.game, lane.seat, lane.blend);
    let (board, versus) = (game.board(seat), game.setup().is_versus());
    match board.phase() {
        Phase::Ready => {
            let counted = (board.progress(blend) * 3.0).min(2.99);
            let title = if versus { words::ROUND.with(&[&game.round()]) } else { words::READY };
            art::shout(canvas, &title, grid, 0.2, WHITE, STANDING);
            let centre = grid.rect.at(0.5, 0.36);
            canvas.moved(
                about(centre, Vec2::splat(art::leap(canvas, counted.fract() * 0.4)), 0.0),
                |canvas| {
                    art::banner(canvas, 3 - counted as u8, centre, grid.side() * 2.4, GOLD);
                },
            );
        }
        Phase::Ended => {
            let (celebration, lost) = (lane.celebration(), board.has_lost());
            let (text, colour) = match versus && !game.is_cut_short() {
                false => (words::GAME_OVER, WHITE),
                true if !lost => (words::WON, GOLD),
                true if game.board(seat.other()).has_lost() => (words::DRAW, WHITE),
                true => (words::LOST, PALE),
            };
            if !lost {
                art::stars(canvas, grid, celebration);
            }
            art::shout(canvas, &text, grid, 0.3, colour, celebration.min(STANDING));
        }
        _ if is_resuming => art::shout(canvas, &words::READY, grid, 0.3, WHITE, STANDING),
        _ => {}
    }
}
