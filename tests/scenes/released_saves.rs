//! The saves and links in `tests/data/fixtures/`, which the first release wrote as it was played.
//! They open whole, and damage to them is survived.

use goraku::platform::Address;
use goraku::play::saves::Memory;
use goraku::play::{Link, Rng};
use serde_json::{Value, json};

use crate::support::*;

/// For each save that is not a game: a link, the buttons to press there, and what then shows that it was read.
const SHOWN: [(&str, &str, &[&str], &str); 22] = [
    ("settings", "#/", &["Settings"], "(?s)Sound: Off ✓.*Theme: Dark ✓"),
    ("shogi.choices", "#/shogi", &["Options"], "Two players ✓"),
    ("concentration.choices", "#/concentration", &["Options"], "Cards: 12 ✓"),
    ("concentration.best.standard.12", "#/records", &[], r"12 cards: 9 turns\s11 s"),
    ("chains.choices", "#/chains?options=1", &["Rules"], "(?s)First to: 1 ✓.*Colours: 5 ✓"),
    ("chains.controls", "#/chains?seed=2", &["Pause", "Controls"], "(?s)Touch: Buttons ✓.*Left: J"),
    ("chains.scores", "#/records", &[], "High score: 25"),
    ("chains.results", "#/chains?options=1", &["Scores"], "Fuwa: 0–1"),
    ("chains.puzzles", "#/chains?puzzle=all", &[], "Puzzle 1, 1-chain, solved"),
    ("chains.lab", "#/chains?v=1&field=.%23..../RRR...&pairs=RB,YY,BG", &["Undo"], "column 2, row 2, empty"),
    ("soccer.cup", "#/soccer?seed=1", &["Cup"], r"(?s)Quarter-final: .*\d.*Continue the cup"),
    ("soccer.difficulty", "#/soccer?seed=1", &["Join"], "Hard ✓"),
    ("soccer.cups-won", "#/records", &[], "Cups won: 1"),
    ("shogi.results", "#/records", &[], "Momo: 0–1"),
    ("shogi.puzzles", "#/shogi", &["Puzzles"], "Win in 3, 1 solved"),
    ("daily.2026-12-25", "#/records", &[], "Days won: 1"),
    ("tactics.medals", "#/tactics", &[], "Battle 1, .*, Won"),
    ("tactics.editor", "#/tactics?mode=editor", &[], "a1, water"),
    ("tactics.editor.earlier", "#/tactics?mode=editor", &["More", "Earlier levels"], r"\d × \d, \d+ pieces"),
    ("tactics.editor.visited", "#/tactics?mode=editor&map=.../...", &[], "The level has no goal"),
    ("tactics.skirmishes", "#/records", &[], "Skirmishes won\nEasy: 1"),
    ("tactics.editor.text", "#/tactics?mode=editor", &["Text"], "Line 2, column 2"),
];

