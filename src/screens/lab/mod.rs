//! The Lab's screen.

mod action;
pub mod draw;
mod panes;
mod pointer;
mod tools;
mod unsaved;

use std::{sync::Arc, time::Instant};

pub use action::Action;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use draw::LabModel;
pub use tools::Hand;
pub use unsaved::OnceSaved;

use super::{Home, Screen, files::PickFile};
use crate::{
    game::Preparation,
    jobs::{self, Patience, Step},
    lab::{Document, Example, Playback, resized},
    matches::{RoundPrepared, StartMatch},
    maze::Board,
    records::Contest,
    settings::Settings,
    setup::{BestOf, MatchSetup, RobotKind},
    widgets::{Screens, Words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lab>().add_plugins(unsaved::plugin);
    app.add_observer(act);
    app.add_observer(take_resized);
    app.add_observer(explain_refusal);
    app.add_systems(Update, play_on.run_if(in_state(Screen::Lab)));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Lab)));
}

/// It outlives the screen, so a visit to the menu or a race loses nothing.
#[derive(Resource)]
pub struct Lab {
    pub document: Document,
    pub playback: Playback,
    /// While playing, the part of a step that is due.
    playing: Option<f64>,
    /// Steps a second.
    pace: f64,
    pub notice: Option<String>,
    waiting: Option<OnceSaved>,
}

#[derive(Event)]
struct Resized(Option<Board>);

impl Default for Lab {
    fn default() -> Self {
        let document = Document::new(Example::Textbook.maze().into());
        let playback = Playback::new(Arc::clone(document.maze()));
        Self { document, playback, playing: None, pace: 4.0, notice: None, waiting: None }
    }
}

impl Lab {
    pub fn is_in_motion(&self) -> bool {
        self.playing.is_some() || self.playback.progress().is_some()
    }
}

fn play_on(mut lab: ResMut<Lab>, time: Res<Time<Real>>, patience: Res<Patience>) {
    // Drawing a large maze takes the rest.
    let deadline = Instant::now() + patience.0 / 2;
    let Lab { document, playback, playing, pace, .. } = &mut *lab;
    if !Arc::ptr_eq(playback.maze(), document.maze()) {
        *playback = Playback::new(Arc::clone(document.maze()));
        *playing = None;
    }
    if let Some(due) = playing {
        *due += time.delta_secs_f64().min(0.25) * *pace;
        playback.seek(playback.position() + *due as usize);
        *due = due.fract();
    }
    playback.work(|| Instant::now() < deadline);
    playing.take_if(|_| playback.has_ended());
}

fn show(mut commands: Commands, mut screens: Screens, lab: Res<Lab>, mut hand: Local<Hand>) {
    if lab.waiting.is_some() {
        if let Some(answer) = screens.show("unsaved", draw::ask_about_unsaved_work) {
            commands.trigger(answer);
        }
        return;
    }
    let model = LabModel {
        playback: &lab.playback,
        file_name: lab.document.path().and_then(|path| path.file_name()).map(|name| name.display().to_string()),
        has_unsaved_work: lab.document.has_unsaved_work(),
        is_playing: lab.playing.is_some(),
        pace: lab.pace,
        notice: lab.notice.as_deref(),
    };
    for action in screens.show("lab", |page| draw::show(page, &model, &mut hand)) {
        commands.trigger(action);
    }
}

fn act(action: On<Action>, mut commands: Commands, mut lab: ResMut<Lab>, settings: Res<Settings>) {
    lab.notice = None;
    match *action {
        Action::Edit(ref edits) => lab.document.edit(edits),
        Action::Resize(size) => {
            let maze = Arc::clone(lab.document.maze());
            commands.queue(jobs::run(Step::Preparing(Preparation::Walls), move |_| Resized(resized(&maze, size))));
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
        Action::Load(example) => commands.trigger(OnceSaved::Open(example.maze().into())),
        Action::Open => commands.trigger(PickFile::MazeToEdit),
        Action::Save => commands.trigger(PickFile::PlaceToSave(lab.document.work())),
        Action::Play(mode) => {
            let given_maze = Some(Arc::clone(lab.document.maze()));
            // For children would otherwise put a small maze in its place.
            let mut options = MatchSetup {
                mode,
                given_maze,
                best_of: BestOf::ONE,
                for_children: false,
                ..settings.options.as_played()
            };
            if !lab.document.maze().is_plain() {
                options.robot = RobotKind::Oracle;
            }
            commands.trigger(StartMatch { contest: Contest::Casual, options });
        }
        Action::Leave => commands.set_state(Screen::Menu),
    }
}

fn take_resized(mut resized: On<Resized>, mut lab: ResMut<Lab>) {
    if let Some(maze) = resized.0.take() {
        lab.document.change_to(maze);
        lab.document.end_stroke();
    }
}

fn explain_refusal(prepared: On<RoundPrepared>, home: Res<Home>, mut lab: ResMut<Lab>, words: Res<Words>) {
    if let Err(cause) = &prepared.0
        && home.0 == Screen::Lab
    {
        lab.notice = Some(words.why_unplayable(cause));
    }
}
