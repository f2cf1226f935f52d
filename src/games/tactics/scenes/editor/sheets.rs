//! The editor's sheets: settings, a unit, the text, a test, and earlier levels.

use super::draw::{EARLIER, SET_UP, TEST, TEXT, title};
use super::state::{Control, Editor, OpenSheet, TestResult};
use crate::games::tactics::rules::{Goal, Level, LevelError, Side};
use crate::games::tactics::scenes::shared::stepper::{DONE, Stepper};
use crate::games::tactics::scenes::shared::words;
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::words::{PLAY, SHARE};
use crate::ui::{Button, Cut, Field, Icon, Ink, Rect, Request, Sheet, TOUCH, Ui, theme};

texts! {
    NAME: "Name", "名前";
    TIP: "Tip for the player", "あそぶ人へのヒント";
    GOAL: "Goal", "目的";
    REMOVE: "Remove", "消す";
    LEVEL_TEXT: "The level as text", "マップのテキスト";
    TEXT_ADVICE: "Edit or copy the level, or paste another.", "書きかえたり、コピーしたり、貼り付けたりできます。";
    READY: "This level is ready to load.", "このマップは読み込めます。";
    COPY: "Copy", "コピー";
    CLEAR: "Clear", "消す";
    DISCARD: "Discard", "やめる";
    LOAD: "Load", "読み込む";
    FIX: "Fix on the map", "マップで直す";
    THINKING: "Looking for a way to win…", "勝ち方をさがしています…";
    WON: "It can be won in {0} {0?turn|turns}.", "{0}ターンで勝てます。";
    UNBROKEN: "Nobody need fall.", "だれもたおれません。";
    NOT_WON: "The solver found no win. There may still be one.", "勝ち方は見つかりませんでした。ないとはかぎりません。";
    SET_PAR: "Set par to {0}", "パーを{0}にする";
    NONE_EARLIER: "When you start or open another level, this one is kept here.",
        "ほかのマップを作ったり開いたりすると、いまのマップがここに残ります。";
    SIZE: "{0} × {1}", "{0}×{1}";
    UNITS: "{0} {0?piece|pieces}", "{0}こま";
}

const NOTE_HEIGHT: f32 = 68.0;
/// What the text sheet takes besides its field.
const AROUND_FIELD: f32 = 176.0 + NOTE_HEIGHT;
const TALLEST_FIELD: f32 = 440.0;
/// How many characters of a line are shown before an error's column. Twice as many are shown in all.
const CONTEXT: usize = 14;

impl Editor {
    /// The status that the open sheet gives, if it has one of its own.
    pub fn sheet_status(&self) -> Option<Text> {
        Some(match (self.sheet.as_ref()?, &self.typed) {
            (OpenSheet::Text, None) => self.document.fault.as_ref().map_or(TEXT_ADVICE, LevelError::text),
            (OpenSheet::Text, Some(typed)) if typed.text.is_empty() => TEXT_ADVICE,
            (OpenSheet::Text, Some(typed)) => typed.fault.as_ref().map_or(READY, LevelError::text),
            (OpenSheet::Test { verdict: TestResult::Given(best), .. }, _) => match WON.with(&[&best.turn]) {
                _ if !best.medals.won => NOT_WON,
                won if best.medals.unbroken => won.then(&UNBROKEN),
                won => won,
            },
            (OpenSheet::Test { .. }, _) => THINKING,
            _ => return None,
        })
    }

    pub fn draw_sheet(&self, ui: &mut Ui) {
        let (level, news) = (&self.document.level, self.sheet_status().unwrap_or_default());
        let titled = |title| Sheet::new(title, Control::Close);
        let sheet = match &self.sheet {
            None => return,
            Some(OpenSheet::Settings(_)) => {
                let goals = Goal::ALL.map(|goal| (goal as usize, goal.name()));
                let sheet = titled(SET_UP)
                    .field(Field::input(Control::Name, NAME, &level.name).waiting())
                    .field(Field::input(Control::Tip, TIP, &level.tip).waiting())
                    .choice(GOAL, goals, level.goal.map_or(usize::MAX, |goal| goal as usize), Control::Goal);
                self.steppers(
                    self.steppers(sheet, &[Stepper::Turns, Stepper::Par]),
                    &[Stepper::Width, Stepper::Height],
                )
            }
            &Some(OpenSheet::Unit(_, index)) => {
                let unit = level.units[index];
                let sheet = titled(words::square(unit.square, [unit.kind.name()])).words(unit.kind.about());
                let sheet = match unit.kind.side() {
                    Side::Village => self.steppers(sheet, &[Stepper::Health]),
                    _ => self.steppers(
                        self.steppers(sheet, &[Stepper::Health]),
                        &[Stepper::Steps, Stepper::Power],
                    ),
                };
                sheet.footer([
                    Button::new(Control::Remove, REMOVE).icon(Icon::Eraser),
                    Button::new(Control::Close, DONE).primary(),
                ])
            }
            Some(OpenSheet::Text) => self.text_sheet(titled(TEXT), news, ui.safe.h),
            Some(OpenSheet::Test { battle, verdict }) => self.test_sheet(titled(TEST), news, battle, verdict),
            Some(OpenSheet::Earlier(levels)) => levels.iter().enumerate().fold(
                titled(EARLIER).words(NONE_EARLIER),
                |sheet, (index, level)| {
                    let size = SIZE.with(&[&level.map.width(), &level.map.height()]);
                    let label = words::list(title(level), [size, UNITS.with(&[&level.units.len()])]);
                    sheet.buttons([Button::new(Control::Reopen(index), label)])
                },
            ),
        };
        sheet.draw(ui);
    }

