//! What the host is told to play at the end of a frame.

use super::Shell;
use crate::app::tune;
use crate::platform::Mix;

/// What the host has been told already.
#[derive(Default)]
pub struct SoundState {
    tune: &'static str,
    mix: Mix,
    /// Whether the player has touched or pressed anything since the page loaded.
    pub has_had_gesture: bool,
}

impl Shell {
    pub(super) fn make_sounds(&mut self) {
        let (host, outbox) = (&mut self.services.host, &mut self.services.outbox);
        let is_hidden = self.services.canvas.clock.is_hidden();
        let audible = |gain: f32| if is_hidden { 0.0 } else { gain };
        let volume = audible(self.settings.music().gain());
        let mix = Mix { volume, has_layer: self.screen.scene.has_music_layer() };
        if self.device.has_silent_mode && (mix != self.sound.mix || !outbox.sounds.is_empty()) {
            host.ignore_silent_mode(self.settings.ignores_silent_mode());
        }

        let tune = self.screen.entry.and_then(|entry| entry.tune).unwrap_or(&tune::TUNE);
        if volume > 0.0 && std::mem::replace(&mut self.sound.tune, tune.name) != tune.name {
            host.play_tune(tune.score());
        }
        if std::mem::replace(&mut self.sound.mix, mix) != mix {
            host.mix_music(mix);
        }

        let gain = audible(self.settings.effects().gain());
        // One sound played twice at once, as when a blast hurts two animals, would only be twice as loud.
        outbox.sounds.dedup_by_key(|(sound, semitones)| (sound.id(), *semitones));
        for (sound, semitones) in outbox.sounds.drain(..).filter(|_| gain > 0.0) {
            if sound.is_fanfare() {
                host.duck_music(sound.seconds());
            }
            host.play(sound.id(), (semitones / 12.0).exp2(), gain, Box::new(move || sound.samples()));
        }

        let is_felt = self.device.can_vibrate && self.sound.has_had_gesture && !is_hidden;
        if let Some(vibration) = outbox.vibration.take().filter(|_| is_felt && self.settings.vibrates()) {
            host.vibrate(vibration.pattern());
        }
    }
}
