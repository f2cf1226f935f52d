//! Enums whose values each have a key in a team's file, and a number in its code.

/// Whether some words are a key, whatever their case, spaces and marks.
pub fn is_key(key: &str, words: &str) -> bool {
    let letters = |text| str::chars(text).filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    letters(key).eq(letters(words))
}

/// Declares enums with `ALL`, `KEYS`, `key` and `from_key`. Codes hold a value's place in its list, so new
/// values go at the end.
macro_rules! keyed {
    ($($(#[$doc:meta])* pub enum $name:ident { $($(#[$value_doc:meta])* $value:ident: $key:literal,)+ })+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($(#[$value_doc])* $value,)+
        }

        impl $name {
            pub const KEYS: &[&str] = &[$($key),+];
            pub const ALL: [Self; Self::KEYS.len()] = [$(Self::$value),+];

            /// Its name in a team's file.
            pub fn key(self) -> &'static str {
                Self::KEYS[self as usize]
            }

            pub fn from_key(words: &str) -> Option<Self> {
                Self::KEYS.iter().position(|key| super::keyed::is_key(key, words)).map(|index| Self::ALL[index])
            }
        }
    )+};
}
pub(super) use keyed;
