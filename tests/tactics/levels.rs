//! Level files and links.

use goraku::games::tactics::rules::*;
use goraku::games::tactics::study::Setup;
use goraku::games::tactics::study::campaign::MISSIONS;
use goraku::play::{Link, Rng};
use proptest::prelude::*;

use crate::support::*;

const CLEAN: &str =
    "name Mill Pond\ngoal rout 4\npar 2\n\n..s#\n~r..\n\nsoldier a1\nmortar d2 health 3 left 2\n";

fn fault(text: &str) -> String {
    text.parse::<Level>().unwrap_err().to_string()
}

#[test]
fn a_level_prints_as_it_was_written() {
    assert_eq!(CLEAN.parse::<Level>().unwrap().to_string(), CLEAN);
    for mission in MISSIONS {
        let level = mission.level();
        assert_eq!(level.to_string().parse(), Ok(level));
    }
}

#[test]
fn a_level_is_read_as_people_type_it() {
    for typed in [
        format!("\u{feff}{}", CLEAN.replace('\n', " \r\n\r\n")),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\t ").replace("d2 ", "d2\u{a0}"),
        "Soldier: A1\nMORTAR d2, h3, left2\n. . S #\n~ R . .\nName: Mill Pond\nGoal: Rout, 4\npar=2".into(),
    ] {
        assert_eq!(typed.parse::<Level>(), CLEAN.parse(), "{typed}");
    }
}

#[test]
fn a_bad_level_gets_its_line_column_and_cause() {
    let ours = "soldier a1\narcher b1\nrider c1\nrider b2\nrider c2";
    for (good, bad, message) in [
        ("~r..", "~r.", "Line 6, column 4: This row has 3 squares, but the first has 4."),
        ("~r..", " ~r...", "Line 6, column 6: This row has 5 squares, but the first has 4."),
        ("..s#", "..q#", "Line 5, column 3: “q” is not a kind of square. Use one of . s r # ~ i t u b f."),
        ("..s#", "ssqr", "Line 5, column 3: “q” is not a kind of square. Use one of . s r # ~ i t u b f."),
        ("..s#", &".".repeat(65), "Line 5, column 65: A map can be 64 × 64 at most."),
        ("~r..\n", &"....\n".repeat(64), "Line 69, column 1: A map can be 64 × 64 at most."),
        ("..s#\n~r..\n", "", "Line 8, column 1: There is no map."),
        ("a1", "d1", "Line 8, column 9: The soldier at d1 is in a wall."),
        ("a1", "a2", "Line 8, column 9: The soldier at a2 is in water."),
        ("a1", "a3", "Line 8, column 9: The soldier at a3 is off the map."),
        ("a1", "d2", "Line 9, column 8: The mortar at d2 shares its square."),
        ("a1", "1a", "Line 8, column 9: “1a” is not a square, which looks like c5."),
        ("a1", "a1 up", "Line 8, column 9: The soldier at a1 cannot aim like that."),
        ("mortar", "drummer", "Line 9, column 9: The drummer at d2 cannot aim like that."),
        ("a1", "a1 fast", "Line 8, column 12: “fast” does not belong here."),
        ("soldier a1", ours, "Line 12, column 7: A level can have 4 units of yours at most."),
        (
            "soldier",
            "wizard",
            "Line 8, column 1: “wizard” is not a unit, or name, tip, goal, par, flag, village, tide or objective.",
        ),
        ("soldier", "ogre", "Line 10, column 1: The level needs a unit of yours."),
        ("health 3", "health 10", "Line 9, column 18: health must be a whole number from 1 to 9."),
        ("left 2", "left 6", "Line 9, column 25: left must be a whole number from 2 to 5."),
        ("goal rout 4", "", "Line 10, column 1: The level has no goal: rout, defend or escape."),
        ("rout 4", "win", "Line 2, column 6: The goal must be rout, defend or escape, not “win”."),
        ("rout 4", "defend 4", "Line 2, column 6: A defence needs a cottage."),
        ("rout 4", "escape", "Line 2, column 6: An escape needs a flag."),
        ("par 2", "flag b1", "Line 3, column 6: Only an escape can have flags."),
        ("par 2", "par 5", "Line 3, column 5: Par is later than the last turn."),
        ("par 2", "goal rout", "Line 3, column 1: “goal” is given twice."),
        ("Mill Pond", &"x".repeat(41), "Line 1, column 6: The name can have 40 characters at most."),
        ("par 2", &" ".repeat(300_000), "Line 1, column 1: The text is too long: the limit is 256 KB."),
    ] {
        assert_eq!(fault(&CLEAN.replace(good, bad)), message);
    }
}

