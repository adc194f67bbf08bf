//! The rules on the `game` plugin alone, a tick at a time.

mod chase;
pub mod evader;
mod movement;
mod order;
mod party;
mod race;
mod seats;
mod terrain;
pub mod test_round;
mod tick_cost;
