//! Concentration on screen.

mod bests;
mod board;
mod card;
mod feats;
mod grid;
mod lessons;
mod pictures;
mod score;
mod seats;
mod sounds;
mod standard;
mod start;
mod table;
mod words;

use serde_json::Value;

use super::rules::{Concentration, Player};
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Text};
use crate::ui::words::{MORE, NEW_GAME, RESULT, SHARE};
use crate::ui::{
    Button, Confetti, Cut, Entry, Frame, Gesture, Icon, Input, Key, Rect, Request, Save, Scene, Target, Ui,
    sound, theme,
};
use board::Spot;
use start::Choices;
use table::Table;

texts! {
    CHOOSE: "Choose the cards and players, then press Play.", "カードと人数を選んで「はじめる」を押してください。";
}

pub const ENTRY: Entry = Entry {
    name: Concentration::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::PLUM,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open,
    describe,
    feats: feats::FEATS,
};

/// The last pair is seen before the result comes up.
const RESULT_DELAY: f64 = 0.7;
const SEAT_HEIGHT: f32 = 42.0;
/// The least width of a result beside the table.
const RESULT_WIDTH: f32 = 290.0;
const GAP: f32 = 6.0;

fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    let choices = (!link.has_keys()).then(|| Choices::load(ui));
    let table = match choices {
        Some(choices) => scenery(choices, ui),
        None => Table::open(link, notes, ui)?,
    };
    let over = table.game().is_over();
    Ok(Box::new(ConcentrationScene {
        begun: link.has_keys(),
        deal_unheard: link.has_keys() && table.flips().is_empty(),
        table,
        choices,
        held: Vec::new(),
        celebrated: over,
        result: over.then_some(ui.now()),
        confetti: None,
    }))
}

/// The table behind the start sheet, which shows what has been chosen.
fn scenery(choices: Choices, ui: &mut Ui) -> Table {
    let mut table =
        Table::open(&start::deal_link(choices.setup(0)), &Value::Null, ui).expect("a deal's link opens");
    table.dealt_at = 0.0;
    table
}

fn describe(link: &Link) -> Result<Text, Text> {
    let record = Record::<Concentration>::from_link(link)?;
    Ok(words::SUMMARY.with(&[&record.state().cards_left(), &record.setup().cards()]))
}

#[derive(Clone, Copy, Hash)]
enum Control {
    NewGame,
    CloseSheet,
    PlayAgain,
    ShowResult,
    CloseResult,
}

struct ConcentrationScene {
    table: Table,
    /// False on the start screen, where the table is only scenery.
    begun: bool,
    deal_unheard: bool,
    /// The start sheet, while it is open.
    choices: Option<Choices>,
    /// What each finger is on, and the miss that was showing when it came down.
    held: Vec<(Spot, Option<usize>)>,
    celebrated: bool,
    /// When the result comes up, unless it has been closed.
    result: Option<f64>,
    confetti: Option<Confetti>,
}

impl ConcentrationScene {
    /// A finger that was down before a miss showed is not the next tap: it would hide the miss unseen.
    fn touch(&mut self, spot: Spot, gesture: &Gesture, ui: &mut Ui) {
        let miss = self.table.showing_miss().map(|_| self.table.flips().len());
        let began =
            self.held.iter().position(|(held, _)| *held == spot).map(|index| self.held.remove(index).1);
        match gesture {
            Gesture::Press { .. } => self.held.push((spot, miss)),
            Gesture::Tap { .. } if miss.is_none() || began.is_none_or(|began| began == miss) => {
                self.table.tap(if let Spot::Card(place) = spot { Some(place) } else { None }, ui);
            }
            _ => {}
        }
    }

    fn act(&mut self, control: Control, ui: &mut Ui) {
        match control {
            Control::NewGame => self.choices = Some(Choices::load(ui)),
            Control::CloseSheet if self.begun => self.choices = None,
            Control::CloseSheet => ui.request(Request::Home),
            Control::PlayAgain => {
                let link = start::deal_link(self.table.setup().with_seed(start::fresh_seed(ui)));
                ui.request(Request::Start(link));
            }

            Control::ShowResult => self.result = Some(ui.now()),
            Control::CloseResult => self.result = None,
        }
    }

