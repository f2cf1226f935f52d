//! The two teams on a patch of grass, for lists of saved games.

use super::camera::Camera;
use super::{figure, stadium};
use crate::games::soccer::rules::{Club, ClubName, Entrant, pitch};
use crate::ui::{Canvas, Cut, Rect, square};

/// Each side's key, or the code of a team that looks the same and has no name or cards.
pub fn picture(clubs: [Club; 2]) -> String {
    let [home, away] = clubs.map(|club| match club.name {
        ClubName::Team(team) if Club::from(team).kit == club.kit => Entrant::Team(team),
        _ => Entrant::Made(Club { animal: club.animal, kit: club.kit, ..Club::default() }),
    });
    format!("{home} {away}")
}

pub fn draw(canvas: &mut Canvas, rect: Rect, picture: &str) -> bool {
    let teams = picture.split_once(' ').map(|(home, away)| [home, away].map(str::parse::<Entrant>));
    let Some([Ok(home), Ok(away)]) = teams else { return false };
    canvas.clipped(rect, |canvas| stadium::draw_pitch(canvas, &Camera::close_up(rect, pitch::CENTRE, 150.0)));
    figure::badge(canvas, home.club(), square(rect.at(0.31, 0.31), rect.w * 0.56));
    figure::badge(canvas, away.club(), square(rect.at(0.69, 0.69), rect.w * 0.56));
    true
}
