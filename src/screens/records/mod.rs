//! The Records screen.

mod bests;
pub mod draw;
mod history;
mod wins;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use draw::{Action, RecordsUiState};

use super::{Screen, WatchReplay, files::PickFile};
use crate::{
    formats::Message,
    jobs::{self, Step},
    records::{Replay, RoundId},
    storage::Profile,
    widgets::Screens,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
    app.add_observer(load_own_replay);
    app.add_observer(watch_loaded_replay);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Records)));
}

/// Loads the replay of one of the profile's rounds, and shows it.
#[derive(Event)]
pub struct WatchOwnRound(pub RoundId);

#[derive(Event)]
struct OwnReplayLoaded(Result<Replay, Message>);

fn show(mut commands: Commands, mut screens: Screens, profile: Res<Profile>, mut ui_state: Local<RecordsUiState>) {
    if let Some(action) = screens.show("records", |page| draw::show(page, &profile.records, &mut ui_state)) {
        commands.trigger(action);
    }
}

fn act(action: On<Action>, mut commands: Commands) {
    match *action {
        Action::Watch(round) => commands.trigger(WatchOwnRound(round)),
        Action::OpenReplay => commands.trigger(PickFile::Replay),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}

fn load_own_replay(watch: On<WatchOwnRound>, mut commands: Commands, profile: Res<Profile>) {
    let load = profile.replay_reader(watch.0);
    commands.queue(jobs::run(Step::Reading, |_| OwnReplayLoaded(load())));
}

fn watch_loaded_replay(
    loaded: On<OwnReplayLoaded>,
    mut commands: Commands,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    match &loaded.0 {
        Ok(replay) => commands.trigger(WatchReplay(replay.clone())),
        Err(cause) => toasts.refuse(words.with("no-replay", [("cause", words.about_file(cause).into())])),
    }
}
