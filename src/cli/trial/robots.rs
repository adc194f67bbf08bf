//! Runs the built-in robots in a trial. The maze must have a route.

use super::Run;
use crate::{
    cli::output,
    generate::Seed,
    maze::Board,
    q_learning::{Agent, Parameters},
    search::{CostGrid, Memory},
};

/// The limit on one run of Dyna-Q. It walks at random until it first arrives, which can take forever in a large maze.
const MOST_MOVES: u32 = 5_000_000;

/// Returns a run that reached a goal without a crash.
fn arrival(moves: u32) -> Run {
    Run { moves, reached: true, crashes: 0 }
}

/// Returns Oracle's run, which follows the best route.
pub fn oracle(board: &Board, costs: &CostGrid) -> Run {
    arrival(costs.walk(board, board.start()).count() as u32)
}

/// Returns `count` runs of the Learner. Its first run is the same as the Explorer's.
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

/// Returns `count` episodes of one Dyna-Q agent, or fewer if an episode does not reach a goal.
pub fn dyna_q(board: &Board, parameters: Parameters, seed: Seed, count: usize) -> Vec<Run> {
    let mut agent = Agent::new(board, parameters, seed);
    let mut runs = Vec::new();
    while runs.len() < count {
        let reached = (0..MOST_MOVES).any(|_| agent.step(board).reaches_goal);
        let episode = agent.start_again(board);
        runs.push(Run { moves: episode.moves, reached, crashes: episode.bumps });
        if !reached {
            output::remark("note", format_args!("Dyna-Q had not arrived after {MOST_MOVES} moves; try a smaller maze"));
            break;
        }
    }
    runs
}
