//! A desktop with a PulseAudio server of its own, on which tests record the real program.

use std::{
    fs,
    io::{BufReader, Read},
    process::Stdio,
    sync::{Arc, Mutex},
    thread,
};

use crate::{
    PROGRAM,
    desktop::{Desktop, Game, Running, wait_until},
};

const SAMPLE_RATE: u32 = 44_100;

/// A desktop with a private PulseAudio server, whose output is recorded continuously.
pub struct Studio {
    /// The samples so far, which take turns among the channels.
    pub recording: Arc<Mutex<Vec<f32>>>,
    socket: String,
    _processes: [Running; 2],
    pub desktop: Desktop,
}

impl Studio {
    pub fn new(settings: &str, channels: usize) -> Self {
        let desktop = Desktop::new();
        let home = desktop.home.path();
        fs::write(home.join("settings.toml"), settings).unwrap();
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
        recorder.args([
            "--server",
            &socket,
            "--device=null.monitor",
            "--format=float32le",
            &format!("--channels={channels}"),
        ]);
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

    /// Starts the program with its sound going to this server, and gives its window the focus.
    pub fn start(&self, args: &[&str]) -> Game {
        let mut program = self.desktop.command(PROGRAM);
        let game =
            Game::start(program.env("HOME", self.desktop.home.path()).env("PULSE_SERVER", &self.socket).args(args));
        self.desktop.focus("Maze Race");
        game
    }

    /// Returns the current time, which is the number of samples recorded so far.
    pub fn now(&self) -> usize {
        self.recording.lock().unwrap().len()
    }
}
