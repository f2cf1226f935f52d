//! Seeded games with mistakes in them. The scene tests of the review use them too.

use goraku::games::chains::ai::Bots;
use goraku::games::chains::rules::{Button, Chains, Input, InputBuffer, LiveGame};
use goraku::play::{Game, Record, Rng};

/// The share of pairs that are dropped in any column.
const CARELESSNESS: f32 = 0.15;

/// Has the computers of a link's keys play for at most so many ticks, with a careless pair now and then.
pub fn careless_game(keys: &str, ticks: u32) -> Record<Chains> {
    let mut record = Record::<Chains>::from_link(&format!("#/chains?{keys}").parse().unwrap()).unwrap();
    let setup = *record.setup();
    let (mut live, mut bots) = (LiveGame::new(Chains::start(&setup)), Bots::new(&setup));
    let mut drop = InputBuffer::default();
    drop.press(Button::Drop);
    while live.state().tick() < ticks && !live.state().is_over() {
        let mut inputs = [Input::default(); 2];
        bots.steer(&live, &mut inputs);
        for &seat in setup.seats() {
            let pair = 2 * u64::from(live.state().board(seat).placed()) + seat.index() as u64;
            let mut rng = Rng::stream(setup.seed, pair);
            if rng.chance(CARELESSNESS) {
                inputs[seat.index()] = drop.take();
                inputs[seat.index()].toward = Some(rng.below(6) as u8);
            }
        }
        for action in live.tick(inputs).actions {
            record.play(action).unwrap();
        }
    }
    record
}

/// The same moves, as if other players had made them.
pub fn played_by(record: &Record<Chains>, players: &str) -> Record<Chains> {
    let mut link = record.link();
    link.set("players", players);
    Record::from_link(&link).unwrap()
}
