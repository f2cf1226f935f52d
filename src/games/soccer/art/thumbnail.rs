//! The two teams on a patch of grass, for lists of saved games.

use super::camera::Camera;
use super::{figure, stadium};
use crate::games::soccer::rules::{Entrant, Team, pitch};
use crate::ui::{Canvas, Cut, Rect, square};

pub fn picture([home, away]: [Team; 2]) -> String {
    format!("{} {}", home.key(), away.key())
}

pub fn draw(canvas: &mut Canvas, rect: Rect, picture: &str) -> bool {
    let teams = picture.split_once(' ').map(|(home, away)| [home, away].map(str::parse));
    let Some([Ok(Entrant::Team(home)), Ok(Entrant::Team(away))]) = teams else { return false };
    canvas.clipped(rect, |canvas| stadium::draw_pitch(canvas, &Camera::close_up(rect, pitch::CENTRE, 150.0)));
    figure::badge(canvas, home, square(rect.at(0.31, 0.31), rect.w * 0.56));
    figure::badge(canvas, away, square(rect.at(0.69, 0.69), rect.w * 0.56));
    true
}
