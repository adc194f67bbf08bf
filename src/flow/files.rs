//! Opening and saving mazes from the window.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};
use bevy_egui::EguiPrimaryContextPass;
use rfd::AsyncFileDialog;

use super::{
    Screen,
    jobs::{self, Reporter},
    lab::{self, Lab, Losing},
    watching,
};
use crate::{
    formats::{self, Format, MazeFile, Overrides, ReadError},
    maze::Maze,
    records::Replay,
    search::ValueGrid,
    settings::Settings,
    setup::{MOST_PLAYABLE_CELLS, MatchSetup},
    storage::ReplayError,
    ui::{
        loading::Step,
        picker::{self, Action, Picker, Preview},
    },
    widgets::{Screens, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish_browsing.run_if(in_state(Screen::Files)));
    app.add_systems(EguiPrimaryContextPass, show_picker.run_if(in_state(Screen::Files)));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    MazeToPlay,
    OpenInLab,
    SaveFromLab,
    Replay,
}

#[derive(Resource)]
pub(super) struct Choosing {
    pub errand: Errand,
    pub picker: Picker,
    dialog: Option<Task<Option<PathBuf>>>,
    /// The file that the player has agreed may be replaced.
    may_replace: Option<PathBuf>,
}

pub(super) fn begin(
    In(errand): In<Errand>,
    mut commands: Commands,
    (lab, settings): (Res<Lab>, Res<Settings>),
    mut screen: ResMut<NextState<Screen>>,
) {
    let mut picker = Picker { wants_replay: errand == Errand::Replay, ..default() };
    if matches!(errand, Errand::MazeToPlay | Errand::OpenInLab) {
        picker.recent.clone_from(&settings.recent_files);
    }
    if errand == Errand::SaveFromLab {
        picker.format = Some(Format::native_to(lab.document.maze()));
        let path =
            lab.document.path().map_or_else(|| std::path::absolute("maze.txt").unwrap_or_default(), PathBuf::from);
        picker.path = path.display().to_string();
    }
    commands.insert_resource(Choosing { errand, picker, dialog: None, may_replace: None });
    screen.set(Screen::Files);
}

fn show_picker(mut commands: Commands, mut screens: Screens, mut choosing: ResMut<Choosing>) {
    if let Some(action) = screens.show("files", |page| picker::show(page, &mut choosing.picker)) {
        commands.run_system_cached_with(act, action);
    }
}

pub(super) fn act(
    In(action): In<Action>,
    mut commands: Commands,
    mut choosing: ResMut<Choosing>,
    (mut lab, mut settings, words): (ResMut<Lab>, ResMut<Settings>, Res<Words>),
) {
    let path = choosing.path();
    match (action, choosing.errand) {
        (Action::Browse, _) => choosing.browse(),
        (Action::Cancel, _) => {
            lab.about_to = None;
            commands.run_system_cached(leave);
        }
        (Action::Look | Action::Confirm, Errand::Replay) => {
            commands.queue(jobs::run(Step::Reading, move |_: &Reporter| Replay::load(&path), watch_or_explain))
        }
        (Action::Look, _) => commands.queue(jobs::run(Step::Reading, move |_: &Reporter| look_at(&path), show_preview)),
        (Action::Confirm, Errand::SaveFromLab) => {
            if path.exists() && choosing.may_replace.replace(path.clone()).as_ref() != Some(&path) {
                choosing.picker.problem = Some(words.get("file-exists"));
                return;
            }
            let maze = Arc::clone(lab.document.maze());
            let format = choosing.picker.format.unwrap_or(Format::native_to(&maze));
            let save = move |reporter: &Reporter| write(&maze, &path, format, reporter).map(|()| format);
            commands.queue(jobs::run(Step::Saving, save, note_saved));
        }
        (Action::Confirm, errand) => {
            let Some(preview) = &choosing.picker.preview else { return };
            let maze = Arc::clone(&preview.maze);
            settings.remember_file(std::path::absolute(&path).unwrap_or_default());
            if errand == Errand::OpenInLab {
                lab.about_to = Some(Losing::Replace(maze, Some(path)));
            } else if let Some(cause) = &preview.unplayable {
                choosing.picker.problem = Some(words.why_unplayable(cause));
                return;
            } else {
                (settings.options.given_maze, settings.options.for_children) = (Some(maze), false);
            }
            commands.run_system_cached(leave);
        }
    }
}

