//! Painting, pasting and stepping through chains, and keeping what was made.

use goraku::platform::Event;

use super::*;

const LAB: &str = "#/chains?lab=1";
const EMPTY: &str = "#/chains?field=-";
const OPENING: &str = ".RB.../.RBRB./.BBYB.";
const BOX: &str = "Field or link";

fn cell(column: u8, row: u8) -> String {
    format!("^column {column}, row {row},")
}

fn field(tab: &mut Tab) -> String {
    link_key(tab, "field").unwrap()
}

fn paste(tab: &mut Tab, text: &str) {
    tab.fill(BOX, text);
    tab.tap("Load");
}

/// Paints five reds in one stroke, and then one garbage.
fn paint(tab: &mut Tab) {
    tab.drag(&cell(1, 1), &cell(5, 1));
    tab.taps(&["Paint garbage", &cell(2, 2)]);
}

const PAINTED: &str = ".#..../RRRRR.";

#[test]
fn the_opening_field_steps_forwards_and_back_and_only_the_four_blues_pop() {
    let mut tab = open_sized(SMALL, LAB);
    assert_matches(tab.status(), r"Link 1 of 1: 4 blue\. 40 × 1 = 40 points");
    assert_eq!(field(&mut tab), OPENING);
    assert_eq!(tab.node(&cell(3, 1)).label, "column 3, row 1, blue, group of 4");
    tab.tap("Next link");
    tab.wait_for(r"1-chain, 40 points\.");
    tab.tap("Pairs");
    assert!(tab.has("Field: .R.RB./.R.YB."));
    tab.assert_touchable();
    tab.tap("Previous link");
    assert!(tab.has(&format!("Field: {OPENING}")));
    assert_eq!(tab.my_games(), [""; 0]);
}

#[test]
fn a_painted_field_travels_by_link_and_its_history_survives_a_reload() {
    let mut tab = open_sized(SMALL, EMPTY);
    paint(&mut tab);
    assert_matches(tab.status(), r"Link 1 of 1: 5 red\. 50 × 2 = 100 points");
    assert_eq!(field(&mut tab), PAINTED);
    assert!(Tab::open(&tab.link()).has("column 2, row 2, garbage"));

    tab.reload();
    for (button, after) in [("Undo", "RRRRR."), ("Undo", "-"), ("Redo", "RRRRR.")] {
        tab.tap(button);
        assert_eq!(field(&mut tab), after);
    }
    assert_lacks(tab.text_at("#/"), "Continue");
}

#[test]
fn a_painted_field_and_its_undo_survive_every_way_of_leaving() {
    let ways_back: [fn(&mut Tab); 6] = [
        |tab| tab.taps(&["Menu", "^Chains", "Lab"]),
        |tab| tab.taps(&["Menu", "My games", "^Chains: Lab, 6 blobs, 1-chain"]),
        |tab| *tab = tab.second_tab(LAB),
        Tab::reload,
        |tab| {
            tab.tap("Menu");
            tab.back();
        },
        |tab| {
            tab.back();
            tab.forward();
        },
    ];
    for way_back in ways_back {
        let mut tab = Tab::open("#/chains?options=1");
        tab.go(EMPTY);
        paint(&mut tab);
        way_back(&mut tab);
        assert_eq!(field(&mut tab), PAINTED);
        tab.tap("Undo");
        assert_eq!((field(&mut tab).as_str(), tab.my_games().len()), ("RRRRR.", 1));
    }
}

#[test]
fn a_new_field_a_link_and_a_second_tab_each_leave_the_painted_field_alone() {
    let mut tab = Tab::open(EMPTY);
    paint(&mut tab);
    let mut other = tab.duplicate();
    tab.tap(&cell(1, 2));
    other.drag(&cell(3, 2), &cell(4, 2));
    tab.taps(&["More", "New field", &cell(6, 1)]);
    tab.go("#/chains?field=GG....");
    tab.tap(&cell(6, 1));
    let mut sizes: Vec<String> =
        tab.my_games().iter().map(|row| row.split(", ").nth(1).unwrap().to_owned()).collect();
    sizes.sort();
    assert_eq!(sizes, ["1 blob", "3 blobs", "7 blobs", "8 blobs"]);
}

