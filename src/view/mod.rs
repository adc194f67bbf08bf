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
mod room;
mod route;
mod rush;
mod sight;
mod specks;
mod strokes;
mod terrain;
mod theme;
mod trails;
mod turn;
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
pub use turn::Turn;
pub use walls::WALL_THICKNESS;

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
        rush::plugin,
        room::plugin,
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

/// The order in which things are drawn, from the bottom up. A variant's index is its z coordinate, so each layer covers
/// the layers that are listed before it.
#[derive(Clone, Copy)]
enum Layer {
    /// The background round the maze.
    Margin,
    /// The floor's colour is drawn here, unless the window is already cleared to that colour.
    Floor,
    /// The heat map, or else the floor's chequer.
    Heat,
    /// Cells outside a level's outline are painted here in the background colour.
    Holes,
    /// A tint marks the cells that the Explorer or the Learner has stood on.
    KnownCells,
    /// Mud and ice.
    Ground,
    /// The ripples on mud and the glints on ice.
    Pattern,
    /// Walls and solid cells cast a strip of shadow along their lower edges.
    Shadows,
    /// This layer holds the robots' trails and the monsters' planned routes.
    RobotTrail,
    /// A person's trail is drawn dimly here where they have walked back along it.
    DimTrail,
    /// This layer holds the bright parts of every person's trail.
    PlayerTrail,
    /// The best route is drawn here as a line of dots, once the round is decided.
    Route,
    /// Arrows, portals, keys and doors.
    Marks,
    /// A figure that is passing under a bridge.
    UnderDeck,
    /// A deck is the top of a bridge, which hides whatever passes under it.
    Deck,
    /// Trails and routes that cross a bridge.
    OverDeck,
    /// This layer holds the solid cells of a maze whose walls fill whole cells.
    Blocks,
    /// This layer holds the thin walls between cells.
    Walls,
    /// A dot rounds off each end of a thin wall.
    WallEnds,
    /// The walls that the Explorer or the Learner has found are drawn again here in the robot's colour.
    KnownWalls,
    /// When the view is zoomed far out, the best route is drawn here, so that the walls do not hide it.
    RouteFromAfar,
    /// This layer holds Chase's keys, a level's companion ghost, the specks thrown up from tiles, and Rush's sparks,
    /// warnings and flashes. A room's racers who have arrived are here too.
    Key,
    /// The fog hides the cells that have not been seen, and dims those that are no longer in sight.
    Fog,
    /// The walls that have been seen are drawn again here, dimly, because the fog covers half of their thickness.
    RememberedWalls,
    /// The walls that are in sight now are drawn again here at full brightness.
    WallsInSight,
    /// The exit's flag or lock is above the fog, so that the fog does not hide it.
    Exit,
    /// This layer holds every rival that is not a person: robots, monsters and a ghost that is being raced. It
    /// also holds the racers on other machines.
    Robot,
    /// This layer holds every person's figure, including the guests at a party.
    Player,
    /// This layer holds short animations such as confetti, the keys that racers carry, and a stalled robot's sign.
    Effects,
    /// The backgrounds of the screen's top and bottom bars cover any part of the maze that extends under them.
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
