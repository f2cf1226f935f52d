//! Where the keyboard is.

use macroquad::math::Vec2;

use super::Request;
use super::id::IdMap;

type Target = super::Target<super::Handle>;

#[derive(Default)]
pub(super) struct Focus {
    pub id: Option<u32>,
    /// Whether the keyboard was used more recently than a pointer.
    pub visible: bool,
    /// Where the focus was before, to go back to when a sheet closes.
    earlier: Vec<u32>,
    /// Where the focus was put for want of a main button. It moves on from there as soon as one appears.
    parked: Option<u32>,
    /// The grid that each target of this frame lies in, if any, named by the id of the grid's first target.
    pub grids: IdMap<u32>,
    /// The targets of grids that have had the focus, the latest last.
    visited: Vec<u32>,
}

const REMEMBERED: usize = 8;

impl Focus {
    pub fn target<'a>(&self, targets: &'a [Target]) -> Option<&'a Target> {
        targets.iter().find(|target| Some(target.control.id) == self.id)
    }

    pub fn clear(&mut self) {
        *self = Self { visible: self.visible, ..Self::default() };
    }

    /// Finds the focus a new place if its target has gone.
    pub fn settle(&mut self, targets: &[Target]) {
        self.parked.take_if(|parked| Some(*parked) != self.id);
        if !self.visible {
            return;
        }
        let reachable = targets.iter().filter(|target| target.is_focusable());
        let preferred = reachable.clone().find(|target| target.preferred).map(|target| target.control.id);
        if self.target(targets).is_some() {
            if preferred.is_some() && self.parked.take().is_some() {
                self.id = preferred;
            }
            return;
        }
        let back =
            self.earlier.iter().rposition(|&id| reachable.clone().any(|target| target.control.id == id));
        if let Some(index) = back {
            self.id = self.earlier.drain(index..).next();
            return;
        }
        self.earlier.extend(self.id);
        self.earlier.drain(..self.earlier.len().saturating_sub(REMEMBERED));
        // Somebody who plays with the keys may try Space or Enter, which must not lead out of the game.
        let first = reachable.min_by_key(|target| target.control.get() == Some(Request::Home));
        self.parked = first.filter(|_| preferred.is_none()).map(|target| target.control.id);
        self.id = preferred.or(self.parked);
    }

    /// Moves to the nearest target in a direction, favouring those straight ahead.
    pub fn step(&mut self, direction: Vec2, targets: &[Target]) {
        let Some(from) = self.target(targets).map(|target| target.rect) else { return };
        let cost = |target: &Target| {
            let offset = target.rect.center() - from.center();
            let gap = offset.abs() - (target.rect.size() + from.size()) / 2.0;
            let (along, across) = (direction.abs(), direction.perp().abs());
            let ahead = offset.dot(direction) > 1.0 && gap.dot(along) > gap.dot(across);
            ahead.then(|| {
                gap.dot(along) + 4.0 * (gap.dot(across) + 4.0).max(0.0) + 0.05 * offset.abs().dot(across)
            })
        };
        let options = targets.iter().filter(|target| target.is_focusable());
        let best =
            options.filter_map(|target| Some((cost(target)?, target))).min_by(|a, b| a.0.total_cmp(&b.0));
        self.id = best.map(|(_, target)| target.control.id).or(self.id);
    }

    fn grid_of(&self, id: u32) -> Option<u32> {
        self.grids.get(&id.into()).copied()
    }

    /// Notes where the focus is in a grid, so that Tab comes back to that place.
    pub fn note_visit(&mut self) {
        if let Some((id, grid)) = self.id.and_then(|id| Some((id, self.grid_of(id)?))) {
            let grids = &self.grids;
            self.visited.retain(|&other| grids.get(&other.into()).is_some_and(|&its| its != grid));
            self.visited.push(id);
        }
    }

    /// Whether Tab stops at each target. A grid has one stop: where the focus is or last was, or else where
    /// play starts.
    pub fn tab_stops(&self, targets: &[Target]) -> Vec<bool> {
        let mut stops: Vec<bool> = targets.iter().map(Target::is_focusable).collect();
        // Each grid, with the claim and the index of its best target so far.
        let mut best: Vec<(u32, [bool; 4], usize)> = Vec::new();
        for (index, target) in targets.iter().enumerate() {
            let id = target.control.id;
            let Some(grid) = self.grid_of(id) else { continue };
            let claim = [
                Some(id) == self.id,
                self.visited.contains(&id),
                target.chosen == Some(true),
                target.preferred,
            ];
            stops[index] = false;
            match best.iter_mut().find(|(other, ..)| *other == grid) {
                Some(entry) if claim > entry.1 => *entry = (grid, claim, index),
                Some(_) => {}
                None => best.push((grid, claim, index)),
            }
        }
        best.into_iter().for_each(|(.., index)| stops[index] = true);
        stops
    }

    /// Moves to the next or previous of Tab's stops, in reading order.
    pub fn cycle(&mut self, backwards: bool, targets: &[Target]) {
        self.note_visit();
        let stops = targets.iter().zip(self.tab_stops(targets)).filter(|&(_, is_stop)| is_stop);
        let mut ids: Vec<u32> = stops.map(|(target, _)| target.control.id).collect();
        if backwards {
            ids.reverse();
        }
        self.id = ids.iter().skip_while(|&&id| Some(id) != self.id).nth(1).or(ids.first()).copied();
    }
}

#[cfg(test)]
mod tests {
    use macroquad::math::Rect;

    use super::*;
    use crate::play::Text;
    use crate::ui::{Cut, Handle};

    fn grid() -> Vec<Target> {
        let board = Rect::new(0.0, 0.0, 300.0, 400.0);
        (0..12_usize)
            .map(|i| {
                Target::with(Handle::new(i), board.cell(i, 3, 4, 0.0), Some(Text::plain(i))).preferred(i == 7)
            })
            .collect()
    }

    #[test]
    fn arrows_walk_a_grid_and_stop_at_its_edge() {
        let (grid, mut focus) = (grid(), Focus { visible: true, ..Focus::default() });
        focus.settle(&grid);
        let walk = [Vec2::NEG_Y, Vec2::X, Vec2::X, Vec2::Y].map(|direction| {
            focus.step(direction, &grid);
            focus.target(&grid).unwrap().control.get::<usize>().unwrap()
        });
        assert_eq!(walk, [4, 5, 5, 8]);
    }

    #[test]
    fn the_focus_comes_back_when_a_sheet_closes() {
        let grid = grid();
        let sheet = [Target::with(Handle::new("close"), Rect::default(), Some(Text::plain("close")))];
        let mut focus = Focus { visible: true, id: Some(grid[2].control.id), ..Focus::default() };
        focus.settle(&sheet);
        assert_eq!(focus.id, Some(sheet[0].control.id));
        focus.settle(&grid);
        assert_eq!(focus.id, Some(grid[2].control.id));
    }
}
