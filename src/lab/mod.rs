//! The Lab without its screen: both searches stepping through a maze, and an agent learning it.

mod examples;
mod learning;
mod playback;

pub use examples::Example;
pub use learning::{Learning, Update};
pub use playback::{Playback, Tally};
