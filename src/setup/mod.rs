//! All that defines a round or a match, as plain data.

mod best_of;
mod matches;
mod round;
mod speed;
mod ticks;

pub use best_of::BestOf;
pub use matches::{MatchSetup, fresh_seed_text, parse_size};
pub use round::{MazeSource, Mode, Movement, RoundSetup, check_playable};
pub use speed::Speed;
pub use ticks::Ticks;
