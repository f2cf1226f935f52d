//! The menu, the sheets, links and the address bar.

use goraku::platform::Phase;
use goraku::play::saves::Memory;
use goraku::ui::vec2;

use crate::support::games::{SAMPLES, SHOGI};
use crate::support::*;

#[test]
fn a_bad_link_opens_a_working_menu_with_a_message_that_names_the_cause() {
    let too_long = format!("#/shogi?moves={}", "b2b3,".repeat(60_000));
    for (link, message) in [
        ("#/chess", "Unknown game “chess”"),
        ("#/shogi?fen=gle/1c1/1C1/E1G[] w", "lion"),
        ("#/shogi?opponent=human&moves=b2b3,a4a2", "Move 2, “a4a2”: The giraffe cannot step"),
        ("#/concentration?cards=13", "13"),
        ("#/shogi?v=99", "newer version"),
        (&too_long, "too long: the limit is 256 KB"),
    ] {
        let mut tab = Tab::open(link);
        assert_matches(tab.status(), &format!("could not be opened.*{message}"));
        assert_eq!(tab.address(), "#/");
        tab.tap("^Animal Shogi");
        assert_matches(tab.status(), "^Board 1 of");
    }
}

#[test]
fn the_question_mark_opens_how_to_play_in_every_game() {
    for sample in SAMPLES {
        let mut tab = Tab::open(sample.link);
        tab.keys(&["Shift+Slash"]);
        assert!(tab.has("Next"), "{}", sample.title);
    }
}

#[test]
fn a_game_by_post_stays_one_record_and_another_link_starts_another() {
    let mut tab = Tab::open(SHOGI.link);
    tab.drag("^c1", "^c2");
    let sent = tab.shared("Share");
    assert_eq!(sent, "#/shogi?v=1&opponent=human&moves=c1c2");

    tab.go("#/");
    tab.tap("Open a link");
    tab.fill("Link", &format!(" {ORIGIN}{sent},a4a3 "));
    tab.tap("Open");
    assert_matches(tab.status(), "giraffe a4 to a3");
    assert_eq!(tab.my_games().len(), 1);

    tab.go(&format!("{}&moves=b1a2", SHOGI.link));
    tab.taps(&["Menu", "My games", "^Animal Shogi: Two players, 2 moves"]);
    assert_matches(tab.status(), "giraffe a4 to a3");
}

#[test]
fn the_address_follows_a_game_only_at_rest_and_share_always_gives_the_present() {
    let mut tab = Tab::open("#/concentration?v=1&seed=7&cards=52");
    for card in 1..=20 {
        tab.tap(&format!("^card {card},"));
    }
    assert_eq!(tab.page.borrow().links_shown, [""; 0]);
    let before = tab.text();
    let shared = tab.shared("Share");
    assert_matches(&shared, "moves=.*,20$");
    assert_eq!(tab.link(), shared);
    assert_eq!(tab.page.borrow().links_shown.len(), 1);
    assert_eq!(before.matches("matched").count(), Tab::open(&shared).text().matches("matched").count());
}

#[test]
fn every_game_is_as_it_was_after_a_reload_in_a_second_tab_and_from_continue() {
    for sample in SAMPLES {
        let mut tab = Tab::open("#/");
        tab.play_into(&sample);
        tab.reload();
        let mut second = tab.duplicate();
        tab.go("#/");
        tab.tap(&format!("^Continue {}", sample.title));
        for tab in [&mut tab, &mut second] {
            tab.unpause();
            assert_matches(tab.text(), sample.kept);
        }
        assert_eq!(tab.my_games().len(), 1, "{}", sample.title);
    }
}

#[test]
fn the_language_follows_the_device_and_settings_outlast_a_reload() {
    let mut tab = Tab::open_on(Memory::default(), "#/", |page| page.device.locale = "ja-JP".into());
    assert_eq!(tab.status(), "ゲームを選んでください。");
    tab.taps(&["設定", "言語：English", "Theme: Light", "Sound: Off", "Motion: Reduced"]);
    tab.reload();
    tab.tap("Settings");
    assert_matches(tab.text(), "(?s)Language: English ✓.*Sound: Off ✓.*Theme: Light ✓.*Motion: Reduced ✓");
}

