//! The real plugins without a window, driven by key messages and a hand-wound clock.

mod chase;
mod evader;
mod lab;
mod matches;
mod movement;
mod rig;
mod rounds;
