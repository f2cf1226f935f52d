//! The screens that belong to no game.

mod absent;
mod album;
mod daily;
mod menu;
mod my_games;
mod room;
mod shared;
mod transfer;

pub use absent::{Awaited, StandIn};
pub use menu::{Logo, Menu};
pub use room::ROOMS;
pub use shared::words::{GONE, GORAKU, OPEN_LINK};
pub use transfer::TRANSFER;

use crate::play::Text;
use crate::ui::{AnyScene, Context, Request, words};

/// The page with this name in links, and its title. The menu's name and title are empty.
pub fn open(name: &str, cx: &mut Context) -> Option<(Box<dyn AnyScene>, Text)> {
    Some(match name {
        "" => (Box::new(Menu::new(cx)), Text::default()),
        Request::DAILY => (Box::new(daily::DailyPage::new(cx)), words::DAILY),
        Request::MY_GAMES => (Box::new(my_games::MyGames::new(cx)), words::MY_GAMES),
        shared::header::RECORDS => (Box::new(album::Album::new(cx)), shared::words::RECORDS),
        _ => return None,
    })
}
