//! Passes rounds, unfinished matches and settings to the profile for saving, and tells the player if saving fails.

use bevy::prelude::*;

use super::{
    Announce, MatchStep, Series, ThisRound,
    announcing::{self, Outbox, Recorded},
    rounds,
};
use crate::{
    game::{Clock, Phase, Round, RoundLog, Verdict},
    records::{About, Progress, Replay, RoundId},
    settings::Settings,
    setup::{SeatOwner, Ticks},
    storage::{Notice, Profile, WriteResult},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    let keep = (save_round, save_soon.run_if(resource_exists_and_changed::<Phase>)).chain();
    app.add_systems(Update, keep.after(rounds::score_round).before(announcing::queue_go).in_set(MatchStep::Record));
    let save = (save_settings, flush.run_if(on_message::<AppExit>), handle_storage_results).chain();
    app.add_systems(Last, save.in_set(Autosave).before(Announce));
}

/// The system set in `Last` that saves. A change that is made before this set is saved even in the last frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Autosave;

/// Triggered when the round on the screen does not count, because another copy of the game has already stored a result
/// for it.
#[derive(Event)]
pub struct Overruled;

/// Identifies what was last given to the profile. The round is saved again whenever any of this changes.
#[derive(PartialEq)]
pub(super) struct SavedState {
    round: RoundId,
    tick: Ticks,
    progress: Option<Progress>,
}

/// Returns the replay of the current round up to this tick, or `None` if no round is being played.
pub fn replay_so_far(world: &World) -> Option<Replay> {
    let round = world.get_resource::<Round>()?.clone();
    let mut rival = world.resource::<Series>().setup.lineup.rival;
    rival.speed = round.setup.rival_speed().unwrap_or(rival.speed);
    rival.robot = round.setup.robots().next().unwrap_or(rival.robot);
    let about = **world.get_resource::<ThisRound>()?;
    Some(Replay { about, rival, round, log: RoundLog::of(world)?, verdict: Verdict::of(world) })
}

/// Gives the current round to the profile. The profile then always has the match as of this frame, so a flush from any
/// thread suspends the match.
pub(super) fn save_round(world: &mut World, mut last_saved: Local<Option<SavedState>>) {
    let (Some(this_round), Some(clock)) = (world.get_resource::<ThisRound>(), world.get_resource::<Clock>()) else {
        return;
    };
    let series = world.resource::<Series>();
    let id = series.id;
    let progress = series.progress(*world.resource());
    let now = Some(SavedState { round: this_round.id, tick: clock.total, progress: progress.clone() });
    if *last_saved != now {
        *last_saved = now;
        let Some(replay) = replay_so_far(world) else { return };
        // The other profiles are given the round first, so that they have it by the time it is announced.
        share_with_other_profiles(&replay, series, world.resource());
        let is_extra_run = series.is_extra_run;
        let mut profile = world.resource_mut::<Profile>();
        // During an extra run, the match stays saved at the result that counts.
        let record = if is_extra_run { profile.keep_result(&replay) } else { profile.keep(replay, id, progress) };
        world.write_message_batch(record.map(Recorded));
    }
}

/// Gives a decided round to each other profile that had a seat in it.
fn share_with_other_profiles(replay: &Replay, series: &Series, profile: &Profile) {
    for (seat, owner) in series.owners().enumerate().filter(|_| replay.verdict.is_some()) {
        if let Some(SeatOwner::OtherProfile(other)) = owner {
            let about = About { own_seat: Some(seat), ..replay.about };
            profile.keep_for(other, Replay { about, ..replay.clone() });
        }
    }
}

/// Asks the writer not to delay when the phase changes, so that killing the process cannot undo a round that has begun
/// or has been lost.
fn save_soon(profile: Res<Profile>) {
    profile.writer().hurry();
}

fn save_settings(profile: Res<Profile>, settings: Res<Settings>, mut saved: Local<Option<Settings>>) {
    if saved.as_ref() != Some(&*settings) {
        profile.save_settings(saved.insert(settings.clone()));
    }
}

fn flush(profile: Res<Profile>) {
    profile.writer().flush();
}

/// Handles what the profile's writer has finished: announces saved rounds, withdraws overruled ones, and shows notices.
fn handle_storage_results(
    mut commands: Commands,
    mut profile: ResMut<Profile>,
    words: Res<Words>,
    mut outbox: ResMut<Outbox>,
    mut toasts: ResMut<Toasts>,
    this_round: Option<Res<ThisRound>>,
    mut overruled: Local<Option<RoundId>>,
) {
    for done in profile.take_results() {
        match done {
            WriteResult::Kept(round, replay) => outbox.release(round, replay),
            WriteResult::Overruled(round, standing) => {
                profile.overrule(round, *standing);
                outbox.withdraw(round);
                if this_round.as_ref().is_some_and(|shown| shown.id == round) {
                    commands.trigger(Overruled);
                }
                if overruled.replace(round) != Some(round) {
                    toasts.warn(words.get("decided-elsewhere"));
                }
            }
            WriteResult::Notice(notice @ Notice::SavingAgain) => toasts.tell(words.notice(&notice)),
            WriteResult::Notice(notice) => {
                warn!("{notice}");
                toasts.warn(words.notice(&notice));
            }
        }
    }
}
