//! A run as a few bytes, for a short challenge or for a level's ghost. The layout is in docs/storage.md.

use std::{
    io::{Read, Write},
    sync::Arc,
};

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};

use super::{Intent, Log, Movement, Rules, Run, Ticks};
use crate::maze::Direction::{East, North, South, West};

/// The first byte of a ghost. A released layout never changes.
const GHOST_VERSION: u8 = 1;
const MOST_UNPACKED_BYTES: u64 = 32 * 1024;
/// The rules and the intents are stored as their indices in these lists. `None` only lets time pass.
const RULES: [Rules; 2] = [Rules::V1, Rules::V2];
pub(super) const INTENTS: [Option<Intent>; 10] = [
    Some(Intent::Press(North)),
    Some(Intent::Press(East)),
    Some(Intent::Press(South)),
    Some(Intent::Press(West)),
    Some(Intent::Release(North)),
    Some(Intent::Release(East)),
    Some(Intent::Release(South)),
    Some(Intent::Release(West)),
    Some(Intent::LetGo),
    None,
];
const WAIT: u8 = INTENTS.len() as u8 - 1;

impl Run {
    pub const LONGEST_PACKED: Ticks = Ticks::from_millis(600_000);

    /// Returns `None` if the run is too long, or had a handicap.
    pub(super) fn pack(&self) -> Option<Vec<u8>> {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
        packer.write_all(&write_run(self)?).ok()?;
        packer.finish().ok().filter(|packed| Self::unpack(packed).is_some_and(|read| read.movement == self.movement))
    }

    pub(super) fn unpack(packed: &[u8]) -> Option<Self> {
        let mut body = Vec::new();
        DeflateDecoder::new(packed).take(MOST_UNPACKED_BYTES + 1).read_to_end(&mut body).ok()?;
        read_run(&body).filter(|_| body.len() as u64 <= MOST_UNPACKED_BYTES)
    }

    /// Returns the value of a level's key `ghost`, or `None` if the run is too long or had a handicap.
    pub fn to_ghost_text(&self) -> Option<String> {
        Some(BASE64URL_NOPAD.encode(&[vec![GHOST_VERSION], self.pack()?].concat()))
    }

    /// Reads the value of a level's key `ghost`. The run's time is only a claim until the run has been played.
    pub fn from_ghost_text(text: &str) -> Option<Self> {
        Self::unpack(BASE64URL_NOPAD.decode(text.as_bytes()).ok()?.strip_prefix(&[GHOST_VERSION])?)
    }
}

fn write_run(run: &Run) -> Option<Vec<u8>> {
    let rules = RULES.iter().position(|&rules| rules == run.rules)? as u8;
    let mut body = vec![rules, run.movement.auto_run.into(), run.movement.hold_to_run.0.try_into().ok()?];
    body.extend(run.finish.0.to_be_bytes());
    let mut now = Ticks::ZERO;
    for &(tick, intent) in &run.log.0 {
        // The other intents, such as a change of the robot's speed, do not move the runner.
        let Some(index) = INTENTS.iter().position(|&listed| listed == Some(intent)) else { continue };
        let delay = (tick - now).0;
        let longest = u32::from(u8::MAX);
        body.extend([u8::MAX, WAIT].repeat((delay / longest) as usize));
        body.extend([(delay % longest) as u8, index as u8]);
        now = tick;
    }
    Some(body)
}

fn read_run(body: &[u8]) -> Option<Run> {
    let (&[rules, auto_run @ (0 | 1), hold_to_run], rest) = body.split_first_chunk()? else { return None };
    let (&finish, rest) = rest.split_first_chunk()?;
    let (entries, []) = rest.as_chunks() else { return None };
    let mut log = Log::default();
    let mut now = Ticks::ZERO;
    for &[delay, index] in entries {
        now = now + Ticks(delay.into());
        log.0.extend(INTENTS.get(usize::from(index))?.map(|intent| (now, intent)));
    }
    let movement = Movement { auto_run: auto_run == 1, hold_to_run: Ticks(hold_to_run.into()), ..Movement::default() };
    let finish = Ticks(u32::from_be_bytes(finish));
    let is_allowed =
        finish <= Run::LONGEST_PACKED && Movement::HOLD_TO_RUN_RANGE.contains(&movement.hold_to_run.seconds());
    let run = Run { rules: *RULES.get(usize::from(rules))?, movement, log: Arc::new(log), finish };
    is_allowed.then_some(run)
}
