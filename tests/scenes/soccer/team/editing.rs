//! Changing the team, and seeing the change in the running match.

use goraku::games::soccer::rules::{Colours, Formation, Pattern, Slider};
use goraku::play::Animal;
use goraku::ui::vec2;

use super::*;

const THREE: &str = "outfield:\n- we are winning: pass\n- we are losing: shoot\n- nobody is near: dribble";

/// Lets the match run until a pause finds something on screen.
fn watch_for(tab: &mut Tab, name: &str) {
    for _ in 0..100 {
        tab.wait_in_steps(0.25, 0.25);
        tab.tap("Pause");
        if tab.has(name) {
            return;
        }
        tab.tap("Resume");
    }
    panic!("/{name}/ never comes:\n{}", tab.text());
}

#[test]
fn it_opens_as_classic_and_leads_to_a_first_card_and_a_first_test() {
    let mut tab = Tab::open(MY_TEAM);
    assert_eq!(tab.status(), "My team, Rookies, is practising against Classic.");
    assert_matches(tab.text(), r"Card \d. With the ball: boot it");
    assert!(tab.node("Undo").disabled && tab.keys_saved(MyTeam::KEY).is_empty());
    tab.double_tap(FIRST_TIP, 0.1);
    assert_eq!(cards(&tab, Role::Keeper).iter().filter(|card| *card == "always: guard the goal").count(), 1);
    assert!(tab.has("^Good! Now test") && !tab.has(FIRST_TIP));
    tab.tap("Undo");
    assert_eq!(mine(&tab), MyTeam::starter(Animal::default()));
}

#[test]
fn an_edit_is_followed_in_the_running_match_at_once() {
    let mut tab = open_with_cards("outfield:\n- always: keep your place");
    watch_for(&mut tab, r"^Card 1. Without the ball: keep your place, followed by \d+, \d");
    let clock = tab.node("^Clock").label;
    press(&mut tab, &["^Keeper, 0 cards", "Add a card", "Without the ball: come far out", "Always"]);
    assert!(tab.has("Card 1. Without the ball: come far out, followed by 1"), "{}", tab.text());
    assert_eq!(tab.node("^Clock").label, clock);
}

#[test]
fn another_match_follows_the_last_and_a_paused_one_draws_nothing() {
    let mut tab = Tab::open(MY_TEAM);
    for name in ["Clock: Full time", "Clock: 0:01"] {
        assert!((0..4000).any(|_| {
            tab.wait_in_steps(0.25, 0.25);
            tab.has(name)
        }));
    }
    tab.keys(&["KeyP"]);
    tab.wait(2.0);
    let frames = tab.frames_drawn;
    tab.wait(10.0);
    assert_eq!(tab.frames_drawn, frames);
    assert_matches(tab.status(), "^Paused");
}

#[test]
fn a_card_is_added_where_it_is_read_changed_moved_and_removed_and_each_step_is_undone() {
    let mut tab = open_with_cards("outfield:\n- always: boot it");
    let mut versions = vec![mine(&tab)];
    let mut step = |tab: &mut Tab, names: &[&str], expected: &[&str]| {
        press(tab, names);
        assert_eq!(cards(tab, Role::Outfield), expected);
        versions.push(mine(tab));
    };
    let (boot, cross, shoot) =
        ("always: boot it", "wide and near their goal: cross", "wide and near their goal: shoot");
    step(&mut tab, &["Add a card", "With the ball: cross", "When wide and near their goal"], &[cross, boot]);
    assert!(tab.has("Card 1. When wide and near their goal: cross") && tab.node("Up").disabled);
    step(&mut tab, &["What", "With the ball: shoot"], &[shoot, boot]);
    step(&mut tab, &["Down"], &[boot, shoot]);
    assert!(tab.has("Card 2. When wide and near their goal: shoot, never reached"));
    step(&mut tab, &["^Card 1", "When", "When we are losing"], &["we are losing: boot it", shoot]);
    assert_lacks(tab.text(), "never reached");
    step(&mut tab, &["Remove"], &[shoot]);
    tab.reload();
    for version in versions.iter().rev().skip(1) {
        tab.tap("Undo");
        assert_eq!(mine(&tab), *version);
    }
    assert!(tab.node("Undo").disabled);
    tab.taps(&["More", "Redo"]);
    assert_eq!(mine(&tab), versions[1]);
}

