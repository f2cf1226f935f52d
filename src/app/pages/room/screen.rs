//! A room's screen, for every game: what it holds, and how it follows the room and the player.

use super::board::Board;
use super::control::{Control, Panel};
use super::emotes::Emotes;
use super::invitation::Invitation;
use super::live::LiveRoom;
use super::people::{self, People};
use super::real_time::RealTime;
use super::sentences;
use crate::net::{PublicKey, Request, Room, RoomKey, Trouble};
use crate::play::saves::rooms;
use crate::play::{Animal, Link, Saving, Text};
use crate::ui::{Button, Confetti, Context, Input, Key, Scene, Seating, Ui, sound};

/// A guest who has heard nothing for this many seconds is told so.
const ANSWER_SECONDS: f64 = 3.0;

pub struct RoomScene {
    pub(super) live: LiveRoom,
    pub(super) people: People,
    pub(super) board: Board,
    pub(super) real_time: RealTime,
    pub(super) invitation: Invitation,
    pub(super) emotes: Emotes,
    pub(super) panel: Option<Panel>,
    /// The time at which the result appears, or `None` once it has been closed.
    pub(super) result: Option<f64>,
    pub(super) confetti: Option<Confetti>,
    /// The troubles that the player has been told of, each of which is told once.
    pub(super) troubles: Vec<Trouble>,
    pub(super) is_full: bool,
    pub(super) has_waited: bool,
    /// Whether this player may ask for an undo now.
    pub(super) can_undo: bool,
    opened_at: f64,
    /// The animal that the settings last named.
    animal: Option<Animal>,
    pub(super) before: Before,
}

/// How things stood in the last frame, from which the screen tells what has just happened.
#[derive(Default)]
pub struct Before {
    /// The deal's number, and how many steps it had.
    pub progress: Option<(u32, usize)>,
    pub is_over: bool,
    pub is_asking: bool,
    pub asker: Option<(PublicKey, u64)>,
}

impl RoomScene {
    pub fn open(key: RoomKey, cx: &mut Context) -> Result<Self, Trouble> {
        let (people, board, emotes, troubles, before) = Default::default();
        Ok(Self {
            live: LiveRoom::open(key, cx)?,
            people,
            board,
            real_time: RealTime::default(),
            invitation: Invitation::new(key, cx),
            emotes,
            panel: None,
            result: None,
            confetti: None,
            troubles,
            is_full: false,
            has_waited: false,
            can_undo: false,
            opened_at: cx.now(),
            animal: None,
            before,
        })
    }

    pub(super) fn room(&self) -> &Room {
        &self.live.room
    }

    /// The seat whose action the board is about to show, or else the one that the room waits for.
    pub(super) fn to_move(&self) -> Option<usize> {
        self.board.get()?.catching_up().or(people::to_move(self.room()))
    }

    /// The winning seats, once the board has shown the end.
    pub(super) fn winners(&self) -> Option<&[usize]> {
        self.board.get().filter(|board| board.catching_up().is_none())?;
        self.room().standing()?.winners.as_deref()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.room().seat().is_some() && (self.to_move().is_some() || self.is_real_time_under_way())
    }

    pub(super) fn is_real_time_under_way(&self) -> bool {
        self.room().is_real_time() && people::is_under_way(self.room())
    }

    pub(super) fn is_cooperative(&self) -> bool {
        self.room().rules().is_some_and(|rules| rules.is_cooperative)
    }

    pub(super) fn own_request(&self) -> Option<Request> {
        self.room().request_of(self.room().me())
    }

    /// What another player is asking of this one, with the asker and the request's revision.
    pub(super) fn request_to_answer(&self) -> Option<(Request, PublicKey, u64)> {
        let (room, own) = (self.room(), self.own_request());
        room.seat()?;
        self.people.players.iter().filter(|person| !person.is_me).find_map(|person| {
            let request = room.request_of(person.key)?;
            let is_agreed = matches!(request, Request::Game(_)) && own.as_ref() == Some(&request);
            (!is_agreed).then_some((request, person.key, room.profile(person.key)?.wish.as_ref()?.2))
        })
    }

    fn seating(&self) -> Option<Seating> {
        Some(Seating {
            record: self.room().record()?,
            sitters: self.people.players.iter().map(|person| person.sitter.clone()).collect(),
            seat: self.people.seat(),
            is_under_way: people::is_under_way(self.room()) && self.people.seat() == self.room().seat(),
            allows_hints: self.room().standing()?.allows_hints,
            is_cooperative: self.is_cooperative(),
            points: self.room().standing()?.points,
        })
    }

