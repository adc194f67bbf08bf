//! Plays the music on the audio thread, one bar at a time, as the game directs it.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use fundsp::{
    MAX_BUFFER_SIZE,
    prelude32::{AudioUnit, BufferRef, BufferVec, ReplayMode, Sequencer, delay, feedback, lowpole_hz, pass},
};

use super::{
    composition::{Layers, TempoFactor, Title},
    voices,
};

pub const SAMPLE_RATE: u32 = 44_100;
/// The seconds that one block of samples lasts.
const BLOCK_SECONDS: f64 = MAX_BUFFER_SIZE as f64 / SAMPLE_RATE as f64;
/// The share of its level that the theme keeps under a cue, and under a sting.
const UNDER_A_CUE: f32 = 0.45;
const UNDER_A_STING: f32 = 0.08;
/// The seconds that the whole music takes to fade in or out.
const FADE_SECONDS: f32 = 0.6;
/// The seconds that the theme would take to duck to silence, and to recover from silence.
const DUCK_SECONDS: f32 = 0.05;
const RECOVERY_SECONDS: f32 = 0.5;

/// What is to be played. A change takes effect at the next bar line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrangement {
    pub theme: Title,
    pub tempo: TempoFactor,
    pub layers: Layers,
}

impl Arrangement {
    pub fn as_written(theme: Title) -> Self {
        Self { theme, tempo: TempoFactor::AS_WRITTEN, layers: Layers::default() }
    }
}

/// The game's directions to the band.
#[derive(Clone, Copy, Debug)]
pub struct Directions {
    pub arrangement: Arrangement,
    /// The linear gain from the settings.
    pub volume: f32,
    /// Whether the music should be heard. Otherwise it fades out, and then waits at its place without being synthesized.
    pub is_playing: bool,
    /// A sting to play at once. The band takes it.
    pub sting: Option<Title>,
    /// How long the theme should duck from now on. The band takes it.
    pub duck_for: Duration,
}

impl Default for Directions {
    fn default() -> Self {
        let arrangement = Arrangement::as_written(Title::Menu);
        Self { arrangement, volume: 0.0, is_playing: false, sting: None, duck_for: Duration::ZERO }
    }
}

impl Directions {
    /// Returns the directions, and removes those that are carried out only once.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self { sting: None, duck_for: Duration::ZERO, ..*self })
    }
}

/// The directions, shared between the game's thread and the audio thread.
#[derive(Clone, Default)]
pub struct SharedDirections(Arc<Mutex<Directions>>);

