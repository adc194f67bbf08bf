//! Everything that defines a round or a match, as plain data.

mod best_of;
mod campaign;
mod code;
mod guest;
mod handicaps;
mod intent;
mod level;
mod matches;
mod movement;
mod objective;
mod owner;
mod party;
mod playable;
mod round;
mod seat;
mod solo;
mod speed;
mod ticks;

pub use best_of::BestOf;
pub use campaign::{CampaignLevel, Difficulty, LEVELS_A_WORLD, LevelName, WorldName};
pub use code::{CodeError, ShareCode};
pub use guest::{Badge, Controls, Guest, KeySet};
pub use handicaps::SeatPerformance;
pub use intent::{Intent, Log};
pub use level::{Level, Phrase};
pub use matches::{MatchSetup, fresh_seed_text, parse_monsters, parse_size};
pub use movement::Movement;
pub use objective::{Objective, ObjectiveTerms};
pub use owner::{ProfileId, SeatOwner};
pub use party::{Member, Party};
pub use playable::{MOST_PLAYABLE_CELLS, Unplayable};
pub use round::{MazeSource, RoundSetup, Rules};
pub use seat::{Driver, MOST_SEATS, Racer, RobotKind, Run, Seat, Start};
pub use solo::{Mode, Opponent, RivalChoice, SoloRound};
pub use speed::Speed;
pub use ticks::Ticks;
