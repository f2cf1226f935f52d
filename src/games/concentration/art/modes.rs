//! The home screen's pictures of the ways to play. Each draws in a square.

use super::avatar::Avatar;
use super::card;
use super::lessons::{picture, standard};
use crate::games::concentration::rules::{Face, Player, Suit};
use crate::play::Animal;
use crate::ui::cast::{Mood, Portrait};
use crate::ui::{Canvas, Cut, Rect, Vec2, about, around, square, vec2};

fn draw_card(canvas: &mut Canvas, rect: Rect, x: f32, face: Face, up: f32) {
    let place = around(rect.at(x, 0.5), vec2(0.62, 0.84) * rect.w);
    canvas.moved(about(place.center(), Vec2::ONE, (x - 0.5) * 0.7), |canvas| {
        card::draw(canvas, face, place, up)
    });
}

pub fn classic(canvas: &mut Canvas, rect: Rect) {
    draw_card(canvas, rect, 0.26, standard(1, Suit::Spades), 0.0);
    draw_card(canvas, rect, 0.68, standard(1, Suit::Hearts), 1.0);
}

pub fn pictures(canvas: &mut Canvas, rect: Rect) {
    [0.26, 0.72].into_iter().for_each(|x| draw_card(canvas, rect, x, picture(0), 1.0));
}

fn draw_people(canvas: &mut Canvas, places: [Rect; 2], mood: Mood) {
    for (avatar, place) in Avatar::all(&[Player::Human; 2], canvas.animal).iter().zip(places) {
        canvas.art(Portrait(avatar.animal, mood), place);
    }
}

pub fn two_players(canvas: &mut Canvas, rect: Rect) {
    draw_card(canvas, rect, 0.5, picture(0), 0.0);
    draw_people(canvas, [0.18, 0.82].map(|x| square(rect.at(x, 0.64), rect.w * 0.56)), Mood::Calm);
}

pub fn together(canvas: &mut Canvas, rect: Rect) {
    canvas.art(Portrait(Animal::Owl, Mood::Sweating), square(rect.at(0.5, 0.26), rect.w * 0.54));
    draw_people(canvas, [0.22, 0.78].map(|x| square(rect.at(x, 0.66), rect.w * 0.64)), Mood::Happy);
}
