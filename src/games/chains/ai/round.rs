//! One round between two computers, with the figures that show how each of them played.

use super::manner::MIDDLE;
use super::{Bots, Form};
use crate::games::chains::rules::field::{COLUMNS, Field};
use crate::games::chains::rules::{BoardEvent, Chains, Event, LiveGame, Seat, Setup};
use crate::play::Game;

#[derive(Clone, Debug)]
pub struct Round {
    pub winner: Option<Seat>,
    /// The ticks of play.
    pub ticks: u32,
    /// By seat.
    pub players: [PlayerStats; 2],
}

/// What one player did in a round.
#[derive(Clone, Debug, Default)]
pub struct PlayerStats {
    pub pairs: u32,
    /// Every chain that it began, in order.
    pub chains: Vec<Fired>,
    /// The most rows by which the mean of its four outer columns stood above that of the middle two.
    pub hollow: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Fired {
    /// The pair that set it off, counted from 1.
    pub pair: u32,
    pub links: u32,
    /// Whether the opponent had attacked first: garbage was waiting as it began.
    pub is_answer: bool,
    /// The form that it set off, if any.
    pub form: Option<Form>,
}

impl PlayerStats {
    fn follow(&mut self, event: &BoardEvent, field: &Field, was_attacked: bool) {
        match event {
            BoardEvent::Locked(..) => {
                self.pairs += 1;
                self.hollow = self.hollow.max(hollow(field));
            }
            BoardEvent::Popped(pop) if pop.number == 1 => self.chains.push(Fired {
                pair: self.pairs,
                links: { *field }.resolve().length,
                is_answer: was_attacked,
                form: Form::ALL.into_iter().find(|form| form.fires_in(field)),
            }),
            _ => {}
        }
    }
}

fn hollow(field: &Field) -> f32 {
    let heights = field.heights().map(f32::from);
    let middle: f32 = MIDDLE.iter().map(|&column| heights[usize::from(column)]).sum();
    let outer = heights.iter().sum::<f32>() - middle;
    outer / (usize::from(COLUMNS) - MIDDLE.len()) as f32 - middle / MIDDLE.len() as f32
}

/// Plays the first round of a match, tick by tick as on screen.
pub fn play_round(setup: &Setup) -> Round {
    let (mut live, mut bots) = (LiveGame::new(Chains::start(setup)), Bots::new(setup));
    let mut players: [PlayerStats; 2] = Default::default();
    loop {
        let mut inputs = Default::default();
        bots.steer(&live, &mut inputs);
        let waiting: Vec<u32> =
            setup.seats().iter().map(|&seat| live.state().board(seat).waiting()).collect();
        for event in live.tick(inputs).events {
            match event {
                Event::Board(seat, event) => {
                    let field = live.state().board(seat).field();
                    players[seat.index()].follow(&event, field, waiting[seat.index()] > 0);
                }
                Event::RoundOver { winner } => {
                    return Round { winner, ticks: live.state().play_ticks(), players };
                }
                _ => {}
            }
        }
    }
}
