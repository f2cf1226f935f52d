//! The editor's sheets: settings, a unit, a test, and earlier levels.

use super::draw::{EARLIER, SET_UP, TEST, TEXT};
use super::state::{Control, Editor, OpenSheet, TestResult};
use crate::games::tactics::rules::{Goal, Level, Placement, Side, Task, Upgrade};
use crate::games::tactics::scenes::shared::stepper::{DONE, Stepper};
use crate::games::tactics::scenes::shared::words;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{BACK, NAMED, OFF, PLAY, SHARE};
use crate::ui::{Button, Cut, Field, Icon, Ink, Rect, Sheet, TOUCH, Ui, is_low, theme};

texts! {
    NAME: "Name", "名前";
    TIP: "Tip for the player", "あそぶ人へのヒント";
    GOAL: "Goal", "目的";
    EXTRAS: "Village, tide and objective", "村、しお、おまけの目標";
    OBJECTIVE: "Objective", "おまけの目標";
    SHIELD: "Shield", "たて";
    UPGRADES: "Upgrades", "わざ";
    REMOVE: "Remove", "消す";
    THINKING: "Looking for a way to win…", "勝ち方をさがしています…";
    WON: "It can be won in {0} {0?turn|turns}.", "{0}ターンで勝てます。";
    UNBROKEN: "Nobody need fall.", "だれもたおれません。";
    NOT_WON: "The solver found no win. There may still be one.", "勝ち方は見つかりませんでした。ないとはかぎりません。";
    SET_PAR: "Set par to {0}", "パーを{0}にする";
    ABOUT_EARLIER: "When you start or open another level, this one is kept here.",
        "ほかのマップを作ったり開いたりすると、いまのマップがここに残ります。";
}

impl Editor {
    /// The status that the open sheet gives, if it has one of its own.
    pub fn sheet_status(&self) -> Option<Text> {
        Some(match self.sheet.as_ref()? {
            OpenSheet::Text => self.text_status(),
            OpenSheet::Test(TestResult::Given(best)) => match WON.with(&[&best.turn]) {
                _ if !best.medals.won => NOT_WON,
                won if best.medals.unbroken => won.then(&UNBROKEN),
                won => won,
            },
            OpenSheet::Test(_) => THINKING,
            _ => return None,
        })
    }

    pub fn draw_sheet(&self, ui: &mut Ui<Control>) {
        let (level, news) = (&self.level, self.sheet_status().unwrap_or_default());
        let is_low = is_low(ui.safe);
        let titled = |title| Sheet::new(title, Control::Close);
        let sheet = match &self.sheet {
            None => return,
            Some(OpenSheet::Settings(_)) if self.shows_extras => self.extras_sheet(titled(SET_UP), is_low),
            &Some(OpenSheet::Unit(_, index)) if self.shows_extras => {
                upgrades_sheet(titled(UPGRADES), level.units[index])
            }
            Some(OpenSheet::Settings(_)) => {
                let goals = Goal::ALL.map(|goal| (Some(goal), goal.name()));
                let name = Field::input(Control::Name, NAME, &level.name).waiting();
                let tip = Field::input(Control::Tip, TIP, &level.tip).waiting();
                let sheet = match is_low {
                    true => titled(SET_UP).custom(TOUCH, |ui, row| {
                        name.draw(ui, row.cell(0, 2, 1, 8.0));
                        tip.draw(ui, row.cell(1, 2, 1, 8.0));
                    }),
                    false => titled(SET_UP).field(name).field(tip),
                };
                let sheet =
                    sheet.choice(GOAL, goals, level.goal, |goal| Control::Goal(goal.unwrap_or(Goal::Rout)));
                self.steppers(
                    self.steppers(sheet, &[Stepper::Turns, Stepper::Par]),
                    &[Stepper::Width, Stepper::Height],
                )
                .buttons([Button::new(Control::Extras(true), EXTRAS)])
            }
            &Some(OpenSheet::Unit(_, index)) => {
                let unit = level.units[index];
                let sheet = titled(words::square(unit.square, [unit.kind.name()])).words(unit.kind.about());
                let (shield, figures) = (
                    Button::new(Control::Shield, SHIELD).chosen(unit.shield),
                    &[Stepper::Steps, Stepper::Power],
                );
                let sheet = match unit.kind.side() {
                    Side::Village => self.steppers(sheet, &[Stepper::Health]).buttons([shield]),
                    Side::Ours => self
                        .steppers(self.steppers(sheet, &[Stepper::Health]), figures)
                        .buttons([shield, Button::new(Control::Extras(true), UPGRADES)]),
                    Side::Theirs => self
                        .steppers(self.steppers(sheet, &[Stepper::Health, Stepper::Arrival]), figures)
                        .buttons([shield]),
                };
                sheet.footer([
                    Button::new(Control::Remove, REMOVE).icon(Icon::Eraser),
                    Button::new(Control::Close, DONE).primary(),
                ])
            }
            Some(OpenSheet::Text) => self.text_sheet(titled(TEXT), news, ui.safe.h),
            Some(OpenSheet::Test(verdict)) => self.test_sheet(titled(TEST), news, verdict),
            Some(OpenSheet::Earlier(levels)) => levels.iter().enumerate().fold(
                titled(EARLIER).words(ABOUT_EARLIER),
                |sheet, (index, (_, label))| {
                    sheet.buttons([Button::new(Control::Reopen(index), label.clone())])
                },
            ),
        };
        sheet.draw(ui);
    }

