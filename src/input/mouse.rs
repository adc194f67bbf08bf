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
    game::{Course, Mover, OwnControls, Steering},
    maze::{Board, Cell, Direction, Position},
    setup::Controls,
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
    racers: Query<(&Mover, &Steering, Option<&OwnControls>), With<Controlled>>,
) {
    let racer = racers.iter().find(|(.., own)| own.is_none_or(|own| own.0 == Controls::Mouse));
    let owner = racer.and_then(|(.., own)| Some(own?.0));
    let pointer = window
        .physical_cursor_position()
        .filter(|&pixel| buttons.pressed(MouseButton::Left) && stage.maze.contains(pixel));
    let direction = match (pointer, course, racer) {
        (Some(pixel), Some(course), Some((racer, ..))) => {
            towards(&course, racer.next_stop(&course), racer.heading(), lens.cell_at(pixel, &course))
        }
        _ => None,
    };
    // Every press waits its turn, so a pointer that moves about must not add a new one in each frame.
    if direction.is_some() && racer.is_some_and(|(_, steering, _)| steering.has_waiting_presses()) {
        return;
    }
    held.point(Control::Pointer, owner, direction);
}

/// The open way that gains most on the target. It never goes round anything: that is the player's job.
fn towards(board: &Board, from: Position, heading: Option<Direction>, target: Cell) -> Option<Direction> {
    // Whoever points at a portal has got there, on coming out of its twin.
    if board.twin(from.cell) == Some(target) {
        return None;
    }
    let is_nearer = |cell: Cell| cell.manhattan(target) < from.cell.manhattan(target);
    // Otherwise a pointer on ice would have the racer slide to and fro.
    let slides_back_past_it = |way: Direction| {
        let is_a_slide_back = heading == Some(way.opposite()) && board.tile(from.cell.towards(way)).is_slippery();
        is_a_slide_back && !board.stride(from, way).last().is_some_and(|end| is_nearer(end.to.cell))
    };
    let nearer = board.ways(from).filter(|&way| is_nearer(from.cell.towards(way)) && !slides_back_past_it(way));
    nearer.min_by_key(|&way| {
        let next = from.cell.towards(way);
        next.x.abs_diff(target.x).max(next.y.abs_diff(target.y))
    })
}

fn zoom_by_wheel(mut turns: MessageReader<MouseWheel>, mut shortcuts: MessageWriter<Shortcut>, mut owed: Local<f32>) {
    *owed +=
        turns.read().map(|turn| if turn.unit == MouseScrollUnit::Line { turn.y } else { turn.y / 60.0 }).sum::<f32>();
    if owed.abs() >= 1.0 {
        shortcuts.write(if std::mem::take(&mut *owed) > 0.0 { Shortcut::ZoomIn } else { Shortcut::ZoomOut });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{formats::board_from_map, maze::Direction::*};

    #[test]
    fn the_pointer_steers_by_the_rules_of_terrain_and_comes_to_rest() {
        let board = board_from_map(
            "
+---+---+---+---+---+
| S   =   =       @ |
+   +---+---+---+---+
| A   a   @       G |
+---+---+---+---+---+",
        );
        let steer = |[x, y]: [u32; 2], heading, [to_x, to_y]: [u32; 2]| {
            towards(&board, Cell::new(x, y).into(), heading, Cell::new(to_x, to_y))
        };
        assert_eq!(steer([0, 0], None, [1, 1]), Some(East), "the door is locked");
        assert_eq!(steer([3, 0], Some(East), [2, 0]), None, "it has slid past");
        assert_eq!(steer([3, 0], Some(East), [0, 0]), Some(West));
        assert_eq!(steer([2, 1], Some(East), [4, 0]), None, "it has gone through");
        assert_eq!(steer([2, 1], Some(East), [4, 1]), Some(East));
    }
}
