//! What a list of steps comes to, by the game's rules.

use serde::{Deserialize, Serialize};

use super::deal::Deal;
use super::rules::Rules;
use super::trouble::Trouble;
use crate::play::Link;

/// Far more than any game needs, and few enough to check in a moment.
const MOST_STEPS: usize = 4000;
/// Each undo plays the game again from its start.
const MOST_UNDOS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Step {
    /// One of the game's actions, as a link spells it.
    Act(String),
    /// This seat gives up, and the others win.
    Resign(usize),
    /// Both players go back until so many actions stand.
    Undo(usize),
    /// Both players allow the coach and hints for this game.
    AllowHints,
    /// The first seat notes that a game in real time has begun.
    Begin,
    /// Both players agree that a game in real time has ended with these points, by seat or else as theirs and the
    /// computer's. The most points win.
    Finish([u32; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The game with the actions that stand. It holds the seed, so it must not be shown while the game lasts.
    pub link: Link,
    /// The seat that made each action that stands.
    pub actors: Vec<usize>,
    /// Once the game is over, the seats that have won or tied for the win.
    pub winners: Option<Vec<usize>>,
    /// Whether everybody has tied, which is a win for nobody.
    pub is_tie: bool,
    /// The seat whose turn it is, until the game is over. A game in real time has no turns.
    pub to_move: Option<usize>,
    /// The points with which a game in real time has ended.
    pub points: Option<[u32; 2]>,
    pub resigned: Option<usize>,
    pub allows_hints: bool,
    pub(super) checksum: [u8; 8],
    /// For each seat, how many of the steps it must have vouched for: as far as the last that needs its consent.
    pub(super) consents: Vec<usize>,
    /// How many runs of one seat's actions there are, with each other step as a run of its own.
    pub(super) turns: usize,
}

impl Standing {
    pub(super) fn after(deal: &Deal, rules: Rules, steps: &[Step]) -> Result<Self, Trouble> {
        let (seats, undos) =
            (deal.players.len(), steps.iter().filter(|step| matches!(step, Step::Undo(_))).count());
        if steps.len() > MOST_STEPS || undos > MOST_UNDOS || (seats < 2 && !steps.is_empty()) {
            return Err(Trouble::Illegal);
        }
        // A room that waits for its guest shows the game as two would play it.
        let mut referee = (rules.start)(seats.max(2), deal.seed);
        let (mut actors, mut consents, mut resigned) = (Vec::new(), vec![0; seats], None);
        let (mut turns, mut mover, mut allows_hints, mut points) = (0, None, false, None);
        for (step, length) in steps.iter().zip(1..) {
            let author = match *step {
                _ if resigned.is_some() || points.is_some() || referee.winners().is_some() => {
                    return Err(Trouble::Illegal);
                }
                Step::Act(ref action) => {
                    let seat = referee.play(action).ok_or(Trouble::Illegal)?;

                    actors.push(seat);
                    Some(seat)
                }
                Step::Resign(seat) => Some(*resigned.insert(seat)),
                Step::Undo(count) if seats == 2 && count < actors.len() => {
                    referee.seek(count);
                    actors.truncate(count);
                    None
                }
                Step::AllowHints if seats == 2 && !allows_hints && !rules.is_real_time => {
                    allows_hints = true;
                    None
                }
                Step::Begin if rules.is_real_time && length == 1 => Some(0),
                Step::Finish(agreed) if rules.is_real_time => {
                    points = Some(agreed);
                    None
                }
                Step::Undo(_) | Step::AllowHints | Step::Begin | Step::Finish(_) => {
                    return Err(Trouble::Illegal);
                }
            };
            let is_same_turn = matches!(step, Step::Act(_)) && mover == author;
            turns += usize::from(!is_same_turn);
            mover = author;
            match author {
                Some(seat) => *consents.get_mut(seat).ok_or(Trouble::Illegal)? = length,
                None => consents.fill(length),
            }
        }
        let others = |quitter: usize| (0..seats).filter(|&seat| seat != quitter).collect();
        let leaders = |points: [u32; 2]| (0..2).filter(|&seat| points[seat] >= points[1 - seat]).collect();
        let both_or_neither = |[ours, theirs]: [u32; 2]| (0..2).filter(|_| ours > theirs).collect();
        let winners: Option<Vec<usize>> = match rules.is_cooperative {
            true => resigned.map(|_| Vec::new()).or(points.map(both_or_neither)),
            false => resigned.map(others).or(points.map(leaders)).or_else(|| referee.winners()),
        };
        Ok(Self {
            link: referee.link(),
            actors,
            to_move: (winners.is_none() && !rules.is_real_time).then(|| referee.seat_to_move()),
            points,
            is_tie: !rules.is_cooperative && winners.as_ref().is_some_and(|winners| winners.len() == seats),
            winners,
            resigned,
            allows_hints,
            checksum: referee.checksum(),
            consents,
            turns,
        })
    }
}
