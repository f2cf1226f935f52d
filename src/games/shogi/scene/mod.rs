//! Animal Shogi on screen.

mod animals;
mod board;
mod feats;
mod hand;
mod layout;
mod lessons;
mod meadow;
mod move_list;
mod sounds;
mod start;
mod table;
mod tile;
mod tokens;
mod words;

use serde_json::Value;

use super::rules::{Action, Ending, Kind, Opponent, Piece, Shogi, Side};
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Text};
use crate::ui::words::{BACK, HINT, LEVEL_NUMBER, MORE, NEW_GAME, REDO, SHARE, UNDO};
use crate::ui::{
    Button, Confetti, Cut, Entry, Frame, Icon, Ink, Input, Key, Rect, Request, Save, Scene, Sheet, Ui, sound,
    theme,
};
use hand::Hand;
use layout::{Layout, Spot};
use start::Choices;
use table::{Hint, Table};

texts! {
    RESIGN_QUESTION: "Resign this game?", "投了しますか？";
    RESIGN_MEANS: "The {0} gives up, and the {1} wins.", "{0}が負けを認め、{1}の勝ちになります。";
    CHOOSE: "Choose an opponent, then press Play.", "相手を選んで「はじめる」を押してください。";
}

pub const ENTRY: Entry = Entry {
    name: Shogi::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::LEAF,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open,
    describe,
    feats: feats::FEATS,
};

/// The last move is seen before the result comes up.
const RESULT_DELAY: f64 = 0.7;

fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    let choices = (!link.has_keys()).then(|| Choices::load(ui));
    let table = Table::open(&choices.map_or_else(|| link.clone(), Choices::link), notes, ui.now())?;
    Ok(Box::new(ShogiScene {
        result: table.game().is_over().then_some(ui.now()),
        table,
        begun: link.has_keys(),
        sheet: choices.map(Asking::NewGame),
        hand: Hand::default(),
        layout: Layout::default(),
        stepping: false,
        listed: None,
        confetti: None,
    }))
}

fn describe(link: &Link) -> Result<Text, Text> {
    let record = Record::<Shogi>::from_link(link)?;
    let opponent = match record.setup().opponent {
        Opponent::Human => words::TWO_PLAYERS,
        Opponent::Computer { level, .. } => LEVEL_NUMBER.with(&[&level.number()]),
    };
    Ok(words::SUMMARY.with(&[&opponent, &record.actions().len()]))
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Undo,
    Redo,
    Hint,
    Flip,
    Moves,
    CloseMoves,
    StepBack,
    StepOn,
    Seek(usize),
    NewGame,
    AskToResign,
    Resign,
    CloseSheet,
    CloseResult,
}

enum Asking {
    NewGame(Choices),
    Resign,
}

struct ShogiScene {
    table: Table,
    /// False on the start screen, where the board is only scenery.
    begun: bool,
    sheet: Option<Asking>,
    hand: Hand,
    layout: Layout,
    /// Whether the strip of moves has taken the toolbar's place.
    stepping: bool,
    /// The move that the list was last scrolled to, and the list's height then.
    listed: Option<(usize, f32)>,
    /// When the result comes up, unless it has been closed.
    result: Option<f64>,
    confetti: Option<Confetti>,
}

impl ShogiScene {
    fn act(&mut self, control: Control, ui: &mut Ui) {
        let (played, table) = (self.table.played(), &mut self.table);
        self.hand = Hand::default();
        match control {
            Control::Undo => table.seek(table.undo_point().unwrap_or(played), false, ui),
            Control::Redo => table.seek(table.redo_point().unwrap_or(played), false, ui),
            Control::StepBack => table.seek(played.saturating_sub(1), true, ui),
            Control::StepOn => table.seek(played + 1, true, ui),
            Control::Seek(count) => table.seek(count, true, ui),
            Control::Hint => table.ask_for_hint(ui),
            Control::Flip => table.flip(ui),
            Control::Moves => self.stepping = true,
            Control::CloseMoves => {
                self.stepping = false;
                // The computer's move is on record, so it is replayed rather than thought up anew.
                if !table.awaits_person() {
                    table.seek(played + 1, false, ui);
                }
            }
            Control::NewGame => self.sheet = Some(Asking::NewGame(Choices::load(ui))),
            Control::AskToResign => self.sheet = Some(Asking::Resign),
            Control::Resign => {
                self.sheet = None;
                table.play(Action::Resign(table.person()), ui);
            }
            Control::CloseSheet if self.begun => self.sheet = None,
            Control::CloseSheet => ui.request(Request::Home),
            Control::CloseResult => self.result = None,
        }
    }

