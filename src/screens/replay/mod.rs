//! The screen that plays a replay. It uses the same rules and view as a round, with logs in place of the input devices.

pub mod draw;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use draw::{Action, ReplayModel};

use super::{
    Home, ResultLeftForReplay, RoundState, SaveRun, Screen, WatchReplay,
    round::{HudReader, Request, bar},
};
use crate::{
    game::{self, Clock, Phase},
    input::Shortcut,
    matches::{self, FastForward, MatchStep, RaceGhost, ReturnToResult, Series},
    records::Replay,
    settings::Settings,
    setup::Ticks,
    storage::Profile,
    view::{Aids, Stage, Zoom},
    widgets::Screens,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open);
    app.add_observer(act);
    app.add_systems(OnEnter(Screen::Replay), start);
    app.add_systems(OnExit(Screen::Replay), (matches::close_round, restore_time, forget_the_result));
    app.add_systems(Update, handle_shortcuts.run_if(in_state(Screen::Replay)));
    let is_back = resource_exists::<RestartAtTheResult>.and_then(in_state(RoundState::Running));
    app.add_systems(Update, restart_at_the_result.run_if(is_back).in_set(MatchStep::Ask));
    app.add_systems(OnExit(Screen::Round), |mut commands: Commands| commands.remove_resource::<RestartAtTheResult>());
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Replay)));
}

#[derive(Resource, Deref)]
struct WatchedReplay(Replay);

/// Records that the player pressed Restart in a replay that was opened from a result card. The round is restarted as
/// soon as that card is back.
#[derive(Resource)]
struct RestartAtTheResult;

fn open(watch: On<WatchReplay>, mut commands: Commands, mut profile: ResMut<Profile>) {
    let replay = &watch.0;
    profile.see(replay.about.maze);
    let mut series = Series::around(replay);
    // The contest is kept, so that a level is shown in the colours of its own world.
    series.contest = replay.about.contest;
    commands.insert_resource(series);
    commands.insert_resource(WatchedReplay(replay.clone()));
    commands.set_state(Screen::Replay);
}

fn start(mut commands: Commands, replay: Res<WatchedReplay>) {
    commands.insert_resource(Aids::default());
    commands.insert_resource(Zoom::default());
    rewind(&mut commands, &replay);
    fast_forward_to(&mut commands, &replay, Ticks::ZERO);
}

/// Starts the replay again. The game cannot run backwards, so seeking back is a rewind followed by a fast-forward.
fn rewind(commands: &mut Commands, replay: &Replay) {
    let Replay { round, log, .. } = replay.clone();
    commands.queue(move |world: &mut World| game::play_back(world, round, &log));
}

/// Fast-forwards to `tick`, and at least past the countdown, which has nothing to show.
fn fast_forward_to(commands: &mut Commands, replay: &Replay, tick: Ticks) {
    commands.insert_resource(FastForward { to: tick.max(Clock::COUNTDOWN).min(replay.log.length) });
}

fn handle_shortcuts(
    mut commands: Commands,
    mut shortcuts: MessageReader<Shortcut>,
    replay: Res<WatchedReplay>,
    result: Option<Res<ResultLeftForReplay>>,
) {
    for shortcut in shortcuts.read() {
        match shortcut {
            Shortcut::Restart if result.is_some() => {
                commands.insert_resource(RestartAtTheResult);
                commands.trigger(Action::Leave);
            }
            Shortcut::Ghost | Shortcut::Restart if replay.as_ghost().is_some() => commands.trigger(Action::RaceGhost),
            Shortcut::SaveRun if replay.finish().is_some() => commands.trigger(Action::SaveRun),
            _ => {}
        }
    }
}

fn restart_at_the_result(mut commands: Commands, phase: Res<Phase>, mut requests: MessageWriter<Request>) {
    if *phase == Phase::Over {
        commands.remove_resource::<RestartAtTheResult>();
        requests.write(Request::Restart);
    }
}

/// Undoes any pause or change of speed that was made during the replay.
fn restore_time(mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(1.0);
    time.unpause();
}

fn show(
    mut commands: Commands,
    mut screens: Screens,
    mut stage: ResMut<Stage>,
    reader: HudReader,
    replay: Res<WatchedReplay>,
    time: Res<Time<Virtual>>,
    fast_forward: Option<Res<FastForward>>,
) {
    let mut hud = reader.hud();
    hud.guidance.target = None;
    hud.timing.beat = None;
    let length = replay.log.length;
    let model = ReplayModel {
        position: hud.timing.clock.total,
        seeking: fast_forward.map(|fast_forward| fast_forward.to),
        length,
        is_playing: !time.is_paused() && hud.timing.clock.total < length,
        speed: time.relative_speed(),
        can_race_ghost: replay.as_ghost().is_some(),
        has_a_finish: replay.finish().is_some(),
    };
    let (room, action) = screens.show("replay", |page| {
        hud.series.caption = page.words.get("replay");
        bar::show(page, &hud);
        draw::show(page, &model)
    });
    if screens.is_laid_out() {
        stage.set_if_neq(room);
    }
    if let Some(action) = action {
        commands.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    mut time: ResMut<Time<Virtual>>,
    replay: Res<WatchedReplay>,
    clock: Res<Clock>,
    settings: Res<Settings>,
) {
    match *action {
        Action::Pause => time.pause(),
        Action::Play => {
            if clock.total >= replay.log.length {
                commands.trigger(Action::Seek(Ticks::ZERO));
            }
            time.unpause();
        }
        Action::SetSpeed(speed) => time.set_relative_speed(speed),
        Action::Seek(tick) => {
            if tick < clock.total {
                rewind(&mut commands, &replay);
            }
            fast_forward_to(&mut commands, &replay, tick);
        }
        Action::StopSeeking => commands.remove_resource::<FastForward>(),
        Action::RaceGhost => {
            commands.trigger(RaceGhost { replay: replay.0.clone(), movement: settings.options.as_played().movement })
        }
        Action::SaveRun => commands.trigger(SaveRun(replay.0.clone())),
        Action::Leave => commands.run_system_cached(leave),
    }
}

/// Returns to the result card that the replay was opened from, or else to the home screen.
fn leave(
    mut commands: Commands,
    replay: Res<WatchedReplay>,
    result: Option<Res<ResultLeftForReplay>>,
    home: Res<Home>,
) {
    match result {
        Some(result) => commands.trigger(ReturnToResult { series: result.0.clone(), replay: replay.0.clone() }),
        None => commands.set_state(home.0),
    }
}

fn forget_the_result(mut commands: Commands) {
    commands.remove_resource::<ResultLeftForReplay>();
}
