//! The short countdown after a pause, in which the maze is back and time still stands.

use bevy::prelude::*;
use bevy_egui::egui::{self, Stroke};

use crate::{screens::RoundState, sound::Cue, widgets::Page};

const BEATS: f32 = 3.0;
const BEATS_A_SECOND: f32 = 2.0;
/// In cells.
const SPOTLIGHT: f32 = 2.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(RoundState::Resuming), begin);
    app.add_systems(OnExit(RoundState::Resuming), |mut commands: Commands| commands.remove_resource::<BeatsLeft>());
    app.add_systems(Update, count_down.run_if(in_state(RoundState::Resuming)));
}

#[derive(Resource)]
pub struct BeatsLeft(pub f32);

fn begin(mut commands: Commands, mut cues: MessageWriter<Cue>) {
    commands.insert_resource(BeatsLeft(BEATS));
    cues.write(Cue::Countdown);
}

fn count_down(
    mut left: ResMut<BeatsLeft>,
    time: Res<Time<Real>>,
    mut next: ResMut<NextState<RoundState>>,
    mut cues: MessageWriter<Cue>,
) {
    let before = left.0.ceil();
    // The first frame can follow a long rest.
    left.0 -= (time.delta_secs() * BEATS_A_SECOND).min(0.5);
    // A pause that was asked for in this frame goes first.
    if left.0 <= 0.0 && matches!(*next, NextState::Unchanged) {
        next.set(RoundState::Running);
        cues.write(Cue::Go);
    } else if left.0.ceil() < before {
        cues.write(Cue::Countdown);
    }
}

/// Hides all but what is round the player. Where a round counts, pausing over and over must buy no time to plan.
pub fn spotlight(page: &Page, stage: egui::Rect, cell: egui::Rect) {
    let beyond = stage.size().length();
    let painter = page.painter().with_clip_rect(stage);
    let middle_of_the_ring = SPOTLIGHT * cell.width() + beyond / 2.0;
    let ring = (0..64_u8).map(|step| egui::Vec2::angled(f32::from(step) / 64.0 * std::f32::consts::TAU));
    let ring = ring.map(|way| cell.center() + way * middle_of_the_ring).collect();
    painter.add(egui::Shape::closed_line(ring, Stroke::new(beyond, page.theme.background)));
}
