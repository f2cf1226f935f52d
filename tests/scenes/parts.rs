//! Screens whose parts of the program are slow to come, or fail to.

use goraku::platform::{Absence, Event};
use goraku::play::Link;
use goraku::play::saves::Memory;

use crate::support::games::{SAMPLES, SHOGI, Sample, TACTICS};
use crate::support::*;

const SLOW: Option<Absence> = Some(Absence::Coming(0.4));
const FAILED: Option<Absence> = Some(Absence::Failed);
const HERE: Option<Absence> = None;

fn set_part(tab: &mut Tab, sample: &Sample, absence: Option<Absence>) {
    let name = sample.link.parse::<Link>().unwrap().game().to_owned();
    set_named_part(tab, name, absence);
}

fn set_named_part(tab: &mut Tab, name: impl Into<String>, absence: Option<Absence>) {
    let name = name.into();
    match absence {
        Some(absence) => tab.page.borrow_mut().absent_parts.insert(name, absence),
        None => tab.page.borrow_mut().absent_parts.remove(&name),
    };
    tab.frame();
}

/// A later visit to the menu, with the game's history entry behind it and its part still on its way.
fn returning_to(sample: &Sample) -> Tab {
    let mut tab = Tab::open("#/");
    tab.play_into(sample);
    tab.go("#/");
    set_part(&mut tab, sample, SLOW);
    tab.reload();
    tab.wait(0.5);
    tab
}

fn assert_kept(tab: &mut Tab, sample: &Sample) {
    if sample.title == "Chains" {
        tab.unpause();
    }
    assert_matches(tab.text(), sample.kept);
}

#[test]
fn every_way_into_a_game_waits_for_its_part() {
    type Enter = fn(&mut Tab, &Sample);
    let doors: [(Enter, bool); 5] = [
        (|tab, sample| tab.tap(&format!("^{}", sample.title)), false),
        (|tab, sample| tab.send(Event::Pasted(sample.link.into())), false),
        (|tab, sample| tab.go(sample.link), false),
        (|tab, _| tab.tap("^Continue"), true),
        (|tab, _| tab.back(), true),
    ];
    for sample in &SAMPLES {
        for (enter, resumes) in doors {
            let mut tab = returning_to(sample);
            let saves = tab.keys_saved("");
            enter(&mut tab, sample);
            tab.wait(1.0);
            assert_eq!(tab.status(), format!("Loading {}…", sample.title));
            assert_eq!(tab.keys_saved(""), saves);
            set_part(&mut tab, sample, HERE);
            assert!(!tab.status().contains("Loading"));
            assert!(
                sample.link.starts_with(tab.address().split('?').next().unwrap()) && tab.address() != "#/"
            );
            if resumes {
                assert_kept(&mut tab, sample);
            }
        }
    }
}

#[test]
fn a_failed_download_is_reported_and_a_later_try_finds_the_game() {
    for sample in &SAMPLES {
        let report = format!("^{} could not be downloaded", sample.title);
        let mut tab = returning_to(sample);
        tab.tap("^Continue");
        set_part(&mut tab, sample, FAILED);
        assert_matches(tab.status(), &report);
        tab.tap("^Continue");
        assert_kept(&mut tab, sample);

        let mut tab = returning_to(sample);
        tab.back();
        let entry = tab.page.borrow().address().clone();
        set_part(&mut tab, sample, FAILED);
        tab.wait(30.0);
        tab.blur();
        assert_matches(tab.status(), &report);
        assert_eq!(*tab.page.borrow().address(), entry);
        tab.assert_touchable();
        tab.tap("Try again");
        assert_kept(&mut tab, sample);
    }
}

#[test]
fn the_screen_stays_usable_and_a_late_part_takes_nobody_from_where_they_went() {
    let mut tab = returning_to(&TACTICS);
    tab.tap("^Tactics");
    tab.tap("Records");
    set_part(&mut tab, &TACTICS, HERE);
    assert_eq!(tab.address(), "#/records");

    let mut tab = returning_to(&TACTICS);
    tab.back();
    tab.tap("Menu");
    set_part(&mut tab, &TACTICS, HERE);
    assert_matches(tab.status(), "Choose a game");
}

#[test]
fn moves_made_while_another_game_comes_are_saved() {
    let mut tab = Tab::open(SHOGI.link);
    set_part(&mut tab, &TACTICS, SLOW);
    tab.send(Event::Pasted(TACTICS.link.into()));
    (SHOGI.play)(&mut tab);
    set_part(&mut tab, &TACTICS, HERE);
    assert!(tab.has("^a1, soldier"));
    tab.back();
    assert_kept(&mut tab, &SHOGI);
}

