//! The Lab without its screen: a maze being edited, both searches stepping through it, and an agent learning it.

mod document;
mod edit;
mod examples;
mod inspection;
mod learning;
mod playback;

pub use document::{Document, Work};
pub use edit::{Edit, can_hold_start_or_goal, resized};
pub use examples::Example;
pub use inspection::Inspection;
pub use learning::{Learning, Update};
pub use playback::{Playback, Tally};
