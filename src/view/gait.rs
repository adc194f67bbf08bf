//! Animates a figure on each tile: it wades, leans into a slide, ducks under a bridge and whirls through a portal.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{Lens, Turn, ViewStep, grid, terrain};
use crate::{
    game::{Course, Mover},
    maze::{Board, Direction, Tile},
    settings::Settings,
};

/// The time that a figure takes to come out of a portal.
const EMERGING_SECONDS: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Mover, Gait>();
    app.add_systems(Update, choose_gaits.run_if(terrain::maze_has_terrain).in_set(ViewStep::Place));
}

/// The state of a mover's animation on terrain.
#[derive(Component, Default)]
pub(super) struct Gait {
    pub pose: Pose,
    pub is_under_a_bridge: bool,
    /// The mover's count of moves in the previous frame, by which an arrival is detected.
    moves_seen: u32,
    /// The seconds left until the figure has come out of a portal.
    emerging: f32,
}

/// How a figure's sprite is stretched, rotated and lowered. A figure without a [`Gait`] can have this component.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub scale: Vec2,
    /// The rotation in radians, anticlockwise.
    pub tilt: f32,
    /// The offset in cells, downwards.
    pub sunk: f32,
}

impl Default for Pose {
    fn default() -> Self {
        Self { scale: Vec2::ONE, tilt: 0.0, sunk: 0.0 }
    }
}

impl Pose {
    pub fn scaled(scale: f32) -> Self {
        Self { scale: Vec2::splat(scale), ..default() }
    }
}

fn choose_gaits(
    course: Res<Course>,
    settings: Res<Settings>,
    time: Res<Time>,
    lens: Res<Lens>,
    mut movers: Query<(&Mover, &mut Gait)>,
) {
    for (mover, mut gait) in &mut movers {
        let has_arrived = std::mem::replace(&mut gait.moves_seen, mover.moves()) != mover.moves();
        let has_jumped = has_arrived && matches!(course.tile(mover.cell()), Tile::Portal(_));
        gait.emerging = if has_jumped { EMERGING_SECONDS } else { (gait.emerging - time.delta_secs()).max(0.0) };

        let is_at_a_bridge = [mover.cell(), mover.destination()].map(|cell| course.tile(cell)).contains(&Tile::Bridge);
        gait.is_under_a_bridge = is_at_a_bridge && matches!(mover.step(), Some(Direction::North | Direction::South));
        gait.pose = match gait.emerging {
            _ if settings.reduced_motion => Pose::default(),
            0.0 => pose_of(mover, &course, lens.turn),
            left => whirl(left / EMERGING_SECONDS),
        };
    }
}

fn pose_of(mover: &Mover, board: &Board, turn: Turn) -> Pose {
    let done = mover.fraction();
    let along_grid = mover.step().map_or(Vec2::ZERO, grid::unit);
    let along = turn.in_window(along_grid);
    let [left, entered] = [mover.cell(), mover.destination()].map(|cell| board.tile(cell));
    // The depth goes from 0 at the centre of the cell before, to 1 at the centre of the tile, and back to 0.
    let depth_in = |tile: Tile| f32::from(left == tile).lerp(f32::from(entered == tile), done);
    let usual = Pose::default();
    match (left, entered) {
        (_, Tile::Portal(_)) if mover.step().is_some() => whirl((2.0 * done - 1.0).max(0.0)),
        (_, Tile::Mud) | (Tile::Mud, _) => {
            let depth = depth_in(Tile::Mud);
            // The figure sways once for each unit of the mud's cost, so the rhythm is the same for every racer.
            let sways = mover.footing.mud_cost as f32;
            let sway = if entered == Tile::Mud { (done * sways * PI).sin() } else { 0.0 };
            Pose { scale: Vec2::new(1.0 + 0.08 * depth, 1.0 - 0.24 * depth), tilt: 0.22 * sway, sunk: 0.09 * depth }
        }
        (_, Tile::Ice) | (Tile::Ice, _) => {
            let stretch = (along.abs() * 0.2 - along.perp().abs() * 0.12) * depth_in(Tile::Ice);
            Pose { scale: Vec2::ONE + stretch, tilt: 0.35 * along.x * depth_in(Tile::Ice), ..usual }
        }
        (_, Tile::Bridge) | (Tile::Bridge, _) => {
            let height = depth_in(Tile::Bridge) * if along_grid.y == 0.0 { 0.2 } else { -0.15 };
            Pose { scale: Vec2::splat(1.0 + height), ..usual }
        }
        (_, Tile::Arrow(_)) => Pose { scale: Vec2::ONE + along.abs() * 0.25 * (done * PI).sin(), ..usual },
        (_, Tile::Door(_)) => Pose { scale: Vec2::ONE - along.perp().abs() * 0.3 * (done * PI).sin(), ..usual },
        (_, Tile::Key(_)) => Pose { sunk: -0.16 * (done * PI).sin(), ..usual },
        _ => usual,
    }
}

/// Returns the pose of a figure that spins into or out of a portal. `depth` is 0 outside and 1 inside.
fn whirl(depth: f32) -> Pose {
    Pose { scale: Vec2::splat(1.0 - 0.85 * depth), tilt: depth * PI, sunk: 0.0 }
}
