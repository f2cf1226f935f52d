//! A device's clock, zoom and silent mode.

use goraku::play::Store;
use goraku::play::saves::{Memory, games};

use crate::support::games::{SAMPLES, SHOGI, SOCCER};
use crate::support::{DAY, SMALL, START, Tab, assert_matches};

#[test]
fn setting_the_calendar_neither_stops_nor_hurries_a_match() {
    let play = |shift: f64| {
        let mut tab = Tab::open("#/");
        tab.play_into(&SOCCER);
        for _ in 0..20 {
            tab.set_calendar_ahead(shift);
            tab.wait(0.1);
        }
        tab.text()
    };
    assert_eq!([play(DAY), play(-DAY)], [play(0.0), play(0.0)]);
}

#[test]
fn saves_and_the_daily_follow_the_calendar_when_it_runs_ahead_as_after_a_sleep() {
    let mut tab = Tab::open("#/");
    tab.set_calendar_ahead(3.0 * DAY);
    tab.play_into(&SHOGI);
    tab.go("#/daily");
    assert_matches(tab.status(), "^4 January");
    let touched = games::list(&mut Store::new(tab.storage.clone(), 0))[0].details.touched;
    assert_eq!(((touched as f64 / 1000.0 - START) / DAY).floor(), 3.0);
}

#[test]
fn each_step_of_the_browsers_zoom_makes_things_larger_on_a_large_screen() {
    for (width, height) in [(1920.0, 950.0), (3840.0, 2160.0)] {
        let heights = [0.9, 1.0, 1.1, 1.25, 1.5, 2.0].map(|zoom| {
            let tab = Tab::open_on(Memory::default(), "#/", |page| {
                (page.size, page.device.density) = ((width / zoom, height / zoom), zoom);
            });
            tab.rect("Settings").h * zoom
        });
        assert!(heights.windows(2).all(|pair| pair[1] > pair[0] * 1.04), "{heights:?}");
    }
}

#[test]
fn each_game_fits_a_4k_screen() {
    for sample in &SAMPLES {
        let mut tab = Tab::open_on(Memory::default(), "#/", |page| page.size = (3840.0, 2160.0));
        tab.play_into(sample);
        tab.wait(0.5);
        tab.screenshot(&format!("4k-{}", sample.title));
        tab.assert_touchable();
    }
}

#[test]
fn silent_mode_is_obeyed_unless_sound_is_always_on() {
    let mut tab = Tab::open("#/");
    tab.tap("Settings");
    assert!(!tab.has("Sound: Always"));

    let mut tab = Tab::open_on(Memory::default(), "#/", |page| {
        (page.size, page.device.has_silent_mode) = (SMALL, true);
    });
    for (button, ignores) in [("Settings", false), ("Sound: Always", true), ("Sound: On", false)] {
        tab.wait(1.0);
        tab.tap(button);
        assert_eq!(tab.page.borrow().ignores_silent_mode, ignores);
    }
    tab.assert_touchable();
}
