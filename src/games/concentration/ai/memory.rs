//! What a seat believes lies where.

use super::habits::trace;
use super::{Mind, Trace};
use crate::games::concentration::rules::{Face, Kind, Place, View};

/// The cards that can be flipped, each with the face it is believed to be.
pub struct Memory(Vec<(Place, Option<Face>)>);

impl Memory {
    pub fn recall(view: &View, mind: Mind) -> Self {
        let mut beliefs = vec![None; view.cards()];
        let mut blurred = Vec::new();
        for (place, sighting) in view.seen() {
            match trace(view, place, sighting, mind) {
                Trace::Sharp => beliefs[place.index()] = Some(sighting.face),
                Trace::Blurred(offset) => blurred.push((place, sighting, offset)),
                Trace::Forgotten => {}
            }
        }
        for (place, sighting, offset) in blurred {
            // A neighbour that was shown since, or is remembered as something else, is ruled out.
            let neighbour = place.index().checked_add_signed(offset).map(Place::new).filter(|&neighbour| {
                view.is_in_play(neighbour)
                    && beliefs[neighbour.index()].is_none()
                    && view.sighting(neighbour).is_none_or(|other| other.flip < sighting.flip)
            });
            beliefs[neighbour.unwrap_or(place).index()] = Some(sighting.face);
        }
        let face_down = view.in_play().filter(|&place| Some(place) != view.first_up());
        Self(face_down.map(|place| (place, beliefs[place.index()])).collect())
    }

    pub fn belief(&self, place: Place) -> Option<Face> {
        self.0.iter().find(|&&(other, _)| other == place)?.1
    }

    pub fn known(&self) -> impl Iterator<Item = (Place, Kind)> {
        self.0.iter().filter_map(|&(place, face)| Some((place, face?.kind())))
    }

    pub fn unknown(&self) -> impl Iterator<Item = Place> {
        self.0.iter().filter(|(_, face)| face.is_none()).map(|&(place, _)| place)
    }

    /// The known cards that have a known mate.
    pub fn pairs(&self) -> impl Iterator<Item = (Place, Kind)> {
        self.known().filter(|&(_, kind)| self.known().filter(|&(_, other)| other == kind).count() > 1)
    }
}
