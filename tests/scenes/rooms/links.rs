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
        ("#/room", "neither a room nor a game"),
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
