//! The pitch in a room. Each device sees it from its own side's end, and follows its own player.

use super::shared::bearings::Bearings;
use super::shared::match_view::MatchView;
use super::shared::people::People;
use super::shared::{scoreboard, words};
use crate::games::soccer::ai::LiveMatch;
use crate::games::soccer::art::{camera::Camera, history::History, sounds};
use crate::games::soccer::rules::{Event, Match, Side, TICKS_PER_SECOND};
use crate::play::text::texts;
use crate::play::{Record, Text};
use crate::ui::sound::{self, Vibration};
use crate::ui::{
    Context, Cut, Frame, Gesture, Handle, Input, Key, Rect, RoomBoard, RoomMatch, Seating, SharedMatch,
    TOUCH, Target, Ui, around, is_low, vec2,
};

texts! {
    GOALS: "{0} {0?goal|goals}", "{0}点";
    KICK_OFF_IN: "Kick-off in {0}", "キックオフまで {0}";
}

/// How much ground is in view, as the side of a square in pitch units.
const SPAN: f32 = 275.0;
/// The controls are named for this long after the kick-off.
const HINT_TICKS: u32 = 5 * TICKS_PER_SECOND;
const GAP: f32 = 5.0;

/// The pitch under the thumb with this id.
#[derive(Clone, Hash)]
struct Thumb(u8);

struct Pitch {
    seating: Seating,
    /// A watcher sees the pitch as the home side does.
    side: Side,
    game: RoomMatch<LiveMatch>,
    /// The match that is shown, with this device's player as the one steered.
    seen: Match,
    history: History,
    people: People,
    /// The controls of the device that was last used.
    hint: Text,
    murmured_at: f64,
}

pub fn open(seating: &Seating, cx: &mut Context) -> Result<Box<dyn RoomBoard>, Text> {
    let start = Record::<Match>::from_link(&seating.record)?.state().clone();
    let side = if seating.seat == Some(1) && !seating.is_cooperative { Side::Away } else { Side::Home };
    let mut people = People::new(side.into());
    if seating.seat.is_some() {
        people.join();
    }
    let by_touch = cx.screen.h > cx.screen.w || is_low(cx.safe);
    Ok(Box::new(Pitch {
        seating: seating.clone(),
        side,
        history: History::new(&start),
        seen: start.clone(),
        game: RoomMatch::new(
            if seating.is_cooperative { LiveMatch::side_by_side(start) } else { LiveMatch::new(start) },
            seating.seat,
            cx,
        ),
        people,
        hint: if by_touch { words::KICK_BY_THUMB } else { words::KICK_BY_KEYS },
        murmured_at: cx.watched(),
    }))
}

/// The places of the scoreboard and the stadium. The scoreboard goes in the panel if that has room.
fn places(frame: &Frame) -> (Rect, Rect) {
    let (mut stage, mut spare) = (frame.stage, frame.spare);
    if spare.h >= TOUCH {
        return (spare.cut_top(TOUCH), stage);
    }
    let row = stage.cut_top(TOUCH);
    stage.cut_top(GAP);
    (around(row.center(), vec2(row.w.min(440.0), row.h)), stage)
}

impl Pitch {
    fn look(&mut self) {
        let LiveMatch { game, driver, .. } = self.game.shown();
        let own = self.seating.seat.and_then(|seat| driver.steered()[seat]);
        self.seen = own.map_or_else(|| game.clone(), |own| game.seen_by(own));
    }

    /// The time to draw, in ticks.
    fn now(&self) -> f32 {
        self.seen.now() as f32 - 1.0 + self.game.blend()
    }

    /// With reduced motion it shows the whole pitch, and holds still.
    fn camera(&self, frame: &Frame, reduced_motion: bool) -> Camera {
        let (stage, moment) = (places(frame).1, self.history.at(self.now()));
        let whole = Camera::fitting(stage, self.side);
        let camera = whole.following(stage, moment.gaze, SPAN, SPAN);
        match moment.goal {
            _ if reduced_motion => whole,
            Some(_) => camera,
            None => camera.keeping(moment.ball, moment.ball_height),
        }
    }

    fn tick(&mut self, camera: Camera, cx: &mut Context) {
        let (count, before) = (self.game.shown().count(), self.seen.now());
        // The computer never takes a side back here, so the wait for that does not run.
        self.game.tick(|_| {
            let inputs = self.people.take_inputs(false, &Bearings::of(camera, &self.seen), cx.now());
            inputs[self.side.index()].unwrap_or_default().into()
        });
        self.look();
        if self.seen.now() != before {
            self.history.push(&self.seen);
        }
        if self.game.shown().count() != count {
            cx.play(sound::TICK);
        }
    }

