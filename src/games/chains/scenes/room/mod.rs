//! The two fields in a room. Each device plays one, with the controls of a lone player.

use super::shared::bindings::{Bindings, KeySet};
use super::shared::timed::animation::Animation;
use super::shared::timed::input::PlayerInput;
use super::shared::timed::lane::Lane;
use super::shared::timed::layout::{Buttons, Layout};
use super::shared::timed::speech::{self, Speech};
use super::shared::timed::{board, calls, captions, overlay, touch};
use super::shared::words;
use crate::games::chains::rules::{Chains, LiveGame, Phase, RoomInput, Seat, Setup};
use crate::play::text::texts;
use crate::play::{Record, Text};
use crate::ui::sound::Vibration;
use crate::ui::{
    Context, FixedStep, Frame, Gesture, Handle, Input, Key, RoomBoard, RoomMatch, Seating, SharedMatch, Ui,
    is_low,
};

texts! {
    FIRST_TO: "First to", "先取";
    ROUNDS: "{0} {0?round|rounds}", "{0}本";
}

struct Fields {
    seating: Seating,
    /// For a watcher it is the first.
    seat: Seat,
    game: RoomMatch<LiveGame>,
    input: PlayerInput,
    bindings: Bindings,
    animation: Animation,
    /// It times the celebration, which outlasts the match.
    afterwards: FixedStep,
    speech: Speech,
    by_touch: bool,
    by_pad: bool,
}

pub fn open(seating: &Seating, cx: &mut Context) -> Result<Box<dyn RoomBoard>, Text> {
    let start = LiveGame::new(Record::<Chains>::from_link(&seating.record)?.state().clone());
    let seat = if seating.seat == Some(1) { Seat::SECOND } else { Seat::FIRST };
    Ok(Box::new(Fields {
        seating: seating.clone(),
        seat,
        game: RoomMatch::new(start, seating.seat, cx),
        input: PlayerInput::for_seat(seat),
        bindings: Bindings::load(cx.store),
        animation: seating.seat.map_or_else(Animation::default, |_| Animation::for_seat(seat)),
        afterwards: FixedStep::default(),
        speech: Speech::default(),
        by_touch: cx.screen.h > cx.screen.w || is_low(cx.safe),
        by_pad: false,
    }))
}

impl Fields {
    fn setup(&self) -> Setup {
        *self.game.shown().state().setup()
    }

    fn own_seat(&self) -> Option<Seat> {
        self.seating.seat.map(|_| self.seat)
    }

    fn layout(&self, frame: &Frame) -> Layout {
        let buttons = if self.bindings.buttons && self.own_seat().is_some() {
            Buttons::Steering
        } else {
            Buttons::None
        };
        Layout::in_room(frame.stage, self.own_seat(), self.setup().rows.visible(), buttons)
    }

    fn lane(&self, seat: Seat) -> Lane<'_> {
        let (view, blend) = (self.game.shown().view(), self.game.blend());
        Lane { view, seat, animation: &self.animation, blend, is_ghost: false }
    }

    fn tick(&mut self, cx: &mut Context) {
        let (delay, interval) = (self.bindings.handling.delay, self.bindings.handling.interval);
        let input = |game: &LiveGame| RoomInput {
            input: self.input.take(game.view())[self.seat.index()],
            delay,
            interval,
        };
        if self.game.tick(input) {
            self.show(cx);
        }
    }

    /// Animates and sounds one tick.
    fn show(&mut self, cx: &mut Context) {
        let (events, setup) = (self.game.take_events(), self.setup());
        events.iter().for_each(|event| self.input.follow(event, &setup));
        for (sound, semitones) in self.animation.follow(self.game.shown().view(), &events).0 {
            cx.play_higher(sound, semitones);
        }
        for (seat, sitter) in Seat::BOTH.into_iter().zip(&self.seating.sitters) {
            self.animation.fresh_call(seat).inspect(|&link| calls::sound(sitter.animal, link, cx));
        }
        if self.own_seat().is_some_and(|seat| self.animation.has_just_popped(seat)) {
            cx.vibrate(Vibration::Tap);
        }
    }
}

