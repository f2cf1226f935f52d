//! A level in a link's `map`, `name` and `tip`.

use super::words::one_line;
use crate::games::tactics::rules::Level;
use crate::play::Link;

/// A link would have to escape `#` and `~`, so it spells a wall `x` and water `w`.
pub fn rows_to_link(rows: &str) -> String {
    rows.replace('#', "x").replace('~', "w")
}

pub fn rows_from_link(rows: &str) -> String {
    rows.replace(['x', 'X'], "#").replace(['w', 'W'], "~")
}

impl Level {
    /// The file that a link's `map`, `name` and `tip` stand for. `map` may also be a whole file.
    pub fn text_in(link: &Link) -> Option<String> {
        let map = link.get("map")?;
        let mut text = String::new();
        if map.contains(['\n', '\r']) {
            text = format!("{map}\n");
        } else {
            for line in map.split('/') {
                let is_row = !line.contains(['_', ' ']);
                let line = if is_row { rows_from_link(line) } else { line.into() };
                text += &(line.replace('_', " ") + "\n");
            }
        }
        for key in ["name", "tip"] {
            text.extend(link.get(key).map(|value| format!("{key} {}\n", one_line(value))));
        }
        Some(text)
    }

    /// Writes the level into a link's `map`, `name` and `tip`. Every unit's stats are spelt out, so that
    /// tuning the defaults changes no link.
    pub fn write(&self, link: &mut Link) {
        for (key, value) in [("name", &self.name), ("tip", &self.tip)] {
            if !value.is_empty() {
                link.set(key, one_line(value));
            }
        }
        let mut text = String::new();
        self.write_body(&mut text, true).expect("a string takes any text");
        let lines: Vec<&str> = text.lines().filter(|line| !line.is_empty()).collect();
        link.set("map", rows_to_link(&lines.join("/").replace(' ', "_")));
    }
}