#[test]
fn fields_from_two_devices_are_both_kept_by_an_import() {
    let (mut home, mut away) = (Tab::open(EMPTY), Tab::open(EMPTY));
    paint(&mut home);
    away.tap(&cell(6, 1));
    let file = home.export();
    (0..2).for_each(|_| away.import(&file));
    assert_eq!(away.my_games().len(), 2);
    away.go("#/games");
    away.taps(&["^Chains: Lab, 6 blobs", "Undo"]);
    assert_eq!(field(&mut away), "RRRRR.");
}

#[test]
fn an_edit_starts_from_the_step_shown_and_undo_returns_there_even_after_a_reload() {
    let mut tab = Tab::open("#/chains?field=.BY.../.RBY../.RBY../RRBY..");
    tab.taps(&["Next link", "Next link"]);
    tab.wait_for("^Link 3 of 3");
    tab.tap(&cell(1, 1));
    assert_eq!(field(&mut tab), "...Y../...Y../R.YY..");
    tab.reload();
    tab.tap("Undo");
    assert_matches(tab.status(), "^Link 3 of 3");
    tab.taps(&["Previous link", "Redo"]);
    assert_eq!(field(&mut tab), "...Y../...Y../R.YY..");
}

#[test]
fn another_simulators_link_or_rows_on_lines_can_be_pasted() {
    let mut tab = Tab::open(LAB);
    tab.tap("Paste");
    paste(&mut tab, "http://www.puyop.com/s/M00k0N");
    assert_eq!(field(&mut tab), "#...../GY..#R");
    tab.tap("Paste");
    tab.fill(BOX, "r.....\r\nrgb...\r\n");
    tab.keys(&["Enter"]);
    assert_eq!(field(&mut tab), "R...../RGB...");
}

#[test]
fn a_pasted_lab_link_brings_its_height_and_pairs_and_more_changes_the_height() {
    let mut tab = open_sized(SMALL, LAB);
    tab.tap("Paste");
    paste(&mut tab, "https://example.org/#/chains?rows=10&field=RG....&pairs=PP,PB,BP");
    let pasted = ["rows", "field", "pairs"].map(|key| link_key(&mut tab, key).unwrap());
    assert_eq!(pasted, ["10", "RG....", "PP,PB,BP"]);
    tab.taps(&["More", "12 rows", &cell(1, 13), "More", "10 rows"]);
    assert_matches(tab.status(), "Row 12 from the floor is too high");
    assert_eq!(link_key(&mut tab, "rows"), None);
}

#[test]
fn taking_up_a_pair_fires_a_waiting_chain_and_steering_skips_to_its_end() {
    let mut tab = Tab::open("#/chains?field=.BY.../.RBY../.RBY../RRBY..&pairs=GP");
    tab.keys(&["KeyM", "ArrowLeft", "ArrowLeft", "KeyX", "ArrowDown"]);
    assert_eq!(field(&mut tab), "GP....");
}

#[test]
fn a_refusal_goes_once_the_pasted_text_is_changed() {
    let mut tab = Tab::open(LAB);
    let before = tab.status();
    tab.tap("Paste");
    paste(&mut tab, "RB.../RRBB..");
    assert_matches(tab.status(), "has 5 cells");
    tab.fill(BOX, "RB..../RRBB..");
    assert_eq!(tab.status(), before);
}

