//! The requests that the player makes during a match, by a key or by a button, and the rules for when each is allowed.

use bevy::prelude::*;

use super::SummaryReader;
use crate::{
    game::Phase,
    matches::{
        self, MatchAction, MatchStep, RaceBestGhost, Series, StartMatch,
        contests::{AfterLevel, Leaving, Next, Restart},
    },
    screens::{
        CopyText, Home, ResultLeftForReplay, RoundState, SaveRun, Screen, WatchReplay, links, packs::PlayNextInPack,
    },
    settings::Settings,
    setup::{Opponent, Speed},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Request>();
    let is_asked = in_state(Screen::Round).and_then(on_message::<Request>);
    app.add_systems(Update, handle_requests.run_if(is_asked).in_set(MatchStep::Act));
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Pause,
    Resume,
    Restart,
    /// Shows a hint, or the best route once the round is decided.
    Hint,
    /// Goes on to whatever is next, such as the next round, a rematch or the next level.
    Proceed,
    QuitToMenu,
    /// Leaves the match, which can then be continued from the menu.
    Suspend,
    SetRobotSpeed(Speed),
    /// Accepts the result card's offer to race the fastest Oracle robot that the player's run would have beaten. If the
    /// contest does not allow a change of speed, this starts a casual Duel instead.
    TrySpeed,
    WatchReplay,
    /// Starts a practice race against a ghost, which replays the player's best run on this maze. After a
    /// level, this request starts nothing, and toggles the setting that shows the ghost during levels.
    RaceGhost,
    /// Copies the share code and the time, or whatever else the contest has to share.
    Copy,
    /// Saves the run as a file to send to a friend.
    SaveRun,
}

/// Carries out this frame's requests, as far as the contest and the state of the round allow them. Once a request has
/// been handled, the rest are dropped, unless it only set the robot's speed, copied text or saved the run.
/// [`Request::Hint`] is handled in `shortcuts.rs` instead.
fn handle_requests(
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
            // No countdown is needed before Go, where there is one already, or after the round is over.
            (Request::Resume, _) if matches!(*phase, Phase::Countdown | Phase::Over) => {
                commands.set_state(RoundState::Running)
            }
            (Request::Resume, _) => commands.set_state(RoundState::Resuming),
            (Request::SetRobotSpeed(speed), _) if terms.allows_speed_change => {
                commands.trigger(MatchAction::SetRivalSpeed(speed))
            }
            (Request::Copy, Some(_)) => {
                let Some(text) = reader.text_to_share() else { continue };
                commands.queue(|world: &mut World| copy_with_this_run(world, text));
            }
            (Request::SaveRun, Some(summary)) if summary.offers.save_run => commands.queue(save_this_run),
            (Request::Restart, None) if terms.restart != Restart::Never => commands.trigger(MatchAction::Restart),
            (Request::Restart, Some(summary)) if summary.offers.retry => commands.trigger(MatchAction::Restart),
            (Request::Restart, _) => commands.run_system_cached_with(explain_ignored_key, "no-restart"),
            (Request::Proceed, None) if series.is_extra_run && *phase != Phase::Overtime => {
                commands.trigger(MatchAction::Proceed)
            }
            // A round that waits for every place has no result until all have finished, or it is ended for the rest.
            (Request::Proceed, None) if *phase == Phase::Overtime => commands.trigger(MatchAction::Resign),
            (Request::Proceed, Some(_)) if terms.next == Next::Level => match reader.onward() {
                Some(AfterLevel::Retry) => commands.trigger(MatchAction::Restart),
                Some(AfterLevel::To(contest)) => {
                    commands.trigger(StartMatch { contest, options: settings.options.clone() })
                }
                Some(AfterLevel::Ending) => commands.set_state(Screen::Ending),
                Some(AfterLevel::NextInPack) => commands.trigger(PlayNextInPack),
                Some(AfterLevel::Home | AfterLevel::Editor) | None => commands.set_state(home.0),
            },
            (Request::RaceGhost, Some(_)) if terms.restart == Restart::AsRetry => settings.runs_with_ghost ^= true,
            (Request::QuitToMenu, None) if terms.leaving == Leaving::LosesTheRound && *phase != Phase::Countdown => {
                commands.trigger(MatchAction::Resign);
                commands.set_state(RoundState::Running);
            }
            (Request::Suspend, _) => commands.set_state(Screen::Menu),
            (Request::QuitToMenu, _) => {
                commands.trigger(MatchAction::Discard);
                commands.set_state(home.0);
            }
            (Request::Proceed, Some(summary)) if summary.rival == Opponent::Ghost => {
                commands.trigger(MatchAction::Restart)
            }
            (Request::Proceed, Some(summary)) if summary.offers.main_label.is_some() => {
                commands.trigger(MatchAction::Proceed)
            }
            (Request::TrySpeed, Some(summary)) => {
                let Some(speed) = summary.beatable_speed else { continue };
                commands.trigger(MatchAction::TrySpeed(speed));
            }
            (Request::WatchReplay, Some(summary)) if summary.offers.watch => commands.queue(watch_this_round),
            (Request::RaceGhost, Some(summary)) if summary.offers.race_ghost => commands.trigger(RaceBestGhost),
            _ => continue,
        }
        // The request may have ended the round, and the remaining requests must not reach the next round.
        if !matches!(request, Request::SetRobotSpeed(_) | Request::Copy | Request::SaveRun) {
            break;
        }
    }
    requests.clear();
}

/// Shows a toast that tells the player why a key did nothing.
pub(super) fn explain_ignored_key(In(message): In<&'static str>, words: Res<Words>, mut toasts: ResMut<Toasts>) {
    toasts.tell(words.get(message));
}

fn watch_this_round(world: &mut World) {
    if let Some(replay) = matches::replay_so_far(world) {
        world.insert_resource(ResultLeftForReplay(world.resource::<Series>().clone()));
        world.trigger(WatchReplay(replay));
    }
}

fn copy_with_this_run(world: &mut World, text: String) {
    if let Some(replay) = matches::replay_so_far(world) {
        world.trigger(CopyText(links::with_link_to_run(text, &replay)));
    }
}

fn save_this_run(world: &mut World) {
    if let Some(replay) = matches::replay_so_far(world) {
        world.trigger(SaveRun(replay));
    }
}
