//! The sheet on which the lab's field is given pairs and a goal, and its answers are counted.

use super::words;
use crate::games::chains::art::{self, Look};
use crate::games::chains::rules::Pair;
use crate::games::chains::rules::field::{Cell, Colour};
use crate::games::chains::study::LabPosition;
use crate::games::chains::study::custom::{Answers, CustomAttempt, Goal, GoalKind, Subject};
use crate::play::text::texts;
use crate::play::{Record, Text};
use crate::ui::words::PLAY;
use crate::ui::{Button, Cut, Icon, Ink, Rect, Request, Sheet, TOUCH, Target, Ui, is_low, square};

texts! {
    pub MAKE_PUZZLE: "Make a puzzle", "問題をつくる";
    pub CHECKING: "Counting the answers…", "答えを数えています…";
    CHECK: "Check", "答えを調べる";
    NO_GOAL: "Choose a goal for this field.", "クリア条件を選びましょう。";
    NONE: "None", "なし";
    GOAL: "Goal", "条件";
    COLOUR: "Colour", "色";
    NUMBER: "Number", "数";
    PAIRS: "Pairs", "ペア";
    EXACTLY: "Exactly {0}", "ちょうど{0}";
    AT_LEAST: "{0} or more", "{0}以上";
    OR_MORE: "A higher number also wins", "それ以上でもよい";
    PREVIOUS: "{0}: previous", "{0}：前へ";
    NEXT: "{0}: next", "{0}：次へ";
    UPPER: "Pair {0}, upper: {1}", "{0}組目の上：{1}";
    LOWER: "Pair {0}, lower: {1}", "{0}組目の下：{1}";
    CHAIN: "Chain", "連鎖";
    CHAIN_CLEAR: "Chain and clear", "連鎖して全部消す";
    CLEAR: "Clear", "全部消す";
    COLOURS: "Colours in all", "合計の色数";
    BLOBS: "Blobs in all", "合計の個数";
    LINK_COLOURS: "Colours at once", "同時の色数";
    LINK_BLOBS: "Blobs at once", "同時の個数";
    LINK_GROUPS: "Groups at once", "同時のか所数";
    GROUP: "Size of a group", "連結数";
    ONE: "One answer", "答えは一つ";
    MANY: "Several answers", "答えは複数";
    NO_ANSWER: "No answer", "答えなし";
    NOT_SURE: "Not sure", "調べきれず";
    UNIQUE: "There is exactly one answer.", "答えは一つだけです。";
    SEVERAL: "There is more than one answer.", "答えは二つ以上あります。";
    IMPOSSIBLE: "There is no answer.", "答えはありません。";
    AT_LEAST_ONE: "There is an answer, but too many ways to tell if it is the only one.",
        "答えはありますが、一つだけかどうかは調べきれません。";
    UNKNOWN: "No answer was found, but there are too many ways to try them all.",
        "答えは見つかりませんでしたが、全部は調べきれません。";
}

const PAIRS_ACROSS: usize = 5;
const GAP: f32 = 10.0;
const GOAL_HEIGHT: f32 = 4.0 * (TOUCH + GAP) - GAP;
pub const FIRST_GOAL: Goal = Goal { kind: GoalKind::Chain, subject: Subject::All, number: 2, or_more: true };

#[derive(Clone, Copy, Hash)]
pub enum Setting {
    Kind,
    Subject,
    Number,
    Pairs,
}

#[derive(Clone, Copy, Hash)]
pub enum PuzzleControl {
    Close,
    Check,
    /// Moves a setting on by one, or back.
    Step(Setting, bool),
    OrMore,
    Recolour {
        pair: usize,
        upper: bool,
    },
}

/// What a search for two answers has shown.
pub fn verdict(answers: &Answers) -> Text {
    match (answers.lines.len(), answers.is_complete) {
        (0, true) => IMPOSSIBLE,
        (0, false) => UNKNOWN,
        (1, true) => UNIQUE,
        (1, false) => AT_LEAST_ONE,
        _ => SEVERAL,
    }
}

/// The verdict as the Check button shows it, since the sheet may be scrolled away from its words.
fn short_verdict(answers: &Answers) -> Text {
    match (answers.lines.len(), answers.is_complete) {
        (0, true) => NO_ANSWER,
        (1, true) => ONE,
        (0 | 1, false) => NOT_SURE,
        _ => MANY,
    }
}

