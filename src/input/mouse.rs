//! The mouse: hold the button to run towards the pointer, and turn the wheel to zoom.

use bevy::{
    input::mouse::{MouseScrollUnit, MouseWheel},
    prelude::*,
    window::PrimaryWindow,
};

use super::{
    InputStep, Shortcut,
    held::{Control, HeldControls},
};
use crate::{
    game::{Controlled, Course, Mover, OwnControls, Steering},
    maze::{Board, Cell, Direction, Position},
    setup::Controls,
    view::{Lens, Stage},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (follow_pointer, zoom_by_wheel).in_set(InputStep::Read));
}

fn follow_pointer(
    mut held: ResMut<HeldControls>,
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
    // Every press is queued, so a moving pointer must not add a new one in each frame.
    if direction.is_some() && racer.is_some_and(|(_, steering, _)| steering.has_queued_presses()) {
        return;
    }
    held.point(Control::Pointer, owner, direction.map(|way| lens.turn.as_seen(way)));
}

/// Returns the open direction that gets nearest to `target`. It never leads around an obstacle, since finding the route
/// is the player's job.
fn towards(board: &Board, from: Position, heading: Option<Direction>, target: Cell) -> Option<Direction> {
    // A racer who has come out of a portal's twin has reached the portal that the pointer is on.
    if board.twin(from.cell) == Some(target) {
        return None;
    }
    let is_nearer = |cell: Cell| cell.manhattan(target) < from.cell.manhattan(target);
    // Without this check, a pointer on ice would make the racer slide back and forth.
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

fn zoom_by_wheel(
    mut turns: MessageReader<MouseWheel>,
    mut shortcuts: MessageWriter<Shortcut>,
    mut unused_scroll: Local<f32>,
) {
    *unused_scroll +=
        turns.read().map(|turn| if turn.unit == MouseScrollUnit::Line { turn.y } else { turn.y / 60.0 }).sum::<f32>();
    if unused_scroll.abs() >= 1.0 {
        shortcuts.write(if std::mem::take(&mut *unused_scroll) > 0.0 { Shortcut::ZoomIn } else { Shortcut::ZoomOut });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{formats::board_from_map, maze::Direction::*};

    #[test]
    fn the_pointer_respects_locked_doors_and_stops_after_a_slide_or_a_portal() {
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
