//! A team as a short code of letters and digits, for links and saves.
//!
//! Each number is one digit in base 32: the version, the animal, the kit's colours and pattern, the formation
//! and the sliders; then for each role a count, and each card's condition and action; then the length of the
//! name in characters. The name's UTF-8 follows, in base 32 too.

use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::card::{Action, Condition};
use super::definition::Club;
use super::error::ClubError;
use super::formation::{Formation, Role};
use super::kit::{Colours, Kit, Pattern};
use super::mind::Slider;
use super::name::ClubName;
use crate::play::Animal;

const VERSION: usize = 1;
const BASE: u32 = 32;

struct Digits<'a>(std::str::Chars<'a>);

impl Digits<'_> {
    fn number(&mut self) -> Result<usize, ClubError> {
        Ok(self.0.next().and_then(|digit| digit.to_digit(BASE)).ok_or(ClubError::CutShort)? as usize)
    }

    fn one_of<T: Copy>(&mut self, all: &[T]) -> Result<T, ClubError> {
        all.get(self.number()?).copied().ok_or(ClubError::CutShort)
    }

    /// A digit that is missing is an error, and one that names nothing is `None`.
    fn half_of_card<T: Copy>(&mut self, all: &[T]) -> Result<Option<T>, ClubError> {
        let digit = self.0.next().ok_or(ClubError::CutShort)?;
        Ok(digit.to_digit(BASE).and_then(|number| all.get(number as usize).copied()))
    }
}

impl Club {
    /// The key of a link that holds one team.
    pub const KEY: &str = "team";

    /// Whether a text is meant as a code. No built-in team's key begins with a digit.
    pub fn is_code(text: &str) -> bool {
        text.starts_with(|c: char| c.is_ascii_digit())
    }

    pub fn code(&self) -> String {
        let Self { name, animal, kit, formation, mind } = self;
        let mut numbers =
            vec![VERSION, *animal as usize, kit.colours as usize, kit.pattern as usize, *formation as usize];
        numbers.extend(Slider::ALL.map(|slider| usize::from(mind.slider(slider))));
        for cards in Role::ALL.map(|role| mind.cards(role)) {
            numbers.push(cards.len());
            numbers.extend(cards.iter().flat_map(|card| [card.condition as usize, card.action as usize]));
        }
        numbers.push(name.words().chars().count());
        let digits =
            numbers.into_iter().map(|number| char::from_digit(number as u32, BASE).expect("one digit"));
        digits.collect::<String>() + &BASE32_DNSSEC.encode(name.words().as_bytes())
    }

    pub fn from_code(code: &str) -> Result<Self, ClubError> {
        let mut digits = Digits(code.chars());
        match digits.number()? {
            VERSION => {}
            0 => return Err(ClubError::CutShort),
            _ => return Err(ClubError::Newer),
        }
        let mut club = Self {
            animal: digits.one_of(&Animal::ALL)?,
            kit: Kit { colours: digits.one_of(&Colours::ALL)?, pattern: digits.one_of(&Pattern::ALL)? },
            formation: digits.one_of(&Formation::ALL)?,
            ..Self::default()
        };
        for slider in Slider::ALL {
            let value = Some(digits.number()? as u8).filter(|&value| value <= Slider::MOST);
            club.mind.set_slider(slider, value.ok_or(ClubError::CutShort)?);
        }
        for role in Role::ALL {
            for _ in 0..digits.number()? {
                let (condition, action) =
                    (digits.half_of_card(&Condition::ALL)?, digits.half_of_card(&Action::ALL)?);
                let text =
                    format!("{}: {}", condition.map_or("?", Condition::key), action.map_or("?", Action::key));
                club.add_card(role, &text, Some((condition, action)))?;
            }
        }
        let length = digits.number()?;
        let bytes = BASE32_DNSSEC.decode(digits.0.as_str().as_bytes()).ok();
        let name = bytes.and_then(|bytes| String::from_utf8(bytes).ok());
        club.name =
            ClubName::given(&name.filter(|name| name.chars().count() == length).ok_or(ClubError::CutShort)?)?;
        Ok(club)
    }
}

impl Serialize for Club {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}

impl<'de> Deserialize<'de> for Club {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_code(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
