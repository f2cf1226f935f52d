//! A room's sheets: the result, a friend's request, and those that the player opens.

use super::control::{Control, Panel};
use super::screen::RoomScene;
use super::view::{CANCEL, RESIGN, SAY};
use super::{emotes, invitation, sentences};
use crate::games::rooms::RULEBOOK;
use crate::net::Request;
use crate::play::Animal;
use crate::play::text::texts;
use crate::ui::{Button, Cut, Icon, Ink, RoomBoard, Sheet, words};

texts! {
    REMATCH: "Rematch", "もう一回";
    ANOTHER_GAME: "Another game", "ほかのゲーム";
    ALLOW: "Allow", "いいよ";
    REFUSE: "No thanks", "ことわる";
    LETS_PLAY: "Let's play", "あそぶ";
    UNDO_QUESTION: "Allow an undo?", "「待った」をみとめますか？";
    HINTS_QUESTION: "Allow hints?", "ヒントをみとめますか？";
    AGAIN_QUESTION: "Start again with those who are here?", "いまいる人でやり直しますか？";
    RESIGN_QUESTION: "Resign this game?", "投了しますか？";
    RESIGN_MEANS: "The game ends for everybody, and you lose it.", "このゲームはここで終わり、あなたの負けになります。";
    WILL_WATCH: "The seats are taken, so whoever opens this will watch.", "席はうまっているので、開いた人は観戦になります。";
}

const BUTTONS_ACROSS: usize = 2;
const EMOTES_ACROSS: usize = 3;
const EMOTE_HEIGHT: f32 = 92.0;

impl RoomScene {
    /// A request comes before any sheet of the player's own, which is still there once it has been answered.
    pub(super) fn sheet(&self) -> Option<Sheet<'_, Control>> {
        let is_over = self.room().standing().is_some_and(|standing| standing.winners.is_some());
        if let Some((request, asker, revision)) = self.request_to_answer().filter(|_| !is_over) {
            let title = match request {
                Request::Undo => UNDO_QUESTION,
                Request::Hints => HINTS_QUESTION,
                Request::Game(_) => AGAIN_QUESTION,
            };
            let sheet = Sheet::new(title, Control::Refuse(asker, revision));
            return Some(
                sheet.words(sentences::asks(self.room(), &self.people.name(asker), &request)).footer([
                    Button::new(Control::Refuse(asker, revision), REFUSE),
                    Button::new(Control::Agree(asker, revision), ALLOW).icon(Icon::Check).primary(),
                ]),
            );
        }
        Some(match self.panel? {
            Panel::Invitation => {
                let has_seat = sentences::seats_if_open(self.room(), &self.people).is_some();
                Sheet::new(invitation::INVITE, Control::Close)
                    .picture(1.0, |ui, rect| self.invitation.draw_code(ui, rect))
                    .words(if has_seat { invitation::ADVICE } else { WILL_WATCH })
                    .footer(self.invitation.buttons())
            }
            Panel::Games => {
                let game = self.room().rules()?.name;
                let others = RULEBOOK.iter().filter(|rules| rules.name != game);
                let buttons: Vec<_> = others
                    .map(|rules| Button::new(Control::AskGame(rules.name), sentences::title(rules.name)))
                    .collect();
                let sheet = Sheet::new(ANOTHER_GAME, Control::Close);
                buttons.chunks(BUTTONS_ACROSS).fold(sheet, |sheet, row| sheet.buttons(row.to_vec()))
            }
            Panel::Emotes => emote_sheet(self.people.own_animal()),
            Panel::Resign => Sheet::new(RESIGN_QUESTION, Control::Close).words(RESIGN_MEANS).footer([
                Button::new(Control::Close, words::KEEP_PLAYING),
                Button::new(Control::Resign, RESIGN).icon(Icon::Flag).primary(),
            ]),
        })
    }

    /// It has the same rows whatever is asked, so that no button moves under a finger.
    pub(super) fn result_sheet(&self, board: &dyn RoomBoard, winners: &[usize]) -> Sheet<'_, Control> {
        let (room, people, game) =
            (self.room(), &self.people, self.room().rules().map_or("", |rules| rules.name));
        let missing = sentences::missing(people);
        let (news, footer) = match (self.request_to_answer(), self.own_request()) {
            (Some((request, asker, revision)), _) => {
                let label = if request == Request::Game(game.to_owned()) { REMATCH } else { LETS_PLAY };
                let agree = Button::new(Control::Agree(asker, revision), label).icon(Icon::Check).primary();
                let refuse = Button::new(Control::Refuse(asker, revision), REFUSE);
                (Some(sentences::asks(room, &people.name(asker), &request)), vec![refuse, agree])
            }
            (None, Some(request)) => {
                let asked = sentences::asked(&request);
                let news = missing.map_or(asked.clone(), |missing| asked.then(&missing));
                (Some(news), vec![Button::new(Control::Withdraw, CANCEL)])
            }
            (None, None) if room.seat().is_none() => (None, Vec::new()),
            (None, None) => {
                (None, vec![Button::new(Control::AskGame(game), REMATCH).icon(Icon::Again).primary()])
            }
        };
        let points = || {
            let of = |(seat, name)| Some(words::NAMED.with(&[name, &board.points(seat)?.1]));
            let names = people.players.iter().map(|person| &person.sitter.name as _);
            words::list(names.enumerate().filter_map(of))
        };
        let line = news.or(sentences::resignation(room, people)).or(board.ending()).unwrap_or_else(points);
        let another = room.seat().map(|_| Button::new(Control::Open(Panel::Games), ANOTHER_GAME));
        let row: Vec<_> =
            board.review().map(|it| it.map(Control::Board)).into_iter().chain(another).collect();
        let sheet = Sheet::new(sentences::verdict(room, people, winners), Control::CloseResult)
            .custom(40.0, move |ui, rect| {
                let ink = Ink::new(16.0, ui.theme.ink);
                ui.text(&line, rect, ink);
                ui.announce(rect, line);
            })
            .note(sentences::score(people));
        if row.is_empty() { sheet } else { sheet.buttons(row) }.footer(footer)
    }
}

fn emote_sheet(animal: Animal) -> Sheet<'static, Control> {
    let rows = emotes::ALL.len().div_ceil(EMOTES_ACROSS);
    Sheet::new(SAY, Control::Close).custom(rows as f32 * EMOTE_HEIGHT, move |ui, rect| {
        for (index, emote) in emotes::ALL.into_iter().enumerate() {
            let button = Button::new(Control::Emote(emote), emotes::word(emote));
            let (face, ink) = button.draw_blank(ui, rect.cell(index, EMOTES_ACROSS, rows, 8.0));
            emotes::draw(ui, animal, emote, face.inset(6.0), ink);
        }
    })
}