#[test]
fn a_request_that_fails_leaves_the_history_entry_waiting() {
    let mut tab = returning_to(&TACTICS);
    tab.back();
    set_part(&mut tab, &SHOGI, SLOW);
    tab.send(Event::Pasted(SHOGI.link.into()));
    set_part(&mut tab, &TACTICS, HERE);
    assert_eq!(tab.status(), "Loading Animal Shogi…");
    set_part(&mut tab, &SHOGI, FAILED);
    assert_kept(&mut tab, &TACTICS);
}

#[test]
fn the_pages_and_backups_need_no_part() {
    let mut tab = Tab::open("#/");
    SAMPLES.iter().for_each(|sample| tab.play_into(sample));
    tab.go("#/");
    let backup = tab.export();

    let mut other = Tab::open_with(Memory::default(), "#/");
    SAMPLES.iter().for_each(|sample| set_part(&mut other, sample, SLOW));
    other.import(&backup);
    other.go("#/games");
    other.wait(1.0);
    for sample in &SAMPLES {
        assert!(other.text().contains(sample.title), "{} is not in {}", sample.title, other.text());
    }
}

/// The parts that extend a game, each with the links of its screens.
const STUDY_PARTS: [(&str, &[&str]); 3] = [
    (
        "tactics_expedition",
        &[
            "#/tactics?mode=expedition",
            "#/tactics?mode=expedition&seed=7&difficulty=easy&squad=soldier-archer-rider",
        ],
    ),
    (
        "shogi_study",
        &["#/shogi?puzzle=1", "#/shogi?moves=b2b3&review=1", "#/shogi?edit=gle/1c1/1C1/ELG[]%20w"],
    ),
    (
        "chains_study",
        &[
            "#/chains?seed=775&moves=110b&review=1",
            "#/chains?lab=1",
            "#/chains?puzzle=all",
            "#/chains?puzzle=14",
            "#/chains?puzzle=custom&pairs=PY,RP&record=2r,1d",
            "#/chains?school=1",
            "#/chains?lesson=dig&seed=2",
        ],
    ),
];

fn menu_without_study() -> Tab {
    Tab::open_on(Memory::default(), "#/", |page| {
        page.absent_parts.extend(STUDY_PARTS.map(|(name, _)| (name.to_owned(), Absence::Coming(0.4))));
    })
}

#[test]
fn a_first_visit_a_ladder_and_a_match_need_no_study_part() {
    for sample in &SAMPLES {
        let mut tab = menu_without_study();
        tab.tap(&format!("^{}", sample.title));
        assert_lacks(tab.status(), "Loading");
        tab.go(&format!("#/{}?ladder=1", sample.link.parse::<Link>().unwrap().game()));
        assert_lacks(tab.status(), "Loading");
        tab.play_into(sample);
        assert_kept(&mut tab, sample);
    }
}

#[test]
fn a_study_screen_waits_for_its_part_and_is_tried_again_after_a_failure() {
    for (part, links) in STUDY_PARTS {
        for link in links {
            let mut tab = menu_without_study();
            tab.go(link);
            assert_matches(tab.status(), "^Loading (Animal Shogi|Chains|Tactics)…$");
            set_named_part(&mut tab, part, FAILED);
            assert_matches(tab.status(), "^That screen could not be downloaded");
            tab.tap("Try again");
            assert_lacks(tab.status(), "Loading|could not");
            assert!(tab.names().len() > 2, "{link} is still a stand-in");
            assert_eq!(tab.link(), Tab::open(link).link());
        }
    }
}

#[test]
fn a_ladder_stays_usable_while_a_study_part_comes_or_fails() {
    let mut tab = menu_without_study();
    tab.go("#/chains?ladder=1");
    tab.tap("^Lab");
    assert_eq!(tab.status(), "Loading Chains…");
    set_named_part(&mut tab, "chains_study", FAILED);
    assert_matches(tab.status(), "^That screen could not be downloaded");
    assert_eq!(tab.address(), "#/chains?ladder=1");

    set_named_part(&mut tab, "chains_study", SLOW);
    tab.tap("^Lab");
    set_named_part(&mut tab, "chains_study", HERE);
    assert_matches(tab.address(), "field=");
}

#[test]
fn a_save_whose_screen_has_not_come_is_not_taken_for_a_damaged_one() {
    type Enter = fn(&mut Tab);
    for enter in [(|tab| tab.tap("^Continue")) as Enter, Tab::back] {
        let mut tab = Tab::open("#/chains?practice=1&seed=2");
        tab.keys(&["ArrowLeft", "ArrowDown"]);
        tab.wait(1.0);
        let (link, saves) = (tab.link(), tab.keys_saved("chains."));
        assert_matches(&link, "moves=");
        tab.go("#/");
        set_named_part(&mut tab, "chains_study", SLOW);
        tab.wait(0.5);
        enter(&mut tab);
        assert_eq!((tab.status().as_str(), tab.keys_saved("chains.")), ("Loading Chains…", saves));
        set_named_part(&mut tab, "chains_study", HERE);
        assert_eq!(tab.link(), link);
    }
}
