//! What brushes and steppers do to the editor's level.

use super::state::{Dragged, Editor, OpenSheet};
use crate::games::tactics::art::sounds;
use crate::games::tactics::rules::{Goal, Level, Opening, Placement, Square, Terrain};
use crate::games::tactics::scenes::shared::palette::{Brush, FLAG};
use crate::games::tactics::scenes::shared::stepper::Stepper;
use crate::games::tactics::scenes::shared::stroke::StrokeEvent;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::Context;
use crate::ui::words::list;

texts! {
    REMOVED: "That removed {0}. A larger size or Undo brings {1?it|them} back.", "{0}が消えました。大きさをもどすか「戻す」で、{1}つのこまがもどります。";
    PIECE_AT: "the {0} at {1}", "{1}の{0}";
}

impl Editor {
    pub fn piece_at(&self, at: Square) -> Option<Dragged> {
        let Level { units, flags, .. } = &self.level;
        let unit = units.iter().rposition(|unit| unit.square == at).map(Dragged::Unit);
        unit.or(flags.iter().position(|&flag| flag == at).map(Dragged::Flag))
    }

    pub fn apply(&mut self, brush: Brush, at: Square, cx: &mut Context) {
        let (piece, level) = (self.piece_at(at), &mut self.level);
        match (brush, piece) {
            (Brush::Ground(terrain), _) if level.map.get(at) != terrain => level.map.set(at, terrain),
            (Brush::Erase, None) if level.map.get(at) != Terrain::Grass => level.map.set(at, Terrain::Grass),
            (Brush::Erase, Some(Dragged::Unit(index))) => _ = level.units.remove(index),
            (Brush::Erase | Brush::Flag, Some(Dragged::Flag(index))) => _ = level.flags.remove(index),
            (Brush::Piece(_) | Brush::Pan, Some(Dragged::Unit(index))) => {
                self.sheet = Some(OpenSheet::Unit(level.clone(), index));
            }
            (Brush::Piece(kind), _) => {
                level.units.push(Placement::new(kind, at));
                self.landed = Some((at, cx.now()));
            }
            (Brush::Flag, _) if !level.flags.contains(&at) => {
                level.flags.push(at);
                level.goal = Some(Goal::Escape);
            }
            _ => return,
        }
        cx.play(sounds::STEP);
    }

    pub fn apply_stroke(&mut self, event: StrokeEvent, cx: &mut Context) {
        match event {
            // A second thumb can tap in the frame in which the first opens a sheet.
            StrokeEvent::Tap(_) | StrokeEvent::Sweep { .. } if self.sheet.is_some() => return,
            StrokeEvent::Tap(at) => self.apply(self.brush, at, cx),
            StrokeEvent::Sweep { squares, .. } => return self.sweep(&squares, cx),
            StrokeEvent::End => {}
            StrokeEvent::Cancel => self.revert(),
        }
        self.dragged = None;
        self.commit();
    }

    fn sweep(&mut self, squares: &[Square], cx: &mut Context) {
        for &at in squares {
            let (free, level) = (self.piece_at(at).is_none(), &mut self.level);
            match self.dragged {
                Some(_) if !free || !level.map.get(at).is_ground() => {}
                Some(Dragged::Unit(index)) => {
                    // An aim that was fixed for the old square means nothing on the new one.
                    let unit = &mut level.units[index];
                    (unit.square, unit.opening) = (at, Opening::Choose);
                }
                Some(Dragged::Flag(index)) => level.flags[index] = at,
                None => self.apply(self.brush, at, cx),
            }
        }
    }

    pub fn value(&self, stepper: Stepper) -> u64 {
        let level = &self.level;
        let unit =
            if let Some(OpenSheet::Unit(_, index)) = self.sheet { Some(level.units[index]) } else { None };
        let stats = unit.map(|unit| unit.stats);
        let value = match stepper {
            Stepper::Turns => level.turns,
            Stepper::Par => level.par,
            Stepper::Width => Some(level.map.width()),
            Stepper::Height => Some(level.map.height()),
            Stepper::Health => stats.map(|stats| stats.health),
            Stepper::Steps | Stepper::RangeSteps => stats.map(|stats| stats.steps),
            Stepper::Power => stats.map(|stats| stats.power),
            Stepper::Arrival => unit.map(|unit| unit.arrives.unwrap_or(1)),
            Stepper::Village => level.village,
            Stepper::Tide => Some(level.tide),
            Stepper::Count => level.objective.map(|objective| objective.count),
        };
        value.unwrap_or(0).into()
    }

    /// The name and square of each piece that a map of this size has no room for.
    fn pieces_outside(&self, [width, height]: [u8; 2]) -> Vec<(Text, Square)> {
        let units = self.level.units.iter().map(|unit| (unit.kind.name(), unit.square));
        let pieces = units.chain(self.level.flags.iter().map(|&at| (FLAG, at)));
        pieces.filter(|(_, at)| at.x >= width || at.y >= height).collect()
    }

    /// It starts from the level as the settings sheet found it, so growing the map again brings back what
    /// shrinking cut off.
    fn resize(&mut self, [width, height]: [u8; 2]) {
        let (Some(OpenSheet::Settings(base)), level) = (&self.sheet, &mut self.level) else { return };
        level.map = base.map.resized(width, height);
        (level.units, level.flags) = (base.units.clone(), base.flags.clone());
        level.units.retain(|unit| level.map.contains(unit.square));
        level.flags.retain(|&flag| level.map.contains(flag));
    }

    pub fn set_value(&mut self, stepper: Stepper, value: u8, cx: &mut Context) {
        let level = &mut self.level;
        match (stepper, &self.sheet) {
            (Stepper::Turns, _) => {
                level.turns = (value > 0).then_some(value);
                // A file gives the turns after the goal, so it cannot hold them without one.
                level.goal.get_or_insert(Goal::Rout);
            }
            (Stepper::Par, _) => level.par = (value > 0).then_some(value),
            (Stepper::Width | Stepper::Height, _) => {
                let mut size = [level.map.width(), level.map.height()];
                size[usize::from(stepper == Stepper::Height)] = value;
                let removed = self.pieces_outside(size);
                if !removed.is_empty() {
                    let names = list(removed.iter().map(|(name, at)| PIECE_AT.with(&[name, at])));
                    cx.notify(REMOVED.with(&[&names, &removed.len()]));
                }
                self.resize(size);
            }
            (Stepper::Health, &Some(OpenSheet::Unit(_, index))) => level.units[index].stats.health = value,
            (Stepper::Steps, &Some(OpenSheet::Unit(_, index))) => level.units[index].stats.steps = value,
            (Stepper::Power, &Some(OpenSheet::Unit(_, index))) => level.units[index].stats.power = value,
            (Stepper::Arrival, &Some(OpenSheet::Unit(_, index))) => {
                let unit = &mut level.units[index];
                (unit.arrives, unit.opening) = ((value > 1).then_some(value), Opening::Choose);
            }
            (Stepper::Village, _) => level.village = (value > 0).then_some(value),
            (Stepper::Tide, _) => level.tide = value,
            (Stepper::Count, _) => level.objective.iter_mut().for_each(|objective| objective.count = value),
            _ => {}
        }
    }
}
