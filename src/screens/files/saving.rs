//! Saves the Workshop's work. Its own file is replaced at once, and any other only after the player has been asked.

use std::{
    io,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{FilePickerState, MazeSaved, PickFile};
use crate::{
    editing::Work,
    formats::{self, Captions, Format, Message},
    jobs::{self, Step},
    platform::fs,
    screens::{Screen, workshop::Workshop},
    settings::Settings,
    storage::{Profile, safe_file_stem},
    words::Words,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_to_own_file);
    app.add_observer(report);
}

/// Saves work to its own file. The picker appears only if there is none, or if something stands in the way.
#[derive(Event)]
pub struct SaveWork(pub Work);

/// The result of the job that saves.
#[derive(Event)]
struct Written(Result<MazeSaved, NotWritten>);

enum NotWritten {
    /// A file that is not the work's own has that name.
    AnotherFile,
    /// The work's own file no longer has the bytes that were read or written last.
    ChangedOutside,
    Failed(io::Error),
}

/// Returns the work's own path if that suits its format, and otherwise a path that is named after it.
pub(super) fn suggested_path(work: &Work, folder: &Path) -> PathBuf {
    let name = work.header.as_ref().and_then(|header| header.text("name")).unwrap_or_default();
    let extension = work.format().extension();
    match &work.path {
        Some(path) if work.header.is_none() && work.format() == Format::Level => path.with_extension(extension),
        Some(path) if work.file_checksum.is_some() && work.format().wrong_ending_of(path).is_none() => path.clone(),
        Some(path) => path.with_extension(extension),
        None => folder.join(safe_file_stem(&name).unwrap_or("maze".into())).with_extension(extension),
    }
}

/// Returns the reason why the maze cannot be saved in `format`, if there is one. No file is written that could not be
/// opened again, or would be misread.
pub(super) fn why_cannot_save(work: &Work, format: Format, words: &Words) -> Option<String> {
    if let Some(most) = format.exceeded_size_limit(work.board.size()) {
        return Some(
            words.with("too-large-to-print", [("size", format!("{} × {}", most.width(), most.height()).into())]),
        );
    }
    let objection = if format == Format::Level { "cannot-be-a-level" } else { "would-lose-terrain" };
    (!format.suits(&work.board)).then(|| words.get(objection))
}

fn save_to_own_file(
    asked: On<SaveWork>,
    mut commands: Commands,
    profile: Res<Profile>,
    workshop: Res<Workshop>,
    words: Res<Words>,
) {
    let work = &asked.0;
    let mut choice = FilePickerState::new(PickFile::PlaceToSave(work.clone()), &profile, &workshop);
    let is_its_own = work.file_checksum.is_some() && work.path == Some(choice.path());
    let job = is_its_own.then(|| checked_job(&mut choice, work.clone(), &words)).flatten();
    commands.insert_resource(choice);
    match job {
        Some(job) => commands.queue(job),
        None => commands.set_state(Screen::Files),
    }
}

/// Saves to the typed path, or shows in the picker why that cannot be done.
pub(super) fn save(commands: &mut Commands, choice: &mut FilePickerState, work: Work, words: &Words) {
    if let Some(job) = checked_job(choice, work, words) {
        commands.queue(job);
    }
}

/// Returns the job that saves to the typed path. If the format or the name is wrong, it sets the picker's problem instead.
fn checked_job(choice: &mut FilePickerState, work: Work, words: &Words) -> Option<impl Command<Out = ()> + use<>> {
    let format = choice.picker.format.unwrap_or(work.format());
    let mut path = choice.path();
    if path.extension().is_none() && !fs::is_dir(&path) && work.path.as_ref() != Some(&path) {
        path.set_extension(format.extension());
        choice.picker.path = path.display().to_string();
    }
    let wrong_ending = |ending: String| {
        words.with("files-wrong-ending", [("found", ending.into()), ("expected", format.extension().into())])
    };
    choice.picker.problem =
        why_cannot_save(&work, format, words).or_else(|| format.wrong_ending_of(&path).map(wrong_ending));
    let may_replace = choice.may_replace.as_ref() == Some(&path);
    choice.picker.problem.is_none().then(|| job(work, path, format, may_replace, words))
}

/// Rendering takes most of the time, so a save that is cancelled seldom gets as far as writing the file.
fn job(work: Work, path: PathBuf, format: Format, may_replace: bool, words: &Words) -> impl Command<Out = ()> + use<> {
    let captions = Captions::new(&work.board, &words.get("worksheet-heading"), |message| words.about_file(message));
    jobs::run(Step::Saving, move |reporter| {
        if let Some(obstacle) = obstacle_at(&path, &work, format).filter(|_| !may_replace) {
            return Written(Err(obstacle));
        }
        let title = path.file_stem().unwrap_or_default().to_string_lossy();
        let bytes = match format {
            Format::Level => formats::write_level(&work.board, &work.header.unwrap_or_default(), &title),
            Format::Worksheet => formats::write_worksheet(&work.board, &captions),
            _ => formats::draw(&work.board, &[], &title, format),
        };
        if !reporter.report(Step::Saving) {
            return Written(Err(NotWritten::Failed(io::ErrorKind::Interrupted.into())));
        }
        let saved = fs::save(&path, &bytes).map_err(NotWritten::Failed);
        Written(saved.map(|()| MazeSaved { path, format, checksum: crc32fast::hash(&bytes) }))
    })
}

/// Returns the reason to ask before `path` is written, if there is one.
fn obstacle_at(path: &Path, work: &Work, format: Format) -> Option<NotWritten> {
    if !fs::exists(path) {
        return None;
    }
    let is_its_own = work.path.as_deref() == Some(path) && format == work.format();
    let Some(checksum) = work.file_checksum.filter(|_| is_its_own) else { return Some(NotWritten::AnotherFile) };
    let is_unchanged = formats::load(path).is_ok_and(|bytes| crc32fast::hash(&bytes) == checksum);
    (!is_unchanged).then_some(NotWritten::ChangedOutside)
}

fn report(
    written: On<Written>,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut choice: ResMut<FilePickerState>,
    words: Res<Words>,
) {
    let path = choice.path();
    let problem = match &written.0 {
        Ok(saved) => {
            if saved.format.reads_back() {
                settings.remember_file(path);
            }
            commands.set_state_if_neq(choice.asking_screen);
            return commands.trigger(saved.clone());
        }
        Err(NotWritten::Failed(error)) => {
            let cause = words.about_file(&Message::of_io_error(error));
            words.with("cannot-write", [("path", path.display().to_string().into()), ("cause", cause.into())])
        }
        Err(obstacle) => {
            choice.may_replace = Some(path);
            words.get(if matches!(obstacle, NotWritten::ChangedOutside) {
                "file-changed-outside"
            } else {
                "file-exists"
            })
        }
    };
    choice.picker.problem = Some(problem);
    commands.set_state_if_neq(Screen::Files);
}
