//! A file that is dropped on the window goes straight to its preview, or plays if it is a replay.

use std::{mem, path::PathBuf};

use bevy::prelude::*;

use super::{FileChoice, PickFile, draw::Action, work::ReplayRead};
use crate::{
    jobs::{self, Step},
    matches::Series,
    records::Replay,
    screens::Screen,
    storage::ReplayError,
    widgets::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_dropped_file);
    app.add_systems(Update, take_dropped_file);
}

#[derive(Event)]
struct DroppedFileRead {
    path: PathBuf,
    as_a_replay: Result<Replay, ReplayError>,
    purpose_as_a_maze: PickFile,
}

fn take_dropped_file(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    series: Option<Res<Series>>,
    choice: Option<Res<FileChoice>>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    let Some(path) = dropped.last().cloned() else { return };
    let is_in_mid_match = series.is_some_and(|series| series.winner().is_none() || series.must_finish);
    let is_for_the_lab = choice.is_some_and(|choice| choice.purpose.asking_screen() == Screen::Lab);
    let purpose_as_a_maze = match **screen {
        Screen::Round if is_in_mid_match => return toasts.tell(words.get("drop-later")),
        Screen::Loading => return toasts.tell(words.get("drop-when-done")),
        Screen::Lab => PickFile::MazeToEdit,
        Screen::Files if is_for_the_lab => PickFile::MazeToEdit,
        _ => PickFile::MazeToPlay,
    };
    let read = move |_: &_| DroppedFileRead { as_a_replay: Replay::load(&path), path, purpose_as_a_maze };
    commands.queue(jobs::run(Step::Reading, read));
}

fn open_dropped_file(mut file: On<DroppedFileRead>, mut commands: Commands) {
    use ReplayError::*;
    let is_a_maze = matches!(file.as_a_replay, Err(NotAReplay | CutShort | TooLarge | Io(_)));
    let path = file.path.display().to_string();
    commands.trigger(if is_a_maze { file.purpose_as_a_maze.clone() } else { PickFile::Replay });
    commands.queue(|world: &mut World| world.resource_mut::<FileChoice>().picker.path = path);
    if is_a_maze {
        commands.trigger(Action::Look);
    } else {
        commands.trigger(ReplayRead(mem::replace(&mut file.as_a_replay, Err(NotAReplay))));
    }
}
