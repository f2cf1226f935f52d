//! My team, and other teams opened to be read, played or copied.

use crate::games::soccer::rules::Entrant;
use crate::play::{Opening, Text};
use crate::ui::{AnyScene, Context};

pub fn open(opening: &Opening, _cx: &mut Context) -> Result<Box<dyn AnyScene>, Text> {
    Err(Entrant::named_in(&opening.link)?.map(|team| team.club().name()).unwrap_or_default())
}
