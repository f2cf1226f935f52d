//! Lays out and draws a room's screen, and gives its status.

use super::board::Board;
use super::control::{Control, Panel};
use super::people_view::{self, CARD_HEIGHT, PeopleView};
use super::screen::RoomScene;
use super::{emotes, invitation, message, sentences};
use crate::app::pages::absent::TRY_AGAIN;
use crate::app::pages::shared::reach::{CONNECTING, Reach};
use crate::games::rooms::RULEBOOK;
use crate::net::{Request as Wish, Rules, Trouble};
use crate::play::text::texts;
use crate::play::{Animal, Text};
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::AMBER;
use crate::ui::{Button, Canvas, Cut, Frame, Icon, Ink, Rect, Request, Ui, around, vec2, words};

texts! {
    pub SAY: "Say", "きもち";
    pub RESIGN: "Resign", "投了";
    AGAINST: "Against", "対戦";
    SIDE_BY_SIDE: "Side by side", "協力";
    WITHOUT: "Start again without {0}", "{0}ぬきでやり直す";
    pub CANCEL: "Cancel", "とりけす";
}

/// The height of the note, as one line above the stage or as two in a panel.
const NOTE: [f32; 2] = [22.0, 34.0];

pub struct Places {
    /// Its stage and its spare room are what is left for the board.
    pub frame: Frame,
    people: Rect,
    note: Rect,
}

fn draw_in_place_of_board(canvas: &mut Canvas, stage: Rect, animal: Animal, sentence: Text) {
    let mut area = around(stage.center(), vec2(stage.w.min(320.0), stage.h.min(190.0)));
    let ink = Ink::new(17.0, canvas.theme.ink);
    canvas.text(sentence, area.cut_bottom(80.0), ink);
    canvas.art(Portrait(animal, Mood::Calm), area.fit(1.0));
}

impl RoomScene {
    /// Whether the inviter is still alone, so that the invitation takes the board's place.
    fn is_inviting(&self) -> bool {
        self.people.players.len() == 1 && self.people.seat().is_some()
    }

    pub(super) fn places(&self, safe: Rect) -> Places {
        let mut frame = Frame::new(safe, self.tools().len());
        if frame.wide {
            frame.banner.h = frame.banner.h.min(frame.spare.h * 0.3).max(36.0);
            frame.spare = frame.spare.combine_with(Rect { y: frame.banner.bottom(), h: 0.0, ..frame.banner });
            let note = frame.spare.cut_top(NOTE[1]);
            frame.spare.cut_top(4.0);
            let people = frame.spare.cut_top(people_view::panel_height(&self.people).min(frame.spare.h));
            frame.spare.cut_top(8.0);
            return Places { frame, people, note };
        }
        frame.stage = frame.stage.pad(0.0, -3.0);
        let column = |rect: Rect| Rect { x: frame.tools.x, w: frame.tools.w, ..rect };
        let people = column(frame.stage.cut_top(if self.is_inviting() { 0.0 } else { CARD_HEIGHT }));
        let note = column(frame.stage.cut_top(NOTE[0]));
        Places { frame, people, note }
    }

    /// Why there is no board to show, if there is none.
    fn obstacle(&self) -> Option<(Mood, Text)> {
        Some(match (&self.board, self.live.reach) {
            _ if self.is_full => (Mood::Sweating, sentences::FULL),
            (Board::Open { .. }, _) => return None,
            (Board::Loading(sentence), _) => (Mood::Calm, sentence.clone()),
            (Board::Failed(sentence), _) => (Mood::Sweating, sentence.clone()),
            (Board::None, _) if !self.troubles.is_empty() => {
                (Mood::Sweating, self.troubles[0].clone().into())
            }
            (Board::None, Reach::NoRelay) => (Mood::Thinking, sentences::NO_RELAY),
            (Board::None, Reach::Unreachable) => (Mood::Sweating, sentences::UNREACHABLE),
            (Board::None, Reach::Online) if self.has_waited => (Mood::Thinking, sentences::UNANSWERED),
            (Board::None, _) => (Mood::Calm, CONNECTING),
        })
    }

    fn headline(&self) -> Text {
        match self.winners() {
            Some(winners) => sentences::verdict(self.room(), &self.people, winners),
            None if self.is_real_time_under_way() => {
                self.real_time.headline(&self.people, self.is_cooperative())
            }
            None => sentences::headline(self.room(), &self.people, self.to_move()),
        }
    }

