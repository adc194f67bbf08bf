//! Draws the round. It reads the rules' entities and resources, and never changes them.
//!
//! One world unit is one cell. Places are given in *grid space*, where `(0, 0)` is the maze's top
//! left corner and y grows downwards, and turned into world space only by [`Layer::at`].

mod aids;
mod art;
mod backdrop;
mod camera;
mod carried;
mod chase;
mod darkness;
mod effects;
mod faces;
mod figures;
mod floor;
mod fog;
mod gait;
mod grid;
mod heat;
mod knowledge;
mod motion;
mod opaque;
mod pen;
mod picture;
mod regions;
mod route;
mod sight;
mod specks;
mod strokes;
mod terrain;
mod theme;
mod trails;
mod visible;
mod walls;

pub use aids::{Aids, HeldKeys};
pub use art::{Expression, Face, Figure};
use bevy::prelude::*;
pub use camera::{Lens, Stage, Zoom};
pub use faces::Faces;
pub use fog::Sight;
pub use grid::{block_runs, floor_runs, thin_out, wall_runs};
#[cfg(test)]
pub use opaque::Opaque;
pub use picture::Picture;
pub use regions::Regions;
pub use theme::{Rgb, Theme};

use crate::game::Course;

pub fn plugin(app: &mut App) {
    use ViewStep::*;

    app.init_resource::<Theme>().init_resource::<strokes::StrokeImages>();
    let steps = (Place, Frame, (Cull, Draw).chain().run_if(Lens::is_aimed)).chain();
    app.configure_sets(Update, steps.in_set(ViewSystems).run_if(resource_exists::<Course>));
    app.add_plugins((
        opaque::plugin,
        motion::plugin,
        backdrop::plugin,
        camera::plugin,
        visible::plugin,
        walls::plugin,
        figures::plugin,
        trails::plugin,
        route::plugin,
        aids::plugin,
        heat::plugin,
        chase::plugin,
        knowledge::plugin,
        effects::plugin,
        fog::plugin,
    ));
    app.add_plugins((
        floor::plugin,
        terrain::plugin,
        gait::plugin,
        specks::plugin,
        carried::plugin,
        faces::plugin,
        regions::plugin,
    ));
}

/// The set of all the view's steps in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ViewSystems;

/// The steps of drawing a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ViewStep {
    /// Work out where the racers are between two ticks.
    Place,
    /// Point the camera.
    Frame,
    /// See which cells are in view.
    Cull,
    Draw,
}

/// The order in which things are drawn, from the bottom up.
#[derive(Clone, Copy)]
enum Layer {
    /// The background round the maze.
    Margin,
    Floor,
    /// The heat map, or else the floor's chequer.
    Heat,
    Holes,
    KnownCells,
    /// Mud and ice.
    Ground,
    /// The ripples on mud and the glints on ice.
    Pattern,
    Shadows,
    RobotTrail,
    DimTrail,
    PlayerTrail,
    Route,
    /// Arrows, portals, keys and doors.
    Marks,
    /// A figure that is passing under a bridge.
    UnderDeck,
    Deck,
    /// Trails and routes that cross a bridge.
    OverDeck,
    Blocks,
    Walls,
    WallEnds,
    KnownWalls,
    RouteFromAfar,
    Key,
    Fog,
    RememberedWalls,
    WallsInSight,
    Exit,
    Robot,
    Player,
    Effects,
    /// The ground of the screens' top and bottom bars.
    Bars,
}

impl Layer {
    /// Converts a place in grid space to a transform on this layer.
    fn at(self, place: Vec2) -> Transform {
        Transform::from_xyz(place.x, -place.y, f32::from(self as u8))
    }

    /// Stretches a unit square over `rect`.
    fn covering(self, rect: Rect) -> Transform {
        self.at(rect.center()).with_scale(rect.size().extend(1.0))
    }
}
