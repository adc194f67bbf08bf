//! The background jobs that export and import a profile, and what the player is told of them.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    formats::Message,
    jobs::{self, Step},
    screens::{Screen, files::FilePickerState},
    storage::{Folders, Writer},
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(report_export);
    app.add_observer(report_import);
}

/// The path of the file that was written.
#[derive(Event)]
struct Exported(Result<PathBuf, Message>);

/// The name of the profile that was added.
#[derive(Event)]
struct Imported(Result<String, Message>);

/// Returns the job that exports a profile. Any profile can have rounds that still wait for the `writer`, from a party.
pub(super) fn export(profile: Folders, writer: Writer) -> impl Command<Out = ()> {
    jobs::run(Step::Saving, move |_| {
        writer.flush();
        Exported(match writer.has_written_everything() {
            true => profile.export(),
            false => Err(Message::new("profile-file-unsaved-play")),
        })
    })
}

/// Returns the job that imports the file that was chosen in the file picker.
pub fn import(path: PathBuf, own: Option<Folders>) -> impl Command<Out = ()> {
    jobs::run(Step::Reading, move |_| {
        Imported(own.ok_or(Message::new("stored-no-home")).and_then(|own| own.import(&path)))
    })
}

fn report_export(exported: On<Exported>, words: Res<Words>, mut toasts: ResMut<Toasts>) {
    match &exported.0 {
        Ok(path) => toasts.tell(words.with("profile-exported", [("path", path.display().to_string().into())])),
        Err(cause) => toasts.refuse(words.with("profile-not-exported", [("cause", words.about_file(cause).into())])),
    }
}

fn report_import(
    imported: On<Imported>,
    mut commands: Commands,
    mut choice: ResMut<FilePickerState>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    match &imported.0 {
        Ok(name) => {
            toasts.tell(words.with("profile-imported", [("name", words.profile(name).into())]));
            commands.set_state(Screen::Profiles);
        }
        Err(cause) => choice.picker.problem = Some(words.about_file(cause)),
    }
}
