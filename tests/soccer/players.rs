//! The players' talents, and the honours at full time.

use std::collections::HashSet;

use goraku::games::soccer::ai;
use goraku::games::soccer::rules::{
    Act, Match, Orders, PassOption, PlayerId, Point, Side, Talent, Team, point,
};
use goraku::games::soccer::study::honours;
use serde_json::json;

use crate::staging::{Stage, after};

const TRIES: u64 = 400;

fn order(game: &mut Match, index: usize, act: Act) {
    let mut orders = Orders::default();
    orders.players[index].act = Some(act);
    game.tick(&orders);
}

/// The same situation between two other teams.
fn between(teams: &str, game: &Match) -> Match {
    let mut save = json!(game);
    save["fixture"] = format!("#/soccer?seed={}&{teams}", game.fixture().seed).into();
    serde_json::from_value(save).unwrap()
}

fn talent(game: &Match, index: usize) -> Talent {
    game.talent(PlayerId::all().nth(index).unwrap())
}

#[test]
fn no_two_team_mates_share_a_talent_and_a_style_meets_itself_on_even_terms() {
    for team in Team::ALL {
        assert_eq!(HashSet::from(Side::Home.players().map(|id| Talent::of(team.animal(), id))).len(), 5);
        let game = after(0, &format!("home={0}&away={0}", team.style().key()));
        assert!((0..5).all(|slot| talent(&game, slot) == talent(&game, slot + 5)), "{team:?}");
    }
}

#[test]
fn a_hard_shot_and_a_strong_header_send_the_ball_faster() {
    let speed = |teams, height| {
        let game = Stage::new(0).carrying(4, [400.0, 40.0]).flying(height, 0.0).start();
        let mut game = between(teams, &game);
        order(&mut game, 4, Act::Shoot { target: point(600.0, 150.0), speed: 7.0, loft: None });
        (talent(&game, 4), game.ball().speed())
    };
    let (shots, headers) = (
        ["home=foxes", "home=hares"].map(|it| speed(it, 0.0)),
        ["home=owls", "home=hares"].map(|it| speed(it, 14.0)),
    );
    assert_eq!((shots[0].0, headers[0].0), (Talent::Shooting, Talent::Heading));
    assert!(shots[0].1 > 1.05 * shots[1].1 && headers[0].1 > 1.15 * headers[1].1, "{shots:?} {headers:?}");
}

#[test]
fn a_passer_s_passes_stray_less() {
    let pass =
        json!({"to": 4, "target": [400.0, 40.0], "safety": 1.0, "score": 0.0, "speed": 5.0, "loft": null});
    let pass: PassOption = serde_json::from_value(pass).unwrap();
    let stray = |index| {
        let mut game = Stage::new(3).carrying(index, [100.0, 40.0]).start();
        order(&mut game, index, Act::Pass(pass));
        (talent(&game, index), game.ball().velocity.y.abs())
    };
    let [passer, other] = [2, 3].map(stray);
    assert!(passer.0 == Talent::Passing && passer.1 < 0.6 * other.1, "{passer:?} {other:?}");
}

#[test]
fn a_tackler_wins_more_tackles_and_a_dribbler_loses_fewer() {
    let won = |by, on| {
        let is_won = |seed: &u64| {
            let mut game = Stage::new(*seed).player(by, [116.0, 40.0]).carrying(on, [100.0, 40.0]).start();
            order(&mut game, by, Act::Tackle);
            game.stats()[1].tackles == 1
        };
        (0..TRIES).filter(is_won).count()
    };
    let game = after(0, "");
    assert_eq!([6, 3].map(|index| talent(&game, index)), [Talent::Tackling, Talent::Dribbling]);
    let [tackler, plain, dribbler] = [won(6, 2), won(7, 2), won(7, 3)];
    assert!(tackler > plain + 30 && plain > dribbler + 30, "{tackler}, {plain} and {dribbler}");
}

#[test]
fn safe_hands_hold_more_shots_and_long_arms_reach_more() {
    let stops = |teams, aside: f32| {
        let (mut touched, mut held) = (0, 0);
        for seed in 0..TRIES {
            let stage = Stage::new(seed).player(5, [560.0, 150.0]).loose([548.0, 150.0 + aside], [8.0, 0.0]);
            let mut game = between(teams, &stage.start());
            game.tick(&Orders::default());
            touched += u32::from(!game.ball().velocity.is_within(1.0, Point { x: 8.0, y: 0.0 }));
            held += u32::from(game.carrier().is_some());
        }
        (touched, held)
    };
    let [catching, reaching] = ["away=owls", "away=bees"];
    assert!(stops(catching, 0.0).1 > stops(reaching, 0.0).1 + 30);
    assert!(stops(reaching, 13.0).0 > stops(catching, 13.0).0 + 30);
}

#[test]
fn the_scorers_add_up_to_the_score_and_a_rout_s_best_player_scored_in_it() {
    let game = ai::play_out(after(0, "seed=7&away=classic"));
    let goals =
        Side::BOTH.map(|side| honours::scorers(&game, side).iter().map(|scorer| scorer.1).sum::<u32>());
    assert_eq!(goals, game.score());
    let best = honours::player_of_the_match(&game);
    assert!(honours::scorers(&game, Side::Home).iter().any(|&(id, goals)| id == best && goals > 3));
}
