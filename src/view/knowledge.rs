//! Shows what the Explorer knows: the walls round each cell that it has stood on.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    Aids, Layer, Theme, ViewStep, grid, opaque,
    visible::{self, VisibleArea},
    walls,
};
use crate::{
    game::{Course, Explorer, InRound, MainRival, Mover, Trail},
    maze::Cell,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shown>();
    let forget = (visible::clear::<Known>, |mut shown: ResMut<Shown>| *shown = Shown::default()).run_if(Aids::is_stale);
    app.add_systems(Update, (forget, show_known_walls).chain().in_set(ViewStep::Draw));
}

#[derive(Component)]
#[require(InRound)]
struct Known;

#[derive(Resource, Default)]
struct Shown {
    cells: HashSet<Cell>,
    moves: usize,
}

type TheRival = (With<Explorer>, With<MainRival>);

fn show_known_walls(
    mut commands: Commands,
    mut shown: ResMut<Shown>,
    course: Res<Course>,
    visible: Res<VisibleArea>,
    theme: Res<Theme>,
    aids: Res<Aids>,
    explorer: Single<(&Mover, &Trail), TheRival>,
) {
    let (mover, trail) = *explorer;
    if !aids.plans || visible.is_far {
        return;
    }
    let stood_on =
        trail[std::mem::replace(&mut shown.moves, trail.len())..].iter().map(|&(cell, _)| cell).chain([mover.cell()]);
    for cell in stood_on.filter(|&cell| visible.contains(cell) && shown.cells.insert(cell)) {
        let middle = grid::centre(cell);
        let tint = theme.floor.mix(theme.robot, 0.1);
        commands.spawn((Known, opaque::fill(Rect::from_center_size(middle, Vec2::ONE), tint, Layer::Known)));
        for wall in walls::round_cell(&course, cell, walls::thickness(&visible)) {
            commands.spawn((Known, opaque::fill(wall, theme.robot, Layer::KnownWalls)));
        }
    }
}
