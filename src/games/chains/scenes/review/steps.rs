//! The ways to go from one turn of a review to another.

use crate::games::chains::rules::Seat;
use crate::games::chains::study::review::Review;
use crate::ui::Key;

/// How many turns Page Up and Page Down pass.
const LEAP: usize = 50;

#[derive(Clone, Copy, Hash)]
pub enum Step {
    Back,
    On,
    FarBack,
    FarOn,
    First,
    Last,
    NextMoment,
    OtherPlayer,
}

impl Step {
    pub fn of_key(key: &Key) -> Option<Self> {
        Some(match key.name.as_str() {
            "Comma" => Self::Back,
            "Period" => Self::On,
            "PageUp" => Self::FarBack,
            "PageDown" => Self::FarOn,
            "Home" => Self::First,
            "End" => Self::Last,
            "KeyN" => Self::NextMoment,
            "KeyF" => Self::OtherPlayer,
            _ => return None,
        })
    }

    /// The turn that this step leads to, if there is one. After the last moment comes the first.
    pub fn from(self, shown: usize, review: &Review) -> Option<usize> {
        let (turns, seat) = (review.turns(), review.turns()[shown].seat);
        let is_own = |&turn: &usize| turns[turn].seat == seat;
        match self {
            Self::Back => (0..shown).rfind(is_own),
            Self::On => (shown + 1..turns.len()).find(is_own),
            Self::FarBack => nearest(review, seat, shown.saturating_sub(LEAP)),
            Self::FarOn => nearest(review, seat, shown + LEAP),
            Self::First => nearest(review, seat, 0),
            Self::Last => nearest(review, seat, turns.len()),
            Self::NextMoment => {
                let moments = || review.moments().iter().map(|moment| moment.turn);
                moments().find(|&turn| turn > shown).or(moments().next()).filter(|&turn| turn != shown)
            }
            Self::OtherPlayer => {
                opponents_turn(review, shown).or_else(|| nearest(review, seat.other(), shown))
            }
        }
    }
}

/// A player's turn that is nearest to any index.
pub fn nearest(review: &Review, seat: Seat, index: usize) -> Option<usize> {
    let (before, after) = review.turns().split_at(index.min(review.turns().len()));
    let later = after.iter().position(|turn| turn.seat == seat).map(|offset| before.len() + offset);
    let earlier = before.iter().rposition(|turn| turn.seat == seat);
    earlier.into_iter().chain(later).min_by_key(|turn| turn.abs_diff(index))
}

/// The opponent's latest turn before this one in its round.
pub fn opponents_turn(review: &Review, shown: usize) -> Option<usize> {
    let (turns, own) = (review.turns(), review.turns()[shown]);
    let earlier = if review.setup().is_versus() { &turns[..shown] } else { &[] };
    earlier.iter().rposition(|turn| turn.seat != own.seat).filter(|&turn| turns[turn].round == own.round)
}

/// Where a finished review opens: at its first moment, or else at the last pair.
pub fn opening(review: &Review) -> Option<usize> {
    let seat = review.setup().people().next().unwrap_or(Seat::FIRST);
    let last = || nearest(review, seat, usize::MAX).or(review.turns().len().checked_sub(1));
    review.moments().first().map(|moment| moment.turn).or_else(last)
}
