//! The teams that My team sets out to beat.

use crate::games::soccer::rules::{Entrant, Style, Team};

pub const FIRST: Entrant = Entrant::Style(Style::Classic);

/// `classic`, the eight teams, and then the champion.
pub fn all() -> impl Iterator<Item = Entrant> + Clone {
    [FIRST].into_iter().chain(Team::ALL.map(Entrant::Team)).chain([Entrant::Champion])
}

pub fn includes(entrant: Entrant) -> bool {
    all().any(|rival| rival == entrant)
}
