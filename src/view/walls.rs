//! Draws the walls in view: as an entity for each straight run, or from afar as one texture.

use bevy::{image::ImageSampler, platform::collections::HashSet, prelude::*};

use super::{
    Layer, Picture, Regions, Theme, ViewStep,
    grid::{self, WallRun},
    opaque::{self, MosaicAssets},
    visible::{self, VisibleArea},
};
use crate::{
    game::{Course, InRound},
    maze::{Cell, Direction, Maze},
};

/// The thickness of a wall, as a share of a cell.
pub const WALL_THICKNESS: f32 = 0.09;
/// The thinnest wall whose ends are rounded, in pixels. A thinner one has no room for that.
const THINNEST_ROUNDED: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    let draw = (visible::clear::<Scenery>, spawn_walls).chain();
    app.add_systems(Update, draw.run_if(visible::is_stale).in_set(ViewStep::Draw));
}

/// Marks everything that this module draws, so that it can be cleared.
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
    regions: Res<Regions>,
) {
    if visible.is_far {
        let districts = visible.sample(|cell| Some(regions.floor_from_afar(cell, &theme)));
        commands.spawn((Scenery, visible.cover(districts, Layer::Floor, &mut assets)));
        if let Some((picture, layer)) = walls_from_afar(&course, &visible, &theme, &regions) {
            commands.spawn((Scenery, visible.cover(picture, layer, &mut assets)));
        }
        return;
    }
    let thickness = thickness(&visible);
    let shadow_of = |rect: Rect| {
        let strip = Rect { min: rect.min.with_y(rect.max.y), max: rect.max + Vec2::Y * thickness };
        (Scenery, opaque::fill(strip, theme.shadow(), Layer::Shadows))
    };
    for run in grid::block_runs(&course, visible.area).iter().map(URect::as_rect) {
        commands.spawn((Wall, opaque::fill(run, theme.block(), Layer::Blocks)));
        commands.spawn(shadow_of(run));
    }
    let runs = grid::wall_runs(&course, visible.area);
    let pixels = (thickness * visible.scale).round();
    let is_rounded = pixels >= THINNEST_ROUNDED;
    for run in &runs {
        let rect = if is_rounded { run.between_its_ends(thickness) } else { run.covering(thickness) };
        commands.spawn((Wall, opaque::fill(rect, theme.wall, Layer::Walls)));
        if run.from.y == run.to.y {
            commands.spawn(shadow_of(rect));
        }
    }
    if is_rounded {
        let image = assets.images.add(Picture::dot(pixels as u32, theme.wall).into_image(ImageSampler::nearest()));
        let dot = Sprite { image, custom_size: Some(Vec2::splat(thickness)), ..default() };
        for end in open_ends(&runs) {
            commands.spawn((Scenery, dot.clone(), Layer::WallEnds.at(end.as_vec2())));
        }
    }
}

/// Returns the ends of the walls, except those that run into the side of another wall.
fn open_ends(runs: &[WallRun]) -> HashSet<UVec2> {
    let mut ends: HashSet<UVec2> = runs.iter().flat_map(|run| [run.from, run.to]).collect();
    for run in runs {
        let along = (run.to - run.from).min(UVec2::ONE);
        for step in 1..(run.to - run.from).max_element() {
            ends.remove(&(run.from + along * step));
        }
    }
    ends
}

/// Returns the thickness of a wall in cells, rounded to a whole number of pixels.
pub(super) fn thickness(visible: &VisibleArea) -> f32 {
    (visible.scale * WALL_THICKNESS).round().max(1.0) / visible.scale
}

/// Returns the rectangles of the walls on the sides of one cell.
pub(super) fn around_cell(maze: &Maze, cell: Cell, thickness: f32) -> impl Iterator<Item = Rect> {
    let closed = Direction::ALL.into_iter().filter(move |&side| !maze.is_open(cell, side)).map(grid::unit);
    closed.map(move |side| Rect::from_center_size(grid::centre(cell) + side / 2.0, side.perp().abs() + thickness))
}

/// Returns a picture of the walls for a distant view, or `None` if the cells are too small to hold lines. The closer
/// the lines lie, the fainter they are, so that they do not become noise.
fn walls_from_afar(
    course: &Course,
    visible: &VisibleArea,
    theme: &Theme,
    regions: &Regions,
) -> Option<(Picture, Layer)> {
    if course.is_made_of_blocks() {
        return Some((visible.sample(|cell| course.is_block(cell).then(|| theme.block())), Layer::Blocks));
    }
    if visible.scale < 2.0 {
        return None;
    }
    let side = visible.scale as u32;
    let strength = (0.09 * (visible.scale - 1.0)).min(1.0);
    let mut picture = visible.blank_picture(visible.scale);
    let last = picture.size - 1;
    for run in grid::wall_runs(course, visible.area) {
        let [from, to] = [run.from, run.to].map(|corner| ((corner - visible.area.min) * side).min(last));
        let beside = visible.area.min + from / side;
        let colour = regions.floor_from_afar(Cell::new(beside.x, beside.y), theme).mix(theme.wall, strength);
        for pixel in grid::cells(URect { min: from, max: to + 1 }) {
            picture.set(grid::corner(pixel), colour);
        }
    }
    Some((picture, Layer::Walls))
}
