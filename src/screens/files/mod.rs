//! The file picker, for a maze, a replay or a profile to open, or a place to save. It reports the result with an event.

mod background;
mod corrections;
pub mod draw;
mod dropping;
mod preview;
mod saving;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::EguiPrimaryContextPass;
use draw::{Action, Picker};
pub use saving::SaveWork;

use super::{Screen, packs::receiving::ReceiveLevel, profiles, workshop::Workshop};
use crate::{
    editing::Work,
    formats::{FileKind, Format, Hints},
    platform::{ABILITIES, dialogs},
    settings::Settings,
    setup::Level,
    storage::Profile,
    widgets::Screens,
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dropping::plugin, background::plugin, saving::plugin));
    app.add_observer(open);
    app.add_observer(act);
    app.add_systems(Update, finish_browsing.run_if(in_state(Screen::Files)));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Files)));
}

/// Opens the picker, and says what the file is wanted for.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum PickFile {
    MazeToPlay,
    MazeToEdit,
    PlaceToSave(Work),
    /// A pack to add to the map, or a level to play for stars.
    Pack,
    Replay,
    /// Any replay, which the player will race as a ghost.
    Challenge,
    /// An exported profile, which will be added as a new one.
    Profile,
}

/// Announces that the player has confirmed a maze to play or to edit.
#[derive(Event)]
pub struct MazePicked {
    pub purpose: PickFile,
    pub work: Work,
    pub level: Arc<Level>,
}

#[derive(Event, Clone)]
pub struct MazeSaved {
    pub path: PathBuf,
    pub format: Format,
    /// The checksum of the bytes that were written.
    pub checksum: u32,
}

#[derive(Event)]
pub struct PickingCancelled;

/// The state of the picker's screen.
#[derive(Resource)]
pub struct FilePickerState {
    purpose: PickFile,
    /// The screen that has asked for the file, to which the picker returns.
    asking_screen: Screen,
    pub picker: Picker,
    /// The folder from which a relative path is taken when saving.
    save_folder: Option<PathBuf>,
    /// The desktop's file dialog, while it is open.
    dialog: Option<Task<Option<PathBuf>>>,
    /// The file that the player has agreed may be replaced.
    may_replace: Option<PathBuf>,
}

fn open(
    purpose: On<PickFile>,
    mut commands: Commands,
    settings: Res<Settings>,
    profile: Res<Profile>,
    workshop: Res<Workshop>,
) {
    let mut choice = FilePickerState::new(purpose.clone(), &profile, &workshop);
    if matches!(*purpose, PickFile::MazeToPlay | PickFile::MazeToEdit) && ABILITIES.has_paths {
        choice.picker.recent.clone_from(&settings.recent_files);
    }
    commands.insert_resource(choice);
    commands.set_state(Screen::Files);
}

