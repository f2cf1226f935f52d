//! The review screen, which goes through a game pair by pair and stops at the moments that mattered.

mod analysis;
mod commentary;
mod control;
mod graph;
mod layout;
mod shown;
mod steps;
mod view;
mod well;

use crate::games::chains::art::sounds;
use crate::games::chains::rules::{Chains, Seat};
use crate::games::chains::study::review::{KEY, PLACE_KEY, practice_link};
use crate::play::{Link, MAX_ACTIONS, Record, Saving, Text};
use crate::ui::{Button, Context, Gesture, Input, Key, Request, Scene, Ui, sound};
use analysis::Analysis;
use control::Control;
use graph::{Band, Graph};
use layout::Layout;
use shown::Shown;
use steps::Step;
use well::Role;

pub struct ReviewScene {
    /// The link to the game, which is only looked at and so is never saved.
    game: Link,
    analysis: Analysis,
    /// The index of the action that the address asked for, until the review has got that far.
    wanted: Option<usize>,
    shown: Option<Shown>,
    /// While a finger is on the graph, the player whose turns it goes through.
    scrubbed: Option<Seat>,
}

impl ReviewScene {
    pub fn open(link: &Link) -> Result<Self, Text> {
        let wanted = link.number(PLACE_KEY, 1..=MAX_ACTIONS as u64)?.map(|number| number as usize - 1);
        let record = Record::<Chains>::from_link(link)?;
        Ok(Self {
            game: record.link(),
            analysis: Analysis::start(&record),
            wanted,
            shown: None,
            scrubbed: None,
        })
    }

    fn show(&mut self, turn: usize) {
        let shown = Shown::new(&self.analysis.review(), turn);
        (self.shown, self.wanted) = (Some(shown), None);
    }

    fn go_to(&mut self, turn: Option<usize>, cx: &mut Context) {
        if let Some(turn) = turn.filter(|&turn| self.shown.as_ref().is_none_or(|shown| shown.index != turn)) {
            self.show(turn);
            cx.play(sounds::SHIFT);
        }
    }

    fn destination(&self, step: Step) -> Option<usize> {
        step.from(self.shown.as_ref()?.index, &self.analysis.review())
    }

    /// The turn to open at, once the review has got far enough to tell.
    fn opening(&self) -> Option<usize> {
        let review = self.analysis.review();
        let Some(action) = self.wanted else { return review.is_finished().then(|| steps::opening(&review))? };
        let (turn, count) =
            (review.turns().partition_point(|turn| turn.action < action), review.turns().len());
        if turn < count { Some(turn) } else { count.checked_sub(1).filter(|_| review.is_finished()) }
    }

    fn scrub(&mut self, band: Band, gesture: &Gesture, cx: &mut Context) {
        let (Gesture::Press { at, .. } | Gesture::Drag { at }) = *gesture else {
            return self.scrubbed = None;
        };
        let review = self.analysis.review();
        let graph = Layout::new(cx.safe, review.setup()).graph;
        let graph = Graph::new(graph, &review, self.shown.as_ref().map(|shown| shown.index));
        let seat = *self.scrubbed.get_or_insert(graph.followed());
        let moment = graph.moment_at(band, at.x).filter(|_| matches!(gesture, Gesture::Press { .. }));
        let turn = moment.or_else(|| steps::nearest(&review, seat, graph.turn_at(band, at.x)));
        let turn = turn.filter(|&turn| graph.reaches(band, turn));
        drop(review);
        self.go_to(turn, cx);
    }

    /// Plays the move in one of the wells or stops it. The opponent's well follows the opponent instead.
    fn press_well(&mut self, index: usize, cx: &mut Context) {
        let Some(Shown { wells, .. }) = &mut self.shown else { return };
        if wells[index].role == Role::Opponent {
            return self.go_to(self.destination(Step::OtherPlayer), cx);
        }
        let was_playing = wells[index].is_playing();
        wells.iter_mut().for_each(|well| well.stop());
        if !was_playing {
            wells[index].play(cx);
        }
    }

    fn practise(&self, cx: &mut Context) {
        if let Some(shown) = &self.shown {
            cx.play(sound::TICK);
            cx.request(Request::Visit(practice_link(&self.analysis.review(), shown.index)));
        }
    }
}

impl Scene for ReviewScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Graph(band) => self.scrub(band, &input.gesture, cx),
            _ if !input.is_tap() => {}
            Control::Step(step) => self.go_to(self.destination(step), cx),
            Control::Moment(turn) => self.go_to(Some(turn), cx),
            Control::Watch(index) | Control::Well(index) => self.press_well(index, cx),
            Control::Try => self.practise(cx),
            Control::Close => {
                cx.play(sound::TICK);
                cx.request(Request::Return(self.game.clone(), None));
            }
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        match (Step::of_key(key), key.name.as_str()) {
            _ if !key.down || key.command => return false,
            (Some(step), _) => self.go_to(self.destination(step), cx),
            (_, "Digit1") => self.press_well(0, cx),
            (_, "Digit2") => self.press_well(1, cx),
            (_, "KeyT") => self.practise(cx),
            _ => return false,
        }
        true
    }

    fn interrupt(&mut self, _cx: &mut Context) {
        self.scrubbed = None;
    }

    fn update(&mut self, cx: &mut Context) {
        let has_finished = self.analysis.update(cx);
        let turn = match &self.shown {
            // The turn on screen may have turned out to be a moment.
            Some(shown) => has_finished.then_some(shown.index),
            None => self.opening(),
        };
        turn.inspect(|&turn| self.show(turn));
        self.shown.iter_mut().flat_map(|shown| &mut shown.wells).for_each(|well| well.update(cx));
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        commentary::status(&self.analysis.review(), self.shown.as_ref())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }

    /// A long game's link is slow to write, so the address waits until a finger has left the graph.
    fn link(&self) -> Option<Link> {
        if self.scrubbed.is_some() {
            return None;
        }
        let mut link = self.game.clone();
        link.set(KEY, 1);
        if let Some(action) = self.shown.as_ref().map(|shown| shown.turn.action).or(self.wanted) {
            link.set(PLACE_KEY, action + 1);
        }
        Some(link)
    }

    fn more(&self) -> Vec<Button<Control>> {
        self.more_buttons()
    }
}
