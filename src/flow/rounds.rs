//! Puts a round onto the screen, and clears it away.

use bevy::prelude::*;
use jiff::Timestamp;

use super::{Pause, Screen, Series};
use crate::{
    game::{self, Go, Intent, Intents, Round, Script},
    input::Controlled,
    profile::{About, Contest, Fingerprint, Profile, Replay, RoundId},
    setup::Mode,
    view::{Aids, Zoom},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Round), start);
    app.add_systems(OnExit(Screen::Round), game::end_round);
}

#[derive(Resource)]
pub(super) enum Upcoming {
    Fresh(Round),
    Resumed(Replay),
}

/// What is stored with the round on the screen.
#[derive(Resource, Deref)]
pub(super) struct ThisRound(pub About);

/// Setting the state that is already current exits and enters it, which throws the old round away.
pub(super) fn enter(In(upcoming): In<Upcoming>, mut commands: Commands) {
    let is_in_motion = matches!(&upcoming, Upcoming::Resumed(replay) if replay.verdict.is_none());
    commands.set_state(Screen::Round);
    commands.set_state(if is_in_motion { Pause::Paused } else { Pause::Running });
    commands.insert_resource(upcoming);
}

fn start(world: &mut World) {
    let player = match world.remove_resource() {
        Some(Upcoming::Fresh(round)) => start_afresh(world, round),
        Some(Upcoming::Resumed(replay)) => catch_up(world, replay),
        None => return,
    };
    // Those of a replay, or of the part of this round that was played before, are no news.
    world.resource_mut::<Messages<Go>>().clear();
    let setup = &world.resource::<Series>().setup;
    let (plans, fog) = (setup.show_plans && setup.has_plans(), setup.fog);
    // What the Explorer knows, its trail shows anyway.
    if let (true, Some(mut intents)) = (plans && setup.mode == Mode::Chase, world.get_mut::<Intents>(player)) {
        intents.push(Intent::Assist);
    }
    world.entity_mut(player).insert(Controlled);
    world.insert_resource(Aids { plans, fog, ..default() });
    world.insert_resource(Zoom::default());
}

fn start_afresh(world: &mut World, mut round: Round) -> Entity {
    let series = world.resource::<Series>();
    let (contest, maze) = (series.contest, Fingerprint::of(&round.maze));
    round.is_practice = series.is_practice;

    let mut profile = world.resource_mut::<Profile>();
    // The Daily's maze is hidden until Go, so leaving in its countdown gives nothing away.
    let is_daily = matches!(contest, Contest::Daily(_));
    let maze_was_seen = if is_daily { profile.has_seen(maze) } else { profile.see(maze) };
    round.is_practice |= is_daily && maze_was_seen;
    world.insert_resource(ThisRound(About {
        id: RoundId::random(),
        played_at: Timestamp::now(),
        contest,
        maze,
        maze_was_seen,
    }));
    game::start_round(world, round)
}

/// Plays a suspended round up to the tick at which it was left.
fn catch_up(world: &mut World, replay: Replay) -> Entity {
    let player = game::play_back(world, replay.round, &replay.recording);
    game::run_until(world, replay.recording.length, |_| true);
    world.insert_resource(ThisRound(replay.about));
    let series = world.resource::<Series>();
    let chosen_speed = (!series.contest.is_strict()).then(|| Intent::SetRobotSpeed(series.setup.rival_speed()));
    if let Some(mut intents) = world.entity_mut(player).remove::<Script>().get_mut::<Intents>() {
        intents.push(Intent::LetGo);
        intents.extend(chosen_speed);
    }
    player
}
