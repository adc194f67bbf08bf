//! The controls that are given a rectangle, for screens that do not use containers.

pub mod chart;
pub mod controls;
mod handicap_rows;
pub mod options;
mod tallies;
mod terrain_row;
