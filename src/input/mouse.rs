//! The mouse: hold the button to run towards the pointer, and turn the wheel to zoom.

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
    window::PrimaryWindow,
};

use super::{
    Controlled, InputStep, Shortcut,
    held::{Control, Held},
};
use crate::{
    game::{Course, Mover},
    maze::{Cell, Direction, Maze},
    view::{Lens, Stage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (follow_pointer, zoom_by_wheel).in_set(InputStep::Read));
}

fn follow_pointer(
    mut held: ResMut<Held>,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window, With<PrimaryWindow>>,
    course: Option<Res<Course>>,
    lens: Res<Lens>,
    stage: Res<Stage>,
    racer: Option<Single<&Mover, With<Controlled>>>,
) {
    let pointer = window
        .physical_cursor_position()
        .filter(|&pixel| buttons.pressed(MouseButton::Left) && stage.maze.contains(pixel));
    let direction = match (pointer, course, racer) {
        (Some(pixel), Some(course), Some(racer)) => towards(&course, racer.destination(), lens.cell_at(pixel, &course)),
        _ => None,
    };
    held.point(Control::Pointer, direction);
}

/// The open way that gains most on the target. It never goes round anything: that is the player's job.
fn towards(maze: &Maze, from: Cell, target: Cell) -> Option<Direction> {
    let nearer = maze.neighbours(from).filter(|(_, next)| next.manhattan(target) < from.manhattan(target));
    nearer
        .min_by_key(|(_, next)| next.x.abs_diff(target.x).max(next.y.abs_diff(target.y)))
        .map(|(direction, _)| direction)
}

fn zoom_by_wheel(mut turns: MessageReader<MouseWheel>, mut shortcuts: MessageWriter<Shortcut>, mut owed: Local<f32>) {
    *owed +=
        turns.read().map(|turn| if turn.unit == MouseScrollUnit::Line { turn.y } else { turn.y / 60.0 }).sum::<f32>();
    if owed.abs() >= 1.0 {
        shortcuts.write(if std::mem::take(&mut *owed) > 0.0 { Shortcut::ZoomIn } else { Shortcut::ZoomOut });
    }
}
