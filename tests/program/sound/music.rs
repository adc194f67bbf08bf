//! Records one whole round of each theme from the real program, and measures it.
//!
//! If `MAZE_RECORDINGS` names a folder, each recording is also saved there as a WAV file.

#[expect(dead_code, reason = "these tests need the notes, but not their instruments")]
#[path = "../../../src/sound/music/composition/mod.rs"]
mod composition;
#[path = "../../../src/sound/music/measurements.rs"]
mod measurements;

use std::{path::PathBuf, thread, time::Duration};

use composition::{Part, TempoFactor, Title};
use measurements::{Recording, SECOND, SHARPEST_ALLOWED_EDGE, TARGET_LOUDNESS};

use crate::{desktop::wait_until, studio::Studio};

/// The effects are off, so that only the music is recorded. The window is small, so that drawing it takes little time.
const SETTINGS: &str = "volume = 0\nmusic_volume = 100\nwindow_width = 480\nwindow_height = 360";

/// Returns what has been recorded since the music began, once that is at least `seconds` long.
fn recording_of(studio: &Studio, seconds: f64) -> Vec<f32> {
    let first_sound = || studio.recording.lock().unwrap().iter().position(|&sample| sample != 0.0);
    wait_until("the music begins", || first_sound().is_some());
    let start = first_sound().unwrap() / 2 * 2;
    let end = start + 2 * (seconds * SECOND as f64) as usize;
    thread::sleep(Duration::from_secs_f64(end.saturating_sub(studio.now()) as f64 / (2 * SECOND) as f64));
    wait_until("all of it is recorded", || studio.now() >= end);
    studio.recording.lock().unwrap()[start..end].to_vec()
}

fn save(samples: &[f32], theme: Title) {
    let Some(folder) = std::env::var_os("MAZE_RECORDINGS").map(PathBuf::from) else { return };
    let sample_format = hound::SampleFormat::Float;
    let format = hound::WavSpec { channels: 2, sample_rate: SECOND as u32, bits_per_sample: 32, sample_format };
    let mut file = hound::WavWriter::create(folder.join(format!("{theme:?}.wav")), format).unwrap();
    samples.iter().for_each(|&sample| file.write_sample(sample).unwrap());
    file.finalize().unwrap();
}

/// Records `theme` in the menu, or else in a `level` that the player loses by standing still. That recording begins with
/// the pulse and the sting, and goes on over the result until the whole theme has also been heard without them.
fn check(theme: Title, level: Option<&str>) {
    let studio = Studio::new(SETTINGS, 2);
    let game = studio.start(&level.map_or(vec![], |level| vec!["play", "--events", "--level", level]));
    let tempo = level.map_or(TempoFactor::AS_WRITTEN, |_| {
        game.next("go");
        TempoFactor::for_speed(game.next("round_finished")["robot_speed"].as_f64().unwrap())
    });
    let composition = theme.composition();
    let bar_seconds = composition.seconds_per_bar(tempo);
    let first_plain_bar = (studio.now() as f64 / (2 * SECOND) as f64 / bar_seconds) as usize + 3;
    let bars = first_plain_bar..first_plain_bar + composition.bar_count();
    let samples = recording_of(&studio, bars.end as f64 * bar_seconds + 0.1);
    save(&samples, theme);

    let whole = Recording::from_interleaved(&samples);
    let plain = Recording::from_interleaved(&samples[2 * (bars.start as f64 * bar_seconds * SECOND as f64) as usize..]);
    let [melody, bass] = [Part::Melody, Part::Bass].map(|part| whole.count_pitches(theme, tempo, bars.clone(), part));
    let (loudness, peak, edge) = (plain.loudness(), whole.peak(), whole.sharpest_edge());
    let seconds = bars.len() as f64 * bar_seconds;
    println!("| {theme:?} | {seconds:.0} s | {melody} | {bass} | {loudness:.1} | {peak:.2} | {edge:.5} |");
    assert_eq!(melody.right, melody.all);
    // A short bass note has too few waves to tell neighbouring semitones apart every time.
    assert!(100 * bass.right >= 95 * bass.all);
    assert!((loudness - TARGET_LOUDNESS).abs() <= 1.0 && peak < 0.38 && edge <= SHARPEST_ALLOWED_EDGE);
}

macro_rules! recording_tests {
    ($($name:ident: $theme:ident, $level:expr;)*) => {$(
        #[test]
        #[ignore = "needs PulseAudio, and a quiet machine"]
        fn $name() {
            check(Title::$theme, $level);
        }
    )*};
}

recording_tests! {
    the_menus_theme_is_as_written: Menu, None;
    the_gardens_theme_is_as_written: Garden, Some("first-steps");
    the_marshs_theme_is_as_written: Marsh, Some("wet-feet");
    the_glaciers_theme_is_as_written: Glacier, Some("first-slide");
    the_foundrys_theme_is_as_written: Foundry, Some("one-way");
    the_vaults_theme_is_as_written: Vault, Some("under-the-mat");
    the_cores_theme_is_as_written: Core, Some("blink");
}
