//! The story between the battles of the campaign.

use super::*;

#[test]
fn a_win_leads_through_one_page_that_a_tap_anywhere_skips() {
    let mut tab = Tab::open("#/tactics?level=1");
    play(&mut tab, par_line(1));
    tab.tap("Next");
    assert_matches(tab.status(), "^Pip the duckling: I only found the golden key");
    tab.reload();
    assert_eq!(tab.address(), "#/tactics?story=1");
    tab.tap(goraku::ui::vec2(100.0, 400.0));
    assert_matches(tab.status(), "^Turn 1.*2. Line of Fire");
    assert_matches(tab.text_at("#/tactics?level=5"), "Turn 1");
}

#[test]
fn every_page_leads_on_and_the_last_leads_to_the_expedition() {
    let mut tab = Tab::open("#/tactics");
    for after in 1..=15 {
        tab.resize(SIZES[after % SIZES.len()]);
        tab.go(&format!("#/tactics?story={after}"));
        tab.wait(2.5);
        tab.assert_touchable();
        tab.screenshot(&format!("tactics-story-{after:02}"));
        assert!(tab.has(&if after < 15 { format!(r"^{}\. ", after + 1) } else { "Expedition".into() }));
    }
    tab.go("#/tactics?story=16");
    assert_matches(tab.status(), "story must be .* 1 to 15");
}
