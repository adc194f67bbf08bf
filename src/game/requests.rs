//! Applies the intents that concern the round and not movement: using help, and changing the rivals' speed.

use bevy::prelude::*;

use super::{Intents, Mover, Person, Phase, Round, RushStage, SeatNumber, Steering, Tick, TickStep};
use crate::setup::Intent;

pub(super) fn plugin(app: &mut App) {
    // In a stage of Rush only the run sets the robot's speed, because the score depends on it.
    let takes_requests = not(resource_exists::<RushStage>);
    app.add_systems(Tick, apply_requests.run_if(takes_requests).in_set(TickStep::ReadIntents));
}

/// The circumstances that keep a round from earning a record or a medal.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conduct {
    /// A person was given help, such as a hint.
    pub assisted: bool,
    /// The round is practice, such as a restart, a race against a ghost, or a second attempt at the Daily.
    pub practice: bool,
    /// The rivals' speed was changed after Go.
    pub speed_changed: bool,
}

impl Conduct {
    /// Whether the round can earn a record or a medal.
    pub fn is_fair(self) -> bool {
        self == Self::default()
    }
}

fn apply_requests(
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
                // No rival has moved yet, so the round is recorded with this speed.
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
