//! Takes a run from each stage to the next, through its offers, to its end. It also saves the run and announces it.

use std::time::Duration;

use bevy::prelude::*;

use super::{LiveRun, RunPhase};
use crate::{
    game::{self, AtThisScreen, Controlled, Go, Intents, RoundLog, RushStage, Verdict},
    matches::{MatchEvent, MatchStep, announcing::Outbox},
    records::RunReplay,
    rush::{AttemptLog, RunStep, Upgrade},
    setup::Intent,
    storage::Profile,
};

/// How long a decided stage stays on the screen. With the countdown, the next stage begins within 2 s.
const DECIDED_FOR: Duration = Duration::from_millis(600);
/// How long a replay shows an offer.
const OFFER_IS_WATCHED_FOR: Duration = Duration::from_millis(1800);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
    app.configure_sets(Update, RunFlow.in_set(MatchStep::Act).run_if(resource_exists::<LiveRun>));
    app.add_systems(Update, (announce_go, advance, save).chain().in_set(RunFlow));
}

/// The systems that advance the [`LiveRun`]. The run's screen sets when they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunFlow;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunAction {
    Take(Upgrade),
    GiveUp,
    /// In a replay, goes to the attempt with this index, counted from 0.
    WatchAttempt(usize),
}

/// Triggered when an attempt that was interrupted has been played again up to where it was left.
#[derive(Event)]
pub struct RunResumed;

impl LiveRun {
    fn advance(&mut self, step: RunStep) {
        self.run.advance(step);
        self.record.steps.push(step);
    }

    /// Returns the run so far, with the log of the `current` attempt if there is one.
    fn replay(&self, current: Option<AttemptLog>) -> RunReplay {
        RunReplay { record: self.record.clone(), logs: self.logs.iter().cloned().chain(current).collect() }
    }

    /// Returns the step that the replay which is being watched has next.
    pub fn watched_step(&self) -> Option<RunStep> {
        self.watched.as_ref()?.record.steps.get(self.record.steps.len()).copied()
    }

    /// Whether nothing happens until the player presses a key.
    pub fn waits_for_the_player(&self) -> bool {
        self.phase == RunPhase::Over || self.phase == RunPhase::Offering && self.watched.is_none()
    }

    fn has_ended(&self) -> bool {
        self.run.is_over() || self.record.was_given_up || self.watched.is_some() && self.watched_step().is_none()
    }

    /// Queues an event for `--events`. A replay announces nothing.
    fn announce(&self, world: &mut World, event: MatchEvent) {
        if self.watched.is_none() {
            let waits_for = matches!(event, MatchEvent::RunFinished { .. }).then_some(self.record.id);
            world.resource_mut::<Outbox>().push(event, waits_for);
        }
    }
}

fn act(action: On<RunAction>, live: Option<ResMut<LiveRun>>) {
    let Some(mut live) = live else { return };
    match (*action, live.watched.clone()) {
        (RunAction::Take(upgrade), None) if live.phase == RunPhase::Offering && live.run.offer.contains(&upgrade) => {
            live.advance(RunStep::Took(upgrade));
            live.phase = RunPhase::Preparing;
        }
        (RunAction::GiveUp, None) if live.phase != RunPhase::Over => {
            live.record.was_given_up = !live.run.is_over();
            live.phase = RunPhase::Preparing;
        }
        (RunAction::WatchAttempt(attempt), Some(replay)) => {
            let steps = replay.record.steps.iter().enumerate();
            let step =
                steps.filter(|(_, step)| matches!(step, RunStep::Played(_))).nth(attempt).map(|(index, _)| index);
            let steps_before = step.unwrap_or(replay.record.steps.len());
            if let Ok(there) = LiveRun::watching(replay, steps_before) {
                *live = there;
            }
        }
        _ => {}
    }
}

fn announce_go(mut starts: MessageReader<Go>, live: Res<LiveRun>, mut outbox: ResMut<Outbox>) {
    for _ in starts.read().filter(|_| live.phase == RunPhase::Playing && live.watched.is_none()) {
        outbox.push(MatchEvent::Go { round: live.run.attempts.len() + 1 }, None);
    }
}

fn advance(world: &mut World) {
    world.resource_scope(|world, mut live: Mut<LiveRun>| {
        let now = world.resource::<Time<Virtual>>().elapsed();
        let age = now.saturating_sub(live.phase_began);
        let next = match (live.phase, live.watched_step()) {
            (RunPhase::Preparing, _) => go_on(world, &mut live),
            (RunPhase::Playing, _) => finish_stage(world, &mut live),
            (RunPhase::Decided, _) if age >= DECIDED_FOR => go_on(world, &mut live),
            (RunPhase::Offering, Some(taken)) if age >= OFFER_IS_WATCHED_FOR => {
                live.advance(taken);
                go_on(world, &mut live)
            }
            (phase, _) => phase,
        };
        if next != live.phase {
            live.phase = next;
            live.phase_began = now;
        }
    });
}

