//! Moving a piece by dragging it, or by tapping it and then its square.

use super::layout::{Layout, Spot};
use super::table::Table;
use super::tokens::Grip;
use crate::games::shogi::rules::Action;
use crate::ui::{Gesture, Ui, sound};

#[derive(Default)]
pub struct Hand {
    pub grip: Option<Grip>,
    /// Whether the press in progress is what picked the piece up. If not, its tap puts it down.
    just_picked: bool,
}

impl Hand {
    pub fn input(&mut self, spot: Spot, gesture: &Gesture, table: &mut Table, layout: &Layout, ui: &mut Ui) {
        let holding_it = self.grip.is_some_and(|grip| grip.spot == spot);
        match *gesture {
            Gesture::Press { finger, .. } => {
                self.just_picked = self.pick_up(spot, finger, table, ui) && !holding_it
            }
            Gesture::Drag { at } if holding_it => {
                self.grip = self.grip.map(|grip| Grip { pointer: Some(at), ..grip })
            }
            Gesture::Drop { at } if holding_it => match layout.square_at(at).map(Spot::Board) {
                // A short drag that stays on the piece was meant as a tap.
                _ if layout.rect(spot).contains(at) => {
                    self.grip = self.grip.map(|grip| Grip { pointer: None, ..grip })
                }
                to => self.put_down(to, table, ui),
            },
            Gesture::Tap { .. } if holding_it => {
                self.grip = self.grip.filter(|_| std::mem::take(&mut self.just_picked))
            }
            Gesture::Tap { .. } => {
                if !self.pick_up(spot, false, table, ui) {
                    self.put_down(Some(spot), table, ui);
                }
                self.just_picked = false;
            }
            Gesture::Cancel if holding_it => self.grip = None,
            _ => {}
        }
    }

    fn pick_up(&mut self, spot: Spot, finger: bool, table: &Table, ui: &mut Ui) -> bool {
        let ours = table.awaits_person() && spot.origin(table.position()).is_some();
        if ours {
            self.grip = Some(Grip { spot, pointer: None, finger });
            ui.play(sound::LIFT);
        }
        ours
    }

    fn put_down(&mut self, to: Option<Spot>, table: &mut Table, ui: &mut Ui) {
        let Some(grip) = self.grip.take() else { return };
        match table.moves_from(grip.spot).into_iter().find(|legal| Some(Spot::Board(legal.to())) == to) {
            Some(legal) => {
                table.tokens.send(grip.spot, Spot::Board(legal.to()));
                table.play(Action::Move(legal), ui);
            }
            None => ui.play(sound::REFUSE),
        }
    }
}
