//! System parameters that read the models of the round's screen out of the world.

mod hud;
mod leaderboard;
mod rival;
mod situation;
mod summary;

pub use hud::HudReader;
pub use summary::SummaryReader;
