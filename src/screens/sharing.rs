//! Sharing with a friend from any screen: copying a line of text, or saving a run as a file.

use std::{io, path::PathBuf};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::EguiClipboard;

use crate::{
    records::Replay,
    storage::Profile,
    words::{Toasts, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_text);
    app.add_observer(save_run);
    app.add_systems(Update, report_saving);
}

#[derive(Event)]
pub struct CopyText(pub String);

/// Saves a run as a challenge file in the profile's outbox. It asks for no path, so that it takes one press and the
/// match goes on.
#[derive(Event)]
pub struct SaveRun(pub Replay);

/// The background task that writes a challenge file. It is not a `Job`, because a job's loading screen would end the
/// round.
#[derive(Component)]
pub struct Saving(Task<(PathBuf, io::Result<()>)>);

/// Copies the text to the clipboard. A toast shows the text as well, for a desktop that has no clipboard.
fn copy_text(
    text: On<CopyText>,
    mut clipboard: If<ResMut<EguiClipboard>>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    clipboard.set_text(&text.0);
    toasts.tell(words.with("copied", [("text", text.0.as_str().into())]));
}

fn save_run(run: On<SaveRun>, mut commands: Commands, profile: Res<Profile>) {
    let replay = run.0.clone();
    let path = profile.outbox().join(replay.challenge_name());
    commands.spawn(Saving(IoTaskPool::get().spawn(async move {
        let written = replay.save_as_challenge(&path);
        (path, written)
    })));
}

fn report_saving(
    mut commands: Commands,
    mut saves: Query<(Entity, &mut Saving)>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    for (entity, mut saving) in &mut saves {
        let Some((path, written)) = check_ready(&mut saving.0) else { continue };
        commands.entity(entity).despawn();
        let path = ("path", path.display().to_string().into());
        match written {
            Ok(()) => toasts.tell(words.with("run-saved", [path])),
            Err(error) => {
                toasts.warn(words.with("cannot-write", [path, ("cause", words.about_file(&error.into()).into())]))
            }
        }
    }
}
