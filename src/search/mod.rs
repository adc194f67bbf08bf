//! Shortest routes through a [`Maze`](crate::maze::Maze), found in two ways.

mod astar;
mod belief;
mod crow_flies;
mod lead;
mod open_set;
mod route;
mod values;

pub use astar::astar;
pub(crate) use astar::{AStar, Progress};
pub(crate) use belief::Belief;
pub use route::Route;
pub use values::ValueGrid;
pub(crate) use values::ValueWave;
