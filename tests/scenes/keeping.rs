//! Keeping saves where the browser would lose them: asking it to persist, the offers, and bringing progress over.

use goraku::platform::{Event, Retention};
use goraku::play::saves::Memory;

use crate::support::games::{SAMPLES, SHOGI};
use crate::support::{DAY, ORIGIN, PHONE, SIDEWAYS, SMALL, Tab, assert_matches, released_storage};

const IPHONE: Retention = Retention::OneWeek { has_dock: false };
const ITCH: Retention = Retention::Framed { has_own_site: true };
const KEEP: &str = "Keep your games";
const WELCOME: &str = "Played before?";

fn open(retention: Retention, storage: Memory) -> Tab {
    let mut tab = Tab::open_on(storage, "#/", |page| {
        (page.device.retention, page.device.can_persist) = (retention, true);
    });
    tab.wait(1.0);
    tab
}

fn go_to_menu(tab: &mut Tab) {
    tab.go("#/");
    tab.wait(1.0);
}

/// A tab that has made a move, and is back at the menu.
fn after_a_move(retention: Retention) -> Tab {
    let mut tab = open(retention, Memory::default());
    tab.play_into(&SHOGI);
    go_to_menu(&mut tab);
    tab
}

/// Taps each button once there has been time to see it.
fn choose(tab: &mut Tab, names: &[&str]) {
    for name in names {
        tab.tap(name);
        tab.wait(1.0);
    }
}

fn times_asked(tab: &Tab) -> usize {
    tab.page.borrow().times_asked_to_persist
}

#[test]
fn nothing_is_asked_or_offered_until_there_is_progress_and_play_has_stopped() {
    for sample in &SAMPLES {
        let mut tab = open(IPHONE, Memory::default());
        tab.go(SHOGI.link);
        go_to_menu(&mut tab);
        tab.play_into(sample);
        assert_eq!((times_asked(&tab), tab.has(KEEP)), (0, false), "{}", sample.title);
        go_to_menu(&mut tab);
        assert_eq!((times_asked(&tab), tab.has(KEEP)), (1, true), "{}", sample.title);
    }
}

#[test]
fn a_player_who_never_sees_the_menu_has_the_browser_asked_as_a_game_ends_and_then_monthly() {
    let mut tab = open(Retention::Lasting, Memory::default());
    tab.lose_at_shogi(1);
    assert_eq!(times_asked(&tab), 1);
    for (days, times) in [(29.0, 1), (2.0, 2)] {
        tab.go("#/records");
        tab.skip(days * DAY);
        go_to_menu(&mut tab);
        tab.reload();
        assert_eq!((times_asked(&tab), tab.has(KEEP)), (times, false));
    }
}

#[test]
fn the_offer_is_made_once() {
    for retention in [IPHONE, ITCH] {
        let mut tab = after_a_move(retention);
        choose(&mut tab, &["Close"]);
        assert!(!tab.has(KEEP));
        tab.lose_at_shogi(1);
        go_to_menu(&mut tab);
        tab.reload();
        assert!(!tab.has(KEEP));
    }
}

#[test]
fn progress_that_is_copied_in_a_tab_is_pasted_into_the_new_app() {
    let mut tab = after_a_move(IPHONE);
    assert!(tab.has("Add to Home Screen"));
    choose(&mut tab, &["Copy progress"]);
    assert_matches(tab.status(), "^Copied");

    let mut app = open(Retention::SeparateApp, Memory::default());
    app.reload();
    app.wait(1.0);
    app.page.borrow_mut().clipboard = "milk, eggs".into();
    choose(&mut app, &["Paste progress"]);
    assert_matches(app.status(), "^That is not your progress");
    app.page.borrow_mut().clipboard = tab.page.borrow().clipboard.clone();
    choose(&mut app, &["Paste progress", "Import"]);
    assert_eq!((times_asked(&app), app.has(WELCOME), app.has(KEEP)), (1, false, false));
    choose(&mut app, &["^Continue"]);
    assert_matches(app.text(), SHOGI.kept);
}

#[test]
fn the_backup_sheet_copies_and_pastes_too_and_a_refused_clipboard_gets_a_field() {
    let mut tab = open(IPHONE, released_storage(""));
    choose(&mut tab, &["Close", "Settings", "Backup", "Copy progress"]);

    let mut app = open(Retention::SeparateApp, Memory::default());
    choose(&mut app, &["Start fresh"]);
    app.reload();
    app.wait(1.0);
    choose(&mut app, &["Settings", "Backup", "Paste progress"]);
    app.fill("Link", &tab.page.borrow().clipboard);
    choose(&mut app, &["Open", "Import"]);
    assert!(!app.my_games().is_empty());
    assert_eq!(app.my_games(), tab.my_games());
}

#[test]
fn a_backup_saved_in_a_frame_opens_in_the_new_app() {
    let mut tab = after_a_move(ITCH);
    choose(&mut tab, &["Save a backup", "Open site"]);
    assert_eq!(tab.page.borrow().sites_opened, [format!("{ORIGIN}#/")]);
    assert!(!after_a_move(Retention::Framed { has_own_site: false }).has("Open site"));

    let mut app = open(Retention::SeparateApp, Memory::default());
    choose(&mut app, &["Choose a file"]);
    app.send(Event::Picked(tab.page.borrow().exported.clone()));
    app.wait(1.0);
    choose(&mut app, &["Import", "^Continue"]);
    assert_matches(app.text(), SHOGI.kept);
}

#[test]
fn an_app_that_has_progress_is_offered_nothing() {
    assert_eq!(
        open(Retention::SeparateApp, released_storage("")).names(),
        open(Retention::Lasting, released_storage("")).names()
    );
}

#[test]
fn each_sheet_fits_each_phone_in_both_languages() {
    let mac = Retention::OneWeek { has_dock: true };
    for (name, retention) in
        [("home", IPHONE), ("dock", mac), ("frame", ITCH), ("app", Retention::SeparateApp)]
    {
        for (locale, close) in [("en", "Close"), ("ja", "閉じる")] {
            for size in [PHONE, SIDEWAYS, SMALL] {
                let storage = if name == "app" { Memory::default() } else { released_storage("shogi") };
                let mut tab = Tab::open_on(storage, "#/", |page| {
                    (page.size, page.device.retention, page.device.locale) = (size, retention, locale.into());
                });
                tab.wait(1.0);
                tab.screenshot(&format!("keeping-{name}-{locale}-{}", size.0));
                assert!(tab.has(close), "{}", tab.text());
                tab.assert_touchable();
            }
        }
    }
}
