//! Version 1, as the first release stored it. These types are frozen: only their conversions may change.
//!
//! Each type's `read` converts it to the live value. Its `write` returns `None` for a value that this version cannot
//! hold.

mod log;
mod maze;
mod record;
mod replay;
mod values;

pub(super) use log::{IntentNames, Intents, Log, read_length};
pub(super) use maze::{Maze, read_layout, write_cells};
pub(super) use record::{Progress, Record};
pub(super) use replay::Replay;
pub(super) use values::*;
