//! What the round's screen shows, as plain data. `readers` fills it from the world, and `bar` and `card` draw it.

mod entrants;
mod hud;
mod summary;

pub use entrants::{Entrant, PartyBoard};
pub use hud::{Guidance, Hud, LevelInPlay, MatchStatus, PlayerStatus, RivalProgress, RivalStatus, Timing};
pub use summary::{Offers, Stakes, Summary};
