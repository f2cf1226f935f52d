//! The commentary against whole matches.

use std::collections::BTreeSet;

use super::*;
use crate::games::soccer::ai;
use crate::games::soccer::rules::{Club, ClubName, Entrant, Fixture, Side, Style, Team};
use crate::play::Language;

#[test]
fn headers_volleys_chips_and_the_bar_are_named_when_they_happen_and_only_then() {
    const WORDS: [&str; 4] = ["head", "volley", "chip", " bar"];
    let mut counts = [0; 4];
    for mut game in (0..20).map(|seed| Match::new(Fixture::drawn(seed))) {
        while !game.is_over() {
            for event in ai::tick(&mut game) {
                let technique = match event {
                    Event::Shot { technique, .. } => Some(technique),
                    Event::Pass { technique, .. } | Event::Clearance { technique, .. } => {
                        Some(technique).filter(|&it| it == Technique::Header)
                    }
                    Event::Goal(goal) if !goal.is_own_goal() => {
                        game.shots().last().map(|shot| shot.technique)
                    }
                    _ => None,
                };
                let outcome = if let Event::ShotEnded(shot) = event { Some(shot.outcome) } else { None };
                let [header, volley, chip] =
                    [Technique::Header, Technique::Volley, Technique::Loft].map(|it| technique == Some(it));
                let truths = [header, volley, chip, outcome == Some(ShotOutcome::Bar)];
                let lines = remarks(&event, &game)
                    .into_iter()
                    .flat_map(|remarks| remarks.1)
                    .map(|line| line.to_string());
                for line in lines.filter(|line| !line.contains("hat-trick") && !line.contains("over the bar"))
                {
                    assert_eq!(WORDS.map(|word| line.contains(word)), truths, "{line}");
                    counts.iter_mut().zip(truths).for_each(|(count, is)| *count += u32::from(is));
                }
            }
        }
    }
    assert!(!counts.contains(&0), "{counts:?}");
}

#[test]
fn a_match_gets_varied_lines_and_few_headlines_which_miss_no_goal() {
    let (mut game, mut rng) = (Match::new(Fixture::drawn(3)), Rng::new(1));
    let mut commentary = Commentary::new(&game);
    let (mut lines, mut headlines) = (BTreeSet::new(), Vec::new());
    while !game.is_over() {
        commentary.wait(1.0 / 60.0);
        let events = ai::tick(&mut game);
        events.iter().for_each(|event| commentary.comment_on(event, &game, &mut rng));
        if events.iter().any(|event| matches!(event, Event::Goal(_))) {
            assert!(commentary.headline.to_string().starts_with("Goal!"));
        }
        lines.insert(commentary.line.to_string());
        headlines.push(commentary.headline.to_string());
    }
    headlines.dedup();
    assert!(lines.len() > 30 && headlines.len() < 50, "{} and {}", lines.len(), headlines.len());
    assert!(commentary.headline.to_string().starts_with("Full time"));
}

fn made(name: &str, like: Team) -> Entrant {
    Entrant::Made(Club { name: ClubName::given(name).unwrap(), ..like.into() })
}

/// The players whom a line about an event may name, with the one whose deed it is first.
fn parties(event: &Event, game: &Match) -> Vec<PlayerId> {
    match *event {
        Event::KickOff { .. } => game.carrier().into_iter().collect(),
        Event::Pass { by, to, .. } | Event::Completed { from: by, to, .. } => vec![by, to],
        Event::Tackle { by, on, won } => {
            if won {
                vec![by, on]
            } else {
                vec![on, by]
            }
        }
        Event::Interception { by, .. } | Event::Shot { by, .. } | Event::Clearance { by, .. } => vec![by],
        Event::Save { keeper, .. } => vec![keeper],
        Event::ShotEnded(shot) => vec![shot.by],
        Event::Goal(goal) => [goal.scorer].into_iter().chain(goal.assist).collect(),
        _ => Vec::new(),
    }
}

/// Checks the names in one English line, and whatever it says of the score.
fn check(line: &str, event: &Event, game: &Match, passes_in_a_row: u32) {
    let (teams, parties, [home, away]) = (*game.clubs(), parties(event, game), game.score());
    let said: Vec<_> = line.split(|c: char| !c.is_alphanumeric()).collect();
    let place = |name: &str| said.iter().position(|&word| word == name);
    let place_of = |id| place(&Name::of(id, teams).say(Language::English));
    assert!(PlayerId::all().all(|id| place_of(id).is_none() || parties.contains(&id)), "{line}");
    if let [first, second] = parties[..]
        && let Some((first, second)) = place_of(first).zip(place_of(second))
    {
        assert_eq!(first < second, !line.contains("makes it,"), "{line}");
    }
    let side = if *event == Event::FullTime { game.leader() } else { parties.first().map(|id| id.side()) };
    for other in Side::BOTH.into_iter().filter(|&other| Some(other) != side) {
        assert_eq!(place(&words::short_name(teams[other.index()]).to_string()), None, "{line}");
    }
    let goal = if let Event::Goal(goal) = event { Some(goal) } else { None };
    let scored = |goal: &Goal| {
        game.goals().iter().filter(|it| (it.scorer, it.side) == (goal.scorer, goal.side)).count()
    };
    assert_eq!(line.starts_with("Goal!"), goal.is_some(), "{line}");
    assert_eq!(line.contains("went in off"), goal.is_some_and(Goal::is_own_goal), "{line}");
    assert!(!line.contains("hat-trick") || goal.map(scored) == Some(3), "{line}");
    assert!(home == away || ["level", "square", "even"].iter().all(|word| place(word).is_none()), "{line}");
    assert!(place("passes").is_none() || place(&passes_in_a_row.to_string()).is_some(), "{line}");
}

#[test]
fn no_line_contradicts_the_match_whoever_is_playing() {
    let (ours, theirs) = (made("Comets", Team::Foxes), made("Pebbles", Team::Foxes));
    let sides = [(ours, theirs), (Entrant::Champion, ours), (theirs, Entrant::Style(Style::Classic))];
    let made = (0..6).map(|seed| Fixture::new(seed, sides[seed as usize % 3].0, sides[seed as usize % 3].1));
    for fixture in made.chain((6..16).map(Fixture::drawn)) {
        let (mut game, mut run) =
            (Match::new(Fixture { knockout: fixture.seed % 2 == 0, ..fixture }), (Side::Home, 0));
        while !game.is_over() {
            for event in ai::tick(&mut game) {
                run = match event {
                    Event::KickOff { side } => (side, 0),
                    Event::Completed { to, .. } if to.side() == run.0 => (run.0, run.1 + 1),
                    Event::Completed { to, .. } => (to.side(), 1),
                    _ => run,
                };
                for line in remarks(&event, &game).into_iter().flat_map(|remarks| remarks.1) {
                    check(&line.to_string(), &event, &game, run.1);
                }
            }
            run = if game.owner().side() == run.0 { run } else { (game.owner().side(), 0) };
        }
    }
}
