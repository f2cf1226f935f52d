//! A run from its first step to its last, won and lost.

use super::*;

#[test]
fn a_whole_run_is_won_through_the_screens_and_unlocks_animals_that_a_backup_carries() {
    let mut tab = set_out();
    for number in 1..=7 {
        assert_matches(tab.status(), &format!("^Battle {number} of 7"));
        let look = |tab: &mut Tab, name: &str| match number {
            2 | 7 => look_all_round(tab, &format!("{name}-{number}")),
            _ => looks::look(tab, &format!("run-{name}-{number}")),
        };
        look(&mut tab, "map");
        go_to_battle(&mut tab);
        look(&mut tab, "battle");
        win(&mut tab);
        assert_eq!(tab.status().contains("joins you"), [2, 6].contains(&number), "{}", tab.status());
        look(&mut tab, "victory");
        tab.tap("Next");
        if number < 7 {
            look(&mut tab, "reward");
            take_upgrades(&mut tab);
        }
    }
    tab.tap("Squad");
    tab.wait(1.0);
    tab.screenshot("tactics-run-squad");
    tab.tap("Close");
    assert_matches(tab.status(), "^The village is saved! 7 of 7 battles won");
    look_all_round(&mut tab, "won");
    assert_matches(tab.my_games().join("\n"), r"^[^\n]*Expedition 7 \(Easy\)[^\n]*Won[^\n]*$");
    assert_matches(tab.records(), "Expeditions won");

    let mut friend = Tab::open(&tab.shared("^Share$"));
    assert_matches(friend.status(), "^The village is saved!");
    assert_matches(friend.text_at(CAMP), "Angler, locked");
    friend.import(&tab.export());
    assert_matches(friend.text_at(CAMP), "\nAngler\nTrickster\nLeaper, locked(.|\n)*Easy, won");
}

#[test]
fn a_defeat_shows_the_win_that_was_there_even_after_a_reload() {
    let mut tab = Tab::open(&format!("{CAMP}&seed=7&difficulty=hard"));
    tab.tap("Set out");
    lose(&mut tab);
    look_all_round(&mut tab, "defeat");
    let link = tab.link();
    for _ in 0..2 {
        tab.tap("Show me");
        tab.wait_for("^Turn 1.*The win that was there");
        tab.tap("Pause");
        looks::look(&mut tab, "run-shown");
        let paused = (tab.status(), squares(&tab));
        tab.wait_in_steps(10.0, 0.25);
        assert_eq!((tab.status(), squares(&tab)), paused);
        tab.tap("Resume");
        tab.wait_in_steps(120.0, 0.25);
        assert_matches(
            tab.status(),
            "The win that was there. (The village is safe|The enemy is routed|You got away)",
        );
        tab.tap("Done");
        assert_matches(
            tab.status(),
            r"^The expedition is over\. Battle \d was lost\. (The village has no|All your units|Time has)",
        );
        assert_eq!(tab.link(), link);
        tab.reload();
    }
    look_all_round(&mut tab, "lost");
    tab.tap("Same route");
    assert_matches(tab.status(), "Battle 1 of 7");
    assert_eq!(tab.my_games().len(), 2);
}

#[test]
fn walks_undo_freely_and_one_turn_can_be_rewound_in_each_battle() {
    let mut tab = set_out();
    go_to_battle(&mut tab);
    let start = squares(&tab);
    walk(&mut tab);
    tab.tap("Undo");
    tab.keys(&["Escape"]);
    assert_eq!(squares(&tab), start);
    assert!(tab.node("Rewind").disabled);

    tab.tap("End turn");
    assert_matches(tab.text(), "3 animals have yet to act");
    looks::look(&mut tab, "run-doubt");
    tab.tap("Keep playing");
    assert_matches(tab.status(), "^Turn 1");
    end_turn(&mut tab);
    assert!(tab.node("Undo").disabled);
    tab.tap("Rewind");
    looks::look(&mut tab, "run-rewind");
    tab.tap("Rewind");
    assert_eq!(squares(&tab), start);
    end_turn(&mut tab);
    tab.reload();
    tab.keys(&["KeyR", "KeyZ"]);
    assert!(tab.status().starts_with("Turn 2") && tab.node("Rewind: Used").disabled);
}

#[test]
fn any_stop_can_be_read_but_only_the_next_row_entered() {
    let mut tab = set_out();
    tab.tap("^Battle 7, path 1.*further on");
    assert_matches(tab.status(), "hurts it");
    assert!(!tab.has("^To "));
    tab.tap("^Battle 1, path 2.*next$");
    go_to_battle(&mut tab);
    assert_eq!(run_of(&mut tab).path(), [1]);
}

#[test]
fn every_stop_s_card_tells_of_its_ground_and_keeps_a_stronger_enemy_apart_from_the_prize() {
    let mut tab = set_out();
    let mut treasures = 0;
    for stop in tab.all(r"^Battle \d, path") {
        tab.tap(&format!("^{}.*", &stop.label[..16]));
        assert_matches(tab.status(), "onto ice slides on|stand in the shallows|spreads through brush");
        if stop.label.contains("Treasure") {
            assert_matches(tab.status(), r"stronger here\..*Prize: You choose a second upgrade\.$");
            treasures += 1;
        }
    }
    assert!(treasures > 0);
}
