//! Chooses which chunks of the maze to draw, and in how much detail, so that a maze of a million
//! cells costs no more than a screenful.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{
    Layer, Lens, Picture, Rgb, Theme, Turn, ViewStep, grid,
    opaque::{self, MosaicAssets},
};
use crate::{
    game::{Course, InRound},
    maze::Cell,
};

/// The side of a chunk, in cells.
const CHUNK: u32 = 16;
/// With more cells in view than this, the maze is drawn as one texture.
const MOST_CELLS_AS_ENTITIES: u32 = 6_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<VisibleArea>();
    app.add_systems(Update, find_visible_area.in_set(ViewStep::Cull));
}

/// The part of the maze that is drawn. Whatever is drawn from the maze is drawn again when this changes.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(super) struct VisibleArea {
    /// The cells of the chunks that are in view.
    pub area: URect,
    /// The side of a cell, in pixels.
    pub scale: f32,
    /// Whether so much is in view that the maze is drawn as textures, and not with an entity for each wall.
    pub is_far: bool,
    pub turn: Turn,
}

impl VisibleArea {
    pub fn contains(&self, cell: Cell) -> bool {
        grid::corner(cell).cmpge(self.area.min).all() && grid::corner(cell).cmplt(self.area.max).all()
    }

    /// Returns a transparent picture of the area, with `per_cell` pixels to a cell.
    pub fn blank_picture(&self, per_cell: f32) -> Picture {
        Picture::filled((self.area.size().as_vec2() * per_cell).ceil().as_uvec2().max(UVec2::ONE), [0; 4])
    }

    /// Returns a picture of the area with at most one pixel to a cell, each given by `colour_of`.
    pub fn sample(&self, colour_of: impl Fn(Cell) -> Option<Rgb>) -> Picture {
        self.sample_pixels(|cell| colour_of(cell).map_or([0; 4], Rgb::rgba))
    }

    pub fn sample_pixels(&self, pixel_of: impl Fn(Cell) -> [u8; 4]) -> Picture {
        let per_cell = self.scale.min(1.0);
        let size = (self.area.size().as_vec2() * per_cell).ceil().as_uvec2().max(UVec2::ONE);
        let cell_at = |pixel: Cell| self.area.min + (grid::corner(pixel).as_vec2() / per_cell).as_uvec2();
        let pixels =
            grid::cells(URect::from_corners(UVec2::ZERO, size)).map(cell_at).map(|at| pixel_of(Cell::new(at.x, at.y)));
        Picture { size, pixels: pixels.collect() }
    }

    /// Lays `picture` over the area.
    pub fn cover(&self, picture: Picture, layer: Layer, assets: &mut MosaicAssets) -> impl Bundle + use<> {
        (opaque::mosaic(self.area.as_rect(), picture, layer, assets), InRound)
    }
}

fn find_visible_area(
    mut visible: ResMut<VisibleArea>,
    lens: Res<Lens>,
    course: Res<Course>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let in_view = lens.area_under(Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2()), &course);
    let is_covered = visible.area.union(in_view) == visible.area;
    if is_covered && visible.scale == lens.settled_scale && visible.turn == lens.turn && !course.is_changed() {
        return;
    }
    let area = URect {
        min: in_view.min / CHUNK * CHUNK,
        max: ((in_view.max / CHUNK + 1) * CHUNK).min(grid::extent(course.size())),
    };
    let is_far = in_view.size().element_product() > MOST_CELLS_AS_ENTITIES && lens.settled_scale < 16.0;
    *visible = VisibleArea { area, scale: lens.settled_scale, is_far, turn: lens.turn };
}

/// Despawns what was drawn with the marker `M`, so that the system after it can draw afresh.
pub(super) fn clear<M: Component>(mut commands: Commands, drawn: Query<Entity, With<M>>) {
    for entity in &drawn {
        commands.entity(entity).despawn();
    }
}

/// A run condition that holds when the visible area or the theme has changed, so that the maze must be drawn again.
pub(super) fn is_stale(visible: Res<VisibleArea>, theme: Res<Theme>) -> bool {
    visible.is_changed() || theme.is_changed()
}