    fn play_sounds(&mut self, cx: &mut Context) {
        for event in self.game.take_events() {
            sounds::play(&event, 1, cx);
            if let (Event::Goal(goal), Some(_)) = (event, self.seating.seat) {
                cx.vibrate(if goal.side == self.side { Vibration::Cheer } else { Vibration::Thump });
            }
        }
        if !self.game.is_waiting() && cx.watched() - self.murmured_at >= sounds::MURMUR_SECONDS {
            self.murmured_at = cx.watched();
            sounds::murmur(&self.seen, cx);
        }
    }

    fn count(&self) -> Option<Text> {
        self.game.shown().count().filter(|_| !self.game.is_waiting()).map(|count| KICK_OFF_IN.with(&[&count]))
    }
}

impl RoomBoard for Pitch {
    fn update(&mut self, seating: &Seating, frame: &Frame, cx: &mut Context) {
        self.seating.clone_from(seating);
        self.people.sticks =
            if cx.is_covered() || !seating.is_playing() { Default::default() } else { cx.sticks() };
        self.look();
        // After a reload, the match leaps to where it stood.
        if self.seen.now().abs_diff(self.history.at(f32::MAX).now as u32) > TICKS_PER_SECOND {
            self.history = History::new(&self.seen);
        }
        if let Some(mut ticks) = self.game.ticks(seating.is_under_way, cx) {
            let camera = self.camera(frame, cx.reduced_motion());
            while ticks.take(cx) {
                self.tick(camera, cx);
            }
        }
        self.play_sounds(cx);
    }

    fn input(&mut self, input: &Input<Handle>, frame: &Frame, cx: &mut Context) -> Option<String> {
        let Thumb(thumb) = input.control.get()?;
        if let Gesture::Press { .. } = input.gesture {
            self.hint = words::KICK_BY_THUMB;
        }
        let bearings = Bearings::of(self.camera(frame, cx.reduced_motion()), &self.seen);
        self.people.touch(thumb, &input.gesture, &bearings, cx.now());
        None
    }

    fn key(&mut self, key: &Key) -> bool {
        // A Mac reports no key's release while Command is down.
        if key.down && key.command {
            self.let_go();
            return false;
        }
        // A gamepad has no other buttons with which to resign or leave.
        if key.down && key.pad.is_some() && self.game.is_waiting() {
            return false;
        }
        self.hint = if key.pad.is_some() { words::KICK_BY_PAD } else { words::KICK_BY_KEYS };
        self.people.key(key)
    }

    fn let_go(&mut self) {
        self.people.let_go();
    }

    fn shared_match(&mut self) -> Option<&mut dyn SharedMatch> {
        Some(&mut self.game)
    }

    fn draw(&self, ui: &mut Ui<Handle>, frame: &Frame) {
        let (game, driver, (score, stage)) = (&self.seen, &self.game.shown().driver, places(frame));
        let others = self.seating.sitters.iter().zip(driver.steered()).enumerate();
        let others = others.filter(|&(seat, _)| Some(seat) != self.seating.seat);
        let friends: Vec<_> =
            others.filter_map(|(_, (sitter, player))| Some((player?, sitter.animal))).collect();
        let (camera, moment) = (self.camera(frame, ui.reduced_motion()), self.history.at(self.now()));
        let is_paused = self.game.is_waiting();
        MatchView {
            game,
            driver,
            footage: &self.history,
            moment,
            is_live: true,
            shows_plans: false,
            is_paused,
            friends: &friends,
        }
        .draw(ui, &camera);
        scoreboard::draw(ui, score, game, &self.people, None);
        if !self.seating.is_playing() {
            return;
        }
        let caption =
            |height: f32, down: f32| around(camera.window.at(0.5, down), vec2(camera.window.w, height));
        if let Some(count) = self.count() {
            scoreboard::draw_caption(ui, caption(48.0, 0.25), &count, 24.0);
        }
        if game.now() < HINT_TICKS {
            scoreboard::draw_caption(ui, caption(26.0, 0.92), &self.hint, 14.0);
        }
        ui.target(Target::surface(Handle::new(Thumb(self.people.thumbs.free_id())), stage).stick());
        self.people.thumbs.draw(ui);
    }

    fn status(&self, headline: Text) -> Text {
        let status = headline.then(&words::score(&self.seen));
        if !self.seating.is_playing() {
            return status;
        }
        let status = status.then(&words::PLAYING_FOR.with(&[&self.seen.clubs()[self.side.index()].name()]));
        self.count().map_or(status.clone(), |count| status.then(&count))
    }

    fn points(&self, seat: usize) -> Option<(usize, Text)> {
        let goals = self.game.points(seat, self.seating.points).filter(|_| !self.seating.is_cooperative)?;
        Some((goals, GOALS.with(&[&goals])))
    }

    fn ending(&self) -> Option<Text> {
        let goals = self.seating.points.filter(|_| self.seating.is_cooperative)?;
        Some(words::score_of(self.seen.fixture(), goals))
    }
}
