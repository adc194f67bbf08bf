//! The intents that are about the round and not about moving: help, and the rivals' speed.

use bevy::prelude::*;

use super::{Intents, Mover, Person, Phase, Round, SeatNumber, Steering, Tick, TickStep};
use crate::setup::Intent;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, obey_requests.in_set(TickStep::Listen));
}

/// What makes a round less than a fair test.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conduct {
    pub assisted: bool,
    /// A restart, a race against a ghost, or a second go at the Daily.
    pub practice: bool,
    pub speed_changed: bool,
}

impl Conduct {
    /// Whether the round can earn a record or a medal.
    pub fn is_fair(self) -> bool {
        self == Self::default()
    }
}

fn obey_requests(
    people: Query<(&SeatNumber, &Intents), With<Person>>,
    mut robots: Query<&mut Mover, Without<Steering>>,
    phase: Res<Phase>,
    mut conduct: ResMut<Conduct>,
    mut round: ResMut<Round>,
) {
    let mut asking: Vec<_> = people.iter().filter(|(_, intents)| !intents.is_empty()).collect();
    asking.sort_by_key(|&(&seat, _)| seat);
    for &intent in asking.into_iter().flat_map(|(_, intents)| intents.iter()) {
        match (intent, *phase) {
            (_, Phase::Over) => {}
            (Intent::Assist, _) => conduct.assisted = true,
            (Intent::SetRobotSpeed(speed), Phase::Countdown | Phase::Racing | Phase::Caught) => {
                // The robot has not moved yet, so this is the speed that the round is recorded with.
                if *phase == Phase::Countdown {
                    round.setup.set_rival_speed(speed);
                }
                for mut robot in robots.iter_mut().filter(|robot| robot.speed != speed) {
                    robot.speed = speed;
                    conduct.speed_changed |= *phase != Phase::Countdown;
                }
            }
            _ => {}
        }
    }
}
