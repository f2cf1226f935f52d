//! The table, with its options and its result.

mod control;
mod driver;
mod faces;
mod guide;
mod peek;
mod result;
mod score;
mod seats;
mod speech;
mod thinking;

use super::shared::grid::Grid;
use super::shared::ladder::rungs;
use super::shared::options::Options;
use super::shared::table::{self, Spot, Table};
use super::shared::{links, words};
use crate::games::concentration::art::sounds;
use crate::games::concentration::rules::{Concentration, Handicaps, Player, Rival};
use crate::games::concentration::study::Best;
use crate::play::text::texts;
use crate::play::{Game, Opening, Saving, Session, Text};
use crate::ui::words::{NEW_GAME, REPLAY, RESULT};
use crate::ui::{
    Button, Confetti, Context, Cut, Frame, Gesture, Icon, Input, Key, Rect, Request, Scene, Sheet, Target,
    Ui, is_low, sound,
};
use control::Control;
use driver::Driver;
use result::RivalResult;

texts! {
    REPLAYING: "Replay.", "リプレイ中。";
}

/// The last pair is seen before the result comes up.
const RESULT_DELAY: f64 = 0.7;
/// The line of par and the best reaches this far into the gap above the stage.
const AIMS_RISE: f32 = 7.0;
/// The least width of a result beside the table.
const RESULT_WIDTH: f32 = 290.0;
const GAP: f32 = 6.0;
/// The width of four rows of thirteen cards, for a height of 1.
const LONG_ROWS: f32 = 2.2;

pub struct PlayScene {
    driver: Driver,
    deal_unheard: bool,
    options: Option<Options>,
    /// Whether the paw shows what to do, as it does until the first rival has been beaten.
    is_guided: bool,
    /// What each finger is on, and the miss that was showing when it came down.
    held: Vec<(Spot, Option<usize>)>,
    celebrated: bool,
    /// When the result comes up, unless it has been closed.
    result: Option<f64>,
    rival_result: Option<RivalResult>,
    confetti: Option<Confetti>,
}

