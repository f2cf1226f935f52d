//! The table, with its start sheet and its result.

mod board;
mod control;
mod driver;
mod score;
mod seats;
mod speech;
mod start;

use super::shared::grid::Grid;
use super::shared::words;
use crate::games::concentration::art::sounds;
use crate::games::concentration::rules::Player;
use crate::games::concentration::study::Best;
use crate::play::text::texts;
use crate::play::{Game, Intent, Opening, Record, Saving, Session, Text};
use crate::ui::words::{MORE, NEW_GAME, REPLAY, RESULT, SHARE};
use crate::ui::{
    Button, Canvas, Confetti, Context, Cut, Frame, Gesture, Icon, Input, Key, Rect, Request, Scene, Target,
    Ui, sound,
};
use control::{Control, Spot};
use driver::Driver;
use start::{Choice, Choices};

texts! {
    REPLAYING: "Replay.", "リプレイ中。";
    CHOOSE: "Choose the cards and players, then press Play.", "カードと人数を選んで「はじめる」を押してください。";
}

/// The last pair is seen before the result comes up.
const RESULT_DELAY: f64 = 0.7;
const SEAT_HEIGHT: f32 = 42.0;
/// The least width of a result beside the table.
const RESULT_WIDTH: f32 = 290.0;
const GAP: f32 = 6.0;
/// The width of four rows of thirteen cards, for a height of 1.
const LONG_ROWS: f32 = 2.2;

pub struct PlayScene {
    driver: Driver,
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

/// The table behind the start sheet, which shows what has been chosen and is never saved.
fn scenery(choices: Choices, cx: &mut Context) -> Driver {
    let mut driver = Driver::new(Session::begin(Record::new(choices.setup(0)), Intent::Start, cx.store), cx);
    driver.dealt_at = 0.0;
    driver
}

impl PlayScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        let (begun, mut opening) = (opening.link.has_keys(), opening.clone());
        if opening.link.get("seed").is_none() && opening.link.actions().next().is_none() {
            opening.link.set("seed", start::fresh_seed(cx));
        }
        let choices = (!begun).then(|| Choices::load(cx));
        let mut driver = match choices {
            Some(choices) => scenery(choices, cx),
            None => Driver::new(Session::open(&opening, cx.store)?, cx),
        };
        driver.check_deal(cx);
        let is_over = driver.game().is_over();
        Ok(Self {
            begun,
            deal_unheard: begun && driver.flips().is_empty(),
            driver,
            choices,
            held: Vec::new(),
            celebrated: is_over,
            result: is_over.then_some(cx.now()),
            confetti: None,
        })
    }

    /// A finger that was down before a miss showed is not the next tap: it would hide the miss unseen.
    fn touch(&mut self, spot: Spot, gesture: &Gesture, cx: &mut Context) {
        let miss = self.driver.showing_miss().map(|_| self.driver.flips().len());
        let began =
            self.held.iter().position(|(held, _)| *held == spot).map(|index| self.held.remove(index).1);
        match gesture {
            Gesture::Press { .. } => self.held.push((spot, miss)),
            Gesture::Tap { .. } if miss.is_none() || began.is_none_or(|began| began == miss) => {
                self.driver.tap(if let Spot::Card(place) = spot { Some(place) } else { None }, cx);
            }
            _ => {}
        }
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        match control {
            Control::NewGame => self.choices = Some(Choices::load(cx)),
            Control::Start(Choice::Close) if self.begun => self.choices = None,
            Control::Start(Choice::Close) => cx.request(Request::Home),
            Control::Start(choice) => {
                if let Some(choices) = &mut self.choices
                    && choices.choose(choice, cx)
                    && !self.begun
                {
                    self.driver = scenery(*choices, cx);
                }
            }
            Control::Replay => {
                (self.result, self.confetti) = (None, None);
                self.driver.start_replay(cx);
            }
            Control::Table(_) => {}
            Control::PlayAgain => {
                let link = start::deal_link(self.driver.setup().with_seed(start::fresh_seed(cx)));
                cx.request(Request::Start(link));
            }
            Control::ShowResult => {
                self.driver.stop_replay();
                self.result = Some(cx.now());
            }
            Control::CloseResult => self.result = None,
        }
    }

    fn celebrate(&mut self, cx: &mut Context) {
        let game = self.driver.game();
        let person_won = game.winners().iter().any(|seat| game.players()[seat.index()] == Player::Human);
        if person_won || !game.players().contains(&Player::Human) {
            cx.play(sound::WIN);
            self.confetti = Some(Confetti::new(cx, 0.25));
        } else {
            cx.play(sound::LOSE);
        }
        (self.celebrated, self.result) = (true, Some(cx.now() + RESULT_DELAY));
    }

    fn tools(&self) -> [Button<Control>; 3] {
        [
            match self.driver.session.is_over() {
                true => Button::tool(Control::Replay, Icon::Play, REPLAY),
                false => Button::tool(Control::NewGame, Icon::Plus, NEW_GAME),
            },
            match self.driver.session.is_over() {
                true => Button::tool(Control::ShowResult, Icon::Flag, RESULT),
                false => Button::tool(Request::Share, Icon::Share, SHARE),
            },
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }

    /// Four rows of thirteen need all the width of a phone on its side.
    fn frame(&self, safe: Rect) -> Frame {
        let long = Frame::shaped(safe, 3, LONG_ROWS);
        let area = long.stage.inset(board::margin(long.stage));
        let grid =
            self.driver.grid().unwrap_or_else(|| Grid::choose(self.driver.setup().cards(), area, long.wide));
        if grid.is_customary() { long } else { Frame::shaped(safe, 3, 1.0) }
    }

    /// What the seats leave for the cards.
    fn stage(&self, frame: &Frame) -> Rect {
        let mut stage = frame.stage;
        stage.cut_top(if self.driver.is_solo() || frame.wide { 0.0 } else { SEAT_HEIGHT + GAP });
        stage
    }

    /// Draws the seats, or a solo player's aims.
    fn draw_players(&self, ui: &mut Canvas, frame: &Frame) {
        let (driver, mut stage, mut spare) = (&self.driver, frame.stage, frame.spare);
        match (driver.is_solo(), frame.wide) {
            (true, true) if self.begun => score::draw_aims(ui, driver, spare),
            (true, _) => {}
            (false, true) => {
                let height = (SEAT_HEIGHT + 12.0) * driver.game().players().len() as f32;
                seats::draw(ui, driver, spare.cut_top(height), true);
            }
            (false, false) => seats::draw(ui, driver, stage.cut_top(SEAT_HEIGHT), false),
        }
    }
}