    fn celebrate(&mut self, ending: Ending, ui: &mut Ui) {
        self.result = Some(ui.now() + RESULT_DELAY);
        match ending.winner {
            Some(winner) if self.table.is_computer(winner) => ui.play(sound::LOSE),
            Some(_) => {
                ui.play(sound::WIN);
                self.confetti = Some(Confetti::new(ui, 0.2));
            }
            None => ui.play(sound::CHIME),
        }
    }

    fn rematch(&self) -> Request {
        Request::Start(self.table.rematch())
    }

    fn tools(&self, wide: bool) -> [Button; 6] {
        let table = &self.table;
        let hint = Button::tool(Control::Hint, Icon::Hint, HINT).enabled(table.awaits_person());
        [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(table.undo_point().is_some()),
            Button::tool(Control::Redo, Icon::Redo, REDO).enabled(table.redo_point().is_some()),
            match table.hint {
                _ if table.game().is_over() => Button::tool(self.rematch(), Icon::Again, words::REMATCH),
                Hint::None => hint,
                _ => hint.chosen(true),
            },
            match wide {
                true => Button::tool(Control::Flip, Icon::Flip, words::FLIP).named(words::FLIP_BOARD),
                false => {
                    Button::tool(Control::Moves, Icon::List, words::MOVES).enabled(!table.line().is_empty())
                }
            },
            Button::tool(Request::Share, Icon::Share, SHARE),
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }

    fn draw_banner(&self, ui: &mut Ui, frame: &Frame) {
        let ((text, warning), theme) = (self.table.headline(), ui.theme);
        if warning {
            ui.fill(frame.banner, 14.0, theme.wash(meadow::DANGER));
            ui.outline(frame.banner, 14.0, 2.0, meadow::DANGER);
        }
        let pulse = if self.table.is_thinking() && !ui.reduced_motion() {
            ui.wake_in(0.05);
            0.7 + 0.3 * ((ui.now() - self.table.since) * 6.0).cos() as f32
        } else {
            1.0
        };
        ui.text(text, frame.banner.pad(6.0, 2.0), Ink::new(18.0, theme.ink.with_alpha(pulse)));
    }

    fn draw_sheet(&self, ui: &mut Ui) {
        let loser = self.table.person();
        match self.sheet {
            Some(Asking::NewGame(choices)) => choices.sheet(Control::CloseSheet).draw(ui),
            Some(Asking::Resign) => Sheet::new(RESIGN_QUESTION, Control::CloseSheet)
                .words(RESIGN_MEANS.with(&[&loser.name(), &loser.other().name()]))
                .footer([
                    Button::new(Control::CloseSheet, BACK),
                    Button::new(Control::Resign, words::RESIGN).icon(Icon::Flag).primary(),
                ])
                .draw(ui),
            None => {}
        }
    }
}

/// The winner's lion, or both lions for a draw, beside why the game ended.
fn draw_ending(ui: &mut Ui, mut rect: Rect, ending: Ending) {
    for side in Side::ALL.into_iter().filter(|&side| ending.winner.is_none_or(|winner| winner == side)) {
        let size = if ending.winner.is_some() { 58.0 } else { 40.0 };
        let pose =
            tile::Pose { turn: -0.03, ..tile::Pose::resting(rect.cut_left(size + 4.0).center(), size, true) };
        tile::draw(ui, Piece { side, kind: Kind::Lion }, pose);
    }
    rect.cut_left(10.0);
    let colour = ui.theme.ink;
    ui.text(words::reason(ending), rect, Ink::new(16.0, colour).left());
    ui.announce(rect, words::reason(ending));
}

impl Scene for ShogiScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let Some(spot) = input.on::<Spot>() {
            self.hand.input(spot, &input.gesture, &mut self.table, &self.layout, ui);
        } else if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else if let Some(Asking::NewGame(choices)) = &mut self.sheet {
            choices.input(input, ui);
            if !self.begun {
                self.table =
                    Table::open(&choices.link(), &Value::Null, ui.now()).expect("a new game's link opens");
            }
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        let control = match (key.name.as_str(), key.command) {
            _ if !key.down => return false,
            ("KeyZ", _) if key.shift => Control::Redo,
            ("KeyZ", _) => Control::Undo,
            ("KeyY", _) => Control::Redo,
            ("KeyH", false) => Control::Hint,
            ("KeyF", false) => Control::Flip,
            ("Comma", false) => Control::StepBack,
            ("Period", false) => Control::StepOn,
            ("Escape", _) if self.stepping => Control::CloseMoves,
            ("Escape", _) => Control::CloseResult,
            _ => return false,
        };
        self.act(control, ui);
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        if self.begun {
            self.table.update(ui);
        }
        if let Some(ending) = self.table.just_ended.take() {
            self.celebrate(ending, ui);
        }
        self.result = self.result.filter(|_| self.table.game().is_over());
    }

