//! The components of a seat's entity that do not depend on its driver, and the detection of arrivals at the exit.

use bevy::prelude::*;

use super::{Clock, Companion, Course, Mover, Tick, TickStep, Trail, overtime::LastActive};
use crate::setup::{Controls, Ticks};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, mark_arrivals.in_set(TickStep::Arrive));
}

/// A seat's index in the setup's seats, from 0. Rules that go through the seats do so in this order.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[require(Trail, LastActive)]
pub struct SeatNumber(pub usize);

/// Marks a racer that devices steer. A racer with [`OwnControls`] is steered by that device, and any other by all
/// devices.
/// No rule looks at this marker.
#[derive(Component)]
pub struct Controlled;

/// Marks each seat that is played or watched at this screen. No rule reads this marker, so every screen gets the same
/// winners.
#[derive(Component)]
pub struct AtThisScreen;

/// Marks the first seat at this screen, from which the window shows the round. Every round has exactly one.
#[derive(Component)]
pub struct Viewpoint;

/// Marks the first seat that is not at this screen, if there is one. It is the rival that the screens name.
#[derive(Component)]
pub struct MainRival;

/// Marks the viewpoint's seat if the window follows it. A round that is shown as a whole has no such seat.
#[derive(Component)]
pub struct Followed;

/// The one device that steers this seat. A person's seat without this component is steered by every device.
#[derive(Component, Clone, Copy)]
pub struct OwnControls(pub Controls);

/// Marks a racer that has reached the exit, with its time of arrival on the race clock.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished(pub Ticks);

/// Keeps the exit shut. No racer can finish while any entity has this component.
#[derive(Component, Default)]
pub(super) struct ShutsExit;

type StillRacing = (Or<(With<SeatNumber>, With<Companion>)>, Without<Finished>);

fn mark_arrivals(
    mut commands: Commands,
    course: Res<Course>,
    clock: Res<Clock>,
    racers: Query<(Entity, &Mover), StillRacing>,
    locks: Query<(), With<ShutsExit>>,
) {
    for (racer, mover) in &racers {
        if locks.is_empty() && course.is_goal(mover.cell()) {
            commands.entity(racer).insert(Finished(clock.race));
        }
    }
}
