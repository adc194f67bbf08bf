//! The rules on the `game` plugin alone, a tick at a time.

pub mod arena;
mod evader;
mod order;
mod seats;
mod tick_cost;
