//! The saves and links in `tests/data/fixtures/`, which Goraku wrote as it was played.
//! They open whole, and damage to them is survived.

use goraku::platform::{Address, Event};
use goraku::play::saves::Memory;
use goraku::play::{Link, Rng};
use serde_json::{Value, json};

use crate::support::*;

const FOLDERS: [&str; 2] = ["saves", "later-saves"];

/// Every fixture, as its folder, its key and its text.
fn fixtures() -> impl Iterator<Item = (&'static str, String, String)> {
    FOLDERS
        .into_iter()
        .flat_map(|folder| fixture_saves(folder).into_iter().map(move |(key, text)| (folder, key, text)))
}

/// For a save that is not a game: a link, the buttons to press there, and what then shows that it was read.
fn shown(folder: &str, key: &str) -> [String; 3] {
    let table =
        std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/saves.tsv")).unwrap();
    let row = table.lines().find_map(|row| row.strip_prefix(&format!("{folder}\t{key}\t")));
    let mut columns = row.unwrap_or_else(|| panic!("saves.tsv lacks {key}")).split('\t');
    std::array::from_fn(|_| columns.next().unwrap().to_owned())
}

fn data(text: &str) -> Value {
    serde_json::from_str::<Value>(text).unwrap()["data"].take()
}

/// The game that a save is a part of, if it is one.
fn record_key(key: &str) -> Option<String> {
    let parts: Vec<_> = key.split('.').collect();
    matches!(parts[..], [_, "record" | "moves", ..]).then(|| format!("{}.record.{}", parts[0], parts[2]))
}

/// Goes to where a save is read: for a game, by the history entry that was left for it.
fn visit(folder: &str, key: &str, storage: Memory) -> Tab {
    let (address, buttons) = match record_key(key) {
        Some(key) => {
            let link = data(&fixture_saves(folder)[&key])["link"].as_str().unwrap().to_owned();
            let record = key.rsplit('.').next().filter(|_| !key.starts_with("room.")).map(str::to_owned);
            (Address { link, record, ..Address::default() }, String::new())
        }
        None => {
            let [link, buttons, _] = shown(folder, key);
            (Address { link, ..Address::default() }, buttons)
        }
    };
    let mut tab = Tab::open_on(storage, "", |page| (page.history[0].0, page.size) = (address, SMALL));
    for name in buttons.split_terminator(" > ").map(|name| format!("^{name}")) {
        if tab.has(&name) {
            tab.activate(&name);
        }
    }
    tab
}

#[test]
fn every_save_that_is_not_a_game_is_read() {
    let mut unread = Vec::new();
    for (folder, key, _) in fixtures().filter(|(_, key, _)| record_key(key).is_none()) {
        let mut tab = visit(folder, &key, Memory::holding(fixture_saves(folder)));
        let ([.., pattern], seen) = (shown(folder, &key), [tab.text(), tab.link(), tab.records()].join("\n"));
        if !regex(&pattern).is_match(&seen) {
            unread.push(format!("/{pattern}/ is not in what {key} shows:\n{seen}"));
        }
        assert_eq!(tab.keys_saved("aside."), [""; 0], "{key}");
    }
    assert!(unread.is_empty(), "{}", unread.join("\n\n"));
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
    for (folder, key, text) in
        fixtures().filter(|(_, key, _)| record_key(key).is_some() && !key.starts_with("room."))
    {
        let mut tab = visit(folder, &key, Memory::holding(fixture_saves(folder)));
        assert_lacks(tab.status(), "could not be opened");
        assert_eq!(tab.page.borrow().address().record.as_deref(), key.split('.').nth(2), "{key}");
        tab.go("#/");
        assert_eq!(tab.keys_saved("aside."), [""; 0], "{key}");
        let (now, mut then) = (data(&tab.storage.texts()[&key]), data(&text));
        if let Some(fields) = then.as_object_mut() {
            // These say when it was saved and how lists word it, and are worked out afresh.
            fields.retain(|name, _| !["touched", "sittings", "summary"].contains(&name.as_str()));
        }
        // One of the later saves opens with its clock running.
        if let Some(clock) = then.pointer_mut("/notes/milliseconds").filter(|_| folder == "later-saves") {
            assert!(now["notes"]["milliseconds"].as_u64() >= clock.as_u64(), "{key}");
            *clock = now["notes"]["milliseconds"].clone();
        }
        assert_holds(&now, &then, &key);
    }
}

#[test]
fn every_room_gives_back_its_seat_and_its_signed_moves() {
    for (folder, key, text) in fixtures().filter(|(_, key, _)| key.starts_with("room.")) {
        let mut tab = visit(folder, &key, Memory::holding(fixture_saves(folder)));
        tab.wait(1.0);
        assert!(tab.has("^You(,|$)") && tab.has("Say"), "{}", tab.text());
        assert_eq!(tab.keys_saved("aside."), [""; 0], "{key}");
        let (now, then) = (data(&tab.storage.texts()[&key]), data(&text));
        assert_holds(&now["notes"]["room"]["transcript"], &then["notes"]["room"]["transcript"], &key);
    }
}

#[test]
fn a_team_s_file_gives_the_code_that_it_always_has() {
    let (file, link) = include_str!("../data/fixtures/soccer-team.txt").rsplit_once("\n# ").unwrap();
    let mut tab = Tab::open("#/");
    tab.send(Event::Pasted(file.into()));
    assert_eq!(tab.link(), link.trim());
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
    for (folder, key, whole) in fixtures() {
        for _ in 0..setting("DAMAGES", 6) {
            let mut save: Value = serde_json::from_str(&whole).unwrap();
            damage(&mut save["data"], &mut rng);
            let text = save.to_string();
            println!("{key}: {text}");
            let mut tab = visit(folder, &key, Memory::holding([(key.clone(), text.clone())].into()));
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
