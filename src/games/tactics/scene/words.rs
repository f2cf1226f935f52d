//! What the screens of Tactics say.

use crate::games::tactics::rules::Square;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    pub TITLE: "Tactics", "戦術";
    pub BLURB: "No dice, nothing hidden. Push the tin army into the pond.", "運なし、かくしごとなし。ブリキの軍団を池におし出そう。";
    pub TRAINING: "Training", "練習場";
    pub EDITOR: "Editor", "エディター";
    pub STEPS_LEFT: "{0} {0?step|steps} left", "残り{0}歩";
    LIST: "{0}, {1}", "{0}、{1}";
}

/// A square's accessible name: `c5, raider, grass`.
pub fn square(at: Square, parts: impl IntoIterator<Item = Text>) -> Text {
    list(Text::plain(at), parts)
}

pub fn list(first: Text, rest: impl IntoIterator<Item = Text>) -> Text {
    rest.into_iter().fold(first, |list, next| LIST.with(&[&list, &next]))
}
