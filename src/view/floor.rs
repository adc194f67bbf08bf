//! The floor, and the holes that give a level its outline.
//!
//! Clearing the window costs next to nothing. So it is cleared to the colour of the floor or of the background,
//! whichever covers more, and only the other is drawn.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Aids, Layer, Regions, Stage, Theme, ViewStep, grid, opaque, terrain,
    visible::{self, VisibleArea},
};
use crate::{
    game::{Course, InRound},
    maze::{Board, Cell},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearedTo>();
    let draw = (visible::clear::<Patch>, spawn_patches).chain().run_if(Aids::is_stale);
    app.add_systems(Update, draw.in_set(ViewStep::Draw).before(super::backdrop::fit_backdrop));
}

/// The colour to which the window is cleared.
#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ClearedTo {
    #[default]
    Floor,
    Background,
}

/// Marks a rectangle of floor, chequer or hole.
#[derive(Component)]
#[require(InRound)]
struct Patch;

/// The resources that decide the floor's colours.
#[derive(SystemParam)]
struct FloorStyle<'w> {
    theme: Res<'w, Theme>,
    regions: Res<'w, Regions>,
    aids: Res<'w, Aids>,
}

fn spawn_patches(
    mut commands: Commands,
    mut cleared_to: ResMut<ClearedTo>,
    course: Res<Course>,
    visible: Res<VisibleArea>,
    stage: Res<Stage>,
    FloorStyle { theme, regions, aids }: FloorStyle,
) {
    *cleared_to = ClearedTo::Floor;
    if visible.is_far {
        return;
    }
    let floor_of = |cell| regions.floor(cell, &theme);
    let chequer = |cell| (shows_chequer(&course, cell) && !aids.values).then(|| theme.chequer(floor_of(cell)));
    for (square, colour) in grid::runs(visible.area, chequer) {
        commands.spawn((Patch, opaque::fill(square.as_rect(), colour, Layer::Heat)));
    }
    let pixels_of = |test: fn(&Board, Cell) -> bool| {
        grid::cells(visible.area).filter(|&cell| test(&course, cell)).count() as f32 * visible.scale.powi(2)
    };
    let background = stage.open.size().element_product() - pixels_of(|board, cell| !board.is_a_hole(cell));
    let is_drawn_anyway = regions.has_parts();

    // The heat map takes the floor's place, and needs the clear colour for its commonest shade.
    let (patches, layer) = if (is_drawn_anyway || background > pixels_of(shows_floor)) && !aids.values {
        *cleared_to = ClearedTo::Background;
        (grid::patches(visible.area, |cell| shows_floor(&course, cell).then(|| floor_of(cell))), Layer::Floor)
    } else {
        (grid::patches(visible.area, |cell| course.is_a_hole(cell).then_some(theme.background)), Layer::Holes)
    };
    for (patch, colour) in patches {
        commands.spawn((Patch, opaque::fill(patch.as_rect(), colour, layer)));
    }
}

/// Returns whether a cell is one of the tinted squares of the floor's chequered pattern.
fn shows_chequer(board: &Board, cell: Cell) -> bool {
    (cell.x + cell.y).is_multiple_of(2) && shows_floor(board, cell)
}

fn shows_floor(board: &Board, cell: Cell) -> bool {
    !board.is_a_hole(cell) && !board.is_block(cell) && !terrain::is_ground(board.tile(cell))
}
