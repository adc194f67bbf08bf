//! Shows what the Explorer or the Learner knows: the walls round each cell that it has stood on.

use bevy::{ecs::system::SystemParam, platform::collections::HashSet, prelude::*};

use super::{
    Aids, Layer, Theme, ViewStep, grid, opaque,
    visible::{self, VisibleArea},
    walls,
};
use crate::{
    game::{Course, Explorer, InRound, MainRival, Mover, Round, SeatNumber, Trail},
    maze::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DrawnKnowledge>();
    let reset = (visible::clear::<KnownShape>, |mut drawn: ResMut<DrawnKnowledge>| *drawn = DrawnKnowledge::default())
        .run_if(Aids::is_stale);
    app.add_systems(Update, (reset, show_known_walls).chain().in_set(ViewStep::Draw));
}

/// Marks the tint and the walls of a cell that the robot knows.
#[derive(Component)]
#[require(InRound)]
struct KnownShape;

/// How much of the robot's knowledge has been drawn, so that each frame adds only what is new.
#[derive(Resource, Default)]
struct DrawnKnowledge {
    cells: HashSet<Cell>,
    /// The number of moves of the robot's trail that have been drawn.
    moves: usize,
    /// Whether the cells that the robot remembers from earlier runs have been drawn.
    has_memory: bool,
}

type ExploringRival = (With<Explorer>, With<MainRival>);

/// The round's setup, and its board as it is now.
#[derive(SystemParam)]
struct CurrentRound<'w> {
    round: Res<'w, Round>,
    course: Res<'w, Course>,
}

fn show_known_walls(
    mut commands: Commands,
    mut drawn: ResMut<DrawnKnowledge>,
    CurrentRound { round, course }: CurrentRound,
    visible: Res<VisibleArea>,
    theme: Res<Theme>,
    aids: Res<Aids>,
    explorer: Single<(&SeatNumber, &Mover, &Trail), ExploringRival>,
) {
    let (seat, mover, trail) = *explorer;
    if !(aids.plans || aids.lesson) || visible.is_far {
        return;
    }
    let memory = round.ready_lesson().filter(|_| aids.lesson).unwrap_or(&round.setup.seats[seat.0].memory);
    let is_first_draw = !std::mem::replace(&mut drawn.has_memory, true);
    let remembered = grid::cells(visible.area).take_while(|_| is_first_draw).filter(|&cell| memory.has_stood_on(cell));
    let stood_on =
        trail[std::mem::replace(&mut drawn.moves, trail.len())..].iter().map(|&(cell, _)| cell).chain([mover.cell()]);
    for cell in remembered.chain(stood_on).filter(|&cell| visible.contains(cell) && drawn.cells.insert(cell)) {
        let middle = grid::centre(cell);
        let tint = theme.floor.mix(theme.robot, 0.16);
        commands.spawn((KnownShape, opaque::fill(Rect::from_center_size(middle, Vec2::ONE), tint, Layer::KnownCells)));
        for wall in walls::around_cell(&course, cell, walls::thickness(&visible)) {
            commands.spawn((KnownShape, opaque::fill(wall, theme.robot, Layer::KnownWalls)));
        }
    }
}
