//! Moving a piece by dragging it, or by tapping it and then where it goes.

use super::board::Board;
use super::layout::{Layout, Spot};
use super::sprites::{Selection, Sprites};
use crate::games::shogi::rules::Move;
use crate::ui::{Context, Gesture, Input, sound};

#[derive(Default)]
pub struct PieceInput {
    pub selection: Option<Selection>,
    /// Whether the press in progress picked the piece up. If it did not, the tap that ends it puts the
    /// piece down.
    just_picked: bool,
    /// Whether the press in progress is a finger's. A keyboard or screen reader taps with no press.
    press: Option<bool>,
}

/// The player has let go of a piece. `to` is `None` if that was over no spot.
pub struct Release {
    pub from: Spot,
    pub to: Option<Spot>,
}

impl PieceInput {
    /// Follows a gesture on a spot, and returns the release if the gesture lets go of a piece. `can_lift`
    /// says whether the spot has a piece that may be picked up.
    pub fn follow(
        &mut self,
        spot: Spot,
        gesture: &Gesture,
        can_lift: bool,
        layout: &Layout,
        cx: &mut Context,
    ) -> Option<Release> {
        let holding_it = self.selection.is_some_and(|selection| selection.spot == spot);
        match *gesture {
            Gesture::Press { finger, .. } => {
                self.just_picked = can_lift && !holding_it;
                if can_lift {
                    self.pick_up(spot, finger, cx);
                }
            }
            Gesture::Drag { at } if holding_it => {
                self.selection = self.selection.map(|selection| Selection { pointer: Some(at), ..selection })
            }
            // A short drag that stays on the piece was meant as a tap.
            Gesture::Drop { at } if holding_it && layout.rect(spot).contains(at) => {
                self.selection = self.selection.map(|selection| Selection { pointer: None, ..selection })
            }
            Gesture::Drop { at } if holding_it => return self.release(layout.spot_at(at)),
            Gesture::Tap { .. } if holding_it => {
                self.selection = self.selection.filter(|_| std::mem::take(&mut self.just_picked))
            }
            Gesture::Tap { .. } => {
                self.just_picked = false;
                if !can_lift {
                    return self.release(Some(spot));
                }
                self.pick_up(spot, false, cx);
            }
            Gesture::Cancel if holding_it => self.selection = None,
            _ => {}
        }
        None
    }

    /// Follows a gesture on one piece while another is picked up. A tap puts the other one there, and a drag
    /// takes this one instead.
    pub fn follow_onto_piece(
        &mut self,
        spot: Spot,
        gesture: &Gesture,
        layout: &Layout,
        cx: &mut Context,
    ) -> Option<Release> {
        match *gesture {
            Gesture::Press { finger, .. } => self.press = Some(finger),
            Gesture::Drag { .. } => self.pick_up(spot, self.press == Some(true), cx),
            _ => {}
        }
        self.follow(spot, gesture, false, layout, cx)
    }

    /// The legal move that a gesture on a spot completes, for the caller to play.
    pub fn choose(
        &mut self,
        input: &Input<Spot>,
        board: &Board,
        sprites: &mut Sprites,
        layout: &Layout,
        cx: &mut Context,
    ) -> Option<Move> {
        let spot = input.control;
        // A finger or a mouse sees where its piece may go, so only the others are told why it may not.
        let is_unpointed = input.is_tap() && self.press.is_none();
        self.press = match input.gesture {
            Gesture::Press { finger, .. } => Some(finger),
            Gesture::Tap { .. } | Gesture::Drop { .. } | Gesture::Cancel => None,
            _ => self.press,
        };
        if is_unpointed
            && let Some(reason) = board.refusal(self.selection.map(|selection| selection.spot), spot)
        {
            cx.notify(reason);
        }
        let Release { from, to } = self.follow(spot, &input.gesture, board.can_lift(spot), layout, cx)?;
        let chosen = board.moves_from(from).into_iter().find(|legal| Some(Spot::Board(legal.to())) == to);
        match chosen {
            Some(legal) => sprites.send(from, Spot::Board(legal.to())),
            None => cx.play(sound::REFUSE),
        }
        chosen
    }

    fn pick_up(&mut self, spot: Spot, finger: bool, cx: &mut Context) {
        self.selection = Some(Selection { spot, pointer: None, finger });
        cx.play(sound::LIFT);
    }

    fn release(&mut self, to: Option<Spot>) -> Option<Release> {
        self.selection.take().map(|selection| Release { from: selection.spot, to })
    }
}
