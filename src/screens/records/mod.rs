//! The Records screen.

pub mod draw;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use draw::{Action, Browsing};

use super::{Screen, WatchReplay, files::PickFile};
use crate::{
    jobs::{self, Step},
    records::Replay,
    storage::Profile,
    widgets::{Screens, Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(act);
    app.add_observer(watch_loaded_replay);
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Records)));
}

#[derive(Event)]
struct OwnReplayLoaded(Result<Replay, String>);

fn show(mut commands: Commands, mut screens: Screens, profile: Res<Profile>, mut browsing: Local<Browsing>) {
    if let Some(action) = screens.show("records", |page| draw::show(page, &profile.records, &mut browsing)) {
        commands.trigger(action);
    }
}

fn act(action: On<Action>, mut commands: Commands, profile: Res<Profile>) {
    match *action {
        Action::Watch(round) => {
            let load = profile.replay_reader(round);
            commands.queue(jobs::run(Step::Reading, |_| OwnReplayLoaded(load())));
        }
        Action::OpenReplay => commands.trigger(PickFile::Replay),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}

fn watch_loaded_replay(
    loaded: On<OwnReplayLoaded>,
    mut commands: Commands,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    match &loaded.0 {
        Ok(replay) => commands.trigger(WatchReplay(replay.clone())),
        Err(cause) => toasts.warn(words.with("no-replay", [("cause", cause.into())])),
    }
}
