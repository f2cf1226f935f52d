//! The match screen's state, and how one match follows another.

use super::control::Control;
use super::duel::Duel;
use super::people::People;
use super::playback::Playback;
use super::sheets::OpenSheet;
use super::teacher::Lesson;
use super::view::View;
use crate::games::soccer::art::sounds;
use crate::games::soccer::rules::{Club, Difficulty, Event, Fixture, Match};
use crate::games::soccer::scenes::shared::errand::Errand;
use crate::games::soccer::scenes::shared::session::{Notes, Seating};
use crate::games::soccer::study::{Cup, Cups, Rival};
use crate::play::{Intent, Link, Opening, Saving, Session, Store, Text};
use crate::ui::{Confetti, Context, Vec2, sound};

pub const DIFFICULTY_KEY: &str = "soccer.difficulty";
pub const SPEEDS: [u8; 3] = [1, 2, 4];

/// Seconds after the final whistle until the report, the cup's bracket, and the next match.
pub const REPORT_DELAY: f32 = 1.5;
pub const BRACKET_DELAY: f32 = 9.0;
const INTERVAL: f32 = 13.0;
const CUP_INTERVAL: f32 = 17.0;

/// A fixture between two random teams, with a seed short enough to read out.
pub fn random_fixture(cx: &mut Context) -> Fixture {
    Fixture::drawn(cx.rng.below(1_000_000) as u64)
}

pub struct MatchScene {
    pub session: Session<Match>,
    pub playback: Playback,
    pub people: People,
    pub view: View,
    pub duel: Option<Duel>,
    /// The cup that this match is a tie of.
    pub cup: Option<Cup>,
    /// Whether a finished match has been opened to be looked at, so that the next does not follow by itself.
    pub is_review: bool,
    pub screensaver: bool,
    /// Whether the last input was a key, which decides what the hint names.
    pub by_keys: bool,
    pub by_pad: bool,
    /// Whether two people are seated, and no keyboard or gamepad has shown itself yet.
    pub lacks_keys: bool,
    pub sheet: Option<OpenSheet>,
    pub confetti: Option<Confetti>,
    /// When the crowd last murmured, on the clock of [`crate::ui::Clock::watched`].
    pub murmured_at: f64,
    /// Seconds that the scene has run, and that a person has played, which time the hints.
    pub watched: f32,
    pub played: f32,
}

/// Opens a match. A cup's next tie is marked as one, and seats the person with the team that they have
/// been playing for.
fn open_session(opening: &Opening, store: &mut Store) -> Result<Session<Match>, Text> {
    let mut session = Session::<Match>::open(opening, store)?;
    let (fixture, cups) = (session.setup().fixture, Cups::load(store));
    if let Some(cup) = cups.awaiting(&fixture).filter(|_| session.is_own() && !session.notes().is_tie) {
        let notes = session.notes_mut();
        (notes.is_tie, notes.seating) = (true, cup.favoured_side(&fixture).into());
    }
    Ok(session)
}

