//! Opens the first screen, and runs the game.

use std::{path::PathBuf, sync::Arc};

use bevy::{
    diagnostic::FrameCount,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use crate::{
    generate::Seed,
    matches::{RaceChallenge, StartMatch, rooms::JoinRoom, runs::StartRun},
    records::Contest,
    screens::{self, packs::receiving::ReceiveLevel},
    settings::Settings,
    setup::{Challenge, Driver, Level, MatchOptions, Movement, SeatOwner, Speed},
};

/// What the window shows when it opens.
pub enum FirstScreen {
    Menu,
    Match(Contest, Box<MatchOptions>),
    File(PathBuf),
    /// A run of Rush. Without a seed, it gets a random one.
    Rush {
        seed: Option<Seed>,
        speed: Speed,
    },
    Room(JoinRoom),
    /// The race against a friend's run.
    Challenge(Box<Challenge>),
    /// A level from a code, which is played for stars.
    FriendsLevel(Arc<Level>),
}

pub(super) fn run(mut app: App, first_screen: FirstScreen) -> AppExit {
    match first_screen {
        FirstScreen::Menu => {}
        FirstScreen::Match(contest, setup) => start_match_at_launch(&mut app, contest, *setup),
        FirstScreen::File(path) => open_file_at_launch(&mut app, path),
        FirstScreen::Challenge(challenge) => {
            app.add_systems(Startup, move |mut commands: Commands| commands.trigger(RaceChallenge(*challenge.clone())));
        }
        FirstScreen::FriendsLevel(level) => {
            app.add_systems(Startup, move |mut commands: Commands| commands.trigger(ReceiveLevel(Arc::clone(&level))));
        }
        FirstScreen::Room(join) => join_room_at_launch(&mut app, join),
        FirstScreen::Rush { seed, speed } => {
            app.add_systems(Startup, move |mut commands: Commands| commands.trigger(StartRun::Own { seed, speed }));
        }
    }
    use_single_threaded_executor(&mut app);
    app.run()
}

/// Starts a match at launch, skipping the menu. Of the saved settings, only the movement and the player's name apply.
pub(super) fn start_match_at_launch(app: &mut App, contest: Contest, mut options: MatchOptions) {
    let settings = app.world().resource::<Settings>();
    options.movement = settings.options.movement;
    for member in options.party.iter_mut().flat_map(|party| &mut party.members) {
        if member.owner == Some(SeatOwner::ProfileInUse) {
            member.guest.name.clone_from(&settings.name);
        }
        if let Driver::Person(movement) = &mut member.driver {
            *movement = Movement { speed: movement.speed, ..options.movement };
        }
    }
    app.add_systems(Startup, move |mut commands: Commands| {
        commands.trigger(StartMatch { contest, options: options.clone() });
    });
}

/// Joins a room once the first frames have been drawn. Those are slow, and a room may start its countdown at once.
fn join_room_at_launch(app: &mut App, join: JoinRoom) {
    const SLOW_FRAMES: u32 = 5;
    app.add_systems(Startup, |mut commands: Commands| commands.set_state(screens::Screen::Room));
    let enter = move |mut commands: Commands| commands.trigger(join.clone());
    app.add_systems(Update, enter.run_if(|frames: Res<FrameCount>| frames.0 == SLOW_FRAMES));
}

/// Opens a file at launch, as if it had been dropped on the menu.
fn open_file_at_launch(app: &mut App, path_buf: PathBuf) {
    app.add_systems(Startup, move |mut drops: MessageWriter<FileDragAndDrop>| {
        drops.write(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path_buf.clone() });
    });
}

/// Runs all systems on the main thread, since none is long enough to repay handing it to another. That includes the
/// renderer's, some of which must be on the main thread on macOS.
pub(super) fn use_single_threaded_executor(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            let is_extraction = schedule.label() == ExtractSchedule.intern();
            // Bevy applies the commands of the extraction later, and a new executor must be told so again.
            schedule.set_executor(SingleThreadedExecutor::new()).set_apply_final_deferred(!is_extraction);
        }
    }
}