    fn draw(&mut self, ui: &mut Ui) {
        let frame = Frame::new(ui, 6);
        self.layout = Layout::new(frame.stage, frame.wide, self.table.near(), self.table.position());
        frame.draw_header(ui, &words::TITLE);
        if self.begun {
            self.draw_banner(ui, &frame);
        }
        let result =
            self.table.game().ending().filter(|_| self.result.is_some_and(|moment| ui.has_come(moment)));
        let listed = Some((self.table.played(), frame.spare.h));
        let follow = std::mem::replace(&mut self.listed, listed) != listed;
        board::draw(ui, &mut self.table, &self.layout, self.hand.grip);
        if frame.wide {
            move_list::draw_column(ui, &self.table, frame.spare, follow);
        }
        if self.stepping && !frame.wide {
            move_list::draw_strip(ui, &self.table, frame.tools);
        } else {
            frame.draw_tools(ui, &self.tools(frame.wide));
        }
        self.table.tokens.draw_carried(ui, &self.layout);
        if let Some(ending) = result {
            let buttons = [
                Button::round(Request::Share, Icon::Share, SHARE),
                Button::new(Control::NewGame, NEW_GAME),
                Button::new(self.rematch(), words::REMATCH).primary(),
            ];
            let sheet = Sheet::new(words::verdict(ending, self.table.opponent()), Control::CloseResult);
            frame.draw_result(
                ui,
                sheet.custom(64.0, |ui, rect| draw_ending(ui, rect, ending)).footer(buttons),
            );
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.draw_sheet(ui);
    }

    fn status(&self) -> Text {
        let (table, (headline, _)) = (&self.table, self.table.headline());
        if !self.begun {
            return CHOOSE;
        }
        if let Some(ending) = table.game().ending() {
            return headline.then(&words::reason(ending));
        }
        if let Some((spot, piece)) =
            self.hand.grip.and_then(|grip| Some((grip.spot, grip.spot.piece(table.position())?)))
        {
            let squares: Vec<String> =
                table.moves_from(spot).iter().map(|legal| legal.to().to_string()).collect();
            let text = if squares.is_empty() { words::STUCK } else { words::PICKED_UP };
            return headline.then(&text.with(&[&piece.kind.name(), &squares.join(", ")]));
        }
        match table.played().checked_sub(1).map(|last| table.action(last)) {
            Some((action, before)) => words::action(action, before).then(&headline),
            None => headline,
        }
    }

    fn save(&self) -> Option<Save> {
        self.begun.then(|| self.table.save())
    }

    fn rewind(&mut self, played: usize) {
        self.table.rewind(played);
    }

    fn more(&self) -> Vec<Button> {
        vec![
            Button::new(Control::NewGame, NEW_GAME).icon(Icon::Plus),
            Button::new(Control::Flip, words::FLIP_BOARD).icon(Icon::Flip),
            Button::new(Control::AskToResign, words::RESIGN)
                .icon(Icon::Flag)
                .enabled(!self.table.game().is_over()),
        ]
    }
}