    fn celebrate(&mut self, ui: &mut Ui) {
        let game = self.table.game();
        let person_won = game.winners().iter().any(|seat| game.players()[seat.index()] == Player::Human);
        if person_won || !game.players().contains(&Player::Human) {
            ui.play(sound::WIN);
            self.confetti = Some(Confetti::new(ui, 0.25));
        } else {
            ui.play(sound::LOSE);
        }
        (self.celebrated, self.result) = (true, Some(ui.now() + RESULT_DELAY));
    }

    fn tools(&self) -> [Button; 3] {
        [
            Button::tool(Control::NewGame, Icon::Plus, NEW_GAME),
            match self.table.game().is_over() {
                true => Button::tool(Control::ShowResult, Icon::Flag, RESULT),
                false => Button::tool(Request::Share, Icon::Share, SHARE),
            },
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }

    /// Draws the seats, or a solo player's aims, and returns what is left for the cards.
    fn draw_players(&self, ui: &mut Ui, frame: &Frame) -> Rect {
        let (table, mut stage, mut spare) = (&self.table, frame.stage, frame.spare);
        match (table.is_solo(), frame.wide) {
            (true, true) if self.begun => score::draw_aims(ui, table, spare),
            (true, _) => {}
            (false, true) => {
                let height = (SEAT_HEIGHT + 12.0) * table.game().players().len() as f32;
                seats::draw(ui, table, spare.cut_top(height), true);
            }
            (false, false) => {
                seats::draw(ui, table, stage.cut_top(SEAT_HEIGHT), false);
                stage.cut_top(GAP);
            }
        }
        stage
    }
}

impl Scene for ConcentrationScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        // This may be the press that leaves the game, or the tap that uncovers it.
        self.table.tick(ui);
        ui.wake_in(0.0);
        if let Some(spot) = input.on::<Spot>() {
            self.touch(spot, &input.gesture, ui);
        } else if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else if let Some(choices) = &mut self.choices {
            let changed = choices.input(input, ui);
            if changed && !self.begun {
                self.table = scenery(*choices, ui);
            }
        }
    }

    fn key(&mut self, key: &Key, _ui: &mut Ui) -> bool {
        key.down && key.name == "Escape" && self.result.take().is_some()
    }

    fn update(&mut self, ui: &mut Ui) {
        if std::mem::take(&mut self.deal_unheard) {
            ui.play(sounds::DEAL);
        }
        self.table.tick(ui);
        if self.begun {
            self.table.let_computer_play(ui);
        }
        if self.table.game().is_over() && !self.celebrated {
            self.celebrate(ui);
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let frame = Frame::new(ui, 3);
        let screen = ui.screen;
        ui.target(Target::surface(Spot::Elsewhere, screen));
        frame.draw_header(ui, &words::TITLE);
        let result = self.result.is_some_and(|moment| ui.has_come(moment));
        // Beside the table, the result takes the place of the counters and players.
        if !(result && frame.wide) {
            score::draw_counters(ui, &self.table, frame.banner);
        }
        let stage = if result && frame.wide { frame.stage } else { self.draw_players(ui, &frame) };

        // The table makes way for the result, so that the marked slips can be seen.
        let (aside, mut room) = (ui.glide("result", f32::from(result), 0.22), stage);
        if aside > 0.0 && frame.wide {
            room.cut_right((RESULT_WIDTH - frame.tools.w).max(0.0) * aside);
        } else if aside > 0.0 {
            room.cut_bottom((score::result(&self.table).1 - frame.tools.h - GAP) * aside);
        }
        board::draw(ui, &mut self.table, stage, room, frame.wide);
        if result {
            frame.draw_result(ui, score::result(&self.table).0);
        } else {
            frame.draw_tools(ui, &self.tools());
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.choices.inspect(|choices| choices.draw(ui));
    }

    fn status(&self) -> Text {
        if self.begun { words::status(&self.table) } else { CHOOSE }
    }

    fn save(&self) -> Option<Save> {
        self.begun.then(|| self.table.save())
    }

    fn more(&self) -> Vec<Button> {
        vec![Button::new(self.table.share_deal(), words::SHARE_DEAL).icon(Icon::Share)]
    }
}