    fn steppers<'a>(&'a self, sheet: Sheet<'a>, steppers: &'static [Stepper]) -> Sheet<'a> {
        sheet.custom(TOUCH, move |ui, rect| {
            for (index, &stepper) in steppers.iter().enumerate() {
                stepper.draw(
                    ui,
                    rect.cell(index, steppers.len(), 1, (rect.w - 6.0 * TOUCH).clamp(0.0, 16.0)),
                    self.value(stepper),
                );
            }
        })
    }

    fn text_sheet<'a>(&'a self, sheet: Sheet<'a>, news: Text, screen_height: f32) -> Sheet<'a> {
        let (text, typed) = (self.text(), self.typed.as_ref());
        let fault =
            typed.map_or(&self.document.fault, |typed| &typed.fault).as_ref().filter(|_| !text.is_empty());
        let field = Field::input(Control::Field, LEVEL_TEXT, &text).lines().waiting();
        let readable = typed.is_some_and(|typed| typed.level.is_some());
        sheet
            .custom(NOTE_HEIGHT, move |ui, rect| draw_note(ui, rect, news, fault, &text))
            .custom((screen_height - AROUND_FIELD).clamp(TOUCH, TALLEST_FIELD), |ui, rect| {
                field.draw(ui, rect)
            })
            .footer([
                Button::round(Control::Copy, Icon::Copy, COPY),
                Button::new(Control::Clear, if typed.is_some() { DISCARD } else { CLEAR }),
                Button::new(Control::Load, if readable && fault.is_some() { FIX } else { LOAD })
                    .primary()
                    .enabled(readable),
            ])
    }

    fn test_sheet<'a>(&self, sheet: Sheet<'a>, news: Text, battle: &Link, verdict: &TestResult) -> Sheet<'a> {
        let (colour, par) = match verdict {
            TestResult::Given(best) if best.medals.won => (theme::LEAF, u8::try_from(best.turn).ok()),
            TestResult::Given(_) => (theme::CORAL, None),
            TestResult::Thinking { .. } => (theme::AMBER, None),
        };
        let par = par.filter(|&par| Some(par) != self.document.level.par && par <= Level::MAX_TURNS);
        // The sheet keeps its height when the verdict comes, so that nothing moves under the thumb.
        let verdict = move |ui: &mut Ui, mut rect: Rect| {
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
            Button::new(Request::Visit(battle.clone()), PLAY).icon(Icon::Play).primary(),
        ])
    }
}

/// A message, and under it the faulty line with its column marked, since a field numbers neither.
fn draw_note(ui: &mut Ui, rect: Rect, news: Text, fault: Option<&LevelError>, text: &str) {
    let (theme, mut inner) = (ui.theme, rect.pad(10.0, 3.0));
    let ink = Ink::new(14.0, theme.ink).left();
    ui.fill(rect, 12.0, theme.wash(if fault.is_some() { theme::CORAL } else { theme::LEAF }));
    if let Some((fault, line)) = fault.and_then(|fault| Some((fault, text.lines().nth(fault.line - 1)?))) {
        let (row, first) = (inner.cut_bottom(20.0), fault.column.saturating_sub(CONTEXT));
        let letters = line.chars().chain([' ']).enumerate().skip(first).take(CONTEXT * 2);
        for (column, letter) in letters.filter(|(_, letter)| !letter.is_control()) {
            let cell = Rect { x: row.x + (column - first) as f32 * 9.0, w: 9.0, ..row };
            if column + 1 == fault.column {
                ui.outline(cell.pad(-2.5, 0.0), 4.0, 2.0, theme.vivid(theme::CORAL));
            }
            ui.text(letter, cell.pad(-4.0, 0.0), Ink::new(14.0, theme.ink));
        }
    }
    ui.text(&news, inner, ink);
    ui.announce(inner, news);
}
