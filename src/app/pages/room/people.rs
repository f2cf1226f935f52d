//! The people in a room, with the names that this device gives them.

use crate::net::{PublicKey, Room};
use crate::play::text::texts;
use crate::play::{Animal, Text};
use crate::ui::{Sitter, words};

texts! {
    NUMBERED: "{0} {1}", "{0}{1}";
}

pub struct Person {
    pub key: PublicKey,
    pub sitter: Sitter,
    pub is_me: bool,
    pub is_present: bool,
    /// The games that they have won in this room.
    pub wins: u32,
}

#[derive(Default)]
pub struct People {
    /// By seat, with any guests whom the inviter will seat on coming back.
    pub players: Vec<Person>,
    pub watchers: Vec<Person>,
}

/// The seat whose move the room waits for. There is none before the seats are settled, or after the end.
pub fn to_move(room: &Room) -> Option<usize> {
    room.standing()?.to_move.filter(|_| room.deal().is_some_and(|deal| deal.players.len() > 1))
}

/// Whether the seats are settled and the game is not over.
pub fn is_under_way(room: &Room) -> bool {
    room.deal().is_some_and(|deal| deal.players.len() > 1)
        && room.standing().is_some_and(|it| it.winners.is_none())
}

fn animal_of(room: &Room, key: PublicKey) -> Animal {
    let dealt = || room.deal()?.players.iter().find(|player| player.key == key).map(|player| player.animal);
    room.profile(key).map(|profile| profile.animal).or_else(dealt).unwrap_or_default()
}

/// Everybody is the same animal until they choose, so each newcomer after the first borrows one that nobody here has.
fn tell_newcomers_apart(animals: &mut [Animal]) {
    for index in 0..animals.len() {
        if animals[index] == Animal::default() && animals[..index].contains(&Animal::default()) {
            let mut free = [Animal::Cat].into_iter().chain(Animal::ALL).filter(|it| !animals.contains(it));
            animals[index] = free.next().unwrap_or_default();
        }
    }
}

impl People {
    pub fn of(room: &Room, now: u64) -> Self {
        let (players, score) = (room.likely_players(now), room.score());
        let watchers: Vec<_> = room.people(now).into_iter().filter(|key| !players.contains(key)).collect();
        // The first move passes round, so people are counted from the inviter's seat, which keeps their names.
        let mut all = players.clone();
        all.rotate_left(room.deal().and_then(|deal| deal.seat_of(deal.inviter)).unwrap_or(0));
        all.extend(&watchers);
        let mut animals: Vec<_> = all.iter().map(|&key| animal_of(room, key)).collect();
        tell_newcomers_apart(&mut animals);
        let person = |&key: &PublicKey| {
            let place = all.iter().position(|&other| other == key).expect("everybody is listed");
            let (animal, is_me) = (animals[place], key == room.me());
            let count = |animals: &[Animal]| animals.iter().filter(|&&other| other == animal).count();
            let number = (count(&animals) > 1).then(|| count(&animals[..=place]));
            let name = match number {
                _ if is_me => words::YOU,
                Some(number) => NUMBERED.with(&[&animal.name(), &number]),
                None => animal.name(),
            };
            let wins = score.iter().find(|(winner, _)| *winner == key).map_or(0, |&(_, wins)| wins);
            let sitter = Sitter { animal, number, name };
            Person { key, sitter, is_me, is_present: room.is_present(key, now), wins }
        };
        Self {
            players: players.iter().map(person).collect(),
            watchers: watchers.iter().map(person).collect(),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Person> {
        self.players.iter().chain(&self.watchers)
    }

    pub fn name(&self, key: PublicKey) -> Text {
        self.all()
            .find(|person| person.key == key)
            .map(|person| person.sitter.name.clone())
            .unwrap_or_default()
    }

    pub fn own_animal(&self) -> Animal {
        self.all().find(|person| person.is_me).map(|person| person.sitter.animal).unwrap_or_default()
    }

    /// This device's seat, even if the inviter has yet to deal it.
    pub fn seat(&self) -> Option<usize> {
        self.players.iter().position(|person| person.is_me)
    }
}