/// Goes on to the run's end, its offer or its next stage, and returns the phase that follows.
fn go_on(world: &mut World, live: &mut LiveRun) -> RunPhase {
    let run = &live.run;
    if live.has_ended() {
        game::end_round(world);
        live.announce(world, MatchEvent::RunFinished { score: run.score, stages_won: run.stages_won(), replay: None });
        if live.watched.is_none() {
            // The event waits for a save that comes after it, and the run may have been saved already.
            keep_at_once(world, live.replay(None));
        }
        return RunPhase::Over;
    }
    if !run.offer.is_empty() {
        game::end_round(world);
        live.announce(world, MatchEvent::Offer { choices: run.offer.iter().map(|upgrade| upgrade.name()).collect() });
        return RunPhase::Offering;
    }
    let plan = run.plan();
    let Some(maze) = live.mazes.take(&plan) else { return RunPhase::Preparing };
    live.announce(world, MatchEvent::stage(&live.run, &maze));
    if let Some(replay) = &live.watched {
        // A log that is missing gives a stage that stands still, which the player can skip or leave.
        let log = replay.logs.get(live.run.attempts.len()).cloned().unwrap_or_default();
        game::play_back_stage(world, plan, &maze, &log);
        return RunPhase::Playing;
    }
    let interrupted = live.interrupted.take();
    match &interrupted {
        Some(log) => {
            game::play_back_stage(world, plan, &maze, log);
            game::run_until(world, log.length, |_| true);
            game::end_playback(world);
        }
        None => _ = game::start_stage(world, plan, &maze),
    }
    give_controls(world);
    if interrupted.is_some() {
        world.trigger(RunResumed);
    }
    RunPhase::Playing
}

fn give_controls(world: &mut World) {
    // The Go of an earlier round, or of the part of this stage that was played before, must not be announced again.
    world.resource_mut::<Messages<Go>>().clear();
    let mut players = world.query_filtered::<(Entity, &mut Intents), With<AtThisScreen>>();
    if let Ok((player, mut intents)) = players.single_mut(world) {
        intents.push(Intent::LetGo);
        world.entity_mut(player).insert(Controlled);
    }
}

/// Adds the stage's result to the run once there is one, and returns the phase that follows.
fn finish_stage(world: &mut World, live: &mut LiveRun) -> RunPhase {
    let Some(result) = world.get_resource::<RushStage>().and_then(|stage| stage.result) else {
        return RunPhase::Playing;
    };
    if live.watched.is_some() && live.watched_step() != Some(RunStep::Played(result)) {
        // The keys do not give the result that the replay claims, so nothing after this stage can be believed.
        live.record.was_given_up = true;
        return RunPhase::Decided;
    }
    live.logs.extend(log_so_far(world));
    live.advance(RunStep::Played(result));
    if let Some(verdict) = Verdict::of(world) {
        live.announce(world, MatchEvent::stage_finished(&live.run, &verdict));
    }
    RunPhase::Decided
}

fn log_so_far(world: &World) -> Option<AttemptLog> {
    let RoundLog { people, length } = RoundLog::of(world)?;
    Some(AttemptLog { intents: people.into_iter().next()?, length })
}

/// Gives the run to the profile whenever it has advanced, so that a flush from any thread suspends it.
fn save(world: &mut World, mut last_saved: Local<Option<RunReplay>>) {
    let live = world.resource::<LiveRun>();
    if live.watched.is_some() {
        return;
    }
    let current = if live.phase == RunPhase::Playing { log_so_far(world) } else { live.interrupted.clone() };
    let replay = live.replay(current);
    if last_saved.as_ref() == Some(&replay) {
        return;
    }
    let has_stepped = last_saved.as_ref().is_none_or(|saved| saved.record != replay.record);
    *last_saved = Some(replay.clone());
    if has_stepped { keep_at_once(world, replay) } else { world.resource_mut::<Profile>().keep_run(replay) }
}

/// Asks the writer not to delay, so that killing the process cannot undo a step.
fn keep_at_once(world: &mut World, replay: RunReplay) {
    let mut profile = world.resource_mut::<Profile>();
    profile.keep_run(replay);
    profile.writer().hurry();
}
