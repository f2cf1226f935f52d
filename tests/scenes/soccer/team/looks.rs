//! Every page and sheet, at every size, in both languages and themes.

use goraku::platform::Role as NodeRole;

use super::*;

/// Checks the buttons at each size, and takes a picture if `SCREENSHOTS` is set. Lists scroll, so a button may be
/// above or below the screen, but not beside it.
pub fn photograph(tab: &mut Tab, name: &str) {
    for size in SIZES.into_iter().rev() {
        tab.resize(size);
        tab.wait_in_steps(0.5, 0.25);
        for node in tab.nodes().into_iter().filter(|node| node.role == NodeRole::Button) {
            let [x, _, w, h] = node.rect;
            assert!(
                w > 43.5 && h > 43.5 && x >= 0.0 && x + w <= size.0,
                "{} on {size:?}: {:?}",
                node.label,
                node.rect
            );
        }
        tab.screenshot(&format!("team-{name}-{}", size.0));
    }
}

fn tour(locale: &str, dark: bool) {
    let say = |english, japanese| if locale == "en" { english } else { japanese };
    let mut tab = Tab::open_on(Default::default(), MY_TEAM, |page| {
        (page.device.locale, page.device.dark) = (locale.into(), dark);
    });
    let show = |tab: &mut Tab, name: &str| photograph(tab, &format!("{locale}-{name}"));
    tab.wait_in_steps(5.0, 0.25);
    show(&mut tab, "start");
    tab.activate(say("Add a card", "カードを足す"));
    show(&mut tab, "actions");
    tab.activate(say("With the ball: cross", "ボールを持ったら：クロス"));
    show(&mut tab, "conditions");
    tab.go(&link_to(friend()));
    tab.wait_in_steps(5.0, 0.25);
    show(&mut tab, "friend");
    tab.tap(say("Copy to My team", "マイチームにコピー"));
    tab.wait_in_steps(10.0, 0.25);
    tab.activate(say("^Card 2", "^カード2"));
    show(&mut tab, "cards");
    for (name, button) in [
        ("style", say("Style", "さくせん")),
        ("look", say("Look", "見た目")),
        ("share", say("Share", "共有")),
    ] {
        tab.tap(button);
        show(&mut tab, name);
    }
    tab.tap(say("Close", "閉じる"));
    tab.tap(say("^Rivals", "^ライバル"));
    show(&mut tab, "rivals");
    tab.paint();
}

#[test]
fn with_reduced_motion_the_camera_holds_still() {
    for reduced_motion in [true, false] {
        let mut tab = Tab::open_on(Default::default(), "#/soccer?team=owls", |page| {
            (page.size, page.device.reduced_motion) = (SMALL, reduced_motion);
        });
        let corners: Vec<_> = (0..6)
            .map(|_| {
                tab.wait_in_steps(1.0, 0.25);
                // The top left corner of the whole stadium, where no player goes and the crowd sits still.
                let picture = tab.paint();
                (66..70)
                    .flat_map(|y| picture.pixels[y * picture.width as usize..][20..44].to_vec())
                    .collect::<Vec<_>>()
            })
            .collect();
        tab.screenshot(&format!("team-reduced-{reduced_motion}"));
        assert_eq!(corners.iter().all(|corner| *corner == corners[0]), reduced_motion);
    }
}

#[test]
fn every_button_can_be_touched_in_english_by_day() {
    tour("en", false);
}

#[test]
fn every_button_can_be_touched_in_japanese_by_night() {
    tour("ja", true);
}
