//! The best endless games, each with its replay, and the tally against each level.

use serde::{Deserialize, Serialize};

use super::hands::people;
use super::words::{self, COLOURS_AND_ROWS, HIGH_SCORES, N_CHAIN, REPLAY};
use crate::games::chains::rules::{Chains, Level, Player, Seat, Setup};
use crate::play::text::texts;
use crate::play::{Game, Record, Text};
use crate::ui::feats::{Outcome, Results};
use crate::ui::theme::AMBER;
use crate::ui::words::{LEVEL_NUMBER, NAMED};
use crate::ui::{Button, Cut, Icon, Ink, Rect, Request, Sheet, Store, TOUCH, Ui};

texts! {
    ENDLESS: "Endless · {0}", "エンドレス・{0}";
    NONE_YET: "Finish a solo game to set one.", "ひとりで最後まで遊ぶと残ります。";
    TALLY: "Matches won and lost", "コンピューターとの勝ち負け";
}

const KEY: &str = "chains.scores";
/// For each choice of colours and rows.
const KEPT: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    colours: usize,
    rows: u8,
    pub points: u64,
    pub chain: u32,
    link: String,
}

impl Score {
    fn is_for(&self, setup: &Setup) -> bool {
        (self.colours, self.rows) == (setup.colours.count(), setup.rows.visible())
    }
}

pub struct Scores {
    /// The highest first.
    pub endless: Vec<Score>,
    pub versus: Results,
}

impl Scores {
    pub fn load(store: &mut Store) -> Self {
        Self { endless: store.load(KEY).unwrap_or_default(), versus: Results::load(store, Chains::NAME) }
    }

    fn table(&self, setup: Setup) -> impl Iterator<Item = &Score> {
        self.endless.iter().filter(move |score| score.is_for(&setup))
    }

    pub fn best(&self, setup: &Setup) -> u64 {
        self.table(*setup).next().map_or(0, |score| score.points)
    }

    /// Adds a finished game to what is stored now, which another tab may have changed. Returns its
    /// place, from 1, if it is a high score.
    pub fn enter(store: &mut Store, record: &Record<Chains>) -> Option<usize> {
        let setup = record.setup();
        let person = people(setup).next()?;
        match setup.player(person.other()) {
            Some(Player::Human) => None,
            Some(Player::Computer(level)) => {
                let outcome =
                    if record.state().winner() == Some(person) { Outcome::Won } else { Outcome::Lost };
                Results::enter(store, Chains::NAME, usize::from(level.number() - 1), outcome);
                None
            }
            None => {
                let mut scores = Self::load(store);
                let place = scores.rank(record)?;
                store.save(KEY, &scores.endless);
                Some(place)
            }
        }
    }

    fn rank(&mut self, record: &Record<Chains>) -> Option<usize> {
        let (setup, board) = (record.setup(), record.state().board(Seat::FIRST));
        let score = Score {
            colours: setup.colours.count(),
            rows: setup.rows.visible(),
            points: board.score(),
            chain: board.best_chain().length,
            link: record.link().to_string(),
        };
        let place = self.table(*setup).filter(|other| other.points >= score.points).count() + 1;
        if place > KEPT || score.points == 0 || self.endless.contains(&score) {
            return None;
        }
        self.endless.insert(self.endless.partition_point(|other| other.points >= score.points), score);
        let mut seen = 0;
        self.endless.retain(|score| {
            seen += usize::from(score.is_for(setup));
            !score.is_for(setup) || seen <= KEPT
        });
        Some(place)
    }

