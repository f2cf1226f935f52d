//! A battle on screen.

mod action;
mod card;
pub(super) mod choice;
pub(super) mod field;
mod layout;
pub(super) mod outlook;
mod panel;
mod sheets;
mod show;
mod speech;
mod table;

use super::view::{Touch, View};
use super::{links, words};
use crate::games::tactics::rules::{Battle, Origin, Side, Square};
use crate::play::text::texts;
use crate::play::{Game, Record, Text};
use crate::ui::words::{HINT, MORE, SHARE, UNDO};
use crate::ui::{Button, Confetti, Frame, Icon, Input, Key, Progress, Request, Save, Scene, Ui, sound};
use card::Card;
use choice::Choice;
use layout::Layout;
use sheets::Warning;
use table::{Cue, Hint, Table};

texts! {
    DANGER: "Danger", "きけん";
    EDIT: "Edit", "編集";
    AIM: "Act on a friend or the ground", "味方や地面に行動する";
    SKIP: "Skip", "とばす";
}

/// The last blow is seen before the result comes up.
const RESULT_DELAY: f64 = 0.45;

#[derive(Clone, Copy, Hash)]
enum Control {
    Undo,
    Hint,
    Danger,
    Aim,
    Look(Square),
    NextUnit,
    LetGo,
    /// Also skips the enemy's turn, so that the keyboard's focus stays on one button.
    End,
    EndAnyway,
    CloseWarning,
    CloseResult,
    Retry,
    RetryAnyway,
    Another,
    Edit,
}

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Untold,
    /// The result comes up at this time.
    Showing(f64),
    Closed,
}

pub struct BattleScene {
    table: Table,
    view: View,
    warning: Option<Warning>,
    ending: Ending,
    confetti: Option<Confetti>,
}

impl BattleScene {
    pub fn new(record: Record<Battle>, ui: &Ui) -> Self {
        let (table, mut view) = (Table::new(record, ui), View::default());
        view.interest = table.board().side(Side::Ours).next().map(|unit| unit.square).unwrap_or_default();
        let ending = if table.battle().is_over() { Ending::Showing(ui.now()) } else { Ending::Untold };
        Self { table, view, warning: None, ending, confetti: None }
    }

    fn touch(&mut self, touch: Touch, ui: &mut Ui) {
        let table = &mut self.table;
        table.show.skip();
        let (before, board) = (table.choice(), table.board());
        let mut choice = before;
        let confirmed = match touch {
            Touch::Tap(at) if table.battle().is_over() => {
                return table.choose(Choice { looking: Some(at), ..Choice::default() });
            }
            Touch::Tap(at) => choice.tap(board, at),
            Touch::Drag { from, over } | Touch::Drop { from, over } => {
                board.unit_at(from).inspect(|unit| choice.drag(board, unit.id, over));
                // A move is made on letting go, while a blow waits for its forecast to be read.
                choice.plan.filter(|plan| matches!(touch, Touch::Drop { .. }) && plan.target.is_none())
            }
            Touch::Cancel => return table.choose(Choice { plan: None, ..choice }),
        };
        if let Some(plan) = confirmed {
            table.carry_out(plan, ui);
        } else if choice != before {
            ui.play(if choice.unit.is_some() && choice.unit != before.unit {
                sound::LIFT
            } else {
                sound::TICK
            });
            table.choose(choice);
        }
    }

