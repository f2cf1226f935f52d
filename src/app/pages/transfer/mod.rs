//! Sending progress to another device. `docs/daily-and-records.md` is the players' page.
//!
//! Everything here is in a part of the program that extends `room`, and is reached only through [`TRANSFER`].

mod links;
mod live;
mod screen;
mod sentences;
mod view;

use crate::platform::{Part, part};
use crate::play::Opening;
use crate::ui::{AnyScene, Context, Open, OpenError};
use screen::TransferScene;

/// It may be asked for only once [`super::ROOMS`] has come.
pub const TRANSFER: Part<Open> = part!(room_transfer: Open = open as Open);

fn open(Opening { link, .. }: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, OpenError> {
    Ok(Box::new(if link.has(links::KEY) {
        TransferScene::receiving(link.get(links::KEY).unwrap_or_default().parse()?, cx)
    } else if link.has(links::USED) {
        TransferScene::used()
    } else {
        TransferScene::sending(cx)
    }))
}
