//! What can be done in the Lab.

use bevy::prelude::Event;

use crate::{
    lab::{Edit, Example},
    maze::Size,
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
    Load(Example),
    Open,
    Save,
    Play(Mode),
    Leave,
}
