//! What `#/room?game=…` opens. It makes a room and gives way to it, or says why this site can have none.

use std::convert::Infallible;

use super::{keeping, message, sentences};
use crate::app::pages::shared::reach::CONNECTING;
use crate::games::rooms::RULEBOOK;
use crate::net::{Room, Rules};
use crate::platform::Network;
use crate::play::saves::rooms;
use crate::play::{Saving, Text};
use crate::ui::cast::Mood;
use crate::ui::{Button, Context, Icon, Input, Request, RoomEntry, Scene, Ui, words};

pub struct Door {
    rules: Rules,
    entry: &'static RoomEntry,
    /// It is kept until the site's relays are known.
    network: Option<Box<dyn Network>>,
    has_no_relay: bool,
}

impl Door {
    pub fn new(rules: Rules, entry: &'static RoomEntry, cx: &Context) -> Self {
        Self { rules, entry, network: Some(cx.network()), has_no_relay: false }
    }
}

impl Scene for Door {
    type Control = Infallible;

    fn input(&mut self, _input: Input<Infallible>, _cx: &mut Context) {}

    fn update(&mut self, cx: &mut Context) {
        let Some(network) = &mut self.network else { return };
        let (Some(relays), mut entropy) = (network.relays(), network.entropy()) else { return };
        (self.network, self.has_no_relay) = (None, relays.is_empty());
        if !self.has_no_relay {
            let room = Room::invite(self.rules, cx.animal, RULEBOOK, cx.store.now(), &mut entropy);
            keeping::save(&room, cx.store);
            cx.request(Request::Replace(rooms::invitation(&room.key().to_string())));
        }
    }

    fn draw(&self, ui: &mut Ui<Infallible>) {
        if !self.has_no_relay {
            return message::draw(ui, Mood::Calm, &self.status(), &[]);
        }
        let (label, link) = (self.entry.other_way)();
        let buttons = [
            Button::new(Request::Ladder(self.rules.game), words::LADDER).icon(Icon::Ladder),
            Button::new(Request::Replace(link), label).icon(Icon::Play).primary(),
        ];
        message::draw(ui, Mood::Thinking, &self.status(), &buttons);
    }

    fn status(&self) -> Text {
        match self.has_no_relay {
            true => sentences::NO_RELAY.then(&sentences::OTHER_WAY),
            false => CONNECTING,
        }
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