    pub fn sheet(&self, setup: Setup, close: impl std::hash::Hash + 'static) -> Sheet<'_> {
        let kind = COLOURS_AND_ROWS.with(&[&setup.colours.count(), &setup.rows.visible()]);
        let mut sheet = Sheet::new(HIGH_SCORES, close).words(ENDLESS.with(&[&kind]));
        for (index, score) in self.table(setup).enumerate() {
            sheet = sheet.custom(TOUCH, move |ui, rect| score.draw(ui, index + 1, rect));
        }
        if self.table(setup).next().is_none() {
            sheet = sheet.note(NONE_YET);
        }
        sheet.words(TALLY).custom(48.0, |ui, rect| {
            for (index, level) in Level::ALL.into_iter().enumerate() {
                let [won, lost, _] = self.versus.against(index);
                let (mut place, theme) = (rect.cell(index, Level::ALL.len(), 1, 4.0), ui.theme);
                let (name, tally) =
                    (LEVEL_NUMBER.with(&[&level.number()]), Text::plain(format_args!("{won}–{lost}")));
                ui.fill(place, 12.0, if won > 0 { theme.wash(AMBER) } else { theme.well });
                ui.announce(place, NAMED.with(&[&name, &tally]));
                ui.text(name, place.cut_top(24.0).cut_bottom(18.0), Ink::new(12.0, theme.muted));
                ui.text(tally, place.cut_top(20.0), Ink::new(15.0, theme.ink));
            }
        })
    }
}

impl Score {
    fn draw(&self, ui: &mut Ui, place: usize, mut rect: Rect) {
        let (theme, points) = (ui.theme, words::figure(self.points));
        let button = rect.cut_right(TOUCH);
        if let Ok(link) = self.link.parse() {
            Button::round(Request::Start(link), Icon::Play, NAMED.with(&[&REPLAY, &points])).draw(ui, button);
        }
        rect.cut_right(6.0);
        ui.fill(rect, 14.0, if place == 1 { theme.wash(AMBER) } else { theme.well });
        ui.text(place, rect.cut_left(34.0), Ink::new(16.0, theme.muted));
        if self.chain > 0 {
            ui.text(N_CHAIN.with(&[&self.chain]), rect.cut_right(74.0), Ink::new(14.0, theme.muted));
        }
        ui.text(points, rect, Ink::new(20.0, theme.ink).left());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chains::field::Rows;
    use crate::games::chains::rules::{Button, Input, Live};
    use crate::ui::Memory;

    /// A game in which the first player soft-drops after so many ticks and never steers.
    fn finished(setup: Setup, idle: u32) -> Record<Chains> {
        let mut live = Live::new(Record::new(setup));
        while !live.state().is_over() {
            let late = live.state().tick() > idle;
            live.tick([
                if late { Input::default().holding(Button::Drop) } else { Input::default() },
                Input::default(),
            ]);
        }
        live.record().clone()
    }

    #[test]
    fn the_best_five_of_each_kind_are_kept_in_order_and_none_twice() {
        let mut store = Store::new(Memory::default());
        let (usual, compact) = (Setup::solo(1), Setup { rows: Rows::Ten, ..Setup::solo(1) });
        let games: Vec<_> = (0..8).map(|game| finished(usual, 100 + game * 5 % 8 * 20)).collect();
        assert_eq!(Scores::enter(&mut store, &finished(compact, 0)), Some(1));
        games.iter().chain(&games).for_each(|game| _ = Scores::enter(&mut store, game));

        let mut points: Vec<_> = games.iter().map(|game| game.state().board(Seat::FIRST).score()).collect();
        points.sort_by_key(|&points| std::cmp::Reverse(points));
        let scores = Scores::load(&mut store);
        assert_eq!(scores.table(usual).map(|score| score.points).collect::<Vec<_>>(), points[..KEPT]);
        assert_eq!(scores.table(compact).count(), 1);
    }

    #[test]
    fn only_a_match_against_the_computer_is_tallied() {
        let mut store = Store::new(Memory::default());
        for rival in [Player::Computer(Level::Two), Player::Human] {
            assert_eq!(
                Scores::enter(&mut store, &finished(Setup::versus(1, [Player::Human, rival], 1), 0)),
                None
            );
        }
        assert_eq!(Scores::load(&mut store).versus.0, [[0, 0, 0], [0, 1, 0]]);
    }
}
