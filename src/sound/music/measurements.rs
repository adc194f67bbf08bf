//! Measures a recording of the music. The tests use these on the band's own output, and on the real program's.

use std::{f32::consts::TAU, fmt};

use super::composition::{Layers, Part, Pitch, Sound, TempoFactor, Title};

/// The number of samples in one second of one channel.
pub const SECOND: usize = 44_100;
/// The loudness in LUFS that every theme should have at full volume, to within 1 LU.
pub const TARGET_LOUDNESS: f32 = -25.0;
/// The highest [`Recording::sharpest_edge`] that is not a click. A jump of 0.4% of full scale exceeds it.
pub const SHARPEST_ALLOWED_EDGE: f32 = 0.0005;

/// The samples of the left and the right channel.
pub struct Recording(pub [Vec<f32>; 2]);

/// How many notes were looked for, and how many of them had the pitch of the score.
pub struct PitchCount {
    pub right: usize,
    pub all: usize,
}

impl fmt::Display for PitchCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {}", self.right, self.all)
    }
}

impl Recording {
    pub fn from_interleaved(samples: &[f32]) -> Self {
        Self([0, 1].map(|channel| samples.iter().copied().skip(channel).step_by(2).collect()))
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().flatten().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Returns the integrated loudness in LUFS, as ITU-R BS.1770 defines it.
    pub fn loudness(&self) -> f32 {
        let [left, right] = self.0.each_ref().map(|channel| {
            let mut meter = bs1770::ChannelLoudnessMeter::new(SECOND as u32);
            meter.push(channel.iter().copied());
            meter.into_100ms_windows()
        });
        bs1770::gated_mean(bs1770::reduce_stereo(left.as_ref(), right.as_ref()).as_ref()).loudness_lkfs()
    }

    /// Returns the peak after a steep high-pass filter. The instruments have next to nothing up there, but a click does.
    pub fn sharpest_edge(&self) -> f32 {
        const EIGHTH_DIFFERENCE: [f32; 9] = [1.0, -8.0, 28.0, -56.0, 70.0, -56.0, 28.0, -8.0, 1.0];
        let filtered = |window: &[f32]| window.iter().zip(EIGHTH_DIFFERENCE).map(|(a, b)| a * b).sum::<f32>() / 256.0;
        let windows = self.0.iter().flat_map(|channel| channel.windows(EIGHTH_DIFFERENCE.len()));
        windows.map(filtered).fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Checks the notes that `part` has in these `bars` of `theme`, whose first bar begins the recording. A note is right
    /// if its pitch is stronger than the semitones above and below it.
    pub fn count_pitches(
        &self,
        theme: Title,
        tempo: TempoFactor,
        bars: std::ops::Range<usize>,
        part: Part,
    ) -> PitchCount {
        let composition = theme.composition();
        let bar_length = composition.seconds_per_bar(tempo) * SECOND as f64;
        let mut count = PitchCount { right: 0, all: 0 };
        for bar in bars {
            for note in composition.notes_of_bar(bar, Layers::default()) {
                let Sound::Tone(played_by, pitch) = note.sound else { continue };
                if played_by == part {
                    let start = ((bar as f64 + note.start) * bar_length) as usize;
                    let samples = start..start + (note.length * bar_length) as usize;
                    let [below, own, above] = [-1, 0, 1].map(|by| self.strength(pitch.raised(by), samples.clone()));
                    count.right += usize::from(own > below.max(above));
                    count.all += 1;
                }
            }
        }
        count
    }

    /// Returns the amplitude of `pitch` in these `samples`, from one bin of a Fourier transform with a Hann window.
    fn strength(&self, pitch: Pitch, samples: std::ops::Range<usize>) -> f32 {
        let length = samples.len() as f32;
        let (mut real, mut imaginary) = (0.0_f32, 0.0_f32);
        for (place, index) in samples.enumerate() {
            let weight = 1.0 - (TAU * place as f32 / length).cos();
            let sample = weight * (self.0[0][index] + self.0[1][index]);
            let (sine, cosine) = (TAU * pitch.hertz() * place as f32 / SECOND as f32).sin_cos();
            real += sample * cosine;
            imaginary += sample * sine;
        }
        real.hypot(imaginary) / length
    }
}
