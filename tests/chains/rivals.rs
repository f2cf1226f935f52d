//! The rivals: their names in links, and their manners. `scripts/measure chains-rivals` has their strengths.

use goraku::games::chains::ai::{Form, PlayerStats, play_round};
use goraku::games::chains::rules::*;

const ROUNDS: u64 = 12;

/// What a rival did in each of a few rounds against another.
fn against(rival: Rival, other: Rival) -> Vec<PlayerStats> {
    let round = |seed| play_round(&Setup::versus(seed, [rival, other].map(Player::Computer), 1));
    (0..ROUNDS).map(|seed| round(seed).players[0].clone()).collect()
}

fn median<T: Copy + PartialOrd>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_by(|a, b| a.partial_cmp(b).unwrap());
    values[values.len() / 2]
}

#[test]
fn the_levels_keep_their_spelling_and_every_rival_reads_back() {
    let written = Rival::ALL.map(|rival| Player::Computer(rival).to_string());
    assert_eq!(written.join(" "), "cpu1 mouse cpu2 boar penguin bee cpu3 fox crane cpu4 turtle owl cpu5");
    for (rival, text) in Rival::ALL.into_iter().zip(written) {
        assert_eq!(text.parse(), Ok(Player::Computer(rival)));
        assert_eq!(rival.name().to_uppercase().parse(), Ok(Player::Computer(rival)));
    }
}

#[test]
fn the_boar_stacks_at_the_sides() {
    let hollow = |rival| median(against(rival, Rival::Lamb).iter().map(|round| round.hollow));
    let (boar, frog) = (hollow(Rival::Boar), hollow(Rival::Frog));
    assert!(boar >= 7.0 && frog <= 4.0, "{boar} and {frog}");
}

#[test]
fn the_bee_throws_short_chains_far_more_often_than_its_neighbours() {
    let jabs_a_pair = |rival| {
        let rounds = against(rival, Rival::Boar);
        let chains = rounds.iter().flat_map(|round| &round.chains);
        let jabs = chains.filter(|chain| !chain.is_answer && (2..=3).contains(&chain.links)).count();
        jabs as f32 / rounds.iter().map(|round| round.pairs).sum::<u32>() as f32
    };
    let [penguin, bee, tanuki] = [Rival::Penguin, Rival::Bee, Rival::Tanuki].map(jabs_a_pair);
    assert!(bee > 1.5 * penguin.max(tanuki), "{penguin}, {bee} and {tanuki}");
}

#[test]
fn the_fox_fires_second() {
    let rounds = against(Rival::Fox, Rival::Tanuki);
    let firsts: Vec<_> =
        rounds.iter().filter_map(|round| round.chains.iter().find(|chain| chain.links >= 4)).collect();
    let answers = firsts.iter().filter(|chain| chain.is_answer).count();
    assert!(firsts.len() >= 8 && 4 * answers >= 3 * firsts.len(), "{firsts:?}");
}

#[test]
fn the_turtle_builds_longer_and_larger_than_the_whale() {
    let first_chain = |rival| {
        let rounds = against(rival, Rival::Lamb);
        let firsts = || rounds.iter().filter_map(|round| round.chains.iter().find(|chain| chain.links >= 4));
        (median(firsts().map(|chain| chain.links)), median(firsts().map(|chain| chain.pair)))
    };
    let (turtle, whale) = (first_chain(Rival::Turtle), first_chain(Rival::Whale));
    assert!(turtle.0 >= whale.0 + 2 && turtle.1 >= whale.1 + 6, "{turtle:?} and {whale:?}");
}

#[test]
fn three_rivals_each_fire_a_form_of_their_own() {
    for (rival, form) in
        [(Rival::Penguin, Form::Stairs), (Rival::Crane, Form::Sandwich), (Rival::Owl, Form::Gtr)]
    {
        let fires = |round: &&PlayerStats| round.chains.iter().any(|chain| chain.form == Some(form));
        let rounds = against(rival, Rival::Lamb).iter().filter(fires).count() as u64;
        assert!(2 * rounds >= ROUNDS, "{rival:?}: {rounds}");
    }
}

#[test]
fn a_person_s_pair_falls_more_slowly_against_the_first_two_rivals() {
    use goraku::games::chains::rules::{Chains, LiveGame, Seat};
    let ticks_to_land = |rival: &str| {
        let link = format!("#/chains?players=human,{rival}").parse().unwrap();
        let mut live =
            LiveGame::new(goraku::play::Record::<Chains>::from_link(&link).unwrap().state().clone());
        while live.state().board(Seat::FIRST).placed() == 0 {
            live.tick(Default::default());
        }
        live.state().tick()
    };
    let [lamb, mouse, frog] = ["cpu1", "mouse", "cpu2"].map(ticks_to_land);
    assert_eq!([lamb - mouse, mouse - frog], [11 * 16; 2]);
}
