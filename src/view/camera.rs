//! Fits the maze to its part of the window, or follows the player through a large one.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::SystemParam,
    prelude::*,
    window::PrimaryWindow,
};

use super::{Turn, ViewStep, grid, motion::Place};
use crate::{
    game::{Clock, Course, Followed, Phase, Round, Viewpoint},
    maze::Cell,
    settings::Settings,
    setup::{RobotKind, Ticks},
};

/// The smallest readable cell, in logical pixels. With smaller cells the camera follows the player.
const SMALLEST_PLAIN_CELL: f32 = 9.0;
/// The smallest readable cell of a maze with terrain, in logical pixels.
const SMALLEST_TERRAIN_CELL: f32 = 17.0;
/// The size of a cell while the camera follows the player, in logical pixels.
const CELL_WHEN_FOLLOWING: f32 = 28.0;
/// The stage is at least this many cells high, however far the player zooms in.
const FEWEST_ROWS: f32 = 5.0;
/// The camera zooms in on the player this long before Go, so that they have time to get their bearings.
const ZOOM_IN_BEFORE_GO: Ticks = Ticks::from_millis(1000);
/// Gliding through the zoom levels of a larger maze would respawn its walls every frame.
const MOST_CELLS_TO_GLIDE: usize = 10_000;
/// The rate, per second, at which the camera closes the gap to its target.
const GLIDE_RATE: f32 = 14.0;
const ZOOM_STEP: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Stage>().init_resource::<Lens>().init_resource::<Zoom>();
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, (aim_lens, point_camera).chain().in_set(ViewStep::Frame));
}

/// The part of the window that the user interface leaves free, in physical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Stage {
    /// The area that no panel covers.
    pub open: Rect,
    /// The part of `open` that the maze is fitted to.
    pub maze: Rect,
}

/// The number of steps by which the player has zoomed in from the camera's own choice. A negative number zooms out.
#[derive(Resource, Default)]
pub struct Zoom(pub i32);

/// How grid space maps onto the window, in physical pixels.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Lens {
    /// The side of a cell.
    pub scale: f32,
    /// Where the origin of grid space is.
    pub origin: Vec2,
    pub turn: Turn,
    /// The scale that the camera is gliding towards. It equals `scale` once the glide has ended.
    pub(super) settled_scale: f32,
    /// The area that the maze is fitted to, which glides towards [`Stage::maze`].
    stage: Rect,
    /// The point in grid space that the camera follows.
    focus: Vec2,
}

impl Lens {
    pub fn centre_of(&self, cell: Cell) -> Vec2 {
        self.origin + self.turn.in_window(grid::centre(cell) * self.scale)
    }

    /// Converts a pixel of the window to grid space.
    fn place_at(&self, pixel: Vec2) -> Vec2 {
        self.turn.in_grid(pixel - self.origin) / self.scale
    }

    /// Converts a rectangle of the window to grid space.
    pub(super) fn rect_under(&self, pixels: Rect) -> Rect {
        Rect::from_corners(self.place_at(pixels.min), self.place_at(pixels.max))
    }

    /// Returns the cell under a pixel of the window, or the nearest one to it.
    pub fn cell_at(&self, pixel: Vec2, course: &Course) -> Cell {
        let at = self.place_at(pixel).as_uvec2().min(grid::corner(course.size().last_cell()));
        Cell::new(at.x, at.y)
    }

    /// Returns the part of the grid that is in view, in cells.
    pub fn window(&self) -> Rect {
        self.rect_under(self.stage)
    }

    pub fn cells_in_view(&self, course: &Course) -> impl Iterator<Item = Cell> + use<> {
        grid::cells(self.area_under(self.stage, course))
    }

    /// Returns the cells of the maze that a rectangle of the window overlaps.
    pub(super) fn area_under(&self, pixels: Rect, course: &Course) -> URect {
        let extent = grid::extent(course.size());
        let Rect { min, max } = self.rect_under(pixels);
        URect { min: min.floor().as_uvec2().min(extent), max: max.ceil().as_uvec2().min(extent) }
    }

    /// A run condition that holds once the lens has a scale. It has none until the screens have set the [`Stage`].
    pub(super) fn is_aimed(lens: Res<Self>) -> bool {
        lens.scale > 0.0
    }
}

