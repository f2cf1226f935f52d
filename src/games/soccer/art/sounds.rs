//! Boots, boards, the whistle and the crowd.

use crate::games::soccer::rules::{Event, Match, ShotOutcome, Technique, pitch};
use crate::ui::Context;
use crate::ui::sound::Voice::{Bell, Knock, Marimba, Rustle};
use crate::ui::sound::{Note, Sound, effects, note};

/// Each murmur begins while the last is still sounding.
pub const MURMUR_SECONDS: f64 = 0.9;

effects! {
    const KICK: Sound = Sound(&[note(Knock, 190.0, 0.0, 0.08, 0.17), note(Rustle, 1800.0, 0.0, 0.03, 0.08)]);
    const STRIKE: Sound = Sound(&[note(Knock, 140.0, 0.0, 0.14, 0.32), note(Rustle, 2600.0, 0.0, 0.16, 0.12)]);
    const SLIDE: Sound = Sound(&[note(Rustle, 1400.0, 0.0, 0.22, 0.14)]);
    const BOARD: Sound = Sound(&[note(Knock, 310.0, 0.0, 0.08, 0.14)]);
    const POST: Sound = Sound(&[note(Bell, 930.0, 0.0, 0.5, 0.2), note(Knock, 420.0, 0.0, 0.06, 0.2)]);
    const BAR: Sound = Sound(&[note(Bell, 620.0, 0.0, 0.8, 0.2), note(Bell, 655.0, 0.04, 0.6, 0.1), note(Knock, 300.0, 0.0, 0.07, 0.2)]);
    const HEADER: Sound = Sound(&[note(Knock, 250.0, 0.0, 0.1, 0.24), note(Rustle, 1500.0, 0.0, 0.04, 0.08)]);
    const MURMUR: Sound = Sound(&[note(Rustle, 380.0, 0.0, 3.0, 0.09), note(Rustle, 620.0, 0.45, 2.6, 0.06)]);
    const GASP: Sound = Sound(&[note(Rustle, 520.0, 0.0, 1.5, 0.4), note(Rustle, 300.0, 0.2, 1.5, 0.35)]);
    const ROAR: Sound = Sound(&[
        note(Rustle, 3500.0, 0.0, 0.25, 0.14),
        note(Rustle, 900.0, 0.02, 1.6, 0.45),
        note(Rustle, 650.0, 0.3, 3.2, 0.5),
        note(Marimba, 523.0, 0.25, 0.25, 0.14),
        note(Marimba, 659.0, 0.37, 0.25, 0.14),
        note(Marimba, 784.0, 0.49, 0.25, 0.14),
        note(Bell, 1047.0, 0.61, 0.9, 0.1),
    ]);
    const WHISTLE: Sound = Sound(&blast(0.0, 0.5));
    const LONG_WHISTLE: Sound = Sound([blast(0.0, 0.3), blast(0.24, 0.3), blast(0.5, 1.2)].as_flattened());
}

/// Two close pitches beat against each other, as the pea in a whistle does.
const fn blast(start: f32, seconds: f32) -> [Note; 2] {
    [note(Marimba, 2640.0, start, seconds, 0.05), note(Marimba, 2685.0, start, seconds, 0.04)]
}

pub fn play(event: &Event, speed: u8, cx: &mut Context) {
    let sound = match event {
        Event::KickOff { .. } => WHISTLE,
        Event::HalfTime | Event::GoldenGoal | Event::FullTime => LONG_WHISTLE,
        Event::Goal(_) => ROAR,
        Event::Shot { technique: Technique::Header, .. } => HEADER,
        Event::Shot { .. } => STRIKE,
        Event::Post { .. } => POST,
        Event::Bar { .. } => BAR,
        // At high speed, the other sounds would run together into a rattle.
        _ if speed > 2 => return,
        Event::ShotEnded(shot) if shot.outcome != ShotOutcome::Goal => GASP,
        Event::Pass { technique: Technique::Header, .. }
        | Event::Clearance { technique: Technique::Header, .. } => HEADER,
        Event::Pass { .. } | Event::Clearance { .. } | Event::Save { .. } | Event::Deflection { .. } => KICK,
        Event::Tackle { .. } | Event::Dive { .. } => SLIDE,
        Event::Board { .. } => BOARD,
        _ => return,
    };
    let semitones = cx.rng.between(-0.7, 0.7);
    cx.play_higher(sound, semitones);
}

/// The crowd's voice rises as the ball nears a goal.
pub fn murmur(game: &Match, cx: &mut Context) {
    let danger = (game.ball().at.x / pitch::CENTRE.x - 1.0).abs();
    let semitones = 7.0 * danger * danger + cx.rng.between(-2.0, 0.0);
    cx.play_higher(MURMUR, semitones);
}
