//! What each [`Request`] does, and when it is allowed.

use bevy::prelude::*;

use super::{
    FlowStep, Home, Pause, Request, Screen, ghosts, keeping, loading,
    rounds::{self, Upcoming},
    scoreboard::Scoreboard,
    series, watching,
};
use crate::{
    game::{Clock, Intents, Phase, Round, Viewpoint},
    matches::{
        Series,
        contests::{Leaving, Next},
    },
    records::Contest,
    settings::Settings,
    setup::{Intent, MatchSetup, Mode, Opponent, RobotKind, Speed, Ticks},
    storage::Profile,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>();
    app.add_systems(
        Update,
        obey_requests.run_if(in_state(Screen::Round).and_then(on_message::<Request>)).in_set(FlowStep::Act),
    );
}

fn obey_requests(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    board: Scoreboard,
    series: Res<Series>,
    phase: Res<Phase>,
) {
    let (summary, terms) = (board.summary(), series.terms());
    let summary = summary.as_ref();
    for &request in requests.read() {
        match (request, summary) {
            (Request::Pause, _) => commands.set_state(Pause::Paused),
            (Request::Resume, _) => commands.set_state(Pause::Running),
            (Request::SetRobotSpeed(speed), _) if terms.allows_speed_change => {
                commands.run_system_cached_with(set_speed, speed)
            }
            (Request::Copy, Some(_)) => commands.run_system_cached(keeping::copy_result),
            (Request::Restart, None) if terms.allows_restart => commands.run_system_cached(restart),
            (Request::QuitToMenu, None) if terms.leaving == Leaving::LosesTheRound && *phase != Phase::Countdown => {
                commands.run_system_cached(resign)
            }
            (Request::QuitToMenu, _) => commands.run_system_cached(leave),
            (Request::GoOn, Some(_)) if board.opponent() == Opponent::Ghost => commands.run_system_cached(restart),
            (Request::GoOn, Some(summary)) if summary.can_go_on => commands.run_system_cached(go_on),
            (Request::TrySpeed, Some(summary)) => {
                let Some(speed) = summary.beatable_speed else { continue };
                commands.run_system_cached_with(try_speed, speed);
            }
            (Request::WatchReplay, Some(summary)) if summary.can_watch => {
                commands.run_system_cached(watching::watch_this_round)
            }
            (Request::RaceGhost, Some(summary)) if summary.can_race_ghost => {
                commands.run_system_cached(ghosts::race_best)
            }
            _ => continue,
        }
        // The round may be on its way out, and whatever else was asked of it must not reach the next one.
        if !matches!(request, Request::SetRobotSpeed(_) | Request::Copy) {
            break;
        }
    }
    requests.clear();
}

fn set_speed(In(speed): In<Speed>, mut series: ResMut<Series>, mut intents: Single<&mut Intents, With<Viewpoint>>) {
    *series.setup.rival_speed_mut() = speed;
    intents.push(Intent::SetRobotSpeed(speed));
}

fn restart(mut commands: Commands, mut series: ResMut<Series>, round: Res<Round>, clock: Res<Clock>) {
    series.is_practice |= clock.race > Ticks::ZERO;
    series.forget_this_round();
    let mut again = round.clone();
    again.setup.set_rival_speed(series.setup.rival_speed());
    commands.run_system_cached_with(rounds::enter, Upcoming::Fresh(again));
}

/// The loss is played like any other, so it is in the replay and the player sees what it cost.
fn resign(mut commands: Commands, mut intents: Single<&mut Intents, With<Viewpoint>>) {
    intents.push(Intent::Resign);
    commands.set_state(Pause::Running);
}

fn leave(mut commands: Commands, series: Res<Series>, home: Res<Home>, mut profile: ResMut<Profile>) {
    profile.discard(series.id);
    commands.set_state(home.0);
}

/// The save stays at the last result until the next round is on the screen.
fn go_on(mut commands: Commands, mut series: ResMut<Series>) {
    if series.terms().next == Next::Match {
        return commands.run_system_cached_with(series::begin_contest, series.contest);
    }
    series.advance();
    commands.run_system_cached_with(loading::load, series.round_setup());
}

fn try_speed(In(speed): In<Speed>, mut commands: Commands, mut series: ResMut<Series>, mut settings: ResMut<Settings>) {
    if !settings.options.for_children {
        settings.options.robot_speed = speed;
    }
    if series.terms().allows_speed_change {
        (series.setup.robot, series.setup.robot_speed) = (RobotKind::Oracle, speed);
        commands.run_system_cached(go_on);
    } else {
        let setup = MatchSetup {
            mode: Mode::Duel,
            robot_speed: speed,
            movement: series.setup.movement,
            ..MatchSetup::single_round()
        };
        commands.run_system_cached_with(series::begin, Series::new(Contest::Casual, setup));
    }
}