    fn note(&self) -> Option<Text> {
        // A friend with another version cannot be heard, and would otherwise seem only to be away.
        let is_version =
            |it: &&Trouble| matches!(it, Trouble::TheyAreNewer | Trouble::TheyAreOlder | Trouble::Diverged);
        let is_unheard = self.is_inviting() || self.people.players.iter().any(|person| !person.is_present);
        match self.troubles.iter().find(is_version).filter(|_| is_unheard && self.live.reach == Reach::Online)
        {
            Some(Trouble::TheyAreOlder) => Some(sentences::THEY_UPDATE),
            Some(_) => Some(sentences::YOU_UPDATE),
            None if self.result.is_some()
                && self.own_request().is_some()
                && self.live.reach == Reach::Online =>
            {
                None
            }
            None if self.is_real_time_under_way() => self.real_time.note(&self.people, self.live.reach),
            None => sentences::note(self.room(), &self.people, self.live.reach, self.to_move()),
        }
    }

    pub(super) fn spoken_status(&self) -> Text {
        let (None, Some(board)) = (self.obstacle(), self.board.get()) else {
            return self.obstacle().unwrap_or_default().1;
        };
        let state = match self.real_time.in_place_of_board(self.room()) {
            _ if self.is_inviting() => self.headline().then(&invitation::ADVICE),
            Some(sentence) => self.headline().then(&sentence),
            None => board.status(self.headline()),
        };
        let resignation =
            sentences::resignation(self.room(), &self.people).filter(|_| board.ending().is_none());
        let request = self
            .request_to_answer()
            .map(|(request, asker, _)| sentences::asks(self.room(), &self.people.name(asker), &request));
        let emotes = self.people.all().filter_map(|person| {
            Some(words::NAMED.with(&[&person.sitter.name, &emotes::word(self.emotes.of(person.key)?.0)]))
        });
        let remarks = [resignation, self.note(), request].into_iter().flatten().chain(emotes);
        remarks.fold(state, |status, remark| status.then(&remark))
    }

    /// The inviter's choice between playing against the guest and beside them, in a game that has both.
    fn ways_to_play(&self) -> Vec<Button<Control>> {
        let ways = RULEBOOK.iter().filter(|rules| Some(rules.game) == self.board.game());
        let button = |rules: &Rules| {
            let (icon, label) =
                if rules.is_cooperative { (Icon::Shirt, SIDE_BY_SIDE) } else { (Icon::Trophy, AGAINST) };
            Button::tool(Control::AskGame(rules.name), icon, label)
                .chosen(rules.is_cooperative == self.is_cooperative())
        };
        if ways.clone().count() > 1 { ways.map(button).collect() } else { Vec::new() }
    }

    fn tools(&self) -> Vec<Button<Control>> {
        let more = Button::tool(Request::More, Icon::More, words::MORE);
        if self.is_inviting() {
            let animal = Button::tool(Request::ChooseAnimal, Icon::Pencil, words::YOUR_ANIMAL);
            return self.ways_to_play().into_iter().chain([animal, more]).collect();
        }
        let mut tools = vec![Button::tool(Control::Open(Panel::Emotes), Icon::Smile, SAY)];
        let advice = self.board.get().map(|board| board.advice()).unwrap_or_default();
        let asking = |wish, control, icon, label| match self.own_request() == Some(wish) {
            true => Button::tool(Control::Withdraw, icon, CANCEL).chosen(true),
            false => Button::tool(control, icon, label),
        };
        if self.winners().is_some() {
            tools.push(Button::tool(Control::ShowResult, Icon::Flag, words::RESULT));
        } else if !self.is_playing() || advice.is_empty() {
            tools.push(Button::tool(Control::Open(Panel::Invitation), Icon::Plus, invitation::INVITE));
        } else {
            tools.push(asking(Wish::Undo, Control::AskUndo, Icon::Undo, words::UNDO).enabled(self.can_undo));
            match self.room().standing().is_some_and(|standing| standing.allows_hints) {
                true => tools.extend(advice.into_iter().map(|button| button.map(Control::Board))),
                false => tools.push(asking(Wish::Hints, Control::AskHints, Icon::Hint, words::HINT)),
            }
        }
        tools.push(more);
        tools
    }

