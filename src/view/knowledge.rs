//! Shows what the Explorer or the Learner knows: the walls round each cell that it has stood on.

use bevy::{platform::collections::HashSet, prelude::*};

use super::{
    Aids, Layer, Theme, ViewStep, grid, opaque,
    visible::{self, VisibleArea},
    walls,
};
use crate::{
    game::{Explorer, InRound, MainRival, Mover, Round, SeatNumber, Trail},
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
    has_memory: bool,
}

type TheRival = (With<Explorer>, With<MainRival>);

fn show_known_walls(
    mut commands: Commands,
    mut shown: ResMut<Shown>,
    round: Res<Round>,
    visible: Res<VisibleArea>,
    theme: Res<Theme>,
    aids: Res<Aids>,
    explorer: Single<(&SeatNumber, &Mover, &Trail), TheRival>,
) {
    let (seat, mover, trail) = *explorer;
    if !(aids.plans || aids.lesson) || visible.is_far {
        return;
    }
    let memory = round.ready_lesson().filter(|_| aids.lesson).unwrap_or(&round.setup.seats[seat.0].memory);
    let is_afresh = !std::mem::replace(&mut shown.has_memory, true);
    let remembered = grid::cells(visible.area).take_while(|_| is_afresh).filter(|&cell| memory.has_stood_on(cell));
    let stood_on =
        trail[std::mem::replace(&mut shown.moves, trail.len())..].iter().map(|&(cell, _)| cell).chain([mover.cell()]);
    for cell in remembered.chain(stood_on).filter(|&cell| visible.contains(cell) && shown.cells.insert(cell)) {
        let middle = grid::centre(cell);
        let tint = theme.floor.mix(theme.robot, 0.16);
        commands.spawn((Known, opaque::fill(Rect::from_center_size(middle, Vec2::ONE), tint, Layer::Known)));
        for wall in walls::round_cell(&round.board, cell, walls::thickness(&visible)) {
            commands.spawn((Known, opaque::fill(wall, theme.robot, Layer::KnownWalls)));
        }
    }
}
