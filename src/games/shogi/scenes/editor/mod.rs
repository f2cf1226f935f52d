//! The position editor.

mod document;
mod paste;
mod pieces;
mod view;

use super::shared::aids::Aids;
use super::shared::layout::Spot;
use super::shared::piece_input::{PieceInput, Release};
use super::shared::sheets::{self, SheetControl, Sheets};
use super::shared::words;
use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::{Draft, Kind, Opponent, Piece, Position, Shogi, Square};
use crate::play::text::texts;
use crate::play::{Document, Game, Opening, Saving, Text};
use crate::ui::words::{REDO, UNDO};
use crate::ui::{Button, Context, Gesture, Icon, Input, Key, Pasted, Request, Scene, Ui, sound};
use pieces::EditorPieces;

texts! {
    OVER: "This game is already over. {0}", "もう終わっている局面です。{0}";
    CLEAR: "Clear board", "かたづける";
    RESET: "Start position", "はじめの形";
    TEXT: "Paste or copy", "貼り付け・コピー";
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Board(Spot),
    Sheet(SheetControl),
    Owner,
    Promote,
    Pass,
    Undo,
    Redo,
    Clear,
    Reset,
    Text,
    Field,
    OwnText,
    Load,
    Copy,
    CloseText,
}

pub struct EditorScene {
    pieces: EditorPieces,
    piece_input: PieceInput,
    /// Where a piece was last put down, for the tools to act on while none is picked up.
    last_placed: Option<Spot>,
    pasted: Option<Pasted>,
    sheets: Sheets,
}

impl EditorScene {
    /// Opens the saved position that a list or the history names, or else the link's `draft`.
    pub fn open(opening: &Opening, draft: Draft, cx: &mut Context) -> Self {
        let document =
            Document::resume(opening, cx.store).unwrap_or_else(|| Document::visit(draft, cx.store));
        let (piece_input, sheets) = Default::default();
        Self { pieces: EditorPieces::new(document), piece_input, last_placed: None, pasted: None, sheets }
    }

    /// The position, if a game can begin from it.
    fn position(&self) -> Result<Position, Text> {
        let position = self.pieces.draft().position()?;
        position
            .ending()
            .map_or(Ok(position), |ending| Err(OVER.with(&[&words::reason(ending, Opponent::Human)])))
    }

    /// The piece that Owner and Hen act on.
    fn selected(&self) -> Option<(Square, Piece)> {
        let spot = self.piece_input.selection.map(|selection| selection.spot).or(self.last_placed)?;
        let Spot::Board(square) = spot else { return None };
        Some((square, self.pieces.piece(spot)?))
    }

    /// Whether a touch on this spot picks a piece up. While a piece is picked up, a touch on another hand
    /// or on the box puts it there instead, even if that lands on a piece.
    fn can_lift(&self, spot: Spot) -> bool {
        let is_beside = |held: Spot| match (held, spot) {
            (Spot::Hand(side, _), Spot::Hand(other, _)) => side == other,
            (_, Spot::Board(_)) | (Spot::Pile(..), Spot::Pile(..)) => true,
            _ => false,
        };
        self.pieces.piece(spot).is_some()
            && self.piece_input.selection.is_none_or(|selection| is_beside(selection.spot))
    }

    fn put_down(&mut self, Release { from, to }: Release, cx: &mut Context) {
        let Some(to) = to else { return cx.play(sound::REFUSE) };
        match self.pieces.move_piece(from, to) {
            Ok(()) => {
                self.last_placed = Some(to);
                cx.play(sounds::PLACE);
            }
            Err(reason) => {
                cx.play(sound::REFUSE);
                cx.notify(reason);
            }
        }
    }

