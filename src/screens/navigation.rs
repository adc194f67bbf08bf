//! Which screen is up, and what any screen can ask for.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::{
    records::Replay,
    widgets::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_sub_state::<RoundState>().init_resource::<Home>();
    for screen in [Screen::Menu, Screen::Campaign, Screen::Lab, Screen::Records] {
        app.add_systems(OnEnter(screen), move |mut home: ResMut<Home>| home.0 = screen);
    }
    app.add_observer(copy_text);
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Menu,
    /// The map of the campaign.
    Campaign,
    /// After its last level.
    Ending,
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

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Round)]
pub enum RoundState {
    #[default]
    Running,
    Paused,
    /// A suspended round is being played up to where it was left.
    CatchingUp,
}

/// Where leaving a round or a replay leads.
#[derive(Resource, Default)]
pub struct Home(pub Screen);

#[derive(Event)]
pub struct WatchReplay(pub Replay);

#[derive(Event)]
pub struct CopyText(pub String);

/// Ends the program, unless there is unsaved work to ask about.
#[derive(Event)]
pub struct Quit;

/// The text is shown as well, for a desktop that has no clipboard.
fn copy_text(
    text: On<CopyText>,
    mut clipboard: If<ResMut<EguiClipboard>>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    clipboard.set_text(&text.0);
    toasts.tell(words.with("copied", [("text", text.0.as_str().into())]));
}
