//! An entity for each straight run of wall in view.

use bevy::prelude::*;

use super::{
    Layer, Picture, Theme, ViewStep, grid,
    opaque::{self, MosaicAssets},
    visible::{self, VisibleArea},
};
use crate::{
    game::{Course, InRound},
    maze::{Cell, Direction, Maze},
};

/// As a share of a cell.
const THICKNESS: f32 = 0.09;

pub(super) fn plugin(app: &mut App) {
    let draw = (visible::clear::<Scenery>, spawn_walls).chain();
    app.add_systems(Update, draw.run_if(visible::is_stale).in_set(ViewStep::Draw));
}

#[derive(Component, Default)]
#[require(InRound)]
struct Scenery;

/// A straight run of thin wall, or of blocks.
#[derive(Component)]
#[require(Scenery)]
pub struct Wall;

fn spawn_walls(
    mut commands: Commands,
    mut assets: MosaicAssets,
    course: Res<Course>,
    visible: Res<VisibleArea>,
    theme: Res<Theme>,
) {
    if visible.is_far {
        let (picture, layer) = walls_from_afar(&course, &visible, &theme);
        commands.spawn((Scenery, visible.cover(picture, layer, &mut assets)));
        return;
    }
    for run in grid::block_runs(&course, visible.area).iter().map(URect::as_rect) {
        commands.spawn((Wall, opaque::fill(run, theme.block(), Layer::Blocks)));
    }
    let thickness = thickness(&visible);
    for run in grid::wall_runs(&course, visible.area) {
        let rect = Rect::from_corners(run.from.as_vec2(), run.to.as_vec2()).inflate(thickness / 2.0);
        commands.spawn((Wall, opaque::fill(rect, theme.wall, Layer::Walls)));
        if theme.persona.is_some() && run.from.y == run.to.y {
            let shadow = rect.translate(Vec2::Y * thickness);
            commands.spawn((Scenery, opaque::fill(shadow, theme.shadow(), Layer::Shadows)));
        }
    }
}

/// In cells, and a whole number of pixels.
pub(super) fn thickness(visible: &VisibleArea) -> f32 {
    (visible.scale * THICKNESS).round().max(1.0) / visible.scale
}

/// The walls on the sides of one cell.
pub(super) fn round_cell(maze: &Maze, cell: Cell, thickness: f32) -> impl Iterator<Item = Rect> {
    let closed = Direction::ALL.into_iter().filter(move |&side| !maze.is_open(cell, side)).map(grid::unit);
    closed.map(move |side| Rect::from_center_size(grid::centre(cell) + side / 2.0, side.perp().abs() + thickness))
}

fn walls_from_afar(course: &Course, visible: &VisibleArea, theme: &Theme) -> (Picture, Layer) {
    if course.is_made_of_blocks() {
        return (visible.sample(|cell| course.is_block(cell).then(|| theme.block())), Layer::Blocks);
    }
    if visible.scale < 2.0 {
        // There is no room for lines, so a pixel shows how walled-in its cell is.
        let shades = [0.3, 0.22, 0.13, 0.06, 0.0].map(|share| theme.floor.mix(theme.wall, share));
        return (visible.sample(|cell| Some(shades[course.exits(cell).len()])), Layer::Shading);
    }
    let side = visible.scale as u32;
    let mut picture = visible.blank_picture(visible.scale);
    let last = picture.size - 1;
    for run in grid::wall_runs(course, visible.area) {
        let [from, to] = [run.from, run.to].map(|corner| ((corner - visible.area.min) * side).min(last));
        for pixel in grid::cells(URect { min: from, max: to + 1 }) {
            picture.set(grid::corner(pixel), theme.wall);
        }
    }
    (picture, Layer::Walls)
}
