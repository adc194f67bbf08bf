//! System parameters that read the models of the round's screen out of the world.

mod entrants;
mod hud;
mod rival;
mod situation;
mod summary;

pub use hud::HudReader;
pub use summary::SummaryReader;
