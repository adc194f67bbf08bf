//! Editing a maze or a level, without any screen. The editor and the Lab both work on one [`Document`].

mod area;
mod document;
mod edit;
mod grid;
mod inspection;
mod resize;
mod review;
mod stroke;
#[cfg(test)]
mod tests;
mod tool;

pub use area::{Area, Axis};
pub use document::{Change, Document, Work};
pub use edit::Edit;
pub use grid::Mark;
pub use inspection::{Inspection, MOST_CHECKED_CELLS};
pub use resize::{resized, with_side_moved};
pub use review::{Check, Finding, Review, Severity};
pub use stroke::{Point, Stroke};
pub use tool::Tool;
