//! What a team is called.

use arrayvec::ArrayString;

use super::error::ClubError;
use crate::games::soccer::rules::Team;
use crate::play::text::texts;
use crate::play::{Text, tidy};

texts! {
    CLASSIC: "Classic Ducklings", "クラシックダックス";
    CHAMPION: "Golden Dragons", "こがねドラゴンズ";
    UNNAMED: "Rookies", "ルーキーズ";
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ClubName {
    Team(Team),
    Classic,
    Champion,
    /// The words of the team's maker, which may be none.
    Given(ArrayString<{ 4 * ClubName::LONGEST }>),
}

impl ClubName {
    /// In characters.
    pub const LONGEST: usize = 16;
    pub const NONE: Self = Self::Given(ArrayString::new_const());

    pub fn given(words: &str) -> Result<Self, ClubError> {
        let words = tidy(words);
        let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let fits = words.chars().count() <= Self::LONGEST && !words.contains(is_break);
        let name = ArrayString::from(words).ok().filter(|_| fits);
        name.map(Self::Given).ok_or(ClubError::BadName { most: Self::LONGEST })
    }

    /// The words that its maker gave it, if any.
    pub fn words(&self) -> &str {
        if let Self::Given(words) = self { words } else { "" }
    }

    pub fn text(&self) -> Text {
        match self {
            Self::Team(team) => team.name(),
            Self::Classic => CLASSIC,
            Self::Champion => CHAMPION,
            Self::Given(words) if words.is_empty() => UNNAMED,
            Self::Given(words) => Text::plain(words),
        }
    }
}
