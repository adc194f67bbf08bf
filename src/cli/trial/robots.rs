//! The runs of the game's own robots, on a maze that has a route.

use super::Run;
use crate::{
    cli::output,
    generate::Seed,
    maze::Board,
    q_learning::{Agent, Parameters},
    search::{CostGrid, Memory},
};

/// Dyna-Q walks at random until it first arrives, which in a large maze is never.
const MOST_MOVES: u32 = 5_000_000;

fn arrival(moves: u32) -> Run {
    Run { moves, reached: true, crashes: 0 }
}

pub fn oracle(board: &Board, costs: &CostGrid) -> Run {
    arrival(costs.walk(board, board.start()).count() as u32)
}

/// Its first run is the Explorer's.
pub fn learner(board: &Board, count: usize) -> Vec<Run> {
    let mut memory = Memory::default();
    while memory.attempts.len() < count {
        let before = memory.stood_on.len();
        memory = memory.after_a_run(board, board.start());
        if memory.stood_on.len() == before {
            // With nothing new learnt, every later run is this one again.
            memory.attempts.resize(count, memory.attempts[memory.attempts.len() - 1]);
        }
    }
    memory.attempts.into_iter().map(arrival).collect()
}

/// It stops at a run that does not arrive.
pub fn dyna_q(board: &Board, parameters: Parameters, seed: Seed, count: usize) -> Vec<Run> {
    let mut agent = Agent::new(board, parameters, seed);
    let mut runs = Vec::new();
    while runs.len() < count {
        let reached = (0..MOST_MOVES).any(|_| agent.step(board).is_at_a_goal);
        let episode = agent.start_again(board);
        runs.push(Run { moves: episode.moves, reached, crashes: episode.bumps });
        if !reached {
            output::remark("note", format_args!("Dyna-Q had not arrived after {MOST_MOVES} moves; try a smaller maze"));
            break;
        }
    }
    runs
}
