//! Hands rounds, unfinished matches and settings to the profile, and tells the player of any trouble.

use std::time::Duration;

use bevy::{prelude::*, time::common_conditions::on_real_timer};
use bevy_egui::EguiClipboard;

use super::{Announce, FlowStep, Screen, Series, events::Outbox, rounds::ThisRound, series};
use crate::{
    game::{Go, Outcome, Phase, Recording, Round, Verdict},
    profile::{
        Contest, Done, Notice, Profile, Progress, Replay, RoundId, Settings, Suspended,
        standings::{self, Daily},
    },
    setup::ShareCode,
    ui::{Toasts, Words},
};

/// Ending the process must be no way out of a losing Ladder or Daily round.
const CHECKPOINT_EVERY: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    let is_decided_anew = resource_exists::<Outcome>.and_then(resource_changed::<Phase>);
    let checkpoint =
        suspend.run_if(on_message::<Go>.or_eager(on_real_timer(CHECKPOINT_EVERY))).run_if(is_in_a_strict_round);
    app.add_systems(
        Update,
        (keep_round.run_if(is_decided_anew), checkpoint).chain().after(series::score_round).in_set(FlowStep::Record),
    );
    app.add_systems(
        Last,
        (save_settings, flush.run_if(on_message::<AppExit>), hear_from_the_disk).chain().before(Announce),
    );
}

pub(super) fn replay_so_far(world: &mut World) -> Option<Replay> {
    let (recording, verdict) = (Recording::of(world)?, Verdict::of(world));
    Some(Replay {
        about: **world.get_resource::<ThisRound>()?,
        round: world.get_resource::<Round>()?.clone(),
        recording,
        verdict,
    })
}

/// Runs when the round is decided, and again if the player finishes after the robot.
pub(super) fn keep_round(world: &mut World) {
    if let Some(replay) = replay_so_far(world) {
        let series = world.resource::<Series>().id;
        world.resource_mut::<Profile>().keep(replay, series);
    }
}

fn is_in_a_strict_round(series: Option<Res<Series>>, phase: Option<Res<Phase>>, time: Res<Time<Virtual>>) -> bool {
    series.is_some_and(|series| series.contest.is_strict())
        && phase.is_some_and(|phase| phase.is_running())
        && !time.is_paused()
}

/// Saves the match on the screen, if there is one with anything left to play.
pub(super) fn suspend(world: &mut World) {
    let Some(replay) = replay_so_far(world).filter(|_| *world.resource::<State<Screen>>() == Screen::Round) else {
        return;
    };
    let series = world.resource::<Series>();
    if series.winner().is_none() || series.must_finish && *world.resource::<Phase>() == Phase::Overtime {
        let progress = Progress {
            best_of: series.setup.best_of,
            winners: series.score.winners()[..series.round - 1].to_vec(),
            show_plans: series.setup.show_plans,
            must_finish: series.must_finish,
            fog: series.setup.fog,
            rival_speed: Some(series.setup.rival_speed()),
        };
        let suspended = Suspended { series: series.id, progress, replay };
        world.resource_mut::<Profile>().suspend(suspended);
    }
}

/// A slider that is being dragged is saved when it is let go.
pub(super) fn save_settings(
    (profile, settings): (Res<Profile>, Res<Settings>),
    mouse: Option<Res<ButtonInput<MouseButton>>>,
    mut saved: Local<Option<Settings>>,
) {
    let is_dragging = mouse.is_some_and(|mouse| mouse.pressed(MouseButton::Left));
    if saved.as_ref() != Some(&*settings) && !is_dragging {
        profile.save_settings(saved.insert(settings.clone()));
    }
}

fn flush(profile: Res<Profile>) {
    profile.flush();
}

fn hear_from_the_disk(
    (profile, words): (Res<Profile>, Res<Words>),
    (mut outbox, mut toasts): (ResMut<Outbox>, ResMut<Toasts>),
    mut told: Local<Vec<Notice>>,
) {
    for done in profile.finished_work() {
        match done {
            Done::Kept(round, replay) => outbox.release(round, replay),
            Done::Notice(notice) if !told.contains(&notice) => {
                warn!("{notice}");
                toasts.warn(words.notice(&notice));
                told.push(notice);
            }
            Done::Notice(_) => {}
        }
    }
}

/// Reads one of the player's own replays, or says why not.
pub(super) fn load_replay(profile: &Profile, round: RoundId, words: &Words, toasts: &mut Toasts) -> Option<Replay> {
    profile.flush();
    let path = profile.replay_path(round).unwrap_or_default();
    let complain = |cause: String| words.with("no-replay", [("cause", cause.into())]);
    Replay::load(&path).map_err(|error| toasts.warn(complain(format!("{}: {error}", path.display())))).ok()
}

pub(super) fn race_best_ghost(
    mut commands: Commands,
    (profile, this_round, series): (Res<Profile>, Res<ThisRound>, Res<Series>),
    (words, mut toasts): (Res<Words>, ResMut<Toasts>),
) {
    let best = standings::fastest_run_on(this_round.maze, &profile.records);
    if let Some(replay) = best.and_then(|best| load_replay(&profile, best.id, &words, &mut toasts)) {
        commands.run_system_cached_with(series::race_ghost, (replay, series.home));
    }
}

pub(super) fn copy_result(
    mut commands: Commands,
    (series, round): (Res<Series>, Res<Round>),
    (profile, words): (Res<Profile>, Res<Words>),
) {
    let text = match series.contest {
        Contest::Daily(date) => words.daily_line(&Daily::on(date, &profile.records)),
        Contest::Casual | Contest::Ladder => ShareCode::of(&round.setup).map(|code| code.to_string()),
    };
    text.into_iter().for_each(|text| commands.run_system_cached_with(copy, text));
}

/// The text is shown as well, for a desktop that has no clipboard.
pub(super) fn copy(
    In(text): In<String>,
    mut clipboard: If<ResMut<EguiClipboard>>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    clipboard.set_text(&text);
    toasts.tell(words.with("copied", [("text", text.into())]));
}
