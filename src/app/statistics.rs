//! F3: frame time and entity count, on the screen and once a second in the log, with any frame that was slow.

use std::time::{Duration, Instant};

use bevy::{
    diagnostic::FrameCount,
    ecs::entity::Entities,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use crate::{input::Shortcut, widgets::Statistics, words::Words};

const PERIOD: Duration = Duration::from_secs(1);
/// Half of what a player would notice as a stall.
const SLOW: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Statistics>();
    app.add_systems(Update, (switch, measure).chain());
    app.add_systems(First, note_beginning).add_systems(Last, log_if_slow);
}

#[derive(Resource)]
struct FrameBegan(Instant);

fn note_beginning(mut commands: Commands) {
    commands.insert_resource(FrameBegan(Instant::now()));
}

/// The game's own work counts, and not resting or waiting for the renderer.
fn log_if_slow(began: Res<FrameBegan>, statistics: Res<Statistics>) {
    if statistics.0.is_some() && began.0.elapsed() > SLOW {
        info!("slow_ms={}", began.0.elapsed().as_millis());
    }
}

fn switch(mut shortcuts: MessageReader<Shortcut>, mut statistics: ResMut<Statistics>) {
    for _ in shortcuts.read().filter(|&&shortcut| shortcut == Shortcut::Statistics) {
        statistics.0 = statistics.0.take().xor(Some(String::new()));
    }
}

/// Since the figures were last shown.
#[derive(Default)]
struct Tally {
    frames: u32,
    spent: Duration,
}

fn measure(
    mut statistics: ResMut<Statistics>,
    mut tally: Local<Tally>,
    time: Res<Time<Real>>,
    frame: Res<FrameCount>,
    words: Res<Words>,
    entities: &Entities,
    pace: Option<Res<WinitSettings>>,
) {
    // A rest is no frame time.
    if pace.is_none_or(|pace| pace.focused_mode == UpdateMode::Continuous) {
        tally.frames += 1;
        tally.spent += time.delta();
    }
    if let Some(line) = statistics.0.as_mut().filter(|line| tally.spent >= PERIOD || line.is_empty()) {
        let milliseconds = format!("{:.1}", tally.spent.as_secs_f64() * 1000.0 / f64::from(tally.frames.max(1)));
        let entities = entities.count_spawned();
        info!("frame={} frame_ms={milliseconds} entities={entities}", frame.0);
        *line = words.with("statistics", [("milliseconds", milliseconds.into()), ("entities", entities.into())]);
    }
    if tally.spent >= PERIOD {
        *tally = Tally::default();
    }
}
