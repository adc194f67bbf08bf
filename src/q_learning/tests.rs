use super::*;
use crate::{formats, search::ValueGrid};

/// The maze of figure 8.2 in Sutton and Barto.
fn books_maze() -> Maze {
    formats::read(include_bytes!("../../assets/mazes/dyna.txt")).unwrap().maze
}

fn run_episode(agent: &mut Agent, maze: &Maze) -> Episode {
    while !agent.step(maze).reaches_goal {}
    agent.start_again(maze)
}

/// Returns the number of the first episode, counted from 1, in which 100 agents average fewer than 25 moves.
fn episodes_needed(planning: u32) -> usize {
    let maze = books_maze();
    let parameters = Parameters { planning, ..Parameters::BOOK };
    let mut agents: Vec<Agent> = (0..100).map(|seed| Agent::new(&maze, parameters, Seed(seed))).collect();
    let is_short = |_: &usize| agents.iter_mut().map(|agent| run_episode(agent, &maze).moves).sum::<u32>() < 25 * 100;
    (1..=50).find(is_short).unwrap()
}

#[test]
fn the_books_maze_takes_27_and_5_and_3_episodes() {
    assert_eq!([0, 5, 50].map(episodes_needed), [27, 5, 3]);
}

#[test]
fn the_values_along_the_best_route_converge_on_the_true_values() {
    let maze = books_maze();
    let grid = ValueGrid::new(&maze);
    for (reward, planning) in [(Reward::EachMove, 0), (Reward::EachMove, 50), (Reward::AtTheGoal, 50)] {
        let parameters = Parameters { planning, ..Parameters::BOOK.with_reward(reward) };
        let mut agent = Agent::new(&maze, parameters, Seed(1));
        for _ in 0..3000 {
            run_episode(&mut agent, &maze);
        }
        let greedy =
            |&cell: &Cell| maze.step(cell, agent.best_directions(cell).next()?).filter(|_| !maze.is_goal(cell));
        let route: Vec<Cell> = std::iter::successors(Some(maze.start()), greedy).take(99).collect();
        assert_eq!(route.len() - 1, 14, "{parameters:?}");
        for cell in route {
            let truth = parameters.true_value(grid.distance(cell).unwrap());
            assert!((agent.value(cell) - truth).abs() < 0.01, "{parameters:?} at {cell}: {}", agent.value(cell));
            assert!(reward != Reward::EachMove || truth == f64::from(grid.value(cell).unwrap()));
        }
    }
}

#[test]
fn the_agent_finds_another_route_when_its_route_is_blocked() {
    let mut maze = books_maze();
    let parameters = Parameters { planning: 50, epsilon: 0.0, ..Parameters::BOOK.with_reward(Reward::EachMove) };
    let mut agent = Agent::new(&maze, parameters, Seed(1));
    let mut settled = |maze: &Maze| (0..300).map(|_| run_episode(&mut agent, maze)).last().unwrap();
    assert_eq!(settled(&maze), Episode { moves: 14, bumps: 0 });
    [4, 5].into_iter().for_each(|y| maze.set_block(Cell::new(2, y), true));
    assert_eq!(settled(&maze), Episode { moves: 16, bumps: 0 });
}
