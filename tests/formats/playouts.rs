//! Seeded records of legal play in each game. `examples/records.rs` uses them too.

use std::fmt::Debug;

use goraku::games::chains::Chains;
use goraku::games::chains::rules::Seat;
use goraku::games::concentration::Concentration;
use goraku::games::shogi::rules::Shogi;
use goraku::games::tactics::{self, study::Tactics};
use goraku::play::{Game, Link, Record, Rng};

/// How many illegal proposals in a row make a dead end.
const PATIENCE: usize = 400;

pub trait Playable: Game + Debug {
    /// How many actions to compare by [`Playable::peril`] to keep a game going.
    const CHOICES: usize = 1;

    /// An action as a link spells it, which need not be legal.
    fn propose(&self, rng: &mut Rng) -> String;

    /// How near the end this state is.
    fn peril(&self) -> usize {
        0
    }
}

impl Playable for Shogi {
    fn propose(&self, rng: &mut Rng) -> String {
        rng.pick(&self.legal_moves()).map(ToString::to_string).unwrap_or_default()
    }
}

impl Playable for Concentration {
    const CHOICES: usize = 4;

    fn propose(&self, rng: &mut Rng) -> String {
        (1 + rng.below(self.faces().len())).to_string()
    }

    fn peril(&self) -> usize {
        self.faces().len() - self.cards_left()
    }
}

impl Playable for Chains {
    const CHOICES: usize = 12;

    fn propose(&self, rng: &mut Rng) -> String {
        let place = char::from(b"aA"[rng.below(self.setup().seats().len())] + rng.below(24) as u8);
        format!("{}{place}", 1 + rng.below(300) * (1 + rng.below(3)))
    }

    fn peril(&self) -> usize {
        let mut settled = self.clone();
        settled.run_to(self.tick() + 600, &mut Vec::new());
        let field = settled.board(Seat::FIRST).field().to_string();
        field.len() + field.matches(char::is_alphabetic).count()
    }
}

impl Playable for Tactics {
    const CHOICES: usize = 4;

    fn peril(&self) -> usize {
        self.turn().into()
    }

    fn propose(&self, rng: &mut Rng) -> String {
        if rng.below(60) == 0 {
            return tactics::ai::end_turn(self).to_string();
        }
        let (unit, verb) = (1 + rng.below(4), ['-', 'x'][rng.below(2)]);
        format!("{unit}{verb}{}{}", char::from(b'a' + rng.below(8) as u8), 1 + rng.below(8))
    }
}

/// Legal actions by chance, each with the state that it leads to.
fn options<G: Playable>(game: &G, rng: &mut Rng) -> impl Iterator<Item = (G::Action, G)> {
    (0..PATIENCE).filter_map(move |_| {
        let (action, mut after) = (game.read_action(&game.propose(rng)).ok()?, game.clone());
        after.apply(&action).ok().map(|_| (action, after))
    })
}

fn open<G: Game>(link: &str) -> Record<G> {
    Record::from_link(&link.parse().expect("a link")).expect("a game")
}

/// Random play from a link, to the end of the game or for so many actions.
pub fn random<G: Playable>(link: &str, seed: u64, most: usize) -> Record<G> {
    let (mut record, mut rng) = (open::<G>(link), Rng::new(seed));
    while record.actions().len() < most && !record.state().is_over() {
        let Some((action, _)) = options(record.state(), &mut rng).next() else { break };
        record.play(action).expect("it was tried");
    }
    record
}

/// The link to a game that is kept going for exactly so many actions.
pub fn prolonged<G: Playable>(link: &str, length: usize) -> Link {
    let (mut record, mut rng) = (open::<G>(link), Rng::new(1));
    while record.actions().len() < length {
        let alive = options(record.state(), &mut rng).filter(|(_, after)| !after.is_over()).take(G::CHOICES);
        match alive.min_by_key(|(_, after)| after.peril()) {
            Some((action, _)) => _ = record.play(action).expect("it was tried"),
            None => record.seek(record.actions().len().saturating_sub(1 + rng.below(40))),
        }
    }
    record.link()
}

/// A record of each game and of each of its main variants, as its link and its whole last state.
pub fn assortment(seed: u64) -> Vec<(Link, String)> {
    fn play<G: Playable>(link: &str, seed: u64) -> (Link, String) {
        let record = random::<G>(&format!("{link}&seed={seed}"), seed, 150);
        (record.link(), format!("{:?}", record.state()))
    }
    vec![
        play::<Shogi>("#/shogi?opponent=2", seed),
        play::<Shogi>("#/shogi?fen=1l1/3/3/1L1[GCEgce] b", seed),
        play::<Concentration>("#/concentration?cards=52", seed),
        play::<Concentration>("#/concentration?deck=pictures&cards=12&players=human,cpu2,human", seed),
        play::<Concentration>(
            "#/concentration?cards=16&players=human,duck,human&peek=1&third=3&together=1",
            seed,
        ),
        play::<Chains>("#/chains?colours=3", seed),
        play::<Chains>("#/chains?players=2&rows=10&colours=3", seed),
        play::<Tactics>(
            &format!("#/tactics?level={}", 1 + seed as usize % tactics::study::campaign::MISSIONS.len()),
            seed,
        ),
    ]
}
