//! A team as a text file. `teams/` has examples.

use std::fmt;
use std::str::FromStr;

use super::card::{Action, Condition};
use super::definition::Club;
use super::error::ClubError;
use super::formation::{Formation, Role};
use super::keyed::is_key;
use super::kit::{Colours, Pattern};
use super::mind::Slider;
use super::name::ClubName;
use crate::play::{Animal, plain, quote, tidy};

const SETTINGS: [&str; 5] = ["name", "animal", "colours", "pattern", "formation"];
/// What a card says on screen in place of "always", after any "when".
const SITUATIONS: [&str; 4] = ["with the ball", "we attack", "we defend", "without the ball"];
const COLONS: [char; 2] = [':', '：'];

/// A line in plain letters, without its comment or the bullet, number or mark that a list or a reply puts before it.
fn notation(line: &str) -> String {
    let line = plain(line);
    let words = line.split('#').next().unwrap_or_default();
    tidy(words.trim_start_matches(|c: char| !c.is_alphabetic())).to_owned()
}

/// The setting or slider that some words name.
fn setting(words: &str) -> Option<&'static str> {
    let words = words.to_ascii_lowercase().replace("color", "colour");
    SETTINGS.iter().chain(Slider::KEYS).copied().find(|key| is_key(key, &words))
}

fn condition(words: &str) -> Option<Condition> {
    let words = words.to_ascii_lowercase();
    let words = words.trim_start_matches("when ");
    Condition::from_key(words)
        .or(SITUATIONS.iter().any(|lead| is_key(lead, words)).then_some(Condition::Always))
}

fn choose<T: Copy>(key: &'static str, value: &str, keys: &[&str], all: &[T]) -> Result<T, ClubError> {
    let chosen = keys.iter().position(|choice| is_key(choice, value)).map(|index| all[index]);
    chosen.ok_or_else(|| ClubError::UnknownChoice { key, text: quote(value), choices: keys.join(", ") })
}

impl Club {
    /// The first line of a team's file.
    pub const HEADER: &str = "Goraku soccer team";

    /// Whether a text is meant as a team: it has the header, or names a role on a line of its own.
    pub fn is_file(text: &str) -> bool {
        plain(text)
            .lines()
            .map(notation)
            .any(|line| is_key(Self::HEADER, &line) || Role::from_key(&line).is_some())
    }

    fn set(&mut self, key: &'static str, value: &str, line: &str) -> Result<(), ClubError> {
        match key {
            // A name is its maker's own words, so it is taken from the line as it was written.
            "name" => self.name = ClubName::given(line.split_once(COLONS).map_or(value, |(_, words)| words))?,
            "animal" => self.animal = choose(key, value, &Animal::ALL.map(Animal::key), &Animal::ALL)?,
            "colours" => self.kit.colours = choose(key, value, Colours::KEYS, &Colours::ALL)?,
            "pattern" => self.kit.pattern = choose(key, value, Pattern::KEYS, &Pattern::ALL)?,
            "formation" => self.formation = choose(key, value, Formation::KEYS, &Formation::ALL)?,
            _ => {
                let number = value.parse().ok().filter(|&number| number <= Slider::MOST);
                let number = number.ok_or_else(|| ClubError::BadSlider {
                    key,
                    most: Slider::MOST,
                    text: quote(value),
                })?;
                self.mind.set_slider(choose(key, key, Slider::KEYS, &Slider::ALL)?, number);
            }
        }
        Ok(())
    }
}

impl FromStr for Club {
    type Err = ClubError;

    fn from_str(text: &str) -> Result<Self, ClubError> {
        let (mut club, mut role, mut given) = (Self::default(), None, Vec::new());
        let text = text.replace("\r\n", "\n");
        for (index, written) in text.split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).enumerate() {
            let line = notation(written);
            let halves = line.split_once(':').map(|(before, after)| (before, after.trim()));
            if line.is_empty() || is_key(Self::HEADER, &line) || tidy(written).starts_with("```") {
                continue;
            } else if let Some(named) = Role::from_key(&line) {
                role = Some(named);
            } else if let Some((key, value)) = halves.and_then(|(key, value)| Some((setting(key)?, value))) {
                if given.contains(&key) {
                    return Err(ClubError::Twice { line: index + 1, key });
                }
                given.push(key);
                club.set(key, value, written)?;
            } else {
                let role =
                    role.ok_or_else(|| ClubError::UnknownLine { line: index + 1, text: quote(&line) })?;
                club.add_card(
                    role,
                    &line,
                    halves.map(|(when, action)| (condition(when), Action::from_key(action))),
                )?;
            }
        }
        Ok(club)
    }
}

impl fmt::Display for Club {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", Self::HEADER)?;
        let Self { name, animal, kit, formation, mind } = self;
        let values = [name.words(), animal.key(), kit.colours.key(), kit.pattern.key(), formation.key()];
        for (key, value) in SETTINGS.into_iter().zip(values).filter(|(_, value)| !value.is_empty()) {
            writeln!(f, "{key}: {value}")?;
        }
        writeln!(f)?;
        for slider in Slider::ALL {
            writeln!(f, "{}: {}", slider.key(), mind.slider(slider))?;
        }
        for role in Role::ALL.into_iter().filter(|&role| !mind.cards(role).is_empty()) {
            writeln!(f, "\n{}:", role.key())?;
            mind.cards(role).iter().try_for_each(|card| writeln!(f, "- {card}"))?;
        }
        Ok(())
    }
}
