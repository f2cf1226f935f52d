//! What is printed on a key.

/// Keys whose names in the DOM are not what an American keyboard has on them.
const CAPS: [(&str, &str); 34] = [
    ("ArrowLeft", "←"),
    ("ArrowRight", "→"),
    ("ArrowUp", "↑"),
    ("ArrowDown", "↓"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Backquote", "`"),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("IntlBackslash", "\\"),
    ("IntlRo", "\\"),
    ("IntlYen", "¥"),
    ("Minus", "-"),
    ("Equal", "="),
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
    ("Control", "Ctrl"),
    ("Backspace", "Bksp"),
    ("Delete", "Del"),
    ("Insert", "Ins"),
    ("PageUp", "PgUp"),
    ("PageDown", "PgDn"),
    ("CapsLock", "Caps"),
    ("NumLock", "Num"),
    ("ScrollLock", "ScrLk"),
    ("PrintScreen", "PrtSc"),
    ("ContextMenu", "Menu"),
];

/// A short label for a key, from [`super::Key::name`] and, if it is known, [`super::Key::printed`].
pub fn key_cap(name: &str, printed: Option<char>) -> String {
    if let Some(rest) = name.strip_prefix("Numpad") {
        return format!("Num {}", key_cap(rest, printed));
    }
    if let Some(letter) = printed.filter(|letter| !letter.is_whitespace() && !name.starts_with("Digit")) {
        // The capital of ß is two letters, which no key shows.
        return if letter.to_uppercase().len() == 1 {
            letter.to_uppercase().collect()
        } else {
            letter.into()
        };
    }
    if let Some((_, cap)) = CAPS.iter().find(|(known, _)| *known == name) {
        return (*cap).to_owned();
    }
    match ["Left", "Right"].into_iter().find_map(|side| Some((&side[..1], name.strip_suffix(side)?))) {
        Some((side, rest)) => format!("{side} {}", key_cap(rest, None)),
        None => name.trim_start_matches("Key").trim_start_matches("Digit").to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::key_cap;

    #[test]
    fn a_key_shows_what_this_keyboard_has_on_it() {
        let names =
            ["BracketRight", "KeyZ", "Digit4", "NumpadAdd", "Numpad4", "ControlLeft", "ArrowLeft", "F2"];
        assert_eq!(
            names.map(|name| key_cap(name, None)),
            ["]", "Z", "4", "Num +", "Num 4", "L Ctrl", "←", "F2"]
        );
        let german = [("BracketRight", '+'), ("Semicolon", 'ö'), ("Minus", 'ß')];
        assert_eq!(german.map(|(name, printed)| key_cap(name, Some(printed))), ["+", "Ö", "ß"]);
    }
}
