//! A match, without its screens.

pub mod contests;
mod score;
mod series;

pub use score::{Score, Wins};
pub use series::Series;
