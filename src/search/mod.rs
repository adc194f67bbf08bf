//! Shortest routes through a [`Maze`](crate::maze::Maze).

mod route;
mod values;

pub use route::Route;
pub use values::ValueGrid;
