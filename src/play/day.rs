//! Days on the player's own calendar.

use std::fmt;

use super::Text;
use super::text::texts;

texts! {
    DATE: "{0} {1}", "{1}月{0}日";
}

const MONTHS: &str = "January February March April May June July August September October November December";
const SECONDS_A_DAY: f64 = 86_400.0;
/// The last day of the year 9999.
const LAST: u32 = 2_932_896;

/// Days since 1 January 1970. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub u32);

impl Day {
    /// The day of a local time, in seconds since 1970.
    pub fn at(seconds: f64) -> Self {
        Self(((seconds / SECONDS_A_DAY) as u32).min(LAST))
    }

    /// The seconds from a local time until the next day begins.
    pub fn seconds_left(seconds: f64) -> f64 {
        SECONDS_A_DAY - seconds.rem_euclid(SECONDS_A_DAY)
    }

    pub fn before(self, days: u32) -> Self {
        Self(self.0.saturating_sub(days))
    }

    /// Reads a day as it is displayed.
    pub fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('-').map(|part| part.parse::<u16>().ok().map(u32::from));
        let (year, month, date) = (parts.next()??, parts.next()??, parts.next()??);
        let (year, month) = (year.checked_sub(u32::from(month < 3))?, (month + 9) % 12);
        let days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date;
        Some(Self(days.checked_sub(719_469)?)).filter(|day| day.to_string() == text)
    }

    /// The year, month and day of the month. Years are reckoned from March, so a leap day comes last.
    pub fn parts(self) -> [u32; 3] {
        let quarters = 4 * (self.0 + 719_468) + 3;
        let (century, quarters) = (quarters / 146_097, (quarters % 146_097) | 3);
        let fifths = 5 * (quarters % 1461 / 4) + 2;
        let month = (fifths / 153 + 2) % 12 + 1;
        [100 * century + quarters / 1461 + u32::from(month < 3), month, fifths % 153 / 5 + 1]
    }

    /// Such as "25 December".
    pub fn name(self) -> Text {
        let [_, month, date] = self.parts();
        let name = MONTHS.split(' ').nth(month as usize - 1).unwrap_or_default();
        DATE.with(&[&date, &Text::new(name, &month.to_string())])
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [year, month, date] = self.parts();
        write!(f, "{year}-{month:02}-{date:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Language;

    #[test]
    fn dates_agree_with_the_calendar() {
        for days in (0..60_000).chain([LAST]) {
            let date = chrono::DateTime::from_timestamp(i64::from(days) * 86_400, 0).unwrap().date_naive();
            assert_eq!(Day(days).to_string(), date.to_string());
            assert_eq!(Day::read(&date.to_string()), Some(Day(days)));
        }
        for text in ["", "2026-02-29", "2026-13-01", "2026-1-1", "1969-12-31", "0-0-0", "65535-65535-65535"] {
            assert_eq!(Day::read(text), None, "{text}");
        }
        let name = Day::read("2026-12-25").unwrap().name();
        assert_eq!(
            [Language::English, Language::Japanese].map(|it| name.get(it)),
            ["25 December", "12月25日"]
        );
    }
}
