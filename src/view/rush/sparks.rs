//! Draws the sparks. A spark that is collected bursts, and flies to the player.

use std::f32::consts::{FRAC_PI_2, TAU};

use bevy::prelude::*;

use crate::{
    game::{InRound, Spark, Viewpoint},
    maze::Cell,
    settings::Settings,
    view::{
        Figure, Theme,
        gait::Pose,
        grid,
        motion::Place,
        specks::{self, Burst},
    },
};

/// The size of a spark, as a share of a racer's figure.
const SCALE: f32 = 0.74;
const TWINKLES_PER_SECOND: f32 = 0.8;
const FLIGHT_SECONDS: f32 = 0.28;

/// The figure of a spark. It is an entity of its own, because the rules despawn a spark as soon as it is collected.
#[derive(Component)]
#[require(InRound)]
pub(super) struct SparkFigure {
    spark: Entity,
    cell: Cell,
}

/// Marks the figure of a spark that has been collected and is on its way to the player.
#[derive(Component, Default)]
pub(super) struct Flight {
    seconds: f32,
}

pub(super) fn spawn_figures(mut commands: Commands, new_sparks: Query<(Entity, &Spark), Added<Spark>>) {
    for (spark, &Spark(cell)) in &new_sparks {
        let figure = Figure::Spark { is_lit: true };
        commands.spawn((SparkFigure { spark, cell }, figure, Place(grid::centre(cell)), Pose::scaled(SCALE)));
    }
}

/// Starts the flight of each spark that has been collected. With reduced motion the spark just disappears.
pub(super) fn notice_collection(
    mut commands: Commands,
    theme: Res<Theme>,
    settings: Res<Settings>,
    sparks: Query<(), With<Spark>>,
    figures: Query<(Entity, &SparkFigure), Without<Flight>>,
) {
    for (entity, figure) in figures.iter().filter(|(_, figure)| !sparks.contains(figure.spark)) {
        if settings.reduced_motion {
            commands.entity(entity).despawn();
        } else {
            commands.entity(entity).insert(Flight::default());
            specks::spawn_burst(&mut commands, figure.cell, &Burst { count: 10, speed: 2.4, colour: theme.star });
        }
    }
}

pub(super) fn twinkle(
    time: Res<Time>,
    settings: Res<Settings>,
    mut figures: Query<(&SparkFigure, &mut Pose), Without<Flight>>,
) {
    let depth = if settings.reduced_motion { 0.0 } else { 0.07 };
    for (figure, mut pose) in &mut figures {
        // The phase depends on the cell, so that the sparks do not all swell together.
        let phase = (figure.cell.x + 2 * figure.cell.y) as f32;
        let wave = (time.elapsed_secs_wrapped() * TWINKLES_PER_SECOND * TAU + phase).sin();
        *pose = Pose::scaled(SCALE * (1.0 + depth * wave));
    }
}

pub(super) fn fly_to_player(
    mut commands: Commands,
    time: Res<Time>,
    player: Single<&Place, (With<Viewpoint>, Without<Flight>)>,
    mut figures: Query<(Entity, &SparkFigure, &mut Flight, &mut Place, &mut Pose)>,
) {
    for (entity, figure, mut flight, mut place, mut pose) in &mut figures {
        flight.seconds += time.delta_secs();
        let done = flight.seconds / FLIGHT_SECONDS;
        if done >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        place.0 = grid::centre(figure.cell).lerp(player.0, done * done);
        *pose = Pose { tilt: done * FRAC_PI_2, ..Pose::scaled(SCALE * 1.5.lerp(0.5, done)) };
    }
}
