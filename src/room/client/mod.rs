//! A client's side of a room, as state machines that are given the host's messages and the time.
//!
//! A [`Visit`] keeps what the client knows of the room, and reports its own racer's intents. The window gets those from
//! a person, and a [`RobotRacer`] from a robot.

mod checks;
mod follower;
mod own_log;
mod pilot;
mod robot_racer;
mod shared_round;
mod standings;
mod visit;

pub use checks::BadMessage;
use follower::Follower;
pub use pilot::PilotChoice;
pub use robot_racer::RobotRacer;
pub use shared_round::{LivePlace, SharedRound};
pub use standings::MatchPlace;
pub use visit::{ClientOutput, Visit};
