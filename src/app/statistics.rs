//! Shows the frame time and the entity count while F3 is on. Logs them once a second, and logs every slow frame.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    ecs::entity::Entities,
    prelude::*,
    winit::{UpdateMode, WinitSettings},
};

use crate::{input::Shortcut, platform::Instant, widgets::Statistics, words::Words};

const PERIOD: Duration = Duration::from_secs(1);
/// A frame counts as slow above this time, which is half of what a player would notice as a stall.
const SLOW_FRAME: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Statistics>();
    app.add_systems(Update, (toggle_statistics, measure).chain());
    app.add_systems(First, record_frame_start).add_systems(Last, log_if_slow);
}

#[derive(Resource)]
struct FrameBegan(Instant);

fn record_frame_start(mut commands: Commands) {
    commands.insert_resource(FrameBegan(Instant::now()));
}

/// Logs this frame's duration if the statistics are on and it exceeds [`SLOW_FRAME`]. The frame is timed from the
/// `First` schedule to `Last`, which leaves out sleeping between frames and waiting for the renderer.
fn log_if_slow(began: Res<FrameBegan>, statistics: Res<Statistics>) {
    if statistics.0.is_some() && began.0.elapsed() > SLOW_FRAME {
        info!("slow_ms={}", began.0.elapsed().as_millis());
    }
}

fn toggle_statistics(mut shortcuts: MessageReader<Shortcut>, mut statistics: ResMut<Statistics>) {
    for _ in shortcuts.read().filter(|&&shortcut| shortcut == Shortcut::Statistics) {
        statistics.0 = statistics.0.take().xor(Some(String::new()));
    }
}

/// The frames and their total time since the figures were last shown.
#[derive(Default)]
struct Tally {
    frames: u32,
    spent: Duration,
}

/// Adds this frame to the [`Tally`], unless the game is idle and sleeps between frames. While the statistics are on,
/// this system also shows and logs the mean frame time and the entity count. Both are updated as soon as the statistics
/// are switched on, and then whenever the counted frames add up to a [`PERIOD`].
fn measure(
    mut statistics: ResMut<Statistics>,
    mut tally: Local<Tally>,
    time: Res<Time<Real>>,
    frame: Res<FrameCount>,
    words: Res<Words>,
    entities: &Entities,
    pace: Option<Res<WinitSettings>>,
) {
    // Time spent resting does not count as frame time.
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
