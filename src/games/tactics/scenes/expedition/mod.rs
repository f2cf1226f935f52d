//! An expedition under way. One session lies behind its four stages: the map, a battle, the reward and the ending.

mod battle;
mod control;
mod dialogs;
mod ending;
mod finale;
mod landscape;
mod map;
mod page;
mod result;
mod reward;
mod stop;

use crate::games::tactics::rules::{Action, Kind};
use crate::games::tactics::scenes::shared::battle::BattleControl;
use crate::games::tactics::scenes::shared::expedition::help;
use crate::games::tactics::scenes::shared::expedition::progress::{self, Progress};
use crate::games::tactics::scenes::shared::expedition::words::NEW_EXPEDITION;
use crate::games::tactics::scenes::shared::{links, words};
use crate::games::tactics::study::expedition::{Expedition, Offer, Phase, RunAction, unlocked};
use crate::play::{Intent, Opening, Saving, Seat, Session, Text};
use crate::ui::words::SHARE;
use crate::ui::{Button, Context, Icon, Input, Key, OpenError, Request, Scene, Ui, sound};
use battle::BattleStage;
use control::{Control, Dialog};
use ending::EndingStage;
use map::MapStage;
use reward::RewardStage;

/// A battle stays on screen after its end, until the player goes on. Otherwise the stage follows the run's phase.
enum Stage {
    Map(MapStage),
    Battle(Box<BattleStage>),
    Reward(RewardStage),
    Ending(EndingStage),
}

impl Stage {
    fn of(run: &Expedition, cx: &mut Context) -> Self {
        match run.phase() {
            Phase::Choosing => Self::Map(MapStage::new(run)),
            Phase::Battle => Self::Battle(Box::new(BattleStage::new(run, cx))),
            Phase::Reward => Self::Reward(RewardStage::default()),
            Phase::Won | Phase::Lost => Self::Ending(EndingStage::new(run, cx)),
        }
    }
}

pub struct ExpeditionScene {
    session: Session<Expedition>,
    stage: Stage,
    dialog: Option<Dialog>,
    /// The animal that the latest win has unlocked.
    joined: Option<Kind>,
}

impl ExpeditionScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, OpenError> {
        let mut session = Session::<Expedition>::open(opening, cx.store)?;
        if opening.intent == Intent::Start {
            session.notes_mut().is_chosen = true;
        }
        Ok(Self { stage: Stage::of(session.state(), cx), session, dialog: None, joined: None })
    }

    fn submit(&mut self, action: RunAction, cx: &mut Context) -> bool {
        self.session.submit(Seat::Here, action).map_err(|reason| cx.notify(reason)).is_ok()
    }

    /// Plays an action that leads to another stage.
    fn advance(&mut self, action: RunAction, cx: &mut Context) {
        self.submit(action, cx);
        (self.stage, self.dialog) = (Stage::of(self.session.state(), cx), None);
    }

    fn play(&mut self, mut actions: Vec<Action>, cx: &mut Context) {
        let won_before = self.session.state().battles_won();
        actions.retain(|action| self.submit(RunAction::Play(action.clone()), cx));
        if let Stage::Battle(battle) = &mut self.stage {
            battle.view.show(&actions);
        }
        if self.session.state().battles_won() > won_before && self.session.is_own() {
            let known = unlocked(Progress::load(cx.store).battles_won()).count();
            progress::enter(cx.store, self.session.state());
            self.joined = unlocked(Progress::load(cx.store).battles_won()).nth(known);
        }
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        let (run, dialog) = (self.session.state(), self.dialog.take());
        match (control, &mut self.stage) {
            (Control::Open(Dialog::Rewind), _) if run.rewinds_to().is_none() => {}
            (Control::Open(dialog), _) => self.dialog = Some(dialog),
            (Control::Stop(place), Stage::Map(map)) => map.select(place, run),
            (Control::Go, Stage::Map(map)) => map.set_off(cx),
            (Control::Battle(BattleControl::End), Stage::Battle(battle)) if battle.warning().is_some() => {
                self.dialog = Some(Dialog::EndTurn)
            }
            (Control::EndAnyway, Stage::Battle(battle)) if dialog == Some(Dialog::EndTurn) => {
                let actions = battle.view.press(BattleControl::End);
                self.play(actions, cx);
            }
            (Control::Battle(control), Stage::Battle(battle)) => {
                let actions = battle.view.press(control);
                self.play(actions, cx);
            }
            (Control::Undo, Stage::Battle(battle)) if run.can_undo() => battle.undo(&mut self.session, cx),
            (Control::Rewind, Stage::Battle(battle)) if dialog == Some(Dialog::Rewind) => {
                battle.rewind(&mut self.session, cx)
            }
            (Control::ShowMe, stage) if run.phase() == Phase::Lost => {
                *stage = Stage::Battle(Box::new(BattleStage::showing_the_win(run, cx)))
            }
            (Control::Pause, Stage::Battle(battle)) => battle.view.toggle_pause(),
            (Control::StopShowing | Control::Leave, Stage::Battle(_)) if run.phase() != Phase::Battle => {
                (self.stage, self.joined) = (Stage::of(run, cx), None)
            }
            (Control::Offer(animal, upgrade), Stage::Reward(reward)) => {
                reward.select(Offer { animal, upgrade }, cx)
            }
            (Control::Take, &mut Stage::Reward(RewardStage { selected: Some(offer) })) => {
                cx.play(sound::CHIME);
                self.advance(RunAction::Take(offer), cx);
            }
            _ => {}
        }
    }
}

