//! Measures how long a key press takes to show on the screen of a running round. `scripts/measure` runs this program.
//!
//! `key-latency FRAMEBUFFER FRAME_MILLISECONDS KEY BACK` presses the two keys in turn, and watches the file in which Xvfb
//! keeps its screen. It prints the median latency and the 90th percentile.

use std::{
    fs::File,
    io::{Read, Seek, SeekFrom, Write},
    ops::Range,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

const WIDTH: usize = 1280;
const HEIGHT: usize = 720;
/// The height in pixels of the bar above the maze, which is left out of the search for the player.
const BAR_HEIGHT: usize = 92;
/// The player's colour in the dark theme, as blue, green and red.
const PLAYER_COLOUR: [u8; 3] = [0x5e, 0x6b, 0xff];
const PRESSES: u64 = 40;
const POLL_INTERVAL: Duration = Duration::from_micros(500);

/// Xvfb's framebuffer file.
struct Screen(File);

impl Screen {
    /// Reads rows of pixels, at four bytes a pixel. The pixels are at the end of the file, after its header.
    fn rows(&mut self, rows: Range<usize>) -> Vec<u8> {
        let mut bytes = vec![0; rows.len() * WIDTH * 4];
        self.0.seek(SeekFrom::End(-(((HEIGHT - rows.start) * WIDTH * 4) as i64))).unwrap();
        self.0.read_exact(&mut bytes).unwrap();
        bytes
    }

    /// Returns the index, counted from the first of `rows`, of each pixel in them that has the player's colour.
    fn players_pixels(&mut self, rows: Range<usize>) -> Vec<usize> {
        let bytes = self.rows(rows);
        (0..bytes.len() / 4).filter(|pixel| bytes[4 * pixel..][..3] == PLAYER_COLOUR).collect()
    }

    /// Finds a row of pixels near the top of the player. Any move changes this row.
    fn players_row(&mut self) -> usize {
        BAR_HEIGHT + self.players_pixels(BAR_HEIGHT..HEIGHT)[0] / WIDTH + 2
    }
}

fn main() {
    let [path, frame_millis, keys @ ..] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        panic!("see the top of this file")
    };
    let mut screen = Screen(File::open(path).unwrap());
    // One xdotool process sends all the keys, so that the time to start it is not measured.
    let mut keyboard = Command::new("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap();
    let frame = Duration::from_secs_f64(frame_millis.parse::<f64>().unwrap() / 1000.0);

    let mut waits = Vec::new();
    for (press, key) in (0..PRESSES).zip(keys.iter().cycle()) {
        let row = screen.players_row();
        let before = screen.players_pixels(row..row + 1);
        let pressed = Instant::now();
        writeln!(keyboard.stdin.as_ref().unwrap(), "key --delay 0 {key}").unwrap();
        while screen.players_pixels(row..row + 1) == before {
            assert!(pressed.elapsed() < Duration::from_secs(2), "{key} moved nothing");
            thread::sleep(POLL_INTERVAL);
        }
        waits.push(pressed.elapsed());
        // The pause differs each time, so that the presses fall at all points of a frame.
        thread::sleep(Duration::from_millis(300 + press));
    }
    keyboard.wait().unwrap();

    waits.sort();
    let describe = |wait: Duration| format!("{} ms, {:.1} frames", wait.as_millis(), wait.div_duration_f64(frame));
    println!("{} | {}", describe(waits[waits.len() / 2]), describe(waits[waits.len() * 9 / 10]));
}
