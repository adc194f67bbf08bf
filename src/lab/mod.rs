//! The Lab without its screen: a maze being edited, and both searches stepping through it.

mod document;
mod edit;
mod examples;
mod playback;

pub use document::Document;
pub use edit::{Edit, resized};
pub use examples::Example;
pub use playback::{Playback, Tally};
