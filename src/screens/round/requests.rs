//! What the player asks of a match, whether by a key or by a button, and when that is allowed.

use bevy::prelude::*;

use super::SummaryReader;
use crate::{
    game::Phase,
    matches::{
        self, MatchMove, MatchStep, RaceBestGhost, Series, StartMatch,
        contests::{Leaving, Next, Onward, Restart},
    },
    screens::{CopyText, Home, ResultLeftForReplay, RoundState, SaveRun, Screen, WatchReplay},
    settings::Settings,
    setup::{Opponent, Speed},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>();
    let is_asked = in_state(Screen::Round).and_then(on_message::<Request>);
    app.add_systems(Update, obey_requests.run_if(is_asked).in_set(MatchStep::Act));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Pause,
    Resume,
    Restart,
    Hint,
    /// To the next round, or to a rematch.
    GoOn,
    QuitToMenu,
    /// Leave the match where Continue will find it.
    Suspend,
    SetRobotSpeed(Speed),
    /// Go on against the fastest robot that the last round would have beaten.
    TrySpeed,
    WatchReplay,
    /// After a level: let it run with the player, or not.
    RaceGhost,
    /// The share code and the time, or what else the contest has to share.
    Copy,
    /// As a file to send to a friend.
    SaveRun,
}

fn obey_requests(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    reader: SummaryReader,
    series: Res<Series>,
    phase: Res<Phase>,
    home: Res<Home>,
    mut settings: ResMut<Settings>,
) {
    let summary = reader.summary(settings.runs_with_ghost);
    let terms = series.terms();
    for &request in requests.read() {
        match (request, &summary) {
            (Request::Pause, _) => commands.set_state(RoundState::Paused),
            // Before Go there is a countdown already, and after the end nothing to be ready for.
            (Request::Resume, _) if matches!(*phase, Phase::Countdown | Phase::Over) => {
                commands.set_state(RoundState::Running)
            }
            (Request::Resume, _) => commands.set_state(RoundState::Resuming),
            (Request::SetRobotSpeed(speed), _) if terms.allows_speed_change => {
                commands.trigger(MatchMove::SetRivalSpeed(speed))
            }
            (Request::Copy, Some(_)) => {
                let Some(text) = reader.text_to_share() else { continue };
                commands.trigger(CopyText(text));
            }
            (Request::SaveRun, Some(summary)) if summary.offers.save_run => commands.queue(save_this_run),
            (Request::Restart, None) if terms.restart != Restart::Never => commands.trigger(MatchMove::Restart),
            (Request::Restart, Some(summary)) if summary.offers.retry => commands.trigger(MatchMove::Restart),
            (Request::Restart, _) => commands.run_system_cached_with(explain, "no-restart"),
            (Request::GoOn, None) if series.is_extra_run && *phase != Phase::Overtime => {
                commands.trigger(MatchMove::GoOn)
            }
            // A party's round has no result until everyone has finished or has been called in.
            (Request::GoOn, None) if *phase == Phase::Overtime => commands.trigger(MatchMove::Resign),
            (Request::GoOn, Some(_)) if terms.next == Next::Level => match reader.onward() {
                Some(Onward::Retry) => commands.trigger(MatchMove::Restart),
                Some(Onward::To(contest)) => {
                    commands.trigger(StartMatch { contest, options: settings.options.clone() })
                }
                Some(Onward::Ending) => commands.set_state(Screen::Ending),
                Some(Onward::Home) | None => commands.set_state(home.0),
            },
            (Request::RaceGhost, Some(_)) if terms.restart == Restart::AsRetry => settings.runs_with_ghost ^= true,
            (Request::QuitToMenu, None) if terms.leaving == Leaving::LosesTheRound && *phase != Phase::Countdown => {
                commands.trigger(MatchMove::Resign);
                commands.set_state(RoundState::Running);
            }
            (Request::Suspend, _) => commands.set_state(Screen::Menu),
            (Request::QuitToMenu, _) => {
                commands.trigger(MatchMove::Discard);
                commands.set_state(home.0);
            }
            (Request::GoOn, Some(summary)) if summary.rival == Opponent::Ghost => commands.trigger(MatchMove::Restart),
            (Request::GoOn, Some(summary)) if summary.offers.go_on.is_some() => commands.trigger(MatchMove::GoOn),
            (Request::TrySpeed, Some(summary)) => {
                let Some(speed) = summary.beatable_speed else { continue };
                commands.trigger(MatchMove::TrySpeed(speed));
            }
            (Request::WatchReplay, Some(summary)) if summary.offers.watch => commands.queue(watch_this_round),
            (Request::RaceGhost, Some(summary)) if summary.offers.race_ghost => commands.trigger(RaceBestGhost),
            _ => continue,
        }
        // The round may be on its way out, and whatever else was asked of it must not reach the next one.
        if !matches!(request, Request::SetRobotSpeed(_) | Request::Copy | Request::SaveRun) {
            break;
        }
    }
    requests.clear();
}

/// Tells the player why a key did nothing.
pub(super) fn explain(In(message): In<&'static str>, words: Res<Words>, mut toasts: ResMut<Toasts>) {
    toasts.tell(words.get(message));
}

fn watch_this_round(world: &mut World) {
    if let Some(replay) = matches::replay_so_far(world) {
        world.insert_resource(ResultLeftForReplay(world.resource::<Series>().clone()));
        world.trigger(WatchReplay(replay));
    }
}

fn save_this_run(world: &mut World) {
    if let Some(replay) = matches::replay_so_far(world) {
        world.trigger(SaveRun(replay));
    }
}
