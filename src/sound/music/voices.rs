//! Builds the synthesizer voice of each note, from fundsp's oscillators and filters.

use fundsp::prelude32::{
    AudioUnit, Fade, Sequencer, bandpass_hz, db_amp, envelope, lowpass_hz, noise, pan, sine, sine_hz,
};

use super::composition::{Composition, Drum, Instrument, Note, Part, Sound};

/// Nothing is played above this frequency, where it would only be shrill.
const HIGHEST_HERTZ: f32 = 7000.0;

/// One sine wave of a tone.
#[derive(Clone, Copy)]
struct Partial {
    /// The frequency, as a multiple of the note's.
    ratio: f32,
    level: f32,
    /// The rate, per second, of the exponential decay.
    decay: f32,
}

/// How an instrument sounds.
struct Timbre {
    partials: [Partial; 4],
    /// The seconds over which a note fades in.
    attack: f64,
    /// The seconds over which a note fades out, once its written length is over.
    release: f64,
}

impl Timbre {
    fn of(instrument: Instrument) -> Self {
        // Each partial is written as its ratio, its level and its decay.
        let (partials, attack, release) = match instrument {
            Instrument::Flute => ([(1.0, 1.0, 0.8), (2.0, 0.22, 1.5), (3.0, 0.08, 3.0), (4.0, 0.03, 6.0)], 0.035, 0.08),
            Instrument::Reed => ([(1.0, 0.9, 0.7), (3.0, 0.4, 1.0), (5.0, 0.16, 1.6), (2.0, 0.08, 1.0)], 0.025, 0.07),
            Instrument::Brass => ([(1.0, 0.8, 0.9), (2.0, 0.45, 1.4), (3.0, 0.28, 2.2), (4.0, 0.15, 3.5)], 0.02, 0.07),
            Instrument::Bell => ([(1.0, 1.2, 2.4), (2.0, 0.3, 4.0), (4.0, 0.14, 8.0), (5.4, 0.05, 18.0)], 0.005, 0.35),
            Instrument::Marimba => {
                ([(1.0, 1.5, 7.0), (4.0, 0.35, 22.0), (2.0, 0.1, 12.0), (10.0, 0.06, 50.0)], 0.004, 0.1)
            }
            Instrument::Harpsichord => {
                ([(1.0, 1.1, 3.5), (2.0, 0.6, 5.0), (3.0, 0.4, 7.0), (5.0, 0.2, 11.0)], 0.004, 0.09)
            }
            // The second partial is slightly sharp, so that the two beat slowly against each other.
            Instrument::Pad => ([(1.0, 0.55, 0.2), (1.004, 0.25, 0.2), (2.0, 0.2, 0.4), (3.0, 0.06, 0.7)], 0.2, 0.3),
            Instrument::RoundBass => {
                ([(1.0, 1.0, 1.2), (2.0, 0.4, 2.0), (3.0, 0.14, 3.5), (4.0, 0.04, 6.0)], 0.012, 0.08)
            }
            Instrument::PluckedBass => {
                ([(1.0, 1.0, 3.0), (2.0, 0.6, 5.0), (3.0, 0.35, 8.0), (4.0, 0.2, 13.0)], 0.006, 0.05)
            }
        };
        Self { partials: partials.map(|(ratio, level, decay)| Partial { ratio, level, decay }), attack, release }
    }
}

/// Schedules `note`, which is in a bar of `composition` that begins at `bar_start` and lasts `bar_length` seconds.
pub fn schedule(sequencer: &mut Sequencer, composition: &Composition, note: Note, bar_start: f64, bar_length: f64) {
    let start = bar_start + note.start * bar_length;
    let gain = db_amp(composition.gain_db);
    match note.sound {
        Sound::Tone(part, pitch) => {
            // The place is from -1 at the left speaker to 1 at the right.
            let (instrument, level, place) = match part {
                Part::Melody => (composition.instruments.melody, 0.085, 0.1),
                Part::LowMelody => (Instrument::Reed, 0.035, -0.2),
                Part::Chords => (composition.instruments.chords, 0.028, -0.35),
                Part::Bass => (composition.instruments.bass, 0.07, 0.0),
                Part::Pulse => (Instrument::Harpsichord, 0.035, 0.4),
                Part::Sparkle => (Instrument::Bell, 0.016, 0.55),
            };
            let Timbre { partials, attack, release } = Timbre::of(instrument);
            let end = start + note.length * bar_length + release;
            let voice = tone(pitch.hertz(), partials, gain * level, place);
            sequencer.push(start, end, Fade::Smooth, attack, release, voice);
        }
        Sound::Hit(drum) => {
            let (voice, seconds) = hit(drum, gain);
            sequencer.push(start, start + seconds, Fade::Smooth, 0.003, seconds / 3.0, voice);
        }
    }
}

fn tone(hertz: f32, partials: [Partial; 4], gain: f32, place: f32) -> Box<dyn AudioUnit> {
    let [first, second, third, fourth] = partials.map(|Partial { ratio, level, decay }| {
        let level = if hertz * ratio <= HIGHEST_HERTZ { gain * level } else { 0.0 };
        sine_hz(hertz * ratio) * envelope(move |age: f32| level * (-decay * age).exp())
    });
    Box::new((first + second + third + fourth) >> pan(place))
}

/// Returns the voice of a drum, and the seconds for which it sounds.
fn hit(drum: Drum, gain: f32) -> (Box<dyn AudioUnit>, f64) {
    let dying = |level: f32, decay: f32| envelope(move |age: f32| gain * level * (-decay * age).exp());
    let soften = || lowpass_hz(HIGHEST_HERTZ, 0.7) >> lowpass_hz(HIGHEST_HERTZ, 0.7);
    let hiss = |hertz: f32| noise() >> bandpass_hz(hertz, 1.0) >> soften();
    match drum {
        Drum::Kick => {
            let falling_pitch = envelope(|age: f32| 48.0 + 90.0 * (-35.0 * age).exp());
            (Box::new(((falling_pitch >> sine()) * dying(0.11, 16.0)) >> pan(0.0)), 0.22)
        }
        Drum::Snare => {
            (Box::new((hiss(2200.0) * dying(0.11, 24.0) + sine_hz(185.0) * dying(0.04, 35.0)) >> pan(-0.1)), 0.16)
        }
        Drum::HiHat => (Box::new((hiss(6000.0) * dying(0.05, 60.0)) >> pan(0.3)), 0.07),
        Drum::WoodBlock => {
            let knock = sine_hz(1180.0) * dying(0.03, 70.0) + sine_hz(1830.0) * dying(0.012, 110.0);
            (Box::new(knock >> pan(-0.45)), 0.07)
        }
    }
}
