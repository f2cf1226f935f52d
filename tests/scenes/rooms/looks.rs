//! Every state of a room fits every screen. With `SCREENSHOTS` set, this also draws them.

use super::*;

/// Visits each size, and the phone once more in Japanese and the dark theme.
#[track_caller]
pub fn look_at(tab: &mut Tab, name: &str) {
    for size in SIZES.into_iter().rev() {
        tab.resize(size);
        tab.wait(0.3);
        tab.assert_touchable();
        tab.screenshot(&format!("room-{name}-{}", size.0));
    }
    let mut other = Tab::open_on(tab.storage.clone(), &tab.address(), |page| {
        (page.device.locale, page.device.dark) = ("ja".into(), true);
        (page.relays, page.now) = (tab.page.borrow().relays.clone(), tab.page.borrow().now);
    });
    other.wait(1.0);
    other.assert_touchable();
    other.screenshot(&format!("room-{name}-ja"));
}

#[test]
fn animal_shogi_fits_every_screen() {
    let relay = Relay::default();
    let mut host = device(&relay, "#/shogi?ladder=1");
    look_at(&mut host, "ladder");
    host.page.borrow_mut().device.shares = true;
    host.tap("With a friend");
    look_at(&mut host, "invitation");
    let mut guest = device(&relay, &host.address());
    settle(&mut [&mut host, &mut guest]);
    play(&mut host, &mut guest, "b2b3");
    look_at(&mut guest, "shogi");
    guest.tap("Say");
    look_at(&mut guest, "emotes");
    guest.tap("Wow!");
    play(&mut guest, &mut host, "a4a3");
    host.tap("Hint");
    settle(&mut [&mut host, &mut guest]);
    guest.screenshot("room-request");
    guest.tap("Allow");
    settle(&mut [&mut host, &mut guest]);
    host.taps(&["Coach", "Say", "Thanks!"]);
    look_at(&mut host, "coach");
    play(&mut host, &mut guest, "b3b4");
    look_at(&mut guest, "result");
}

#[test]
fn concentration_fits_every_screen() {
    let relay = Relay::default();
    let (mut host, mut second) = pair(&relay, CONCENTRATION);
    let [mut third, mut fourth, mut fifth] = [(); 3].map(|()| device(&relay, &host.address()));
    third.taps(&["More", "Your animal", "^Kon", "Close"]);
    settle(&mut [&mut host, &mut second, &mut third, &mut fourth, &mut fifth]);
    drop(fourth);
    take_turn(&mut host, &mut Seen::new());
    third.taps(&["Say", "Oops!"]);
    look_at(&mut host, "cards");
    host.tap("Invite");
    look_at(&mut host, "invite");
}

#[test]
fn the_menu_and_the_messages_fit_every_screen() {
    let (mut host, _guest) = pair(&Relay::default(), SHOGI);
    host.tap("Menu");
    look_at(&mut host, "menu");
    host.tap("With a friend");
    look_at(&mut host, "chooser");
    host.taps(&["Menu", "My games"]);
    look_at(&mut host, "games");
    look_at(&mut Tab::open_on(Memory::default(), SHOGI, |page| page.relays.clear()), "no-relay");
}
