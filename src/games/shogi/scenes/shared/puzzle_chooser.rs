//! The sheet on which the player chooses a series of puzzles.

use super::{links, words};
use crate::games::shogi::study::{Grade, SolvedPuzzles};
use crate::play::text::texts;
use crate::ui::{Button, Control, Icon, Request, Sheet};

texts! {
    ADVICE: "Only one first move wins, and the defence is perfect. Both players' moves count.",
        "勝てる初手は一つだけで、相手はかんぺきに守ります。手数は、おたがいの手を合わせて数えます。";
    MIXED: "Mixed", "おまかせ";
    TALLY: "{0} ({1})", "{0}（{1}）";
    TALLY_NAME: "{0}, {1} solved", "{0}、{1}問クリア";
}

/// Adds a button for each series, which opens the puzzle at which that series resumes.
pub fn fill<C: Control>(sheet: Sheet<'static, C>, solved: &SolvedPuzzles, is_low: bool) -> Sheet<'static, C> {
    let button = |grade: Option<Grade>| {
        let (label, count) =
            (grade.map_or(MIXED, |grade| words::WIN_IN.with(&[&grade.plies()])), solved.count(grade));
        let open = Request::Visit(links::puzzle(solved.resume(grade)));
        let button = match count {
            0 => Button::new(open, label.clone()),
            _ => Button::new(open, TALLY.with(&[&label, &count])).icon(Icon::Check),
        };
        button.named(TALLY_NAME.with(&[&label, &count]))
    };
    let buttons: Vec<Button<C>> = Grade::ALL.into_iter().map(Some).chain([None]).map(button).collect();
    buttons.chunks(if is_low { 4 } else { 2 }).fold(sheet.words(ADVICE), Sheet::buttons)
}
