//! A private X display on which the real program is run, typed at and photographed.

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

/// Only a hang should reach this, however slow the machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Software rendering takes every core, so windows take turns.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

/// A process that is ended when the test is, pass or fail.
pub struct Running(pub Child);

impl Running {
    fn signal(&self, name: &str) {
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

pub struct Desktop {
    server: Running,
    display: String,
    pub home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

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

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY").env("MAZE_RACE_HOME", self.home.path());
        command
    }

    /// Runs `maze-race play --events` and gives its window the focus.
    pub fn play(&self, args: &[&str]) -> Game {
        self.play_with(args, &[])
    }

    pub fn play_with(&self, args: &[&str], environment: &[(&str, &str)]) -> Game {
        let mut play = self.command(PROGRAM);
        let game = Game::start(play.envs(environment.iter().copied()).args(["play", "--events"]).args(args));
        self.focus("Maze Race");
        game
    }

    /// Waits for the window with this title or class.
    pub fn focus(&self, title: &str) {
        let patience = PATIENCE.as_secs().to_string();
        let find = ["xdotool", "search", "--sync", "--onlyvisible", title, "windowfocus", "--sync"];
        self.run("timeout", &[&[patience.as_str()], &find[..]].concat());
    }

    pub fn end_display(&mut self) {
        self.server.signal("TERM");
        self.server.0.wait().unwrap();
    }

    /// Taps keys no faster than the player runs, so that none overflows the queue.
    pub fn tap(&self, keys: &[&str]) {
        for key in keys {
            self.run("xdotool", &["key", "--delay", "0", key, "sleep", "0.2"]);
        }
    }

    /// How many pixels on the screen have each of these colours, below the HUD.
    pub fn count_pixels<const N: usize>(&self, colours: [[u8; 3]; N]) -> [usize; N] {
        let pixels = self.run("import", &["-window", "root", "-crop", "1280x600+0+96", "-depth", "8", "rgb:-"]);
        let is_close = |pixel: &[u8], colour: [u8; 3]| pixel.iter().zip(colour).all(|(&a, b)| a.abs_diff(b) <= 3);
        colours.map(|colour| pixels.chunks(3).filter(|pixel| is_close(pixel, colour)).count())
    }

    pub fn run(&self, program: &str, args: &[&str]) -> Vec<u8> {
        let output = self.command(program).args(args).output().expect("scripts/test installs this tool");
        assert!(output.status.success(), "{program} {args:?}: {}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }
}

/// Asks again and again until it is so.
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

    /// Waits for the process to end.
    pub fn status(mut self) -> Option<i32> {
        // Its output closes when it does.
        while let Ok(_unread) = self.events.recv_timeout(PATIENCE) {}
        assert_eq!(self.events.try_recv(), Err(mpsc::TryRecvError::Disconnected), "it is still running");
        self.process.0.wait().unwrap().code()
    }

    /// The next event, which must be of this `kind`.
    pub fn next(&self, kind: &str) -> Value {
        let event: Value = serde_json::from_str(&self.events.recv_timeout(PATIENCE).expect("an event")).unwrap();
        assert_eq!(event["event"], kind, "{event}");
        event
    }
}
