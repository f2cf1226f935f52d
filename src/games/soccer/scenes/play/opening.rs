//! Opening a match, and how one match follows another.

use super::control::Control;
use super::duel::Duel;
use super::playback::Playback;
use super::state::{DIFFICULTY_KEY, MatchScene, random_fixture};
use super::tour::Tour;
use super::view::View;
use crate::games::soccer::rules::{Difficulty, Match, Side};
use crate::games::soccer::scenes::shared::device::Device;
use crate::games::soccer::scenes::shared::errand::Errand;
use crate::games::soccer::scenes::shared::people::People;
use crate::games::soccer::scenes::shared::session::Seating;
use crate::games::soccer::study::seasons::{Seasons, Step};
use crate::games::soccer::study::{Cup, Cups, Rival};
use crate::play::{Intent, Link, Opening, Saving, Session, Store, Text};
use crate::ui::Context;

/// Opens a match. The next fixture of a cup or a season is marked as one, and seats the person with their team.
fn open_session(opening: &Opening, store: &mut Store) -> Result<Session<Match>, Text> {
    let mut session = Session::<Match>::open(opening, store)?;
    let fixture = session.setup().fixture;
    if !session.is_own() || session.notes().is_tie || session.notes().season.is_some() {
        return Ok(session);
    }
    if let Some(cup) = Cups::load(store).awaiting(&fixture) {
        let notes = session.notes_mut();
        (notes.is_tie, notes.seating) = (true, cup.favoured_side(&fixture).into());
    } else if let Some(season) = Seasons::load(store).awaiting(&fixture) {
        let notes = session.notes_mut();
        (notes.season, notes.seating) = (Some(season.step()), season.own_side().unwrap_or(Side::Home).into());
    }
    Ok(session)
}

impl MatchScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        let mut opening = opening.clone();
        let (rival, errand) = (Rival::named_in(&opening.link)?, Errand::named_in(&opening.link)?);
        let mut tour = None;
        if let Some(rival) = rival {
            opening.link = rival.fixture(random_fixture(cx).seed, cx.animal).link();
        } else if errand == Some(Errand::Play) {
            opening.link.remove(Errand::KEY);
        } else if errand == Some(Errand::Screensaver) {
            opening.link = tour.insert(Tour::new(cx.rng)).advance(cx.rng).link();
        } else if !opening.link.has_keys() || errand.is_some() {
            opening.link = random_fixture(cx).link();
        }
        let mut session = open_session(&opening, cx.store)?;
        if rival.is_some() {
            session.notes_mut().rival = rival;
        }
        let mut scene = Self {
            playback: Playback::new(session.state()),
            people: People::new(session.notes().seating),
            view: View::load(cx.store),
            duel: None,
            cup: None,
            tour,
            stage: None,
            is_review: session.is_over() && (session.is_stored() || !session.is_own()),
            session,
            screensaver: false,
            device: Device::Thumb,
            lacks_keys: false,
            sheet: None,
            is_backdrop: matches!(errand, Some(Errand::Cup | Errand::Teams)),
            confetti: None,
            murmured_at: 0.0,
            watched: 0.0,
            played: 0.0,
        };
        scene.take_seats(cx);
        match errand {
            Some(Errand::Cup) => scene.press(Control::Cup, cx),
            Some(Errand::Teams) => scene.press(Control::Teams, cx),
            Some(Errand::Screensaver) => scene.press(Control::Screensaver, cx),
            Some(Errand::Play) => scene.session.notes_mut().waits = true,
            Some(Errand::MyTeam | Errand::Season | Errand::Drill) | None => {}
        }
        Ok(scene)
    }

    /// Somebody who had a side when they left finds it waiting for them.
    fn take_seats(&mut self, cx: &mut Context) {
        self.people = People::new(self.notes().seating);
        self.duel = self.notes().rival.map(|rival| Duel::new(rival, self.session.state(), cx));
        // A match that somebody has played goes on as it was, whatever has been chosen in another since.
        let chosen = match self.notes().joined && self.game().now() > 0 {
            true => self.game().difficulty(),
            false => cx.store.load(DIFFICULTY_KEY).unwrap_or(Difficulty::Easy),
        };
        self.playback.driver.difficulty = match self.notes().rival {
            Some(_) if self.notes().is_helped => Difficulty::Easy,
            rival => rival.map_or(chosen, Rival::difficulty),
        };
        self.playback.driver.is_gentle = self.notes().is_helped;
        if self.notes().playing {
            self.people.join();
            self.set_paused(true);
        }
        self.stage = self.notes().season.map(Step::stage).or(self.tour.as_ref().map(|tour| tour.stage));
        self.find_cup(cx);
    }

    pub fn find_cup(&mut self, cx: &mut Context) {
        let cups = self.notes().is_tie.then(|| Cups::load(cx.store));
        self.cup = cups.and_then(|cups| Some(cups.holding(self.game().fixture())?.cup.clone()));
    }

    /// Puts another match on this screen, in the same step of the history. A half-played tie is resumed.
    pub fn switch_to(&mut self, link: Link, cx: &mut Context) {
        let opened = open_session(&Opening::new(link, Intent::Visit, cx.today()), cx.store);
        let mut next = opened.expect("a fixture's own link opens");
        if !next.is_stored() {
            let (before, team) = (self.notes(), self.teams()[self.people.seating.side().index()]);
            let is_away = next.setup().fixture.clubs()[1].name == team.name && before.joined;
            let notes = next.notes_mut();
            (notes.speed, notes.plans) = (before.speed, before.plans);
            if before.seating == Seating::Both {
                notes.seating = Seating::Both;
            } else if is_away && !notes.is_tie {
                notes.seating = Seating::Away;
            }
        }
        self.session.replace(next, cx.store);
        self.playback = Playback::new(self.game());
        (self.sheet, self.is_review, self.is_backdrop) = (None, false, false);
        self.take_seats(cx);
    }

    /// Starts another match against the same rival.
    pub fn play_again(&mut self, rival: Rival, is_helped: bool, cx: &mut Context) {
        let fixture = rival.fixture(random_fixture(cx).seed, cx.animal);
        self.switch_to(fixture.link(), cx);
        let notes = self.session.notes_mut();
        (notes.rival, notes.is_helped) = (Some(rival), is_helped);
        self.take_seats(cx);
    }

    /// A cup goes on to its next tie, the screensaver to its own season, and anything else to a friendly.
    pub fn next_match(&mut self, cx: &mut Context) {
        self.find_cup(cx);
        let tie = self.cup.as_ref().and_then(Cup::next_fixture);
        if self.screensaver && tie.is_none() {
            self.tour.get_or_insert_with(|| Tour::new(cx.rng));
        }
        let fixture = tie.or_else(|| Some(self.tour.as_mut()?.advance(cx.rng)));
        self.switch_to(fixture.unwrap_or_else(|| random_fixture(cx)).link(), cx);
    }
}
