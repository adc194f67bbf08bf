//! The states that say which screen is shown, and the events that any screen can trigger.

use bevy::prelude::*;

use crate::{matches::Series, records::Replay, setup::StarredLevel};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<RoundState>().add_sub_state::<RushState>().init_resource::<Home>();
    for screen in
        [Screen::Menu, Screen::Campaign, Screen::Packs, Screen::Lobby, Screen::Editor, Screen::Lab, Screen::Records]
    {
        app.add_systems(OnEnter(screen), move |mut home: ResMut<Home>| home.0 = screen);
    }
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    /// The map of the campaign.
    Campaign,
    /// The map of the packs, and of the levels that friends have sent.
    Packs,
    /// The ending, which follows the last level of the campaign.
    Ending,
    /// The lobby, where the players of a party take their seats.
    Lobby,
    /// The screen that finds a room, and asks for its code.
    Join,
    /// A room: its lobby, its round or its standings.
    Room,
    Loading,
    Round,
    Replay,
    /// A run of Rush, or its replay.
    Rush,
    Profiles,
    Records,
    Settings,
    /// The level editor.
    Editor,
    Lab,
    /// The file picker.
    Files,
}

/// Whether the round on the screen is running.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Round)]
pub enum RoundState {
    #[default]
    Running,
    Paused,
    /// The short countdown after a pause is running.
    Resuming,
    /// A suspended round is being replayed up to the point where it was left.
    CatchingUp,
}

impl RoundState {
    /// A run condition that holds while the maze of a round is on the screen.
    pub(super) fn is_in_view(state: Option<Res<State<Self>>>) -> bool {
        state.is_some_and(|state| matches!(**state, Self::Running | Self::Resuming))
    }
}

/// Whether the run on the screen is running.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Rush)]
pub enum RushState {
    #[default]
    Running,
    Paused,
    /// The settings have been opened from the pause.
    Settings,
    /// The short countdown after a pause is running.
    Resuming,
}

/// The screen that the player returns to on leaving a round or a replay.
#[derive(Resource, Default)]
pub struct Home(pub Screen);

/// Announces that a level has begun. However the level was started, leaving it then leads to the screen that it belongs to.
#[derive(Event)]
pub struct LevelEntered(pub StarredLevel);

#[derive(Event)]
pub struct WatchReplay(pub Replay);

/// The match whose result card the player left to watch the replay. While this resource exists, leaving the replay
/// leads back to that card.
#[derive(Resource)]
pub struct ResultLeftForReplay(pub Series);

/// Ends the program, unless there is unsaved work to ask about.
#[derive(Event)]
pub struct Quit;
