//! Measures what the band plays, without an audio device.

use std::time::Duration;

use super::{
    band::{Arrangement, Band, Directions, SharedDirections},
    composition::{Layers, Part, TempoFactor, Title},
    measurements::{Recording, SECOND, SHARPEST_ALLOWED_EDGE, TARGET_LOUDNESS},
};

const ALL_LAYERS: Layers = Layers { pulse: true, sparkle: true, low_melody: true };

/// A band at full volume, and all that it has played.
struct Session {
    directions: SharedDirections,
    band: Band,
    samples: Vec<f32>,
}

impl Session {
    fn new(arrangement: Arrangement) -> Self {
        let directions = SharedDirections::default();
        directions.change(|all| *all = Directions { arrangement, volume: 1.0, is_playing: true, ..*all });
        Self { band: Band::new(directions.clone()), directions, samples: Vec::new() }
    }

    fn of_the_garden() -> Self {
        Self::new(Arrangement::as_written(Title::Garden))
    }

    fn play(&mut self, seconds: f64) -> &mut Self {
        self.samples.extend(self.band.by_ref().take(2 * (seconds * SECOND as f64) as usize));
        self
    }

    fn direct(&mut self, change: impl FnOnce(&mut Directions)) -> &mut Self {
        self.directions.change(change);
        self
    }

    fn recording(&self) -> Recording {
        Recording::from_interleaved(&self.samples)
    }

    /// Returns the time in seconds from which this session differs from `other`.
    fn first_difference(&self, other: &Self) -> f64 {
        let index = self.samples.iter().zip(&other.samples).position(|(own, others)| own != others);
        index.expect("the sessions differ") as f64 / (2 * SECOND) as f64
    }

    /// Returns the root mean square of the last `seconds`.
    fn recent_level(&self, seconds: f64) -> f32 {
        let recent = &self.samples[self.samples.len() - 2 * (seconds * SECOND as f64) as usize..];
        (recent.iter().map(|sample| sample * sample).sum::<f32>() / recent.len() as f32).sqrt()
    }
}

fn garden_bar() -> f64 {
    Title::Garden.composition().seconds_per_bar(TempoFactor::AS_WRITTEN)
}

#[test]
fn every_theme_has_the_melody_of_its_score_the_same_loudness_and_no_click_where_it_repeats() {
    let mut faults = Vec::new();
    for theme in Title::OF_THE_WORLDS.into_iter().chain([Title::Menu]) {
        let bars = theme.composition().bar_count() + 1;
        let seconds = bars as f64 * theme.composition().seconds_per_bar(TempoFactor::AS_WRITTEN);
        let recording = Session::new(Arrangement::as_written(theme)).play(seconds + 0.1).recording();
        let melody = recording.count_pitches(theme, TempoFactor::AS_WRITTEN, 1..bars, Part::Melody);
        let (loudness, edge) = (recording.loudness(), recording.sharpest_edge());
        let line = format!("{theme:?}: {melody}, {loudness:.1} LUFS, sharpest edge {edge:.5}");
        println!("{line}");
        if melody.right < melody.all || (loudness - TARGET_LOUDNESS).abs() > 1.0 || edge > SHARPEST_ALLOWED_EDGE {
            faults.push(line);
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_measurements_notice_a_wrong_tune_and_a_cut() {
    let mut recording = Session::of_the_garden().play(5.0 * garden_bar()).recording();
    let another_tune = recording.count_pitches(Title::Foundry, TempoFactor::AS_WRITTEN, 0..4, Part::Melody);
    assert!(3 * another_tune.right < 2 * another_tune.all, "{another_tune}");
    recording.0[0].drain(SECOND..SECOND + 20);
    assert!(recording.sharpest_edge() > SHARPEST_ALLOWED_EDGE);
}

#[test]
fn the_fullest_arrangement_leaves_room_for_the_loudest_cues_and_no_direction_clicks() {
    let mut session = Session::of_the_garden();
    for (theme, sting) in Title::OF_THE_WORLDS.into_iter().zip([Title::Win, Title::Loss, Title::Boss].repeat(2)) {
        session.direct(|all| all.arrangement = Arrangement { theme, tempo: TempoFactor::FASTEST, layers: ALL_LAYERS });
        session.play(6.1).direct(|all| all.sting = Some(sting)).play(3.0);
        session.direct(|all| all.duck_for = Duration::from_millis(200)).play(0.3);
        session.direct(|all| all.volume = 0.2).play(0.3).direct(|all| all.is_playing = false).play(0.7);
        session.direct(|all| *all = Directions { volume: 1.0, is_playing: true, ..*all });
    }
    let recording = session.recording();
    assert!(recording.peak() < 0.38, "the peak is {}", recording.peak());
    assert!(recording.sharpest_edge() < SHARPEST_ALLOWED_EDGE, "the edge is {}", recording.sharpest_edge());
}

#[test]
fn a_change_of_theme_tempo_or_layer_is_first_heard_in_the_next_bar() {
    let mut unchanged = Session::of_the_garden();
    unchanged.play(3.0 * garden_bar());
    let garden = Arrangement::as_written(Title::Garden);
    let changes = [
        Arrangement::as_written(Title::Vault),
        Arrangement { tempo: TempoFactor::FASTEST, ..garden },
        Arrangement { layers: Layers { pulse: true, ..Layers::default() }, ..garden },
        Arrangement { layers: Layers { sparkle: true, ..Layers::default() }, ..garden },
        Arrangement { layers: Layers { low_melody: true, ..Layers::default() }, ..garden },
    ];
    for arrangement in changes {
        let mut changed = Session::of_the_garden();
        changed.play(1.3 * garden_bar()).direct(|all| all.arrangement = arrangement).play(1.5 * garden_bar());
        let bars = changed.first_difference(&unchanged) / garden_bar();
        assert!((1.999..2.13).contains(&bars), "{arrangement:?} is heard after {bars} bars");
    }
}

#[test]
fn the_theme_ducks_under_a_cue_and_recovers() {
    let [mut plain, mut ducked] = [(); 2].map(|()| Session::of_the_garden());
    plain.play(2.0);
    ducked.play(2.0).direct(|all| all.duck_for = Duration::from_millis(800));
    let mut share_after = |seconds| ducked.play(seconds).recent_level(0.2) / plain.play(seconds).recent_level(0.2);
    assert!((0.4..0.5).contains(&share_after(0.75)));
    assert!(share_after(1.5) > 0.98);
}

#[test]
fn paused_music_fades_to_silence_and_goes_on_from_its_place() {
    let mut paused = Session::of_the_garden();
    paused.play(2.0).direct(|all| all.is_playing = false);
    assert!(paused.play(0.3).recent_level(0.1) > 0.005);
    assert_eq!(paused.play(30.0).recent_level(29.0), 0.0);
    let resumed_at = paused.samples.len();
    paused.direct(|all| all.is_playing = true).play(3.0 * garden_bar());

    // The music had played for 2.6 s when the fade ended. Cutting out the silence must therefore restore the score.
    paused.samples.drain(2 * (2.6 * SECOND as f64) as usize..resumed_at);
    let melody = paused.recording().count_pitches(Title::Garden, TempoFactor::AS_WRITTEN, 2..4, Part::Melody);
    assert_eq!(melody.right, melody.all);
}
