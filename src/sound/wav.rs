//! Encodes a cue as a WAV file in memory, because Bevy loads a sound from the bytes of a file.

use super::synth::{Cue, SAMPLE_RATE, samples};

pub(super) fn wav(cue: Cue) -> Vec<u8> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = std::io::Cursor::new(Vec::new());
    let written = hound::WavWriter::new(&mut file, format).and_then(|mut writer| {
        samples(cue).into_iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
        writer.finalize()
    });
    written.expect("memory takes any write");
    file.into_inner()
}

#[cfg(test)]
mod tests {
    use bevy::audio::{AudioSource, Decodable};

    use super::*;

    #[test]
    fn bevy_decodes_every_cue_and_none_is_silent_clips_or_clicks() {
        for cue in Cue::ALL {
            let heard: Vec<f32> = AudioSource { bytes: wav(cue).into() }.decoder().collect();
            let peak = heard.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
            assert!((0.1..0.8).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(heard[0].abs() < 0.01 && heard[heard.len() - 1].abs() < 0.01, "{cue:?} clicks");
            assert!(heard.len() as f32 / (SAMPLE_RATE as f32) < super::super::SOUND_LIFETIME.as_secs_f32());
        }
    }
}
