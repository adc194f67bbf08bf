//! Which screen is up, and what any screen can ask for.

use bevy::prelude::*;

use crate::{matches::Series, records::Replay};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<RoundState>().init_resource::<Home>();
    for screen in [Screen::Menu, Screen::Campaign, Screen::Lobby, Screen::Lab, Screen::Records] {
        app.add_systems(OnEnter(screen), move |mut home: ResMut<Home>| home.0 = screen);
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    /// The map of the campaign.
    Campaign,
    /// After its last level.
    Ending,
    /// Where a party takes its seats.
    Lobby,
    Loading,
    Round,
    /// Watching a replay.
    Replay,
    Profiles,
    Records,
    Settings,
    Lab,
    /// Choosing a file.
    Files,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Round)]
pub enum RoundState {
    #[default]
    Running,
    Paused,
    /// Counting down from a pause.
    Resuming,
    /// A suspended round is being played up to where it was left.
    CatchingUp,
}

impl RoundState {
    pub(super) fn is_in_view(state: Option<Res<State<Self>>>) -> bool {
        state.is_some_and(|state| matches!(**state, Self::Running | Self::Resuming))
    }
}

/// Where leaving a round or a replay leads.
#[derive(Resource, Default)]
pub struct Home(pub Screen);

#[derive(Event)]
pub struct WatchReplay(pub Replay);

/// The match whose result was left to watch its replay. While this exists, leaving the replay leads back there.
#[derive(Resource)]
pub struct ResultLeftForReplay(pub Series);

/// Ends the program, unless there is unsaved work to ask about.
#[derive(Event)]
pub struct Quit;
