//! A season's saved match: finding it, and playing the rest of it unseen.

use serde::Deserialize;

use crate::games::soccer::ai::{Driver, NOBODY, NODES_A_TICK};
use crate::games::soccer::rules::{Fixture, Match};
use crate::games::soccer::study::seasons::{Season, Seasons, Step};
use crate::play::saves::{Details, Progress, SavedGame, games};
use crate::play::{self, Opening, Record, Seat, Session, Store, Thinker};
use crate::ui::Context;

/// The latest saved match that is a season's next fixture and has got so far. A season that went two ways may
/// have another tie at the same step, so the fixture itself is compared too.
fn find(season: &Season, has_got_so_far: fn(&Details) -> bool, store: &mut Store) -> Option<SavedGame> {
    let keys = store.keys(&format!("{}.record.", Fixture::NAME));
    let is_at_step = |it: &games::Listed| {
        has_got_so_far(&it.details)
            && Step::deserialize(&it.details.notes["season"]).is_ok_and(|it| it == season.step())
    };
    let listed: Vec<_> = keys.iter().filter_map(|key| games::listed(store, key)).filter(is_at_step).collect();
    let saved = listed.iter().filter_map(|it| games::load(store, Fixture::NAME, &it.id));
    saved
        .filter(|it| Fixture::from_link(&it.link).is_ok_and(|fixture| season.awaits(&fixture)))
        .max_by_key(|it| it.details.touched)
}

/// The id of the season's next fixture, if that is saved and unfinished.
pub fn find_under_way(season: &Season, store: &mut Store) -> Option<String> {
    find(season, Details::can_continue, store).map(|saved| saved.id)
}

/// Enters a match that was saved as finished when storage had no room left for its season.
pub fn enter_lost_result(season: &Season, store: &mut Store) {
    let finished = find(season, |details| details.progress == Progress::Finished, store);
    if let Some(Ok(record)) = finished.map(|saved| Record::<Match>::from_link(&saved.link)) {
        Seasons::enter_result(store, record.state());
    }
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
