//! The actions that the player can take in the Lab.

use bevy::prelude::Event;

use crate::{
    lab::{Edit, Example},
    maze::Size,
    q_learning::Parameters,
    setup::Mode,
};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Action {
    Edit(Vec<Edit>),
    /// Ends a drag of the mouse, whose edits are undone together.
    EndStroke,
    Resize(Size),
    Undo,
    Redo,
    /// Goes to this step of the searches.
    Seek(usize),
    PlayOrPause,
    /// Sets the playback speed, in steps a second.
    SetPace(f64),
    Show(Subject),
    CommandAgent(AgentCommand),
    Load(Example),
    Open,
    Save,
    Play(Mode),
    Leave,
}

/// What the two panes show: the search algorithms, or Q-learning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Searches,
    Learning,
}

/// A command for the Q-learning agent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AgentCommand {
    /// Makes one move.
    Step,
    /// Runs this many episodes as fast as possible. A count of 0 stops a run.
    Episodes(usize),
    /// Forgets all that was learnt.
    StartOver,
    Set(Parameters),
}
