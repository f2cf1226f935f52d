//! The page on both devices: what it holds, and what it shows at each stage.

use super::live::{LiveTransfer, milliseconds};
use super::view::{Picture, View};
use super::{links, sentences};
use crate::app::backup::{self, Contents, MERGES, UNCHANGED};
use crate::app::pages::absent::TRY_AGAIN;
use crate::app::pages::shared::invitation::{Code, Invitation};
use crate::app::pages::shared::reach::{CONNECTING, Reach};
use crate::net::{Animals, Failure, RoomKey, Stage, Transfer};
use crate::play::{Link, Saving, Text};
use crate::ui::cast::Mood;
use crate::ui::{Button, Context, Icon, Input, Request, Scene, Ui, sound, words};

#[derive(Clone, Hash)]
pub enum Control {
    Confirm,
    Cancel,
}

pub struct TransferScene {
    /// Only the sender has one.
    invitation: Option<Invitation>,
    /// There is none at a link that has been used.
    live: Option<LiveTransfer>,
    has_ended: bool,
}

/// The summary and the bytes of this device's backup, unless that is over the limit.
fn pack(cx: &mut Context) -> Option<(String, Vec<u8>)> {
    let (contents, text) = backup::write_with_contents(cx.today(), cx.store).ok()?;
    Some((serde_json::to_string(&contents).expect("it is plain data"), text.into_bytes()))
}

impl TransferScene {
    pub fn sending(cx: &mut Context) -> Self {
        let (network, packed) = (cx.network(), pack(cx));
        let is_too_big = packed.is_none();
        let (summary, bytes) = packed.unwrap_or_default();
        let mut transfer = Transfer::send(summary, bytes, &mut network.entropy());
        if is_too_big {
            transfer.end(Err(Failure::TooBig), milliseconds(cx));
        }
        let address = cx.full_link(&links::to_receive(transfer.key()));
        let invitation = Invitation { code: Code::of(&address), address, can_send: cx.can_send() };
        Self {
            invitation: Some(invitation),
            live: Some(LiveTransfer::new(transfer, network, cx)),
            has_ended: false,
        }
    }

    pub fn receiving(key: RoomKey, cx: &Context) -> Self {
        let network = cx.network();
        let transfer = Transfer::receive(key, milliseconds(cx), &mut network.entropy());
        Self { live: Some(LiveTransfer::new(transfer, network, cx)), ..Self::used() }
    }

    pub fn used() -> Self {
        Self { invitation: None, live: None, has_ended: false }
    }

    fn is_sender(&self) -> bool {
        self.invitation.is_some()
    }

    fn view(&self) -> View<'_, Control> {
        let done = || Button::new(Request::Home, words::DONE).primary();
        let Some(LiveTransfer { transfer, reach, .. }) = &self.live else {
            return View::plain(Mood::Calm, sentences::USED, vec![done()]);
        };
        let file = || Button::new(Request::Backup, sentences::USE_FILE).icon(Icon::Download);
        match (transfer.stage(), reach, &self.invitation) {
            (Stage::Ended(Ok(())), _, Some(_)) => View::plain(Mood::Happy, sentences::SENT, vec![done()]),
            (Stage::Ended(Ok(())), _, None) => View::plain(Mood::Happy, sentences::RECEIVED, vec![done()]),
            (Stage::Ended(Err(failure)), _, Some(_)) => {
                let again = Button::new(Request::Reopen, TRY_AGAIN).primary();
                View::plain(Mood::Sweating, failure.into(), vec![file(), again])
            }
            (Stage::Ended(Err(failure)), _, None) => {
                View::plain(Mood::Sweating, Text::from(failure).then(&UNCHANGED), vec![file(), done()])
            }
            (_, Reach::NoRelay, _) => {
                View::plain(Mood::Thinking, sentences::NO_RELAY, vec![file().primary()])
            }
            (_, Reach::Unreachable, _) => {
                View::plain(Mood::Sweating, Failure::Unreachable.into(), vec![file().primary()])
            }
            (Stage::Meeting, Reach::Connecting, _) => View::plain(Mood::Calm, CONNECTING, Vec::new()),
            (Stage::Meeting, _, None) => View::plain(Mood::Calm, sentences::LOOKING, Vec::new()),
            (Stage::Meeting, _, Some(invitation)) => View {
                picture: Picture::Code(invitation),
                sentence: sentences::SCAN,
                detail: None,
                buttons: invitation.buttons(),
            },
            (Stage::Comparing { animals, is_confirmed }, ..) => {
                self.comparison(animals, is_confirmed, transfer.summary())
            }
            (Stage::Moving(share), ..) => {
                let sentence = if self.is_sender() { sentences::SENDING } else { sentences::RECEIVING };
                let sentence = sentence.with(&[&((share * 100.0) as usize)]);
                View { picture: Picture::Progress(share), sentence, detail: None, buttons: Vec::new() }
            }
        }
    }

    /// The buttons stay where they are after Yes, so that a second tap cannot land on Cancel.
    fn comparison(&self, animals: Animals, is_confirmed: bool, summary: Option<&str>) -> View<'_, Control> {
        let contents = summary.and_then(|summary| serde_json::from_str::<Contents>(summary).ok());
        let yes = if self.is_sender() { sentences::YES_SEND } else { sentences::YES_IMPORT };
        View {
            picture: Picture::Animals(animals),
            sentence: if is_confirmed { sentences::CONFIRM_THERE } else { sentences::COMPARE },
            detail: contents.map(|contents| contents.sentence().then(&MERGES).then(&sentences::ROOMS_STAY)),
            buttons: vec![
                Button::new(Control::Cancel, sentences::CANCEL),
                Button::new(Control::Confirm, yes).primary().enabled(!is_confirmed),
            ],
        }
    }
}

impl Scene for TransferScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        let (Some(control), Some(LiveTransfer { transfer, .. })) = (input.tapped(), &mut self.live) else {
            return;
        };
        cx.play(sound::TICK);
        match control {
            Control::Confirm => transfer.confirm(),
            Control::Cancel => transfer.end(Err(Failure::Cancelled), milliseconds(cx)),
        }
    }

    /// What another tab saves while the link is on screen is sent too.
    fn refresh(&mut self, cx: &mut Context) {
        if self.is_sender()
            && let Some(live) = self.live.as_mut().filter(|live| live.transfer.stage() == Stage::Meeting)
        {
            match pack(cx) {
                Some((summary, bytes)) => live.transfer.renew(summary, bytes),
                None => live.transfer.end(Err(Failure::TooBig), milliseconds(cx)),
            }
        }
    }

    fn update(&mut self, cx: &mut Context) {
        let Some(live) = &mut self.live else { return };
        live.exchange(cx);
        if let Stage::Ended(ending) = live.transfer.stage()
            && !std::mem::replace(&mut self.has_ended, true)
        {
            cx.play(if ending.is_ok() { sound::CHIME } else { sound::REFUSE });
        }
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.view()
            .draw(ui, &if self.is_sender() { sentences::SEND_TITLE } else { sentences::RECEIVE_TITLE });
    }

    fn status(&self) -> Text {
        self.view().spoken()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    fn link(&self) -> Option<Link> {
        (!self.is_sender()).then(links::used)
    }
}
