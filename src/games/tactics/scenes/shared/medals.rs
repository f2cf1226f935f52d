//! The campaign's medals, saved as a list such as `["1:won", "1:par"]`.

use std::collections::BTreeSet;

use crate::games::tactics::art::Medal;
use crate::games::tactics::rules::Medals;
use crate::games::tactics::study::campaign::MISSIONS;
use crate::play::{Store, Text};
use crate::ui::records::{Figure, Figures};

pub const KEY: &str = "tactics.medals";

fn entries(number: usize) -> [String; 3] {
    ["won", "unbroken", "par"].map(|word| format!("{number}:{word}"))
}

/// The best medals of each battle of the campaign, in order.
pub fn load(store: &mut Store) -> Vec<Medals> {
    let saved: BTreeSet<String> = store.load(KEY).unwrap_or_default();
    let of = |number| {
        let [won, unbroken, par] = entries(number).map(|entry| saved.contains(&entry));
        Medals { won, unbroken, par }
    };
    (1..=MISSIONS.len()).map(of).collect()
}

/// How many of each medal have been earned, for the album.
pub(super) fn records(store: &mut Store) -> Vec<Figures> {
    let all = load(store);
    let figure = |(index, (medal, _)): (usize, (Medal, bool))| {
        let count = all.iter().filter(|&&medals| each(medals)[index].1).count();
        Figure::out_of(super::words::medal(medal), count, all.len())
    };
    vec![Figures(Text::default(), each(Medals::default()).into_iter().enumerate().map(figure).collect())]
}

/// Adds medals to the save. It reads the save afresh and never removes any, so that it keeps what another tab
/// has earned.
pub fn award(store: &mut Store, number: usize, medals: Medals) {
    let mut saved: BTreeSet<String> = store.load(KEY).unwrap_or_default();
    for (entry, (_, earned)) in entries(number).into_iter().zip(each(medals)) {
        saved.extend(earned.then_some(entry));
    }
    store.save(KEY, &saved);
}

/// Each medal, and whether it is among these.
pub fn each(medals: Medals) -> [(Medal, bool); 3] {
    [(Medal::Won, medals.won), (Medal::Unbroken, medals.unbroken), (Medal::Par, medals.par)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::saves::Memory;

    #[test]
    fn medals_from_different_wins_add_up_and_none_is_lost() {
        let mut store = Store::new(Memory::default(), 1);
        award(&mut store, 1, Medals { won: true, unbroken: true, par: false });
        award(&mut store, 1, Medals { won: true, unbroken: false, par: true });
        let medals = load(&mut store);
        assert_eq!(medals[0], Medals { won: true, unbroken: true, par: true });
        assert!(medals[1..].iter().all(|&other| other == Medals::default()));
    }
}
