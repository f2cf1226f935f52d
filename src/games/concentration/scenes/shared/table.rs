//! The cloth and the cards on it.

use std::f32::consts::PI;

use super::grid::Grid;
use super::speech;
use crate::games::concentration::art::avatar::Avatar;
use crate::games::concentration::art::cloth::{CLOTH, draw_cloth, mark_slip, mark_third_flip, sparkle};
use crate::games::concentration::art::style::{GOLD, radius};
use crate::games::concentration::art::{card, thought};
use crate::games::concentration::rules::{Concentration, Place};
use crate::play::{Game, Record};
use crate::ui::cast::Mood;
use crate::ui::{Affine2, Cut, Rect, Target, Ui, Vec2, about, around, draw_paw, square, vec2};

const FLIP_SECONDS: f32 = 0.25;
const SLIDE_SECONDS: f32 = 0.24;
/// From the first card's leaving the pack to the last one's.
const DEAL_SECONDS: f64 = 0.36;
/// A pair pops once its second card has turned, and dims when it has been seen.
const POP_DELAY: f64 = 0.14;
const POP_SECONDS: f32 = 0.25;
const DIM_DELAY: f64 = 0.55;
const DIM_SECONDS: f32 = 0.2;
const DIMNESS: f32 = 0.5;
/// When the table is clear, a wave this long runs through the cards and lights them up again.
const WAVE_SECONDS: f64 = 0.8;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Spot {
    Card(Place),
    Elsewhere,
}

/// A game as a screen shows it. It only borrows, so a screen makes one whenever it draws.
pub struct Table<'a> {
    pub record: &'a Record<Concentration>,
    pub grid: Grid,
    pub avatars: &'a [Avatar],
    /// Whether a card is face up and still in play.
    pub is_showing: &'a dyn Fn(Place) -> bool,
    /// Whether a rival is thinking of a card.
    pub is_in_mind: &'a dyn Fn(Place) -> bool,
    pub is_peek_due: bool,
    pub is_peeking: bool,
    /// When the cards were dealt, and when each was matched.
    pub dealt_at: f64,
    pub matched_at: &'a [f64],
}

/// The width of the cloth around the cards.
pub fn margin(stage: Rect) -> f32 {
    if stage.size().min_element() > 500.0 { 14.0 } else { 4.0 }
}

/// Draws the table as laid for `stage`, shrunk if need be into `room`. The paw points at the `pointed` card.
pub fn draw(ui: &mut Ui<Spot>, table: &Table, stage: Rect, room: Rect, wide: bool, pointed: Option<Place>) {
    let (margin, cards) = (margin(stage), table.record.setup().cards());
    let layout = table.grid.lay(cards, stage.inset(margin), wide);
    let places = || table.record.state().places();
    let spread = places().map(|place| layout.rect(place)).reduce(Rect::combine_with).unwrap_or(stage);
    let scale = (room.inset(margin).size() / spread.size()).min_element().min(1.0);
    let shrink = Affine2::from_translation(room.center() - stage.center())
        * about(stage.center(), Vec2::splat(scale), 0.0);

    draw_cloth(ui, room);
    ui.grid(|ui| {
        for place in places() {
            let rect = layout.rect(place);
            let seen = around(shrink.transform_point2(rect.center()), rect.size() * scale);
            let in_play = table.record.state().matched_by(place).is_none() && !table.is_peek_due;
            let name = speech::card(table.record.state(), place, (table.is_showing)(place));
            ui.target(Target::new(Spot::Card(place), seen, name).preferred(in_play));
        }
    });
    // Cards that have just moved lie over their neighbours.
    let recent = table.record.state().latest_turn();
    let (above, below): (Vec<Place>, Vec<Place>) = places().partition(|place| recent.contains(place));
    ui.moved(shrink, |ui| {
        for place in below.into_iter().chain(above) {
            draw_card(ui, table, place, layout.rect(place), stage.at(0.5, 0.85));
        }
    });
    if let Some(place) = pointed {
        let tip = layout.rect(place).at(0.5, 0.7);
        draw_paw(ui, place, tip, tip);
    }
}

fn draw_card(ui: &mut Ui<Spot>, table: &Table, place: Place, rect: Rect, pack: Vec2) {
    let (game, seed) = (table.record.state(), table.record.setup().seed());
    let is_solo = game.players().len() == 1;
    let taker = game.matched_by(place);
    let showing = (table.is_showing)(place);
    let up = ui.glide(("up", seed, place), f32::from(showing || taker.is_some()), FLIP_SECONDS);
    let pressed = taker.is_none() && ui.is_pressed(Spot::Card(place));
    let sunk = ui.glide(("sunk", place), f32::from(pressed), 0.08);

    let is_in_mind = !showing && (table.is_in_mind)(place);
    let in_mind = ui.glide(("in mind", place), f32::from(is_in_mind), 0.2);

    let leaves = table.dealt_at + DEAL_SECONDS * place.index() as f64 / game.faces().len() as f64;
    let dealt = if up > 0.0 || ui.reduced_motion() { 1.0 } else { ui.progress(leaves, SLIDE_SECONDS) };
    let away = 1.0 - simple_easing::cubic_out(dealt);
    let (pop, dim) = taker.map_or((0.0, 0.0), |_| {
        let matched = table.matched_at[place.index()];
        (ui.progress(matched + POP_DELAY, POP_SECONDS), ui.progress(matched + DIM_DELAY, DIM_SECONDS))
    });
    let slipped = game.is_over()
        && is_solo
        && game.slips().iter().any(|slip| slip.cards[0] == place || slip.mate == place);
    let cleared_at =
        table.record.actions().last().filter(|_| game.is_over()).map(|last| table.matched_at[last.index()]);
    let turn_in_wave = DIM_DELAY + WAVE_SECONDS * place.index() as f64 / game.faces().len() as f64;
    let wave = cleared_at.map_or(0.0, |cleared| ui.progress(cleared + turn_in_wave, POP_SECONDS));
    let dim = dim * (1.0 - wave);

    let scale = 1.0 - 0.05 * sunk + 0.16 * (pop * PI).sin() + 0.1 * (wave * PI).sin() - 0.12 * dim;
    let pose = Affine2::from_translation((pack - rect.center()) * away)
        * about(rect.center(), Vec2::splat(scale), away * -0.5);
    ui.moved(pose, |ui| {
        if showing && up > 0.9 && !table.is_peeking {
            ui.glow(rect.inset(-1.5), radius(rect) + 2.0, 2.5, GOLD.with_alpha((up - 0.9) * 10.0));
        }
        card::draw(ui, game.face(place), rect, up);
        ui.fill(rect.inset(-0.4), radius(rect), CLOTH[1].with_alpha(DIMNESS * dim));
        if slipped {
            mark_slip(ui, rect);
        } else if let Some(seat) = taker.filter(|_| !is_solo) {
            let side = (rect.w * 0.4).min(34.0);
            let corner = square(rect.at(1.0, 0.0) + vec2(-0.36, 0.36) * side, side);
            ui.faded(dim.max(wave), |ui| table.avatars[seat.index()].draw(ui, corner, Mood::Calm));
        } else if game.second_up() == Some(place) {
            mark_third_flip(ui, rect);
        }
        if in_mind > 0.0 {
            ui.faded(in_mind, |ui| thought::mark(ui, rect));
        }
    });
    if pop > 0.0 && pop < 1.0 {
        sparkle(ui, rect, pop);
    }
}
