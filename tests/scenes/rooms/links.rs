//! Invitations as they are sent, and links that open no room.

use goraku::platform::Event;

use super::*;

#[test]
fn an_invitation_opens_from_inside_a_message() {
    let relay = Relay::default();
    let mut host = device(&relay, SHOGI);
    for message in
        ["Play with me! (LINK).", "あそぼう：LINKだよ", "https://goraku.example/#/daily is fun, but LINK?"]
    {
        let mut guest = device(&relay, "#/");
        guest.send(Event::Pasted(message.replace("LINK", &format!("{ORIGIN}{}", host.address()))));
        settle(&mut [&mut host, &mut guest]);
        assert_eq!((guest.address(), board(&guest).len()), (host.address(), 12), "{message}");
    }
}

#[test]
fn a_bad_link_names_its_fault() {
    for (link, cause) in [
        (
            "#/room?game=tactics",
            "tactics.* cannot be played in a room. These can: Animal Shogi, Concentration, Chains, Soccer.",
        ),
        ("#/room?key=0123456789", "cut short or damaged"),
        ("#/room?key=", "cut short or damaged"),
    ] {
        let tab = Tab::open(link);
        assert_matches(tab.status(), cause);
        assert_eq!((tab.address().as_str(), tab.page.borrow().networks_opened), ("#/", 0));
    }
}

#[test]
fn the_menu_leads_to_a_room_for_each_game_and_back_returns_to_it() {
    let relay = Relay::default();
    let mut tab = device(&relay, "#/");
    for game in ["Animal Shogi", "Concentration", "Chains", "Soccer"] {
        tab.tap("With a friend");
        tab.reload();
        assert!(!tab.has("^Tactics"));
        tab.double_tap(&format!("^{game}: "), 0.2);
        settle(&mut [&mut tab]);
        assert_matches(tab.address() + &tab.status(), r"^#/room\?key=.*Waiting for a friend");
        let mut guest = device(&relay, &tab.address());
        settle(&mut [&mut tab, &mut guest]);
        assert_matches(&guest.my_games()[0], game);
        tab.back();
        assert_eq!(tab.address(), "#/");
    }
}
