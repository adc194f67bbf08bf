//! Draws the specks that a racer throws up from a tile: splashes, frost, and the sparks of a portal, a key or a door.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Layer, Rgb, Theme, ViewStep, grid, terrain};
use crate::{
    game::{Course, InRound, Mover},
    maze::{Cell, Tile},
    settings::Settings,
};

const SPECK_SECONDS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Mover, SpeckEmitter>();
    let is_wanted = terrain::maze_has_terrain.and_then(|settings: Res<Settings>| !settings.reduced_motion);
    app.add_systems(Update, (throw_specks.run_if(is_wanted), move_specks).in_set(ViewStep::Draw));
}

#[derive(Component, Default)]
struct SpeckEmitter {
    /// The mover's count of moves in the previous frame, by which an arrival is detected.
    moves_seen: u32,
}

#[derive(Component)]
#[require(InRound)]
struct Speck {
    /// The velocity in cells a second.
    velocity: Vec2,
    age: f32,
}

/// The specks that are thrown up at once, for example by a tile when a mover arrives on it.
pub(super) struct Burst {
    pub count: u8,
    /// The speed in cells a second.
    pub speed: f32,
    pub colour: Rgb,
}

fn burst_of(tile: Tile, theme: &Theme) -> Option<Burst> {
    match tile {
        Tile::Mud => Some(Burst { count: 5, speed: 1.4, colour: theme.tiles.ripple }),
        Tile::Ice => Some(Burst { count: 2, speed: 0.7, colour: theme.tiles.glint }),
        Tile::Portal(_) | Tile::Key(_) | Tile::Door(_) => {
            Some(Burst { count: 10, speed: 2.4, colour: theme.tiles.colour_of(tile)? })
        }
        _ => None,
    }
}

fn throw_specks(
    mut commands: Commands,
    course: Res<Course>,
    theme: Res<Theme>,
    mut movers: Query<(&Mover, &Visibility, &mut SpeckEmitter)>,
) {
    for (mover, visibility, mut emitter) in &mut movers {
        let has_arrived = std::mem::replace(&mut emitter.moves_seen, mover.moves()) != mover.moves();
        if !has_arrived || visibility == Visibility::Hidden {
            continue;
        }
        if let Some(burst) = burst_of(course.tile(mover.cell()), &theme) {
            for cell in course.twin(mover.cell()).into_iter().chain([mover.cell()]) {
                spawn_burst(&mut commands, cell, &burst);
            }
        }
    }
}

pub(super) fn spawn_burst(commands: &mut Commands, cell: Cell, burst: &Burst) {
    let first_angle = rand::random_range(0.0..TAU);
    for number in 0..burst.count {
        let outwards = Vec2::from_angle(first_angle + TAU * f32::from(number) / f32::from(burst.count));
        let speck = Speck { velocity: outwards * burst.speed, age: 0.0 };
        let sprite = Sprite::from_color(burst.colour, Vec2::splat(0.11));
        commands.spawn((speck, sprite, Layer::Key.at(grid::centre(cell))));
    }
}

fn move_specks(mut commands: Commands, time: Res<Time>, mut specks: Query<(Entity, &mut Speck, &mut Transform)>) {
    for (entity, mut speck, mut transform) in &mut specks {
        speck.age += time.delta_secs();
        transform.translation += (speck.velocity * time.delta_secs()).extend(0.0);
        transform.scale = Vec2::splat((2.0 - 2.0 * speck.age / SPECK_SECONDS).clamp(0.0, 1.0)).extend(1.0);
        if speck.age > SPECK_SECONDS {
            commands.entity(entity).despawn();
        }
    }
}
