//! Errors are enums, which become sentences only where they are shown.

/// Declares error enums whose variants each have a sentence in English and Japanese.
///
/// A variant's fields fill the slots `{0}`, `{1}` and so on, in order. The enums listed after `from`
/// are wrapped as they are, so that `?` converts them. Each enum converts into a [`super::Text`],
/// displays in English, and gets a test that its sentences are translated.
///
/// ```text
/// errors! {
///     pub enum SetupError from [Link(LinkError)] {
///         NoLion: "Each side needs a lion.", "ライオンが必要です。";
///         TooMany { most: usize }: "The limit is {0}.", "上限は{0}です。";
///     }
/// }
/// ```
macro_rules! errors {
    ($(
        $(#[$doc:meta])*
        $visibility:vis enum $name:ident $(from [$($wrapper:ident($inner:ty)),+ $(,)?])? {$(
            $(#[$variant_doc:meta])*
            $variant:ident $({ $($field:ident: $type:ty),+ $(,)? })?: $en:literal, $ja:literal;
        )*}
    )+) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        $visibility enum $name {
            $($($wrapper($inner),)+)?
            $($(#[$variant_doc])* $variant $({ $($field: $type),+ })?,)*
        }

        $($(impl From<$inner> for $name {
            fn from(error: $inner) -> Self {
                Self::$wrapper(error)
            }
        })+)?

        impl From<$name> for $crate::play::Text {
            fn from(error: $name) -> Self {
                match error {
                    $($($name::$wrapper(inner) => inner.into(),)+)?
                    $($name::$variant $({ $($field),+ })? => {
                        Self::fixed(&[$en, $ja]) $(.with(&[$(&$field),+]))?
                    })*
                }
            }
        }

        impl $crate::play::Say for $name {
            fn say(&self, language: $crate::play::Language) -> std::borrow::Cow<'_, str> {
                $crate::play::Text::from(self.clone()).get(language).to_owned().into()
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&$crate::play::Text::from(self.clone()), f)
            }
        }

        impl std::error::Error for $name {}

        #[test]
        #[allow(non_snake_case)]
        fn $name() {
            $(assert_eq!($crate::play::text::translation_fault($en, $ja), None, stringify!($variant));)*
        }
    )+};
}
pub(crate) use errors;
