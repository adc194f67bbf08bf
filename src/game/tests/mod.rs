//! Tests of the rules, which run the `game` plugin alone, one tick at a time.

mod chase;
pub mod evader;
mod movement;
mod order;
mod party;
mod race;
mod rush_balance;
mod seats;
mod stage_bosses;
mod stage_changes;
mod stage_gadgets;
mod stage_perks;
mod stage_runs;
mod terrain;
pub mod test_round;
mod test_stage;
mod tick_cost;