fn spawn_camera(mut commands: Commands) {
    // Multisampling halves the frame rate without a GPU. Edges are smoothed in the textures.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// What the camera is pointed at.
#[derive(SystemParam)]
struct CameraSubject<'w, 's> {
    course: Res<'w, Course>,
    round: Res<'w, Round>,
    phase: Res<'w, Phase>,
    clock: Res<'w, Clock>,
    player: Single<'w, 's, &'static Place, With<Viewpoint>>,
    followed: Option<Single<'w, 's, (), With<Followed>>>,
}

/// Chooses the scale and position of the maze for this frame, and keeps the zoom within its limits.
fn aim_lens(
    mut lens: ResMut<Lens>,
    mut zoom: ResMut<Zoom>,
    stage: Res<Stage>,
    CameraSubject { course, round, phase, clock, player, followed }: CameraSubject,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    // A program draws its walls and its text for an upright maze.
    let turn =
        if round.setup.has_robot(RobotKind::Program) { Turn::Upright } else { Turn::of(course.size(), window.size()) };
    let is_new_round = course.is_added();
    if is_new_round || lens.turn != turn {
        *lens = Lens { turn, ..default() };
    }
    if stage.maze.is_empty() {
        return;
    }
    let extent = grid::extent(course.size()).as_vec2();
    let density = window.scale_factor();
    let size_in_grid = |area: Rect| turn.in_grid(area.size()).abs();
    let closest = size_in_grid(stage.maze).y / FEWEST_ROWS;
    let whole = whole_pixels((size_in_grid(stage.maze) / extent).min_element().min(closest));
    // If no seat is followed, the whole maze always stays in view.
    let largest = if followed.is_some() { closest } else { whole };
    let may_follow = *phase != Phase::Over && clock.countdown <= ZOOM_IN_BEFORE_GO && followed.is_some();
    // The board at the start decides, so that the camera does not move when the first tile is laid during a round.
    let smallest = if round.board.is_plain() { SMALLEST_PLAIN_CELL } else { SMALLEST_TERRAIN_CELL };
    let usual = if may_follow && whole < smallest * density { CELL_WHEN_FOLLOWING * density } else { whole };
    let steps_to = |scale: f32| (scale / usual).log(ZOOM_STEP);
    zoom.0 = zoom.0.min(steps_to(largest).floor() as i32).max(steps_to(whole).floor() as i32);
    let wanted = whole_pixels(usual * ZOOM_STEP.powi(zoom.0)).max(whole);

    let mut next = Lens { settled_scale: wanted, scale: wanted, stage: stage.maze, focus: player.0, ..*lens };
    if lens.scale > 0.0 && !settings.reduced_motion {
        let glide = 1.0 - (-GLIDE_RATE * time.delta_secs()).exp();
        let towards = |from: Vec2, to: Vec2| if from.distance(to) < 1.0 { to } else { from.lerp(to, glide) };
        next.stage =
            Rect { min: towards(lens.stage.min, stage.maze.min), max: towards(lens.stage.max, stage.maze.max) };
        next.focus = lens.focus.lerp(player.0, glide / 2.0);
        if course.size().cell_count() <= MOST_CELLS_TO_GLIDE && (lens.scale - wanted).abs() > 0.05 {
            next.scale = lens.scale.lerp(wanted, glide);
        }
    }
    // Follow on an axis only while the maze overflows it, and never past the maze's edge.
    let slack = ((extent - size_in_grid(next.stage) / next.scale) / 2.0).max(Vec2::ZERO);
    let middle = next.focus.clamp(extent / 2.0 - slack, extent / 2.0 + slack);
    next.origin = (next.stage.center() - turn.in_window(middle * next.scale)).round();
    *lens = next;
}

/// Rounds a scale of 2 or more down to a whole number of pixels, so that every wall is equally thick.
fn whole_pixels(scale: f32) -> f32 {
    if scale >= 2.0 { scale.floor() } else { scale }
}

/// Moves Bevy's camera to match the [`Lens`].
fn point_camera(
    lens: Res<Lens>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    if let (Projection::Orthographic(projection), true) = (&mut *projection, lens.scale > 0.0) {
        // The quarter pixel keeps the edges of walls off pixel centres, where rounding would vary.
        let middle = lens.place_at(window.physical_size().as_vec2() / 2.0 - 0.25);
        transform.translation = Vec3::new(middle.x, -middle.y, 0.0);
        transform.rotation = lens.turn.rotation();
        projection.scale = window.scale_factor() / lens.scale;
    }
}
