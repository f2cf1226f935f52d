//! What brushes and dials do to the editor's level.

use super::desk::{Asking, Desk};
use super::dial::Dial;
use super::palette::Brush;
use super::stroke::Stride;
use crate::games::tactics::art::sounds;
use crate::games::tactics::rules::{Goal, Level, Opening, Placement, Square, Terrain};
use crate::ui::Ui;

/// What a drag has picked up, by its place in its list.
#[derive(Clone, Copy)]
pub enum Held {
    Unit(usize),
    Flag(usize),
}

impl Desk {
    pub fn piece_at(&self, at: Square) -> Option<Held> {
        let Level { units, flags, .. } = &self.work.level;
        let unit = units.iter().rposition(|unit| unit.square == at).map(Held::Unit);
        unit.or(flags.iter().position(|&flag| flag == at).map(Held::Flag))
    }

    pub fn apply(&mut self, brush: Brush, at: Square, ui: &mut Ui) {
        let (piece, level) = (self.piece_at(at), &mut self.work.level);
        match (brush, piece) {
            (Brush::Ground(terrain), _) if level.map.get(at) != terrain => level.map.set(at, terrain),
            (Brush::Erase, None) if level.map.get(at) != Terrain::Grass => level.map.set(at, Terrain::Grass),
            (Brush::Erase, Some(Held::Unit(index))) => _ = level.units.remove(index),
            (Brush::Erase | Brush::Flag, Some(Held::Flag(index))) => _ = level.flags.remove(index),
            (Brush::Piece(_) | Brush::Pan, Some(Held::Unit(index))) => {
                self.asking = Some(Asking::Unit(level.clone(), index));
            }
            (Brush::Piece(kind), _) => {
                level.units.push(Placement::new(kind, at));
                self.landed = Some((at, ui.now()));
            }
            (Brush::Flag, _) if !level.flags.contains(&at) => {
                level.flags.push(at);
                level.goal = Some(Goal::Escape);
            }
            _ => return,
        }
        ui.play(sounds::STEP);
    }

    pub fn stride(&mut self, stride: Stride, ui: &mut Ui) {
        match stride {
            // A second thumb can tap in the frame in which the first opens a sheet.
            Stride::Tap(_) | Stride::Sweep { .. } if self.asking.is_some() => return,
            Stride::Tap(at) => self.apply(self.brush, at, ui),
            Stride::Sweep { squares, .. } => return self.sweep(&squares, ui),
            Stride::End => {}
            Stride::Cancel => self.work.revert(),
        }
        self.held = None;
        self.commit(ui);
    }

    fn sweep(&mut self, squares: &[Square], ui: &mut Ui) {
        for &at in squares {
            let (free, level) = (self.piece_at(at).is_none(), &mut self.work.level);
            match self.held {
                Some(_) if !free || !level.map.get(at).is_ground() => {}
                Some(Held::Unit(index)) => {
                    // An aim that was fixed for the old square means nothing on the new one.
                    let unit = &mut level.units[index];
                    (unit.square, unit.opening) = (at, Opening::Choose);
                }
                Some(Held::Flag(index)) => level.flags[index] = at,
                None => self.apply(self.brush, at, ui),
            }
        }
    }

    pub fn value(&self, dial: Dial) -> u64 {
        let level = &self.work.level;
        let figures = if let Some(Asking::Unit(_, index)) = self.asking {
            Some(level.units[index].figures)
        } else {
            None
        };
        let value = match dial {
            Dial::Turns => level.turns,
            Dial::Par => level.par,
            Dial::Width => Some(level.map.width()),
            Dial::Height => Some(level.map.height()),
            Dial::Health => figures.map(|figures| figures.health),
            Dial::Steps | Dial::Reach => figures.map(|figures| figures.steps),
            Dial::Power => figures.map(|figures| figures.power),
        };
        value.unwrap_or(0).into()
    }

    pub fn turn(&mut self, dial: Dial, value: u8) {
        let level = &mut self.work.level;
        match (dial, &self.asking) {
            (Dial::Turns, _) => {
                level.turns = (value > 0).then_some(value);
                // A file gives the turns after the goal, so it cannot hold them without one.
                level.goal.get_or_insert(Goal::Rout);
            }
            (Dial::Par, _) => level.par = (value > 0).then_some(value),
            (Dial::Width | Dial::Height, Some(Asking::Settings(base))) => {
                let mut sides = [level.map.width(), level.map.height()];
                sides[usize::from(dial == Dial::Height)] = value;
                level.map = base.map.resized(sides[0], sides[1]);
                (level.units, level.flags) = (base.units.clone(), base.flags.clone());
                level.units.retain(|unit| level.map.contains(unit.square));
                level.flags.retain(|&flag| level.map.contains(flag));
            }
            (Dial::Health, &Some(Asking::Unit(_, index))) => level.units[index].figures.health = value,
            (Dial::Steps, &Some(Asking::Unit(_, index))) => level.units[index].figures.steps = value,
            (Dial::Power, &Some(Asking::Unit(_, index))) => level.units[index].figures.power = value,
            _ => {}
        }
    }
}
