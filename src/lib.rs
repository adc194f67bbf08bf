//! Maze Race: a game in which you race a robot through a maze.
//!
//! The library offers the parts that need no window: the [`maze`] itself, a way to [`generate`]
//! one, to [`search`] it, and its file [`formats`]. [`run`] is the whole program.

// Some items are used only with the `game` feature, or only on the desktop. The default build checks those for dead code.
#![cfg_attr(any(not(feature = "game"), target_family = "wasm"), allow(dead_code, unused_imports))]

pub mod formats;
pub mod generate;
pub mod maze;
pub mod search;

#[cfg(not(target_family = "wasm"))]
mod cli;
mod code;
mod platform;
mod program;
mod q_learning;
mod rush;
mod setup;
#[cfg(not(target_family = "wasm"))]
mod termination;

#[cfg(feature = "game")]
mod app;
#[cfg(feature = "game")]
mod editing;
#[cfg(feature = "game")]
mod game;
#[cfg(feature = "game")]
mod input;
#[cfg(feature = "game")]
mod jobs;
#[cfg(feature = "game")]
mod lab;
#[cfg(feature = "game")]
mod matches;
#[cfg(feature = "game")]
mod net;
#[cfg(feature = "game")]
mod records;
#[cfg(feature = "game")]
mod room;
#[cfg(feature = "game")]
mod screens;
#[cfg(feature = "game")]
mod settings;
#[cfg(feature = "game")]
mod sound;
#[cfg(feature = "game")]
mod storage;
#[cfg(feature = "game")]
mod view;
#[cfg(feature = "game")]
mod widgets;
#[cfg(feature = "game")]
mod words;

#[cfg(target_family = "wasm")]
pub use app::run;
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
