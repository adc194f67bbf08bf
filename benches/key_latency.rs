//! How long a key takes to show on the screen of a running round. `scripts/measure` runs it.
//!
//! `key-latency FRAMEBUFFER KEY BACK` presses the two keys in turn, and watches the file in which Xvfb keeps its screen.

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
const BAR_HEIGHT: usize = 92;
/// In the dark theme, as blue, green and red.
const PLAYER: [u8; 3] = [0x5e, 0x6b, 0xff];
const PRESSES: u64 = 40;
const POLL: Duration = Duration::from_micros(500);

struct Screen(File);

impl Screen {
    /// Four bytes a pixel. They are the end of the file.
    fn rows(&mut self, rows: Range<usize>) -> Vec<u8> {
        let mut bytes = vec![0; rows.len() * WIDTH * 4];
        self.0.seek(SeekFrom::End(-(((HEIGHT - rows.start) * WIDTH * 4) as i64))).unwrap();
        self.0.read_exact(&mut bytes).unwrap();
        bytes
    }

    fn players_pixels(&mut self, rows: Range<usize>) -> Vec<usize> {
        let bytes = self.rows(rows);
        (0..bytes.len() / 4).filter(|pixel| bytes[4 * pixel..][..3] == PLAYER).collect()
    }

    /// A row through the top of the player, which any move changes.
    fn players_row(&mut self) -> usize {
        BAR_HEIGHT + self.players_pixels(BAR_HEIGHT..HEIGHT)[0] / WIDTH + 2
    }

    /// The clock's hundredths are new in each frame.
    fn frame_time(&mut self) -> Duration {
        const SPAN: Duration = Duration::from_secs(3);
        let began = Instant::now();
        let mut clocks = Vec::new();
        while began.elapsed() < SPAN {
            clocks.push(crc32fast::hash(&self.rows(26..40)));
            thread::sleep(4 * POLL);
        }
        clocks.dedup();
        SPAN / clocks.len() as u32
    }
}

fn main() {
    let [path, keys @ ..] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        panic!("see the top of this file")
    };
    let mut screen = Screen(File::open(path).unwrap());
    // One process for all the keys, so that starting it is not measured.
    let mut keyboard = Command::new("xdotool").arg("-").stdin(Stdio::piped()).spawn().unwrap();
    let frame = screen.frame_time();

    let mut waits = Vec::new();
    for (press, key) in (0..PRESSES).zip(keys.iter().cycle()) {
        let row = screen.players_row();
        let before = screen.players_pixels(row..row + 1);
        let pressed = Instant::now();
        writeln!(keyboard.stdin.as_ref().unwrap(), "key --delay 0 {key}").unwrap();
        while screen.players_pixels(row..row + 1) == before {
            assert!(pressed.elapsed() < Duration::from_secs(2), "{key} moved nothing");
            thread::sleep(POLL);
        }
        waits.push(pressed.elapsed());
        // So that the presses fall at all points of a frame.
        thread::sleep(Duration::from_millis(300 + press));
    }
    keyboard.wait().unwrap();

    waits.sort();
    let describe = |wait: Duration| format!("{} ms, {:.1} frames", wait.as_millis(), wait.div_duration_f64(frame));
    println!("{} | {}", describe(waits[waits.len() / 2]), describe(waits[waits.len() * 9 / 10]));
}
