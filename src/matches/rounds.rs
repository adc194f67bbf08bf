//! Starts or resumes a round of the match, scores it, and removes it again.

use bevy::prelude::*;
use jiff::Timestamp;

use super::{FastForward, MatchStep, Series, fast_forward, program};
use crate::{
    game::{self, AtThisScreen, Clock, Controlled, Go, Intents, Outcome, Phase, Round, SeatPerformances},
    platform::background,
    records::{About, Contest, Fingerprint, Replay, RoundId, standings::Daily},
    settings::Settings,
    setup::{Intent, RobotKind, SeatOwner, Ticks},
    storage::Profile,
};

const COUNTDOWN_OF_A_RETRY: Ticks = Ticks::from_millis(1000);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoundsBegun>();
    app.add_observer(give_controls);
    app.add_observer(return_to_result);
    let has_caught_up = resource_exists::<ResumeReason>.and_then(not(resource_exists::<FastForward>));
    app.add_systems(
        Update,
        finish_resuming.run_if(has_caught_up).after(fast_forward::advance).before(MatchStep::Record),
    );
    app.add_systems(Update, score_round.run_if(resource_exists::<Outcome>).in_set(MatchStep::Record));
}

/// Triggered when a round is waiting for [`open_round`].
#[derive(Event)]
pub struct RoundReady {
    /// Whether the round is being resumed, and so cannot be played until [`CaughtUp`] is triggered.
    pub must_catch_up: bool,
}

/// Triggered when a resumed round has been played again up to the tick at which it was left.
#[derive(Event)]
pub struct CaughtUp {
    /// Whether the round can still be played, in which case it should start paused.
    pub is_in_motion: bool,
}

/// Puts a decided round back on the screen, after its replay has been watched.
#[derive(Event)]
pub struct ReturnToResult {
    pub series: Series,
    pub replay: Replay,
}

/// How many rounds have been begun since the launch, restarts included.
#[derive(Resource, Default)]
pub struct RoundsBegun(pub usize);

/// The facts that are stored with the round on the screen, such as its id and its contest.
#[derive(Resource, Deref)]
pub struct ThisRound(About);

/// The round that [`open_round`] will start.
#[derive(Resource)]
pub(super) enum PendingRound {
    Fresh(Box<Round>),
    /// A round that is played again from its logs, up to where it was left.
    Resumed(Box<Replay>, ResumeReason),
}

/// Why a round is being resumed. This resource exists until the round has caught up.
#[derive(Resource, Clone, Copy, PartialEq, Eq)]
pub(super) enum ResumeReason {
    /// The player continues a suspended match.
    Continue,
    /// The player returns to a result after watching its replay.
    AfterItsReplay,
}

/// Lets the devices steer the seats at this screen.
#[derive(Event)]
struct GiveControls;

/// Makes `upcoming` the pending round, and triggers [`RoundReady`].
pub(super) fn offer(commands: &mut Commands, upcoming: PendingRound) {
    let must_catch_up = matches!(upcoming, PendingRound::Resumed(..));
    commands.insert_resource(upcoming);
    commands.trigger(RoundReady { must_catch_up });
}

fn return_to_result(asked: On<ReturnToResult>, mut commands: Commands) {
    commands.insert_resource(asked.series.clone());
    offer(&mut commands, PendingRound::Resumed(Box::new(asked.replay.clone()), ResumeReason::AfterItsReplay));
}

/// Starts the pending round. A resumed round then begins to catch up.
pub fn open_round(world: &mut World) {
    match world.remove_resource() {
        Some(PendingRound::Fresh(round)) => start_new_round(world, *round),
        Some(PendingRound::Resumed(replay, resumption)) => {
            game::play_back(world, replay.round, &replay.log);
            world.insert_resource(ThisRound(replay.about));
            world.insert_resource(FastForward { to: replay.log.length });
            world.insert_resource(resumption);
        }
        None => {}
    }
    world.get_resource().inspect(|round| precompute_lessons(round));
}

