//! Draws the terrain tiles that are in view.

use bevy::{image::ImageSampler, platform::collections::HashMap, prelude::*};

use super::{
    Figure, HeldKeys, Layer, Theme, Turn, ViewStep, grid,
    opaque::{self, MosaicAssets},
    visible::{self, VisibleArea},
};
use crate::{
    game::{Course, InRound},
    maze::{KeyRing, Tile},
};

/// A key stays on its tile for the other racers, so one that the player holds is still drawn, faintly.
const HELD_KEY_OPACITY: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    let draw = (visible::clear::<TileShape>, spawn_tiles.run_if(maze_has_terrain)).chain();
    app.add_systems(
        Update,
        draw.run_if(visible::is_stale.or_eager(resource_changed::<HeldKeys>)).in_set(ViewStep::Draw),
    );
}

/// A run condition that holds while the maze has terrain.
pub(super) fn maze_has_terrain(course: Option<Res<Course>>) -> bool {
    course.is_some_and(|course| !course.is_plain())
}

#[derive(Component)]
#[require(InRound)]
struct TileShape;

fn spawn_tiles(
    mut commands: Commands,
    mut assets: MosaicAssets,
    course: Res<Course>,
    visible: Res<VisibleArea>,
    theme: Res<Theme>,
    held: Res<HeldKeys>,
) {
    if visible.is_far {
        let picture = visible.sample(|cell| theme.tiles.colour_of(course.tile(cell)));
        commands.spawn((TileShape, visible.cover(picture, Layer::Ground, &mut assets)));
        return;
    }
    let ground =
        |cell| Some(course.tile(cell)).filter(|&tile| is_ground(tile)).and_then(|tile| theme.tiles.colour_of(tile));
    for (patch, colour) in grid::patches(visible.area, ground) {
        commands.spawn((TileShape, opaque::fill(patch.as_rect(), colour, Layer::Ground)));
    }
    let mut places = HashMap::<Tile, Vec<Vec2>>::new();
    for cell in grid::cells(visible.area).filter(|&cell| course.tile(cell) != Tile::Floor) {
        places.entry(course.tile(cell)).or_default().push(grid::corner(cell).as_vec2());
    }
    for (tile, corners) in places {
        let (picture, part) = figure_of(tile, held.0).draw(&theme, visible.scale as u32, 0.0, default()).cropped();
        let rects = corners.into_iter().map(|corner| part.translate(corner));
        if is_ground(tile) {
            let pattern = assets.add(picture);
            rects.for_each(|rect| _ = commands.spawn((TileShape, opaque::stamp(rect, &pattern, Layer::Pattern))));
            continue;
        }
        let image = assets.images.add(picture.into_image(ImageSampler::nearest()));
        let opacity = if matches!(tile, Tile::Key(key) if held.0.has(key)) { HELD_KEY_OPACITY } else { 1.0 };
        let sprite =
            Sprite { image, color: Color::WHITE.with_alpha(opacity), custom_size: Some(Vec2::ONE), ..default() };
        let layer = if tile == Tile::Bridge { Layer::Deck } else { Layer::Marks };
        // An arrow or a bridge turns with the maze, and an emblem stays upright.
        let turn = if matches!(tile, Tile::Arrow(_) | Tile::Bridge) { Turn::Upright } else { visible.turn };
        let off_centre = part.center() - 0.5;
        for rect in rects {
            let rect = rect.translate(turn.in_grid(off_centre) - off_centre);
            commands.spawn((TileShape, sprite.clone(), layer.covering(rect).with_rotation(turn.rotation())));
        }
    }
}

/// Returns whether a tile fills its cell and hides the floor.
pub(super) fn is_ground(tile: Tile) -> bool {
    matches!(tile, Tile::Mud | Tile::Ice)
}

fn figure_of(tile: Tile, held: KeyRing) -> Figure {
    match tile {
        Tile::Door(key) if held.has(key) => Figure::OpenDoor(key),
        _ => Figure::Tile(tile),
    }
}