fn data(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

/// Goes to where a save is read: for a game, by the history entry that the first release left.
fn visit(key: &str, storage: Memory) -> Tab {
    let (address, buttons) = match key.split_once(".record.") {
        Some((_, id)) => {
            let link = data(&released_saves()[key])["link"].as_str().unwrap().to_owned();
            (Address { link, record: Some(id.to_owned()), ..Address::default() }, &[][..])
        }
        None => {
            let (_, link, buttons, _) = SHOWN.iter().find(|shown| shown.0 == key).unwrap();
            (Address { link: (*link).to_owned(), ..Address::default() }, *buttons)
        }
    };
    let mut tab = Tab::open_on(storage, "", |page| (page.history[0].0, page.size) = (address, SMALL));
    for name in buttons.iter().map(|name| format!("^{name}")) {
        if tab.has(&name) {
            tab.activate(&name);
        }
    }
    tab
}

#[test]
fn every_save_that_is_not_a_game_is_read() {
    let keys = released_saves().into_keys().filter(|key| !key.contains(".record."));
    for key in keys {
        let tab = visit(&key, released_storage(""));
        assert_matches(tab.text() + &tab.records(), SHOWN.iter().find(|shown| shown.0 == key).unwrap().3);
        assert_eq!(tab.keys_saved("aside."), [""; 0], "{key}");
    }
}

/// A later version may save more than the fixture has.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => fields
            .iter()
            .for_each(|(name, value)| assert_holds(&now[name], value, &format!("{place}.{name}"))),
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn every_game_opens_under_its_own_id_and_is_no_poorer_for_it() {
    for (key, text) in released_saves().into_iter().filter(|(key, _)| key.contains(".record.")) {
        let mut tab = visit(&key, released_storage(""));
        assert_lacks(tab.status(), "could not be opened");
        assert_eq!(tab.page.borrow().address().record.as_deref(), key.rsplit('.').next(), "{key}");
        tab.go("#/");
        assert_eq!(tab.keys_saved("aside."), [""; 0], "{key}");
        let (now, mut then) = (data(&tab.storage.texts()[&key]), data(&text));
        then["touched"] = now["touched"].clone();
        assert_holds(&now, &then, &key);
    }
}

#[test]
fn every_link_opens_and_keeps_all_its_keys() {
    for text in include_str!("../data/fixtures/links.txt").lines() {
        let mut tab = Tab::open(text);
        assert_lacks(tab.status(), "could not be opened");
        // Links without a version were typed, and the address spells them out in its own way.
        if let Some((_, keys)) = text.split_once("?v=") {
            let (then, now): (Link, Link) = (text.parse().unwrap(), tab.link().parse().unwrap());
            for (name, _) in keys.split('&').filter_map(|pair| pair.split_once('=')) {
                assert_eq!(now.get(name), then.get(name), "{text}");
            }
        }
    }
}

/// Changes one value somewhere in a save, mostly to another of its type, as only those get past the reader.
fn damage(value: &mut Value, rng: &mut Rng) {
    let mut inner: Vec<&mut Value> = match value {
        Value::Object(fields) => fields.values_mut().collect(),
        Value::Array(items) => items.iter_mut().collect(),
        _ => Vec::new(),
    };
    if !inner.is_empty() && rng.below(10) > 0 {
        return damage(inner.swap_remove(rng.below(inner.len())), rng);
    }
    let others = match &*value {
        Value::Array(items) => json!([[], ([&items[..], &items[..]].concat())]),
        Value::Number(_) => {
            json!([0, 1, 2, 7, 200, 255, 65535, 1_u64 << 31, u32::MAX, 1_u64 << 53, -1, 1e30])
        }
        Value::String(text) => {
            let cut: String = text.chars().take(rng.below(text.len() + 1)).collect();
            json!(["", "<b>五</b>", "#/", "#/chains?lab=1", cut])
        }
        other => json!([*other != true]),
    };
    *value = rng.pick(others.as_array().unwrap()).unwrap().clone();
}

/// `DAMAGES` sets how many times each save is damaged.
#[test]
fn any_save_may_hold_any_values_and_is_either_used_or_kept_aside() {
    let (mut rng, mut kept_aside) = (Rng::new(1), 0);
    for (key, whole) in released_saves() {
        for _ in 0..setting("DAMAGES", 6) {
            let mut save: Value = serde_json::from_str(&whole).unwrap();
            damage(&mut save["data"], &mut rng);
            let text = save.to_string();
            println!("{key}: {text}");
            let mut tab = visit(&key, Memory::holding([(key.clone(), text.clone())].into()));
            tab.wait_in_steps(0.5, 0.25);
            tab.go("#/games");
            tab.paint();
            let saves = tab.storage.texts();
            let is_aside = saves.iter().any(|(key, kept)| key.starts_with("aside.") && *kept == text);
            // A save of an older format gives way to what replaces it, under another key of its game.
            let game = key.split('.').next().unwrap();
            let is_replaced = !key.contains(".record.") && saves.keys().any(|other| other.starts_with(game));
            assert!(is_aside || is_replaced || saves.contains_key(&key), "{key} is lost: {text}");
            kept_aside += usize::from(is_aside);
        }
    }
    assert!(kept_aside > 0);
}
