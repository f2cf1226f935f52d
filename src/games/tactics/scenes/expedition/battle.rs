//! One of an expedition's battles, and after a defeat the win that was there.

use super::control::{Control, Dialog};
use super::{dialogs, landscape, result, stop};
use crate::games::tactics::art::{ADVICE, sounds};
use crate::games::tactics::rules::{Action, Battle, Side};
use crate::games::tactics::scenes::shared::battle::{
    Advice, BattleView, Card, Ending, Picture, Replay, Surround, cost,
};
use crate::games::tactics::scenes::shared::expedition::words::battle_number;
use crate::games::tactics::scenes::shared::ladder;
use crate::games::tactics::scenes::shared::selection::Selection;
use crate::games::tactics::scenes::shared::words::{EXPEDITION, capital};
use crate::games::tactics::study::Origin;
use crate::games::tactics::study::expedition::{Expedition, Proof, RunAction};
use crate::play::text::texts;
use crate::play::{Animal, Seat, Session, Text};
use crate::ui::words::{DONE, MORE, PAUSE, REPLAY, RESUME, UNDO};
use crate::ui::{Button, Context, Icon, Request, Sheet, Task, Ui, sound};

texts! {
    THE_WIN: "The win that was there", "あった勝ち方";
    SEEKING: "Setting the toys up again…", "こまをならべ直しています…";
    NOT_FOUND: "The win could not be found again.", "勝ち方を見つけ直せませんでした。";
    WOULD_LOSE: "That would end the expedition.", "このまま終えると、たんけんは終わりです。";
    BLOCK_THEM: "An enemy lands under each parachute as the turn ends. Stand there to block it.", "ターンの終わりに、パラシュートの所へ敵がおります。立てばふせげます。";
    YET_TO_ACT: "{0} {0?animal has|animals have} yet to act.", "まだ{0}人が行動していません。";
}

pub struct BattleStage {
    pub view: BattleView,
    /// Present while the win that was there is sought and shown.
    proof: Option<Task<Proof>>,
    is_seeking: bool,
}

fn battle_of(run: &Expedition) -> &Battle {
    run.battle().expect("a battle has begun")
}

impl BattleStage {
    pub fn new(run: &Expedition, cx: &mut Context) -> Self {
        let (battle, plan) = (battle_of(run), run.plan());
        let rival = match run.stop().is_some_and(|stop| stop.foe.is_boss()) {
            true => Animal::Dragon,
            false => ladder::rival(Origin::Skirmish { seed: plan.seed, difficulty: plan.difficulty }),
        };
        let is_fresh = run.battle_record().is_some_and(|record| record.line().is_empty());
        let mut view = BattleView::new(battle, rival, is_fresh, cx);
        view.map.turf = run.stop().map(|stop| landscape::turf(stop.region));
        Self { view, proof: None, is_seeking: false }
    }

    /// Sets the lost battle up again, and plays the win as soon as that is found.
    pub fn showing_the_win(run: &Expedition, cx: &mut Context) -> Self {
        let mut stage = Self::new(run, cx);
        (stage.proof, stage.is_seeking) = (run.level().map(|level| Task::start(Proof::new(level))), true);
        stage.view.ending = Ending::Closed;
        stage
    }

    pub fn is_showing(&self) -> bool {
        self.proof.is_some()
    }

    /// Whether the player has seen their own battle end.
    pub fn has_ended(&self) -> bool {
        !self.is_showing() && self.view.battle().is_over() && !self.view.is_enemy_turn()
    }

    pub fn update(&mut self, run: &Expedition, cx: &mut Context) {
        if let Some((solution, level)) = self.proof.as_mut().and_then(Task::take).zip(run.level()) {
            self.is_seeking = false;
            match solution.medals.won {
                true => self.view.replay(&Battle::new(level), Replay::previewed(&solution.line), cx),
                false => cx.notify(NOT_FOUND),
            }
        }
        let focus = if let Some(Control::Battle(control)) = cx.focused() { Some(control) } else { None };
        self.view.update(focus, cx);
    }