#[test]
fn a_card_is_dragged_by_its_grip() {
    let mut tab = open_with_cards(THREE);
    let grip = |tab: &Tab, name| vec2(tab.rect(name).right() - 15.0, tab.rect(name).center().y);
    tab.drag(grip(&tab, "^Card 1"), grip(&tab, "^Card 3"));
    assert_eq!(
        cards(&tab, Role::Outfield),
        ["we are losing: shoot", "nobody is near: dribble", "we are winning: pass"]
    );
    tab.tap("^Card 1");
    tab.drag(grip(&tab, "^Card 2"), grip(&tab, "^Card 1"));
    assert_eq!(
        cards(&tab, Role::Outfield),
        ["nobody is near: dribble", "we are losing: shoot", "we are winning: pass"]
    );
}

#[test]
fn the_keyboard_moves_and_removes_cards() {
    let mut tab = open_with_cards(THREE);
    let reach = |tab: &mut Tab, key, name: &str| {
        assert!(
            (0..40).any(|_| {
                tab.keys(&[key]);
                tab.focused().starts_with(name)
            }),
            "{name}"
        );
    };
    reach(&mut tab, "Tab", "Card 1");
    tab.keys(&["Enter"]);
    reach(&mut tab, "Tab", "Down");
    tab.keys(&["Enter", "Enter"]);
    assert_eq!(cards(&tab, Role::Outfield)[2], "we are winning: pass");
    tab.keys(&["Delete"]);
    assert_eq!(cards(&tab, Role::Outfield), ["we are losing: shoot", "nobody is near: dribble"]);
    tab.keys(&["Control+KeyZ"]);
    assert_eq!(cards(&tab, Role::Outfield).len(), 3);
}

#[test]
fn a_role_offers_only_what_suits_it_holds_ten_cards_and_says_if_it_is_empty() {
    let mut tab = Tab::open("#/");
    copy(&mut tab, friend());
    assert!(tab.node("Ten cards is the most.").disabled);
    press(&mut tab, &["^Keeper", "Add a card"]);
    assert!(tab.has("Without the ball: guard the goal") && !tab.has("With the ball: shoot"));
    tab.back();
    press(&mut tab, &["^Midfield"]);
    assert_matches(tab.text(), "Nobody plays here");
    press(&mut tab, &["Style", "Formation: Diamond", "Cards"]);
    assert_lacks(tab.text(), "Nobody plays here");
    press(&mut tab, &["Add a card"]);
    assert!(!tab.has("Without the ball: guard the goal") && tab.has("With the ball: shoot"));
}

#[test]
fn a_slider_is_stepped_tapped_and_dragged_and_a_drag_is_one_step() {
    let mut tab = open_with_cards(THREE);
    let pressing = |tab: &Tab| mine(tab).mind.slider(Slider::Pressing);
    tab.tap("Style");
    let [less, more] = ["Pressing: Sit deep", "Pressing: Hunt the ball"].map(|name| tab.rect(name).center());
    tab.drag(less.lerp(more, 0.5), more);
    assert!(pressing(&tab) == 10 && tab.has("Pressing: 10 of 10"));
    tab.tap("Undo");
    assert_eq!(pressing(&tab), 5);
    tab.tap(less);
    assert_eq!(pressing(&tab), 4);
    tab.tap(less.lerp(more, 0.72));
    assert_eq!(pressing(&tab), 8);
    tab.tap("Formation: Fork");
    assert_eq!(mine(&tab).formation, Formation::Fork);
}

#[test]
fn the_name_animal_and_kit_are_chosen_and_a_name_too_long_is_explained() {
    let mut tab = Tab::open(MY_TEAM);
    tab.tap("Look");
    assert_eq!(tab.all("^Animal: ").len(), 18);
    press(&mut tab, &["^Animal: .* panda", "Colours: pink", "Pattern: sash", "^Team name"]);
    for text in ["B", "Bam", "Bamboo United", "Bamboo United Football Club"] {
        tab.fill("Team name", text);
    }
    assert!(tab.node("Done").disabled);
    assert_matches(tab.text(), "16");
    tab.tap("Close");
    let Club { name, animal, kit, .. } = mine(&tab);
    assert_eq!(
        (name.words(), animal, kit.colours, kit.pattern),
        ("Bamboo United", Animal::Panda, Colours::Pink, Pattern::Sash)
    );
    assert!(tab.has("^Bamboo United 0, Classic 0"));
    tab.tap("Undo");
    assert_eq!((mine(&tab).name.words(), mine(&tab).kit), ("", kit));
}
