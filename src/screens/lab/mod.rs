//! The Lab's screen, where the player edits a maze and watches searches or Q-learning run on it.

mod action;
pub mod draw;
mod learning;
mod pane;
mod pointer;
mod searches;
mod tools;
mod unsaved;

use std::sync::Arc;

pub use action::{Action, AgentCommand, Subject};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use draw::LabModel;
pub use tools::LabUiState;
pub use unsaved::AfterSaveRequest;

use super::{Home, Screen, files::PickFile};
use crate::{
    game::Preparation,
    jobs::{self, FrameWorkBudget, Step},
    lab::{Document, Example, Learning, Playback, Work, resized},
    matches::{RoundPrepared, StartMatch},
    maze::Board,
    platform::Instant,
    records::Contest,
    settings::Settings,
    setup::{BestOf, MatchOptions, RobotKind},
    widgets::Screens,
    words::Words,
};

/// The initial playback speed for the searches, in steps a second.
const PACE_OF_A_SEARCH: f64 = 4.0;
/// The initial playback speed for Q-learning. It is higher because an agent takes hundreds of moves to learn anything.
const PACE_OF_LEARNING: f64 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lab>().add_plugins(unsaved::plugin);
    app.add_observer(act);
    app.add_observer(apply_resized_maze);
    app.add_observer(explain_refusal);
    app.add_systems(Update, advance_playback.run_if(in_state(Screen::Lab)));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Lab)));
}

/// The state of the Lab. It outlives the screen, so a visit to the menu or a race loses nothing.
#[derive(Resource)]
pub struct Lab {
    pub document: Document,
    pub playback: Playback,
    /// The Q-learning run, while that is the subject.
    pub learning: Option<Learning>,
    /// While playback runs, the fraction of a step that is carried over to the next frame. It is `None` in a pause.
    playing: Option<f64>,
    /// The playback speed, in steps a second.
    pace: f64,
    /// A message for the status line, which the next action clears.
    pub notice: Option<String>,
    /// The request that waits while the player is asked about unsaved work.
    pending_request: Option<AfterSaveRequest>,
}

/// The result of the job that resizes the maze.
#[derive(Event)]
struct Resized(Option<Board>);

impl Default for Lab {
    fn default() -> Self {
        let document = Document::new(Example::Textbook.maze().into());
        let playback = Playback::begun(Arc::clone(document.maze()));
        Self {
            document,
            playback,
            learning: None,
            playing: None,
            pace: PACE_OF_A_SEARCH,
            notice: None,
            pending_request: None,
        }
    }
}

impl Lab {
    /// Whether playback is running or a computation is unfinished, so that more frames are needed.
    pub fn is_in_motion(&self) -> bool {
        self.playing.is_some() || self.learning.as_ref().map_or(self.playback.progress().is_some(), Learning::is_busy)
    }

    /// Replaces the document. The searches go back to their first step, and the agent forgets what it has learnt.
    fn open(&mut self, document: Document) {
        self.playback = Playback::begun(Arc::clone(document.maze()));
        self.learning.iter_mut().for_each(|learning| learning.start_over(Arc::clone(document.maze())));
        self.playing = None;
        self.document = document;
    }

    /// Switches to `subject`. Each subject has a default example. If the maze is still the old subject's example,
    /// unchanged, the new subject's example replaces it.
    fn switch_subject(&mut self, subject: Subject) {
        let is_learning = subject == Subject::Learning;
        if is_learning == self.learning.is_some() {
            return;
        }
        let (left, wanted) =
            if is_learning { (Example::Textbook, Example::Dyna) } else { (Example::Dyna, Example::Textbook) };
        if self.document.work() == Work::from(left.maze()) && !self.document.has_unsaved_work() {
            self.open(Document::new(wanted.maze().into()));
        }
        self.learning = is_learning.then(|| Learning::new(Arc::clone(self.document.maze())));
        self.pace = if is_learning { PACE_OF_LEARNING } else { PACE_OF_A_SEARCH };
        self.playing = None;
    }