/// The pair with one of its blobs in the next colour.
pub fn recoloured(mut pair: Pair, upper: bool) -> Pair {
    let blob = if upper { &mut pair.partner } else { &mut pair.pivot };
    *blob = Colour::ALL[(blob.index() + 1) % Colour::ALL.len()];
    pair
}

/// The position after one of the sheet's controls is pressed.
pub fn edited(position: LabPosition, control: PuzzleControl) -> LabPosition {
    let (mut pairs, mut goal) = (position.chosen_pairs(), position.goal());
    let turned = |index: usize, count: usize, on: bool| (index + if on { 1 } else { count - 1 }) % count;
    match (control, &mut goal) {
        (PuzzleControl::Step(Setting::Kind, on), _) => {
            // The place after the last kind stands for no goal.
            let (none, old) = (GoalKind::ALL.len(), goal.filter(|goal| goal.kind.has_number()));
            let kind = GoalKind::ALL.get(turned(goal.map_or(none, |goal| goal.kind as usize), none + 1, on));
            let subject = goal.unwrap_or(FIRST_GOAL).subject;
            goal = kind.map(|&kind| Goal { kind, subject, ..old.unwrap_or(FIRST_GOAL) });
        }
        (PuzzleControl::Step(Setting::Subject, on), Some(goal)) => {
            goal.subject = Subject::ALL[turned(goal.subject.index(), Subject::ALL.len(), on)];
        }
        (PuzzleControl::Step(Setting::Number, on), Some(goal)) => {
            goal.number = goal.number.saturating_add_signed(if on { 1 } else { -1 }).clamp(1, Goal::MOST);
        }
        (PuzzleControl::OrMore, Some(goal)) => goal.or_more ^= true,
        (PuzzleControl::Step(Setting::Pairs, true), _) => pairs.push(pairs[pairs.len() - 1]),
        (PuzzleControl::Step(Setting::Pairs, false), _) => {
            pairs.truncate(position.fewest_pairs().max(pairs.len() - 1))
        }
        (PuzzleControl::Recolour { pair, upper }, _) if pair < pairs.len() => {
            pairs[pair] = recoloured(pairs[pair], upper)
        }
        _ => {}
    }
    position.with_task(&pairs, goal)
}

/// A row with a setting's name, and its value between two arrows. `can_step` is for back and on.
fn draw_stepper(
    ui: &mut Ui<PuzzleControl>,
    mut row: Rect,
    (setting, name): (Setting, Text),
    value: Text,
    can_step: [bool; 2],
) {
    let theme = ui.theme;
    ui.one_line(&name, row.cut_left(58.0), Ink::new(14.0, theme.muted).left());
    let arrows = [(row.cut_left(TOUCH), Icon::Back, PREVIOUS), (row.cut_right(TOUCH), Icon::Next, NEXT)];
    for (on, (place, icon, label)) in [false, true].into_iter().zip(arrows) {
        let button = Button::round(PuzzleControl::Step(setting, on), icon, label.with(&[&name]));
        button.enabled(can_step[usize::from(on)]).draw(ui, place);
    }
    ui.text(&value, row.pad(4.0, 0.0), Ink::new(15.0, theme.ink));
    ui.announce(row, crate::ui::words::NAMED.with(&[&name, &value]));
}

fn draw_goal(ui: &mut Ui<PuzzleControl>, area: Rect, goal: Option<Goal>) {
    let row = |index| Rect { h: GOAL_HEIGHT, ..area }.cell(index, 1, 4, GAP);
    let kinds = [CHAIN, CHAIN_CLEAR, CLEAR, COLOURS, BLOBS, LINK_COLOURS, LINK_BLOBS, LINK_GROUPS, GROUP];
    let kind = goal.map_or(NONE, |goal| kinds[goal.kind as usize].clone());
    draw_stepper(ui, row(0), (Setting::Kind, GOAL), kind, [true; 2]);

    let coloured = goal.filter(|goal| goal.kind.has_subject());
    let subject = coloured.map_or(NONE, |goal| goal.subject.words());
    draw_stepper(ui, row(1), (Setting::Subject, COLOUR), subject, [coloured.is_some(); 2]);

    let counted = goal.filter(|goal| goal.kind.has_number());
    let number =
        counted.map_or(NONE, |goal| if goal.or_more { AT_LEAST } else { EXACTLY }.with(&[&goal.number]));
    let can_step = counted.map_or([false; 2], |goal| [goal.number > 1, goal.number < Goal::MOST]);
    draw_stepper(ui, row(2), (Setting::Number, NUMBER), number, can_step);
    let or_more =
        Button::new(PuzzleControl::OrMore, OR_MORE).chosen(counted.is_some_and(|goal| goal.or_more));
    or_more.enabled(counted.is_some()).draw(ui, row(3));
}

