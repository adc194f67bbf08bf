//! Which screen is up, and what the screens' actions do.

mod dropping;
mod events;
mod fast_forward;
mod files;
mod ghosts;
mod jobs;
mod keeping;
mod lab;
mod language;
mod loading;
mod menu;
mod pause;
mod preferences;
mod quit;
mod records;
mod requests;
mod resting;
mod round_screen;
mod rounds;
mod scoreboard;
mod series;
mod statistics;
#[cfg(test)]
mod tests;
mod watching;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};
pub use events::{Announce, MatchEvent};

use crate::{
    matches::Series,
    records::Contest,
    settings::Settings,
    setup::{MatchSetup, Speed},
    view::ViewSystems,
    widgets::Toasts,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Pause>().init_resource::<Toasts>().init_resource::<Home>();
    for screen in [Screen::Menu, Screen::Lab, Screen::Records] {
        app.add_systems(OnEnter(screen), move |mut home: ResMut<Home>| home.0 = screen);
    }
    let is_being_played = in_state(Pause::Running).or_else(in_state(Pause::Paused));
    app.configure_sets(
        Update,
        (FlowStep::Record.run_if(is_being_played), FlowStep::Ask, FlowStep::Act).chain().before(ViewSystems),
    );
    app.add_plugins((
        menu::plugin,
        (jobs::plugin, fast_forward::plugin, rounds::plugin),
        series::plugin,
        pause::plugin,
        round_screen::plugin,
        events::plugin,
        lab::plugin,
        (files::plugin, dropping::plugin),
        quit::plugin,
        requests::plugin,
        keeping::plugin,
        (resting::plugin, statistics::plugin),
        (preferences::plugin, language::plugin),
        records::plugin,
        watching::plugin,
    ));
}

/// Skips the menu. Of the saved settings, only the way of moving applies.
pub fn launch_into(app: &mut App, setup: MatchSetup) {
    let movement = app.world().resource::<Settings>().options.movement;
    let setup = MatchSetup { movement, ..setup };
    app.add_systems(Startup, move |mut commands: Commands| {
        commands.run_system_cached_with(series::begin, Series::new(Contest::Casual, setup.clone()));
    });
}

/// No system of the game is long enough to repay handing it to another thread. The renderer's schedules
/// are left alone: on macOS only their own executor brings the making of a surface back to the main thread.
pub fn run_systems_in_turn(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Loading,
    Round,
    /// Watching a replay.
    Replay,
    Records,
    Settings,
    Lab,
    /// Choosing a file.
    Files,
}

/// Where leaving a round or a replay leads.
#[derive(Resource, Default)]
struct Home(Screen);

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Round)]
enum Pause {
    #[default]
    Running,
    Paused,
    /// A suspended round is being played up to where it was left.
    CatchingUp,
}

/// The order of a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum FlowStep {
    /// Take note of what the rules decided.
    Record,
    /// Turn shortcuts into requests.
    Ask,
    Act,
}

/// Something that the player asks of a match, whether by a key or by a button.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    Pause,
    Resume,
    Restart,
    /// To the next round, or to a rematch.
    GoOn,
    QuitToMenu,
    SetRobotSpeed(Speed),
    /// Go on against the fastest robot that the last round would have beaten.
    TrySpeed,
    WatchReplay,
    RaceGhost,
    /// The share code, or the Daily's result.
    Copy,
}
