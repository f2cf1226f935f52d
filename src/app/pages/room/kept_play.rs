//! The play of the latest game in real time, which is kept so that it goes on even after both players have left.

use data_encoding::BASE64;

use crate::net::Room;
use crate::play::Store;
use crate::play::saves::envelope::checksum;

/// It is no part of a backup, since it is of no use without the seat.
const KEY: &str = "cache.room.play";

/// A name that does not give away the room's key, since the save can outlast the room.
fn game_of(room: &Room) -> Option<String> {
    room.deal().map(|deal| checksum(&format!("{} {} {}", room.key(), deal.number, deal.seed)).to_string())
}

pub fn save(room: &Room, play: &[u8], store: &mut Store) {
    store.save(KEY, &format!("{} {}", game_of(room).unwrap_or_default(), BASE64.encode(play)));
}

/// The play of this room's present game, unless another's has taken its place.
pub fn load(room: &Room, store: &mut Store) -> Option<Vec<u8>> {
    let saved = store.load::<String>(KEY)?;
    BASE64.decode(saved.strip_prefix(&game_of(room)?)?.strip_prefix(' ')?.as_bytes()).ok()
}

pub fn discard(room: &Room, store: &mut Store) {
    if load(room, store).is_some() {
        store.remove(KEY);
    }
}