impl MatchScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        let mut opening = opening.clone();
        let (rival, errand) = (Rival::named_in(&opening.link)?, Errand::named_in(&opening.link)?);
        if let Some(rival) = rival {
            opening.link = rival.fixture(random_fixture(cx).seed, cx.animal).link();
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
            is_review: session.is_over() && (session.is_stored() || !session.is_own()),
            session,
            screensaver: false,
            by_keys: false,
            by_pad: false,
            lacks_keys: false,
            sheet: None,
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
            Some(Errand::MyTeam) | None => {}
        }
        Ok(scene)
    }

    /// Somebody who had a side when they left finds it waiting for them.
    fn take_seats(&mut self, cx: &mut Context) {
        self.people = People::new(self.notes().seating);
        self.duel = self.notes().rival.map(|rival| Duel::new(rival, self.session.state(), cx));
        let chosen = cx.store.load(DIFFICULTY_KEY).unwrap_or_default();
        self.playback.driver.difficulty = match self.notes().rival {
            Some(_) if self.notes().is_helped => Difficulty::Easy,
            rival => rival.map_or(chosen, Rival::difficulty),
        };
        self.playback.driver.is_gentle = self.notes().is_helped;
        if self.notes().playing {
            self.people.join();
            self.set_paused(true);
        }
        self.find_cup(cx);
    }

    pub fn find_cup(&mut self, cx: &mut Context) {
        let cups = self.notes().is_tie.then(|| Cups::load(cx.store));
        self.cup = cups.and_then(|cups| Some(cups.holding(self.game().fixture())?.cup.clone()));
    }

    pub fn game(&self) -> &Match {
        self.session.state()
    }

    pub fn teams(&self) -> [Club; 2] {
        *self.game().clubs()
    }

    pub fn notes(&self) -> &Notes {
        self.session.notes()
    }

    pub fn set_paused(&mut self, paused: bool) {
        if paused != self.notes().paused {
            self.session.notes_mut().paused = paused;
        }
    }

    pub fn speed(&self) -> u8 {
        let speed = self.notes().speed;
        if SPEEDS.contains(&speed) && !self.people.are_playing() { speed } else { 1 }
    }

    /// The seconds for which the report stays up, unless it stays until it is dismissed.
    pub fn interval(&self) -> Option<f32> {
        ((!self.is_review && self.duel.is_none()) || self.screensaver).then_some(if self.cup.is_some() {
            CUP_INTERVAL
        } else {
            INTERVAL
        })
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
        (self.sheet, self.is_review) = (None, false);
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

    /// What the paw is showing. A match of the ladder does not kick off until the player has touched it.
    pub fn lesson(&self) -> Option<Lesson> {
        let duel = self.duel.as_ref().filter(|_| !self.notes().paused && !self.screensaver)?;
        if self.game().now() == 0 && !self.people.are_playing() {
            Some(Lesson::Steer)
        } else {
            duel.teacher.asking()
        }
    }

    /// Whether the report is up and no match is to follow, so that nothing more will move.
    pub fn has_come_to_rest(&self) -> bool {
        self.interval().is_none() && self.playback.seconds_since_end > REPORT_DELAY
    }

    pub fn waits_for_player(&mut self, cx: &Context) -> bool {
        let Some(duel) = self.duel.as_mut().filter(|_| !self.screensaver) else { return false };
        let is_untouched = !self.people.are_playing() && cx.sticks() == [Vec2::ZERO; 2];
        (self.session.state().now() == 0 && is_untouched)
            || duel.teacher.update(self.session.state(), self.people.has_pressed(), cx)
    }

    pub fn next_match(&mut self, cx: &mut Context) {
        self.find_cup(cx);
        let fixture = self.cup.as_ref().and_then(Cup::next_fixture).unwrap_or_else(|| random_fixture(cx));
        self.switch_to(fixture.link(), cx);
    }

    /// The winners of the cup, if this match has decided it.
    pub fn champion(&self) -> Option<Club> {
        self.game().leader().filter(|_| self.notes().decided_cup).map(|side| self.teams()[side.index()])
    }

    /// A match for two waits at the sheet for joining until there are keys. Without them, it becomes a match for one.
    pub fn check_keys(&mut self, cx: &Context) {
        self.lacks_keys = self.people.seating == Seating::Both && !cx.has_keys();
        if self.lacks_keys && self.sheet.is_none() {
            if self.people.are_playing() {
                self.sheet = Some(OpenSheet::Join);
                self.people.leave();
            } else {
                (self.people, self.lacks_keys) = (People::default(), false);
            }
        }
    }

    /// Saves who has a side, so that a reload gives it back to them.
    pub fn note_people(&mut self) {
        let (playing, seating) = (self.people.are_playing() && !self.game().is_over(), self.people.seating);
        if (playing, seating) != (self.notes().playing, self.notes().seating) {
            let notes = self.session.notes_mut();
            (notes.playing, notes.seating) = (playing, seating);
            notes.joined |= playing;
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        let is_final = self.cup.as_ref().is_some_and(|cup| cup.played() + 1 == cup.ties().len());
        let is_persons = |side| self.people.has(side) || self.notes().involvement.side() == Some(side);
        if is_final || self.game().leader().is_some_and(is_persons) {
            self.confetti = Some(Confetti::new(cx, 0.5));
            cx.play(sound::WIN);
        }
        self.people.leave();
    }

    pub fn run(&mut self, cx: &mut Context) {
        let (camera, speed, was_over) =
            (self.camera(cx.safe, cx.reduced_motion()), self.speed(), self.game().is_over());
        self.people.sticks = if self.screensaver || was_over { Default::default() } else { cx.sticks() };
        let waited = self.playback.seconds_since_end;
        let (seconds, events) = self.playback.run(&mut self.session, speed, &mut self.people, &camera, cx);
        self.view.zoom(self.people.are_playing(), seconds);
        self.watched += seconds;
        self.played += if self.people.are_playing() { seconds } else { 0.0 };
        if let Some(duel) = &mut self.duel {
            duel.follow(self.session.state(), &events, cx);
        }
        if self.people.are_playing() && events.iter().any(|event| matches!(event, Event::Goal(_))) {
            let is_ours = self.game().goals().last().is_some_and(|goal| self.people.has(goal.side));
            cx.vibrate(if is_ours { sound::Vibration::Cheer } else { sound::Vibration::Thump });
        }
        if events.contains(&Event::FullTime) {
            self.finish(cx);
        }
        // By the time the report comes up, the session has entered this result in the cup.
        if waited <= REPORT_DELAY && self.playback.seconds_since_end > REPORT_DELAY {
            self.find_cup(cx);
            self.duel.iter_mut().for_each(|duel| duel.count_losses(cx));
        }
        if cx.watched() - self.murmured_at >= sounds::MURMUR_SECONDS {
            self.murmured_at = cx.watched();
            sounds::murmur(self.game(), cx);
        }
        if self.interval().is_some_and(|interval| self.playback.seconds_since_end >= interval) {
            self.next_match(cx);
        }
    }
}
