//! Playing by keyboard: Tab's stops, reasons for refusals, and games for two that need keys.

use goraku::platform::{Event, Key, Role};

use crate::support::games::{CONCENTRATION, SHOGI, SOCCER, TACTICS};
use crate::support::*;

/// Each screen with a board or a grid, and the names of what is in it.
const GRIDS: [(&str, &str); 9] = [
    (SHOGI.link, r"^[a-c]\d, "),
    ("#/shogi?edit=gle/1c1/1C1/ELG[]%20w", r"^[a-c]\d, "),
    (CONCENTRATION.link, r"^card \d+, "),
    ("#/chains?lab=1", r"^column \d, row"),
    ("#/chains?puzzle=all", r"^Puzzle \d"),
    (TACTICS.link, r"^[a-z]\d+, "),
    ("#/tactics?level=15", r"^[a-z]\d+, "),
    ("#/tactics?mode=editor", r"^[a-z]\d+, "),
    ("#/tactics?mode=training", r"^[a-z]\d+, "),
];

/// Goes to what has a name by Tab, and then by the arrows if it lies in a grid.
#[track_caller]
pub fn focus_on(tab: &mut Tab, name: &str) {
    let (goal, nodes) = (tab.node(name), tab.nodes());
    // A grid's members are named alike, as "card 7, …" or "b2, …" are.
    let kind =
        |label: &str| regex(r"^(card \d+|[a-z]\d+),").find(label).map(|found| found.as_str().contains(' '));
    for _ in 0..nodes.len() * 2 {
        let here = tab.focused();
        if here == goal.label {
            return;
        }
        if kind(&here).is_none() || kind(&here) != kind(&goal.label) {
            tab.keys(&["Tab"]);
            continue;
        }
        let way = tab.rect(&goal.label).center() - tab.rect(&here).center();
        tab.keys(&[match (way.y.abs() > 1.0, way.y > 0.0, way.x > 0.0) {
            (true, true, _) => "ArrowDown",
            (true, false, _) => "ArrowUp",
            (false, _, true) => "ArrowRight",
            (false, _, false) => "ArrowLeft",
        }]);
    }
    panic!("the keys never reach {name} in:\n{}", tab.text());
}

/// What Tab stops at, once round.
fn tab_round(tab: &mut Tab) -> Vec<String> {
    let count = tab.nodes().iter().filter(|node| node.role == Role::Button && !node.skipped).count();
    let next = |_| {
        tab.keys(&["Tab"]);
        tab.focused()
    };
    (0..count).map(next).collect()
}

#[test]
fn a_board_is_one_stop_for_tab_which_returns_to_where_the_arrows_left_it() {
    for (link, member) in GRIDS {
        let (mut tab, pattern) = (Tab::open(link), regex(member));
        let stops = |tab: &Tab| tab.all(member).into_iter().filter(|node| !node.skipped).count();
        assert!(tab.all(member).len() >= 12 && stops(&tab) == 1, "{link}");
        let round = tab_round(&mut tab);
        assert_eq!(round.iter().filter(|name| pattern.is_match(name)).count(), 1, "{link}");
        assert!(round.contains(&"Menu".to_owned()));

        while !pattern.is_match(&tab.focused()) {
            tab.keys(&["Tab"]);
        }
        let entered = tab.focused();
        tab.keys(&["ArrowRight"]);
        let moved = tab.focused();
        assert!(moved != entered && pattern.is_match(&moved), "{link}: {moved}");
        tab.keys(&["Tab"]);
        assert!(!pattern.is_match(&tab.focused()) && stops(&tab) == 1, "{link}");
        tab.keys(&["Shift+Tab"]);
        assert_eq!(tab.focused(), moved);
    }
}

#[test]
fn each_sides_teams_are_one_stop_at_the_chosen_team() {
    let mut tab = Tab::open(SOCCER.link);
    tab.taps(&["More", "Teams"]);
    let mut round = tab_round(&mut tab);
    round.sort();
    assert_eq!(round, ["Away: Honey Bees", "Close", "Drill", "Home: Plum Owls", "Kick off"]);
}

