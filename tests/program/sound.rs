//! Records the real program through a PulseAudio server of its own, and finds each cue in the recording.
//!
//! A busy machine drops samples, so `scripts/measure sound` runs these, and `.ci/run` does not.

#[path = "../../src/sound/synth.rs"]
mod synth;

mod music;

use std::{fs, thread, time::Duration};

use synth::{Cue, SAMPLE_RATE};

use crate::{
    desktop::{Game, wait_until},
    studio::Studio,
};

/// The number of samples in one second. All times in this file are counted in samples.
const SECOND: usize = SAMPLE_RATE as usize;
/// A cue is recognised by its first samples. That opening must be longer than a note that the cue repeats.
const LONGEST_OPENING: usize = SECOND / 3;
const SHORTEST_OPENING: usize = SECOND / 8;

/// A level in which each move to the right meets the next kind of terrain.
const LEVEL: &str = r#"format = "maze-race-level"
version = 1
speed = 0.5
map = '''
+---+---+---+---+---+---+---+---+---+---+---+---+---+---+
|                                                       |
+---+---+---+---+---+   +---+---+---+---+---+---+---+---+
| S       ~   =       x       >   a   A   @ | @       G |
+---+---+---+---+---+   +---+---+---+---+---+---+---+---+
|                                                       |
+---+---+---+---+---+---+---+---+---+---+---+---+---+---+
'''
"#;

impl Studio {
    /// Starts a match, and waits for Go.
    fn play(&self, args: &[&str]) -> Game {
        let game = self.start(&[&["play", "--events"], args].concat());
        game.next("go");
        game
    }

    /// Presses `key`, waits 0.9 s, and returns the time of the press.
    fn press(&self, key: &str) -> usize {
        let now = self.now();
        self.desktop.run("xdotool", &["key", "--delay", "0", key, "sleep", "0.9"]);
        now
    }

    /// Returns whether `cue` begins within 0.25 s of `due`. If so, it also prints a table row about the match.
    fn has(&self, cue: Cue, due: usize) -> bool {
        wait_until("all of it is recorded", || self.now() > due + SECOND);
        let recording = self.recording.lock().unwrap();
        let mut wanted = synth::samples(cue);
        wanted.resize(wanted.len().clamp(SHORTEST_OPENING, LONGEST_OPENING), 0.0);
        let dot = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| a * b).sum::<f32>();
        let fit = |at: usize| dot(&recording[at..], &wanted);
        let onset = (due - SECOND / 4..due + SECOND / 4).map(|at| (fit(at), at)).max_by(|a, b| a.0.total_cmp(&b.0));
        let (fit, at) = onset.unwrap();
        let heard = &recording[at..at + wanted.len()];
        let likeness = fit / (dot(heard, heard) * dot(&wanted, &wanted)).sqrt();
        let loudness = fit / dot(&wanted, &wanted);
        let late = (at as f32 - due as f32) / SECOND as f32;
        let is_there = likeness > 0.6 && (0.7..1.3).contains(&loudness);
        if is_there {
            println!("| {cue:?} | {:.0} ms | {likeness:.2} | {loudness:.2} |", 1000.0 * late);
        }
        is_there
    }

    fn peak(&self) -> f32 {
        self.recording.lock().unwrap().iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    /// Plays `LEVEL` to its end. Returns each cue that should have sounded, with its time.
    fn walk_the_level(&self) -> Vec<(Cue, usize)> {
        let level = self.desktop.home.path().join("level.toml");
        fs::write(&level, LEVEL).unwrap();
        let game = self.play(&["--maze", level.to_str().unwrap()]);
        let go = self.now();
        let mut due: Vec<_> = (1..=2).map(|second| (Cue::Countdown, go - second * SECOND)).collect();
        due.push((Cue::Go, go));
        thread::sleep(Duration::from_secs(1));
        due.push((Cue::Bump, self.press("Left")));
        let way =
            [Cue::Step, Cue::Wade, Cue::Slide, Cue::Bridge, Cue::Arrow, Cue::Key, Cue::Door, Cue::Portal, Cue::Step];
        // Each cue sounds when the player reaches its cell.
        due.extend(way.map(|cue| (cue, self.press("Right") + SECOND / 10 * if cue == Cue::Wade { 3 } else { 1 })));
        due.push((Cue::Win, self.press("Right") + SECOND / 10));
        game.next("round_finished");
        thread::sleep(Duration::from_secs(2));
        due
    }
}

#[test]
#[ignore = "needs PulseAudio, and a quiet machine"]
fn at_full_volume_every_cue_comes_on_time_and_unclipped() {
    let studio = Studio::new("volume = 100\nmusic_volume = 0", 1);
    let mut due = studio.walk_the_level();

    let game = studio.play(&["--size", "6x4", "--seed", "window", "--robot-speed", "3"]);
    game.next("round_finished");
    due.extend([(Cue::Loss, studio.now()), (Cue::RivalNear, studio.now() - SECOND)]);
    thread::sleep(Duration::from_secs(1));
    drop(game);

    let game = studio.play(&["--mode", "chase", "--size", "6x6", "--seed", "window", "--robot-speed", "8"]);
    let go = studio.now();
    game.next("round_finished");
    // No event reports a catch, so the test searches for its cue and does not time it.
    let caught = (go..studio.now()).step_by(SECOND / 2).find(|&at| studio.has(Cue::Catch, at));
    due.push((Cue::Catch, caught.expect("a catch is heard")));
    thread::sleep(Duration::from_secs(1));
    drop(game);

    let game = studio.play(&["--size", "2x2", "--seed", "window", "--robot-speed", "0.5", "--best-of", "1"]);
    studio.desktop.tap(&crate::window::winning_keys(&["--size", "2x2", "--seed", "window"]));
    game.next("round_finished");
    due.push((Cue::Fanfare, studio.now()));

    // The cues of Rush come last in the list, and none of these rounds plays them.
    let mut cues_of_rounds = Cue::ALL.iter().take_while(|&&cue| cue != Cue::LowSpark);
    assert!(cues_of_rounds.all(|cue| due.iter().any(|(called_for, _)| called_for == cue)));
    due.retain(|&(cue, at)| !studio.has(cue, at));
    println!("| Peak | {:.2} |", studio.peak());
    assert_eq!(due, [], "these are not there");
    assert!(studio.peak() < 0.99);
}

#[test]
#[ignore = "needs PulseAudio, and a quiet machine"]
fn a_muted_game_is_silent() {
    let studio = Studio::new("volume = 100\nmusic_volume = 100\nmuted = true", 1);
    studio.walk_the_level();
    assert!(studio.now() > 10 * SECOND);
    assert_eq!(studio.peak(), 0.0);
}
