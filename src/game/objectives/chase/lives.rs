//! Catches, and the lives that the people share.

use bevy::prelude::*;

use super::{ChaseRules, Monster, Mood, Planner, Rhythm, monster::Den};
use crate::{
    game::{
        Finished, Mover, Person, Phase, Round, SeatNumber, Steering, Tick, TickStep, clock, objectives::race,
        verdict::Decided,
    },
    setup::Ticks,
};

/// The freeze is long enough for the player to see what caught them.
const FREEZE_AFTER_CATCH: Ticks = Ticks::from_millis(900);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, judge.in_set(ChaseRules).after(race::judge).in_set(TickStep::Judge));
    app.add_systems(Tick, respawn_after_freeze.in_set(ChaseRules).after(clock::count_down).in_set(TickStep::CountDown));
}

/// The number of lives that are left.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives(pub u32);

impl Lives {
    pub const AT_FIRST: Self = Self(3);
}

/// The time that is left of the freeze after a catch.
#[derive(Resource)]
pub(super) struct Frozen(Ticks);

/// Decides the round once everyone has escaped, and takes a life for a catch. The exit is checked first, so that an
/// escape beats a catch on the same tick.
fn judge(
    mut commands: Commands,
    mut phase: ResMut<Phase>,
    mut lives: ResMut<Lives>,
    rhythm: Res<Rhythm>,
    people: Query<(&SeatNumber, &Mover, Has<Finished>), With<Person>>,
    monsters: Query<&Mover, With<Monster>>,
) {
    let decided =
        |winners, lives| Decided { winners, rival_moves: monsters.iter().map(Mover::moves).sum(), lives: Some(lives) };
    let mut not_escaped = people.iter().filter(|&(.., has_escaped)| !has_escaped).peekable();
    if not_escaped.peek().is_none() {
        *phase = Phase::Over;
        return commands.trigger(decided(people.iter().map(|(&seat, ..)| seat).collect(), *lives));
    }
    let is_touched = |person| monsters.iter().any(|monster| monster.touches(person));
    if rhythm.mood() != Mood::Hunting || !not_escaped.any(|(_, person, _)| is_touched(person)) {
        return;
    }
    lives.0 -= 1;
    if lives.0 > 0 {
        *phase = Phase::Caught;
        commands.insert_resource(Frozen(FREEZE_AFTER_CATCH));
    } else {
        *phase = Phase::Over;
        commands.trigger(decided(Vec::new(), *lives));
    }
}

/// Counts down the freeze. At its end, the monsters and the people who have not escaped return to their starts. The
/// keys stay collected.
fn respawn_after_freeze(
    mut commands: Commands,
    mut phase: ResMut<Phase>,
    If(mut frozen): If<ResMut<Frozen>>,
    round: Res<Round>,
    mut people: Query<(&SeatNumber, &mut Mover, &mut Steering), Without<Finished>>,
    mut monsters: Query<(&mut Mover, &mut Planner, &Den), Without<SeatNumber>>,
) {
    frozen.0 = frozen.0 - Ticks(1);
    if frozen.0 > Ticks::ZERO {
        return;
    }
    for (seat, mut mover, mut steering) in &mut people {
        mover.put_at(round.setup.seats[seat.0].start.cell_in(&round.board));
        steering.clear_queue();
    }
    for (mut mover, mut planner, den) in &mut monsters {
        mover.put_at(den.0);
        *planner = Planner::default();
    }
    commands.remove_resource::<Frozen>();
    commands.insert_resource(Rhythm::default());
    *phase = Phase::Racing;
}
