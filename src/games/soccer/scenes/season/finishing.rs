//! A season's match that was left half played: finding it, and playing the rest of it unseen.

use serde::Deserialize;

use crate::games::soccer::ai::{Driver, NOBODY};
use crate::games::soccer::rules::{Fixture, Match};
use crate::games::soccer::study::seasons::{NODES_A_TICK, Step};
use crate::play::saves::games;
use crate::play::{self, Opening, Seat, Session, Store, Thinker};
use crate::ui::Context;

/// The id of the saved match that is this fixture of a season, if it is unfinished.
pub fn find_under_way(step: Step, store: &mut Store) -> Option<String> {
    let keys = store.keys(&format!("{}.record.", Fixture::NAME));
    let is_it = |it: &games::Listed| {
        it.details.can_continue() && Step::deserialize(&it.details.notes["season"]).is_ok_and(|it| it == step)
    };
    let found = keys.iter().filter_map(|key| games::listed(store, key)).filter(is_it);
    found.max_by_key(|it| it.details.touched).map(|it| it.id)
}

/// It goes on from where the match stands, so that My games and the table have the same result.
pub struct Finishing(Option<Session<Match>>);

impl Finishing {
    pub fn open(id: &str, cx: &mut Context) -> Option<Self> {
        let opening = Opening::resuming(games::load(cx.store, Fixture::NAME, id)?, cx.today());
        let mut session = Session::<Match>::open(&opening, cx.store).ok()?;
        let notes = session.notes_mut();
        (notes.playing, notes.paused) = (false, false);
        Some(Self(Some(session)))
    }
}

impl Thinker for Finishing {
    type Answer = Session<Match>;

    fn step(&mut self, nodes: u32) -> play::Step<Session<Match>> {
        for _ in 0..nodes.div_ceil(NODES_A_TICK) {
            let Some(session) = self.0.as_mut().filter(|session| !session.state().is_over()) else { break };
            let orders = Driver::default().orders(session.state(), NOBODY);
            session.submit(Seat::Here, orders).expect("the rules refuse no tick");
        }
        self.0.take_if(|session| session.state().is_over()).map_or(play::Step::Working, play::Step::Done)
    }
}
