//! The teams that come with the game. Each is a file like any that a player writes.

use std::sync::LazyLock;

use super::definition::Club;
use super::kit::{Colours, Kit, Pattern};
use super::mind::Mind;
use super::name::ClubName;
use crate::games::soccer::rules::{Style, Team};

/// In the order of [`Style::ALL`].
static STYLES: LazyLock<[Club; 5]> = LazyLock::new(|| {
    [
        include_str!("teams/balanced.txt"),
        include_str!("teams/possession.txt"),
        include_str!("teams/counter.txt"),
        include_str!("teams/press.txt"),
        include_str!("teams/classic.txt"),
    ]
    .map(read)
});

/// What `goraku soccer train` made. `docs/soccer-teams.md` has the command.
static CHAMPION: LazyLock<Club> = LazyLock::new(|| read(include_str!("teams/champion.txt")));

fn read(file: &str) -> Club {
    file.parse().expect("a built-in team is well written")
}

impl Mind {
    pub fn of(style: Style) -> &'static Self {
        &STYLES[style as usize].mind
    }
}

impl Club {
    pub fn classic() -> Self {
        Self { name: ClubName::Classic, ..STYLES[Style::Classic as usize] }
    }

    pub fn champion() -> Self {
        Self { name: ClubName::Champion, ..*CHAMPION }
    }
}

impl From<Team> for Club {
    fn from(team: Team) -> Self {
        let kit = Kit { colours: Colours::ALL[team as usize], pattern: Pattern::ALL[team as usize] };
        Self { name: ClubName::Team(team), animal: team.animal(), kit, ..STYLES[team.style() as usize] }
    }
}
