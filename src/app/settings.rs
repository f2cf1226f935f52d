//! The player's settings. Each follows the device until it is chosen.

use serde::{Deserialize, Serialize};

use crate::platform::Device;
use crate::play::text::texts;
use crate::play::{Animal, Language, Store, Text};
use crate::ui::sound::Volume;
use crate::ui::theme::Theme;
use crate::ui::{Button, Canvas, Control, Icon, Sheet, words};

texts! {
    LANGUAGE: "Language", "言語";
    SOUND: "Sound", "音";
    ALWAYS: "Always", "いつでも";
    pub VOLUME: "Volume", "音量";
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
    #[serde(skip_serializing_if = "Option::is_none")]
    music: Option<Volume>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effects: Option<Volume>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vibration: Option<bool>,
    dark: Option<bool>,
    reduced_motion: Option<bool>,
    animal: Animal,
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
    Music(Volume),
    Effects(Volume),
    Vibration(bool),
    Dark(Option<bool>),
    ReducedMotion(Option<bool>),
    Animal(Animal),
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
                (settings.muted, settings.ignores_silent_mode) =
                    (sound == Sound::Off, sound == Sound::Always);
                // Turning the sound on must make something heard.
                if [settings.music, settings.effects] == [Some(Volume::Off); 2] {
                    (settings.music, settings.effects) = (None, None);
                }
            }
            Change::Music(volume) => settings.set_volumes(volume, settings.effects()),
            Change::Effects(volume) => settings.set_volumes(settings.music(), volume),
            Change::Vibration(on) => settings.vibration = Some(on),
            Change::Dark(dark) => settings.dark = dark,
            Change::ReducedMotion(reduced) => settings.reduced_motion = reduced,
            Change::Animal(animal) => settings.animal = animal,
        }
        store.save_choice(KEY, &settings);
        settings
    }

    /// Sound is off exactly when both volumes are, so that the two sheets never disagree.
    fn set_volumes(&mut self, music: Volume, effects: Volume) {
        self.vibration = Some(self.vibrates());
        (self.music, self.effects) = (Some(music), Some(effects));
        self.muted = [music, effects] == [Volume::Off; 2];
    }

    pub fn music(self) -> Volume {
        if self.muted { Volume::Off } else { self.music.unwrap_or(Volume::USUAL_FOR_MUSIC) }
    }

    pub fn effects(self) -> Volume {
        if self.muted { Volume::Off } else { self.effects.unwrap_or(Volume::USUAL_FOR_EFFECTS) }
    }

    /// A buzz can be heard, so it goes off with the sound until the player chooses.
    pub fn vibrates(self) -> bool {
        self.vibration.unwrap_or(!self.muted)
    }

    pub fn ignores_silent_mode(self) -> bool {
        self.ignores_silent_mode
    }

    /// Sets the animal, language, theme and motion, with the device's preferences for those not chosen.
    pub fn apply(self, device: &Device, canvas: &mut Canvas) {
        let japanese = device.locale.split(['-', '_']).next() == Some("ja");
        canvas.language =
            self.language.unwrap_or(if japanese { Language::Japanese } else { Language::English });
        canvas.animal = self.animal;
        canvas.theme = if self.dark.unwrap_or(device.dark) { Theme::DARK } else { Theme::LIGHT };
        canvas.clock.is_motion_reduced = self.reduced_motion.unwrap_or(device.reduced_motion);
    }

    pub fn fill<'a, C: Control>(
        self,
        sheet: Sheet<'a, C>,
        device: &Device,
        control: fn(Change) -> C,
        open_volume: C,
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
        let button = |(value, label): (Sound, Text)| {
            let name = words::NAMED.with(&[&SOUND, &label]);
            Button::new(control(Change::Sound(value)), label).chosen(value == sound).named(name)
        };
        let mut sounds: Vec<Button<C>> = sounds.map(button).collect();
        // Beside three choices, a small phone has no room for the word.
        sounds.push(match device.has_silent_mode {
            true => Button::round(open_volume, Icon::Volume, VOLUME),
            false => Button::new(open_volume, VOLUME).icon(Icon::Volume),
        });
        sheet
            .choice(LANGUAGE, languages, self.language, |it| control(Change::Language(it)))
            .captioned(SOUND, move |ui, rect| Button::draw_row(ui, &sounds, rect, 6.0))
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