fn leave(mut commands: Commands, choosing: Res<Choosing>) {
    commands.run_system_cached(lab::go_ahead);
    commands.set_state(match choosing.errand {
        Errand::MazeToPlay => Screen::Menu,
        Errand::OpenInLab | Errand::SaveFromLab => Screen::Lab,
        Errand::Replay => Screen::Records,
    });
}

pub(super) fn watch_or_explain(
    In(loaded): In<Result<Replay, ReplayError>>,
    mut commands: Commands,
    mut choosing: ResMut<Choosing>,
) {
    match loaded {
        Ok(replay) => commands.run_system_cached_with(watching::watch, (replay, Screen::Records)),
        Err(error) => choosing.picker.problem = Some(format!("{}: {error}", choosing.path().display())),
    }
}

enum NoPreview {
    Unreadable(ReadError),
    TooLarge,
}

fn look_at(path: &Path) -> Result<Preview, NoPreview> {
    let MazeFile { maze, assumptions, .. } =
        formats::read_path(path, Overrides::default()).map_err(NoPreview::Unreadable)?;
    if maze.size().cell_count() > MOST_PLAYABLE_CELLS {
        return Err(NoPreview::TooLarge);
    }
    let (moves, maze) = (ValueGrid::new(&maze).distance(maze.start()), Arc::new(maze));
    let race = MatchSetup { given_maze: Some(Arc::clone(&maze)), ..MatchSetup::default() };
    Ok(Preview { maze, moves, assumptions, unplayable: race.check().err() })
}

fn show_preview(In(preview): In<Result<Preview, NoPreview>>, mut choosing: ResMut<Choosing>, words: Res<Words>) {
    (choosing.picker.preview, choosing.picker.problem) = match preview {
        Ok(preview) => (Some(preview), None),
        Err(NoPreview::TooLarge) => (None, Some(words.get("too-large"))),
        Err(NoPreview::Unreadable(error)) => (None, Some(format!("{}: {error}", choosing.path().display()))),
    };
}

/// Drawing takes most of the time, so a save that is cancelled seldom gets as far as the file.
fn write(maze: &Maze, path: &Path, format: Format, reporter: &Reporter) -> io::Result<()> {
    let bytes = formats::draw(maze, None, &path.file_stem().unwrap_or_default().to_string_lossy(), format);
    if reporter.report(Step::Saving) { formats::save(path, &bytes) } else { Err(io::ErrorKind::Interrupted.into()) }
}

fn note_saved(
    In(written): In<io::Result<Format>>,
    mut commands: Commands,
    (mut choosing, mut lab, words): (ResMut<Choosing>, ResMut<Lab>, Res<Words>),
) {
    let path = choosing.path();
    let name = ("path", path.display().to_string().into());
    match written {
        Ok(format) => {
            lab.document.note_saved(&path, format);
            lab.notice = Some(words.with("saved", [name]));
            commands.run_system_cached(leave);
        }
        Err(error) => {
            choosing.picker.problem = Some(words.with("cannot-write", [name, ("cause", error.to_string().into())]))
        }
    }
}

fn finish_browsing(mut commands: Commands, mut choosing: ResMut<Choosing>, words: Res<Words>) {
    let Some(chosen) = choosing.dialog.as_mut().and_then(check_ready) else { return };
    choosing.dialog = None;
    let Some(path) = chosen else {
        choosing.picker.problem = Some(words.get("nothing-browsed"));
        return;
    };
    choosing.picker.path = path.display().to_string();
    match choosing.errand {
        // The dialog has already asked.
        Errand::SaveFromLab => choosing.may_replace = Some(path),
        _ => commands.run_system_cached_with(act, Action::Look),
    }
}

impl Choosing {
    pub fn is_browsing(&self) -> bool {
        self.dialog.is_some()
    }

    /// The typed path, as a shell would take it: without quotes, and with `~` for the home folder.
    fn path(&self) -> PathBuf {
        let typed = Path::new(self.picker.path.trim().trim_matches(['"', '\'']));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => typed.into(),
        }
    }

    fn browse(&mut self) {
        let (is_saving, path) = (self.errand == Errand::SaveFromLab, self.path());
        let dialog = AsyncFileDialog::new().set_file_name(path.file_name().unwrap_or_default().display().to_string());
        self.dialog.get_or_insert_with(|| {
            IoTaskPool::get().spawn(async move {
                let chosen = if is_saving { dialog.save_file().await } else { dialog.pick_file().await };
                chosen.map(|file| file.path().to_owned())
            })
        });
    }
}
