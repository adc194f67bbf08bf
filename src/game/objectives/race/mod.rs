//! The objective of a Race and of a Duel: the first racer to arrive decides the round.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        Clock, Course, Finished, Ghost, Intents, MainRival, Mover, OvertimeLeft, Person, Phase, Program, Robot, Round,
        SeatNumber, Tick, TickStep, Values, verdict::Decided,
    },
    maze::Cell,
    setup::{Intent, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, judge.run_if(resource_exists::<RaceInProgress>).in_set(TickStep::Judge));
}

/// Marks a person who has given up, and can no longer move.
#[derive(Component)]
pub(in crate::game) struct Resigned;

type StillRacing = (With<Person>, Without<Finished>, Without<Resigned>);

/// The race's systems run while this resource exists.
#[derive(Resource)]
struct RaceInProgress;

pub(super) fn begin(world: &mut World) {
    world.insert_resource(RaceInProgress);
}

pub(super) fn end(world: &mut World) {
    world.remove_resource::<RaceInProgress>();
}

/// Decides the round when a racer arrives, all the people give up, or a program gives up. Afterwards, ends the round
/// once there is nobody left to wait for.
pub(super) fn judge(
    mut commands: Commands,
    mut phase: ResMut<Phase>,
    seats: Query<(&SeatNumber, Has<Person>, Has<Finished>)>,
    racing: Query<(Entity, &Intents), StillRacing>,
    programs: Query<&Intents, With<Program>>,
    main_rival: Option<Single<&Mover, With<MainRival>>>,
    stragglers: UnfinishedRacers,
) {
    let mut people_are_done = true;
    for (person, intents) in &racing {
        if intents.contains(&Intent::Resign) {
            commands.entity(person).insert(Resigned);
        } else {
            people_are_done = false;
        }
    }
    let has_anyone_finished = seats.iter().any(|(.., has_finished)| has_finished);
    let has_program_resigned =
        !has_anyone_finished && !people_are_done && programs.iter().any(|intents| intents.contains(&Intent::Resign));
    if !has_anyone_finished && !people_are_done && !has_program_resigned {
        return;
    }
    if *phase == Phase::Racing {
        let winners =
            seats.iter().filter(|&(_, is_a_person, has_finished)| has_finished || is_a_person && has_program_resigned);
        commands.trigger(Decided {
            winners: winners.map(|(&seat, ..)| seat).collect(),
            rival_moves: main_rival.map_or(0, |rival| rival.moves()),
            lives: None,
        });
    }
    let is_over = stragglers.is_over(people_are_done);
    phase.set_if_neq(if is_over { Phase::Over } else { Phase::Overtime });
}

/// Determines whether a decided round should still wait for racers that have not arrived.
#[derive(SystemParam)]
pub(super) struct UnfinishedRacers<'w, 's> {
    round: Res<'w, Round>,
    values: Res<'w, Values>,
    overtime: OvertimeLeft<'w, 's>,
    robots: Query<'w, 's, &'static Mover, (With<Robot>, Without<Finished>)>,
}

impl UnfinishedRacers<'_, '_> {
    /// Whether the round should end now. A round that waits for every seat's place gives its people, and any robot that
    /// can still arrive, until the end of the overtime. In any other round, the people may take any time.
    fn is_over(&self, people_are_done: bool) -> bool {
        if !self.round.setup.seating().waits_for_every_place {
            return people_are_done;
        }
        if !people_are_done {
            return self.overtime.left_for_people() == Ticks::ZERO;
        }
        let left = self.overtime.left_for_robots();
        let can_finish_in_time = |robot: &Mover| {
            robot.cost_to_go(&self.round.board, &self.values).is_some_and(|cost| robot.time_for(cost) <= left)
        };
        left == Ticks::ZERO || !self.robots.iter().any(can_finish_in_time)
    }
}

/// Detects that a rival is about to win.
#[derive(SystemParam)]
pub struct RivalNearExit<'w, 's> {
    course: Res<'w, Course>,
    values: Res<'w, Values>,
    phase: Res<'w, Phase>,
    clock: Res<'w, Clock>,
    robots: Query<'w, 's, (&'static Mover, Option<&'static Ghost>), With<Robot>>,
}

impl RivalNearExit<'_, '_> {
    const WARNING_TIME: Ticks = Ticks::from_millis(3000);

    /// Returns the exit that a rival can reach within 3 seconds, as long as the round is undecided.
    pub fn exit(&self) -> Option<Cell> {
        self.exit_within(Self::WARNING_TIME)
    }

    /// Returns the exit that a rival can reach within `limit`, as long as the round is undecided.
    pub fn exit_within(&self, limit: Ticks) -> Option<Cell> {
        let time_left = |robot: &Mover, ghost: Option<&Ghost>| match ghost {
            Some(ghost) => Some(ghost.finish - self.clock.race),
            None => {
                // The exact time allows for Rush's upgrades, but walks the whole route, which can be very long.
                let least_time = robot.time_for(robot.cost_to_go(&self.course, &self.values)?);
                (least_time <= limit).then(|| robot.time_to_exit(&self.course, &self.values))
            }
        };
        let is_near = |&(robot, ghost): &_| time_left(robot, ghost).is_some_and(|time| time <= limit);
        let (robot, _) = self.robots.iter().find(is_near).filter(|_| *self.phase == Phase::Racing)?;
        Some(robot.way_on(&self.course, &self.values).last().map_or(robot.cell(), |made| made.to.cell))
    }
}
