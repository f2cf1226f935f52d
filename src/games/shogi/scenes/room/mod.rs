//! The board in a room.

use super::shared::aids::Aids;
use super::shared::board::Board;
use super::shared::hint::Hint;
use super::shared::layout::{Places, Spot};
use super::shared::piece_input::PieceInput;
use super::shared::sprites::Sprites;
use super::shared::{banner, board_view, links, plain_coach, words};
use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::{Action, Opponent, Shogi, Side};
use crate::games::shogi::study::MoveOutlook;
use crate::play::{Record, Text};
use crate::ui::words::HINT;
use crate::ui::{Button, Context, Frame, Handle, Icon, Input, Rect, Request, RoomBoard, Seating, Ui, sound};

#[derive(Clone, Copy, Hash)]
enum Control {
    Board(Spot),
    Hint,
    Coach,
}

struct ShogiBoard {
    seating: Seating,
    record: Record<Shogi>,
    sprites: Sprites,
    piece_input: PieceInput,
    hint: Hint,
    has_coach: bool,
    /// What the coach says of each move. It speaks in plain words, which need no download.
    outlooks: Vec<MoveOutlook>,
}

pub fn open(seating: &Seating, _cx: &mut Context) -> Result<Box<dyn RoomBoard>, Text> {
    let (seating, record) = (seating.clone(), Record::from_link(&seating.record)?);
    let (sprites, piece_input, hint, outlooks) = Default::default();
    Ok(Box::new(ShogiBoard { seating, record, sprites, piece_input, hint, has_coach: false, outlooks }))
}

fn plain_board<'a>(record: &'a Record<Shogi>, seating: &'a Seating) -> Board<'a> {
    Board {
        is_locked: !seating.is_under_way || seating.seat.is_none(),
        posting_side: seating.seat.map(|seat| Side::ALL[seat]),
        sitters: &seating.sitters,
        ..Board::new(record)
    }
}

impl ShogiBoard {
    fn board(&self) -> Board<'_> {
        Board {
            hint: self.hint.found(),
            outlooks: &self.outlooks,
            ..plain_board(&self.record, &self.seating)
        }
    }

    fn places(&self, frame: &Frame) -> Places {
        let mut frame = *frame;
        let note = if self.has_coach { banner::reserve(&mut frame, 32.0, 52.0) } else { Rect::default() };
        let mut layout = self.board().layout(&frame);
        layout.has_badges = self.has_coach;
        Places { frame, note, layout }
    }

    /// Goes to the room's position, with the sounds of the move that led there or of an undo.
    fn follow(&mut self, mut record: Record<Shogi>, cx: &mut Context) {
        match record.actions().split_last().filter(|(_, before)| *before == self.record.actions()) {
            Some((&last, before)) => {
                record.seek(before.len());
                record.play(last).into_iter().flatten().for_each(|event| sounds::play(cx, event));
            }
            None => cx.play_higher(sounds::PLACE, 5.0),
        }
        (self.record, self.piece_input) = (record, PieceInput::default());
        (self.hint, self.outlooks) = (Hint::None, Vec::new());
    }
}

impl RoomBoard for ShogiBoard {
    fn update(&mut self, seating: &Seating, frame: &Frame, cx: &mut Context) {
        if seating.record != self.seating.record
            && let Ok(record) = Record::from_link(&seating.record)
        {
            self.follow(record, cx);
        }
        self.seating.clone_from(seating);
        self.has_coach &= seating.is_under_way && seating.allows_hints;
        self.hint.update(cx);
        if !self.has_coach {
            self.outlooks.clear();
        } else if self.outlooks.is_empty() && self.board().awaits_person() {
            self.outlooks = MoveOutlook::all(self.record.state());
        }
        let (pieces, layout) = (self.board().pieces(), self.places(frame).layout);
        self.sprites.update(pieces, &layout, self.piece_input.selection, cx);
    }

    fn input(&mut self, input: &Input<Handle>, frame: &Frame, cx: &mut Context) -> Option<String> {
        let layout = self.places(frame).layout;
        let board = Board { outlooks: &self.outlooks, ..plain_board(&self.record, &self.seating) };
        match input.control.get()? {
            Control::Board(spot) => {
                let chosen =
                    self.piece_input.choose(&input.with(spot), &board, &mut self.sprites, &layout, cx);
                return chosen.map(|legal| Action::Move(legal).to_string());
            }
            _ if !input.is_tap() || !self.seating.allows_hints => {}
            Control::Hint => _ = self.hint.ask(&board, &[], cx),
            Control::Coach => {
                self.has_coach ^= true;
                cx.play(sound::TICK);
            }
        }
        None
    }

    fn draw(&self, ui: &mut Ui<Handle>, frame: &Frame) {
        let (Places { note, layout, .. }, board) = (self.places(frame), self.board());
        let selection = self.piece_input.selection;
        if self.has_coach {
            plain_coach::note(&board, selection).draw(ui, note);
        }
        ui.part(
            |spot| Handle::new(Control::Board(spot)),
            |ui| board_view::draw(ui, &board, &self.sprites, &layout, selection, &[]),
        );
        self.sprites.draw_carried(ui, &layout);
    }

    fn status(&self, headline: Text) -> Text {
        let (board, selection) = (self.board(), self.piece_input.selection);
        let danger = words::danger(board.position(), Opponent::Human).filter(|_| self.seating.is_under_way);
        let hint = board.hint.map(|best| words::HINT_IS.with(&[&words::step(best, board.position())]));
        let coach = self.has_coach.then(|| plain_coach::note(&board, selection).text);
        let remarks = [danger, hint, coach].into_iter().flatten();
        remarks.fold(words::status(&board, selection, headline), |status, remark| status.then(&remark))
    }

    fn ending(&self) -> Option<Text> {
        let name = |side: Side| self.seating.sitters[side.index()].name.clone();
        self.record.state().ending().map(|ending| words::reason_naming(ending, name))
    }

    fn advice(&self) -> Vec<Button<Handle>> {
        let can_hint = self.board().awaits_person() && !self.hint.is_seeking();
        vec![
            Button::tool(Handle::new(Control::Hint), Icon::Hint, HINT).enabled(can_hint),
            Button::tool(Handle::new(Control::Coach), Icon::Eye, words::COACH).chosen(self.has_coach),
        ]
    }

    fn review(&self) -> Option<Button<Handle>> {
        let link = links::review(&self.record, 0, Aids { plain: Some(true), ..Aids::default() });
        Some(Button::new::<Request>(Request::Visit(link), words::REVIEW).icon(Icon::Graph))
    }
}
