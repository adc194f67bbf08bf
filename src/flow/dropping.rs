//! A file that is dropped on the window goes straight to its preview, or plays if it is a replay.

use std::path::PathBuf;

use bevy::prelude::*;

use super::{
    Screen,
    files::{self, Choosing, Errand},
    jobs::{self, Reporter},
};
use crate::{
    matches::Series,
    records::Replay,
    storage::ReplayError,
    ui::{loading::Step, picker::Action},
    widgets::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped_file);
}

struct Dropped {
    path: PathBuf,
    as_a_replay: Result<Replay, ReplayError>,
    /// What it is for if it is a maze.
    errand: Errand,
}

fn take_dropped_file(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    (series, choosing): (Option<Res<Series>>, Option<Res<Choosing>>),
    (words, mut toasts): (Res<Words>, ResMut<Toasts>),
) {
    let dropped = drops.read().filter_map(|drop| {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop { Some(path_buf) } else { None }
    });
    let Some(path) = dropped.last().cloned() else { return };
    let is_in_mid_match = series.is_some_and(|series| series.winner().is_none() || series.must_finish);
    let is_for_the_lab =
        choosing.is_some_and(|choosing| matches!(choosing.errand, Errand::OpenInLab | Errand::SaveFromLab));
    let errand = match **screen {
        Screen::Round if is_in_mid_match => return toasts.tell(words.get("drop-later")),
        Screen::Loading => return toasts.tell(words.get("drop-when-done")),
        Screen::Lab => Errand::OpenInLab,
        Screen::Files if is_for_the_lab => Errand::OpenInLab,
        _ => Errand::MazeToPlay,
    };
    let try_as_a_replay = move |_: &Reporter| Dropped { as_a_replay: Replay::load(&path), path, errand };
    commands.queue(jobs::run(Step::Reading, try_as_a_replay, open));
}

fn open(In(Dropped { path, as_a_replay, errand }): In<Dropped>, mut commands: Commands) {
    use ReplayError::*;
    let is_a_maze = matches!(as_a_replay, Err(NotAReplay | CutShort | TooLarge | Io(_)));
    commands.run_system_cached_with(files::begin, if is_a_maze { errand } else { Errand::Replay });
    commands.queue(move |world: &mut World| world.resource_mut::<Choosing>().picker.path = path.display().to_string());
    if is_a_maze {
        commands.run_system_cached_with(files::act, Action::Look);
    } else {
        commands.run_system_cached_with(files::watch_or_explain, as_a_replay);
    }
}
