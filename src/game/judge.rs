//! Sees who arrives, and decides the round.

use bevy::prelude::*;
use serde::Serialize;

use super::{
    Clock, Conduct, Course, Intent, Intents, Key, Lives, Monster, Mover, Phase, Player, Robot, Round, Tick, TickStep,
};
use crate::setup::Ticks;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (note_arrivals, judge_race).chain().in_set(TickStep::Judge));
}

/// This racer reached the exit, at this time on the race clock.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finished(pub Ticks);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Player,
    Robot,
    Draw,
}

/// How things stood when the round was decided. It appears once, and overtime never changes it.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub winner: Winner,
    pub time: Ticks,
    pub player_moves: u32,
    /// In Chase, those of all the monsters together.
    pub robot_moves: u32,
    /// In Chase.
    pub lives: Option<Lives>,
}

/// All that there is to say about a decided round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub outcome: Outcome,
    pub shortest: u32,
    /// When the player reached the exit, which may be after the robot did.
    pub finish: Option<Ticks>,
    pub conduct: Conduct,
}

impl Verdict {
    /// `None` while the round is undecided.
    pub fn of(world: &mut World) -> Option<Self> {
        let finish = world.query_filtered::<&Finished, With<Player>>().single(world).ok().map(|finish| finish.0);
        let outcome = *world.get_resource()?;
        Some(Self { outcome, shortest: world.resource::<Round>().shortest, finish, conduct: *world.resource() })
    }

    /// The shortest route over the finishing time, in cells a second.
    pub fn pace(&self) -> Option<f64> {
        self.finish.map(|time| f64::from(self.shortest) / time.seconds())
    }
}

type StillRacing = (Without<Finished>, Without<Monster>);

/// The exit is shut while any key is left.
pub(super) fn note_arrivals(
    mut commands: Commands,
    course: Res<Course>,
    clock: Res<Clock>,
    racers: Query<(Entity, &Mover), StillRacing>,
    keys: Query<(), With<Key>>,
) {
    for (racer, _) in racers.iter().filter(|(_, mover)| keys.is_empty() && course.is_goal(mover.cell())) {
        commands.entity(racer).insert(Finished(clock.race));
    }
}

pub(super) fn judge_race(
    mut commands: Commands,
    mut phase: ResMut<Phase>,
    clock: Res<Clock>,
    player: Single<(&Mover, Has<Finished>, &Intents), With<Player>>,
    robot: Single<(&Mover, Has<Finished>), With<Robot>>,
) {
    let ((player, player_is_home, intents), (robot, robot_is_home)) = (*player, *robot);
    let resigns = intents.contains(&Intent::Resign);
    let winner = match (player_is_home, robot_is_home || resigns && !player_is_home) {
        (false, false) => return,
        (true, false) => Winner::Player,
        (false, true) => Winner::Robot,
        (true, true) => Winner::Draw,
    };
    if *phase == Phase::Racing {
        let (player_moves, robot_moves) = (player.moves(), robot.moves());
        commands.insert_resource(Outcome { winner, time: clock.race, player_moves, robot_moves, lives: None });
    }
    phase.set_if_neq(if player_is_home || resigns { Phase::Over } else { Phase::Overtime });
}