impl RoomBoard for Fields {
    fn update(&mut self, seating: &Seating, _frame: &Frame, cx: &mut Context) {
        self.seating.clone_from(seating);
        self.input.set_handling(self.bindings.handling);
        if let Some(mut ticks) = self.game.ticks(seating.is_under_way, cx) {
            while ticks.take(cx) {
                self.tick(cx);
            }
        } else if seating.points.is_some() && self.animation.celebration(0.0) < 1.0 {
            self.animation.catch_up_with_end();
            let mut ticks = self.afterwards.advance(1.0, cx);
            while ticks.take(cx) {
                self.show(cx);
            }
        }
        for (seat, sitter) in Seat::BOTH.into_iter().zip(&seating.sitters) {
            let owner = || (Some(seat.index()) != seating.seat).then(|| sitter.name.clone());
            self.speech.update(seat, self.game.shown().state().board(seat).field(), owner);
        }
    }

    fn input(&mut self, input: &Input<Handle>, frame: &Frame, _cx: &mut Context) -> Option<String> {
        if let Gesture::Press { finger, .. } = input.gesture {
            self.by_touch = finger;
        }
        let (control, grid) = (input.control.get()?, self.layout(frame).board(self.seat).grid);
        self.input.steer(self.seat, control, &input.gesture, self.game.shown().view(), grid);
        if self.game.is_waiting() {
            self.let_go();
        }
        None
    }

    fn key(&mut self, key: &Key) -> bool {
        let bound = self.bindings.find(key, &Setup::solo(0)).filter(|_| !(key.command && key.down));
        // A gamepad's stick strays upward in play, which must not move the focus.
        let Some((_, button)) = bound else { return key.pad.is_some() && key.name == "ArrowUp" };
        (self.by_touch, self.by_pad) = (false, key.pad.is_some());
        // Presses made while play waits would all be obeyed when it goes on.
        if !(key.down && self.game.is_waiting()) {
            self.input.bound_key(self.seat, button, key, &self.setup());
        }
        true
    }

    fn let_go(&mut self) {
        self.input = PlayerInput::for_seat(self.seat);
    }

    fn shared_match(&mut self) -> Option<&mut dyn SharedMatch> {
        Some(&mut self.game)
    }

    fn draw(&self, ui: &mut Ui<Handle>, frame: &Frame) {
        let (layout, own) = (self.layout(frame), self.lane(self.seat));
        if self.seating.is_playing() {
            ui.part(Handle::new, |ui| match self.bindings.buttons {
                true => touch::draw_buttons(ui, &layout),
                false => {
                    touch::declare_halves(ui, &layout, layout.board(self.seat).grid, self.input.is_steering())
                }
            });
        }
        let mut figures = Vec::from_iter(self.own_seat().map(|_| (words::SCORE, words::figure(own.score()))));
        match own.board().phase() {
            Phase::Ready => figures.push((FIRST_TO, Text::plain(self.setup().wins))),
            _ => figures.extend(captions::versus_figures(own.view.game)),
        }
        captions::draw_figures(ui, figures, layout.stats);
        for seat in [self.seat, self.seat.other()] {
            let (lane, place) = (self.lane(seat), layout.board(seat));
            board::draw(ui, lane, place, |canvas| {
                // The words that end a round need the owner's place.
                let is_ended = lane.board().phase() == Phase::Ended;
                if let Some(sitter) = self.seating.sitters.get(seat.index()).filter(|_| !is_ended) {
                    captions::draw_owner(canvas, &sitter.name, place.grid);
                }
                captions::draw_bonus(canvas, lane, place.grid);
                if seat == self.seat && self.seating.is_playing() {
                    let Self { bindings, by_touch, by_pad, .. } = self;
                    captions::draw_control_hints(
                        canvas,
                        lane,
                        KeySet(None),
                        place.grid,
                        bindings,
                        *by_touch,
                        *by_pad,
                    );
                }
            });
            self.speech.announce(ui, lane.board(), seat, place);
        }
        // The count is not shown until it runs.
        for (seat, sitter) in
            Seat::BOTH.into_iter().zip(&self.seating.sitters).filter(|_| own.view.game.tick() > 0)
        {
            overlay::draw(ui, self.lane(seat), seat, &layout, sitter.animal, false);
        }
    }

    fn status(&self, headline: Text) -> Text {
        match self.seating.is_playing() {
            true => headline.then(&speech::status(self.lane(self.seat), None)),
            false => headline,
        }
    }

    fn points(&self, seat: usize) -> Option<(usize, Text)> {
        self.game.points(seat, self.seating.points).map(|rounds| (rounds, ROUNDS.with(&[&rounds])))
    }
}
