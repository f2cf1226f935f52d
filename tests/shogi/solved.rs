//! The tablebase in the user's cache, which is solved first if it is missing.

use std::sync::LazyLock;

use goraku::games::shogi::rules::{Action, Move, Shogi};
use goraku::games::shogi::solver::Folder;
use goraku::games::shogi::tablebase::{Query, Tablebase, Value};
use goraku::play::Game;

pub static FOLDER: LazyLock<Folder> = LazyLock::new(|| {
    let folder = Folder::in_cache().unwrap();
    folder.solve(&|_| ()).unwrap();
    folder
});

thread_local! {
    static TABLEBASE: Tablebase = Tablebase::default();
}

pub fn ask<T>(query: impl FnOnce(&Tablebase) -> Query<T>) -> T {
    TABLEBASE.with(|tablebase| FOLDER.answer(tablebase, query(tablebase)).unwrap().unwrap())
}

/// A row of `values.tsv`.
pub struct Row {
    pub game: Shogi,
    pub value: Value,
    pub best: Vec<&'static str>,
    pub keeping: Vec<&'static str>,
}

pub fn rows() -> impl Iterator<Item = Row> {
    include_str!("../data/shogi/values.tsv").lines().skip(1).map(|row| {
        let fields: Vec<&str> = row.split('\t').collect();
        let value = match fields[1] {
            "win" => Value::Win(fields[2].parse().unwrap()),
            "loss" => Value::Loss(fields[2].parse().unwrap()),
            _ => Value::Draw,
        };
        let [best, keeping] = [fields[3], fields[4]].map(|moves| moves.split(' ').collect());
        Row { game: Shogi::new(fields[0].parse().unwrap()), value, best, keeping }
    })
}

pub fn after(game: &Shogi, played: Move) -> Shogi {
    let mut next = game.clone();
    next.apply(&Action::Move(played)).unwrap();
    next
}
