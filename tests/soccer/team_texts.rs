//! A team as a file, a code and a link.

use goraku::games::read_text;
use goraku::games::soccer::rules::{Club, ClubName, Entrant};
use goraku::play::Rng;

use crate::cards::random_club;

pub const ROCKETS: &str = "Goraku soccer team
name: Rockets #1: ＧＯ
animal: penguin
colours: mint
formation: square
pressing: 8

keeper:
- always: guard the goal

midfield:
- wide and near their goal: cross

outfield:
- we lose the ball: the nearest two press
- always: choose the best play
";

fn pasted(text: &str) -> Result<Club, String> {
    let link = read_text(text, None).map_err(|error| error.to_string())?.link;
    Ok(Entrant::named_in(&link).map_err(|error| error.to_string())?.unwrap().club())
}

#[test]
fn any_team_comes_back_whole_from_its_file_and_from_its_link_in_a_message() {
    let mut rng = Rng::new(5);
    for name in [
        "",
        "Rockets",
        "もりの ＦＣ。",
        "a:b #c <i>&x=1",
        "🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊🦊",
        "keeper",
        "#/shogi",
    ]
    .repeat(8)
    {
        let club = Club { name: ClubName::given(name).unwrap(), ..random_club(&mut rng) };
        let link = Entrant::Made(club).link();
        assert_eq!(pasted(&club.to_string()), Ok(club));
        assert_eq!(pasted(&format!("Beat this (https://example.org/{link}). どうぞ")), Ok(club));
        assert_eq!(pasted(&link.to_string().to_uppercase()), Ok(club));
    }
}

#[test]
fn a_built_in_team_s_link_is_short() {
    assert!(Entrant::built_in().all(|team| Entrant::Made(team.club()).link().to_string().len() <= 80));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_typed_or_quoted() {
    let clean = pasted(ROCKETS).unwrap();
    assert_eq!(clean.name.words(), "Rockets #1: ＧＯ");
    let (head, cards) = ROCKETS.split_at(ROCKETS.find("animal").unwrap());
    for text in [
        format!("\u{feff}{}", ROCKETS.replace('\n', "\r\n")),
        ROCKETS.replace('\n', "\r"),
        ROCKETS.replace('\n', " \t\n"),
        ROCKETS.replace('\n', "\n> "),
        ROCKETS.replace("- ", "•\u{a0}"),
        ROCKETS.replace("- we", "1. When we").replace("colours", "Color s").replace("keeper:", "[Keeper]"),
        ROCKETS.replace("Goraku soccer team\n", "").replace("cross", "cross.  # from the wing"),
        format!("```text\n{ROCKETS}```\n# Its link is #/soccer?team=owls"),
        format!(
            "{head}{}",
            cards.to_uppercase().replace(": ", "：").replace('8', "８").replace(' ', "\u{3000}")
        ),
    ] {
        assert_eq!(pasted(&text), Ok(clean), "{text}");
    }
}

#[test]
fn a_bad_file_names_the_card_or_the_setting() {
    let many = "- always: pass\n".repeat(9);
    for (from, to, cause) in [
        (
            ": cross",
            ": fly",
            "Card 1 of the midfield, “wide and near their goal: fly”, cannot be used. This role's actions are: choose",
        ),
        (
            "always: choose",
            "often: choose",
            "Card 2 of the outfield, “often: choose the best play”, cannot be used. The conditions",
        ),
        ("always: choose", "always choose", "a condition, a colon and an action"),
        ("guard the goal", "two mark", "Card 1 of the keeper"),
        (
            "best play\n",
            &format!("best play\n{many}"),
            "Card 11 of the outfield, “always: pass”, cannot be used. A role has at most 10",
        ),
        ("pressing: 8", "pressing: 11", "pressing must be a whole number from 0 to 10, not “11”"),
        ("pressing: 8", "pressing: 8\npressing: 2", "Line 7 of the team gives pressing a second time"),
        ("pressing: 8", "speed: 8", "Line 6 of the team, “speed: 8”, is not"),
        ("penguin", "unicorn", "animal cannot be “unicorn”. The choices are: dog"),
        ("Rockets", "Rockets of the North", "at most 16 characters"),
    ] {
        let error = pasted(&ROCKETS.replace(from, to)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_code_that_is_cut_anywhere_is_refused_and_a_bad_card_in_one_is_named() {
    let code = pasted(ROCKETS).unwrap().code();
    for length in 1..code.len() {
        assert!(code[..length].parse::<Entrant>().unwrap_err().to_string().contains("cut short"), "{length}");
    }
    let error = |code: String| code.parse::<Entrant>().unwrap_err().to_string();
    assert!(error(format!("{}v{}", &code[..13], &code[14..])).contains("Card 1 of the keeper, “always: ?”"));
    assert!(error(format!("2{}", &code[1..])).contains("newer version"));
}