#[test]
fn a_malformed_oversized_or_floating_field_is_told_by_its_row_and_nothing_is_lost() {
    let mut tab = open_sized(SMALL, LAB);
    tab.tap("Paste");
    for (bad, message) in [
        ("RB.../RRBB..".to_owned(), "Row 2 from the floor.*has 5 cells"),
        (["R....."; 14].join("/"), "Row 14 from the floor is too high"),
    ] {
        paste(&mut tab, &bad);
        assert_matches(tab.status(), message);
        assert_eq!((tab.node(BOX).value, field(&mut tab)), (bad, OPENING.to_owned()));
    }
    paste(&mut tab, "..R.../....../RRB...");
    assert_matches(tab.status(), "Row 3 from the floor is floating in column 3");
    tab.tap("Let it fall");
    assert_eq!(field(&mut tab), "..R.../RRB...");

    tab.go("#/chains?field=RX..../RRBB..");
    assert_matches(tab.status(), "Row 2 from the floor has “X”");
}

#[test]
fn the_lab_works_by_keyboard_and_the_computer_advises() {
    let mut tab = open_sized(SIDEWAYS, "#/chains?field=-&pairs=RB,YY,GR");
    tab.send(Event::Focused(tab.node(&cell(1, 1)).id));
    tab.keys(&["Digit4", "ArrowRight", "Enter"]);
    assert_eq!(field(&mut tab), ".G....");
    tab.keys(&["KeyM", "ArrowRight", "KeyX", "ArrowDown"]);
    assert_eq!(field(&mut tab), ".G.RB.");
    tab.keys(&["KeyH"]);
    tab.wait_for(r"^AI’s move: yellow in column \d.*It aims at a chain of \d+");
    let length = regex(r"chain of (\d+)").captures(&tab.status()).unwrap()[1].to_owned();
    tab.tap("See its chain");
    assert_matches(tab.status(), &format!("^Link 1 of {length}:"));
    tab.keys(&["Control+KeyZ"]);
    assert_eq!(field(&mut tab), ".G.RB.");
}

#[test]
fn asking_the_computer_leaves_a_chain_at_its_step_and_advises_on_what_follows() {
    for size in [PHONE, SIDEWAYS, SMALL] {
        let mut tab = open_sized(size, "#/chains?field=B...../RBB.../RRRB..");
        tab.tap("Next link");
        tab.wait(3.0);
        assert_matches(tab.status(), "^Link 2 of 2");
        let before = (tab.status(), field(&mut tab));
        tab.screenshot(&format!("lab-stepping-{}", size.0));
        tab.tap("Ask AI");
        tab.wait_for("^AI’s move, once this chain is over: ");
        tab.wait(15.0);
        assert_eq!((tab.status(), field(&mut tab)), before);
        tab.taps(&["Previous link", "Pairs"]);
        tab.wait_for("^AI’s move: ");
        tab.wait(2.0);
        tab.screenshot(&format!("lab-advised-{}", size.0));
        assert!(tab.has("Previous link"));
    }
}

#[test]
fn on_the_smallest_phone_the_cells_fill_the_stage_and_a_wobbling_stroke_keeps_its_row() {
    let mut tab = open_sized(SMALL, "#/chains?field=-");
    let first = tab.rect(&cell(1, 1));
    assert!(first.w > 33.5, "{}", first.w);
    let others = tab
        .nodes()
        .into_iter()
        .filter(|node| node.role == goraku::platform::Role::Button && !node.label.starts_with("column"));
    others.for_each(|node| assert!(node.rect[2].min(node.rect[3]) > 43.5, "{node:?}"));
    let mut at = first.center();
    tab.pointer(1, Phase::Down, at);
    for (across, up) in [(0.5, 0.7), (1.5, 0.3), (2.0, 0.75), (2.7, 0.0)] {
        at = first.center() + vec2(across, -up) * first.w;
        tab.pointer(1, Phase::Move, at);
    }
    tab.wait(0.5);
    tab.screenshot("lab-painting");
    tab.pointer(1, Phase::Up, at);
    assert_eq!(field(&mut tab), "RRR...");
}
