//! What the round's screen shows, as plain data. `readers` fills it from the world, and `bar` and `card` draw it.

mod hud;
mod leaderboard;
mod summary;

pub use hud::{Guidance, Hud, LevelInPlay, MatchStatus, PlayerStatus, RivalProgress, RivalStatus, Timing};
pub use leaderboard::{Entrant, Leaderboard};
pub use summary::{Offers, Stakes, Summary};
