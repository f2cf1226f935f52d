//! That each card does what it says, and that no team can hang or crash a match.

use std::collections::HashSet;

use goraku::games::soccer::ai;
use goraku::games::soccer::rules::{
    Action, Aim, Card, Club, Condition, Entrant, Event, Fixture, Formation, HALF_TICKS, Match, Role, Side,
    Slider, Style, Team, Technique, pitch, statistics,
};
use goraku::play::{Animal, Rng};

/// A card, and what shows that it is being followed.
type Case<'a, Seen, Sign> = (&'a str, &'a dyn Fn(&Seen) -> Sign);

fn with_cards(cards: &str) -> Club {
    let balanced = Club::from(Team::Foxes).to_string();
    format!("{cards}\n{balanced}").parse().unwrap()
}

fn against_whales(club: Club, seed: u64) -> Match {
    Match::new(Fixture::new(seed, Entrant::Made(club), Entrant::Team(Team::Whales)))
}

/// The mean over a match's live ticks of whatever `measure` gives.
fn mean(club: Club, measure: impl Fn(&Match) -> Option<f32>) -> f32 {
    let (mut game, mut values) = (against_whales(club, 1), Vec::new());
    while !game.is_over() {
        ai::tick(&mut game);
        values.extend(measure(&game).filter(|_| game.is_live()));
    }
    values.iter().sum::<f32>() / values.len() as f32
}

fn count(club: Club, is_counted: impl Fn(&Event) -> bool) -> usize {
    let play = |seed| {
        let mut game = against_whales(club, seed);
        std::iter::from_fn(move || (!game.is_over()).then(|| ai::tick(&mut game))).flatten()
    };
    (0..3).flat_map(play).filter(is_counted).count()
}

pub fn random_club(rng: &mut Rng) -> Club {
    let mut club = Club::default();
    (club.animal, club.formation) = (*rng.pick(&Animal::ALL).unwrap(), *rng.pick(&Formation::ALL).unwrap());
    Slider::ALL.into_iter().for_each(|slider| club.mind.set_slider(slider, rng.below(11) as u8));
    for role in Role::ALL {
        let actions: Vec<_> = Action::ALL.into_iter().filter(|action| action.suits(role)).collect();
        for _ in 0..rng.below(11) {
            let condition =
                if rng.chance(0.4) { Condition::Always } else { *rng.pick(&Condition::ALL).unwrap() };
            club.mind.cards_mut(role).push(Card { condition, action: *rng.pick(&actions).unwrap() });
        }
    }
    club
}

#[test]
fn a_copy_of_a_built_in_team_s_file_plays_the_same_match() {
    for entrant in Entrant::built_in() {
        let copy = Entrant::Made(entrant.club().to_string().parse().unwrap());
        let [original, copy] = [entrant, copy].map(|home| {
            let mut game = Match::new(Fixture::new(3, home, Entrant::Champion));
            (0..2000).for_each(|_| _ = ai::tick(&mut game));
            *game.players()
        });
        assert_eq!(original, copy, "{entrant}");
    }
}

#[test]
fn classic_is_four_cards_and_a_keeper_who_guards_the_goal_lets_fewer_in() {
    let classic = Entrant::Style(Style::Classic).club();
    assert_eq!(Role::ALL.map(|role| classic.mind.cards(role).len()).iter().sum::<usize>(), 4);
    let guarded = format!("{classic}\nkeeper\nalways: guard the goal").parse().unwrap();
    let conceded = |club| count(club, |event| matches!(event, Event::Goal(goal) if goal.side == Side::Away));
    assert!(conceded(guarded) + 5 < conceded(classic));
}

#[test]
fn each_kick_s_card_makes_more_of_that_kick() {
    let is_home = |id: &goraku::games::soccer::rules::PlayerId| id.side() == Side::Home;
    let kinds: [Case<Event, bool>; 5] = [
        ("in their half: shoot", &|event| matches!(event, Event::Shot { by, .. } if is_home(by))),
        (
            "near their goal: chip the keeper",
            &|event| matches!(event, Event::Shot { by, technique: Technique::Loft, .. } if is_home(by)),
        ),
        (
            "always: cross",
            &|event| matches!(event, Event::Pass { by, target, technique: Technique::Loft, .. } if is_home(by) && target.x > 480.0),
        ),
        ("always: pass", &|event| matches!(event, Event::Pass { by, .. } if is_home(by))),
        ("in our half: boot it", &|event| matches!(event, Event::Clearance { by, .. } if is_home(by))),
    ];
    for (card, is_kind) in kinds {
        let [with, without] =
            [format!("outfield\n{card}"), String::new()].map(|cards| count(with_cards(&cards), is_kind));
        assert!(with * 4 > without * 5, "{card}: {with} against {without}");
    }
    let is_outfield_kick = |event: &Event| matches!(event, Event::Pass { by, technique: Technique::Ground, .. } if is_home(by) && !by.is_keeper());
    assert_eq!(count(with_cards("outfield\nalways: dribble"), is_outfield_kick), 0);
}

