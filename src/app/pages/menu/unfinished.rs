//! The game that Continue offers on each tile.

use crate::app::pages::shared::game_reader::GameReader;
use crate::app::pages::shared::tile::Offer;
use crate::games::ENTRIES;
use crate::play::saves::games::{self, Listed};
use crate::play::saves::{self, Kind, Summary, rooms};
use crate::ui::{Context, Entry, Request, words};

#[derive(Default)]
pub struct Unfinished {
    /// For each of [`ENTRIES`].
    offers: Vec<Option<Offer>>,
    /// While the saves are being read: the reader, and each game's best find so far.
    search: Option<(GameReader, Vec<Option<Listed>>)>,
}

fn offer(entry: &Entry, game: Listed, summary: Summary) -> Offer {
    let title = if game.details.day.is_some() { words::DAILY } else { summary.title };
    Offer {
        request: Request::reopen(entry.name, &game),
        summary: words::list([title, summary.detail]),
        is_your_turn: rooms::is_your_turn(&game),
    }
}

impl Unfinished {
    /// What was offered last time, which costs two reads for each game however much is saved.
    pub fn remembered(cx: &mut Context) -> Self {
        let remembered = |entry: &Entry| {
            let game = games::latest(cx.store, entry.name)?;
            let summary = game.details.summary.clone()?;
            Some(offer(entry, game, summary))
        };
        Self { offers: ENTRIES.iter().map(remembered).collect(), search: None }
    }

    pub fn of(&self, index: usize) -> Option<&Offer> {
        self.offers.get(index)?.as_ref()
    }

    /// Starts looking through the saves with these keys for what should be offered.
    pub fn search(&mut self, keys: Vec<String>) {
        self.search = Some((GameReader::new(keys), vec![None; ENTRIES.len()]));
    }

    /// A room that waits for the player comes first, and practice last. Otherwise the latest comes first.
    pub fn update(&mut self, cx: &mut Context) {
        let Some((reader, best)) = &mut self.search else { return };
        let merit = |game: &Listed| {
            (rooms::is_your_turn(game), game.details.kind == Kind::Game, game.details.touched)
        };
        // A room that nobody has joined has nothing to go on with.
        let is_offered =
            |game: &Listed| game.details.can_continue() && game.details.notes[rooms::ALONE] != true;
        for game in reader.read(cx).into_iter().filter(is_offered) {
            let Some(index) = ENTRIES.iter().position(|entry| entry.name == rooms::game_of(&game)) else {
                continue;
            };
            if best[index].as_ref().is_none_or(|best| merit(best) < merit(&game)) {
                best[index] = Some(game);
            }
        }
        if let Some((_, best)) = self.search.take_if(|(reader, _)| reader.is_done()) {
            let mut is_any_damaged = false;
            let settle = |(entry, game): (&Entry, Option<Listed>)| {
                let summary = saves::describe(cx.store, game.as_ref()?, &entry.formats);
                is_any_damaged |= summary.is_none();
                let (game, summary) = (game?, summary?);
                if !rooms::is_room(&game) {
                    games::set_latest(cx.store, entry.name, &game.id);
                }
                Some(offer(entry, game, summary))
            };
            self.offers = ENTRIES.iter().zip(best).map(settle).collect();
            if is_any_damaged {
                self.search(cx.store.keys(""));
                cx.wake_in(0.0);
            }
        }
    }
}
