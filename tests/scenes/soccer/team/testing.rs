//! Testing a team over 100 matches.

use super::*;

fn count(tab: &Tab, label: &str) -> u32 {
    tab.node(&format!("^{label}: ")).label[label.len() + 2..].parse().unwrap()
}

fn played(tab: &Tab) -> u32 {
    ["Won", "Drawn", "Lost"].into_iter().map(|label| count(tab, label)).sum()
}

#[test]
fn a_test_shows_its_progress_between_frames_and_can_be_stopped() {
    let mut tab = Tab::open("#/soccer?team=owls");
    tab.thinking_steps = Some(100);
    tab.double_tap("Test", 0.1);
    assert_eq!(tab.status(), "Playing 100 matches against Plum Owls.");
    tab.wait(0.3);
    assert!((1..50).contains(&played(&tab)) && tab.has(&format!("{} of 100 matches", played(&tab))));
    tab.screenshot("team-testing");
    tab.tap("Stop");
    assert!(!goraku::platform::work::is_waiting() && tab.keys_saved(MyTeam::KEY).is_empty());
}

#[test]
fn a_win_earns_a_star_and_a_worse_version_can_be_taken_back() {
    let mut tab = Tab::open("#/");
    copy(&mut tab, friend());
    tab.tap("Test");
    assert_matches(
        tab.status(),
        r"^You beat Classic! You took \d+% of the points, give or take \d+ for luck. You were \d+\.\d goals a match ahead, give or take \d\.\d\.$",
    );
    assert!(played(&tab) == 100 && count(&tab, "Won") > 90 && !tab.has("Use last version"));
    looks::photograph(&mut tab, "won");
    tab.tap("Next: Foxes");
    tab.reload();
    tab.tap("Rivals: Ember Foxes");
    assert!(tab.has("Ember Foxes, up next"));
    looks::photograph(&mut tab, "rivals");
    tab.taps(&["Classic, beaten", "Done"]);

    for _ in 0..10 {
        press(&mut tab, &["^Card 1\\.", "Remove"]);
    }
    tab.tap("Test");
    assert!(tab.has("^Worse than your last version") && tab.has("^Nobody looks up"), "{}", tab.text());
    looks::photograph(&mut tab, "worse");
    tab.tap("Use last version");
    assert_eq!(mine(&tab), friend());
    tab.taps(&["Undo", "Rivals: Classic"]);
    assert!(cards(&tab, Role::Outfield).is_empty() && tab.has("Classic, beaten"));
}
