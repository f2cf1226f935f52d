//! Every screen at every size.

use goraku::platform::Role;

use super::*;

/// Every button but the squares of a map is on screen and finger-sized.
pub fn look(tab: &mut Tab, name: &str) {
    tab.wait(1.5);
    let ((width, height), squares) = (tab.page.borrow().size, squares(tab));
    tab.screenshot(&format!("tactics-{name}-{width}"));
    for node in tab.nodes().iter().filter(|node| node.role == Role::Button && !squares.contains(&node.label))
    {
        let [x, y, w, h] = node.rect;
        assert!(w > 43.5 && h > 43.5, "{name}: {} is {w} by {h} on {width}", node.label);
        assert!(
            x > -0.5 && y > -0.5 && x + w < width + 0.5 && y + h < height + 0.5,
            "{name}: {}",
            node.label
        );
    }
}

#[test]
fn every_screen_fits_every_size() {
    for size in SIZES {
        let mut tab = Tab::open_on(released_storage("tactics.medals"), "#/tactics", |page| page.size = size);
        look(&mut tab, "trail");
        tab.go("#/daily");
        tab.tap("^Tactics");
        tab.wait_for("Turn 1");
        hint(&mut tab);
        look(&mut tab, "hint");
        tab.wait(10.0);
        follow_hints(&mut tab);
        look(&mut tab, "result");
        tab.taps(&["Close", "Replay"]);
        look(&mut tab, "replay");

        tab.go("#/tactics?seed=8&difficulty=easy");
        tab.wait_for("Turn 1");
        follow_hints_until(&mut tab, "Turn 2");
        tab.taps(&["Battles", "Skirmish"]);
        look(&mut tab, "skirmish");

        tab.go(TRAINING);
        paint(&mut tab, "water", "g6");
        look(&mut tab, "training");
        tab.go(EDITOR);
        paint(&mut tab, "water", "b9");
        look(&mut tab, "editor");
        tab.tap("Text");
        look(&mut tab, "text");
        tab.taps(&["Close", "Set up"]);
        (0..2).for_each(|_| tab.activate("Width: less"));
        look(&mut tab, "shrink");
        tab.go("#/games");
        tab.wait(1.0);
        tab.screenshot(&format!("tactics-games-{}", size.0));
        assert_eq!(tab.my_games().len(), 4);
    }
}

#[test]
fn the_palettes_are_finger_sized_on_the_smallest_phone_on_its_side() {
    for link in [EDITOR, TRAINING] {
        let tab = Tab::open_on(Default::default(), link, |page| page.size = (568.0, 320.0));
        let paints = tab.all("^Paint ");
        assert!(paints.len() == 10 && paints.iter().all(|paint| paint.rect[3] > 43.5), "{paints:?}");
    }
}
