//! The Lab without its screen: a maze being edited, and both searches stepping through it.

mod document;
mod edit;
mod examples;
mod inspection;
mod playback;

pub use document::{Document, Work};
pub use edit::{Edit, resized, takes_an_end};
pub use examples::Example;
pub use inspection::Inspection;
pub use playback::{Playback, Tally};