    fn extras_sheet<'a>(&'a self, sheet: Sheet<'a, Control>, is_low: bool) -> Sheet<'a, Control> {
        let objective = self.level.objective;
        let button = |task: Option<Task>| {
            let label = task.map_or(OFF, Task::name);
            let button =
                Button::new(Control::Objective(task), label.clone()).named(NAMED.with(&[&OBJECTIVE, &label]));
            button.chosen(task == objective.map(|it| it.task))
        };
        let buttons: Vec<_> = [None].into_iter().chain(Task::ALL.map(Some)).map(button).collect();
        let sheet = match is_low {
            true => self.steppers(sheet, &[Stepper::Village, Stepper::Tide]),
            false => self.steppers(self.steppers(sheet, &[Stepper::Village]), &[Stepper::Tide]),
        };
        let sheet = sheet.note(objective.map_or(OBJECTIVE, |it| it.sentence()));
        let sheet = sheet.buttons(&buttons[..4]).buttons(&buttons[4..]);
        // The sheet keeps its height for a task with no count, so that nothing moves under the thumb.
        let counted: &[Stepper] =
            if objective.is_some_and(|it| it.task.is_counted()) { &[Stepper::Count] } else { &[] };
        self.steppers(sheet, counted).footer(way_back())
    }

    fn steppers<'a>(&'a self, sheet: Sheet<'a, Control>, steppers: &'static [Stepper]) -> Sheet<'a, Control> {
        sheet.custom(TOUCH, move |ui, rect| {
            for (index, &stepper) in steppers.iter().enumerate() {
                let place = rect.cell(index, steppers.len(), 1, (rect.w - 6.0 * TOUCH).clamp(0.0, 16.0));
                ui.part(Control::Stepper, |ui| stepper.draw(ui, place, self.value(stepper)));
            }
        })
    }

    fn test_sheet<'a>(
        &self,
        sheet: Sheet<'a, Control>,
        news: Text,
        verdict: &TestResult,
    ) -> Sheet<'a, Control> {
        let (colour, par) = match verdict {
            TestResult::Given(best) if best.medals.won => (theme::LEAF, u8::try_from(best.turn).ok()),
            TestResult::Given(_) => (theme::CORAL, None),
            TestResult::Thinking { .. } => (theme::AMBER, None),
        };
        let par = par.filter(|&par| Some(par) != self.level.par && par <= Level::MAX_TURNS);
        // The sheet keeps its height when the verdict comes, so that nothing moves under the thumb.
        let verdict = move |ui: &mut Ui<Control>, mut rect: Rect| {
            let theme = ui.theme;
            ui.fill(rect, 14.0, theme.wash(colour));
            rect = rect.inset(8.0);
            if let Some(par) = par {
                Button::new(Control::SetPar(par), SET_PAR.with(&[&par])).draw(ui, rect.cut_bottom(TOUCH));
            }
            ui.text(&news, rect, Ink::new(16.0, theme.ink));
            ui.announce(rect, news);
        };
        sheet.words(self.state()).custom(108.0, verdict).footer([
            Button::new(Control::Share, SHARE).icon(Icon::Share),
            Button::new(Control::Play, PLAY).icon(Icon::Play).primary(),
        ])
    }
}

fn way_back() -> [Button<Control>; 2] {
    [Button::new(Control::Extras(false), BACK), Button::new(Control::Close, DONE).primary()]
}

fn upgrades_sheet(sheet: Sheet<Control>, unit: Placement) -> Sheet<Control> {
    let button =
        |it: Upgrade| Button::new(Control::Upgrade(it), it.name()).chosen(unit.upgrades.has(unit.kind, it));
    let buttons: Vec<_> = Upgrade::ALL.into_iter().filter(|it| it.suits(unit.kind)).map(button).collect();
    buttons.chunks(2).fold(sheet, |sheet, row| sheet.buttons(row)).footer(way_back())
}
