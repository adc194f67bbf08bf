//! The short countdown after a pause, during which the maze is shown again but game time is still stopped.

use bevy::{prelude::*, state::state::FreelyMutableState};
use bevy_egui::egui::{self, Stroke};

use crate::{sound::Cue, widgets::Page};

const BEATS: f32 = 3.0;
const BEATS_A_SECOND: f32 = 2.0;
/// The radius of the spotlight, in cells.
const SPOTLIGHT_RADIUS: f32 = 2.6;

/// Makes the state `resuming` count down, and then lead to `running`.
pub fn add_countdown<S: FreelyMutableState + Copy>(app: &mut App, resuming: S, running: S) {
    app.add_systems(OnEnter(resuming), begin);
    app.add_systems(OnExit(resuming), |mut commands: Commands| commands.remove_resource::<BeatsLeft>());
    app.add_systems(Update, count_down.with_input(running).run_if(in_state(resuming)));
}

/// The beats that are left of the countdown, including a fraction of the current beat.
#[derive(Resource)]
pub struct BeatsLeft(pub f32);

fn begin(mut commands: Commands, mut cues: MessageWriter<Cue>) {
    commands.insert_resource(BeatsLeft(BEATS));
    cues.write(Cue::Countdown);
}

fn count_down<S: FreelyMutableState + Copy>(
    running: InMut<S>,
    mut left: ResMut<BeatsLeft>,
    time: Res<Time<Real>>,
    mut next: ResMut<NextState<S>>,
    mut cues: MessageWriter<Cue>,
) {
    let before = left.0.ceil();
    // The step is capped, because the first frame can follow a long time in which no frames were drawn.
    left.0 -= (time.delta_secs() * BEATS_A_SECOND).min(0.5);
    // A pause that was requested in this frame takes priority.
    if left.0 <= 0.0 && matches!(*next, NextState::Unchanged) {
        next.set(*running);
        cues.write(Cue::Go);
    } else if left.0.ceil() < before {
        cues.write(Cue::Countdown);
    }
}

/// Hides all of the maze but a circle round the player's `cell`. In a round that counts, pausing over and over must
/// give no time to plan.
pub fn spotlight(page: &Page, stage: egui::Rect, cell: egui::Rect) {
    let beyond = stage.size().length();
    let painter = page.painter().with_clip_rect(stage);
    let middle_of_the_ring = SPOTLIGHT_RADIUS * cell.width() + beyond / 2.0;
    let ring = (0..64_u8).map(|step| egui::Vec2::angled(f32::from(step) / 64.0 * std::f32::consts::TAU));
    let ring = ring.map(|way| cell.center() + way * middle_of_the_ring).collect();
    painter.add(egui::Shape::closed_line(ring, Stroke::new(beyond, page.theme.background)));
}
