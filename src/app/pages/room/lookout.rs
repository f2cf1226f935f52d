//! A brief visit to some rooms from the menu, which brings their saves up to date.

use super::keeping;
use super::live::LiveRoom;
use crate::ui::Context;

/// Long enough to call at the later relays too.
const SECONDS: f64 = 8.0;

/// The menu holds only this trait, so that it reaches none of the code behind it.
pub trait Lookout {
    /// Returns whether a save has changed.
    fn update(&mut self, cx: &mut Context) -> bool;
}

struct Visit {
    rooms: Vec<LiveRoom>,
    ends_at: f64,
}

pub fn look_into(ids: &[String], cx: &mut Context) -> Box<dyn Lookout> {
    let mut keys: Vec<_> = ids.iter().filter_map(|id| id.parse().ok()).collect();
    keys.retain(|&key| keeping::load(key, cx.store).is_some());
    let rooms = keys.into_iter().filter_map(|key| LiveRoom::open(key, cx).ok()).collect();
    Box::new(Visit { rooms, ends_at: cx.now() + SECONDS })
}

impl Lookout for Visit {
    fn update(&mut self, cx: &mut Context) -> bool {
        // Another tab may have deleted a room, and saving it would bring it back.
        self.rooms.retain(|live| !keeping::is_deleted(live.room.key(), cx.store));
        let changed = self.rooms.iter_mut().map(|live| live.exchange(cx).0).filter(|&it| it).count();
        if cx.has_come(self.ends_at) {
            self.rooms.clear();
        }
        changed > 0
    }
}
