//! Words in both languages.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ja")]
    Japanese,
}

/// A label, sentence or error in English and Japanese. It displays in English.
///
/// Declare fixed ones with `texts!`, which also tests them.
#[derive(Clone, Serialize, Deserialize)]
#[serde(from = "[String; 2]", into = "[String; 2]")]
pub struct Text(Words);

/// English, then Japanese, behind one pointer, so that a text is cheap to clone.
#[derive(Clone)]
enum Words {
    Fixed(&'static [&'static str; 2]),
    Made(Arc<[String; 2]>),
}

impl Text {
    pub const fn fixed(words: &'static [&'static str; 2]) -> Self {
        Self(Words::Fixed(words))
    }

    #[inline(never)]
    pub fn new(en: &str, ja: &str) -> Self {
        Self(Words::Made(Arc::new([en.to_owned(), ja.to_owned()])))
    }

    /// Something that reads the same in both languages, such as a number or a move.
    #[inline(never)]
    pub fn plain(value: impl fmt::Display) -> Self {
        let text = value.to_string();
        Self::new(&text, &text)
    }

    pub fn get(&self, language: Language) -> &str {
        match &self.0 {
            Words::Fixed(words) => words[language as usize],
            Words::Made(words) => &words[language as usize],
        }
    }

    fn both(&self) -> [&str; 2] {
        [self.get(Language::English), self.get(Language::Japanese)]
    }

    /// Fills the slots `{0}` to `{9}`. What is filled in stays text, even if it looks like a slot.
    /// `{0?pair|pairs}` gives the first word if value 0 is `1`, and otherwise the second.
    #[inline(never)]
    pub fn with(&self, values: &[&dyn Say]) -> Self {
        let fill = |language| {
            let mut filled = String::new();
            let mut rest = self.get(language);
            while let Some((before, after)) = rest.split_once('{') {
                let (slot, after) = after.split_once('}').expect("a slot is closed");
                let value = values[usize::from(slot.as_bytes()[0] - b'0')].say(language);
                filled += before;
                filled += match slot[1..].strip_prefix('?').and_then(|forms| forms.split_once('|')) {
                    Some((one, _)) if value == "1" => one,
                    Some((_, many)) => many,
                    None => &value,
                };
                rest = after;
            }
            filled + rest
        };
        Self(Words::Made(Arc::new([fill(Language::English), fill(Language::Japanese)])))
    }

    /// This sentence followed by another.
    #[inline(never)]
    pub fn then(&self, next: &Self) -> Self {
        Self::fixed(&["{0} {1}", "{0}{1}"]).with(&[self, next])
    }

    /// This sentence followed by any number of others, such as an optional remark.
    pub fn then_all(self, others: impl IntoIterator<Item = Self>) -> Self {
        others.into_iter().fold(self, |all, next| all.then(&next))
    }
}

impl From<[String; 2]> for Text {
    fn from(words: [String; 2]) -> Self {
        Self(Words::Made(Arc::new(words)))
    }
}

impl From<Text> for [String; 2] {
    fn from(text: Text) -> Self {
        text.both().map(str::to_owned)
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::fixed(&["", ""])
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.both() == other.both()
    }
}

impl Eq for Text {}

impl fmt::Debug for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.both().fmt(f)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.get(Language::English))
    }
}

impl std::error::Error for Text {}

/// Anything that can be shown in a language or fill a slot of a [`Text`].
pub trait Say {
    fn say(&self, language: Language) -> Cow<'_, str>;
}

impl Say for Text {
    fn say(&self, language: Language) -> Cow<'_, str> {
        self.get(language).into()
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, language: Language) -> Cow<'_, str> {
        (**self).say(language)
    }
}

macro_rules! say_as_displayed {
    ($($type:ty),*) => {$(
        impl Say for $type {
            fn say(&self, _: Language) -> Cow<'_, str> {
                self.to_string().into()
            }
        }
    )*};
}
say_as_displayed!(str, String, char, u8, u16, u32, u64, usize, i32, i64);

/// Somebody's text made fit for a message: in quotes, on one line, and 80 characters at most.
pub fn quote(text: &str) -> String {
    format!("“{}”", shorten(text))
}

pub(crate) fn shorten(text: &str) -> String {
    const MOST: usize = 80;
    let cut = text.chars().nth(MOST).is_some();
    let kept = text.chars().take(MOST - usize::from(cut));
    let shown: String = kept.map(|c| if c.is_control() { ' ' } else { c }).collect();
    shown + if cut { "…" } else { "" }
}

/// Text without the byte-order mark, zero-width spaces and white space that saving or pasting
/// leaves around it.
pub fn tidy(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'))
}

/// Declares texts as `NAME: "English", "日本語";`, and a test that each is translated.
macro_rules! texts {
    ($($visibility:vis $name:ident: $en:literal, $ja:literal;)*) => {
        $($visibility const $name: $crate::play::Text = $crate::play::Text::fixed(&[$en, $ja]);)*

        #[test]
        fn texts_are_translated() {
            $(assert_eq!($crate::play::text::translation_fault($en, $ja), None, stringify!($name));)*
        }
    };
}
pub(crate) use texts;

/// What is wrong with a pair of texts, if anything.
#[cfg(test)]
pub(crate) fn translation_fault(en: &str, ja: &str) -> Option<&'static str> {
    let slots = |text: &str| -> std::collections::BTreeSet<_> {
        text.split('{').skip(1).map(|slot| slot.chars().next()).collect()
    };
    let japanese = |text: &str| text.chars().any(|c| c >= '\u{3000}');
    if en.is_empty() || japanese(en) {
        Some("no English")
    } else if ja.is_empty() || (en.chars().any(char::is_alphabetic) && !japanese(ja)) {
        Some("no Japanese")
    } else if slots(en) != slots(ja) {
        Some("different slots")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slots_are_filled_in_each_language() {
        let text = Text::new("{0} took {1} {1?pair|pairs}", "{1}組：{0}");
        let filled = text.with(&[&Text::new("Lion", "ライオン"), &2]);
        assert_eq!(filled.get(Language::English), "Lion took 2 pairs");
        assert_eq!(filled.get(Language::Japanese), "2組：ライオン");
        assert_eq!(text.with(&[&"{1}", &1]).to_string(), "{1} took 1 pair");
    }

    #[test]
    fn a_quote_is_one_short_line() {
        assert_eq!(quote("a\nb"), "“a b”");
        assert_eq!(quote(&"é".repeat(80)).chars().count(), 82);
        assert_eq!(quote(&"é".repeat(81)), format!("“{}…”", "é".repeat(79)));
    }

    #[test]
    fn a_missing_translation_is_a_fault() {
        assert_eq!(translation_fault("Undo", "Undo"), Some("no Japanese"));
        assert_eq!(translation_fault("", "待った"), Some("no English"));
        assert_eq!(translation_fault("{0} moves", "手"), Some("different slots"));
        assert_eq!(translation_fault("{0} moves", "{0}手"), None);
    }
}