    pub(super) fn more_buttons(&self) -> Vec<Button<Control>> {
        let game = self.board.game().and_then(crate::games::rooms::find);
        if let Some((rules, entry)) = game.filter(|_| self.is_inviting()) {
            let (label, link) = (entry.other_way)();
            return vec![
                Button::new(Request::Visit(link), label).icon(Icon::Play),
                Button::ladder(rules.game),
            ];
        }
        let mut buttons = vec![
            Button::new(Control::Open(Panel::Invitation), invitation::INVITE).icon(Icon::Plus),
            Button::new(Request::ChooseAnimal, words::YOUR_ANIMAL).icon(Icon::Pencil),
        ];
        buttons.extend(self.start_again_button());
        buttons.extend(
            self.is_playing().then(|| Button::new(Control::Open(Panel::Resign), RESIGN).icon(Icon::Flag)),
        );
        buttons
    }

    /// The way on for two or more players who are waiting for one who has left. Only the inviter can deal.
    fn start_again_button(&self) -> Option<Button<Control>> {
        let (here, away): (Vec<_>, Vec<_>) = self.people.players.iter().partition(|person| person.is_present);
        let (inviter, game) = (self.room().deal()?.inviter, self.room().rules()?.name);
        let can_deal =
            self.is_playing() && here.len() >= 2 && here.iter().any(|person| person.key == inviter);
        let label = WITHOUT.with(&[&words::list(away.iter().map(|person| person.sitter.name.clone()))]);
        (can_deal && !away.is_empty()).then(|| Button::new(Control::AskGame(game), label).icon(Icon::Again))
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (None, Some(board)) = (self.obstacle(), self.board.get()) else {
            let (mood, sentence) = self.obstacle().unwrap_or_default();
            let retry = matches!(self.board, Board::Failed(_))
                .then(|| Button::new(Control::FetchBoard, TRY_AGAIN).primary());
            return message::draw(ui, mood, &sentence, retry.as_slice());
        };
        let (Places { frame, people, note }, winners) = (self.places(ui.safe), self.winners());
        frame.draw_header(ui, &sentences::title(self.board.game().unwrap_or_default()));
        let result = winners.filter(|_| self.result.is_some_and(|moment| ui.has_come(moment)));
        // In a panel the result lies over the people, so their emotes take the headline's place.
        let is_panel_covered = frame.wide && result.is_some();
        if !is_panel_covered {
            self.draw_words(ui, &frame, note);
        }
        if self.is_inviting() {
            self.invitation.draw(ui, frame.stage, frame.wide);
        } else {
            let view = PeopleView {
                people: &self.people,
                board,
                to_move: self.to_move(),
                winners: winners.unwrap_or_default(),
                has_score: self.people.all().any(|person| person.wins > 0),
            };
            if !is_panel_covered {
                view.draw(ui, people, frame.wide);
            }
            match self.real_time.in_place_of_board(self.room()) {
                Some(sentence) => draw_in_place_of_board(ui, frame.stage, self.people.own_animal(), sentence),
                None => ui.part(Control::Board, |ui| board.draw(ui, &frame)),
            }
        }
        match result {
            Some(winners) => frame.draw_result(ui, self.result_sheet(board, winners)),
            None => frame.draw_tools(ui, &self.tools()),
        }
        let (area, is_column) = if is_panel_covered { (frame.banner, false) } else { (people, frame.wide) };
        people_view::draw_emotes(ui, &self.people, &self.emotes, area, is_column);
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.sheet().into_iter().for_each(|sheet| sheet.draw(ui));
    }

    /// Draws the headline, which stands out on the player's own turn, and the note.
    fn draw_words(&self, canvas: &mut Canvas, frame: &Frame, note: Rect) {
        let (theme, accent) = (canvas.theme, canvas.accent);
        let is_own_turn = self.to_move().is_some_and(|seat| Some(seat) == self.people.seat());
        let lit = canvas.glide("own turn", f32::from(is_own_turn), 0.2);
        canvas.faded(lit, |canvas| canvas.fill(frame.banner, 14.0, theme.wash(accent)));
        canvas.text(self.headline(), frame.banner.pad(6.0, 2.0), Ink::new(18.0, theme.ink));
        if let Some(text) = self.note() {
            let is_cut_off = matches!(self.live.reach, Reach::Unreachable | Reach::NoRelay);
            if is_cut_off {
                canvas.fill(note.pad(0.0, 1.5), 9.0, theme.wash(AMBER));
            }
            canvas.text(
                text,
                note.pad(4.0, 1.0),
                Ink::new(13.0, if is_cut_off { theme.ink } else { theme.muted }),
            );
        }
    }
}