impl Scene for ExpeditionScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match (input.control, &mut self.stage) {
            (Control::Battle(control @ BattleControl::Map(_)), Stage::Battle(battle)) => {
                let actions = battle.view.input(&input.with(control), cx);
                self.play(actions, cx);
            }
            (control, _) if input.is_tap() => {
                cx.play(sound::TICK);
                self.act(control, cx);
            }
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        if help::is_asked_by(key) {
            self.dialog = Some(Dialog::Help);
            return true;
        }
        let Stage::Battle(battle) = &mut self.stage else { return false };
        let control = match (key.name.as_str(), BattleControl::for_key(key)) {
            _ if battle.view.map.key(key) => return true,
            _ if !key.down || key.repeat => return false,
            ("KeyZ", _) => Control::Undo,
            ("KeyR", _) if !key.command => Control::Open(Dialog::Rewind),
            ("Escape", _) if battle.is_showing() => Control::StopShowing,
            (_, Some(control)) => Control::Battle(control),
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn update(&mut self, cx: &mut Context) {
        if let Stage::Map(map) = &mut self.stage
            && let Some(begin) = map.update(cx)
        {
            self.advance(begin, cx);
        }
        if let Stage::Battle(battle) = &mut self.stage {
            battle.update(self.session.state(), cx);
        }
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let run = self.session.state();
        match &self.stage {
            Stage::Map(map) => map.draw(ui, run),
            Stage::Battle(battle) => {
                let since = battle.view.result_since(ui).filter(|_| !battle.is_showing());
                battle.draw(ui, run, since.map(|_| result::sheet(run, self.joined)));
            }
            Stage::Reward(reward) => reward.draw(ui, run),
            Stage::Ending(ending) => ending.draw(ui, self.session.record()),
        }
        if let Some(dialog) = self.dialog {
            let warning = if let Stage::Battle(battle) = &self.stage { battle.warning() } else { None };
            dialogs::sheet(dialog, run, warning).draw(ui);
        }
    }

    fn status(&self) -> Text {
        let run = self.session.state();
        match &self.stage {
            Stage::Map(map) => map.status(run),
            Stage::Battle(battle) if battle.has_ended() => result::status(run, self.joined),
            Stage::Battle(battle) => battle.view.status(&battle.card(run)),
            Stage::Reward(reward) => reward.status(run),
            Stage::Ending(ending) => ending.status(run),
        }
    }

    fn has_music_layer(&self) -> bool {
        matches!(&self.stage, Stage::Battle(battle) if battle.view.is_tense() || battle.view.board().boss().is_some())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        vec![
            Button::new(Request::Share, SHARE).icon(Icon::Share),
            Button::new(Request::Replace(links::expedition()), NEW_EXPEDITION).icon(Icon::Plus),
            Button::new(links::LADDER, words::BATTLES).icon(Icon::Ladder),
        ]
    }
}
