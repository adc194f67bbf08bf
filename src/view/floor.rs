//! The floor, and the holes that give a level its outline.
//!
//! Clearing the window costs next to nothing. So it is cleared to the floor or to the background, whichever there is
//! more of, and only the other is drawn.

use bevy::prelude::*;

use super::{
    Aids, Layer, Stage, Theme, ViewStep, grid, opaque, terrain,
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

#[derive(Resource, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum ClearedTo {
    #[default]
    Floor,
    Background,
}

#[derive(Component)]
#[require(InRound)]
struct Patch;

fn spawn_patches(
    mut commands: Commands,
    mut cleared_to: ResMut<ClearedTo>,
    course: Res<Course>,
    visible: Res<VisibleArea>,
    stage: Res<Stage>,
    theme: Res<Theme>,
    aids: Res<Aids>,
) {
    *cleared_to = ClearedTo::Floor;
    if visible.is_far {
        return;
    }
    let patches_of =
        |test: fn(&Board, Cell) -> bool| grid::patches(visible.area, |cell| test(&course, cell).then_some(()));
    let pixels_of = |patches: &[(URect, ())]| {
        patches.iter().map(|(patch, ())| patch.size().element_product()).sum::<u32>() as f32 * visible.scale.powi(2)
    };
    let is_chequered = theme.persona.is_some() && !aids.values;
    for (square, ()) in is_chequered.then(|| patches_of(shows_chequer)).into_iter().flatten() {
        commands.spawn((Patch, opaque::fill(square.as_rect(), theme.chequer(), Layer::Heat)));
    }
    let floor = patches_of(shows_floor);
    let background = stage.open.size().element_product() - pixels_of(&patches_of(|board, cell| !board.is_a_hole(cell)));

    // The heat map takes the floor's place, and has a use of its own for the clearing.
    let (patches, colour, layer) = if background > pixels_of(&floor) && !aids.values {
        *cleared_to = ClearedTo::Background;
        (floor, theme.floor, Layer::Shading)
    } else {
        (patches_of(Board::is_a_hole), theme.background, Layer::Holes)
    };
    for (patch, ()) in patches {
        commands.spawn((Patch, opaque::fill(patch.as_rect(), colour, layer)));
    }
}

fn shows_chequer(board: &Board, cell: Cell) -> bool {
    (cell.x + cell.y).is_multiple_of(2) && shows_floor(board, cell)
}

fn shows_floor(board: &Board, cell: Cell) -> bool {
    !board.is_a_hole(cell) && !board.is_block(cell) && !terrain::is_ground(board.tile(cell))
}
