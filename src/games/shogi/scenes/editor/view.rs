//! Draws the editor.

use super::{Control, EditorScene, TEXT};
use crate::games::shogi::art;
use crate::games::shogi::rules::{Kind, Opponent, Position, Setup, Side};
use crate::games::shogi::scenes::shared::aids::Aids;
use crate::games::shogi::scenes::shared::banner::{self, Note, Tone};
use crate::games::shogi::scenes::shared::layout::{Layout, Places, Spot};
use crate::games::shogi::scenes::shared::sheets::SheetControl;
use crate::games::shogi::scenes::shared::{board_view, links, words};
use crate::games::shogi::tablebase::covers;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::{AMBER, INK};
use crate::ui::words::{COPY, LOAD, PLAY};
use crate::ui::{
    Button, Cut, Field, Frame, Icon, Ink, Pasted, Rect, Request, Sheet, TOUCH, Target, Ui, around, vec2,
};

texts! {
    ARRANGE: "Move pieces between the board, the hands and the box.", "盤、持ち駒、駒箱のあいだで駒を動かせます。";
    FEW: "With fewer than eight pieces, there is no perfect play or coach.", "駒が8枚ないと、かんぺきな相手とコーチは使えません。";
    ANALYSE: "Analyse", "調べる";
    OWNER: "Owner", "駒の向き";
    CHANGE_OWNER: "Change the piece's owner", "駒の向きを変える";
    PROMOTE: "Hen", "成る";
    PROMOTE_PIECE: "Promote to a hen", "ひよこが成る";
    PASS: "To move", "手番";
    PASS_TURN: "Change the side to move", "手番を変える";
    BOX: "box", "駒箱";
    IN_BOX: "box, {0}", "駒箱、{0}";
    EMPTY_BOX: "Box for spare pieces", "使わない駒は駒箱へ";
    HAND_OF: "{0}'s hand", "{0}の持ち駒";
    PASTE_ADVICE: "Paste a position or a game's link. A record, such as KIF or PGN, opens in the review.",
        "局面か対局のリンクを貼り付けます。KIF や PGN などの棋譜は、ふり返りで開きます。";
    TO_PASTE: "Position to load", "読み込む局面";
    THIS: "This position", "いまの局面";
}

const BOX_HEIGHT: f32 = TOUCH + 8.0;
const BOX_GAP: f32 = 6.0;

impl EditorScene {
    pub(super) fn headline(&self) -> Text {
        words::TO_MOVE.with(&[&words::side(self.pieces.draft().turn)])
    }

    pub(super) fn note(&self) -> Note {
        match self.position() {
            Err(problem) => Note::coloured(problem, art::board::DANGER),
            Ok(position) if !covers(&position) => Note::coloured(FEW, AMBER),
            Ok(_) => Note::plain(ARRANGE),
        }
    }

    fn tools(&self) -> [Button<Control>; 6] {
        let (kind, position) = (self.selected().map(|(_, piece)| piece.kind), self.position());
        let promote = Button::tool(Control::Promote, Icon::Star, PROMOTE).named(PROMOTE_PIECE);
        let start = position.clone().unwrap_or_else(|_| Position::start());
        let play = Control::Sheet(SheetControl::GameFrom(start));
        // An analysis is a game for two players with the coach on.
        let analyse =
            Request::Practise(links::game(Setup { start, opponent: Opponent::Human }, Aids::EXACT_COACH));
        [
            Button::tool(Control::Owner, Icon::Again, OWNER).named(CHANGE_OWNER).enabled(kind.is_some()),
            promote.enabled(kind.map(Kind::demoted) == Some(Kind::Chick)).chosen(kind == Some(Kind::Hen)),
            Button::tool(Control::Pass, Icon::Flip, PASS).named(PASS_TURN),
            Button::tool(analyse, Icon::Eye, ANALYSE).enabled(position.as_ref().is_ok_and(covers)),
            Button::tool(play, Icon::Play, PLAY).enabled(position.is_ok()),
            Button::more_tool(),
        ]
    }

