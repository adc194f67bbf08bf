//! Runs a robot that a user has written as a separate program. The program speaks the text protocol of mms, the
//! micromouse simulator.

mod answers;
mod command;
mod drawing;
mod fault;
mod limits;
mod mouse;
mod process;
mod request;
mod session;
mod stats;
mod syntax;
#[cfg(test)]
mod tests;

pub use command::{Command, CommandError};
pub use drawing::{Colour, DrawCommand, ProgramDrawing};
pub use fault::{Failure, Fault};
pub use process::{KillOnDrop, stop_all};
pub use session::{MOST_ACTIONS, ProgramAction, Session};
