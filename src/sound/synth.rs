//! Synthesises the sound of each cue from a few notes.

use std::{f32::consts::TAU, time::Duration};

use bevy::prelude::Message;

pub const SAMPLE_RATE: u32 = 44_100;
/// The seconds over which a note fades in. A note that began at full volume would click.
const ATTACK: f32 = 0.004;

/// A sound effect. Sending it as a message plays it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Countdown,
    Go,
    Step,
    /// A step into mud.
    Wade,
    /// A step onto ice.
    Slide,
    Bridge,
    Arrow,
    Portal,
    Door,
    Bump,
    Key,
    /// A monster has caught the player.
    Catch,
    Win,
    Loss,
    /// A rival is about to reach the exit.
    RivalNear,
    /// Celebrates a special result, or the end of the campaign.
    Fanfare,
    /// A spark that leaves the gadget with a charge of at most 1.
    LowSpark,
    /// A spark that leaves the gadget with a charge of 2.
    MiddleSpark,
    /// A spark that leaves the gadget with a charge of 3 or more.
    HighSpark,
    GadgetCharged,
    GadgetUsed,
    /// The gadget is not charged, or would have done nothing.
    GadgetRefused,
    /// A boss has announced its next strike.
    BossWarning,
    /// A gadget or a boss has changed a wall or a tile.
    BoardChanged,
    /// The player has taken a gadget, a perk or a wager from an offer.
    UpgradeTaken,
}

impl Cue {
    pub const ALL: [Self; 25] = [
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
        Self::LowSpark,
        Self::MiddleSpark,
        Self::HighSpark,
        Self::GadgetCharged,
        Self::GadgetUsed,
        Self::GadgetRefused,
        Self::BossWarning,
        Self::BoardChanged,
        Self::UpgradeTaken,
    ];

    pub fn duration(self) -> Duration {
        let Tune { notes, beat, ring, .. } = tune(self);
        Duration::from_secs_f32(beat * (notes.len() - 1) as f32 + ring)
    }
}

/// The notes of a cue, and how they are played.
struct Tune {
    /// The pitch of each note, in semitones from the A at 440 Hz.
    notes: &'static [i8],
    /// The seconds from the start of one note to the start of the next.
    beat: f32,
    /// The seconds that each note takes to fade out.
    ring: f32,
    loudness: f32,
    /// The strength of the third harmonic, which makes a note buzz.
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
        Cue::LowSpark => (&[15, 22], 0.045, 0.14, 0.22, 0.0),
        Cue::MiddleSpark => (&[19, 26], 0.045, 0.14, 0.21, 0.0),
        Cue::HighSpark => (&[22, 29], 0.045, 0.14, 0.2, 0.0),
        Cue::GadgetCharged => (&[3, 10, 15, 22, 27], 0.06, 0.24, 0.18, 0.15),
        Cue::GadgetUsed => (&[22, 15, 10, 3, -2], 0.028, 0.1, 0.22, 0.4),
        Cue::GadgetRefused => (&[-10, -10], 0.1, 0.07, 0.28, 0.6),
        Cue::BossWarning => (&[0, -6, 0, -6], 0.12, 0.15, 0.26, 0.5),
        Cue::BoardChanged => (&[-12, -17, -24], 0.04, 0.2, 0.24, 0.5),
        Cue::UpgradeTaken => (&[10, 15, 19, 22], 0.07, 0.32, 0.24, 0.1),
    };
    Tune { notes, beat, ring, loudness, buzz }
}

/// Returns the cue's mono samples at [`SAMPLE_RATE`]. Each is from -1 to 1.
pub fn samples(cue: Cue) -> Vec<f32> {
    let Tune { notes, beat, ring, loudness, buzz } = tune(cue);
    let note_at = |semitones: i8, age: f32| {
        let phase = TAU * 440.0 * (f32::from(semitones) / 12.0).exp2() * age;
        let envelope = (age / ATTACK).clamp(0.0, 1.0) * (1.0 - age / ring).max(0.0).powi(2);
        loudness * envelope * (phase.sin() + buzz * (3.0 * phase).sin())
    };
    let length = (cue.duration().as_secs_f32() * SAMPLE_RATE as f32) as u32;
    let times = (0..length).map(|sample| sample as f32 / SAMPLE_RATE as f32);
    times
        .map(|time| notes.iter().zip(0_u8..).map(|(&note, index)| note_at(note, time - beat * f32::from(index))).sum())
        .collect()
}
