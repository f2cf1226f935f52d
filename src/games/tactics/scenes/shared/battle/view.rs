//! The battle that is shown, what is selected in it, and its animation.

use super::animation::Animation;
use super::control::BattleControl;
use super::layout::{Layout, TOOL_COUNT};
use super::portraits::Portraits;
use super::replay::Replay;
use super::{describe, narrate};
use crate::games::tactics::rules::{Action, Battle, Board, Side};
use crate::games::tactics::scenes::shared::map_view::MapView;
use crate::games::tactics::scenes::shared::preview::Preview;
use crate::games::tactics::scenes::shared::selection::{Plan, Selection};
use crate::play::{Animal, Text};
use crate::ui::{Confetti, Context, Frame, sound};

/// Seconds before the result sheet rises, so that the player sees the last blow.
const RESULT_DELAY: f64 = 0.45;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    NotShown,
    /// The result comes up at this time.
    Showing(f64),
    Closed,
}

pub struct BattleView {
    pub preview: Preview,
    pub animation: Animation,
    pub map: MapView,
    pub portraits: Portraits,
    pub ending: Ending,
    /// Whether the reach of every enemy is shown.
    pub all_reach: bool,
    /// What the enemies' last turn did, until the player does something.
    pub report: Option<Text>,
    pub(super) confetti: Option<Confetti>,
    /// Whether the drag under way is what selected its unit, so that cancelling it lets the unit go.
    pub(super) is_selected_by_drag: bool,
    /// Whether the last action shown ended a turn.
    has_ended_turn: bool,
    replay: Option<Replay>,
}

impl BattleView {
    /// The rival greets the player if the battle `is_fresh`.
    pub fn new(battle: &Battle, rival: Animal, is_fresh: bool, cx: &mut Context) -> Self {
        let (board, mut map) = (battle.board(), MapView::default());
        map.interest = board.side(Side::Ours).next().map(|unit| unit.square).unwrap_or_default();
        Self {
            preview: Preview::new(battle, Selection::default(), false),
            animation: Animation::new(board),
            map,
            portraits: Portraits::new(rival, board, is_fresh, cx),
            ending: if battle.is_over() { Ending::Showing(cx.now()) } else { Ending::NotShown },
            all_reach: false,
            report: None,
            confetti: None,
            is_selected_by_drag: false,
            has_ended_turn: false,
            replay: None,
        }
    }

    pub fn battle(&self) -> &Battle {
        &self.preview.battle
    }

    pub fn board(&self) -> &Board {
        self.battle().board()
    }

    pub fn selection(&self) -> Selection {
        self.preview.selection
    }

    pub fn is_enemy_turn(&self) -> bool {
        self.animation.is_running() && self.has_ended_turn
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    pub fn is_paused(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.is_paused)
    }

    pub fn toggle_pause(&mut self) {
        self.replay.iter_mut().for_each(|replay| replay.is_paused = !replay.is_paused);
    }

    /// Whether the player can play on.
    pub fn is_live(&self) -> bool {
        !self.is_replaying() && !self.battle().is_over()
    }

    pub fn select(&mut self, selection: Selection) {
        self.set(&self.battle().clone(), selection);
    }

    fn set(&mut self, battle: &Battle, selection: Selection) {
        self.report = None;
        self.preview = Preview::new(battle, selection, self.all_reach).following(&mut self.preview);
    }

    /// Animates actions that have been played on the battle shown.
    pub fn show(&mut self, actions: &[Action]) {
        let (Some(last), Ok(played)) = (actions.last(), self.battle().forecast(actions)) else { return };
        let (battle, board) = (&played.after, played.after.board());
        self.has_ended_turn = matches!(last, Action::End(_));
        let report = self
            .has_ended_turn
            .then(|| narrate::report(self.board(), &self.battle().forecast_strikes()))
            .flatten();
        // After a move the unit stays selected, if it has anything to act on.
        let held = match *last {
            Action::Move { unit, .. } if board.unit(unit).can_act() => Selection::of(unit),
            _ => Selection::default(),
        };
        let has_use = !self.is_replaying() && !battle.is_over() && !held.acts(board).is_empty();
        self.set(battle, if has_use { held } else { Selection::default() });
        self.animation.add(played.events);
        self.report = report;
    }

    /// Shows a state of the battle that the last action did not lead to. It ends any replay.
    pub fn jump(&mut self, battle: &Battle, selection: Selection, cx: &Context) {
        self.replay = None;
        self.animation.jump(battle.board(), cx.now());
        self.set(battle, selection);
    }

    /// Goes back to `start`, and plays some actions from there for the player to watch.
    pub fn replay(&mut self, start: &Battle, replay: Replay, cx: &Context) {
        self.jump(start, Selection::default(), cx);
        (self.replay, self.ending, self.confetti) = (Some(replay), Ending::Closed, None);
    }

    /// Plays the replay's next action at once, or ends the replay if there is none.
    pub(super) fn step_replay(&mut self) {
        match self.replay.as_mut().and_then(Replay::step) {
            Some(action) => self.show(&[action]),
            None => (self.replay, self.ending) = (None, Ending::NotShown),
        }
    }

    /// `focus` is the control that the keyboard is on.
    pub fn update(&mut self, focus: Option<BattleControl>, cx: &mut Context) {
        let focus = if let Some(BattleControl::Map(control)) = focus { Some(control) } else { None };
        let layout = Layout::new(&Frame::new(cx.safe, TOOL_COUNT), self.battle());
        self.map.update(layout.board, self.preview.board().map(), focus, cx);
        if let Some(at) = self.animation.update(cx) {
            self.map.reveal(at);
        }
        if std::mem::take(&mut self.animation.has_struck) && !self.is_replaying() {
            cx.vibrate(sound::Vibration::Thump);
        }
        if self.replay.as_mut().is_some_and(|replay| replay.is_due(self.animation.is_running(), cx)) {
            self.step_replay();
            cx.wake_in(0.0);
        }
        let next = self.replay.as_ref().and_then(Replay::preview);
        if let Some(plan) = next.and_then(|action| Plan::of(std::slice::from_ref(action), self.board()))
            && !self.animation.is_running()
            && self.selection().plan.is_none()
        {
            self.select(Selection::planning(plan));
        }
        self.preview.name_squares(self.map.named_squares(), describe::square);
        match self.battle().outcome() {
            _ if self.is_replaying() => {}
            None => (self.ending, self.confetti) = (Ending::NotShown, None),
            Some(outcome) if self.ending == Ending::NotShown && !self.animation.is_running() => {
                self.ending = Ending::Showing(cx.now() + RESULT_DELAY);
                cx.play(if outcome.is_win() { sound::WIN } else { sound::LOSE });
                cx.wake_in(0.0);
                self.confetti = outcome.is_win().then(|| Confetti::new(cx, 0.1));
            }
            Some(_) => {}
        }
        let is_enemy_turn = self.is_enemy_turn();
        self.portraits.update(&self.preview, &self.animation, is_enemy_turn, cx);
    }

    /// Whether it is the last turn, or ending the turn would cost an animal or the village. The tune's extra layer plays then.
    pub fn is_tense(&self) -> bool {
        let battle = self.battle();
        !battle.is_over()
            && (battle.is_last_turn()
                || self.preview.ended.after.losses() > battle.losses()
                || self.preview.village_cost() > 0)
    }
}
