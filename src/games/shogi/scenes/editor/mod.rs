//! The position editor.

mod pieces;
mod view;

use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::{Draft, Kind, Opponent, Piece, Position, Square};
use crate::games::shogi::scenes::shared::layout::{Layout, Spot};
use crate::games::shogi::scenes::shared::piece_input::{PieceInput, Release};
use crate::games::shogi::scenes::shared::sheets::{SheetControl, Sheets};
use crate::games::shogi::scenes::shared::{links, loader, words};
use crate::play::text::texts;
use crate::play::{MAX_TEXT_BYTES, Text};
use crate::ui::words::SHARE;
use crate::ui::{Button, Gesture, Icon, Input, Key, Progress, Request, Save, Scene, Ui, sound};
use pieces::EditorPieces;

texts! {
    OVER: "This game is already over. {0}", "もう終わっている局面です。{0}";
    TOO_LONG: "That is far too long to be a position.", "長すぎて、局面として読めません。";
    CLEAR: "Clear board",  "かたづける";
    RESET: "Start position",  "はじめの形";
    ANALYSE: "Analyse", "調べる";
    TEXT: "Paste or copy", "貼り付け・コピー";
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Owner,
    Promote,
    Pass,
    Undo,
    Clear,
    Reset,
    Text,
    Field,
    Load,
    Copy,
    CloseText,
}

/// What was typed or pasted into the text sheet. The text is kept after a problem, so that it can be
/// corrected.
#[derive(Default)]
struct Pasted {
    text: String,
    problem: Option<Text>,
}

pub struct EditorScene {
    pieces: EditorPieces,
    piece_input: PieceInput,
    /// Where a piece was last put down, for the tools to act on while none is picked up.
    last_placed: Option<Spot>,
    layout: Layout,
    pasted: Option<Pasted>,
    sheets: Sheets,
}

impl EditorScene {
    pub fn open(draft: Draft) -> Self {
        let (piece_input, layout, sheets) = Default::default();
        Self {
            pieces: EditorPieces::new(draft),
            piece_input,
            last_placed: None,
            layout,
            pasted: None,
            sheets,
        }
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

    fn put_down(&mut self, Release { from, to }: Release, ui: &mut Ui) {
        let Some(to) = to else { return ui.play(sound::REFUSE) };
        match self.pieces.move_piece(from, to, ui.now()) {
            Ok(()) => {
                self.last_placed = Some(to);
                ui.play(sounds::PLACE);
                ui.autosave();
            }
            Err(reason) => {
                ui.play(sound::REFUSE);
                ui.notify(reason);
            }
        }
    }

    fn alter(&mut self, change: fn(Piece) -> Piece, now: f64) {
        if let Some((square, _)) = self.selected() {
            self.pieces.alter(square, change, now);
            self.last_placed = Some(Spot::Board(square));
        }
    }

    fn act(&mut self, control: Control, ui: &mut Ui) {
        let (now, draft) = (ui.now(), self.pieces.draft().clone());
        match control {
            Control::Owner => self.alter(|piece| Piece { side: piece.side.other(), ..piece }, now),
            Control::Promote => self.alter(
                |piece| Piece {
                    kind: if piece.kind == Kind::Chick { Kind::Hen } else { piece.kind.demoted() },
                    ..piece
                },
                now,
            ),
            Control::Pass => self.pieces.set(Draft { turn: draft.turn.other(), ..draft }, now),
            Control::Undo => self.pieces.undo(now),
            Control::Clear => self.pieces.set(Draft::empty(draft.turn), now),
            Control::Reset => self.pieces.set((&Position::start()).into(), now),
            Control::Text => self.pasted = Some(Pasted::default()),
            Control::Field => return,
            Control::Load => self.load(now),
            Control::Copy => ui.host.copy(&draft.to_string()),
            Control::CloseText => self.pasted = None,
        }
        self.piece_input = PieceInput::default();
        ui.play(sound::TICK);
        ui.autosave();
    }

    fn load(&mut self, now: f64) {
        let Some(pasted) = &mut self.pasted else { return };
        match if pasted.text.len() > MAX_TEXT_BYTES {
            Err(TOO_LONG)
        } else {
            pasted.text.parse().map_err(Text::from)
        } {
            Ok(draft) => {
                self.pieces.set(draft, now);
                (self.pasted, self.last_placed) = (None, None);
            }
            Err(problem) => pasted.problem = Some(problem),
        }
    }

    /// Opens the position as a two-player game with the coach on.
    fn analyse(&self) -> Request {
        let start = self.position().unwrap_or_else(|_| Position::start());
        Request::Visit(links::analysis(start))
    }
}

impl Scene for EditorScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let Some(spot) = input.on() {
            if let Some(release) =
                self.piece_input.follow(spot, &input.gesture, self.can_lift(spot), &self.layout, ui)
            {
                self.put_down(release, ui);
            }
        } else if let (Gesture::Edit(text), Some(Control::Field), Some(pasted)) =
            (&input.gesture, input.on(), &mut self.pasted)
        {
            *pasted = Pasted { text: text.clone(), problem: None };
        } else if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else {
            self.sheets.input(input, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        let control = match (key.name.as_str(), key.command) {
            _ if !key.down => return false,
            ("KeyZ", _) => Control::Undo,
            ("KeyO", false) => Control::Owner,
            ("KeyP", false) => Control::Promote,
            _ => return false,
        };
        self.act(control, ui);
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        loader::update(ui);
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        let problem = self.pasted.as_ref().and_then(|pasted| pasted.problem.clone());
        problem.or_else(|| self.sheets.status()).unwrap_or_else(|| self.headline().then(&self.note().text))
    }

    fn save(&self) -> Option<Save> {
        Some(Save::new(links::editor(self.pieces.draft()), &(), Progress::Fresh))
    }

    fn more(&self) -> Vec<Button> {
        vec![
            Button::new(Control::Text, TEXT).icon(Icon::Copy),
            Button::new(Request::Share, SHARE).icon(Icon::Share),
            Button::new(Control::Clear, CLEAR).icon(Icon::Close),
            Button::new(Control::Reset, RESET).icon(Icon::Again),
            Button::new(Control::Undo, crate::ui::words::UNDO)
                .icon(Icon::Undo)
                .enabled(self.pieces.can_undo()),
            SheetControl::NewGame.button(),
        ]
    }
}
