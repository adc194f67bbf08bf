//! What a player wants. This is the only way in which anything outside reaches a round.

use bevy::prelude::*;

use super::{Mover, Phase, Player, Round, Tick, TickStep};
use crate::{maze::Direction, setup::Speed};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (obey_requests.in_set(TickStep::Listen), forget_intents.in_set(TickStep::Forget)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Press(Direction),
    Release(Direction),
    /// Release every key and drop the presses that are waiting.
    LetGo,
    SetRobotSpeed(Speed),
    /// The player was shown the way.
    Assist,
    /// Give up the round.
    Resign,
}

/// Intents for the next tick, oldest first.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Intents(Vec<Intent>);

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
    intents: Single<&Intents, With<Player>>,
    mut robots: Query<&mut Mover, Without<Intents>>,
    phase: Res<Phase>,
    mut conduct: ResMut<Conduct>,
    mut round: ResMut<Round>,
) {
    for &intent in intents.iter() {
        match (intent, *phase) {
            (_, Phase::Over) => {}
            (Intent::Assist, _) => conduct.assisted = true,
            (Intent::SetRobotSpeed(speed), Phase::Countdown | Phase::Racing | Phase::Caught) => {
                // The robot has not moved yet, so this is the speed that the round is recorded with.
                if *phase == Phase::Countdown {
                    round.setup.robot_speed = speed;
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

fn forget_intents(mut racers: Query<&mut Intents>) {
    for mut intents in &mut racers {
        intents.clear();
    }
}
