//! Records the real program through a PulseAudio server of its own, and finds each cue in the recording.
//!
//! A busy machine drops samples, so `scripts/measure sound` runs these, and `.ci/run` does not.

#[path = "../../src/sound/synth.rs"]
mod synth;

use std::{
    fs,
    io::{BufReader, Read},
    process::Stdio,
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

use synth::{Cue, SAMPLE_RATE};

use crate::desktop::{Desktop, Game, Running, wait_until};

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

/// A desktop with a private PulseAudio server, whose output is recorded continuously.
struct Studio {
    recording: Arc<Mutex<Vec<f32>>>,
    socket: String,
    _processes: [Running; 2],
    desktop: Desktop,
}

impl Studio {
    fn new(settings: &str) -> Self {
        let desktop = Desktop::new();
        let home = desktop.home.path();
        fs::write(home.join("settings.toml"), settings).unwrap();
        fs::write(home.join("level.toml"), LEVEL).unwrap();
        fs::write(home.join(".asoundrc"), "pcm.!default { type pulse }").unwrap();
        let socket = home.join("pulse").display().to_string();
        let mut server = desktop.command("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--log-level=0"]).env("HOME", home).env("XDG_RUNTIME_DIR", home);
        server.arg(format!("--load=module-null-sink rate={SAMPLE_RATE} format=float32le norewinds=1"));
        server.arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={socket}.socket"));
        let server = Running(server.spawn().expect("`scripts/packages listen` installs PulseAudio"));
        let socket = socket + ".socket";
        wait_until("PulseAudio listens", || fs::exists(&socket).unwrap());

        let mut recorder = desktop.command("parec");
        recorder.args(["--server", &socket, "--device=null.monitor", "--format=float32le", "--channels=1"]);
        recorder.args(["--latency-msec=10", "--rate", &SAMPLE_RATE.to_string()]).env("HOME", home);
        let mut recorder = Running(recorder.stdout(Stdio::piped()).spawn().unwrap());
        let mut stream = BufReader::new(recorder.0.stdout.take().unwrap());
        let recording = Arc::new(Mutex::new(Vec::new()));
        let filling = Arc::clone(&recording);
        thread::spawn(move || {
            let mut sample = [0; 4];
            while stream.read_exact(&mut sample).is_ok() {
                filling.lock().unwrap().push(f32::from_le_bytes(sample));
            }
        });
        Self { recording, socket, _processes: [recorder, server], desktop }
    }

    /// Starts a match that plays its sound to this server, and waits for Go.
    fn play(&self, args: &[&str]) -> Game {
        let home = self.desktop.home.path().to_str().unwrap();
        let game = self.desktop.play_with(args, &[("HOME", home), ("PULSE_SERVER", &self.socket)]);
        game.next("go");
        game
    }

    /// Returns the current time, which is the number of samples recorded so far.
    fn now(&self) -> usize {
        self.recording.lock().unwrap().len()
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
    let studio = Studio::new("volume = 100");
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
    let studio = Studio::new("volume = 100\nmuted = true");
    studio.walk_the_level();
    assert!(studio.now() > 10 * SECOND);
    assert_eq!(studio.peak(), 0.0);
}