#[test]
fn an_unfinished_draft_is_kept_and_its_fault_points_at_a_square() {
    let mut level = Level::new(Map::new(3, 2));
    level.units.push(Placement::new(Kind::Archer, at("b2")));
    level.map.set(at("b2"), Terrain::Wall);
    assert_eq!(Level::draft(&level.to_string()), Ok(level.clone()));
    let found = level.check().unwrap_err();
    assert_eq!((found.square, found.to_string()), (Some(at("b2")), fault(&level.to_string())));
}

#[test]
fn a_link_carries_the_level_with_every_figure_and_intent() {
    let link = "#/tactics?v=1&name=Mill%20Pond\
        &map=goal_rout_4/par_2/..sx/wr../soldier_a1_h4s4p2/mortar_d2_h3s2p2_left2";
    let record = open(link).unwrap();
    assert_eq!((record.setup().level().to_string(), record.link().to_string()), (CLEAN.into(), link.into()));
    let mut whole_file = Link::new("tactics");
    whole_file.set("map", CLEAN);
    assert_eq!(open(&whole_file.to_string()).unwrap().link(), record.link());
    assert!(open("#/tactics?map=goal_rout/..x/soldier_c1").err().unwrap().contains("c1 is in a wall"));
}

#[test]
fn a_recorded_battle_replays_whatever_todays_figures_and_enemies_are() {
    let link =
        "#/tactics?level=9&map=goal_rout/......./soldier_a1_h1s1p7/ogre_g1_h7s9p0_up&moves=end/c1r,1-b1,1xc1";
    assert_eq!(open(link).unwrap().state().outcome(), Some(Outcome::Routed));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_level_survives_its_file_and_its_link(seed: u64, name in "[^\\pC\\pZ]{0,40}", tip in "[!-~]{0,60}") {
        let level = Level { name, tip, ..random_level(&mut Rng::new(seed)) };
        prop_assert_eq!(level.to_string().parse(), Ok(level.clone()));
        let mut link = Link::new("tactics");
        level.write(&mut link);
        prop_assert_eq!(Level::text_in(&link.to_string().parse().unwrap()).unwrap().parse(), Ok(level));
    }

    #[test]
    fn any_map_and_square_survive_their_text(seed: u64, x in 0..64_u8, y in 0..64_u8) {
        let map = random_map(&mut Rng::new(seed), 1, 64);
        prop_assert_eq!(map.to_string().parse(), Ok(map));
        prop_assert_eq!(Square::new(x, y).to_string().parse(), Ok(Square::new(x, y)));
    }

    #[test]
    fn a_damaged_level_is_playable_or_has_a_fault_inside_it(
        mission in 0..MISSIONS.len(), place: prop::sample::Index, cut in 0..9_usize, junk in "[ -~\né水]{0,4}",
    ) {
        let mut text = MISSIONS[mission].text.to_owned();
        let start = place.index(text.len());
        text.replace_range(start..text.len().min(start + cut), &junk);
        match text.parse::<Level>() {
            Ok(level) => prop_assert!(Setup::new(level).is_ok()),
            Err(fault) => {
                let line = text.lines().nth(fault.line - 1).unwrap_or_default();
                prop_assert!(fault.line <= text.lines().count() + 1 && fault.column <= line.chars().count() + 1);
            }
        }
    }
}