fn pairs_height(position: &LabPosition) -> f32 {
    TOUCH + position.chosen_pairs().len().div_ceil(PAIRS_ACROSS) as f32 * (GAP + 2.0 * TOUCH)
}

fn draw_pairs(ui: &mut Ui<PuzzleControl>, mut area: Rect, position: &LabPosition) {
    let pairs = position.chosen_pairs();
    let can_step = [pairs.len() > position.fewest_pairs(), pairs.len() < LabPosition::MOST_PAIRS];
    draw_stepper(ui, area.cut_top(TOUCH), (Setting::Pairs, PAIRS), Text::plain(pairs.len()), can_step);
    for (row, some) in pairs.chunks(PAIRS_ACROSS).enumerate() {
        area.cut_top(GAP);
        draw_row_of_pairs(ui, area.cut_top(2.0 * TOUCH), row * PAIRS_ACROSS, some);
    }
}

fn draw_row_of_pairs(ui: &mut Ui<PuzzleControl>, row: Rect, first: usize, pairs: &[Pair]) {
    for (index, pair) in pairs.iter().enumerate() {
        let card = row.cell(index, PAIRS_ACROSS, 1, 6.0);
        art::panel(ui, card, 12.0);
        for (upper, colour, name) in [(true, pair.partner, UPPER), (false, pair.pivot, LOWER)] {
            let place = card.cell(usize::from(!upper), 1, 2, 0.0);
            art::blob(ui, Cell::Blob(colour), square(place.center(), place.h - 6.0), Look::default());
            let name = name.with(&[&(first + index + 1), &words::colour(colour)]);
            ui.target(Target::new(PuzzleControl::Recolour { pair: first + index, upper }, place, name));
        }
    }
}

/// What the sheet says first: the goal, and then the `verdict` on it if there is one.
pub fn sentence(position: &LabPosition, verdict: Option<Text>) -> Text {
    position.goal().map_or(NO_GOAL, Goal::words).then_all(verdict)
}

pub fn draw(
    ui: &mut Ui<PuzzleControl>,
    position: &LabPosition,
    verdict: Option<Text>,
    answers: Option<&Answers>,
) {
    let field = position.field;
    let (goal, said) = (position.goal(), sentence(position, verdict));
    // The words have a fixed height, so that the arrows stay under the finger as the words change.
    let sheet = Sheet::new(MAKE_PUZZLE, PuzzleControl::Close).custom(60.0, move |ui, mut rect| {
        let (picture, ink) = (rect.cut_left(64.0), Ink::new(15.0, ui.theme.ink).left());
        art::panel(ui, picture, 10.0);
        art::guides::miniature(ui, picture.inset(4.0), &field);
        ui.text(&said, Rect { x: rect.x + 10.0, w: rect.w - 10.0, ..rect }, ink);
    });
    // On a low screen the pairs would be out of sight under the goal, so they stand beside it.
    let sheet = if is_low(ui.safe) {
        sheet.custom(GOAL_HEIGHT.max(pairs_height(position)), |ui, area| {
            draw_goal(ui, area.cell(0, 2, 1, 16.0), goal);
            draw_pairs(ui, area.cell(1, 2, 1, 16.0), position);
        })
    } else {
        sheet
            .custom(GOAL_HEIGHT, |ui, area| draw_goal(ui, area, goal))
            .custom(pairs_height(position), |ui, area| draw_pairs(ui, area, position))
    };
    let play = Request::Visit(Record::<CustomAttempt>::new(position.puzzle()).link());
    let footer = [
        Button::new(PuzzleControl::Check, answers.map_or(CHECK, short_verdict)).named(CHECK),
        Button::new(play, PLAY).primary(),
    ];
    sheet.footer(footer.map(|button| button.enabled(goal.is_some()))).draw(ui);
}
