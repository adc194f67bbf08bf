//! A reader for each format, and the parts that the readers share.
//!
//! The level reader returns a finished board. Every other reader returns a `ParsedMaze`, whose start and goals are then
//! decided in `ends`.

pub(super) mod board_file;
pub(super) mod box_drawing;
mod characters;
mod distances;
mod edge;
mod ends;
mod geometry;
pub(super) mod grid;
pub(super) mod level;
mod marks;
pub(super) mod micromouse;
pub(super) mod moving_ai;
mod outside;
pub(super) mod parsed_maze;
pub(super) mod picture;
pub(super) mod skipped_lines;
pub(super) mod text;
pub(super) mod underscores;
pub(super) mod wall_text;
