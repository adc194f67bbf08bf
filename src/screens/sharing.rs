//! Sharing with a friend from any screen: copying a line of text, or saving a run, a pack or a table as a file.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::EguiClipboard;

use crate::{
    formats,
    platform::{dialogs, fs},
    records::Replay,
    setup::Pack,
    storage::{Profile, dated_file_name, safe_file_stem},
    words::{Toasts, Words},
};

/// The most characters that are pasted. A friend's message with the longest challenge is shorter. A level code may be
/// longer, and is pasted whole.
const LONGEST_PASTE: usize = 2000;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(copy_text);
    app.add_observer(save_run);
    app.add_observer(save_results);
    app.add_observer(save_pack);
    app.add_systems(Update, report_saving);
}

#[derive(Event)]
pub struct CopyText(pub String);

/// Saves a run as a challenge file in the profile's outbox. It asks for no path, so that it takes one press and the
/// match goes on.
#[derive(Event)]
pub struct SaveRun(pub Replay);

/// Saves the results of a room's match in the profile's outbox.
#[derive(Event)]
pub struct SaveResults {
    pub file_name: String,
    pub bytes: Vec<u8>,
}

/// Saves a pack in the profile's outbox.
#[derive(Event)]
pub struct SavePack(pub Arc<Pack>);

/// The background task that writes a file. It is not a `Job`, because a job's loading screen would end the round.
#[derive(Component)]
pub struct Saving {
    task: Task<io::Result<()>>,
    path: PathBuf,
    /// The id of the message that reports success.
    success: &'static str,
}

impl Saving {
    fn start(
        path: PathBuf,
        success: &'static str,
        write: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
    ) -> Self {
        let target = path.clone();
        Self { task: IoTaskPool::get().spawn(async move { write(&target) }), path, success }
    }

    /// Starts to write `bytes` to the file `name` in the profile's outbox.
    fn in_the_outbox(profile: &Profile, name: &str, success: &'static str, bytes: Vec<u8>) -> Self {
        let folder = profile.outbox();
        Self::start(folder.join(name), success, move |path| {
            fs::create_dir_all(folder)?;
            fs::save(path, &bytes)
        })
    }
}

/// Returns as much of the clipboard's text as a friend's message with a code or a link can need.
pub fn pasted_text(clipboard: Option<ResMut<EguiClipboard>>) -> String {
    let pasted = clipboard.and_then(|mut clipboard| dialogs::paste(&mut clipboard)).unwrap_or_default();
    if formats::has_a_level_code(&pasted) { pasted } else { pasted.trim().chars().take(LONGEST_PASTE).collect() }
}

/// Copies the text to the clipboard. A toast shows the text as well, for a desktop that has no clipboard, unless it
/// has a challenge or a level code, which are too long to read.
fn copy_text(
    text: On<CopyText>,
    mut clipboard: If<ResMut<EguiClipboard>>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    clipboard.set_text(&text.0);
    toasts.tell(match text.0.contains('~') {
        _ if formats::has_a_level_code(&text.0) => words.get("level-code-copied"),
        true => words.get("challenge-copied"),
        false => words.with("copied", [("text", text.0.as_str().into())]),
    });
}

fn save_run(run: On<SaveRun>, mut commands: Commands, profile: Res<Profile>) {
    let replay = run.0.clone();
    let path = profile.outbox().join(replay.challenge_name());
    commands.spawn(Saving::start(path, "run-saved", move |path| replay.save_as_challenge(path)));
}

fn save_results(results: On<SaveResults>, mut commands: Commands, profile: Res<Profile>) {
    commands.spawn(Saving::in_the_outbox(&profile, &results.file_name, "room-results-saved", results.bytes.clone()));
}

fn save_pack(pack: On<SavePack>, mut commands: Commands, profile: Res<Profile>) {
    let name = dated_file_name(&safe_file_stem(&pack.0.name().text).unwrap_or("pack".into()), "toml");
    commands.spawn(Saving::in_the_outbox(&profile, &name, "pack-saved", pack.0.to_bytes()));
}

fn report_saving(
    mut commands: Commands,
    mut saves: Query<(Entity, &mut Saving)>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    for (entity, mut saving) in &mut saves {
        let Some(written) = check_ready(&mut saving.task) else { continue };
        commands.entity(entity).despawn();
        let path = ("path", saving.path.display().to_string().into());
        match written {
            Ok(()) => toasts.tell(words.with(saving.success, [path])),
            Err(error) => {
                toasts.warn(words.with("cannot-write", [path, ("cause", words.about_file(&error.into()).into())]))
            }
        }
    }
}
