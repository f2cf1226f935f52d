//! The position editor.

use super::*;

fn fen(tab: &mut Tab) -> String {
    key(tab, "edit").unwrap().replace(" - - 0 1", "")
}

fn paste(tab: &mut Tab, text: &str) {
    tab.fill("Position to load", text);
    tab.tap("Load");
}

#[test]
fn the_editor_keeps_impossible_work_reads_three_notations_and_starts_a_game() {
    let mut tab = Tab::open_on(Default::default(), HOME, |page| page.size = SMALL);
    tab.tap("Editor");
    tab.drag("^b4,", "second player's hand");
    tab.wait_for(r"A lion cannot be in a hand\.");
    tab.drag("^b4,", "box");
    tab.reload();
    tab.wait_for("The second player's lion is missing");
    assert!(tab.node("Play").disabled);
    tab.assert_touchable();
    tab.drag("box, lion", "^a3,");
    tab.taps(&["^a1,", "second player's hand", "^b3,", "Change the piece's owner", "Promote to a hen"]);
    tab.tap("Change the side to move");
    assert_eq!(fen(&mut tab), "g1e/l+C1/1C1/1LG[e] b");

    for (text, read) in [
        ("rkb/1P1/3/BKR w P 2", "gle/1C1/3/ELG[C] b"),
        ("S/gl-/-e-/---/ELG/Cc", "gl1/1e1/3/ELG[Cc] w"),
        (" gle/1c1/1CG/EL1[] b ", "gle/1c1/1CG/EL1[] b"),
    ] {
        let before = fen(&mut tab);
        tab.taps(&["More", "Paste or copy"]);
        paste(&mut tab, "gle/1c1/1C1/ELG[C] w");
        assert_matches(tab.status(), "too many chicks");
        assert_eq!(tab.node("This position").value, format!("{before} - - 0 1"));
        paste(&mut tab, text);
        assert_eq!(fen(&mut tab), read);
    }
    tab.tap("Analyse");
    tab.wait_for(r"Second player to move\. Best: .*wins in 77");
    tab.back();
    tab.taps(&["Play", "Opponent: Two players"]);
    tab.activate("Play");
    assert_eq!(key(&mut tab, "opponent").unwrap(), "human");
    assert_eq!(key(&mut tab, "fen").unwrap(), "gle/1c1/1CG/EL1[] b - - 0 1");
}

#[test]
fn undo_survives_analyse_and_back_and_a_reload() {
    let mut tab = Tab::open(EDITOR);
    play(&mut tab, "c1c2 a4a3");
    tab.tap("Analyse");
    play(&mut tab, "b2b3");
    tab.back();
    tab.taps(&["More", "Undo"]);
    assert_eq!(fen(&mut tab), "gle/1c1/1CG/EL1[] w");
    tab.reload();
    tab.keys(&["KeyZ"]);
    assert_eq!(fen(&mut tab), "gle/1c1/1C1/ELG[] w");
    tab.keys(&["KeyY", "KeyY"]);
    assert_eq!(fen(&mut tab), "1le/gc1/1CG/EL1[] w");
}

#[test]
fn a_position_is_in_my_games_from_its_first_edit_however_impossible_it_is() {
    let mut tab = Tab::open(EDITOR);
    assert_eq!(tab.my_games(), [""; 0]);
    tab.taps(&["^b4,", "Change the piece's owner"]);
    tab.drag("^a1,", "box");
    let made = pieces(&tab);
    tab.go("#/games");
    tab.tap("^Animal Shogi: Position, 7 on the board");
    assert_eq!(pieces(&tab), made);
    assert_lacks(tab.text_at("#/"), "Continue");
}

#[test]
fn a_tap_puts_a_piece_on_another_and_a_drag_takes_the_other_instead() {
    let mut tab = Tab::open(EDITOR);
    tab.taps(&["^c1,", "^b3,"]);
    assert_eq!(fen(&mut tab), "gle/1G1/1C1/EL1[] w");
    tab.tap("^a1,");
    play(&mut tab, "b2a2");
    assert_eq!(fen(&mut tab), "gle/1G1/C2/EL1[] w");
}
