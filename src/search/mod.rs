//! Finds shortest routes through a [`Maze`](crate::maze::Maze), with A* or a value grid, and cheapest routes over
//! terrain.

mod astar;
mod belief;
mod cost_wave;
mod costs;
mod manhattan;
mod memory;
mod open_set;
mod queued_cell;
mod route;
mod tour;
mod traps;
mod values;

pub use astar::astar;
pub(crate) use astar::{AStar, Progress};
pub(crate) use belief::Belief;
pub(crate) use cost_wave::CostWave;
pub use costs::CostGrid;
pub(crate) use memory::Memory;
pub use route::Route;
pub(crate) use tour::tour;
pub(crate) use traps::{stands, traps};
pub use values::ValueGrid;
pub(crate) use values::ValueWave;
