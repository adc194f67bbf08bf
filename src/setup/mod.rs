//! All that defines a round or a match, as plain data.

mod best_of;
mod code;
mod matches;
mod playable;
mod round;
mod speed;
mod ticks;

pub use best_of::BestOf;
pub use code::{CodeError, ShareCode};
pub use matches::{MatchSetup, fresh_seed_text, parse_size};
pub use playable::{MOST_PLAYABLE_CELLS, Unplayable};
pub use round::{MazeSource, Mode, Movement, Opponent, RobotKind, RoundSetup};
pub use speed::Speed;
pub use ticks::Ticks;
