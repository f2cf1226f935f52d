//! Fields as they are pasted: the notation, and other simulators' links.

use goraku::games::chains::rules::field::Rows;
use goraku::games::chains::study::import;
use goraku::play::Rng;

const OPENING: &str = ".RB.../.RBRB./.BBYB.";

fn read(text: &str) -> Result<String, String> {
    import::read(text, Rows::Twelve).map(|field| field.to_string()).map_err(|problem| problem.to_string())
}

#[test]
fn the_links_of_three_other_simulators_are_read() {
    for (link, field) in [
        ("https://puyonexus.com/chainsim/?w=6&h=12&chain=45000045450055650", OPENING),
        ("https://puyonexus.com/chainsim/??(6,12)8000178604", "..P.../#GPY.R"),
        ("http://www.puyop.com/s/1o01po3so_1o", OPENING),
        ("http://www.puyop.com/s/M00k0N_1o", "#...../GY..#R"),
        ("https://www.puyop.com/s/=5000625401", "..P.../#GPY.R"),
        ("https://ishikawapuyo.net/simu/ps.html?a3M_G1O1", "RG.B#."),
        ("https://ishikawapuyo.net/simu/pe.html?6E004g031_E1ahce", ".#P.../...YG./...B.R"),
        ("http://www.puyonexus.com/chainsim/?chain=45&hr=1&h=12", "....RB"),
        ("puyonexus.com/chainsim/??45", "....RB"),
        ("https://puyonexus.com/chainsim/??%286,12,1%2945", "....RB"),
        (" <HTTP://IPS.karou.jp/simu/pv.html?a3\r\nM> ", "RG.B#."),
        ("https://www.puyop.com/s/", "-"),
        ("https://www.puyop.com/s/a3M?utm_source=chat#top", "RG.B#."),
        ("https://ishikawapuyo.net/simu/pn.html?_G1", "-"),
        ("https://ishikawapuyo.net/simu/pe.html?~1.2345612_0", "R...../GBYP#R/G....."),
        ("https://ishikawapuyo.net/simu/pe.html?%7E1..2.", "R...../....../G...../......"),
    ] {
        assert_eq!(read(link).as_deref(), Ok(field), "{link}");
    }
}

#[test]
fn the_notation_is_read_however_it_is_pasted() {
    for text in [
        ".rb.../.rbrb./.bbyb.",
        "\u{feff}.RB...\r\n.RBRB.\r\n.BBYB.\r\n\r\n",
        "  .RB... / .RBRB. / .BBYB.  ",
        ".RB... .RBRB. .BBYB.",
        ".RB… .RBRB. .BBYB.",
        ". R B . . .\n. R B R B .\n. B B Y B .",
        ". R B . . . . R B R B . . B B Y B .",
        "\"....../.RB.../.RBRB./.BBYB.\"",
        "```\n.RB...\n.RBRB.\n.BBYB.\n```",
    ] {
        assert_eq!(read(text).as_deref(), Ok(OPENING), "{text:?}");
    }
    assert_eq!(read("#/RRRRRR"), Err("Row 2 from the floor, “#”, has 1 cell and needs 6.".into()));
}

#[test]
fn a_bad_field_gets_a_message_that_names_the_row_or_the_cause() {
    let nexus = |rest: &str| format!("https://puyonexus.com/chainsim/{rest}");
    let puyop = |code: &str| format!("https://www.puyop.com/s/{code}");
    for (text, message) in [
        (".RB.. .RBRB. .BBYB.".into(), "Row 3 from the floor, “.RB..”, has 5 cells"),
        ("RRRRRRGGGGG".into(), "Row 1 from the floor, “RRRRRRGGGGG”, has 11 cells"),
        (".RX.../.BBYB.".into(), "Row 2 from the floor has “X”"),
        (["R....."; 14].join("\n"), "Row 14 from the floor is too high"),
        ("R".repeat(300_000), "256 KB"),
        (nexus(&format!("?chain={}", "0".repeat(79))), "row 14 from the floor"),
        (nexus("?chain=A000000"), "Row 2 from the floor has “A”, a kind of cell"),
        (nexus("?chain=9"), "Row 1 from the floor has “9”, which is not a cell"),
        (nexus("?w=8&chain=4"), "“8” wide"),
        (nexus("??(6,12,2)4"), "“2” hidden"),
        (nexus("chain/aB3"), "?chain="),
        (nexus(""), "holds no field"),
        (puyop(&"1".repeat(40)), "row 14 from the floor"),
        (puyop("7000"), "Row 2 from the floor has “7”, a kind of cell"),
        (puyop("U"), "Row 1 from the floor has “U”, a kind of cell"),
        (puyop("=8"), "Row 1 from the floor has “8”, a kind of cell"),
        (puyop("あ"), "Row 1 from the floor has “あ”, which is not a cell"),
        (format!("ips.karou.jp/simu/pe.html?~{}", ".".repeat(13)), "row 14 from the floor"),
        ("https://ishikawapuyo.net/simu/px.html?a3M".into(), "holds no field"),
        ("https://example.org/s/a3M".into(), "is not a link to a field"),
    ] {
        let problem = read(&text).unwrap_err();
        assert!(problem.contains(message), "{problem}");
    }
}

#[test]
fn a_link_fits_the_compact_field_unless_its_blobs_are_too_high() {
    let link = |rows: usize| format!("puyop.com/s/{}{}", "000".repeat(13 - rows), "001".repeat(rows));
    assert_eq!(import::read(&link(11), Rows::Ten).unwrap().heights()[5], 11);
    assert!(import::read(&link(12), Rows::Ten).unwrap_err().to_string().contains("row 12"));
}

#[test]
fn whatever_is_read_from_a_mangled_link_is_read_back_the_same() {
    let starts =
        ["", "puyonexus.com/chainsim/?", "puyop.com/s/", "ips.karou.jp/simu/pe.html?", "#/chains?field="];
    let marks: Vec<char> = "0145aMZRB.#/?(),=~_%& \nあ…".chars().collect();
    let (mut rng, mut read_well) = (Rng::new(3), 0);
    for _ in 0..5_000 {
        let mut text = rng.pick(&starts).unwrap().to_string();
        text.extend((0..rng.below(12)).map(|_| rng.pick(&marks).unwrap()));
        if let Ok(field) = read(&text) {
            assert_eq!(read(&field), Ok(field), "{text}");
            read_well += 1;
        }
    }
    assert!(read_well > 100);
}
