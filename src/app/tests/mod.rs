//! The real plugins without a window, driven by key messages and a hand-wound clock.

mod again;
mod campaign;
mod challenges;
mod comfort;
mod contests;
mod devices;
mod fake_pads;
mod files;
mod ghosts;
mod golden;
mod jobs;
mod lab;
mod leaks;
mod matches;
mod movement;
mod party;
mod payoff;
mod profiles;
mod quitting;
mod replays;
mod resting;
mod rig;
mod robots;
mod rounds;
mod terrain;
mod truth;
