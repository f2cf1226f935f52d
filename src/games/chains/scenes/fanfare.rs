//! What is drawn over the fields: counts, flying garbage and the words that open and close a round.

use std::f32::consts::TAU;

use simple_easing::{back_out, quad_in_out};

use super::layout::Layout;
use super::show::Act;
use super::table::Table;
use super::words;
use crate::games::chains::art::{self, GOLD, Grid};
use crate::games::chains::rules::{Phase, Seat};
use crate::play::Text;
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Color, Cut, Icon, Ui, Vec2, about, square, vec2};

const PALE: Color = hex(0xB9C4F2);
/// The discs in the tail of flying garbage.
const TAIL: u8 = 9;

pub fn draw(ui: &mut Ui, table: &Table, seat: Seat, layout: &Layout) {
    let (grid, blend) = (layout.place(seat).grid, table.blend());
    draw_phase(ui, table, seat, grid);
    for (act, progress) in table.show.acts(seat, blend) {
        match *act {
            Act::Count { number, at } => {
                // On a small field it is drawn larger than life, since it tells the player what is coming.
                let (centre, side) = (grid.at(at.x, at.y + 0.6).center(), grid.side().max(19.0));
                art::chain_count(ui, number, centre, grid.outer(), side, progress);
            }
            Act::Flight { from, to, colour, garbage } if !ui.reduced_motion() => {
                let ends = [grid.at(from.x, from.y).center(), layout.place(to).tray().center()];
                let radius = grid.side().max(24.0) * (0.2 + 0.05 * (garbage as f32).sqrt()).min(0.6);
                draw_flight(ui, ends, radius, colour, progress);
            }
            Act::Impact => {
                let tray = layout.place(seat).tray();
                let radius = tray.h.max(18.0) * (0.4 + progress);
                ui.ring(
                    tray.center(),
                    radius,
                    radius * 0.3 * (1.0 - progress),
                    GOLD.with_alpha(1.0 - progress),
                );
            }
            Act::Banner(ref text) => shout(ui, text, grid, 0.42, WHITE, progress),
            Act::AllClear => {
                draw_stars(ui, grid, progress);
                shout(ui, &words::ALL_CLEAR, grid, 0.42, GOLD, progress);
            }
            _ => {}
        }
    }
}

fn draw_phase(ui: &mut Ui, table: &Table, seat: Seat, grid: Grid) {
    /// The progress at which a shout stands at full size.
    const STANDING: f32 = 0.5;
    let (game, blend) = (table.view().game, table.blend());
    let (board, versus) = (game.board(seat), game.setup().is_versus());
    match board.phase() {
        Phase::Ready => {
            let counted = (board.progress(blend) * 3.0).min(2.99);
            let title = if versus { words::ROUND.with(&[&game.round()]) } else { words::READY };
            shout(ui, &title, grid, 0.2, WHITE, STANDING);
            let centre = grid.rect.at(0.5, 0.36);
            ui.moved(about(centre, Vec2::splat(leap(ui, counted.fract() * 0.4)), 0.0), |ui| {
                art::banner(ui, 3 - counted as u8, centre, grid.side() * 2.4, GOLD);
            });
        }
        Phase::Ended => {
            let (ovation, lost) = (table.show.ovation(blend), board.has_lost());
            let (text, colour) = match versus {
                false => (words::GAME_OVER, WHITE),
                true if !lost => (words::WON, GOLD),
                true if game.board(seat.other()).has_lost() => (words::DRAW, WHITE),
                true => (words::LOST, PALE),
            };
            if !lost {
                draw_stars(ui, grid, ovation);
            }
            shout(ui, &text, grid, 0.3, colour, ovation.min(STANDING));
        }
        _ if table.is_breathing() => shout(ui, &words::READY, grid, 0.3, WHITE, STANDING),
        _ => {}
    }
}

fn leap(ui: &Ui, progress: f32) -> f32 {
    if ui.reduced_motion() { 1.0 } else { back_out((progress * 6.0).min(1.0)) }
}

/// Words that leap up in a well, `depth` of the way down it, and then fade.
fn shout(ui: &mut Ui, text: &Text, grid: Grid, depth: f32, colour: Color, progress: f32) {
    let size = ui.size_to_fit(text, grid.rect.w * 0.88, grid.side() * 1.25);
    let centre = grid.rect.at(0.5, depth);
    ui.faded(((1.0 - progress) * 5.0).min(1.0), |ui| {
        ui.moved(about(centre, Vec2::splat(leap(ui, progress)), -0.05), |ui| {
            art::banner(ui, text, centre, size, colour);
        });
    });
}

fn draw_stars(ui: &mut Ui, grid: Grid, progress: f32) {
    if ui.reduced_motion() {
        return;
    }
    for star in (0..14u8).map(f32::from) {
        let reach = simple_easing::cubic_out(progress) * grid.side() * (1.8 + star * 0.37 % 1.1);
        let centre = grid.rect.at(0.5, 0.36) + Vec2::from_angle(star * TAU / 14.0) * vec2(reach, reach * 1.3);
        ui.moved(about(centre, Vec2::splat(1.0 - progress), star + progress * 4.0), |ui| {
            ui.tinted(Icon::Star, square(centre, grid.side() * 0.9), GOLD);
        });
    }
}

fn draw_flight(ui: &mut Ui, [from, to]: [Vec2; 2], radius: f32, colour: Color, progress: f32) {
    let bend = vec2(from.x + (from.x - to.x) * 0.25, from.y.min(to.y) - radius * 2.0);
    let at = |part: f32| from.lerp(bend, part).lerp(bend.lerp(to, part), part);
    for step in (0..TAIL).rev().map(|step| f32::from(step) / f32::from(TAIL)) {
        let centre = at(quad_in_out((progress - step * 0.2).max(0.0)));
        ui.disc(centre, radius * (1.0 - step * 0.8), colour.with_alpha(0.75 * (1.0 - step)));
    }
    let head = at(quad_in_out(progress));
    ui.glow(square(head, radius * 2.6), radius * 2.0, radius * 0.7, colour);
    ui.disc(head, radius * 0.75, WHITE);
}