impl PlayScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        let mut opening = opening.clone();
        if opening.link.get("seed").is_none() && opening.link.actions().next().is_none() {
            // It is short enough to keep links tidy.
            opening.link.set("seed", cx.rng.next_u32());
        }
        let mut driver = Driver::new(Session::open(&opening, cx.store)?, cx);
        driver.check_deal(cx);
        let is_over = driver.game().is_over();
        Ok(Self {
            deal_unheard: driver.flips().is_empty(),
            is_guided: driver.lone_rival() == Some(Rival::ALL[0]) && rungs(cx.store)[0].stars == 0,
            driver,
            options: None,
            rival_result: None,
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
            Control::NewGame => self.options = Some(Options::load(cx)),
            Control::Options(choice) => Options::choose(&mut self.options, choice, cx),
            Control::Peek => self.driver.peek.start(&mut self.driver.session, cx),
            Control::Replay => {
                (self.result, self.confetti) = (None, None);
                self.driver.start_replay(cx);
            }
            Control::Table(_) => {}
            Control::PlayEven => {
                let setup = self.driver.setup();
                let even = Handicaps { together: setup.handicaps().together, ..Handicaps::default() };
                cx.request(Request::Start(links::fresh(
                    setup.with_handicaps(even).as_ref().unwrap_or(setup),
                )));
            }
            Control::PlayAgain => cx.request(Request::Start(links::fresh(self.driver.setup()))),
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

    fn tools(&self, safe: Rect) -> Vec<Button<Control>> {
        let is_over = self.driver.session.is_over();
        let mut tools = vec![Button::ladder_tool(Concentration::NAME)];
        tools.push(match self.driver.lone_rival() {
            _ if is_over => Button::tool(Control::Replay, Icon::Play, REPLAY),
            // A first visit comes straight here, and the classic game is to be two taps from the menu.
            Some(Rival::LastTwo) => {
                Button::tool(Request::Visit(links::classic()), Icon::Copy, words::CLASSIC)
            }
            _ => Button::tool(Control::NewGame, Icon::Plus, NEW_GAME),
        });
        if is_over {
            tools.push(Button::tool(Control::ShowResult, Icon::Flag, RESULT));
        }
        // On a low screen the seats need the room that a second row of tools would take.
        match (is_low(safe) && !self.driver.is_solo(), is_over) {
            (true, true) => _ = tools.remove(0),
            (false, false) => tools.push(Button::share_tool()),
            _ => {}
        }
        tools.push(Button::more_tool());
        tools
    }

    /// Four rows of thirteen need all the width of a phone on its side.
    fn frame(&self, safe: Rect) -> Frame {
        let tools = self.tools(safe).len();
        let long = Frame::shaped(safe, tools, LONG_ROWS);
        let area = long.stage.inset(table::margin(long.stage));
        let grid =
            self.driver.grid().unwrap_or_else(|| Grid::choose(self.driver.setup().cards(), area, long.wide));
        if grid.is_customary() { long } else { Frame::shaped(safe, tools, 1.0) }
    }

    /// Where the seats or a solo player's aims are, and what they leave for the cards.
    fn share_out(&self, frame: &Frame, safe: Rect) -> (Rect, Rect) {
        let mut stage = frame.stage;
        let players = if frame.wide {
            frame.spare
        } else if self.driver.is_solo() {
            let strip = stage.cut_top(if safe.h > 700.0 { 22.0 } else { 10.0 });
            Rect { y: strip.y - AIMS_RISE, h: strip.h + AIMS_RISE, ..strip }
        } else {
            let row = stage.cut_top(seats::height(&self.driver, safe));
            stage.cut_top(GAP);
            Rect { x: frame.tools.x, w: frame.tools.w, ..row }
        };
        (players, stage)
    }

    /// The result's sheet, and the height that it takes.
    fn result_sheet(&self, safe: Rect) -> (Sheet<'_, Control>, f32) {
        match &self.rival_result {
            Some(rival_result) => (rival_result.sheet(&self.driver, safe), result::HEIGHT),
            None => score::result(&self.driver),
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
        self.driver.best = Best::load(cx.store, self.driver.setup());
        self.rival_result = None;
    }

    fn update(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.deal_unheard) {
            cx.play(sounds::DEAL);
            self.driver.faces.greet(cx);
        }
        let frame = self.frame(cx.safe);
        let (_, stage) = self.share_out(&frame, cx.safe);
        self.driver.choose_grid(stage.inset(table::margin(stage)), frame.wide);
        self.driver.tick(cx);
        self.driver.advance(cx);
        self.driver.update_faces(cx);
        // By the time that the result comes up, it has been counted.
        if self.rival_result.is_none() && self.result.is_some_and(|moment| cx.has_come(moment)) {
            self.rival_result = RivalResult::load(&self.driver, cx.store);
        }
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
        let (players, stage) = self.share_out(&frame, ui.safe);
        // Beside the table, the result takes the place of the counters and players.
        if !(result && frame.wide) {
            // A rival's words take the place of the counters, which play can do without for a moment.
            let is_quiet = !self.driver.faces.is_anyone_speaking(ui);
            let shown = ui.glide("counters", f32::from(is_quiet), 0.15);
            ui.faded(shown, |ui| score::draw_counters(ui, &self.driver, frame.banner));
            match (self.driver.is_solo(), frame.wide) {
                (false, wide) => seats::draw(ui, &self.driver, players, wide, frame.banner),
                (true, true) => score::draw_aims(ui, &self.driver, players),
                (true, false) if result => {}
                (true, false) => score::draw_aims_strip(ui, &self.driver, players),
            }
        }

        // The table makes way for the result, so that the marked slips can be seen.
        let (aside, mut room) = (ui.glide("result", f32::from(result), 0.22), stage);
        if aside > 0.0 && frame.wide {
            room.cut_right((RESULT_WIDTH - frame.tools.w).max(0.0) * aside);
        } else if aside > 0.0 {
            room.cut_bottom((self.result_sheet(ui.safe).1 - frame.tools.h - GAP) * aside);
        }
        let is_guided = self.is_guided && !self.driver.waits_for_peek() && !self.driver.session.is_over();
        let pointed = is_guided.then(|| guide::card_to_flip(self.driver.game())).flatten();
        let driver = &self.driver;
        if let Some(grid) = driver.grid() {
            let table = Table {
                record: driver.record(),
                grid,
                avatars: &driver.faces.avatars,
                is_showing: &|place| driver.is_showing(place),
                is_in_mind: &|place| driver.thinking.as_ref().is_some_and(|rival| rival.remembers(place)),
                is_peek_due: peek::is_due(&driver.session),
                is_peeking: driver.peek.is_showing(),
                dealt_at: driver.dealt_at,
                matched_at: &driver.matched_at,
            };
            ui.part(Control::Table, |ui| table::draw(ui, &table, stage, room, frame.wide, pointed));
        }
        self.driver.peek.draw_time(ui, &self.driver.session, room);
        if peek::is_due(&self.driver.session) {
            peek::draw_invitation(ui, &self.driver.session, room, Control::Peek);
        }
        if result {
            frame.draw_result(ui, self.result_sheet(ui.safe).0);
        } else {
            frame.draw_tools(ui, &self.tools(ui.safe));
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.options.inspect(|options| ui.part(Control::Options, |ui| options.draw(ui)));
    }

    fn status(&self) -> Text {
        let status = speech::status(&self.driver);
        if self.driver.is_replaying() { REPLAYING.then(&status) } else { status }
    }

    fn has_music_layer(&self) -> bool {
        self.driver.is_tense()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.driver.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        vec![
            Button::new(Control::NewGame, NEW_GAME).icon(Icon::Plus),
            Button::share(),
            Button::new(self.driver.share_deal(), words::SHARE_DEAL).icon(Icon::Share),
        ]
    }
}
