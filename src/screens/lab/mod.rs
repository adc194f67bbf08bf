//! The Lab's screen, where the player watches searches or Q-learning run on a maze, and changes its walls.

mod action;
pub mod draw;
mod learning;
mod pane;
mod pointer;
mod searches;
mod ui_state;

use std::sync::Arc;

pub use action::{Action, AgentCommand, Subject};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use draw::LabModel;
pub use ui_state::LabUiState;

use super::{
    Screen,
    workshop::{self, AfterSaveRequest, DocumentAction, DocumentOpened, Workshop},
};
use crate::{
    editing::{Change, Document, Work, resized},
    game::Preparation,
    jobs::{self, FrameWorkBudget, Step},
    lab::{Example, Learning, Playback},
    maze::Board,
    platform::Instant,
    widgets::Screens,
};

/// The initial playback speed for the searches, in steps a second.
const PACE_OF_A_SEARCH: f64 = 4.0;
/// The initial playback speed for Q-learning. It is higher because an agent takes hundreds of moves to learn anything.
const PACE_OF_LEARNING: f64 = 64.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lab>();
    app.add_observer(act);
    app.add_observer(apply_resized_maze);
    app.add_observer(start_over);
    app.add_systems(Update, advance_playback.run_if(in_state(Screen::Lab)));
    app.add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Lab).and_then(not(workshop::is_asking))));
}

/// The state of the Lab. It outlives the screen, so a visit to the menu loses nothing. Its maze is the [`Workshop`]'s.
#[derive(Resource)]
pub struct Lab {
    pub playback: Playback,
    /// The Q-learning run, while that is the subject.
    pub learning: Option<Learning>,
    /// While playback runs, the fraction of a step that is carried over to the next frame. It is `None` in a pause.
    playing: Option<f64>,
    /// The playback speed, in steps a second.
    pace: f64,
}

/// The result of the job that resizes the maze.
#[derive(Event)]
struct Resized(Option<Board>);

impl Default for Lab {
    fn default() -> Self {
        let playback = Playback::begun(Arc::new(Example::Textbook.maze()));
        Self { playback, learning: None, playing: None, pace: PACE_OF_A_SEARCH }
    }
}

impl Lab {
    /// Whether playback is running or a computation is unfinished, so that more frames are needed.
    pub fn is_in_motion(&self) -> bool {
        self.playing.is_some() || self.learning.as_ref().map_or(self.playback.progress().is_some(), Learning::is_busy)
    }

    /// Takes the searches back to their first step on `maze`, and makes the agent forget what it has learnt.
    fn start_over(&mut self, maze: &Arc<Board>) {
        self.playback = Playback::begun(Arc::clone(maze));
        self.learning.iter_mut().for_each(|learning| learning.start_over(Arc::clone(maze)));
        self.playing = None;
    }

    /// Switches to `subject`. Each subject has a default example. If the maze is still the old subject's example,
    /// unchanged, the new subject's example replaces it.
    fn switch_subject(&mut self, subject: Subject, document: &mut Document) {
        let is_learning = subject == Subject::Learning;
        if is_learning == self.learning.is_some() {
            return;
        }
        let (left, wanted) =
            if is_learning { (Example::Textbook, Example::Dyna) } else { (Example::Dyna, Example::Textbook) };
        if document.work() == Work::from(left.maze()) && !document.has_unsaved_work() {
            *document = Document::new(wanted.maze().into());
            self.start_over(document.maze());
        }
        self.learning = is_learning.then(|| Learning::new(Arc::clone(document.maze())));
        self.pace = if is_learning { PACE_OF_LEARNING } else { PACE_OF_A_SEARCH };
        self.playing = None;
    }

    fn command_agent(&mut self, teaching: AgentCommand) {
        let Some(learning) = &mut self.learning else { return };
        match teaching {
            AgentCommand::Set(parameters) => return learning.set_parameters(parameters),
            AgentCommand::Step => learning.ask_for_moves(1),
            AgentCommand::Episodes(count) => learning.ask_for_episodes(count),
            AgentCommand::StartOver => learning.start_over(Arc::clone(learning.maze())),
        }
        self.playing = None;
    }
}

/// Advances the searches or the agent by the steps that are due in this frame, and passes on any change to the maze.
fn advance_playback(
    mut lab: ResMut<Lab>,
    workshop: Res<Workshop>,
    time: Res<Time<Real>>,
    budget: Res<FrameWorkBudget>,
) {
    // The work gets half of the frame's budget, because drawing a large maze takes the rest.
    let deadline = Instant::now() + budget.0 / 2;
    let has_time = || Instant::now() < deadline;
    let Lab { playback, learning, playing, pace } = &mut *lab;
    let steps = playing.as_mut().map(|due| {
        let steps = *due + time.delta_secs_f64().min(0.25) * *pace;
        *due = steps.fract();
        steps as usize
    });
    let maze = workshop.document.maze();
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

fn show(
    mut commands: Commands,
    mut screens: Screens,
    lab: Res<Lab>,
    workshop: Res<Workshop>,
    mut ui_state: Local<LabUiState>,
) {
    let model = LabModel {
        playback: &lab.playback,
        learning: lab.learning.as_ref(),
        file_name: workshop.document.path().and_then(|path| path.file_name()).map(|name| name.display().to_string()),
        has_unsaved_work: workshop.document.has_unsaved_work(),
        is_playing: lab.playing.is_some(),
        pace: lab.pace,
    };
    for action in screens.show("lab", |page| draw::show(page, &model, &mut ui_state)) {
        commands.trigger(action);
    }
}

fn act(action: On<Action>, mut commands: Commands, mut lab: ResMut<Lab>, mut workshop: ResMut<Workshop>) {
    match *action {
        Action::Document(ref action) => commands.trigger(action.clone()),
        Action::Resize(size) => {
            let maze = Arc::clone(workshop.document.maze());
            commands.queue(jobs::run(Step::Preparing(Preparation::Walls), move |_| Resized(resized(&maze, size))));
        }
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
        Action::Show(subject) => lab.switch_subject(subject, &mut workshop.document),
        Action::CommandAgent(teaching) => lab.command_agent(teaching),
        Action::Load(example) => commands.trigger(AfterSaveRequest::Open(example.maze().into())),
        Action::OpenEditor => commands.set_state(Screen::Editor),
        Action::Leave => commands.set_state(Screen::Menu),
    }
}

fn apply_resized_maze(mut resized: On<Resized>, mut commands: Commands) {
    if let Some(maze) = resized.0.take() {
        commands.trigger(DocumentAction::Change(Change::Replace(Box::new(maze))));
    }
}

fn start_over(_: On<DocumentOpened>, mut lab: ResMut<Lab>, workshop: Res<Workshop>) {
    lab.start_over(workshop.document.maze());
}
