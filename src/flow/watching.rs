//! Watching a replay: the same rules and the same view, with a log in place of the devices.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Home, Screen,
    fast_forward::{self, FastForward},
    ghosts,
    jobs::{self, Reporter},
    keeping,
    scoreboard::Scoreboard,
};
use crate::{
    game::{self, Clock},
    input::Shortcut,
    matches::Series,
    records::{Replay, RoundId},
    setup::Ticks,
    storage::Profile,
    ui::{
        hud::{self, Hud},
        loading::Step,
        replay::{self, Action, Transport},
    },
    view::{Aids, Stage, Zoom},
    widgets::{Screens, Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Replay), start);
    app.add_systems(OnExit(Screen::Replay), (game::end_round, restore_time));
    app.add_systems(Update, obey_shortcuts.run_if(in_state(Screen::Replay)));
    app.add_systems(EguiPrimaryContextPass, show_replay.run_if(in_state(Screen::Replay)));
}

#[derive(Resource)]
struct Watching(Replay);

pub(super) fn watch(In((replay, home)): In<(Replay, Screen)>, mut commands: Commands, mut profile: ResMut<Profile>) {
    profile.see(replay.about.maze);
    commands.insert_resource(Series::around(&replay));
    commands.insert_resource(Home(home));
    commands.insert_resource(ghosts::KeptControls(None));
    commands.insert_resource(Watching(replay));
    commands.set_state(Screen::Replay);
}

/// From the Records screen.
pub(super) fn watch_own(In(round): In<RoundId>, mut commands: Commands, profile: Res<Profile>) {
    commands.queue(jobs::run(Step::Reading, load_own(&profile, round), watch_if_loaded));
}

fn watch_if_loaded(In(loaded): In<Result<Replay, String>>, mut commands: Commands) {
    match loaded {
        Ok(replay) => commands.run_system_cached_with(watch, (replay, Screen::Records)),
        Err(cause) => commands.run_system_cached_with(complain, cause),
    }
}

/// The work of reading one of the player's own replays, which may not have reached the disk yet.
pub(super) fn load_own(profile: &Profile, round: RoundId) -> impl FnOnce(&Reporter) -> Result<Replay, String> + use<> {
    let (writer, path) = (profile.writer().clone(), profile.replay_path(round).unwrap_or_default());
    move |_| {
        writer.flush();
        Replay::load(&path).map_err(|error| format!("{}: {error}", path.display()))
    }
}

pub(super) fn complain(In(cause): In<String>, words: Res<Words>, mut toasts: ResMut<Toasts>) {
    toasts.warn(words.with("no-replay", [("cause", cause.into())]));
}

pub(super) fn watch_this_round(world: &mut World) {
    if let Some(replay) = keeping::replay_so_far(world) {
        let home = world.resource::<Home>().0;
        world.commands().run_system_cached_with(watch, (replay, home));
    }
}

fn start(world: &mut World) {
    world.insert_resource(Aids::default());
    world.insert_resource(Zoom::default());
    seek(world, Ticks::ZERO);
}

/// Nothing can be undone, so going back is starting again and running forwards.
fn seek(world: &mut World, to: Ticks) {
    if world.get_resource::<Clock>().is_none_or(|clock| clock.total > to) {
        let Replay { round, recording, .. } = world.resource::<Watching>().0.clone();
        game::play_back(world, round, &recording);
    }
    // The countdown has nothing to show.
    let to = to.max(Clock::COUNTDOWN).min(world.resource::<Watching>().0.recording.length);
    world.insert_resource(FastForward { to });
}

fn obey_shortcuts(mut commands: Commands, mut shortcuts: MessageReader<Shortcut>, watching: Res<Watching>) {
    if shortcuts.read().any(|&shortcut| shortcut == Shortcut::Ghost) && watching.0.as_ghost().is_some() {
        commands.run_system_cached_with(act, Action::RaceGhost);
    }
}

fn restore_time(mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(1.0);
    time.unpause();
}

fn show_replay(
    mut commands: Commands,
    mut screens: Screens,
    mut stage: ResMut<Stage>,
    board: Scoreboard,
    (watching, time, fast_forward): (Res<Watching>, Res<Time<Virtual>>, Option<Res<FastForward>>),
) {
    let (hud, replay) = (board.hud(), &watching.0);
    let transport = Transport {
        position: hud.clock.total,
        seeking: fast_forward.map(|fast_forward| fast_forward.to),
        length: replay.recording.length,
        is_playing: !time.is_paused() && hud.clock.total < replay.recording.length,
        speed: time.relative_speed(),
        can_race_ghost: replay.as_ghost().is_some(),
    };
    let (room, action) = screens.show("replay", |page| {
        hud::show_bar(page, &Hud { caption: page.words.get("replay"), ..hud });
        replay::show(page, &transport)
    });
    stage.set_if_neq(room);
    action.into_iter().for_each(|action| commands.run_system_cached_with(act, action));
}

pub(super) fn act(In(action): In<Action>, world: &mut World) {
    let (home, replay) = (world.resource::<Home>().0, world.resource::<Watching>().0.clone());
    match action {
        Action::Pause => world.resource_mut::<Time<Virtual>>().pause(),
        Action::Play => {
            if world.resource::<Clock>().total >= replay.recording.length {
                seek(world, Ticks::ZERO);
            }
            world.resource_mut::<Time<Virtual>>().unpause();
        }
        Action::SetSpeed(speed) => world.resource_mut::<Time<Virtual>>().set_relative_speed(speed),
        Action::Seek(to) => seek(world, to),
        Action::StopSeeking => fast_forward::stop(world),
        Action::RaceGhost => world.commands().run_system_cached_with(ghosts::race, replay),
        Action::Leave => world.commands().set_state(home),
    }
}
