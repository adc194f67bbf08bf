//! Draws the moves that a Flare has lit, in the same way as a hint.

use bevy::prelude::*;

use crate::{
    game::{Course, RushStage},
    maze::{Cell, Direction},
    view::{Theme, strokes::Strokes},
};

/// Marks the sprite of one lit move.
#[derive(Component)]
pub(super) struct LitMove;

/// A run condition that holds when the lit moves differ from those of the previous frame.
pub(super) fn has_changed(stage: Option<Res<RushStage>>, mut before: Local<Vec<(Cell, Direction)>>) -> bool {
    let now = stage.map(|stage| stage.lit_moves.clone()).unwrap_or_default();
    std::mem::replace(&mut *before, now) != *before
}

/// Spawns the lit moves as far as the first wall that a boss has since put in their way.
pub(super) fn spawn_lit_moves(
    mut commands: Commands,
    stage: Res<RushStage>,
    course: Res<Course>,
    strokes: Strokes,
    theme: Res<Theme>,
) {
    for &(from, direction) in stage.lit_moves.iter().take_while(|&&(from, side)| course.is_open(from, side)) {
        commands.spawn((LitMove, strokes.move_of_route(from, direction, theme.route)));
    }
}
