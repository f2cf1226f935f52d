//! Sessions, documents and backups, tried with a toy game on devices whose storage is memory.

mod counting;
mod documents;
mod keeping;
mod merging;
mod race;

use super::game_session::SubmitError;
use race::Race;

use super::{Intent, Opening, Playable, Saving, Seat, Session};
use crate::play::saves::{self, Memory, Saves, Tally, games};
use crate::play::{Day, Store};

const TODAY: Day = Day(20_000);
const AGAINST_COMPUTER: &str = "#/race?goal=9&rival=cpu";

/// One tab. Tabs that share a [`Memory`] are on one device.
struct Tab {
    memory: Memory,
    store: Store,
}

impl Tab {
    /// Each tab of a test needs its own seed.
    fn new(seed: u64) -> Self {
        Self::on(Memory::default(), seed)
    }

    fn on(memory: Memory, seed: u64) -> Self {
        Self { store: Store::new(memory.clone(), seed), memory }
    }

    fn open(&mut self, link: &str, intent: Intent) -> Session<Race> {
        Session::open(&Opening::new(link.parse().unwrap(), intent, TODAY), &mut self.store).unwrap()
    }

    fn start(&mut self) -> Session<Race> {
        self.open(AGAINST_COMPUTER, Intent::Start)
    }

    fn resume(&mut self, id: &str) -> Session<Race> {
        let saved = games::load(&mut self.store, "race", id).unwrap();
        Session::open(&Opening::resuming(saved, TODAY), &mut self.store).unwrap()
    }

    /// Saves, a second after the last time.
    fn save(&mut self, saving: &mut dyn Saving) {
        self.store.set_now(self.store.now() + 1000);
        saving.save(&mut self.store, false);
    }

    /// Plays each step for whoever is to move, and saves after each as the shell does.
    fn play(&mut self, session: &mut Session<Race>, steps: &[u32]) {
        for &step in steps {
            session.submit(Race::seats(session.setup())[session.state().mover], step).unwrap();
            self.save(session);
        }
    }

    fn results(&mut self) -> [u32; 3] {
        Tally::load(&mut self.store, "race").against(0)
    }

    /// The actions of each saved game, sorted.
    fn lines(&mut self) -> Vec<String> {
        let saved = games::list(&mut self.store).into_iter().filter(|listed| listed.game == "race");
        let spell =
            |id: &str, store: &mut Store| games::load(store, "race", id).unwrap().link.actions().collect();
        let mut lines: Vec<String> = saved.map(|listed| spell(&listed.id, &mut self.store)).collect();
        lines.sort();
        lines
    }

    fn export(&mut self) -> Saves {
        saves::export(&mut self.store, &[Session::<Race>::FORMATS])
    }

    fn import(&mut self, backup: &Saves) {
        let changes = saves::import(&mut self.store, backup.clone(), &[Session::<Race>::FORMATS]);
        self.store.replace_all(&changes).unwrap();
    }
}

fn undo(session: &mut Session<Race>) {
    session.undo_point().inspect(|&point| session.seek(point));
}

#[test]
fn an_action_is_taken_only_from_whoever_has_the_seat() {
    let mut tab = Tab::new(1);
    let mut session = tab.start();
    assert_eq!(session.submit(Seat::Computer, 1), Err(SubmitError::WrongSeat));
    assert_eq!(session.submit(Seat::Here, 1), Ok(vec![1]));
    assert_eq!(session.submit(Seat::Here, 1), Err(SubmitError::WrongSeat));
    assert!(matches!(session.submit(Seat::Computer, 4), Err(SubmitError::Refused(_))));
    assert_eq!(session.record().actions(), [1]);
}

#[test]
fn undo_and_redo_stop_where_a_person_here_is_to_move() {
    let mut tab = Tab::new(1);
    let mut session = tab.start();
    tab.play(&mut session, &[1, 2, 3, 1]);
    undo(&mut session);
    tab.save(&mut session);
    let mut session = tab.resume(session.id());
    assert_eq!(session.record().actions(), [1, 2]);
    session.seek(session.redo_point().unwrap());
    assert_eq!(session.record().actions(), [1, 2, 3, 1]);
}
