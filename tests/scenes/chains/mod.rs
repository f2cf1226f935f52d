//! Chains: the game against the clock, the lab and the puzzles.

mod custom_puzzles;
mod handling;
mod lab;
mod ladder;
mod long_games;
mod play;
mod puzzles;
mod race;
mod records;
mod released;
mod review;
mod saving;
mod school;
mod screens;
mod tidy_player;

use goraku::platform::Phase;
use goraku::play::Link;
use goraku::play::saves::Memory;
use goraku::ui::vec2;

use crate::support::*;

/// Two pairs are down. The third laid in columns 1 and 2, and the fourth in 4 and 3, make a 2-chain.
const NEARLY_A_CHAIN: &str = "#/chains?seed=775&moves=110b,60l";
/// Five pairs dropped where they appear end this game.
const SHORT_GAME: &str = "#/chains?seed=1&colours=5&rows=10";

fn open_sized(size: Size, link: &str) -> Tab {
    Tab::open_on(Memory::default(), link, |page| page.size = size)
}

/// Checks that every button can be touched, in Japanese and then in English, and draws both pictures.
fn check_in_both_languages(tab: &mut Tab, name: &str) {
    for locale in ["ja", "en"] {
        tab.page.borrow_mut().device.locale = locale.into();
        tab.frame();
        tab.assert_touchable();
        let width = tab.page.borrow().size.0;
        tab.screenshot(&format!("chains-{name}-{width}-{locale}"));
    }
}

/// A key of the link to what is on screen.
fn link_key(tab: &mut Tab, key: &str) -> Option<String> {
    tab.link().parse::<Link>().unwrap().get(key).map(str::to_owned)
}

/// The player's field in words.
fn own_field(tab: &Tab) -> String {
    tab.node("^Your field").label
}

/// Holds soft drop until the status matches.
#[track_caller]
fn drop_until(tab: &mut Tab, pattern: &str) {
    tab.hold("ArrowDown", true);
    tab.wait_for(pattern);
    tab.hold("ArrowDown", false);
}

/// Plays the first four pairs of seed 775, which make a 2-chain, and returns as its last link pops.
fn fire_two_links(tab: &mut Tab) {
    let steering: [&[&str]; 4] = [
        &["KeyX", "ArrowLeft", "ArrowLeft"],
        &["KeyZ"],
        &["KeyX", "ArrowLeft", "ArrowLeft"],
        &["KeyZ", "ArrowRight"],
    ];
    for (pair, keys) in (1..).zip(steering) {
        tab.wait_for(&format!("^Pair {pair}"));
        tab.keys(keys);
        drop_until(tab, "^(Score|Chain)");
    }
    tab.wait_for("^Chain of 2!");
}

/// Drags on the well of the lab or a puzzle, through points given in cells from where the finger lands.
fn swipe(tab: &mut Tab, path: &[(f32, f32)]) {
    let well = tab.rect("^Field:");
    // The well is six cells wide, and has a rim on each side.
    let (side, from) = (well.w / (6.0 + 2.0 * 0.14), vec2(well.center().x, well.y + well.h / 3.0));
    let mut at = from;
    tab.pointer(1, Phase::Down, from);
    for &(across, down) in path {
        at = from + vec2(across, down) * side;
        tab.pointer(1, Phase::Move, at);
    }
    tab.pointer(1, Phase::Up, at);
}

/// The save of a game, as the first release wrote it.
fn released_record(link: &str, progress: &str) -> String {
    format!(r#"{{"version":1,"data":{{"link":"{link}","notes":null,"progress":"{progress}","touched":1}}}}"#)
}