    fn act(&mut self, control: Control, ui: &mut Ui) {
        let table = &mut self.table;
        let (choice, watching, over) = (table.choice(), table.is_enemy_turn(), table.battle().is_over());
        table.show.skip();
        match control {
            Control::Undo => table.undo(ui),
            Control::Hint => table.ask_for_hint(ui),
            Control::Danger => {
                table.all_reach = !table.all_reach;
                table.choose(Choice { looking: None, ..choice });
            }
            Control::Aim if table.outlook.can_aim => {
                let plan = choice.plan.filter(|plan| plan.stand != table.board().unit(plan.unit).square);
                let plan = plan.map(|plan| choice::Plan { target: None, ..plan });
                table.choose(Choice { aiming: !choice.aiming, plan, ..choice });
            }
            Control::Look(at) => table.choose(Choice {
                looking: Some(at).filter(|_| choice.looking != Some(at)),
                ..Choice::default()
            }),
            Control::NextUnit if !over => {
                let board = table.board();
                let ready = || board.units().filter(|unit| unit.can_act());
                let next = ready().find(|unit| Some(unit.id) > choice.unit).or(ready().next()).copied();
                if let Some(unit) = next {
                    table.choose(Choice::of(unit.id));
                    self.view.reveal(unit.square);
                }
            }
            Control::LetGo => table.choose(Choice::default()),
            Control::End if !watching && !over => {
                self.warning = sheets::doubt(table.battle(), table.cue() == Some(Cue::End)).map(Warning::End);
                if self.warning.is_none() { table.end_turn(ui) } else { table.choose(Choice::default()) }
            }
            Control::EndAnyway if self.warning.take().is_some() => table.end_turn(ui),
            Control::CloseWarning => self.warning = None,
            Control::CloseResult => self.ending = Ending::Closed,
            Control::Retry if over => ui.request(Request::Start(table.record.link_to(0))),
            Control::Retry if table.battle().turn() > 1 => self.warning = Some(Warning::Retry),
            Control::Retry | Control::RetryAnyway => {
                self.warning = None;
                table.retry(ui);
            }
            Control::Another => {
                if let Origin::Skirmish { difficulty, .. } = table.record.setup().origin() {
                    let link = links::skirmish(difficulty, &mut ui.rng);
                    ui.request(Request::Start(link));
                }
            }
            Control::Edit => ui.request(Request::Visit(links::edit(table.record.setup().level()))),
            Control::Aim | Control::NextUnit | Control::End | Control::EndAnyway => {}
        }
    }

