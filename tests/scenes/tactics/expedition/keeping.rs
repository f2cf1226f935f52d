//! No way out of a run loses any of it.

use goraku::play::saves::Memory;

use super::*;

type Step = fn(&mut Tab);

#[test]
fn every_step_survives_a_reload_the_menu_and_a_second_tab() {
    let steps: [(Step, &str); 5] = [
        (|_| {}, "^Battle 1 of 7"),
        (go_to_battle, "^Turn 1"),
        (walk, "^Turn 1"),
        (
            |tab| {
                tab.tap("Undo");
                win(tab);
            },
            "^Choose",
        ),
        (take_upgrades, "^Battle 2 of 7"),
    ];
    let mut tab = set_out();
    for (step, status) in steps {
        step(&mut tab);
        let link = tab.link();
        tab.reload();
        assert_matches(tab.status(), status);
        tab.tap("Menu");
        tab.wait(1.0);
        tab.tap("^Continue.*Tactics");
        assert_eq!(tab.link(), link);
        let mut other = tab.second_tab("#/tactics");
        other.tap("Expedition");
        assert_eq!(other.link(), link);
        assert_eq!(tab.my_games().len(), 1);
    }
    tab.go("#/tactics");
    tab.tap("Skirmish");
    assert!(!tab.has("^Continue"));
}

#[test]
fn a_double_tap_takes_one_step() {
    let mut tab = Tab::open(&format!("{CAMP}&seed=7&difficulty=easy"));
    tab.double_tap("Set out", 0.12);
    tab.wait(2.0);
    assert_matches(tab.status(), "^Battle 1 of 7");
    tab.double_tap("^To battle", 0.12);
    tab.wait_for("^Turn 1");
    tab.double_tap("End turn", 0.12);
    tab.wait(2.0);
    assert_eq!(run_of(&mut tab).battle().unwrap().turn(), 1);
}

#[test]
fn the_keyboard_alone_leads_from_the_camp_into_a_battle_and_through_its_reward() {
    let mut tab = Tab::open(&format!("{CAMP}&seed=7&difficulty=easy"));
    let press = |tab: &mut Tab, name: &str| {
        tab.wait(1.0);
        for _ in 0..12 {
            if regex(name).is_match(&tab.focused()) {
                return tab.keys(&["Enter"]);
            }
            tab.keys(&["Tab"]);
        }
        panic!("Tab never reaches {name}");
    };
    press(&mut tab, "Set out");
    press(&mut tab, "To battle 1");
    tab.wait_for("^Turn 1");
    win(&mut tab);
    for name in ["Next", " for the ", "^Take "] {
        press(&mut tab, name);
    }
    assert!(run_of(&mut tab).squad().iter().any(|member| !member.upgrades.is_empty()));
}

#[test]
fn the_first_saves_of_an_expedition_still_open() {
    let saves = [
        ("tactics.expeditions", include_str!("../../../data/fixtures/later-saves/tactics.expeditions.json")),
        (
            "tactics.record.8d1ba8c2b04d2e1b",
            include_str!("../../../data/fixtures/later-saves/tactics.record.8d1ba8c2b04d2e1b.json"),
        ),
    ];
    let saves = saves.map(|(key, text)| (key.to_owned(), text.to_owned()));
    let mut tab = Tab::open_with(Memory::holding(saves.into()), CAMP);
    assert!(tab.has("Angler") && tab.has("^Trickster, locked"));
    tab.tap("Continue");
    assert_matches(tab.status(), "^Turn 1 of 4. Battle 3 of 7");
    assert_matches(name_of(&tab, "f5"), "rider, health 3 of 3, shielded, Balloon, Anchor, Thorns");
    assert!(tab.has("^c7, soldier") && tab.has("Rewind: Used") && tab.has("Village health: 9"));
}

#[test]
fn a_line_left_in_a_second_tab_is_kept_but_not_resumed_once_the_run_is_over() {
    let mut tab = Tab::open(&format!("{CAMP}&seed=7&difficulty=hard"));
    tab.tap("Set out");
    go_to_battle(&mut tab);
    let link = tab.link();
    walk(&mut tab.second_tab(&link));
    lose(&mut tab);
    assert_eq!(tab.my_games().len(), 2);
    tab.go("#/tactics");
    tab.tap("Expedition");
    assert!(tab.has("Set out") && !tab.has("Continue"), "{}", tab.text());
}

#[test]
fn a_friend_s_run_is_never_continued_from_the_camp() {
    let mut friend = set_out();
    go_to_battle(&mut friend);
    let mut tab = Tab::open(&friend.link());
    walk(&mut tab);
    tab.go(CAMP);
    assert!(tab.has("Set out") && !tab.has("Continue"));
}

#[test]
fn a_win_counts_once_whatever_the_squad_s_order_and_again_on_another_path() {
    let mut tab = Tab::open("#/");
    for (squad, path, away) in [
        ("soldier-archer-rider", 1, "Angler, locked, 1 win away"),
        ("rider-soldier-archer", 1, "Angler, locked, 1 win away"),
        ("rider-archer-soldier", 2, "\nAngler\n"),
    ] {
        tab.go(&format!("{CAMP}&seed=7&difficulty=easy&squad={squad}"));
        tab.tap(&format!("^Battle 1, path {path}.*next$"));
        go_to_battle(&mut tab);
        win(&mut tab);
        assert_matches(tab.text_at(CAMP), away);
    }
}
