//! Native sound. Without an output device the games are silent.

use std::collections::HashMap;

use rodio::buffer::SamplesBuffer;
use rodio::{OutputStream, OutputStreamBuilder, Source};

use crate::platform::SAMPLE_RATE;

pub struct Speaker {
    stream: Option<OutputStream>,
    sounds: HashMap<u32, SamplesBuffer>,
}

impl Speaker {
    pub fn open() -> Self {
        let mut stream = OutputStreamBuilder::open_default_stream().ok();
        if let Some(stream) = &mut stream {
            stream.log_on_drop(false);
        }
        Self { stream, sounds: HashMap::new() }
    }

    pub fn play(&mut self, id: u32, speed: f32, samples: impl FnOnce() -> Vec<f32>) {
        let Some(stream) = &self.stream else { return };
        let sound = self.sounds.entry(id).or_insert_with(|| SamplesBuffer::new(1, SAMPLE_RATE, samples()));
        stream.mixer().add(sound.clone().speed(speed));
    }
}
