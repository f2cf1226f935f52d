//! Which battles count for the campaign, and what they earn there.

use std::sync::OnceLock;

use super::{MISSIONS, Mission};
use crate::games::tactics::ai::end_turn;
use crate::games::tactics::rules::{Action, Medals};
use crate::games::tactics::study::{Origin, Setup, Tactics};
use crate::play::Record;

/// The mission that a setup plays, if its level is exactly that mission's, in this version or an earlier one.
pub fn mission_of(setup: &Setup) -> Option<&'static Mission> {
    // The screen asks in every frame, so each mission's level is read only once.
    static SETUPS: [OnceLock<Vec<Setup>>; MISSIONS.len()] = [const { OnceLock::new() }; MISSIONS.len()];
    let Origin::Campaign(number) = setup.origin() else { return None };
    MISSIONS
        .get(number - 1)
        .filter(|mission| SETUPS[number - 1].get_or_init(|| mission.editions()).contains(setup))
}

/// The medals that a record earns in the campaign. It must be a win on the mission's own level, against the
/// moves that the enemies really choose, so an edited link earns nothing.
pub fn earned(record: &Record<Tactics>) -> Option<(&'static Mission, Medals)> {
    let medals = Some(record.state().medals()).filter(|medals| medals.won)?;
    let mission = mission_of(record.setup())?;
    let mut battle = record.setup().battle();
    for action in record.actions() {
        if matches!(action, Action::End(_)) && *action != end_turn(&battle) {
            return None;
        }
        battle.apply(action).ok()?;
    }
    Some((mission, medals))
}
