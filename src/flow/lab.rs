//! The Lab's screen, and what its actions do.

use std::{path::PathBuf, sync::Arc, time::Instant};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{
    Screen,
    files::{self, Errand},
    jobs::{self, Patience, Reporter},
    keeping, series,
};
use crate::{
    game::Preparation,
    lab::{Document, Example, Playback, resized},
    matches::Series,
    maze::Maze,
    records::Contest,
    settings::Settings,
    setup::{BestOf, MatchSetup},
    storage::{Draft, Profile},
    ui::{
        lab::{self, Action, Bench, Drag, Unsaved},
        loading::Step,
    },
    widgets::{Screens, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lab>();
    app.add_systems(OnEnter(Screen::Lab), restore_draft);
    app.add_systems(Last, keep_draft.run_if(resource_changed::<Lab>).before(keeping::flush));
    app.add_systems(Update, play_on.run_if(in_state(Screen::Lab)));
    app.add_systems(EguiPrimaryContextPass, show_lab.run_if(in_state(Screen::Lab)));
}

/// It outlives the screen, so a visit to the menu or a race loses nothing.
#[derive(Resource)]
pub(super) struct Lab {
    pub document: Document,
    pub playback: Playback,
    /// While playing, the part of a step that is due.
    playing: Option<f64>,
    /// Steps a second.
    pace: f64,
    pub notice: Option<String>,
    /// Waits for the unsaved work to be saved or discarded.
    pub about_to: Option<Losing>,
}

/// Something that would lose the maze in the Lab.
#[derive(Clone)]
pub(super) enum Losing {
    Replace(Arc<Maze>, Option<PathBuf>),
    Quit,
}

impl Default for Lab {
    fn default() -> Self {
        let maze = Arc::new(Example::Textbook.maze());
        let (document, playback) = (Document::new(Arc::clone(&maze), None), Playback::new(maze));
        Self { document, playback, playing: None, pace: 4.0, notice: None, about_to: None }
    }
}

impl Lab {
    pub fn is_in_motion(&self) -> bool {
        self.playing.is_some() || self.playback.progress().is_some()
    }
}

fn restore_draft(mut lab: ResMut<Lab>, mut profile: ResMut<Profile>, words: Res<Words>) {
    if let Some(Draft { maze, path }) = profile.draft.take() {
        lab.document = Document::draft(maze, path);
        lab.notice = Some(words.get("draft-restored"));
    }
}

/// The profile always has the unsaved work, so no way of ending the game loses it.
fn keep_draft(lab: Res<Lab>, profile: Res<Profile>, mut kept: Local<Option<Draft>>) {
    let document = &lab.document;
    let draft = document
        .has_unsaved_work()
        .then(|| Draft { maze: Arc::clone(document.maze()), path: document.path().map(PathBuf::from) });
    if *kept != draft {
        kept.clone_from(&draft);
        profile.save_draft(draft);
    }
}

/// Does what was waiting, unless there is unsaved work to ask about.
pub(super) fn go_ahead(mut lab: ResMut<Lab>, mut exit: MessageWriter<AppExit>) {
    if lab.document.has_unsaved_work() {
        return;
    }
    match lab.about_to.take() {
        Some(Losing::Replace(maze, path)) => lab.document = Document::new(maze, path),
        Some(Losing::Quit) => _ = exit.write(AppExit::Success),
        None => {}
    }
}

fn play_on(mut lab: ResMut<Lab>, time: Res<Time<Real>>, patience: Res<Patience>) {
    // Drawing a large maze takes the rest.
    let deadline = Instant::now() + patience.0 / 2;
    let Lab { document, playback, playing, pace, .. } = &mut *lab;
    if !Arc::ptr_eq(playback.maze(), document.maze()) {
        (*playback, *playing) = (Playback::new(Arc::clone(document.maze())), None);
    }
    if let Some(due) = playing {
        *due += time.delta_secs_f64().min(0.25) * *pace;
        playback.seek(playback.position() + *due as usize);
        *due = due.fract();
    }
    playback.work(|| Instant::now() < deadline);
    playing.take_if(|_| playback.has_ended());
}

fn show_lab(mut commands: Commands, mut screens: Screens, lab: Res<Lab>, mut drag: Local<Drag>) {
    if lab.about_to.is_some() && lab.document.has_unsaved_work() {
        if let Some(answer) = screens.show("unsaved", lab::ask_about_unsaved_work) {
            commands.run_system_cached_with(settle, answer);
        }
        return;
    }
    let bench = Bench {
        playback: &lab.playback,
        file_name: lab.document.path().and_then(|path| path.file_name()).map(|name| name.display().to_string()),
        has_unsaved_work: lab.document.has_unsaved_work(),
        is_playing: lab.playing.is_some(),
        pace: lab.pace,
        notice: lab.notice.as_deref(),
    };
    for action in screens.show("lab", |page| lab::show(page, &bench, &mut drag)) {
        commands.run_system_cached_with(act, action);
    }
}

pub(super) fn settle(In(answer): In<Unsaved>, mut commands: Commands, mut lab: ResMut<Lab>) {
    match answer {
        Unsaved::Save => commands.run_system_cached_with(files::begin, Errand::SaveFromLab),
        Unsaved::Discard => {
            lab.document = Document::new(Arc::clone(lab.document.maze()), None);
            commands.run_system_cached(go_ahead);
        }
        Unsaved::Cancel => lab.about_to = None,
    }
}

pub(super) fn act(
    In(action): In<Action>,
    mut commands: Commands,
    mut lab: ResMut<Lab>,
    mut screen: ResMut<NextState<Screen>>,
    settings: Res<Settings>,
) {
    lab.notice = None;
    match action {
        Action::Edit(edits) => lab.document.edit(&edits),
        Action::Resize(size) => {
            let maze = Arc::clone(lab.document.maze());
            let resize = move |_: &Reporter| resized(&maze, size);
            commands.queue(jobs::run(Step::Preparing(Preparation::Walls), resize, take_resized));
        }
        Action::EndStroke => lab.document.end_stroke(),
        Action::Undo => lab.document.undo(),
        Action::Redo => lab.document.redo(),
        Action::Seek(position) => {
            lab.playing = None;
            lab.playback.seek(position);
        }
        Action::PlayOrPause => {
            if lab.playback.has_ended() {
                lab.playback.seek(0);
            }
            lab.playing = lab.playing.xor(Some(0.0));
        }
        Action::SetPace(pace) => lab.pace = pace,
        Action::Load(example) => {
            lab.about_to = Some(Losing::Replace(Arc::new(example.maze()), None));
            commands.run_system_cached(go_ahead);
        }
        Action::Open => commands.run_system_cached_with(files::begin, Errand::OpenInLab),
        Action::Save => commands.run_system_cached_with(files::begin, Errand::SaveFromLab),
        Action::Play(mode) => {
            let given_maze = Some(Arc::clone(lab.document.maze()));
            let setup = MatchSetup { mode, given_maze, best_of: BestOf::ONE, ..settings.options.as_played() };
            commands.run_system_cached_with(series::begin, Series::new(Contest::Casual, setup));
        }
        Action::Leave => screen.set(Screen::Menu),
    }
}

fn take_resized(In(resized): In<Option<Maze>>, mut lab: ResMut<Lab>) {
    if let Some(maze) = resized {
        lab.document.change_to(maze);
        lab.document.end_stroke();
    }
}
