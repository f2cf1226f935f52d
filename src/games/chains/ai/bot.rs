//! The computer at the controls of a live game.

use super::beam::Beam;
use super::controller::Controller;
use super::skill::Skill;
use super::tactics::Tactics;
use crate::games::chains::rules::{
    Input, LiveGame, Pair, Phase, Placement, Player, PlayerView, Rival, Seat, Setup, Skyline, place, timing,
};
use crate::play::Thinker;

/// How many nodes one computer searches in a tick. It is the same on every device, so its play is too.
pub const NODES_A_TICK: u32 = 900;

/// A bot thinks for this long before its first choice, because a resumed game may open with a pair that is
/// already due to be steered.
const WARM_UP_TICKS: u32 = 20;

/// One computer player.
pub struct Bot {
    skill: Skill,
    /// The search for the next placement, and whether serious garbage was coming when it began.
    beam: Option<(Beam, bool)>,
    /// Steers the pair in the air. It exists from the choice of a placement until the pair locks.
    controller: Option<Controller>,
    /// The ticks that it must still think before its first choice.
    warm_up: u32,
}

impl Bot {
    pub fn new(rival: Rival) -> Self {
        Self { skill: Skill::of(rival), beam: None, controller: None, warm_up: WARM_UP_TICKS }
    }

    /// Thinks for one tick and gives that tick's input.
    pub fn input(&mut self, view: &PlayerView) -> Input {
        let own = view.own;
        self.warm_up = self.warm_up.saturating_sub(1);
        let Some(falling) =
            view.falling.filter(|_| self.warm_up == 0 && own.elapsed() >= self.skill.reaction)
        else {
            self.controller = None;
            self.think(view);
            return Input::default();
        };
        // Weighing the attacks costs about a tick's nodes, so the beam search skips the tick of the choice.
        match self.controller {
            Some(_) => self.think(view),
            None => self.controller = Some(Controller::new(self.choose(view, falling.pair))),
        }
        let is_attacked = own.waiting() > 0 || view.rival.is_some_and(|rival| rival.chain().length > 0);
        let waits = view.rival.is_some() && !is_attacked && self.skill.manner.lies_in_wait(own.field());
        let hands = Skill { drop_delay: if waits { u32::MAX } else { self.skill.drop_delay }, ..self.skill };
        let steer = |controller: &mut Controller| {
            controller.input(Skyline::of(own.field()), &falling, own.elapsed(), &hands)
        };
        self.controller.as_mut().map(steer).unwrap_or_default()
    }

    /// The places for the pair in hand, best first.
    fn choose(&self, view: &PlayerView, pair: Pair) -> Vec<Placement> {
        let mut ranking = self.beam.as_ref().map(|(beam, _)| beam.ranking()).unwrap_or_default();
        self.skill.manner.rerank(&mut ranking, view.own.field(), pair, self.skill.style.goal);
        if let Some(tactics) = Tactics::new(view, &self.skill) {
            let [next, after] = view.own.next();
            ranking.splice(..0, tactics.attack(&[pair, next, after]));
            ranking.sort_by_cached_key(|&placement| tactics.is_fatal(pair, placement));
        }
        ranking
    }

    /// Searches for the first pair that has no placement yet. The search starts again if the field, the pair
    /// or the threat has changed.
    fn think(&mut self, view: &PlayerView) {
        let (own, [next, after]) = (view.own, view.own.next());
        let target = self.controller.as_ref().and_then(Controller::target);
        let (mut field, pairs, wait) = match (own.pair(), target) {
            (Some(pair), None) => (*own.field(), &[pair, next, after][..], 0),
            (Some(pair), Some(target)) => {
                (place(own.field(), pair, target), &[next, after][..], self.skill.turn_ticks(own.field()))
            }
            (None, _) if own.phase() == Phase::Ended => return,
            (None, _) => (*own.field(), &[next, after][..], timing::BOUNCE + timing::APPEAR),
        };
        field.resolve();
        let tactics = Tactics::new(view, &self.skill);
        let pressed = tactics.as_ref().is_some_and(Tactics::is_pressed);
        self.beam.take_if(|(beam, was_pressed)| !beam.is_about(&field, pairs[0]) || *was_pressed != pressed);
        let (beam, _) = self.beam.get_or_insert_with(|| {
            let style = tactics.map_or(self.skill.style, |tactics| tactics.style(wait));
            (Beam::new(&field, pairs, view.colours, style), pressed)
        });
        beam.step(NODES_A_TICK);
    }
}

/// The computer players of a game.
pub struct Bots([Option<Bot>; 2]);

impl Bots {
    pub fn new(setup: &Setup) -> Self {
        let mut bots = Seat::BOTH.map(|seat| match setup.player(seat) {
            Some(Player::Computer(rival)) => Some(Bot::new(rival)),
            _ => None,
        });
        // Two bots of one rival get the same pairs, so they would make the same moves and draw for ever. The
        // second therefore builds on the other side of its field.
        if let [_, Some(twin)] = &mut bots
            && setup.second == Some(setup.first)
        {
            twin.skill.style.weights.lean *= -1;
        }
        Self(bots)
    }

    /// Puts each computer's input for the next tick in its seat's place. Call it once a tick.
    pub fn steer(&mut self, live: &LiveGame, inputs: &mut [Input; 2]) {
        for seat in Seat::BOTH {
            if let Some(bot) = &mut self.0[seat.index()] {
                inputs[seat.index()] = bot.input(&live.view().player_view(seat));
            }
        }
    }
}
