//! The rules of Chase: keys, catches and lives.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Clock, Course, Finished, InRound, Monster, Mood, Mover, Outcome, Phase, Planner, Player, Rhythm, Steering, Tick,
    TickStep, Winner, clock, judge, monster::Den,
};
use crate::{
    maze::{Cell, Maze},
    search::ValueGrid,
    setup::{Speed, Ticks},
};

/// Long enough to see what caught you.
const FREEZE: Ticks = Ticks::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    let judge = (collect_keys.before(judge::note_arrivals), judge_chase.after(judge::judge_race));
    let systems = (judge.in_set(TickStep::Judge), recover.after(clock::count_down).in_set(TickStep::CountDown));
    app.add_systems(Tick, systems.run_if(resource_exists::<Lives>));
}

/// A key that has not been collected.
#[derive(Component, Clone, Debug)]
#[require(InRound)]
pub struct Key {
    pub cell: Cell,
    /// The way to it from everywhere.
    values: Arc<ValueGrid>,
}

impl Key {
    pub(super) fn new(maze: &Maze, cell: Cell) -> Self {
        Self { cell, values: Arc::new(ValueGrid::towards(maze, &[cell])) }
    }

    /// The way to what is needed next from `cell`: the nearest of the `keys`, or else the exit.
    pub fn way_on<'a>(keys: impl IntoIterator<Item = &'a Self>, to_exit: &'a ValueGrid, cell: Cell) -> &'a ValueGrid {
        keys.into_iter().min_by_key(|key| (key.values.distance(cell), key.cell)).map_or(to_exit, |key| &key.values)
    }
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives(pub u32);

impl Lives {
    pub const AT_FIRST: Self = Self(3);
}

/// What is left of the stillness after a catch.
#[derive(Component)]
struct Frozen(Ticks);

pub(super) fn spawn(world: &mut World, keys: &[Key], dens: &[Cell], speed: Speed) {
    for key in keys {
        world.spawn(key.clone());
    }
    for (monster, &den) in Monster::ALL.into_iter().zip(dens) {
        world.spawn((monster, Den(den), Mover::new(den, speed)));
    }
    world.insert_resource(Lives::AT_FIRST);
    world.init_resource::<Rhythm>();
}

/// The fewest moves to an exit by way of every key, in the best order.
pub(super) fn shortest_tour(from: Cell, keys: &[Key], to_exit: &ValueGrid) -> Option<u32> {
    let by_way_of = |key: &Key| {
        let others: Vec<Key> = keys.iter().filter(|other| other.cell != key.cell).cloned().collect();
        Some(key.values.distance(from)? + shortest_tour(key.cell, &others, to_exit)?)
    };
    if keys.is_empty() { to_exit.distance(from) } else { keys.iter().filter_map(by_way_of).min() }
}

fn collect_keys(mut commands: Commands, player: Single<&Mover, With<Player>>, keys: Query<(Entity, &Key)>) {
    for (key, _) in keys.iter().filter(|(_, key)| key.cell == player.cell()) {
        commands.entity(key).despawn();
    }
}

/// The exit is looked at first, so that it beats a catch on the same tick.
fn judge_chase(
    mut commands: Commands,
    (mut phase, mut lives): (ResMut<Phase>, ResMut<Lives>),
    (clock, rhythm): (Res<Clock>, Res<Rhythm>),
    player: Single<(Entity, &Mover, Has<Finished>), With<Player>>,
    monsters: Query<&Mover, With<Monster>>,
) {
    let (entity, player, has_escaped) = *player;
    if !has_escaped {
        if rhythm.mood() != Mood::Hunting || !monsters.iter().any(|monster| monster.touches(player)) {
            return;
        }
        lives.0 -= 1;
        if lives.0 > 0 {
            *phase = Phase::Caught;
            commands.entity(entity).insert(Frozen(FREEZE));
            return;
        }
    }
    *phase = Phase::Over;
    commands.insert_resource(Outcome {
        winner: if has_escaped { Winner::Player } else { Winner::Robot },
        time: clock.race,
        player_moves: player.moves(),
        robot_moves: monsters.iter().map(Mover::moves).sum(),
        lives: Some(*lives),
    });
}

/// Everyone goes back to where they began. The keys stay collected.
fn recover(
    mut commands: Commands,
    (mut phase, mut rhythm, course): (ResMut<Phase>, ResMut<Rhythm>, Res<Course>),
    player: Single<(Entity, &mut Frozen, &mut Mover, &mut Steering)>,
    mut monsters: Query<(&mut Mover, &mut Planner, &Den), Without<Frozen>>,
) {
    let (entity, mut frozen, mut mover, mut steering) = player.into_inner();
    frozen.0 = frozen.0 - Ticks(1);
    if frozen.0 == Ticks::ZERO {
        commands.entity(entity).remove::<Frozen>();
        mover.put_at(course.start());
        steering.start_afresh();
        for (mut mover, mut planner, den) in &mut monsters {
            mover.put_at(den.0);
            *planner = Planner::default();
        }
        *rhythm = Rhythm::default();
        *phase = Phase::Racing;
    }
}
