//! Importing a backup: any two devices, with any history between them, merge without loss.

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::documents::Doodle;
use super::{TODAY, Tab, undo};
use crate::play::saves::daily::Stars;
use crate::play::saves::{Kind, Memory, Saves, games};
use crate::play::{Day, Document, Game, Saving, seeded};

/// Something that a player does on one of two devices.
#[derive(Clone, Debug)]
enum Deed {
    /// Picks a saved game by its place in the list, or starts one, undoes some moves and plays some.
    Play {
        pick: usize,
        undos: usize,
        steps: Vec<u32>,
    },
    Draw {
        is_new: bool,
        dots: u32,
    },
    WinChallenge {
        days_ago: u32,
        stars: u8,
    },
    Choose(u8),
    ImportFromOther,
}

fn deeds() -> impl Strategy<Value = Vec<(bool, Deed)>> {
    let play = (0..4_usize, 0..2_usize, prop::collection::vec(1..=3_u32, 1..6));
    let deed = prop_oneof![
        6 => play.prop_map(|(pick, undos, steps)| Deed::Play { pick, undos, steps }),
        2 => (any::<bool>(), 1..99_u32).prop_map(|(is_new, dots)| Deed::Draw { is_new, dots }),
        1 => (0..3_u32, 1..=3_u8).prop_map(|(days_ago, stars)| Deed::WinChallenge { days_ago, stars }),
        1 => any::<u8>().prop_map(Deed::Choose),
        2 => Just(Deed::ImportFromOther),
    ];
    prop::collection::vec((any::<bool>(), deed), 0..24)
}

/// Returns both devices, and how many different games were finished on them.
fn live(deeds: Vec<(bool, Deed)>) -> ([Tab; 2], usize) {
    let (mut tabs, mut finished) = ([Tab::new(1), Tab::new(2)], std::collections::BTreeSet::new());
    for (is_second, deed) in deeds {
        let other = tabs[usize::from(!is_second)].export();
        let tab = &mut tabs[usize::from(is_second)];
        match deed {
            Deed::Play { pick, undos, steps } => {
                let picked = games::list(&mut tab.store).into_iter().filter(|it| it.game == "race").nth(pick);
                let mut session = match picked {
                    Some(picked) => tab.resume(&picked.id),
                    None => tab.start(),
                };
                (0..undos).for_each(|_| undo(&mut session));
                for step in steps {
                    if !session.state().is_over() {
                        let step = step.min(session.state().left);
                        tab.play(&mut session, &[step]);
                    }
                }
                finished.extend(session.state().is_over().then(|| session.copy().details.origin));
            }
            Deed::Draw { is_new, dots } => {
                let latest = Document::latest(&mut tab.store).filter(|_| !is_new);
                let mut document = latest.unwrap_or_else(|| Document::new(Doodle(0), &mut tab.store));
                tab.edit(&mut document, dots);
            }
            Deed::WinChallenge { days_ago, stars } => {
                Stars::enter(&mut tab.store, TODAY.before(days_ago), "race", stars)
            }
            Deed::Choose(choice) => tab.store.save_choice("race.choices", &choice),
            Deed::ImportFromOther => tab.import(&other),
        }
    }
    (tabs, finished.len())
}

fn merged(ours: &Saves, theirs: &Saves) -> Tab {
    let mut tab = Tab::on(Memory::holding(ours.clone()), 3);
    tab.import(theirs);
    tab
}

fn stars(tab: &mut Tab) -> BTreeMap<Day, u8> {
    (0..3)
        .map(|ago| TODAY.before(ago))
        .map(|day| (day, Stars::load(&mut tab.store, day).of("race")))
        .collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn merging_is_commutative_and_repeats_harmlessly(deeds in deeds()) {
        let [ours, theirs] = live(deeds).0.map(|mut tab| tab.export());
        let both = merged(&ours, &theirs).export();
        prop_assert_eq!(&merged(&theirs, &ours).export(), &both);
        for again in [&ours, &theirs, &both] {
            prop_assert_eq!(&merged(&both, again).export(), &both);
        }
    }

    #[test]
    fn wins_on_two_devices_add_up_and_are_never_doubled(deeds in deeds()) {
        let (tabs, finished) = live(deeds);
        let [ours, theirs] = tabs.map(|mut tab| tab.export());
        let mut both = merged(&ours, &theirs);
        both.import(&theirs);
        prop_assert_eq!(both.results().iter().sum::<u32>() as usize, finished);
    }

    #[test]
    fn nothing_of_either_device_is_lost(deeds in deeds()) {
        let (mut tabs, _) = live(deeds);
        let mut both = merged(&tabs[0].export(), &tabs[1].export());
        let load_all = |tab: &mut Tab| -> Vec<_> {
            let list = games::list(&mut tab.store);
            list.iter().map(|it| games::load(&mut tab.store, &it.game, &it.id).unwrap()).collect()
        };
        let (kept, best) = (load_all(&mut both), stars(&mut both));
        for tab in &mut tabs {
            for saved in load_all(tab) {
                // A document that was edited further still has the earlier version to undo to.
                let has_version = |notes: &serde_json::Value| {
                    let shown = &saved.details.notes["versions"][saved.details.notes["shown"].as_u64().unwrap() as usize];
                    notes["versions"].as_array().is_some_and(|versions| versions.contains(shown))
                };
                let is_kept = kept.iter().filter(|it| it.details.origin == saved.details.origin).any(|it| {
                    if saved.details.kind == Kind::Document { has_version(&it.details.notes) } else { it.link.extends(&saved.link) }
                });
                prop_assert!(is_kept, "{saved:?} is not in {kept:?}");
            }
            prop_assert!(stars(tab).iter().all(|(day, stars)| best[day] >= *stars));
        }
    }
}

#[test]
fn counts_of_the_first_format_add_up_across_devices_but_not_with_their_own_old_backup() {
    let old = |wins: u32| {
        Saves::from([("race.results".into(), format!(r#"{{"version":1,"data":[[{wins},0,0]]}}"#))])
    };
    let (mut phone, mut laptop) = (Tab::on(Memory::holding(old(5)), 1), Tab::on(Memory::holding(old(2)), 2));
    let mut session = phone.start();
    phone.play(&mut session, &[3, 3, 3]);
    phone.import(&old(4));
    assert_eq!(phone.results(), [6, 0, 0]);
    for _ in 0..2 {
        phone.import(&laptop.export());
        laptop.import(&phone.export());
        assert_eq!([phone.results(), laptop.results()], [[8, 0, 0]; 2]);
    }
}

#[test]
fn the_choice_made_later_stands() {
    let (mut early, mut late) = (Tab::new(1), Tab::new(2));
    late.store.set_now(5);
    early.store.save_choice("race.choices", &9);
    late.store.save_choice("race.choices", &1);
    assert_eq!(merged(&early.export(), &late.export()).store.load("race.choices"), Some(1));
}
