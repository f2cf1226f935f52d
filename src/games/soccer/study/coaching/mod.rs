//! The player's own team: how it is saved and tested.

use serde::{Deserialize, Serialize};

use crate::games::soccer::rules::Club;
use crate::play::Store;
use crate::play::saves::Merge;

#[derive(Default, Serialize, Deserialize)]
pub struct MyTeam(Option<Club>);

impl MyTeam {
    pub const KEY: &str = "soccer.team";

    /// The player's team as it stands, if they have made one.
    pub fn current(store: &mut Store) -> Option<Club> {
        store.load::<Self>(Self::KEY)?.0
    }
}

impl Merge for MyTeam {
    fn merge(self, other: Self) -> Self {
        Self(self.0.or(other.0))
    }
}