fn show(mut commands: Commands, mut screens: Screens, mut choice: ResMut<FilePickerState>, words: Res<Words>) {
    let FilePickerState { purpose, picker, .. } = &mut *choice;
    if let (PickFile::PlaceToSave(work), Some(format)) = (purpose, picker.format) {
        let is_unnamed = format == Format::Level && work.header.as_ref().is_none_or(|header| !header.has("name"));
        let remark = match format {
            Format::Png => Some("about-png"),
            Format::Picture => Some("about-picture"),
            Format::Worksheet => Some("files-about-worksheet"),
            _ => is_unnamed.then_some("named-after-file"),
        };
        picker.advice = saving::why_cannot_save(work, format, &words).or(remark.map(|id| words.get(id)));
    }
    if let Some(action) = screens.show("files", |page| draw::show(page, picker)) {
        commands.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut commands: Commands,
    mut choice: ResMut<FilePickerState>,
    mut settings: ResMut<Settings>,
    profile: Res<Profile>,
    words: Res<Words>,
) {
    let path = choice.path();
    match (&*action, choice.purpose.clone()) {
        (Action::Browse, _) => choice.browse(),
        (Action::Cancel, _) => {
            commands.set_state(choice.asking_screen);
            commands.trigger(PickingCancelled);
        }
        (Action::Look | Action::Confirm, PickFile::Replay | PickFile::Challenge) => {
            commands.queue(background::read_replay(path))
        }
        (Action::Look | Action::Confirm, PickFile::Profile) => {
            commands.queue(profiles::import(path, profile.folders().cloned()))
        }
        (Action::PlayForStars, _) => {
            let Some(preview) = &choice.picker.preview else { return };
            commands.set_state(choice.asking_screen);
            commands.trigger(ReceiveLevel(Arc::clone(&preview.level)));
        }
        (Action::Look, purpose) => {
            let hints =
                Hints { allows_flaws: purpose == PickFile::MazeToEdit, ..choice.picker.corrections.hints.clone() };
            commands.queue(background::read_preview(path, hints));
        }
        (Action::Confirm, PickFile::PlaceToSave(work)) => saving::save(&mut commands, &mut choice, work, &words),
        (Action::Confirm, purpose) => {
            let Some(preview) = &choice.picker.preview else { return };
            settings.remember_file(path.clone());
            if let (PickFile::MazeToPlay, Some(cause)) = (&purpose, &preview.unplayable) {
                choice.picker.problem = Some(words.why_unplayable(cause));
                return;
            }
            commands.set_state(choice.asking_screen);
            // The Workshop must not offer to overwrite a drawing, because it has only the drawing's walls.
            let is_a_drawing = preview.kind == FileKind::Picture && !preview.findings.is_empty();
            let path = if is_a_drawing { path.with_extension("txt") } else { path };
            let level = preview.verified_level();
            let header = preview.header.as_ref().map(|_| level.header.clone());
            let work =
                Work { board: Arc::clone(&level.board), header, path: Some(path), file_checksum: preview.own_checksum };
            commands.trigger(MazePicked { purpose, work, level });
        }
    }
}

/// Takes the path from the desktop's file dialog once that has closed.
fn finish_browsing(mut commands: Commands, mut choice: ResMut<FilePickerState>, words: Res<Words>) {
    let Some(chosen) = choice.dialog.as_mut().and_then(check_ready) else { return };
    choice.dialog = None;
    let Some(path) = chosen else {
        choice.picker.problem = ABILITIES.has_paths.then(|| words.get("nothing-browsed"));
        return;
    };
    choice.picker.path = path.display().to_string();
    choice.picker.corrections = default();
    match choice.purpose {
        // The desktop's dialog has already asked whether to replace the file.
        PickFile::PlaceToSave(..) => choice.may_replace = Some(path),
        _ => commands.trigger(Action::Look),
    }
}

impl FilePickerState {
    fn new(purpose: PickFile, profile: &Profile, workshop: &Workshop) -> Self {
        let (asking_screen, title_without_preview) = match purpose {
            PickFile::MazeToPlay => (Screen::Menu, None),
            PickFile::MazeToEdit | PickFile::PlaceToSave(_) => (workshop.screen, None),
            PickFile::Pack => (Screen::Packs, Some("open-pack-title")),
            PickFile::Replay => (Screen::Records, Some("open-replay-title")),
            PickFile::Challenge => (Screen::Menu, Some("open-replay-title")),
            PickFile::Profile => (Screen::Profiles, Some("import-profile-title")),
        };
        let mut picker = Picker { title_without_preview, offers_stars: purpose == PickFile::MazeToPlay, ..default() };
        let mut save_folder = None;
        if let PickFile::PlaceToSave(work) = &purpose {
            picker.path = saving::suggested_path(work, &profile.documents()).display().to_string();
            picker.format = Some(work.format());
            save_folder = Some(profile.documents());
        }
        Self { purpose, asking_screen, picker, save_folder, dialog: None, may_replace: None }
    }

    pub fn is_browsing(&self) -> bool {
        self.dialog.is_some()
    }

    /// Returns the typed path in full, without quotes.
    fn path(&self) -> PathBuf {
        let typed = Path::new(self.picker.path.trim().trim_matches(['"', '\'']));
        dialogs::complete_path(typed, self.save_folder.as_deref())
    }

    /// Opens the platform's file dialog at the typed path, unless the dialog is already open.
    fn browse(&mut self) {
        let is_saving = matches!(self.purpose, PickFile::PlaceToSave(..));
        let start = self.path();
        // A browser may refuse to open its dialog, and then never answers.
        self.dialog.take_if(|_| !ABILITIES.has_paths);
        self.dialog.get_or_insert_with(|| {
            IoTaskPool::get().spawn(async move {
                if is_saving { dialogs::file_to_save(start).await } else { dialogs::file_to_open(start).await }
            })
        });
    }
}
