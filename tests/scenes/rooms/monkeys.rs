//! Three devices in one room press whatever they see. The usual monkey is alone, and never gets past the invitation.

use goraku::platform::Role;
use goraku::play::Rng;

use super::*;

fn let_loose(link: &str, seed: u64) {
    let (relay, mut rng) = (Relay::default(), Rng::new(seed));
    let (mut host, mut guest) = pair(&relay, link);
    let (invitation, mut third) = (host.address(), device(&relay, &host.address()));
    let tabs = &mut [&mut host, &mut guest, &mut third];
    for _ in 0..setting("MONKEY_ACTS", 150) {
        let tab = &mut tabs[*rng.pick(&[0, 0, 1, 1, 2]).unwrap()];
        let mut buttons = tab.nodes();
        buttons.retain(|node| node.role == Role::Button && node.label != "Settings");
        match rng.pick(&buttons).unwrap().rect {
            _ if tab.address() != invitation => tab.go(&invitation),
            _ if rng.next_u32().is_multiple_of(40) => tab.reload(),
            [x, y, w, h] => tab.tap(goraku::ui::vec2(x + w / 2.0, y + h / 2.0)),
        }
        pass(tabs, 0.25);
    }
    tabs.iter_mut().for_each(|tab| tab.go(&invitation));
    pass(tabs, 3.0);
    let steps = |tab: &Tab| {
        let text = &tab.storage.texts()[&tab.keys_saved("room.")[0]];
        text.parse::<serde_json::Value>().unwrap()["data"]["notes"]["room"]["transcript"]["steps"].clone()
    };
    for tab in tabs.iter() {
        assert!(steps(tab).is_array() && tab.keys_saved("aside.").is_empty());
        assert_eq!(steps(tab), steps(tabs[0]), "{link}, seed {seed}");
    }
}

#[test]
fn monkeys_in_one_room_end_with_the_same_game() {
    for seed in 1..=setting("MONKEY_SEEDS", 2) {
        [SHOGI, CONCENTRATION].into_iter().for_each(|link| let_loose(link, seed));
    }
}
