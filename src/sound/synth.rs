//! The sounds themselves: a few notes each, made in code.

use std::f32::consts::TAU;

use bevy::prelude::Message;

pub const SAMPLE_RATE: u32 = 44_100;
/// In seconds. A note that began at full strength would click.
const ATTACK: f32 = 0.004;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Countdown,
    Go,
    Step,
    Wade,
    Slide,
    Bridge,
    Arrow,
    Portal,
    Door,
    Bump,
    Key,
    Catch,
    Win,
    Loss,
    RivalNear,
    /// For a moment to celebrate, and the end of the campaign.
    Fanfare,
}

impl Cue {
    pub const ALL: [Self; 16] = [
        Self::Countdown,
        Self::Go,
        Self::Step,
        Self::Wade,
        Self::Slide,
        Self::Bridge,
        Self::Arrow,
        Self::Portal,
        Self::Door,
        Self::Bump,
        Self::Key,
        Self::Catch,
        Self::Win,
        Self::Loss,
        Self::RivalNear,
        Self::Fanfare,
    ];
}

struct Tune {
    /// Each in semitones from the A of 440 Hz.
    notes: &'static [i8],
    /// Seconds from one note to the next.
    beat: f32,
    /// Seconds for which each rings.
    ring: f32,
    loudness: f32,
    /// How much of the third harmonic, which makes it buzz.
    buzz: f32,
}

fn tune(cue: Cue) -> Tune {
    let (notes, beat, ring, loudness, buzz): (&[i8], _, _, _, _) = match cue {
        Cue::Countdown => (&[3], 0.0, 0.16, 0.45, 0.1),
        Cue::Go => (&[15], 0.0, 0.45, 0.5, 0.1),
        Cue::Step => (&[-2], 0.0, 0.035, 0.16, 0.0),
        Cue::Wade => (&[-14, -19, -12], 0.045, 0.09, 0.26, 0.25),
        Cue::Slide => (&[31, 34], 0.04, 0.11, 0.1, 0.0),
        Cue::Bridge => (&[-9, -7], 0.05, 0.045, 0.3, 0.5),
        Cue::Arrow => (&[5, 10], 0.03, 0.05, 0.17, 0.3),
        Cue::Portal => (&[-2, 3, 8, 13, 18, 23], 0.025, 0.12, 0.17, 0.1),
        Cue::Door => (&[12, -12, -5], 0.05, 0.1, 0.26, 0.45),
        Cue::Bump => (&[-21, -24], 0.03, 0.08, 0.35, 0.4),
        Cue::Key => (&[14, 19, 26], 0.06, 0.2, 0.3, 0.0),
        Cue::Catch => (&[-5, -11, -17, -23], 0.07, 0.2, 0.3, 0.6),
        Cue::Win => (&[3, 7, 10, 15, 10, 15], 0.1, 0.45, 0.28, 0.15),
        Cue::Loss => (&[-2, -5, -9], 0.2, 0.5, 0.32, 0.2),
        Cue::Fanfare => (&[3, 3, 7, 10, 7, 10, 15, 19, 22, 27], 0.13, 0.55, 0.24, 0.15),
        Cue::RivalNear => (&[8, 9], 0.07, 0.08, 0.22, 0.3),
    };
    Tune { notes, beat, ring, loudness, buzz }
}

/// From -1 to 1.
pub fn samples(cue: Cue) -> Vec<f32> {
    let Tune { notes, beat, ring, loudness, buzz } = tune(cue);
    let note_at = |semitones: i8, age: f32| {
        let phase = TAU * 440.0 * (f32::from(semitones) / 12.0).exp2() * age;
        let envelope = (age / ATTACK).clamp(0.0, 1.0) * (1.0 - age / ring).max(0.0).powi(2);
        loudness * envelope * (phase.sin() + buzz * (3.0 * phase).sin())
    };
    let length = ((beat * (notes.len() - 1) as f32 + ring) * SAMPLE_RATE as f32) as u32;
    let times = (0..length).map(|sample| sample as f32 / SAMPLE_RATE as f32);
    times
        .map(|time| notes.iter().zip(0_u8..).map(|(&note, index)| note_at(note, time - beat * f32::from(index))).sum())
        .collect()
}
