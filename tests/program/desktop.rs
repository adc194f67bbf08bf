//! A private X display on which tests run the real program, send it keys and read its pixels.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

use crate::PROGRAM;

/// The limit on every wait. It is long enough that only a hang reaches it, even on a slow machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Software rendering uses every core, so this lock lets only one test have a display at a time.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A child process that is killed when it is dropped, whether the test passes or fails.
pub struct Running(pub Child);

impl Running {
    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", self.0.id())).status().unwrap().success()
        );
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// An Xvfb server, and a temporary folder for the game's files.
pub struct Desktop {
    server: Running,
    display: String,
    pub home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

/// A running game, and the lines that it prints to standard output.
pub struct Game {
    process: Running,
    events: mpsc::Receiver<String>,
}

impl Desktop {
    pub fn new() -> Self {
        let turn = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
        let mut server = Running(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb runs; scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { server, display: format!(":{}", number.trim()), home: TempDir::new().unwrap(), _turn: turn }
    }

    /// Returns a command that runs `program` on this display, with the temporary folder as the game's home.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("MAZE_RACE_HOME", self.home.path());
        command
    }

    /// Runs `maze-race play --events` and gives its window the focus.
    pub fn play(&self, args: &[&str]) -> Game {
        self.play_with(args, &[])
    }

    /// Does the same as `play`, with extra environment variables.
    pub fn play_with(&self, args: &[&str], environment: &[(&str, &str)]) -> Game {
        let mut play = self.command(PROGRAM);
        let game = Game::start(play.envs(environment.iter().copied()).args(["play", "--events"]).args(args));
        self.focus("Maze Race");
        game
    }

    /// Waits for the window with this title or class, and gives it the focus.
    pub fn focus(&self, title: &str) {
        let patience = PATIENCE.as_secs().to_string();
        let find = ["xdotool", "search", "--sync", "--onlyvisible", title, "windowfocus", "--sync"];
        self.run("timeout", &[&[patience.as_str()], &find[..]].concat());
    }

    pub fn end_display(&mut self) {
        self.server.signal("TERM");
        self.server.0.wait().unwrap();
    }

    /// Taps each key and waits 0.2 s, so that the keys come no faster than the player moves.
    pub fn tap(&self, keys: &[&str]) {
        for key in keys {
            self.run("xdotool", &["key", "--delay", "0", key, "sleep", "0.2"]);
        }
    }

    /// Counts the pixels below the HUD that match each colour, to within 3 in each channel.
    pub fn count_pixels<const N: usize>(&self, colours: [[u8; 3]; N]) -> [usize; N] {
        let pixels = self.run("import", &["-window", "root", "-crop", "1280x600+0+96", "-depth", "8", "rgb:-"]);
        let is_close = |pixel: &[u8], colour: [u8; 3]| pixel.iter().zip(colour).all(|(&a, b)| a.abs_diff(b) <= 3);
        colours.map(|colour| pixels.chunks(3).filter(|pixel| is_close(pixel, colour)).count())
    }

    /// Runs a tool on this display, checks that it succeeds, and returns its standard output.
    pub fn run(&self, program: &str, args: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(args).output().expect("scripts/test installs this tool");
        assert!(output.status.success(), "{program} {args:?}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}

/// Polls `is_so` until it returns true. On a timeout, it panics with a message that names `what`.
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_so() {
        assert!(began.elapsed() < PATIENCE, "it never came about that {what}");
        thread::sleep(Duration::from_millis(100));
    }
}

impl Game {
    pub fn start(command: &mut Command) -> Self {
        let mut process = Running(command.stdout(Stdio::piped()).spawn().unwrap());
        let (lines, events) = mpsc::channel();
        let stdout = BufReader::new(process.0.stdout.take().unwrap());
        thread::spawn(move || stdout.lines().map_while(Result::ok).try_for_each(|line| lines.send(line)));
        Self { process, events }
    }

    /// Ends the process as `kill -9` does, and returns the events that it had printed and that were not yet read.
    pub fn kill(self) -> Vec<Value> {
        drop(self.process);
        self.events.iter().map(|line| serde_json::from_str(&line).unwrap()).collect()
    }

    pub fn signal(&self, name: &str) {
        self.process.signal(name);
    }

    /// Waits for the process to end, and returns its exit status.
    pub fn status(mut self) -> Option<i32> {
        // The output closes when the process ends.
        while let Ok(_unread) = self.events.recv_timeout(PATIENCE) {}
        assert_eq!(self.events.try_recv(), Err(mpsc::TryRecvError::Disconnected), "it is still running");
        self.process.0.wait().unwrap().code()
    }

    /// Waits for the next event, and checks that it is of this `kind`.
    pub fn next(&self, kind: &str) -> Value {
        let event: Value = serde_json::from_str(&self.events.recv_timeout(PATIENCE).expect("an event")).unwrap();
        assert_eq!(event["event"], kind, "{event}");
        event
    }
}
