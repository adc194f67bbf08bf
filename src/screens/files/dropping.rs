//! A file that is dropped on the window is opened as if its path had been typed.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{FilePickerState, PickFile, draw::Action};
use crate::{
    matches::{
        Series,
        runs::{LiveRun, RunPhase},
    },
    screens::Screen,
    storage::PROFILE_EXTENSION,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped_file);
}

/// The match or the run of Rush that is open, which a dropped file must not interrupt.
#[derive(SystemParam)]
struct Playing<'w> {
    series: Option<Res<'w, Series>>,
    run: Option<Res<'w, LiveRun>>,
}

impl Playing<'_> {
    fn is_in_mid_match(&self) -> bool {
        self.series.as_ref().is_some_and(|series| series.local_result().is_none() || series.must_finish)
    }

    fn is_in_mid_run(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.watched.is_none() && run.phase != RunPhase::Over)
    }
}

fn take_dropped_file(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    screen: Res<State<Screen>>,
    playing: Playing,
    choice: Option<Res<FilePickerState>>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    });
    let Some(path) = dropped.last().cloned() else { return };
    let asking_screen = choice.filter(|_| **screen == Screen::Files).map(|choice| choice.asking_screen);
    let is_a_profile = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(PROFILE_EXTENSION));
    let purpose = match **screen {
        Screen::Round if playing.is_in_mid_match() => return toasts.tell(words.get("drop-later")),
        _ if playing.is_in_mid_run() => return toasts.tell(words.get("drop-later")),
        Screen::Room => return toasts.tell(words.get("drop-later")),
        Screen::Loading => return toasts.tell(words.get("drop-when-done")),
        _ if is_a_profile || asking_screen == Some(Screen::Profiles) => PickFile::Profile,
        _ if **screen == Screen::Packs || asking_screen == Some(Screen::Packs) => PickFile::Pack,
        Screen::Editor | Screen::Lab => PickFile::MazeToEdit,
        _ if matches!(asking_screen, Some(Screen::Editor | Screen::Lab)) => PickFile::MazeToEdit,
        _ => PickFile::MazeToPlay,
    };
    commands.trigger(purpose);
    commands.queue(move |world: &mut World| {
        world.resource_mut::<FilePickerState>().picker.path = path.display().to_string()
    });
    commands.trigger(Action::Look);
}
