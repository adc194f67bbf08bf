//! Puts a pause sign on the robot while it is stalled.

use bevy::prelude::*;

use crate::{
    game::{InRound, Mover, Robot},
    view::{Figure, art::Sign, gait::Pose, motion::Place},
};

/// The sign's offset from the middle of the robot, in cells. The robot's drop of sweat is on the other side.
const OFFSET: Vec2 = Vec2::new(-0.32, -0.34);
/// The size of the sign, as a share of the robot's figure.
const SCALE: f32 = 0.5;

#[derive(Component)]
#[require(InRound, Figure::Sign(Sign::Stalled), Pose::scaled(SCALE))]
pub(super) struct StallSign;

pub(super) fn update_sign(
    mut commands: Commands,
    robot: Single<(&Mover, &Place), With<Robot>>,
    sign: Option<Single<Entity, With<StallSign>>>,
) {
    let (mover, robots_place) = *robot;
    let place = Place(robots_place.0 + OFFSET);
    match (mover.is_stalled(), sign) {
        (true, None) => _ = commands.spawn((StallSign, place)),
        (true, Some(sign)) => _ = commands.entity(*sign).insert(place),
        (false, Some(sign)) => commands.entity(*sign).despawn(),
        (false, None) => {}
    }
}