impl Scene for PlayScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        // This may be the press that leaves the game, or the tap that uncovers it.
        self.driver.tick(cx);
        cx.wake_in(0.0);
        match input.control {
            Control::Table(spot) => self.touch(spot, &input.gesture, cx),
            control if input.is_tap() => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, _cx: &mut Context) -> bool {
        key.down && key.name == "Escape" && self.result.take().is_some()
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.driver.check_deal(cx);
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.deal_unheard) {
            cx.play(sounds::DEAL);
        }
        self.driver.tick(cx);
        if self.begun {
            self.driver.advance(cx);
        }
        let frame = self.frame(cx.safe);
        let stage = self.stage(&frame);
        self.driver.choose_grid(stage.inset(board::margin(stage)), frame.wide);
        if self.result.is_some() {
            self.driver.best = Best::load(cx.store, self.driver.setup());
        }
        if self.driver.game().is_over() && !self.celebrated {
            self.celebrate(cx);
        }
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let frame = self.frame(ui.safe);
        let screen = ui.screen;
        ui.target(Target::surface(Control::Table(Spot::Elsewhere), screen));
        frame.draw_header(ui, &words::TITLE);
        let result = self.result.is_some_and(|moment| ui.has_come(moment));
        // Beside the table, the result takes the place of the counters and players.
        if !(result && frame.wide) {
            score::draw_counters(ui, &self.driver, frame.banner);
            self.draw_players(ui, &frame);
        }
        let stage = self.stage(&frame);

        // The table makes way for the result, so that the marked slips can be seen.
        let (aside, mut room) = (ui.glide("result", f32::from(result), 0.22), stage);
        if aside > 0.0 && frame.wide {
            room.cut_right((RESULT_WIDTH - frame.tools.w).max(0.0) * aside);
        } else if aside > 0.0 {
            room.cut_bottom((score::result(&self.driver).1 - frame.tools.h - GAP) * aside);
        }
        ui.part(Control::Table, |ui| board::draw(ui, &self.driver, stage, room, frame.wide));
        if result {
            frame.draw_result(ui, score::result(&self.driver).0);
        } else {
            frame.draw_tools(ui, &self.tools());
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.choices.inspect(|choices| ui.part(Control::Start, |ui| choices.draw(ui)));
    }

    fn status(&self) -> Text {
        match self.begun {
            true if self.driver.is_replaying() => REPLAYING.then(&speech::status(&self.driver)),
            true => speech::status(&self.driver),
            false => CHOOSE,
        }
    }

    fn has_music_layer(&self) -> bool {
        self.driver.is_tense()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        self.begun.then_some(&mut self.driver.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        vec![
            Button::new(Control::NewGame, NEW_GAME).icon(Icon::Plus),
            Button::new(self.driver.share_deal(), words::SHARE_DEAL).icon(Icon::Share),
        ]
    }
}
