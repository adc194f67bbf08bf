//! Puts a round onto the screen, and clears it away.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use jiff::Timestamp;

use super::{
    FlowStep, Home, Pause, Screen,
    fast_forward::{self, FastForward},
};
use crate::{
    game::{self, Clock, Go, Intents, Phase, Round, Viewpoint},
    input::Controlled,
    matches::Series,
    records::{About, Fingerprint, Replay, RoundId},
    setup::{Intent, Mode},
    storage::Profile,
    ui::loading::{self, Step},
    view::{Aids, Zoom},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Round), start);
    app.add_systems(OnExit(Screen::Round), game::end_round);
    let has_caught_up = in_state(Pause::CatchingUp).and_then(not(resource_exists::<FastForward>));
    app.add_systems(Update, carry_on.run_if(has_caught_up).after(fast_forward::advance).before(FlowStep::Record));
    app.add_systems(EguiPrimaryContextPass, show_catching_up.run_if(in_state(Pause::CatchingUp)));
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
    commands.set_state(Screen::Round);
    commands.set_state(if matches!(upcoming, Upcoming::Resumed(_)) { Pause::CatchingUp } else { Pause::Running });
    commands.insert_resource(upcoming);
}

fn start(world: &mut World) {
    let setup = &world.resource::<Series>().setup;
    let aids = Aids { plans: setup.show_plans && setup.has_plans(), fog: setup.fog, ..default() };
    world.insert_resource(aids);
    world.insert_resource(Zoom::default());
    match world.remove_resource() {
        Some(Upcoming::Fresh(round)) => {
            start_afresh(world, round);
            world.commands().run_system_cached(hand_over);
        }
        Some(Upcoming::Resumed(replay)) => {
            game::play_back(world, replay.round, &replay.recording);
            world.insert_resource(ThisRound(replay.about));
            world.insert_resource(FastForward { to: replay.recording.length });
        }
        None => {}
    }
    world.flush();
}

/// Gives the player the controls.
fn hand_over(
    mut commands: Commands,
    (series, aids, mut starts): (Res<Series>, Res<Aids>, ResMut<Messages<Go>>),
    player: Single<(Entity, &mut Intents), With<Viewpoint>>,
) {
    let (player, mut intents) = player.into_inner();
    // Those of a replay, or of the part of this round that was played before, are no news.
    starts.clear();
    // What the Explorer knows, its trail shows anyway.
    if aids.plans && series.setup.mode == Mode::Chase {
        intents.push(Intent::Assist);
    }
    commands.entity(player).insert(Controlled);
}

fn start_afresh(world: &mut World, mut round: Round) {
    let series = world.resource::<Series>();
    let (contest, maze) = (series.contest, Fingerprint::of(&round.maze));
    round.is_practice = series.is_practice;

    let is_hidden = series.terms().hides_maze_until_go;
    let mut profile = world.resource_mut::<Profile>();
    // The Daily's maze is hidden until Go, so leaving in its countdown gives nothing away.
    let maze_was_seen = if is_hidden { profile.has_seen(maze) } else { profile.see(maze) };
    round.is_practice |= is_hidden && maze_was_seen;
    world.insert_resource(ThisRound(About {
        id: RoundId::random(),
        played_at: Timestamp::now(),
        contest,
        maze,
        maze_was_seen,
    }));
    game::start_round(world, round);
}

/// A round that was in motion waits in the pause.
fn carry_on(
    mut commands: Commands,
    (series, phase): (Res<Series>, Res<Phase>),
    mut intents: Single<&mut Intents, With<Viewpoint>>,
) {
    intents.push(Intent::LetGo);
    if series.terms().allows_speed_change {
        intents.push(Intent::SetRobotSpeed(series.setup.rival_speed()));
    }
    commands.queue(game::end_playback);
    commands.run_system_cached(hand_over);
    commands.set_state(if *phase == Phase::Over { Pause::Running } else { Pause::Paused });
}

fn show_catching_up(
    mut commands: Commands,
    mut screens: Screens,
    (clock, home, fast_forward): (Res<Clock>, Res<Home>, Option<Res<FastForward>>),
) {
    let Some(fast_forward) = fast_forward else { return screens.show("loading", loading::show_blank) };
    let step = Step::Replaying(clock.total.0 as f32 / fast_forward.to.0 as f32);
    if screens.show("loading", |page| loading::show(page, step, Duration::ZERO)) {
        commands.set_state(home.0);
    }
}
