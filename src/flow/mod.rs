//! Which screen is up, and what the screens' actions do.

mod events;
mod files;
mod lab;
mod menu;
mod pause;
mod quit;
mod round_screen;
mod rounds;
mod score;
mod scoreboard;
mod series;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
pub use events::MatchEvent;
use series::Series;

use crate::{
    setup::{MatchSetup, Speed},
    view::ViewSystems,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<Pause>();
    app.configure_sets(Update, (FlowStep::Record, FlowStep::Ask, FlowStep::Act).chain().before(ViewSystems));
    app.add_plugins((
        menu::plugin,
        rounds::plugin,
        series::plugin,
        pause::plugin,
        round_screen::plugin,
        events::plugin,
        lab::plugin,
        files::plugin,
        quit::plugin,
    ));
}

/// Skips the menu.
pub fn launch_into(app: &mut App, setup: MatchSetup) {
    app.insert_resource(menu::Options(setup.clone()));
    app.add_systems(Startup, move |mut commands: Commands| {
        commands.run_system_cached_with(series::begin, (setup.clone(), Screen::Menu))
    });
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Menu,
    Loading,
    Round,
    Lab,
    /// Choosing a file.
    Files,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Round)]
enum Pause {
    #[default]
    Running,
    Paused,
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
}