    /// Changes the room, and saves it at once, since the next input may leave the screen.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Room) -> Result<(), Trouble>) {
        self.live.refresh(cx.store);
        if let Err(trouble) = change(&mut self.live.room) {
            cx.notify(trouble);
        }
        self.live.save(cx.store);
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        cx.play(sound::TICK);
        self.panel = None;
        let asked = self.request_to_answer().map(|(_, asker, revision)| (asker, revision));
        match control {
            Control::Board(_) | Control::Close => {}
            Control::Open(panel) => self.panel = Some(panel),
            Control::ShowResult => self.result = Some(cx.now()),
            Control::CloseResult => self.result = None,
            Control::FetchBoard => self.board = Board::None,
            Control::AskUndo => self.change(cx, |room| room.ask(Request::Undo)),
            Control::AskHints => self.change(cx, |room| room.ask(Request::Hints)),
            Control::AskGame(game) => self.change(cx, |room| room.ask(Request::Game(game.to_owned()))),
            Control::Resign => self.change(cx, Room::resign),
            Control::Agree(asker, revision) | Control::Refuse(asker, revision)
                if asked != Some((asker, revision)) => {}
            Control::Agree(asker, _) => self.change(cx, |room| room.agree(asker)),
            Control::Refuse(asker, _) => self.live.room.refuse(asker),
            Control::Emote(emote) => self.live.room.emote(emote),
            Control::Withdraw => {
                self.live.room.withdraw();
                self.before.is_asking = false;
            }
        }
    }

    fn follow_people(&mut self, cx: &Context) {
        let now = cx.store.now();
        (self.people, self.is_full) = (People::of(self.room(), now), self.room().is_full(now));
        if !self.live.knows_who_is_away(cx) || self.real_time.is_playing() {
            self.people.players.iter_mut().for_each(|person| person.is_present = true);
        }
    }

    fn follow_board(&mut self, cx: &mut Context) {
        self.follow_people(cx);
        let (Some(seating), Some(deal)) = (self.seating(), self.live.room.deal()) else { return };
        if self.board.follow(deal, &seating, cx) {
            let shared = self.board.get_mut().and_then(|board| board.shared_match());
            if shared.is_none() {
                self.live.connect_directly(None);
            }
            self.real_time = RealTime::new(shared, &self.live.room, cx.store);
            // A game that was over before it was opened gets its result with no fanfare.
            self.before.is_over = self.winners().is_some();
            (self.result, self.confetti) = (self.before.is_over.then_some(cx.now()), None);
            // Each newcomer brings a new deal, and the code stays up for the next one while there is a seat.
            let has_seat = sentences::seats_if_open(self.room(), &self.people).is_some();
            self.panel.take_if(|panel| match panel {
                Panel::Resign | Panel::Games => true,
                Panel::Invitation => !has_seat,
                Panel::Emotes => false,
            });
        }
        let frame = self.places(cx.safe).frame;
        let Some(board) = self.board.get_mut() else { return };
        if let Some(shared) = board.shared_match() {
            self.real_time.receive(shared, &mut self.live, cx);
        }
        if cx.is_covered() || cx.is_hidden() {
            board.let_go();
        }
        board.update(&seating, &frame, cx);
        if let Some(shared) = board.shared_match() {
            self.real_time.follow(shared, &mut self.live, &self.people, cx);
        }
    }
}

impl Scene for RoomScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control.clone() {
            Control::Board(control) => {
                let frame = self.places(cx.safe).frame;
                let board = self.board.get_mut();
                if let Some(action) = board.and_then(|board| board.input(&input.with(control), &frame, cx)) {
                    self.change(cx, |room| room.play(&action));
                    self.follow_board(cx);
                }
            }
            control if input.is_tap() => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, _cx: &mut Context) -> bool {
        let is_playing = self.is_playing();
        self.board.get_mut().is_some_and(|board| is_playing && board.key(key))
            || (key.down && key.name == "Escape" && self.result.take().is_some())
    }

    fn interrupt(&mut self, _cx: &mut Context) {
        self.board.get_mut().into_iter().for_each(|board| board.let_go());
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.live.refresh(cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        let shown = self.room().profile(self.room().me()).map(|profile| profile.animal);
        if self.animal.replace(cx.animal) != Some(cx.animal) && shown != Some(cx.animal) {
            self.live.room.set_animal(cx.animal);
        }
        for trouble in self.live.exchange(cx).1 {
            if !self.troubles.contains(&trouble) {
                self.troubles.push(trouble.clone());
                // With no game to show, the page itself says what is wrong.
                self.room().deal().inspect(|_| cx.notify(trouble));
            }
        }
        self.has_waited = self.room().deal().is_some() || cx.has_come(self.opened_at + ANSWER_SECONDS);
        self.follow_board(cx);
        self.emotes.update(&self.live.room, &self.people, cx);
        self.react(cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        self.spoken_status()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    /// The address and Share give the invitation and never the game, whose link would give away the cards.
    fn link(&self) -> Option<Link> {
        Some(rooms::invitation(&self.room().key().to_string()))
    }

    fn game(&self) -> Option<&'static str> {
        self.board.game()
    }

    fn more(&self) -> Vec<Button<Control>> {
        self.more_buttons()
    }
}
