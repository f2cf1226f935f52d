//! The sheet that says how a game ended, and what to do next.

use super::tools::SEND;
use super::{Control, PlayScene};
use crate::games::shogi::art::tile;
use crate::games::shogi::rules::{Ending, Handicap, Kind, Opponent, Piece, Setup, Shogi, Side, Strength};
use crate::games::shogi::scenes::shared::aids::Aids;
use crate::games::shogi::scenes::shared::game_session::outcome_of;
use crate::games::shogi::scenes::shared::ladder::rival_rung;
use crate::games::shogi::scenes::shared::sheets::SheetControl;
use crate::games::shogi::scenes::shared::{links, rivals, words};
use crate::play::text::texts;
use crate::play::{Game, Outcome, Text};
use crate::ui::ladder::Finish;
use crate::ui::words::{FROM_A_LINK, NEW_GAME};
use crate::ui::{Button, Canvas, Cut, Icon, Ink, Rect, Request, Sheet};

texts! {
    GUESSED: "{0} of Tatsu's moves came from a search, and may not have been perfect.",
        "タツの{0}手は読みで指したもので、かんぺきとはかぎりません。";
    WIN_EVEN: "Next star: win with no handicap.", "つぎの星：駒落ちなしで勝とう。";
    WIN_UNADVISED: "Next star: win with no hint or coach.", "つぎの星：ヒントもコーチもなしで勝とう。";
    WIN_WITHOUT_UNDO: "Next star: take no move back.", "つぎの星：手を戻さずに勝とう。";
    TAKE_AWAY: "Take away {0}'s {1}", "{0}の{1}をへらす";
    WITH_COACH: "Play with the coach", "コーチといっしょに指す";
}

impl PlayScene {
    pub(super) fn result_sheet(&self, ending: Ending, safe: Rect) -> Sheet<'static, Control> {
        let (board, guesses) = (self.driver.board(), self.driver.session.notes().guesses);
        let (opponent, finish) = (board.opponent(), self.finish(ending));
        let mut sheet = Sheet::new(words::verdict(ending, opponent), Control::CloseResult);
        let is_on_ladder = finish.is_some();
        sheet = match finish {
            Some(finish) => finish.fill(sheet, safe),
            None => sheet
                .custom(64.0, move |ui, rect| draw_ending(ui, rect, ending, words::reason(ending, opponent))),
        };
        if guesses > 0 {
            sheet = sheet.words(GUESSED.with(&[&guesses]));
        }
        sheet = sheet.buttons([
            Button::new(Control::Review, words::REVIEW).icon(Icon::Graph).enabled(board.played() > 0),
            Button::share(),
            Button::round(Control::Export, Icon::Copy, words::EXPORT),
        ]);
        if is_on_ladder {
            return sheet;
        }
        let (rematch, new_game) = (
            Button::new(Control::Rematch, words::REMATCH),
            Control::Sheet(SheetControl::NewGame(self.driver.aids())),
        );
        sheet.footer(match self.has_move_to_send() {
            true => [rematch, Button::new(Request::Share, SEND).icon(Icon::Share).primary()],
            false => [Button::new(new_game, NEW_GAME), rematch.primary()],
        })
    }

    /// The ladder's result, for a game against a rival from the usual start or with a handicap.
    fn finish(&self, ending: Ending) -> Option<Finish<Control>> {
        let session = &self.driver.session;
        let (setup, outcome) = (session.setup(), outcome_of(session.record())?);
        let (strength, handicap) = (setup.opponent.strength()?, setup.handicap()?);
        let stars = session.ladder_stars();
        let remark = match stars {
            0 if outcome == Outcome::Won && !session.is_own() => FROM_A_LINK,
            1 if handicap != Handicap::NONE => WIN_EVEN,
            1 => WIN_UNADVISED,
            2 => WIN_WITHOUT_UNDO,
            _ => words::reason(ending, setup.opponent),
        };
        // The coach costs stars, so it is not carried up the ladder unasked.
        let aids = Aids { guard: self.driver.aids().guard, ..Aids::default() };
        Some(Finish {
            game: Shogi::NAME,
            rival: Some(rivals::animal(strength)),
            outcome,
            stars,
            remark,
            next: Strength::all().nth(strength.index() + 1).map(|next| rival_rung(next, 0, aids)),
            again: if outcome == Outcome::Won { Control::PlayEven } else { Control::TryAgain },
            help: self.help(handicap).filter(|_| self.panels.needs_help == Some(true)),
        })
    }

    /// The offer to take one more piece from the rival or, where that cannot be done, to have the coach.
    fn help(&self, handicap: Handicap) -> Option<Button<Control>> {
        let (setup, aids) = (*self.driver.session.setup(), self.driver.aids());
        let Opponent::Computer { strength, side } = setup.opponent else { return None };
        let (link, label) = match handicap.larger().filter(|_| strength != Strength::Perfect) {
            Some(larger) => (
                links::game(Setup { start: larger.start(side), ..setup }, aids),
                TAKE_AWAY.with(&[&rivals::animal(strength).name(), larger.removed().last()?]),
            ),
            None if aids.coach => return None,
            None => (links::game(setup, aids.with_coach(true, &setup)), WITH_COACH),
        };
        Some(Button::new(Request::Replace(link), label))
    }
}

/// Draws the winner's lion, or both lions for a draw, beside the reason why the game ended.
fn draw_ending(canvas: &mut Canvas, mut rect: Rect, ending: Ending, reason: Text) {
    for side in Side::ALL.into_iter().filter(|&side| ending.winner.is_none_or(|winner| winner == side)) {
        let size = if ending.winner.is_some() { 58.0 } else { 40.0 };
        let pose =
            tile::Pose { turn: -0.03, ..tile::Pose::resting(rect.cut_left(size + 4.0).center(), size, true) };
        tile::draw(canvas, Piece { side, kind: Kind::Lion }, pose);
    }
    rect.cut_left(10.0);
    let colour = canvas.theme.ink;
    canvas.text(&reason, rect, Ink::new(16.0, colour).left());
    canvas.announce(rect, reason);
}