    pub(super) fn places(&self, safe: Rect) -> Places {
        let mut frame = Frame::new(safe, 6);
        let area = if frame.wide { &mut frame.spare } else { &mut frame.stage };
        // A roomy panel shows the spare pieces larger.
        let spares = area.cut_bottom(if frame.wide { (area.h * 0.2).max(BOX_HEIGHT) } else { BOX_HEIGHT });
        area.cut_bottom(BOX_GAP);
        let note = banner::reserve(&mut frame, 36.0, 84.0);
        let mut layout = Layout::new(frame.stage, frame.wide, Side::First, &self.pieces.all());
        let width = if frame.wide { spares.w } else { layout.tray(Side::First).w };
        layout.spares = around(spares.center(), vec2(width, spares.h));
        Places { frame, note, layout }
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let Places { frame, note, layout } = self.places(ui.safe);
        frame.draw_header(ui, &words::EDITOR);
        banner::draw(ui, &frame, self.headline(), Tone::Calm);
        self.note().draw(ui, note);
        ui.part(Control::Board, |ui| self.draw_board(ui, &layout));
        frame.draw_tools(ui, &self.tools());
        self.pieces.sprites.draw_carried(ui, &layout);
        ui.part(Control::Sheet, |ui| self.sheets.draw(ui));
        if let Some(pasted) = &self.pasted {
            self.draw_text_sheet(ui, pasted);
        }
    }

    fn draw_board(&self, ui: &mut Ui<Spot>, layout: &Layout) {
        let (pieces, selection, theme) = (self.pieces.all(), self.piece_input.selection, ui.theme);
        for side in Side::ALL {
            board_view::draw_tray(
                ui,
                layout,
                side,
                self.pieces.draft().turn == side,
                words::side(side),
                false,
            );
        }
        board_view::draw_squares(ui, layout);
        ui.fill(layout.spares, 14.0, theme.well);
        ui.outline(layout.spares, 14.0, 2.0, theme.line);
        if !pieces.iter().any(|(spot, _)| matches!(spot, Spot::Pile(..))) {
            ui.text(EMPTY_BOX, layout.spares.inset(6.0), Ink::new(14.0, theme.muted));
        }
        if let Some((square, _)) = self.selected() {
            art::board::fill_square(ui, layout.rect(Spot::Board(square)), art::board::HIGHLIGHT);
        }
        self.pieces.sprites.draw(ui, layout);
        if let Some(spot) = selection.and_then(|selection| layout.spot_at(selection.pointer?)) {
            ui.outline(layout.rect(spot), 12.0, 3.0, if spot == Spot::Box { theme.ink } else { INK });
        }

        let mut spots = Side::ALL.map(|side| (Spot::Tray(side), HAND_OF.with(&[&side.name()]))).to_vec();
        spots.extend(board_view::named_spots(layout, &pieces));
        spots.push((Spot::Box, BOX));
        for &(spot, piece) in &pieces {
            if matches!(spot, Spot::Pile(kind, height) if self.pieces.piece(Spot::Pile(kind, height + 1)).is_none())
            {
                spots.push((spot, IN_BOX.with(&[&piece.kind.name()])));
            }
        }
        board_view::declare_spots(ui, &spots, |ui, spot, name| {
            let target =
                Target::new(spot, layout.rect(spot), name).chosen(board_view::is_picked_up(spot, selection));
            ui.target(target.draggable(self.can_lift(spot)));
        });
    }

    fn draw_text_sheet(&self, ui: &mut Ui<Control>, Pasted { text, problem }: &Pasted) {
        let note = problem
            .clone()
            .map_or(Note::plain(PASTE_ADVICE), |problem| Note::coloured(problem, art::board::DANGER));
        let own = Field::output(Control::OwnText, THIS, &self.pieces.draft().to_string());
        Sheet::new(TEXT, Control::CloseText)
            .field(Field::input(Control::Field, TO_PASTE, text).for_pasting())
            .custom(60.0, move |ui, rect| note.draw(ui, rect))
            .captioned(THIS, |ui, mut rect| {
                Button::round(Control::Copy, Icon::Copy, COPY).draw(ui, rect.cut_right(TOUCH));
                rect.cut_right(8.0);
                own.draw(ui, rect);
            })
            .footer([Button::new(Control::Load, LOAD).primary().enabled(!text.trim().is_empty())])
            .draw(ui);
    }
}
