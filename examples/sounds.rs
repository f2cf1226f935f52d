//! Writes every score and effect into a folder as the page would be given them, for `scripts/measure sound`.
//!
//! Each sample is a file of little-endian 32-bit floats, and what is printed is JSON that names those files.

use std::path::PathBuf;

use goraku::platform::SAMPLE_RATE;
use goraku::play::Animal;
use goraku::ui::cast::{Moment, call, voice};
use goraku::ui::sound::{self, Sound, Volume, notation};
use serde_json::json;

fn main() {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("usage: sounds FOLDER"));
    let write = |name: &str, samples: Vec<f32>| {
        let (file, bytes) =
            (format!("{name}.f32"), Vec::from_iter(samples.into_iter().flat_map(f32::to_le_bytes)));
        std::fs::write(folder.join(&file), bytes).expect("the folder can be written to");
        file
    };
    let effect = |group: &str, name: &str, sound: Sound| {
        let name = format!("{group}-{name}");
        json!({"file": write(&name, sound.samples()), "name": name, "group": group})
    };

    let (mut tunes, mut effects) = (Vec::new(), Vec::new());
    for &(tune, sounds) in [(&goraku::app::tune::TUNE, sound::EFFECTS)].iter().chain(goraku::games::SOUNDS) {
        let score = tune.score();
        let named = |(index, sample)| write(&format!("{}-{index}", tune.name), Vec::from_iter(sample));
        tunes.push(json!({
            "name": tune.name,
            "key": notation::key(tune.key),
            "seconds": score.seconds,
            "strikes": score.strikes,
            "files": Vec::from_iter(score.samples.into_iter().enumerate().map(named)),
        }));
        effects.extend(sounds.iter().map(|&(name, sound)| effect(tune.name, name, sound)));
    }
    for animal in Animal::ALL {
        effects.extend(
            Moment::ALL
                .map(|moment| effect("voice", &format!("{animal:?}-{moment:?}"), voice(animal, moment))),
        );
        effects.push(effect("voice", &format!("{animal:?}-Call"), call(animal)));
    }
    let usual = json!({"music": Volume::USUAL_FOR_MUSIC.gain(), "effects": Volume::USUAL_FOR_EFFECTS.gain()});
    println!("{}", json!({"rate": SAMPLE_RATE, "usual": usual, "tunes": tunes, "effects": effects}));
}
