//! F3: frame time and entity count, on the screen and once a second in the log, with any frame that was slow.

use std::time::{Duration, Instant};

use bevy::{
    diagnostic::FrameCount,
    ecs::entity::Entities,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    input::Shortcut,
    widgets::{Statistics, Words},
};

const PERIOD: Duration = Duration::from_secs(1);
/// Half of what a player would notice as a stall.
const SLOW: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Statistics>();
    app.add_systems(Update, measure);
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

fn measure(
    mut shortcuts: MessageReader<Shortcut>,
    mut statistics: ResMut<Statistics>,
    (time, frame, words, entities): (Res<Time<Real>>, Res<FrameCount>, Res<Words>, &Entities),
    pace: Option<Res<WinitSettings>>,
    (mut frames, mut spent): (Local<u32>, Local<Duration>),
) {
    for _ in shortcuts.read().filter(|&&shortcut| shortcut == Shortcut::Statistics) {
        statistics.0 = statistics.0.take().xor(Some(String::new()));
    }
    // A rest is no frame time.
    if pace.is_none_or(|pace| pace.focused_mode == UpdateMode::Continuous) {
        (*frames, *spent) = (*frames + 1, *spent + time.delta());
    }
    if let Some(line) = statistics.0.as_mut().filter(|line| *spent >= PERIOD || line.is_empty()) {
        let (milliseconds, entities) =
            (format!("{:.1}", spent.as_secs_f64() * 1000.0 / f64::from((*frames).max(1))), entities.count_spawned());
        info!("frame={} frame_ms={milliseconds} entities={entities}", frame.0);
        *line = words.with("statistics", [("milliseconds", milliseconds.into()), ("entities", entities.into())]);
    }
    if *spent >= PERIOD {
        (*frames, *spent) = default();
    }
}
