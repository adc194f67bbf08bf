//! Tests of the rules, which run the `game` plugin alone, one tick at a time.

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
