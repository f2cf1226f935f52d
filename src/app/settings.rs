//! The player's settings. Each follows the device until it is chosen.

use serde::{Deserialize, Serialize};

use crate::platform::Device;
use crate::play::text::texts;
use crate::play::{Language, Store, Text};
use crate::ui::theme::Theme;
use crate::ui::{Canvas, Control, Sheet, words};

texts! {
    LANGUAGE: "Language", "言語";
    SOUND: "Sound", "音";
    ALWAYS: "Always", "いつでも";
    THEME: "Theme", "テーマ";
    MOTION: "Motion", "動き";
    AUTO: "Auto", "自動";
    LIGHT: "Light", "ライト";
    DARK: "Dark", "ダーク";
    FULL: "Full", "ふつう";
    REDUCED: "Reduced", "少なめ";
}

const KEY: &str = "settings";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    language: Option<Language>,
    muted: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ignores_silent_mode: bool,
    dark: Option<bool>,
    reduced_motion: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Sound {
    On,
    /// On even while the device is in silent mode.
    Always,
    Off,
}

#[derive(Clone, Copy, Hash)]
pub enum Change {
    Language(Option<Language>),
    Sound(Sound),
    Dark(Option<bool>),
    ReducedMotion(Option<bool>),
}

impl Settings {
    pub fn load(store: &mut Store) -> Self {
        store.load(KEY).unwrap_or_default()
    }

    /// Changes one setting and keeps whatever another tab has done to the rest.
    pub fn change(store: &mut Store, change: Change) -> Self {
        let mut settings = Self::load(store);
        match change {
            Change::Language(language) => settings.language = language,
            Change::Sound(sound) => {
                (settings.muted, settings.ignores_silent_mode) = (sound == Sound::Off, sound == Sound::Always)
            }
            Change::Dark(dark) => settings.dark = dark,
            Change::ReducedMotion(reduced) => settings.reduced_motion = reduced,
        }
        store.save_choice(KEY, &settings);
        settings
    }

    pub fn is_muted(self) -> bool {
        self.muted
    }

    pub fn ignores_silent_mode(self) -> bool {
        self.ignores_silent_mode
    }

    /// Sets the language, theme and motion, with the device's preferences for those not chosen.
    pub fn apply(self, device: &Device, canvas: &mut Canvas) {
        let japanese = device.locale.split(['-', '_']).next() == Some("ja");
        canvas.language =
            self.language.unwrap_or(if japanese { Language::Japanese } else { Language::English });
        canvas.theme = if self.dark.unwrap_or(device.dark) { Theme::DARK } else { Theme::LIGHT };
        canvas.clock.is_motion_reduced = self.reduced_motion.unwrap_or(device.reduced_motion);
    }

    pub fn fill<'a, C: Control>(
        self,
        sheet: Sheet<'a, C>,
        device: &Device,
        control: fn(Change) -> C,
    ) -> Sheet<'a, C> {
        // Each language is named in itself, for somebody who cannot read the other.
        let languages = [
            (None, AUTO),
            (Some(Language::English), Text::plain("English")),
            (Some(Language::Japanese), Text::plain("日本語")),
        ];
        let sounds = [(Sound::On, words::ON), (Sound::Always, ALWAYS), (Sound::Off, words::OFF)];
        let sounds =
            sounds.into_iter().filter(|(sound, _)| device.has_silent_mode || *sound != Sound::Always);
        let sound = match (self.muted, self.ignores_silent_mode && device.has_silent_mode) {
            (true, _) => Sound::Off,
            (false, true) => Sound::Always,
            (false, false) => Sound::On,
        };
        sheet
            .choice(LANGUAGE, languages, self.language, |it| control(Change::Language(it)))
            .choice(SOUND, sounds, sound, |it| control(Change::Sound(it)))
            .choice(THEME, [(None, AUTO), (Some(false), LIGHT), (Some(true), DARK)], self.dark, |it| {
                control(Change::Dark(it))
            })
            .choice(
                MOTION,
                [(None, AUTO), (Some(false), FULL), (Some(true), REDUCED)],
                self.reduced_motion,
                |it| control(Change::ReducedMotion(it)),
            )
    }
}
