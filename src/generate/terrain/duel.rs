//! Terrain for a Duel. Each half gets its own, and then the starts are moved until they cost the same.

use std::collections::{BTreeMap, BTreeSet};

use super::{Lot, furnish_lot, matters, tries};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Emblem, KeyRing, TerrainMix, Tile},
    search::{self, CostGrid},
};

pub(super) fn furnish(plain: &Board, robot_start: Cell, mix: TerrainMix, dice: &mut Dice) -> Board {
    let player = Lot::around(plain, plain.start(), &[Emblem::Diamond, Emblem::Triangle]);
    let robot = Lot::around(plain, robot_start, &[Emblem::Circle]);
    let mut best = (0, plain.clone());
    for _ in 0..tries(plain.size(), 8) {
        let mut board = plain.clone();
        furnish_lot(&mut board, &player, mix, dice);
        furnish_lot(&mut board, &robot, mix, dice);
        let costs = CostGrid::new(&board);
        let Some(cost) = even_out(&mut board, &costs, robot_start) else { continue };
        let marks =
            1 + u8::from(player.fair_costs.contains(&cost)) + 2 * u8::from(matters(&board, &costs, board.start(), mix));
        if marks == 4 {
            return board;
        }
        best = std::cmp::max_by_key((marks, board), best, |&(marks, _)| marks);
    }
    best.1
}

/// Returns the cost of both: the highest that each half has, but no more than the dearer start's.
fn even_out(board: &mut Board, costs: &CostGrid, robot_start: Cell) -> Option<u32> {
    let starts = [board.start(), robot_start];
    let most = costs.cost(starts[0]).max(costs.cost(starts[1]))?;
    let [player, robot] = starts.map(|start| starts_by_cost(board, costs, start));
    let is_in_both = |cost: &u32| player.contains_key(cost) && robot.contains_key(cost);
    // The choices are on the player's route, so that start stays if it can.
    let cost = costs.cost(starts[0]).filter(is_in_both).or_else(|| (1..=most).rfind(is_in_both))?;
    board.maze_mut().move_starts(&[player[&cost], robot[&cost]]).ok()?;
    Some(cost)
}

/// A racer from `start` can stand on each without a key, so none leads into a trap. Those on the route come first.
fn starts_by_cost(board: &Board, costs: &CostGrid, start: Cell) -> BTreeMap<u32, Cell> {
    let route: BTreeSet<Cell> = costs.walk(board, start).map(|made| made.from).collect();
    let stands = search::stands(board, start).into_iter().filter(|at| at.keys == KeyRing::NONE);
    let mut cells: Vec<Cell> = stands.map(|at| at.cell).filter(|&cell| board.tile(cell) == Tile::Floor).collect();
    cells.sort_by_key(|cell| (*cell == start, route.contains(cell), cell.manhattan(board.goals()[0]), *cell));
    cells.into_iter().filter_map(|cell| Some((costs.cost(cell)?, cell))).collect()
}