#[test]
fn the_menu_and_its_sheets_fit_every_screen() {
    let mut tab = Tab::open(&format!("{}&moves=c1c2", SHOGI.link));
    for size in SIZES {
        tab.resize(size);
        tab.go("#/");
        for name in ["Settings", "Close", "^Animal Shogi", "How to play", "Next", "Close", "^Play: ", "More"]
        {
            tab.wait(0.5);
            tab.assert_touchable();
            tab.tap(name);
        }
    }
}

#[test]
fn a_window_of_any_size_is_survived() {
    for link in include_str!("../data/scenes.txt").lines() {
        let mut tab = Tab::open(link);
        tab.blur();
        tab.wait(2.0);
        let status = tab.status();
        for size in [(1.0, 1.0), (190.0, 150.0), (30.0, 900.0), (900.0, 30.0), PHONE] {
            tab.resize(size);
        }
        assert_eq!(tab.status(), status, "{link}");
    }
}

#[test]
fn an_hour_in_a_hidden_tab_changes_no_game_and_one_in_real_time_waits_to_be_resumed() {
    for sample in SAMPLES {
        let mut tab = Tab::open("#/");
        tab.play_into(&sample);
        tab.set_hidden(true);
        let saved = |tab: &Tab| -> Vec<_> {
            let mut texts = tab.storage.texts();
            texts.retain(|key, _| key.contains(".record."));
            let data = texts.values().map(|text| serde_json::from_str::<serde_json::Value>(text).unwrap());
            let kept = |mut save: serde_json::Value| {
                // The frames in which the page is shown again take a few milliseconds of a running clock.
                let clock =
                    save.pointer_mut("/data/notes/milliseconds").and_then(|time| time.take().as_u64());
                (save["data"]["link"].take(), save["data"]["notes"].take(), clock.map(|time| time / 100))
            };
            data.map(kept).collect()
        };
        let before = saved(&tab);
        assert_eq!(before.len(), 1);
        tab.skip(3600.0);
        tab.set_hidden(false);
        assert_eq!(tab.status().starts_with("Paused"), sample.is_real_time, "{}", sample.title);
        tab.set_hidden(true);
        assert_eq!(saved(&tab), before);
    }
}

#[test]
fn turning_or_resizing_the_screen_in_mid_gesture_makes_no_move_and_leaves_no_finger_down() {
    let (width, height) = SMALL;
    for sample in SAMPLES {
        let mut tab = Tab::open_on(Memory::default(), sample.link, |page| page.size = SMALL);
        (sample.begin)(&mut tab);
        for size in [(height, width), (width, height - 60.0)] {
            let held = sample.held.map_or(vec2(width, height) / 2.0, |name| tab.rect(name).center());
            tab.pointer(1, Phase::Down, held);
            tab.pointer(1, Phase::Move, vec2(width / 2.0, height / 2.0 - 70.0));
            tab.resize(size);
            tab.pointer(1, Phase::Move, vec2(width / 2.0, 300.0));
            tab.pointer(1, Phase::Up, vec2(width / 2.0, 300.0));
            tab.resize(SMALL);
            tab.unpause();
        }
        assert_lacks(tab.address(), "moves=");
        (sample.begin)(&mut tab);
        (sample.play)(&mut tab);
        assert_matches(tab.text(), sample.kept);
    }
}

#[test]
fn home_is_in_one_corner_on_every_screen_of_a_phone_on_its_side() {
    for (index, link) in include_str!("../data/scenes.txt").lines().enumerate() {
        for size in [SIDEWAYS, (568.0, 320.0)] {
            let mut tab = Tab::open_on(Default::default(), link, |page| page.size = size);
            tab.wait(1.0);
            tab.screenshot(&format!("sideways-{}-{index:02}", size.0));
            if tab.has("Menu") && !tab.has("Close") && link.contains('?') {
                assert_eq!(tab.rect("Menu").point(), goraku::ui::vec2(8.0, tab.rect("Menu").y), "{link}");
                assert!(tab.rect("Menu").y < 44.0, "{link}");
            }
        }
    }
}

#[test]
fn every_screen_of_a_game_that_has_more_leads_to_its_ladder() {
    let links = include_str!("../data/scenes.txt").lines().filter(|link| link.contains('?'));
    let mut lacking = Vec::new();
    for link in links {
        let mut tab = Tab::open(link);
        let has_way = |tab: &Tab| tab.has("^(Ladder|Battles)$");
        if tab.has("More") && !has_way(&tab) {
            tab.tap("More");
            lacking.extend((!has_way(&tab)).then_some(link));
        }
    }
    assert_eq!(lacking, [""; 0]);
}
