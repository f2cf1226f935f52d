//! Which puzzles there are, which have been solved, and the sheet to choose one from.

use super::super::{bare_link, words};
use crate::games::shogi::study::{Grade, Listed};
use crate::play::text::texts;
use crate::play::{Link, Text, quote};
use crate::ui::{Button, Icon, Request, Sheet, Store, Ui};

texts! {
    BAD_GRADE: "In the link, win must be an odd number from 3 to 15, not {0}.",
        "リンクの win は 3、5、7、9、11、13、15 のどれかにしてください。{0}は使えません。";
    LISTED: "Puzzle {0}", "パズル {0}";
    MINED: "Win in {0}, no. {1}", "{0}手で勝ち その{1}";
    ADVICE: "Only one first move wins, and the defence is perfect. Both players' moves count.",
        "勝てる初手は一つだけで、相手はかんぺきに守ります。手数は、おたがいの手を合わせて数えます。";
    MIXED: "Mixed", "おまかせ";
    TALLY: "{0} ({1})", "{0}（{1}）";
    TALLY_NAME: "{0}, {1} solved", "{0}、{1}問クリア";
}

const NUMBER_KEY: &str = "puzzle";
pub(super) const GRADE_KEY: &str = "win";
const SAVE_KEY: &str = "shogi.puzzles";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleId {
    /// The grade of the endless series that the puzzle is in, or `None` for a bundled puzzle.
    pub grade: Option<Grade>,
    /// The puzzle's number in its series, counted from 1.
    pub number: u32,
}

fn last_number(grade: Option<Grade>) -> u32 {
    if grade.is_some() { u32::MAX } else { Listed::COUNT as u32 }
}

impl PuzzleId {
    /// The puzzle that a link names, if it names one.
    pub fn read(link: &Link) -> Result<Option<Self>, Text> {
        let read = |text: &str| {
            text.parse().ok().and_then(Grade::new).ok_or_else(|| BAD_GRADE.with(&[&quote(text)]))
        };
        let grade = link.get(GRADE_KEY).map(read).transpose()?;
        let number = link.number(NUMBER_KEY, 1..=last_number(grade).into())?.or(grade.map(|_| 1));
        Ok(number.map(|number| Self { grade, number: number as u32 }))
    }

    pub fn link(self) -> Link {
        let mut link = bare_link();
        link.set(NUMBER_KEY, self.number);
        self.grade.inspect(|grade| link.set(GRADE_KEY, grade.plies()));
        link
    }

    pub fn name(self) -> Text {
        match self.grade {
            Some(grade) => MINED.with(&[&grade.plies(), &self.number]),
            None => LISTED.with(&[&self.number]),
        }
    }
}

/// The puzzles that this player has solved, each as its series and its number.
pub struct Solved(Vec<[u32; 2]>);

/// The number under which a series is saved. It is the grade's plies, or 0 for the bundled puzzles.
fn series(grade: Option<Grade>) -> u32 {
    grade.map_or(0, |grade| grade.plies().into())
}

impl Solved {
    pub fn load(store: &mut Store) -> Self {
        Self(store.load(SAVE_KEY).unwrap_or_default())
    }

    /// Marks a puzzle as solved. It reads the save afresh, so that what another tab has solved is kept.
    pub(super) fn add(store: &mut Store, id: PuzzleId) -> Self {
        let mut solved = Self::load(store);
        if !solved.has(id) {
            solved.0.push([series(id.grade), id.number]);
            store.save(SAVE_KEY, &solved.0);
        }
        solved
    }

    fn has(&self, id: PuzzleId) -> bool {
        self.0.contains(&[series(id.grade), id.number])
    }

    /// How many puzzles are solved in the endless series of this grade, or with no grade among the bundled
    /// puzzles.
    pub fn count(&self, grade: Option<Grade>) -> usize {
        self.0.iter().filter(|[of, _]| *of == series(grade)).count()
    }

    /// The first unsolved puzzle after this number. After the last number it starts again from 1.
    pub(super) fn next(&self, grade: Option<Grade>, number: u32) -> PuzzleId {
        let last = last_number(grade);
        let following =
            |id: PuzzleId| PuzzleId { grade, number: if id.number < last { id.number + 1 } else { 1 } };
        let mut id = following(PuzzleId { grade, number });
        for _ in 0..self.0.len() {
            if self.has(id) {
                id = following(id);
            }
        }
        id
    }

    /// The puzzle at which a series resumes. An endless series goes on after the puzzle solved last, so
    /// that a skipped one is not offered again. The bundled series goes to its first unsolved puzzle.
    fn resume(&self, grade: Option<Grade>) -> PuzzleId {
        let latest = self.0.iter().rfind(|[of, _]| *of == series(grade));
        self.next(grade, latest.filter(|_| grade.is_some()).map_or(0, |[_, number]| *number))
    }
}

pub fn fill_chooser(sheet: Sheet<'static>, solved: &Solved, ui: &Ui) -> Sheet<'static> {
    let button = |grade: Option<Grade>| {
        let (label, count) =
            (grade.map_or(MIXED, |grade| words::WIN_IN.with(&[&grade.plies()])), solved.count(grade));
        let open = Request::Visit(solved.resume(grade).link());
        let button = match count {
            0 => Button::new(open, label.clone()),
            _ => Button::new(open, TALLY.with(&[&label, &count])).icon(Icon::Check),
        };
        button.named(TALLY_NAME.with(&[&label, &count]))
    };
    let buttons: Vec<Button> = Grade::ALL.into_iter().map(Some).chain([None]).map(button).collect();
    buttons.chunks(if Sheet::is_low(ui) { 4 } else { 2 }).fold(sheet.words(ADVICE), Sheet::buttons)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Memory;

    #[test]
    fn two_tabs_keep_each_others_puzzles_and_the_next_is_unsolved() {
        let (memory, grade) = (Memory::default(), Grade::new(5));
        let (mut first, mut second) = (Store::new(memory.clone()), Store::new(memory));
        Solved::add(&mut first, PuzzleId { grade, number: 2 });
        Solved::add(&mut second, PuzzleId { grade: None, number: 1 });
        Solved::add(&mut second, PuzzleId { grade, number: 1 });
        let solved = Solved::add(&mut first, PuzzleId { grade, number: 1 });
        assert_eq!([grade, None, Grade::new(3)].map(|grade| solved.count(grade)), [2, 1, 0]);
        assert_eq!(solved.resume(grade).number, 3);
        assert_eq!(solved.next(grade, last_number(grade)).number, 3);
    }

    #[test]
    fn a_link_names_a_puzzle_or_says_what_is_wrong() {
        let read = |keys: &str| PuzzleId::read(&format!("#/shogi?{keys}").parse().unwrap());
        let id = PuzzleId { grade: Grade::new(7), number: 1 };
        assert_eq!((read("win=7"), PuzzleId::read(&id.link())), (Ok(Some(id)), Ok(Some(id))));
        assert_eq!(read("opponent=2"), Ok(None));
        for (keys, reason) in
            [("win=4", "odd number"), ("puzzle=0", "from 1 to"), ("puzzle=99999", "from 1 to")]
        {
            assert!(read(keys).unwrap_err().to_string().contains(reason), "{keys}");
        }
    }
}
