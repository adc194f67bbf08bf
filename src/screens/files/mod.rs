//! The file picker, for a maze, a replay or a profile to open, or a place to save. It reports the result with an event.

mod background;
mod corrections;
pub mod draw;
mod dropping;
mod preview;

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

use super::{Screen, packs::receiving::ReceiveLevel, profiles};
use crate::{
    formats::{FileKind, Format},
    lab::Work,
    platform::{ABILITIES, dialogs, fs},
    settings::Settings,
    setup::Level,
    storage::Profile,
    widgets::Screens,
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dropping::plugin, background::plugin));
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

#[derive(Event)]
pub struct MazeSaved {
    pub path: PathBuf,
    pub format: Format,
}

#[derive(Event)]
pub struct PickingCancelled;

/// The state of the picker's screen.
#[derive(Resource)]
pub struct FilePickerState {
    purpose: PickFile,
    pub picker: Picker,
    /// The folder from which a relative path is taken when saving.
    save_folder: Option<PathBuf>,
    /// The desktop's file dialog, while it is open.
    dialog: Option<Task<Option<PathBuf>>>,
    /// The file that the player has agreed may be replaced.
    may_replace: Option<PathBuf>,
}

impl PickFile {
    /// Returns the screen that asks for this kind of file, to which the picker returns.
    fn asking_screen(&self) -> Screen {
        match self {
            Self::MazeToPlay | Self::Challenge => Screen::Menu,
            Self::MazeToEdit | Self::PlaceToSave(..) => Screen::Lab,
            Self::Pack => Screen::Packs,
            Self::Replay => Screen::Records,
            Self::Profile => Screen::Profiles,
        }
    }
}

fn open(purpose: On<PickFile>, mut commands: Commands, settings: Res<Settings>, profile: Res<Profile>) {
    let mut picker = Picker { offers_stars: *purpose == PickFile::MazeToPlay, ..default() };
    match &*purpose {
        PickFile::MazeToPlay | PickFile::MazeToEdit if ABILITIES.has_paths => {
            picker.recent.clone_from(&settings.recent_files)
        }
        PickFile::MazeToPlay | PickFile::MazeToEdit => {}
        PickFile::PlaceToSave(work) => {
            let mut path = work.path.clone().unwrap_or_else(|| profile.documents().join("maze.txt"));
            if work.format() == Format::Level && work.header.is_none() {
                path.set_extension("toml");
            }
            picker.path = path.display().to_string();
            picker.format = Some(work.format());
        }
        PickFile::Replay | PickFile::Challenge => picker.title_without_preview = Some("open-replay-title"),
        PickFile::Pack => picker.title_without_preview = Some("open-pack-title"),
        PickFile::Profile => picker.title_without_preview = Some("import-profile-title"),
    }
    let save_folder = matches!(*purpose, PickFile::PlaceToSave(_)).then(|| profile.documents());
    commands.insert_resource(FilePickerState {
        purpose: purpose.clone(),
        picker,
        save_folder,
        dialog: None,
        may_replace: None,
    });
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
        picker.advice = why_cannot_save(work, format, &words).or(remark.map(|id| words.get(id)));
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
    let mut path = choice.path();
    match (&*action, choice.purpose.clone()) {
        (Action::Browse, _) => choice.browse(),
        (Action::Cancel, purpose) => {
            commands.set_state(purpose.asking_screen());
            commands.trigger(PickingCancelled);
        }
        (Action::Look | Action::Confirm, PickFile::Replay | PickFile::Challenge) => {
            commands.queue(background::read_replay(path))
        }
        (Action::Look | Action::Confirm, PickFile::Profile) => {
            commands.queue(profiles::import(path, profile.folders().cloned()))
        }
        (Action::PlayForStars, purpose) => {
            let Some(preview) = &choice.picker.preview else { return };
            commands.set_state(purpose.asking_screen());
            commands.trigger(ReceiveLevel(Arc::clone(&preview.level)));
        }
        (Action::Look, _) => commands.queue(background::read_preview(path, choice.picker.corrections.hints.clone())),
        (Action::Confirm, PickFile::PlaceToSave(work)) => {
            let format = choice.picker.format.unwrap_or(work.format());
            if let Some(objection) = why_cannot_save(&work, format, &words) {
                choice.picker.problem = Some(objection);
                return;
            }
            if path.extension().is_none() && !fs::is_dir(&path) {
                path.set_extension(format.extension());
                choice.picker.path = path.display().to_string();
            }
            if let Some(ending) = format.wrong_ending_of(&path) {
                let endings = [("found", ending.into()), ("expected", format.extension().into())];
                choice.picker.problem = Some(words.with("files-wrong-ending", endings));
                return;
            }
            if fs::exists(&path) && choice.may_replace.replace(path.clone()).as_ref() != Some(&path) {
                choice.picker.problem = Some(words.get("file-exists"));
                return;
            }
            commands.queue(background::save(work, path, format, &words));
        }
        (Action::Confirm, purpose) => {
            let Some(preview) = &choice.picker.preview else { return };
            settings.remember_file(path.clone());
            if let (PickFile::MazeToPlay, Some(cause)) = (&purpose, &preview.unplayable) {
                choice.picker.problem = Some(words.why_unplayable(cause));
                return;
            }
            commands.set_state(purpose.asking_screen());
            // The Lab must not offer to overwrite a drawing, because it has only the drawing's walls.
            let is_a_drawing = preview.kind == FileKind::Picture && !preview.findings.is_empty();
            let path = if is_a_drawing { path.with_extension("txt") } else { path };
            let work =
                Work { board: Arc::clone(&preview.level.board), header: preview.header.clone(), path: Some(path) };
            commands.trigger(MazePicked { purpose, work, level: Arc::clone(&preview.level) });
        }
    }
}

/// Returns the reason why the maze cannot be saved in `format`, if there is one. No file is written that could not be
/// opened again, or would be misread.
fn why_cannot_save(work: &Work, format: Format, words: &Words) -> Option<String> {
    if let Some(most) = format.exceeded_size_limit(work.board.size()) {
        return Some(
            words.with("too-large-to-print", [("size", format!("{} × {}", most.width(), most.height()).into())]),
        );
    }
    match (format, work.board.flaw()) {
        (Format::Level, Some((cell, flaw))) => Some(words.flaw(cell, flaw)),
        _ if format.suits(&work.board) => None,
        (Format::Level, None) => Some(words.get("cannot-be-a-level")),
        _ => Some(words.get("would-lose-terrain")),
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
