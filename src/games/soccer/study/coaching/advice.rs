//! What can be told from a team's cards without playing them.

use crate::games::soccer::rules::{Action, Card, CardId, Club, Condition, Mind, Role, Situation};

/// Whether everybody who reads `earlier` at such a time takes it, whenever `later` would apply.
fn takes_all(earlier: Card, role: Role, later: Card, time: Situation) -> bool {
    use Action::*;
    let is_taken = match earlier.action {
        // These pass over a player who has nobody to kick to, or no loose ball to chase.
        Cross | PassLong => earlier.action == later.action,
        Chase => time == Situation::Defending || later.action == Chase,
        Press | PressInTwos if later.action == Press => true,
        // These have room for only so many players.
        Press | PressInTwos | Mark | Cover | Lurk => false,
        StayBack if role == Role::Outfield => false,
        HoldPlace | Guard | Sweep => time != Situation::OnTheBall,
        action => action.situation() == time,
    };
    is_taken && [Condition::Always, later.condition].contains(&earlier.condition)
}

/// Whether some `Outfield` cards give all four a defender's job, whenever `later` would apply.
fn fills_defence(earlier: &[Card], later: Card) -> bool {
    let count = |actions: &[Action]| {
        let applies = |card: &&Card| [Condition::Always, later.condition].contains(&card.condition);
        earlier.iter().filter(applies).filter(|card| actions.contains(&card.action)).count()
    };
    // No second player presses a keeper who holds the ball, and three opponents may be all there are to mark.
    let (pressers, markers) =
        (count(&[Action::Press, Action::PressInTwos]).min(1), (2 * count(&[Action::Mark])).min(3));
    pressers + markers + count(&[Action::Cover, Action::Lurk]) >= 4
}

/// The times at which a card is read.
fn times(card: Card) -> Vec<Situation> {
    match card.action.situation() {
        Situation::OffTheBall => vec![Situation::Attacking, Situation::Defending],
        situation => vec![situation],
    }
}

/// Whether a card has readers, all of whom always take an earlier card.
pub fn is_never_reached(club: &Club, id: CardId) -> bool {
    let Some(card) = club.mind.card(id) else { return false };
    let is_taken = |slot: usize, time: Situation| {
        let roles = Role::ALL.into_iter().filter(|&role| club.formation.reads(slot, role));
        let mut before =
            roles.flat_map(|role| club.mind.numbered(role)).take_while(|&(other, _)| other != id);
        let above = &club.mind.cards(id.role)[..id.index.into()];
        before.any(|(other, earlier)| takes_all(earlier, other.role, card, time))
            || (id.role == Role::Outfield && time == Situation::Defending && fills_defence(above, card))
    };
    let mut readers = (0..5).filter(|&slot| club.formation.reads(slot, id.role));
    club.formation.count(id.role) > 0
        && readers.all(|slot| times(card).into_iter().all(|time| is_taken(slot, time)))
}

/// Adds a card as low in its list as it can go and still be read. Returns its place, unless the list is full.
pub fn add(mind: &mut Mind, role: Role, card: Card) -> Option<usize> {
    let cards = mind.cards_mut(role);
    let hides = |index: usize, time: Situation| {
        takes_all(cards[index], role, card, time)
            || (role == Role::Outfield
                && time == Situation::Defending
                && fills_defence(&cards[..=index], card))
    };
    let index = (0..cards.len())
        .find(|&index| times(card).into_iter().any(|time| hides(index, time)))
        .unwrap_or(cards.len());
    cards.try_insert(index, card).is_none().then_some(index)
}

/// Something that every good team does, in the order in which a beginner should add them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tip {
    Guard,
    Think,
    Run,
    Mark,
    StayBack,
}