#[test]
fn a_move_that_is_refused_gets_its_reason() {
    let battle = "#/tactics?map=goal_rout/......../......../soldier_a1/archer_a2/raider_h2";
    let refusals: [(&str, &[&str], &str); 10] = [
        (battle, &["^a1,", "^h1,"], "The soldier cannot move to h1"),
        (battle, &["^a1,", "^h2,"], "The soldier cannot aim there"),
        (
            "#/tactics?map=goal_rout/..../soldier_a1/archer_d1/raider_b1&moves=1xb1",
            &["^a1,"],
            "That unit has finished its turn",
        ),
        ("#/tactics?mode=training&map=..x/...&from=a1", &["^c1,"], "The unit cannot stand in a wall"),
        (CONCENTRATION.link, &["^card 1,", "^card 1,"], "Card 1 is already face up"),
        ("#/concentration?seed=7&cards=12&players=cpu1,human", &["^card 1,"], "Fuwa to play"),
        ("#/shogi?opponent=human&moves=b2b3", &["^hand, first"], "That piece is in the other player's hand"),
        ("#/shogi?opponent=human&moves=b2b3,a4a3,b3b4", &["^b1,"], "The game is over"),
        ("#/chains?field=RRRR..", &[], "No pair can enter until the chain is over"),
        (SHOGI.link, &["^b2,", "^a2,"], "The chick cannot step"),
    ];
    for (link, names, reason) in refusals {
        let mut tab = Tab::open(link);
        names.iter().for_each(|name| tab.activate(name));
        if names.is_empty() {
            tab.keys(&["KeyM", "Comma", "ArrowDown"]);
        }
        assert_matches(tab.status(), &format!("^{reason}"));
    }
}

fn on_a_phone(link: &str) -> Tab {
    Tab::open_on(Default::default(), link, |page| page.device.touch_first = true)
}

fn look(tab: &mut Tab, name: &str) {
    for size in [SIDEWAYS, SMALL, PHONE] {
        tab.resize(size);
        tab.wait(1.0);
        tab.assert_touchable();
        tab.screenshot(&format!("{name}-{}", size.0));
    }
}

#[test]
fn chains_for_two_waits_on_a_phone_until_there_is_a_keyboard_or_a_gamepad() {
    let mut chosen = on_a_phone("#/chains?options=1");
    chosen.taps(&["Mode: Friend", "Play"]);
    for (mut tab, pad) in [(chosen, None), (on_a_phone("#/chains?seed=7&players=human,human"), Some(1))] {
        tab.wait(20.0);
        assert_matches(tab.status(), "needs a keyboard or gamepads");
        look(&mut tab, "chains-needs-keys");
        tab.send(Event::Key(Key { name: "ArrowLeft".into(), down: true, pad, ..Key::default() }));
        tab.wait(2.0);
        assert_matches(tab.status(), "^Pair 1:");
    }
}

#[test]
fn soccer_for_two_waits_on_a_phone_until_there_is_a_keyboard_or_a_gamepad() {
    let mut tab = on_a_phone(SOCCER.link);
    tab.taps(&["Join", "Play as: Two people", "Play"]);
    assert_matches(tab.status(), "needs a keyboard or gamepads");
    look(&mut tab, "soccer-needs-keys");
    tab.keys(&["KeyW"]);
    tab.tap("Play");
    tab.wait(1.0);
    assert_matches(tab.status(), "playing for Plum Owls.*playing for Honey Bees");

    tab.reload();
    assert_matches(tab.status(), "needs a keyboard or gamepads");
    tab.taps(&["Close", "Join"]);
    assert_matches(tab.text(), "Play as: Owls ✓");
}

#[test]
fn space_and_enter_never_lead_a_player_out_of_a_game_that_takes_the_arrows() {
    for link in ["#/chains?first=1", "#/chains?puzzle=1", "#/chains?lesson=stairs", "#/soccer?open=drill"] {
        let mut tab = Tab::open("#/");
        tab.keys(&["Tab"]);
        tab.go(link);
        tab.keys(&["ArrowRight", "Space", "Enter"]);
        assert_ne!(tab.address(), "#/", "{link}");
    }
}

#[test]
fn the_focus_goes_to_a_main_button_when_one_appears() {
    let mut tab = Tab::open("#/");
    tab.keys(&["Tab"]);
    tab.go("#/chains?puzzle=1");
    tab.keys(&["ArrowRight", "ArrowRight", "ArrowDown"]);
    tab.wait(3.0);
    assert!(tab.has("Not quite"), "{}", tab.text());
    assert_eq!(tab.focused(), "Retry");
}