    fn command_agent(&mut self, teaching: AgentCommand) {
        let Some(learning) = &mut self.learning else { return };
        match teaching {
            AgentCommand::Set(parameters) => return learning.set_parameters(parameters),
            AgentCommand::Step => learning.ask_for_moves(1),
            AgentCommand::Episodes(count) => learning.ask_for_episodes(count),
            AgentCommand::StartOver => learning.start_over(Arc::clone(self.document.maze())),
        }
        self.playing = None;
    }
}

/// Advances the searches or the agent by the steps that are due in this frame, and passes on any change to the maze.
fn advance_playback(mut lab: ResMut<Lab>, time: Res<Time<Real>>, budget: Res<FrameWorkBudget>) {
    // The work gets half of the frame's budget, because drawing a large maze takes the rest.
    let deadline = Instant::now() + budget.0 / 2;
    let has_time = || Instant::now() < deadline;
    let Lab { document, playback, learning, playing, pace, .. } = &mut *lab;
    let steps = playing.as_mut().map(|due| {
        let steps = *due + time.delta_secs_f64().min(0.25) * *pace;
        *due = steps.fract();
        steps as usize
    });
    let maze = document.maze();
    if let Some(learning) = learning {
        if !Arc::ptr_eq(learning.maze(), maze) {
            learning.change_maze(Arc::clone(maze));
        }
        steps.inspect(|&steps| learning.ask_for_moves(steps));
        return learning.work(has_time);
    }
    if !Arc::ptr_eq(playback.maze(), maze) {
        *playback = playback.redone(Arc::clone(maze));
        *playing = None;
    } else if let Some(steps) = steps {
        playback.seek(playback.position() + steps);
    }
    playback.work(has_time);
    playing.take_if(|_| playback.has_ended());
}

fn show(mut commands: Commands, mut screens: Screens, lab: Res<Lab>, mut ui_state: Local<LabUiState>) {
    if lab.pending_request.is_some() {
        if let Some(answer) = screens.show("unsaved", draw::ask_about_unsaved_work) {
            commands.trigger(answer);
        }
        return;
    }
    let model = LabModel {
        playback: &lab.playback,
        learning: lab.learning.as_ref(),
        file_name: lab.document.path().and_then(|path| path.file_name()).map(|name| name.display().to_string()),
        has_unsaved_work: lab.document.has_unsaved_work(),
        is_playing: lab.playing.is_some(),
        pace: lab.pace,
        notice: lab.notice.as_deref(),
    };
    for action in screens.show("lab", |page| draw::show(page, &model, &mut ui_state)) {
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
            if let Some(learning) = &mut lab.learning {
                learning.ask_for_episodes(0);
                learning.ask_for_moves(0);
            } else if lab.playback.has_ended() {
                lab.playback.seek(0);
            }
            lab.playing = lab.playing.xor(Some(0.0));
        }
        Action::SetPace(pace) => lab.pace = pace,
        Action::Show(subject) => lab.switch_subject(subject),
        Action::CommandAgent(teaching) => lab.command_agent(teaching),
        Action::Load(example) => commands.trigger(AfterSaveRequest::Open(example.maze().into())),
        Action::Open => commands.trigger(PickFile::MazeToEdit),
        Action::Save => commands.trigger(PickFile::PlaceToSave(lab.document.work())),
        Action::Play(mode) => {
            let given_maze = Some(Arc::clone(lab.document.maze()));
            // The option "For children" is turned off, because it would replace this maze with a small one.
            let mut options = MatchOptions {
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

fn apply_resized_maze(mut resized: On<Resized>, mut lab: ResMut<Lab>) {
    if let Some(maze) = resized.0.take() {
        lab.document.change_to(maze);
        lab.document.end_stroke();
    }
}

/// Shows why a match that was started from the Lab cannot be played.
fn explain_refusal(prepared: On<RoundPrepared>, home: Res<Home>, mut lab: ResMut<Lab>, words: Res<Words>) {
    if let Err(cause) = &prepared.0
        && home.0 == Screen::Lab
    {
        lab.notice = Some(words.why_unplayable(cause));
    }
}