    /// Takes back a walk, and selects the animal that made it.
    pub fn undo(&mut self, session: &mut Session<Expedition>, cx: &mut Context) {
        let played = session.record().actions();
        let Some(&RunAction::Play(Action::Move { unit, .. })) = played.last() else { return };
        session.seek(played.len() - 1);
        cx.play_higher(sound::LIFT, -4.0);
        self.view.jump(battle_of(session.state()), Selection::of(unit), cx);
    }

    pub fn rewind(&mut self, session: &mut Session<Expedition>, cx: &mut Context) {
        if session.submit(Seat::Here, RunAction::Rewind).is_ok() {
            cx.play(sounds::WIND_UP);
            self.view.jump(battle_of(session.state()), Selection::default(), cx);
        }
    }

    /// Why ending the turn now may be a slip, which only the one rewind could mend.
    pub fn warning(&self) -> Option<Text> {
        if !self.view.is_live() || self.view.is_enemy_turn() {
            return None;
        }
        let (battle, board) = (self.view.battle(), self.view.board());
        let (after, unused) = (battle.forecast_strikes().after, battle.unused().count());
        let is_costly = after.board().village() < board.village() || after.losses() > battle.losses();
        let is_untouched = board.side(Side::Ours).all(|unit| !unit.moved && !unit.acted);
        let yet_to_act = YET_TO_ACT.with(&[&unused]);
        match after.outcome().map(|outcome| outcome.is_win()) {
            Some(false) => Some(WOULD_LOSE),
            _ if unused > 0 && is_costly && self.view.selection().plan.is_none() => {
                Some(yet_to_act.then(&cost(&self.view.preview)))
            }
            _ if unused > 0 && (is_costly || is_untouched) => Some(yet_to_act),
            _ => None,
        }
    }

    pub fn card(&self, run: &Expedition) -> Card {
        if self.is_seeking {
            return Card::new(Picture::Sign(Icon::Hint), THE_WIN, SEEKING).accented(ADVICE);
        }
        if self.is_showing() {
            return Card::of(&self.view, THE_WIN, None);
        }
        let number = if self.view.battle().is_over() { EXPEDITION } else { capital(&battle_number(run)) };
        Card::of(&self.view, number, self.tip(run))
    }

    /// What is new comes first, and then what the objective is worth. A boss's card tells its weakness instead.
    fn tip(&self, run: &Expedition) -> Option<Text> {
        let (stop, battle) = (run.stop().filter(|stop| !stop.foe.is_boss())?, self.view.battle());
        let earlier = run.path().len().checked_sub(2).map(|row| run.route().rows()[row][0].region);
        match battle.turn() {
            1 if earlier != Some(stop.region) => Some(stop.region.about()),
            _ if earlier.is_none() && battle.arrivals().next().is_some() => Some(BLOCK_THEM),
            _ if battle.progress().is_some_and(|progress| progress.is_failed) => Some(stop.region.about()),
            _ => stop::offer(stop),
        }
    }

    pub fn draw(&self, ui: &mut Ui<Control>, run: &Expedition, result: Option<Sheet<Control>>) {
        let view = &self.view;
        let main = match self.is_showing() {
            true if view.is_replaying() || self.is_seeking => Some(Button::new(Control::StopShowing, DONE)),
            true => Some(Button::new(Control::StopShowing, DONE).primary()),
            false => (self.has_ended() && view.ending == Ending::Closed).then(|| result::next_button(run)),
        };
        let second = match self.is_showing() {
            true => Button::tool(Control::ShowMe, Icon::Undo, REPLAY).enabled(!self.is_seeking),
            false => dialogs::rewind_tool(run),
        };
        let first = match self.is_showing() {
            true if view.is_paused() => Button::tool(Control::Pause, Icon::Play, RESUME),
            true => Button::tool(Control::Pause, Icon::Pause, PAUSE).enabled(view.is_replaying()),
            false => Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(run.can_undo()),
        };
        let tools = vec![
            first,
            second,
            view.danger_button().map(Control::Battle),
            Button::tool(Control::Open(Dialog::Squad), Icon::Smile, dialogs::SQUAD),
            Button::tool(Request::More, Icon::More, MORE),
        ];
        let (card, advice, help) = (self.card(run), Advice::default(), Some(Control::Open(Dialog::Help)));
        view.draw(
            ui,
            Surround { title: EXPEDITION, card, advice, main, tools, result, help, wrap: Control::Battle },
        );
    }
}
