//! Opening and saving mazes from the window.

use std::{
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
    Screen, Series,
    lab::{self, Lab, Losing},
    watching,
};
use crate::{
    formats::{self, Format, Overrides},
    profile::{Replay, ReplayError, Settings},
    search::astar,
    setup::{MOST_PLAYABLE_CELLS, MatchSetup, Mode},
    ui::{
        Screens, Toasts, Words,
        picker::{self, Action, Picker, Preview},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, take_dropped_file);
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
    errand: Errand,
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

/// A dropped file goes straight to its preview, or plays if it is a replay.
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
    let errand = match **screen {
        Screen::Round | Screen::Loading
            if series.as_ref().is_some_and(|series| series.winner().is_none() || series.must_finish) =>
        {
            return toasts.tell(words.get("drop-later"));
        }
        _ if !matches!(
            Replay::load(&path),
            Err(ReplayError::NotAReplay | ReplayError::CutShort | ReplayError::TooLarge | ReplayError::Io(_))
        ) =>
        {
            Errand::Replay
        }
        Screen::Lab => Errand::OpenInLab,
        Screen::Files
            if choosing
                .as_ref()
                .is_some_and(|choosing| matches!(choosing.errand, Errand::OpenInLab | Errand::SaveFromLab)) =>
        {
            Errand::OpenInLab
        }
        _ => Errand::MazeToPlay,
    };
    commands.run_system_cached_with(begin, errand);
    commands.queue(move |world: &mut World| world.resource_mut::<Choosing>().picker.path = path.display().to_string());
    commands.run_system_cached_with(act, Action::Look);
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
    mut screen: ResMut<NextState<Screen>>,
) {
    let path = choosing.path();
    let chosen = choosing.picker.preview.as_ref().map(|preview| Arc::clone(&preview.maze));
    if action == Action::Confirm && chosen.is_some() {
        settings.remember_file(std::path::absolute(&path).unwrap_or_default());
    }
    let done = match (action, choosing.errand, chosen) {
        (Action::Look | Action::Confirm, Errand::Replay, _) => match Replay::load(&path) {
            Ok(replay) => return commands.run_system_cached_with(watching::watch, (replay, Screen::Records)),
            Err(error) => Err(format!("{}: {error}", path.display())),
        },
        (Action::Look, ..) => return choosing.look(&words),
        (Action::Browse, ..) => return choosing.browse(),
        (Action::Cancel, ..) => {
            lab.about_to = None;
            Ok(())
        }
        (Action::Confirm, Errand::SaveFromLab, _) => choosing.save(&mut lab, &words),
        (Action::Confirm, Errand::OpenInLab, maze) => {
            lab.about_to = maze.map(|maze| Losing::Replace(maze, Some(path)));
            Ok(())
        }
        (Action::Confirm, Errand::MazeToPlay, given_maze) => {
            let setup = MatchSetup { given_maze, for_children: false, ..settings.options.clone() };
            let as_a_race = MatchSetup { mode: Mode::Race, ..setup.clone() };
            as_a_race.check().map(|()| settings.options = setup).map_err(|cause| words.why_unplayable(&cause))
        }
    };
    match done {
        Ok(()) => {
            commands.run_system_cached(lab::go_ahead);
            screen.set(match choosing.errand {
                Errand::MazeToPlay => Screen::Menu,
                Errand::OpenInLab | Errand::SaveFromLab => Screen::Lab,
                Errand::Replay => Screen::Records,
            });
        }
        Err(problem) => choosing.picker.problem = Some(problem),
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

    fn look(&mut self, words: &Words) {
        let path = self.path();
        (self.picker.preview, self.picker.problem) = match formats::read_path(&path, Overrides::default()) {
            Ok(file) if file.maze.size().cell_count() > MOST_PLAYABLE_CELLS => (None, Some(words.get("too-large"))),
            Ok(file) => {
                let moves = astar(&file.maze, file.maze.start(), file.maze.goals()).map(|route| route.moves());
                (Some(Preview { maze: Arc::new(file.maze), moves, assumptions: file.assumptions }), None)
            }
            Err(error) => (None, Some(format!("{}: {error}", path.display()))),
        };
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

    fn save(&mut self, lab: &mut Lab, words: &Words) -> Result<(), String> {
        let path = self.path();
        if path.exists() && self.may_replace.replace(path.clone()).as_ref() != Some(&path) {
            return Err(words.get("file-exists"));
        }
        let name = || ("path", path.display().to_string().into());
        let format = self.picker.format.unwrap_or(Format::native_to(lab.document.maze()));
        lab.document
            .save(&path, format)
            .map_err(|error| words.with("cannot-write", [name(), ("cause", error.to_string().into())]))?;
        lab.notice = Some(words.with("saved", [name()]));
        Ok(())
    }
}