    fn alter(&mut self, change: fn(Piece) -> Piece) {
        if let Some((square, _)) = self.selected() {
            self.pieces.alter(square, change);
            self.last_placed = Some(Spot::Board(square));
        }
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        let draft = self.pieces.draft().clone();
        match control {
            Control::Owner => self.alter(|piece| Piece { side: piece.side.other(), ..piece }),
            Control::Promote => self.alter(|piece| Piece {
                kind: if piece.kind == Kind::Chick { Kind::Hen } else { piece.kind.demoted() },
                ..piece
            }),
            Control::Pass => self.pieces.document.edit(Draft { turn: draft.turn.other(), ..draft }),
            Control::Undo => self.pieces.document.undo(),
            Control::Redo => self.pieces.document.redo(),
            Control::Clear => self.pieces.document.fork(Draft::empty(draft.turn), cx.store),
            Control::Reset => self.pieces.document.fork((&Position::start()).into(), cx.store),
            Control::Text => self.pasted = Some(Pasted::default()),
            Control::Board(_) | Control::Sheet(_) | Control::Field | Control::OwnText => return,
            Control::Load => self.load(cx),
            Control::Copy => cx.request(Request::Copy(draft.to_string())),
            Control::CloseText => self.pasted = None,
        }
        self.piece_input = PieceInput::default();
        cx.play(sound::TICK);
    }

    fn load(&mut self, cx: &mut Context) {
        if let Some(draft) =
            self.pasted.as_mut().and_then(|pasted| pasted.load(Shogi::NAME, paste::position, cx))
        {
            self.pieces.document.edit(draft);
            (self.pasted, self.last_placed) = (None, None);
        }
    }
}

impl Scene for EditorScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match (input.control, &input.gesture) {
            (Control::Board(spot), gesture) => {
                let (can_lift, layout) = (self.can_lift(spot), self.places(cx.safe).layout);
                let holds_another =
                    self.piece_input.selection.is_some_and(|selection| selection.spot != spot);
                let release = match spot {
                    Spot::Board(_) if can_lift && holds_another => {
                        self.piece_input.follow_onto_piece(spot, gesture, &layout, cx)
                    }
                    _ => self.piece_input.follow(spot, gesture, can_lift, &layout, cx),
                };
                if let Some(release) = release {
                    self.put_down(release, cx);
                }
            }
            (Control::Sheet(control), _) => self.sheets.input(&input.with(control), cx),
            (Control::Field, Gesture::Edit(text)) if self.pasted.is_some() => {
                self.pasted = Some(Pasted::new(text));
            }
            (control, Gesture::Tap { .. }) => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let control = match (key.name.as_str(), key.command) {
            _ if !key.down => return false,
            ("KeyZ", _) if key.shift => Control::Redo,
            ("KeyZ", _) => Control::Undo,
            ("KeyY", _) => Control::Redo,
            ("KeyO", false) => Control::Owner,
            ("KeyP", false) => Control::Promote,
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.sheets.refresh(cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        self.sheets.update(cx);
        let (pieces, layout) = (self.pieces.all(), self.places(cx.safe).layout);
        self.pieces.sprites.update(pieces, &layout, self.piece_input.selection, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        let problem = self.pasted.as_ref().and_then(|pasted| pasted.problem.clone());
        problem.or_else(|| self.sheets.status()).unwrap_or_else(|| self.headline().then(&self.note().text))
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.pieces.document)
    }

    fn more(&self) -> Vec<Button<Control>> {
        let document = &self.pieces.document;
        vec![
            Button::new(Control::Text, TEXT).icon(Icon::Copy),
            Button::share(),
            Button::new(Control::Clear, CLEAR).icon(Icon::Close),
            Button::new(Control::Reset, RESET).icon(Icon::Again),
            Button::new(Control::Undo, UNDO).icon(Icon::Undo).enabled(document.can_undo()),
            Button::new(Control::Redo, REDO).icon(Icon::Redo).enabled(document.can_redo()),
            sheets::new_game_button(Aids::default()).map(Control::Sheet),
            Button::ladder(Shogi::NAME),
        ]
    }
}