#[test]
fn each_place_s_card_moves_its_player_there() {
    let at = |game: &Match, slot: usize| game.players()[slot].at;
    let has_ball = |game: &Match, side| game.carrier().is_some_and(|id| id.side() == side);
    let measures: [Case<Match, Option<f32>>; 5] = [
        ("backs\nalways: go to the goal", &|game| has_ball(game, Side::Home).then(|| at(game, 1).x)),
        ("forwards\nalways: stay back", &|game| has_ball(game, Side::Home).then(|| -at(game, 4).x)),
        ("backs\nalways: go wide", &|game| has_ball(game, Side::Home).then(|| (at(game, 1).y - 150.0).abs())),
        ("forwards\nalways: one waits up front", &|game| {
            has_ball(game, Side::Away).then(|| -(at(game, 4).x - 290.0).abs())
        }),
        ("keeper\nalways: come far out", &|game| Some(at(game, 0).x)),
    ];
    for (cards, measure) in measures {
        let [with, without] = [cards, ""].map(|cards| mean(with_cards(cards), measure));
        assert!(with > without + 12.0, "{cards}: {with} against {without}");
    }
}

#[test]
fn two_press_only_while_the_card_s_condition_holds() {
    let club = with_cards("outfield\nin our half: the nearest two press");
    let pressers = |is_ours: bool| {
        mean(club, |game| {
            let is_defending = game.carrier().is_some_and(|id| id.side() == Side::Away && !id.is_keeper());
            let pressers =
                game.players()[..5].iter().filter(|player| player.intent.aim == Aim::Press).count();
            (is_defending && (game.ball().at.x < 300.0) == is_ours).then_some(pressers as f32)
        })
    };
    assert!(pressers(true) > 1.9 && pressers(false) < 1.1, "{} and {}", pressers(true), pressers(false));
}

#[test]
fn every_condition_holds_at_some_times_and_not_at_others() {
    for condition in Condition::ALL.into_iter().skip(1) {
        let club = with_cards(&format!("outfield\n{}: keep your place", condition.key()));
        let mut followed = HashSet::new();
        for seed in 0..12 {
            let mut game = against_whales(club, seed);
            while !game.is_over() && followed.len() < 2 {
                ai::tick(&mut game);
                let cards = Side::Home.outfielders().map(|id| game.card_followed(id));
                followed.extend(cards.into_iter().flatten().map(|(_, card)| card.condition == condition));
            }
        }
        assert_eq!(followed.len(), 2, "{condition:?}");
    }
}

#[test]
fn an_edit_takes_effect_on_the_next_tick_and_is_kept_by_a_snapshot() {
    let mut game = against_whales(with_cards(""), 2);
    (0..600).for_each(|_| _ = ai::tick(&mut game));
    game.change_club(Side::Home, with_cards("outfield\nalways: keep your place"));
    let mut restored: Match = serde_json::from_value(serde_json::json!(game)).unwrap();
    for game in [&mut game, &mut restored] {
        ai::tick(game);
        let actions = Side::Home.outfielders().map(|id| game.card_followed(id).map(|(_, card)| card.action));
        assert!(
            actions.iter().filter(|&&action| action == Some(Action::HoldPlace)).count() >= 3,
            "{actions:?}"
        );
    }
    assert_eq!(game, restored);
}

#[test]
fn any_two_teams_finish_a_cup_tie_on_the_pitch() {
    let mut rng = Rng::new(16);
    let idle = [Entrant::Made(Club::default()); 2];
    let pairs = (0..16).map(|_| [(); 2].map(|()| Entrant::Made(random_club(&mut rng))));
    for ([home, away], seed) in [idle].into_iter().chain(pairs).zip(0..) {
        let mut game = Match::new(Fixture { knockout: true, ..Fixture::new(seed, home, away) });
        while !game.is_over() {
            ai::tick(&mut game);
            let is_placed = |at| pitch::inside(at, 0.0) == at;
            assert!(game.players().iter().all(|player| is_placed(player.at)), "{}", game.fixture().link());
            assert!(game.clock() < 8 * HALF_TICKS, "{}", game.fixture().link());
        }
        assert!(game.leader().is_some() && statistics::possession(&game).iter().sum::<u32>() == 100);
        assert_eq!(serde_json::from_value::<Match>(serde_json::json!(game)).unwrap(), game);
    }
}

#[test]
fn a_match_of_wild_shots_can_be_saved_whenever_the_ball_is_taken() {
    let wild = Entrant::Made(with_cards("outfield\nalways: shoot\nnear our goal: chase the ball"));
    for seed in 0..30 {
        let mut game = Match::new(Fixture::new(seed, wild, wild));
        while !game.is_over() {
            let was_loose = game.carrier().is_none();
            ai::tick(&mut game);
            if was_loose && game.carrier().is_some() {
                assert!(
                    serde_json::from_value::<Match>(serde_json::json!(game)).is_ok(),
                    "{seed} at {}",
                    game.now()
                );
            }
        }
    }
}