    fn tools(&self) -> [Button; 6] {
        let table = &self.table;
        let hint = Button::tool(Control::Hint, Icon::Hint, HINT).enabled(!table.battle().is_over());
        [
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(table.battle().undoable() > 0),
            if matches!(table.hint, Hint::None) { hint } else { hint.chosen(true) },
            Button::tool(Control::Danger, Icon::Eye, DANGER).chosen(table.all_reach),
            Button::tool(Control::Retry, Icon::Again, sheets::RETRY)
                .enabled(!table.record.actions().is_empty()),
            match table.record.setup().origin() {
                Origin::Custom => Button::tool(Control::Edit, Icon::Pencil, EDIT).named(sheets::EDIT),
                _ => Button::tool(Request::Start(links::trail()), Icon::Flag, words::BATTLES),
            },
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }

    fn main_button(&self) -> Button {
        let (table, end) = (&self.table, Button::new(Control::End, sheets::END_TURN));
        match table.battle().outcome() {
            _ if table.is_enemy_turn() => Button::new(Control::End, SKIP).icon(Icon::Fast),
            // The tap that skips a last enemy turn must not land on a way out of the result.
            Some(_) if self.ending != Ending::Closed => end.enabled(false),
            Some(outcome) if outcome.is_win() => sheets::onward(table).primary(),
            Some(_) => Button::new(Control::Retry, sheets::RETRY).primary(),
            None if table.cue().map_or(table.battle().unused().next().is_none(), |cue| cue == Cue::End) => {
                end.primary()
            }
            None => end,
        }
    }

    fn draw_board(&mut self, ui: &mut Ui, layout: &Layout) {
        let (table, pointed) = (&self.table, self.view.pointed());
        let (choice, show) = (table.choice(), &table.show);
        let opened = ui.entrance(("chosen", choice.unit, choice.looking), 0.25);
        let sliding = show.effects.iter().any(|(effect, _)| matches!(effect, show::Effect::Return(..)));
        self.view.draw(ui, layout.board, show.board.map(), |ui, grid| {
            if show.is_running() || sliding {
                action::draw(ui, grid, show);
            } else {
                field::draw(ui, grid, &table.outlook, pointed, opened);
                if let Some(Cue::Square(at)) = table.cue() {
                    field::beckon(
                        ui,
                        grid,
                        table.board(),
                        at,
                        choice.plan.is_some_and(|plan| plan.key() == at),
                    );
                }
            }
            action::draw_effects(ui, grid, show);
        });
        let first = table.board().units().find(|unit| unit.can_act()).map(|unit| unit.square);
        self.view.targets(ui, first, &|at| table.outlook.name(at));
    }
}

impl Scene for BattleScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let table = &self.table;
        // A unit that is being aimed at is tapped, never picked up.
        let holds = |at| {
            let aimed_at = table.choice().plan.is_some_and(|plan| plan.target == Some(at))
                || table.outlook.targets.contains(&at);
            !table.battle().is_over()
                && !aimed_at
                && table.board().unit_at(at).is_some_and(|unit| unit.can_act())
        };
        if let Some(touch) = self.view.input(input, &holds) {
            self.touch(touch, ui);
        } else if let Some(control) = input.tapped() {
            ui.play(sound::TICK);
            self.act(control, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        let control = match (key.name.as_str(), key.command) {
            _ if self.view.key(key) => return true,
            _ if !key.down || key.repeat => return false,
            ("KeyZ", _) => Control::Undo,
            ("KeyH", false) => Control::Hint,
            ("KeyD", false) => Control::Danger,
            ("KeyA", false) => Control::Aim,
            ("KeyN", false) => Control::NextUnit,
            ("KeyE", false) => Control::End,
            ("Escape", _) if matches!(self.ending, Ending::Showing(_)) => Control::CloseResult,
            ("Escape", _) => Control::LetGo,
            _ => return false,
        };
        self.act(control, ui);
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        self.view.update(ui);
        if let Some(at) = self.table.update(ui) {
            self.view.reveal(at);
        }
        match self.table.battle().outcome() {
            None => (self.ending, self.confetti) = (Ending::Untold, None),
            Some(outcome) if self.ending == Ending::Untold && !self.table.show.is_running() => {
                self.ending = Ending::Showing(ui.now() + RESULT_DELAY);
                ui.play(if outcome.is_win() { sound::WIN } else { sound::LOSE });
                self.confetti = outcome.is_win().then(|| Confetti::new(ui, 0.1));
            }
            Some(_) => {}
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        let frame = Frame::new(ui, 6);
        let layout = Layout::new(&frame, self.table.board().map());
        frame.draw_header(ui, &words::TITLE);
        panel::draw_goal(ui, frame.banner, self.table.battle());
        self.draw_board(ui, &layout);
        let (table, outlook) = (&self.table, &self.table.outlook);
        let aim = Button::new(Control::Aim, AIM).chosen(outlook.choice.aiming);
        let aim = if table.cue() == Some(Cue::Aim) { aim.primary() } else { aim };
        let result = match (self.ending, table.battle().outcome()) {
            (Ending::Showing(since), Some(outcome)) if ui.has_come(since) => {
                Some(sheets::result(table, outcome, since))
            }
            _ => None,
        };
        // The card's top would show above the result.
        if result.is_none() {
            Card::of(table).draw(ui, layout.card, outlook.can_aim.then_some(aim));
        }
        // Until the enemies have been seen to move, what they will do next is not given away.
        ui.faded(if table.is_enemy_turn() { 0.0 } else { 1.0 }, |ui| {
            layout
                .roster
                .filter(|_| !table.battle().is_over())
                .inspect(|&rect| panel::draw_roster(ui, rect, outlook));
            if !table.battle().is_over() {
                panel::draw_cost(ui, layout.cost, outlook);
            }
        });
        self.main_button().draw(ui, layout.end);
        layout.zoom.inspect(|&rect| Button::draw_row(ui, &self.view.zoom_buttons(), rect, 4.0));
        match result {
            Some(sheet) => frame.draw_result(ui, sheet),
            None => frame.draw_tools(ui, &self.tools()),
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.warning.as_ref().inspect(|warning| warning.sheet().draw(ui));
    }

    fn status(&self) -> Text {
        let (table, card) = (&self.table, Card::of(&self.table).spoken(&self.table));
        match (table.battle().outcome(), &self.warning) {
            (_, Some(warning)) => warning.text(),
            _ if table.is_enemy_turn() => card,
            (Some(outcome), _) => sheets::verdict(table, outcome).then(&sheets::account(table, outcome)),
            _ => table
                .report
                .iter()
                .chain([&card])
                .fold(speech::sentence(&speech::turn(table.battle())), |all, next| all.then(next)),
        }
    }

    fn save(&self) -> Option<Save> {
        Some(Save::new(self.table.record.link(), &(), Progress::of(&self.table.record)))
    }

    fn more(&self) -> Vec<Button> {
        vec![
            Button::new(Request::Share, SHARE).icon(Icon::Share),
            Button::new(Request::Start(links::trail()), words::BATTLES).icon(Icon::Flag),
            Button::new(Control::Edit, sheets::EDIT).icon(Icon::Pencil),
        ]
    }
}
