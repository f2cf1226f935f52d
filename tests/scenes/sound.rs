//! Which tune plays, when its layer joins in, the volumes, and vibration.

use goraku::play::saves::Memory;
use goraku::ui::sound::Vibration;

use crate::support::games::{SAMPLES, SHOGI, SOCCER};
use crate::support::{SIZES, Tab, assert_matches, released_storage};

fn phone(link: &str) -> Tab {
    Tab::open_on(Memory::default(), link, |page| page.device.can_vibrate = true)
}

fn has_layer(tab: &Tab) -> bool {
    tab.page.borrow().mix.has_layer
}

/// The music's volume, and the gain of the last effect since this was last asked.
fn volumes(tab: &Tab) -> (f32, Option<f32>) {
    let mut page = tab.page.borrow_mut();
    (page.mix.volume, std::mem::take(&mut page.effects).pop())
}

#[track_caller]
fn assert_felt(tab: &Tab, wanted: &[Vibration]) {
    let felt = std::mem::take(&mut tab.page.borrow_mut().vibrations);
    assert_eq!(felt, Vec::from_iter(wanted.iter().map(|vibration| vibration.pattern())));
}

#[test]
fn each_game_has_its_own_tune_which_goes_on_from_screen_to_screen() {
    let mut tab = Tab::open("#/");
    tab.go("#/daily");
    for sample in &SAMPLES {
        tab.go(sample.link);
        tab.go(&format!("{}?ladder=1", sample.link.split('?').next().unwrap()));
        tab.go(sample.link);
    }
    tab.go("#/records");
    tab.go("#/");
    let tunes = ["menu", "shogi", "concentration", "chains", "soccer", "tactics", "menu"];
    assert_eq!(tab.page.borrow().tunes, tunes);
}

#[test]
fn a_hidden_page_is_silent_and_goes_on_with_the_same_tune() {
    let mut tab = Tab::open(SOCCER.link);
    tab.set_hidden(true);
    tab.page.borrow_mut().effects.clear();
    tab.wait_in_steps(3.0, 0.25);
    assert_eq!(volumes(&tab), (0.0, None));
    tab.set_hidden(false);
    assert_eq!(volumes(&tab).0, 0.55);
    assert_eq!(tab.page.borrow().tunes, ["soccer"]);
}

#[test]
fn the_music_makes_way_for_a_result_and_for_nothing_else() {
    let mut tab = Tab::open("#/");
    tab.play_into(&SHOGI);
    assert!(tab.page.borrow().ducks.is_empty());
    tab.resign();
    assert!(matches!(tab.page.borrow().ducks[..], [1.0..2.0]));
}

#[test]
fn music_and_effects_have_their_own_volumes_which_are_kept() {
    let mut tab = Tab::open("#/");
    tab.taps(&["Settings", "Volume"]);
    assert_eq!(volumes(&tab), (0.55, Some(1.0)));
    for (button, wanted) in [
        ("Music: High", (1.0, Some(1.0))),
        ("Effects: Off", (1.0, None)),
        ("Effects: Low", (1.0, Some(0.3))),
        ("Music: Off", (0.0, Some(0.3))),
        ("Music: Low", (0.3, Some(0.3))),
        ("Close", (0.3, None)),
        ("Sound: Off", (0.0, None)),
        ("Sound: On", (0.3, Some(0.3))),
    ] {
        tab.tap(button);
        assert_eq!(volumes(&tab), wanted, "{button}");
    }
    tab.reload();
    tab.taps(&["Settings", "Volume"]);
    assert_eq!(volumes(&tab), (0.3, Some(0.3)));

    tab.taps(&["Music: Off", "Effects: Off"]);
    tab.back();
    assert_matches(tab.text(), "Sound: Off ✓");
    tab.tap("Sound: On");
    assert_eq!(volumes(&tab), (0.55, Some(1.0)));
}

#[test]
fn a_released_save_with_the_sound_off_stays_silent_and_still() {
    let mut tab = Tab::open_on(released_storage("settings"), "#/", |page| page.device.can_vibrate = true);
    tab.play_into(&SHOGI);
    assert_eq!(volumes(&tab), (0.0, None));
    assert!(tab.page.borrow().tunes.is_empty());
    assert_felt(&tab, &[]);
    tab.taps(&["More", "Settings", "Volume", "Music: Low"]);
    assert_eq!(volumes(&tab), (0.3, None));
    assert_matches(tab.text(), "(?s)Effects: Off ✓.*Vibration: Off ✓");
}

#[test]
fn both_sheets_fit_every_screen() {
    for (index, size) in SIZES.into_iter().chain(SIZES).enumerate() {
        let is_iphone = index >= SIZES.len();
        let mut tab = Tab::open_on(Memory::default(), "#/", |page| {
            (page.size, page.device.can_vibrate, page.device.has_silent_mode) = (size, !is_iphone, is_iphone);
            (page.device.locale, page.device.dark) = (if is_iphone { "ja" } else { "en" }.into(), is_iphone);
        });
        for (sheet, button) in [("settings", "^(Settings|設定)$"), ("volume", "^(Volume|音量)$")] {
            tab.tap(button);
            tab.wait(0.5);
            tab.screenshot(&format!("{sheet}-{index}"));
            tab.assert_touchable();
        }
        assert_eq!(tab.has("^(Vibration|振動)"), !is_iphone);
    }
}

