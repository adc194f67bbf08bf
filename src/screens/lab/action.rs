//! The actions that the player can take in the Lab.

use bevy::prelude::Event;

use crate::{editing::Change, lab::Example, maze::Size, q_learning::Parameters, screens::workshop::DocumentAction};

#[derive(Event, Clone, Debug, PartialEq)]
pub enum Action {
    Document(DocumentAction),
    Resize(Size),
    /// Goes to this step of the searches.
    Seek(usize),
    PlayOrPause,
    /// Sets the playback speed, in steps a second.
    SetPace(f64),
    Show(Subject),
    CommandAgent(AgentCommand),
    Load(Example),
    /// Shows the same maze in the editor.
    OpenEditor,
    Leave,
}

impl From<Change> for Action {
    fn from(change: Change) -> Self {
        Self::Document(DocumentAction::Change(change))
    }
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