/// Computes in the background what each Learner will learn, because that is needed as soon as the round is decided.
fn precompute_lessons(round: &Round) {
    if round.setup.has_robot(RobotKind::Learner) {
        let round = round.clone();
        background::compute(move || round.lessons().for_each(drop));
    }
}

/// Ends the round on the screen, and its program if it has one.
pub fn close_round(mut commands: Commands) {
    commands.remove_resource::<ResumeReason>();
    commands.remove_resource::<FastForward>();
    commands.remove_resource::<ThisRound>();
    commands.queue(program::end);
    commands.queue(game::end_round);
}

fn start_new_round(world: &mut World, mut round: Round) {
    let series = world.resource::<Series>();
    let contest = series.contest;
    let own_seat = series.owners().position(|owner| owner == Some(SeatOwner::ProfileInUse));
    let short_countdown = series.rules().countdown().or(series.is_retry.then_some(COUNTDOWN_OF_A_RETRY));
    let companion = series.companion.clone().filter(|_| world.resource::<Settings>().runs_with_ghost);
    let is_hidden = series.terms().hides_maze_until_go;
    round.is_practice = series.is_practice || round.setup.has_robot(RobotKind::Program);

    let maze = Fingerprint::of(&round.board);
    let mut profile = world.resource_mut::<Profile>();
    // A hidden maze is not marked as seen yet, since leaving during its countdown reveals nothing.
    let maze_was_seen = if is_hidden { profile.has_seen(maze) } else { profile.see(maze) };
    round.is_practice |= is_hidden && maze_was_seen;

    let utc_offset = matches!(contest, Contest::Daily(_)).then(Daily::utc_offset);
    let about = About {
        id: RoundId::random(),
        played_at: Timestamp::now(),
        contest,
        maze,
        maze_was_seen,
        own_seat,
        utc_offset,
    };
    world.insert_resource(ThisRound(about));
    world.resource_mut::<RoundsBegun>().0 += 1;
    game::start_round(world, round);
    program::start(world);
    if let Some(run) = companion {
        game::add_companion(world, &run);
    }
    if let Some(countdown) = short_countdown {
        // Every countdown has the same length in the rules, which keeps all logs in step. A shorter one skips the
        // start of it.
        game::run_until(world, Clock::COUNTDOWN - countdown, |_| true);
    }
    world.trigger(GiveControls);
}

/// Ends the playback of a round that has caught up, and gives the controls back to the people.
fn finish_resuming(
    mut commands: Commands,
    series: Res<Series>,
    phase: Res<Phase>,
    resumption: Res<ResumeReason>,
    mut people: Query<&mut Intents, With<AtThisScreen>>,
) {
    let is_after_its_replay = *resumption == ResumeReason::AfterItsReplay;
    for mut intents in &mut people {
        intents.push(Intent::LetGo);
        if is_after_its_replay {
            // The maze could be studied in the replay with the clock stopped, so no time can be set on it any more.
            intents.push(Intent::Resign);
        } else if series.terms().allows_speed_change {
            intents.push(Intent::SetRobotSpeed(series.setup.lineup.rival.speed));
        }
    }
    commands.remove_resource::<ResumeReason>();
    commands.queue(game::end_playback);
    commands.trigger(GiveControls);
    commands.trigger(CaughtUp { is_in_motion: *phase != Phase::Over && !is_after_its_replay });
}

fn give_controls(
    _: On<GiveControls>,
    mut commands: Commands,
    series: Res<Series>,
    mut starts: ResMut<Messages<Go>>,
    mut people: Query<(Entity, &mut Intents), With<AtThisScreen>>,
) {
    // A `Go` from a replay, or from the part of this round that was played before, must not be announced again.
    starts.clear();
    for (person, mut intents) in &mut people {
        if series.setup.shows_plans() && series.setup.mode.terms().plans_are_help {
            intents.push(Intent::Assist);
        }
        commands.entity(person).insert(Controlled);
    }
}

pub(super) fn score_round(
    mut series: ResMut<Series>,
    outcome: Res<Outcome>,
    round: Res<Round>,
    phase: Res<Phase>,
    showings: SeatPerformances,
) {
    if round.is_settled(*phase) {
        series.score_round(&outcome, || showings.all());
    }
}
