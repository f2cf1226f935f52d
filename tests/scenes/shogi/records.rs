//! Bringing games in from other programs, handing them on, and the notation of Japanese books.

use super::*;

const PGN: &str = "[Variant \"Dobutsu\"]\n\n1. Cxb3 Exb3 1-0";

fn paste(tab: &mut Tab, text: &str) {
    tab.taps(&["More", "Paste or copy"]);
    tab.fill("Position to load", text);
    tab.tap("Load");
}

#[test]
fn the_editor_takes_the_position_of_a_game_s_link_and_sends_a_record_to_the_review() {
    let mut tab = Tab::open(EDITOR);
    paste(&mut tab, "https://example.org/#/shogi?v=1&opponent=human&moves=b2b3");
    assert_eq!(key(&mut tab, "edit").unwrap(), "gle/1C1/3/ELG[C] b - - 0 1");
    tab.keys(&["KeyZ"]);
    assert_eq!(key(&mut tab, "edit").unwrap(), "gle/1c1/1C1/ELG[] w - - 0 1");
    paste(&mut tab, PGN);
    assert_matches(tab.status(), "“1-0”, is not on the board");
    assert!(tab.has("^Graph of who is winning"));
    assert_eq!(moves(&mut tab), "b2b3,c4b3");
}

#[test]
fn a_finished_game_and_its_review_are_exported() {
    let mut tab = Tab::open(&format!("{TWO_PLAYERS}&moves=b2b3,a4a3,b3b4"));
    tab.wait(1.0);
    tab.taps(&["Export", "Copy KIF"]);
    assert_matches(&tab.page.borrow().clipboard, r"3   ２一ひよこ成\(22\)\nまで3手で先手の勝ち");
    tab.go("#/shogi?moves=b2b3,a4a3,b3b4&review=2");
    tab.taps(&["More", "Export", "Copy PGN", "Open in lishogi"]);
    assert_matches(&tab.page.borrow().clipboard, r"1\. Cxb3 Ga3 2\. Cxb4=H 1-0");
    assert_eq!(
        tab.page.borrow().sites_opened,
        ["https://lishogi.org/analysis/dobutsu?moves=2c2b_3a3b_2b2a%2B#2"]
    );
}

#[test]
fn japanese_names_squares_as_books_do_and_links_stay_the_same() {
    let mut tab = Tab::open_on(Default::default(), TWO_PLAYERS, |page| page.device.locale = "ja".into());
    tab.drag("^C4、先手のきりん", "^C3、");
    assert_matches(tab.status(), "きりんをC4からC3へ");
    assert_eq!(moves(&mut tab), "c1c2");
}
