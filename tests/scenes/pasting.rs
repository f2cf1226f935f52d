//! Every way in for text, and links that must survive a chat app on their way out.

use std::io::Write;
use std::process::{Command, Stdio};

use goraku::platform::Event;
use goraku::play::{Link, Rng};

use crate::support::games::SAMPLES;
use crate::support::*;

const MESSAGE: &str = "#goraku 「https://example.org/#/concentration?v=1&seed=7&cards=12&moves=1」 your turn";
const LEVEL: &str = "name Pond\ngoal rout\n....\nsoldier a1\nraider d1";

#[test]
fn every_door_opens_the_game_that_the_text_is_for() {
    type Enter = fn(&mut Tab, &str);
    let doors: [(&str, Enter); 6] = [
        ("#/", |tab, text| _ = (tab.tap("Open a link"), tab.fill("Link", text), tab.tap("Open"))),
        ("#/records", |tab, text| tab.send(Event::Pasted(text.into()))),
        ("#/soccer", |tab, text| tab.send(Event::Picked(Some(text.into())))),
        ("#/chains?lab=1", |tab, text| _ = (tab.tap("Paste"), tab.fill("^Field", text), tab.tap("Load"))),
        ("#/tactics?mode=editor", |tab, text| {
            _ = (tab.tap("Text"), tab.fill("The level as text", text), tab.tap("Load"))
        }),
        ("#/shogi?opponent=human", |tab, text| tab.send(Event::Pasted(text.into()))),
    ];
    for (place, enter) in doors {
        for (text, opened) in [
            (MESSAGE, "^#/concentration.*moves=1$"),
            ("https://www.puyop.com/s/pg0ra09i0 ok", r"^#/chains.*field=BRG\.\.\./BBRG"),
            (LEVEL, "^#/tactics.*name=Pond"),
        ] {
            let mut tab = Tab::open(place);
            enter(&mut tab, text);
            assert_matches(tab.link(), opened);
        }
    }
}

#[test]
fn a_paste_that_opens_nothing_says_why_and_a_pasted_backup_is_offered() {
    let mut tab = Tab::open("#/shogi?opponent=human");
    let address = tab.address();
    tab.send(Event::Pasted("..B.../.RRBB".into()));
    assert_matches(tab.status(), "has 5 cells and needs 6");
    assert_eq!(tab.address(), address);
    tab.send(Event::Pasted(include_str!("../data/backup.json").into()));
    assert!(tab.has("Import"));
}

#[test]
fn an_address_is_read_as_a_paste_is() {
    for game in ["shogi", "chains", "concentration", "tactics"] {
        assert_eq!(
            Tab::open(&format!("#/{game}?fbclid=x")).names().len(),
            Tab::open(&format!("#/{game}")).names().len()
        );
    }
    assert_matches(Tab::open("#/daily.").status(), "0 of 4 done");
    assert!(Tab::open("#/chains?v=1&field=").has("Paste"));
    assert_matches(Tab::open("#/shogi?oponent=2").status(), "no use for the link's “oponent”");
    assert_matches(Tab::open("#/chains?field=puyop.com/s/1o01po3so_1o").status(), "^1 of 1 pair");
}

#[test]
fn a_tip_that_is_too_long_is_not_cut_in_silence() {
    let mut tab = Tab::open("#/tactics?mode=editor");
    tab.tap("Set up");
    tab.fill("^Tip", &"long ".repeat(50));
    assert_matches(tab.status(), "room for 200 characters");
}

/// The links of every screen and of a game in each, and some with every mix of the marks that links leave bare.
fn links_of_every_kind() -> Vec<String> {
    let starts = [include_str!("../data/scenes.txt"), include_str!("../data/fixtures/links.txt")];
    let more = ["#/chains?field=-", "#/tactics?mode=training&map=.../...", "#/shogi?moves=b2b3,a4a3,b3b4+"];
    let mut links: Vec<_> = starts
        .iter()
        .flat_map(|text| text.lines())
        .chain(more)
        .map(|start| Tab::open(start).link())
        .collect();
    for sample in SAMPLES {
        let mut tab = Tab::open("#/");
        tab.play_into(&sample);
        links.push(tab.link());
    }
    let (mut rng, marks) = (Rng::new(1), ['a', '.', '.', ',', '-', '_', '/', '@', ')', '!', '森']);
    for _ in 0..2000 {
        let mut link = Link::new("tactics");
        for key in ["name", "tip"] {
            link.set(key, (0..=rng.below(8)).map(|_| *rng.pick(&marks).unwrap()).collect::<String>());
        }
        links.push(link.to_string());
    }
    links.retain(|link| link != "#/");
    links.into_iter().map(|link| format!("https://example.org/goraku/{link}")).collect()
}

#[test]
fn every_link_ends_in_a_letter_or_digit_and_passes_whole_through_linkify_it() {
    const SCRIPT: &str = r#"
        import { LinkifyIt } from "linkify-it";
        import { readFileSync } from "node:fs";
        for (const link of new LinkifyIt().match(readFileSync(0, "utf8"))) console.log(link.raw);"#;
    let links = links_of_every_kind();
    let mut node = Command::new("node");
    node.args(["--input-type=module", "--eval", SCRIPT]).current_dir(env!("CARGO_MANIFEST_DIR"));
    let mut node = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let message: String = links.iter().map(|link| format!("Play ({link}).\n")).collect();
    node.stdin.take().unwrap().write_all(message.as_bytes()).unwrap();
    let found = String::from_utf8(node.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(found.lines().count(), links.len());
    for (link, found) in links.iter().zip(found.lines()) {
        assert_eq!(link, found);
        assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()), "{link}");
    }
}

#[test]
fn a_backup_pasted_into_the_link_field_is_offered_for_import() {
    let mut player = Tab::open("");
    player.play_into(&games::SHOGI);
    let (backup, mut tab) = (player.export(), Tab::open(""));
    tab.tap("Open a link");
    tab.fill("Link", &backup);
    tab.taps(&["Open", "Import"]);
    assert_eq!(tab.my_games().len(), 1);
}