impl SharedDirections {
    pub fn change<R>(&self, change: impl FnOnce(&mut Directions) -> R) -> R {
        change(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

/// An endless iterator over the music's samples, which alternate between the left and the right channel.
pub struct Band {
    directions: SharedDirections,
    themes: Sequencer,
    stings: Sequencer,
    /// The theme of the last bar that was scheduled, and the number of the bar that follows in it.
    place: Option<(Title, usize)>,
    /// The time in seconds for which the band has played. The next three fields are times on this clock.
    now: f64,
    next_bar_at: f64,
    ducked_until: f64,
    sting_until: f64,
    volume: Ramp,
    fade: Ramp,
    ducking: Ramp,
    echo: Box<dyn AudioUnit>,
    /// The output of the themes, the output of the stings, and the finished block.
    buffers: [BufferVec; 3],
    /// The number of samples of the finished block that have been returned, counting both channels.
    samples_taken: usize,
}

/// A gain that moves towards its target at a limited rate, so that no change clicks.
struct Ramp(f32);

impl Ramp {
    /// Advances by one sample, at a rate that would go from 0 to 1 in `seconds`. Returns the new gain.
    fn step_towards(&mut self, target: f32, seconds: f32) -> f32 {
        let most = 1.0 / (seconds * SAMPLE_RATE as f32);
        self.0 += (target - self.0).clamp(-most, most);
        self.0
    }
}

impl Band {
    pub fn new(directions: SharedDirections) -> Self {
        let echo = |seconds| pass() & (feedback((delay(seconds) * 0.3) >> lowpole_hz(2500.0)) * 0.7);
        let mut band = Self {
            volume: Ramp(directions.change(|directions| directions.volume)),
            directions,
            themes: Sequencer::new(0, 2, ReplayMode::None),
            stings: Sequencer::new(0, 2, ReplayMode::None),
            place: None,
            now: 0.0,
            next_bar_at: 0.0,
            ducked_until: 0.0,
            sting_until: 0.0,
            fade: Ramp(0.0),
            ducking: Ramp(1.0),
            echo: Box::new(echo(0.19) | echo(0.26)),
            buffers: std::array::from_fn(|_| BufferVec::new(2)),
            samples_taken: 2 * MAX_BUFFER_SIZE,
        };
        for unit in [&mut band.themes, &mut band.stings, &mut *band.echo] {
            unit.set_sample_rate(SAMPLE_RATE.into());
        }
        band
    }

    fn render_block(&mut self) {
        let directions = self.directions.change(Directions::take);
        if !directions.is_playing && self.fade.0 == 0.0 {
            return self.buffers[2].clear();
        }
        self.schedule(directions);
        let duck_to = match self.now {
            now if now < self.sting_until => UNDER_A_STING,
            now if now < self.ducked_until => UNDER_A_CUE,
            _ => 1.0,
        };
        let duck_seconds = if duck_to < self.ducking.0 { DUCK_SECONDS } else { RECOVERY_SECONDS };

        let [themes, stings, block] = &mut self.buffers;
        self.themes.process(MAX_BUFFER_SIZE, &BufferRef::empty(), &mut themes.buffer_mut());
        self.stings.process(MAX_BUFFER_SIZE, &BufferRef::empty(), &mut stings.buffer_mut());
        self.now += BLOCK_SECONDS;
        for index in 0..MAX_BUFFER_SIZE {
            let ducking = self.ducking.step_towards(duck_to, duck_seconds);
            let dry = [0, 1].map(|channel| ducking * themes.at_f32(channel, index) + stings.at_f32(channel, index));
            let mut wet = [0.0; 2];
            self.echo.tick(&dry, &mut wet);
            let fade = self.fade.step_towards(f32::from(directions.is_playing), FADE_SECONDS);
            let gain = fade * self.volume.step_towards(directions.volume, FADE_SECONDS);
            block.set_f32(0, index, gain * wet[0]);
            block.set_f32(1, index, gain * wet[1]);
        }
    }

    /// Schedules a sting if one is asked for, and the theme's next bar if that begins within the coming block.
    fn schedule(&mut self, Directions { arrangement, sting, duck_for, .. }: Directions) {
        self.ducked_until = self.ducked_until.max(self.now + duck_for.as_secs_f64());
        if let Some(sting) = sting {
            self.sting_until = schedule_bar(&mut self.stings, Arrangement::as_written(sting), 0, self.now);
        }
        if self.next_bar_at < self.now + BLOCK_SECONDS {
            let bar = self.place.filter(|&(theme, _)| theme == arrangement.theme).map_or(0, |(_, bar)| bar);
            self.next_bar_at = schedule_bar(&mut self.themes, arrangement, bar, self.next_bar_at);
            self.place = Some((arrangement.theme, bar + 1));
        }
    }
}

/// Schedules the bar with this `number` to begin at `start`, and returns the time at which it ends.
fn schedule_bar(sequencer: &mut Sequencer, arrangement: Arrangement, number: usize, start: f64) -> f64 {
    let composition = arrangement.theme.composition();
    let length = composition.seconds_per_bar(arrangement.tempo);
    for note in composition.notes_of_bar(number, arrangement.layers) {
        voices::schedule(sequencer, composition, note, start, length);
    }
    start + length
}

impl Iterator for Band {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples_taken == 2 * MAX_BUFFER_SIZE {
            self.render_block();
            self.samples_taken = 0;
        }
        let sample = self.buffers[2].at_f32(self.samples_taken % 2, self.samples_taken / 2);
        self.samples_taken += 1;
        Some(sample)
    }
}
