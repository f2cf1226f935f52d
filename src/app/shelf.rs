//! Where each game's records are kept, by id.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::play::{Link, Rng, Text};
use crate::ui::{Progress, Save, Store};

const UNFINISHED_KEPT: usize = 10;
/// A few finished ones stay, so that reloading a result shows it whole.
const IDLE_KEPT: usize = 3;

/// Records make room only for their own kind, so that puzzles and other people's links cost nobody a game.
#[derive(Clone, Copy, PartialEq)]
enum Pile {
    Own,
    Borrowed,
    Puzzle,
    /// Finished, only watched, or taken back to its start.
    Idle,
}

impl Pile {
    fn of(record: &Shelved) -> Self {
        match record.save.progress {
            Progress::Unfinished if record.save.link.get("puzzle").is_some() => Self::Puzzle,
            Progress::Unfinished if record.borrowed => Self::Borrowed,
            Progress::Unfinished => Self::Own,
            _ => Self::Idle,
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    link: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    line: Option<String>,
    notes: Value,
    progress: Progress,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    borrowed: bool,
    /// Milliseconds since 1970.
    touched: u64,
}

#[derive(Clone)]
pub struct Shelved {
    pub id: String,
    pub save: Save,
    /// See [`crate::ui::Ui::is_borrowed`].
    pub borrowed: bool,
    pub touched: u64,
}

fn key(game: &str, id: &str) -> String {
    format!("{game}.record.{id}")
}

pub fn get(store: &mut Store, game: &str, id: &str) -> Option<Shelved> {
    let Stored { link, line, notes, progress, borrowed, touched } = store.load(&key(game, id))?;
    let read = |link: &str| link.parse().ok().filter(|link: &Link| link.game() == game).ok_or(());
    let (Ok(link), Ok(line)) = (read(&link), line.as_deref().map(read).transpose()) else {
        store.set_aside(&key(game, id));
        return None;
    };
    Some(Shelved { id: id.to_owned(), save: Save { link, line, notes, progress }, borrowed, touched })
}

/// Sets aside a record whose link its game has refused with this problem.
pub fn set_aside(store: &mut Store, id: &str, link: &Link, problem: &Text) {
    let key = key(link.game(), id);
    if link.is_refused_as_newer(problem) { store.set_aside_as_newer(&key) } else { store.set_aside(&key) }
}

/// A game's records, the latest first.
pub fn list(store: &mut Store, game: &str) -> Vec<Shelved> {
    let prefix = key(game, "");
    let keys = store.keys(&prefix);
    let mut records: Vec<Shelved> =
        keys.iter().filter_map(|key| get(store, game, &key[prefix.len()..])).collect();
    crate::play::sort_by_key(&mut records, |record| std::cmp::Reverse(record.touched));
    records
}

/// The longest record that a link carries on.
pub fn continued_by(store: &mut Store, link: &Link) -> Option<Shelved> {
    let earlier = list(store, link.game())
        .into_iter()
        .filter(|record| record.save.progress != Progress::Watched && link.extends(record.save.whole()));
    earlier.min_by_key(|record| std::cmp::Reverse(record.save.whole().actions().count()))
}

/// Whether a link holds actions that were not played here, given the record that it continues.
pub fn is_borrowed(link: &Link, record: Option<&Shelved>) -> bool {
    let own = record.filter(|it| !it.borrowed).map_or(0, |it| it.save.whole().actions().count());
    link.actions().count() > own
}

/// Saves a game that this tab last knew as `known`, and returns what it is now.
pub fn put(
    store: &mut Store,
    known: Option<Shelved>,
    save: Save,
    borrowed: bool,
    now: f64,
    rng: &mut Rng,
) -> Option<Shelved> {
    if known.as_ref().map_or(save.progress == Progress::Fresh, |known| known.save == save) {
        return known;
    }
    let game = save.link.game();
    let was = known.as_ref().map(|known| (known.id.clone(), known.save.progress));
    // If another tab has played on in this record, the two part ways rather than erase each other.
    let ours = known.filter(|known| {
        let stored = get(store, game, &known.id);
        stored.is_none_or(|stored| {
            let (theirs, ours) = (stored.save.whole(), save.whole());
            stored.touched == known.touched || (ours != theirs && ours.extends(theirs))
        })
    });
    let id = ours.map_or_else(|| format!("{:08x}", rng.next_u32()), |ours| ours.id);
    let touched = (now * 1000.0) as u64;
    let (link, line) = (save.link.to_string(), save.line.as_ref().map(Link::to_string));
    let stored = Stored { link, line, notes: save.notes.clone(), progress: save.progress, borrowed, touched };
    store.save(&key(game, &id), &stored);
    let record = Shelved { id, save, borrowed, touched };
    if was != Some((record.id.clone(), record.save.progress)) {
        prune(store, &record);
    }
    Some(record)
}

/// Drops the oldest record of its pile if `current` is one past the limit. Only one goes, since an
/// import may have brought many more.
fn prune(store: &mut Store, current: &Shelved) {
    let (game, pile) = (current.save.link.game(), Pile::of(current));
    let mut alike = list(store, game);
    alike.retain(|record| record.id != current.id && Pile::of(record) == pile);
    let kept = if pile == Pile::Idle { IDLE_KEPT } else { UNFINISHED_KEPT };
    if let Some(record) = alike.iter().skip(kept - 1).next_back() {
        store.remove(&key(game, &record.id));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::Memory;

    fn save(moves: &str) -> Save {
        Save {
            link: format!("#/g?v=1&moves={moves}").parse().unwrap(),
            line: None,
            notes: Value::Null,
            progress: Progress::Unfinished,
        }
    }

    fn moves(store: &mut Store) -> Vec<String> {
        list(store, "g").iter().map(|record| record.save.link.get("moves").unwrap().to_owned()).collect()
    }

    #[test]
    fn the_last_ten_unfinished_games_stay_whatever_else_is_played() {
        let (mut store, mut rng) = (Store::new(Memory::default()), Rng::new(1));
        for game in 0..20 {
            let progress = if game < 12 { Progress::Unfinished } else { Progress::Finished };
            let save = Save { progress, ..save(&game.to_string()) };
            put(&mut store, None, save, false, game.into(), &mut rng);
        }
        assert!(
            put(&mut store, None, Save { progress: Progress::Fresh, ..save("") }, false, 99.0, &mut rng)
                .is_none()
        );
        assert_eq!(moves(&mut store).join(" "), "19 18 17 11 10 9 8 7 6 5 4 3 2");
    }

    #[test]
    fn puzzles_and_borrowed_games_push_out_none_of_the_players_own() {
        let (mut store, mut rng) = (Store::new(Memory::default()), Rng::new(1));
        put(&mut store, None, save("own"), false, 0.0, &mut rng);
        for time in 1..=12 {
            put(&mut store, None, save("a"), true, time.into(), &mut rng);
            put(&mut store, None, save("b&puzzle=1"), false, time.into(), &mut rng);
        }
        let kept = moves(&mut store);
        assert_eq!((kept.len(), kept.last().unwrap().as_str()), (21, "own"));
    }

    #[test]
    fn a_link_continues_the_longest_record_that_it_extends() {
        let (mut store, mut rng) = (Store::new(Memory::default()), Rng::new(1));
        for (time, moves) in [(1.0, "a,b"), (2.0, "a"), (3.0, "a,b,x")] {
            put(&mut store, None, save(moves), false, time, &mut rng);
        }
        assert_eq!(continued_by(&mut store, &save("a,b,c").link).unwrap().save, save("a,b"));
        assert!(continued_by(&mut store, &save("z").link).is_none());
    }

    #[test]
    fn actions_from_a_link_stay_borrowed_on_the_shelf() {
        let (mut store, mut rng) = (Store::new(Memory::default()), Rng::new(1));
        let link = |moves| save(moves).link;
        assert_eq!(["", "a"].map(|moves| is_borrowed(&link(moves), None)), [false, true]);
        for borrowed in [false, true] {
            let id = put(&mut store, None, save("a"), borrowed, 1.0, &mut rng).unwrap().id;
            let record = get(&mut store, "g", &id);
            assert_eq!(
                ["a", "a,b"].map(|moves| is_borrowed(&link(moves), record.as_ref())),
                [borrowed, true]
            );
        }
    }

    #[test]
    fn a_link_does_not_continue_a_rewound_record_into_another_line() {
        let (mut store, mut rng) = (Store::new(Memory::default()), Rng::new(1));
        put(&mut store, None, Save { line: Some(save("a,b").link), ..save("a") }, false, 1.0, &mut rng);
        assert!(continued_by(&mut store, &save("a,x").link).is_none());
        assert!(continued_by(&mut store, &save("a,b,c").link).is_some());
    }

    #[test]
    fn two_tabs_part_ways_even_when_only_their_notes_differ() {
        let (mut store, mut rng) = (Store::new(Memory::default()), Rng::new(1));
        let both = put(&mut store, None, save("a"), false, 1.0, &mut rng);
        for time in [2, 3] {
            put(
                &mut store,
                both.clone(),
                Save { notes: time.into(), ..save("a") },
                false,
                time.into(),
                &mut rng,
            );
        }
        assert_eq!(
            list(&mut store, "g").iter().map(|record| record.save.notes.clone()).collect::<Vec<_>>(),
            [3, 2]
        );
    }

    #[test]
    fn two_tabs_on_one_record_keep_both_games() {
        let (mut store, mut rng) = (Store::new(Memory::default()), Rng::new(1));
        let both = put(&mut store, None, save("a"), false, 1.0, &mut rng);
        let first = put(&mut store, both.clone(), save("a,b"), false, 2.0, &mut rng);
        put(&mut store, both.clone(), save("a"), false, 3.0, &mut rng);
        assert_eq!(moves(&mut store), ["a,b"]);
        put(&mut store, both, save("a,c"), false, 4.0, &mut rng);
        put(&mut store, first, save("a"), false, 5.0, &mut rng);
        assert_eq!(moves(&mut store), ["a", "a,c"]);
    }
}