#[test]
fn vibration_needs_a_device_that_can_and_its_switch() {
    let mut tab = Tab::open("#/");
    tab.play_into(&SHOGI);
    assert_felt(&tab, &[]);

    let mut tab = phone("#/");
    tab.taps(&["Settings", "Volume", "Vibration: Off"]);
    tab.play_into(&SHOGI);
    assert_felt(&tab, &[]);
    tab.taps(&["More", "Settings", "Volume", "Vibration: On"]);
    assert_felt(&tab, &[Vibration::Thump]);
}

#[test]
fn in_shogi_a_capture_is_felt_and_the_layer_answers_an_attack_on_a_lion() {
    let mut tab = phone(SHOGI.link);
    assert!(!has_layer(&tab));
    tab.taps(&["^b2", "^b3"]);
    assert!(has_layer(&tab));
    assert_felt(&tab, &[Vibration::Thump]);
    tab.taps(&["^b4", "^b3"]);
    assert!(!has_layer(&tab));
    assert_felt(&tab, &[Vibration::Thump]);
    tab.taps(&["^c1", "^c2"]);
    assert_felt(&tab, &[]);
}

#[test]
fn in_concentration_a_persons_pair_is_felt_and_the_layer_answers_a_run() {
    let link = "#/concentration?seed=7&cards=12";
    let rank = |card: usize| {
        let (mut tab, name) = (Tab::open(link), format!("^card {card},"));
        tab.tap(&name);
        tab.node(&name).label.split(' ').nth(2).unwrap().to_owned()
    };
    let mut cards = Vec::from_iter(1..=12);
    cards.sort_by_cached_key(|&card| rank(card));
    let mut tab = phone(link);
    for (pair, cards) in (1..).zip(cards.chunks(2)) {
        cards.iter().for_each(|card| tab.tap(&format!("^card {card},")));
        assert_felt(&tab, &[Vibration::Tap]);
        assert_eq!(has_layer(&tab), (2..6).contains(&pair), "pair {pair}");
    }
    tab.wait_in_steps(2.0, 0.25);
    tab.taps(&["Close", "Replay"]);
    tab.wait_in_steps(6.0, 0.25);
    assert!(tab.has("^card .*, matched"));
    assert_felt(&tab, &[]);
}

#[test]
fn in_chains_the_layer_answers_a_high_stack() {
    let (mut tab, mut layers) = (phone("#/chains?seed=775"), Vec::new());
    tab.wait_for("Pair 1");
    tab.hold("ArrowDown", true);
    for _ in 0..60 {
        tab.wait_in_steps(0.25, 0.25);
        layers.push(has_layer(&tab));
    }
    layers.dedup();
    assert_eq!(layers, [false, true, false]);
}

#[test]
fn in_chains_a_pop_is_felt_but_not_in_the_replay() {
    let mut tab = phone("#/chains?seed=775");
    // Pairs that are spread over the field sooner or later make four of a colour.
    let (left, right) = (["ArrowLeft"; 2], ["ArrowRight"; 3]);
    for (pair, keys) in
        (1..=30).zip([&left[..], &left[1..], &[], &right[2..], &right[1..], &right].iter().cycle())
    {
        tab.wait_for(&format!("Pair {pair}"));
        if !tab.page.borrow().vibrations.is_empty() {
            break;
        }
        tab.keys(keys);
        tab.hold("ArrowDown", true);
        tab.wait_for(&format!("Pair {}", pair + 1));
        tab.hold("ArrowDown", false);
    }
    assert_felt(&tab, &[Vibration::Tap]);
    let link = tab.link();
    tab.go(&format!("{link}&replay=1"));
    tab.page.borrow_mut().effects.clear();
    tab.wait_in_steps(40.0, 0.25);
    assert!(volumes(&tab).1.is_some());
    assert_felt(&tab, &[]);
}

#[test]
fn in_soccer_only_a_player_feels_a_goal_and_the_layer_answers_the_last_half_minute() {
    let mut tab = phone(SOCCER.link);
    tab.taps(&["More", "Close"]);
    tab.unpause();
    while !has_layer(&tab) {
        assert!(!tab.text().contains("Clock: 2:32"));
        tab.wait_in_steps(0.5, 0.25);
    }
    assert_matches(tab.text(), "Clock: 2:30");
    assert_matches(tab.status(), "[1-9]");
    assert_felt(&tab, &[]);

    let mut tab = phone(SOCCER.link);
    for _ in 0..180 {
        tab.keys(&["ArrowUp"]);
        tab.wait_in_steps(1.0, 0.25);
        if !tab.page.borrow().vibrations.is_empty() {
            break;
        }
    }
    assert_matches(tab.status(), "(?i)goal|scores");
    assert_eq!(tab.page.borrow().vibrations.len(), 1);
}

#[test]
fn in_tactics_a_blow_is_felt_and_the_layer_answers_an_animal_in_danger() {
    let mut tab = phone("#/tactics?map=goal_rout/....../....../....../soldier_a1/raider_c1");
    let mut layers = vec![has_layer(&tab)];
    assert_felt(&tab, &[]);
    for _ in 0..12 {
        tab.keys(&["KeyE"]);
        tab.wait_in_steps(2.0, 0.1);
        layers.push(has_layer(&tab));
    }
    layers.dedup();
    assert_eq!(layers, [false, true, false]);
    assert_eq!(tab.page.borrow().vibrations[0], Vibration::Thump.pattern());
}