impl Tip {
    /// The first thing that a team lacks and has room for.
    pub fn of(mind: &Mind) -> Option<Self> {
        [Self::Guard, Self::Think, Self::Run, Self::Mark, Self::StayBack].into_iter().find(|tip| {
            let roles = Role::ALL.into_iter().filter(|&role| (role == Role::Keeper) == (*tip == Self::Guard));
            let mut cards = roles.flat_map(|role| mind.cards(role).iter());
            !cards.any(|card| tip.actions().contains(&card.action))
                && mind.cards(tip.role()).len() < Mind::MOST_CARDS
        })
    }

    /// The action to suggest, and then any others that would do as well.
    fn actions(self) -> &'static [Action] {
        match self {
            Self::Guard => &[Action::Guard, Action::Sweep],
            Self::Think => &[Action::ChooseBest],
            Self::Run => &[Action::Run, Action::GoWide, Action::GoToGoal],
            Self::Mark => &[Action::Mark],
            Self::StayBack => &[Action::StayBack],
        }
    }

    pub fn role(self) -> Role {
        if self == Self::Guard { Role::Keeper } else { Role::Outfield }
    }

    pub fn card(self) -> Card {
        Card { condition: Condition::Always, action: self.actions()[0] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn club(cards: &str) -> Club {
        format!("{}\n{cards}", Club::HEADER).parse().unwrap()
    }

    fn is_last_hidden(cards: &str) -> bool {
        let club = club(cards);
        let (id, _) = Role::ALL.into_iter().flat_map(|role| club.mind.numbered(role)).last().unwrap();
        is_never_reached(&club, id)
    }

    #[test]
    fn a_card_is_hidden_only_by_one_that_takes_everybody() {
        for (first, second, is_hidden) in [
            ("always: boot it", "near their goal: shoot", true),
            ("we are winning: pass", "we are winning: shoot", true),
            ("we are winning: pass", "always: shoot", false),
            ("always: cross", "always: shoot", false),
            ("always: boot it", "always: go wide", false),
            ("always: run into space", "always: stay back", true),
            ("always: stay back", "always: run into space", false),
            ("always: the nearest presses", "always: two mark", false),
            ("always: chase the ball", "always: two mark", true),
            ("always: chase the ball", "always: go wide", false),
            ("always: chase the ball", "always: shoot", false),
            ("always: go wide", "always: keep your place", false),
            ("always: keep your place", "nobody is near: chase the ball", true),
        ] {
            assert_eq!(
                is_last_hidden(&format!("outfield:\n- {first}\n- {second}")),
                is_hidden,
                "{first}, {second}"
            );
        }
        assert!(is_last_hidden("keeper:\n- always: guard the goal\n- we are winning: come far out"));
    }

    #[test]
    fn an_outfield_card_is_hidden_when_every_role_in_the_formation_hides_it() {
        let cards = "backs:\n- always: pass\nforwards:\n- always: shoot\noutfield:\n- always: dribble";
        assert!(is_last_hidden(&format!("formation: square\n{cards}")));
        assert!(!is_last_hidden(&format!("formation: diamond\n{cards}")));
    }

    #[test]
    fn a_defender_s_card_is_hidden_once_four_have_jobs_and_is_added_where_it_is_read() {
        let mut foxes = Club::from(crate::games::soccer::rules::Team::Foxes);
        assert!(is_last_hidden(&format!("{foxes}- we lose the ball: the nearest two press")));
        assert!(!is_last_hidden(&foxes.to_string()));
        let card = Card { condition: Condition::BallLost, action: Action::PressInTwos };
        let index = add(&mut foxes.mind, Role::Outfield, card).unwrap() as u8;
        assert!(!is_never_reached(&foxes, CardId { role: Role::Outfield, index }));
    }

    #[test]
    fn every_tip_lands_where_it_is_read_and_the_tips_run_out() {
        let mut club = club("outfield:\n- always: boot it\n- always: keep your place");
        for _ in 0..5 {
            let tip = Tip::of(&club.mind).unwrap();
            let index = add(&mut club.mind, tip.role(), tip.card()).unwrap() as u8;
            assert!(!is_never_reached(&club, CardId { role: tip.role(), index }), "{tip:?}");
        }
        assert_eq!(Tip::of(&club.mind), None);
    }
}
