//! Sparks, and the other things that the player collects by passing over them.

use bevy::prelude::*;

use super::RushStage;
use crate::{
    game::{Course, InRound, Mover, Person, Robot},
    maze::{Cell, Tile},
};

/// A spark that lies on this cell.
#[derive(Component, Clone, Copy, Debug)]
#[require(InRound)]
pub struct Spark(pub Cell);

/// Collects the sparks within the player's reach, and counts the cells of mud and ice that the player enters.
pub(super) fn collect(
    mut commands: Commands,
    mut stage: ResMut<RushStage>,
    course: Res<Course>,
    player: Single<&Mover, (With<Person>, Without<Robot>)>,
    mut robot: Single<&mut Mover, With<Robot>>,
    sparks: Query<(Entity, &Spark)>,
) {
    let cell = player.cell();
    let loadout = stage.plan.loadout;
    for (spark, _) in sparks.iter().filter(|(_, spark)| spark.0.manhattan(cell) <= loadout.spark_reach) {
        take(&mut commands, spark, &mut stage, &mut robot);
        stage.haul.charge = (stage.haul.charge + 1).min(loadout.sparks_per_charge);
    }
    let tile = course.tile(cell);
    if matches!(tile, Tile::Mud | Tile::Ice) && !stage.entered.contains(&cell) {
        stage.entered.push(cell);
        *(if tile == Tile::Mud { &mut stage.haul.mud } else { &mut stage.haul.ice }) += 1;
    }
}

/// Adds `spark` to the haul, without charging the gadget.
pub(super) fn take(commands: &mut Commands, spark: Entity, stage: &mut RushStage, robot: &mut Mover) {
    commands.entity(spark).despawn();
    stage.haul.sparks += 1;
    stage.haul.sparks_left -= 1;
    robot.stall(stage.plan.loadout.stall_per_spark);
}
