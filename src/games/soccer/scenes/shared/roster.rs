//! Who has each of the eight places in a league or a cup, and how their names are fitted in.

use super::words;
use crate::games::soccer::rules::{Club, Team};
use crate::games::soccer::study::seasons::Season;
use crate::ui::{Canvas, Color, Ink, Rect};

/// A name that would have to be smaller than this is cut short instead.
const SMALLEST_NAME: f32 = 10.0;

/// By [`Team::ALL`].
#[derive(Clone, Copy)]
pub struct Roster([Club; 8]);

impl Roster {
    pub fn built_in() -> Self {
        Self(Team::ALL.map(Club::from))
    }

    pub fn of_season(season: &Season, made: Option<Club>) -> Self {
        Self(Team::ALL.map(|place| season.entrant(place, made).club()))
    }

    pub fn club(&self, place: Team) -> Club {
        self.0[place as usize]
    }
}

/// A made team's name may be far longer than a built-in one's.
fn fitted(canvas: &Canvas, team: Club, width: f32, size: f32, colour: Color) -> Ink {
    Ink::new(canvas.size_to_fit(words::short_name(team), width, size).max(SMALLEST_NAME), colour)
}

/// Writes a team's short name on one line, in the middle of `rect`.
pub fn draw_name(canvas: &mut Canvas, team: Club, rect: Rect, size: f32, colour: Color) {
    let ink = fitted(canvas, team, rect.w, size, colour);
    canvas.shortened(words::short_name(team), rect, ink);
}

pub fn draw_name_left(canvas: &mut Canvas, team: Club, rect: Rect, size: f32, colour: Color) {
    let ink = fitted(canvas, team, rect.w, size, colour);
    canvas.shortened(words::short_name(team), rect, ink.left());
}
