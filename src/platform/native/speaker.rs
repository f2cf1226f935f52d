//! Native sound. Without an output device the games are silent.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use rodio::buffer::SamplesBuffer;
use rodio::{OutputStream, OutputStreamBuilder, Source};

use super::mixer::{Loaded, Mixer, Order};
use crate::platform::{SAMPLE_RATE, Score};

pub struct Speaker {
    stream: Option<OutputStream>,
    sounds: HashMap<u32, SamplesBuffer>,
    orders: Sender<Order>,
    scores: Sender<Score>,
}

impl Speaker {
    pub fn open() -> Self {
        let mut stream = OutputStreamBuilder::open_default_stream().ok();
        let ((orders, inbox), (scores, unloaded)) = (channel(), channel());
        if let Some(stream) = &mut stream {
            stream.log_on_drop(false);
            stream.mixer().add(Music { mixer: Mixer::default(), inbox, right: None });
            // Samples are made on a thread of their own, so that neither a frame nor the sound waits for them.
            let orders = orders.clone();
            std::thread::spawn(move || {
                unloaded.iter().try_for_each(|score| orders.send(Order::Play(Loaded::new(score))).ok())
            });
        }
        Self { stream, sounds: HashMap::new(), orders, scores }
    }

    pub fn play(&mut self, id: u32, speed: f32, gain: f32, samples: impl FnOnce() -> Vec<f32>) {
        let Some(stream) = &self.stream else { return };
        let sound = self.sounds.entry(id).or_insert_with(|| SamplesBuffer::new(1, SAMPLE_RATE, samples()));
        stream.mixer().add(sound.clone().speed(speed).amplify(gain));
    }

    /// Like [`Self::order`], it does nothing without a device, for then nobody is listening to the channel.
    pub fn play_tune(&self, score: Score) {
        self.scores.send(score).ok();
    }

    pub fn order(&self, order: Order) {
        self.orders.send(order).ok();
    }
}

/// The mixer as an endless source of left and right samples in turn.
struct Music {
    mixer: Mixer,
    inbox: Receiver<Order>,
    right: Option<f32>,
}

impl Iterator for Music {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.right.take().or_else(|| {
            self.inbox.try_iter().for_each(|order| self.mixer.obey(order));
            let [left, right] = self.mixer.next_frame();
            self.right = Some(right);
            Some(left)
        })
    }
}

impl Source for Music {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> u16 {
        2
    }

    fn sample_rate(&self) -> u32 {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
