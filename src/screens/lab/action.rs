//! What can be done in the Lab.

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
    EndStroke,
    Resize(Size),
    Undo,
    Redo,
    Seek(usize),
    PlayOrPause,
    SetPace(f64),
    Show(Subject),
    Teach(Teaching),
    Load(Example),
    Open,
    Save,
    Play(Mode),
    Leave,
}

/// What the panes are about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Searches,
    Learning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Teaching {
    Step,
    /// As fast as they go. With none, it stops.
    Episodes(usize),
    StartOver,
    Set(Parameters),
}
