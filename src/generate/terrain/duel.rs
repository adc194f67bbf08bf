//! Terrain for a Duel. Each part gets its own, and then the starts are moved until they cost the same.

use std::collections::{BTreeMap, BTreeSet};

use super::{Lot, furnish_lot, matters, tries};
use crate::{
    generate::{Dice, duel::Racers},
    maze::{Board, Cell, Emblem, KeyRing, TerrainMix, Tile},
    search::{self, CostGrid},
};

pub(super) fn furnish(plain: &Board, mix: TerrainMix, dice: &mut Dice) -> Board {
    let racers = Racers::in_maze(plain);
    let lots: Vec<Lot> =
        plain.starts().zip(portals_for(racers)).map(|(start, portals)| Lot::around(plain, start, portals)).collect();
    let mut best = (0, plain.clone());
    // The more parts, the less often do they have a cost in common.
    for _ in 0..tries(plain.size(), if racers == Racers::SOLO { 8 } else { 32 }) {
        let mut board = plain.clone();
        for lot in &lots {
            furnish_lot(&mut board, lot, mix, dice);
        }
        let costs = CostGrid::new(&board);
        let Some(cost) = even_out(&mut board, &costs, &lots) else { continue };
        let marks = 1
            + u8::from(lots[0].fair_costs.contains(&cost))
            + 2 * u8::from(matters(&board, &costs, board.start(), mix));
        if marks == 4 {
            return board;
        }
        best = std::cmp::max_by_key((marks, board), best, |&(marks, _)| marks);
    }
    best.1
}

/// A maze has three pairs at most, so a fourth part goes without.
fn portals_for(racers: Racers) -> [&'static [Emblem]; 4] {
    use Emblem::*;
    match racers.count() {
        2 => [&[Diamond, Triangle], &[Circle], &[], &[]],
        _ => [&[Diamond], &[Circle], &[Triangle], &[]],
    }
}

/// Returns the cost of all: the highest that each part has, but no more than the dearest start's.
fn even_out(board: &mut Board, costs: &CostGrid, lots: &[Lot]) -> Option<u32> {
    let most = lots.iter().filter_map(|lot| costs.cost(lot.start)).max()?;
    let choices: Vec<_> = lots.iter().map(|lot| starts_by_cost(board, costs, lot)).collect();
    let is_in_all = |cost: &u32| choices.iter().all(|starts| starts.contains_key(cost));
    // The choices are on the first racer's route, so that start stays if it can.
    let cost = costs.cost(lots[0].start).filter(is_in_all).or_else(|| (1..=most).rfind(is_in_all))?;
    let starts: Vec<Cell> = choices.iter().map(|starts| starts[&cost]).collect();
    board.maze_mut().move_starts(&starts).ok()?;
    Some(cost)
}

/// The lot's racer can stand on each without a key, so none leads into a trap. Those on the route come first.
fn starts_by_cost(board: &Board, costs: &CostGrid, lot: &Lot) -> BTreeMap<u32, Cell> {
    let start = lot.start;
    let route: BTreeSet<Cell> = costs.walk(board, start).map(|made| made.from).collect();
    let stands = search::stands(board, start).into_iter().filter(|at| at.keys == KeyRing::NONE);
    let can_start = |&cell: &Cell| board.tile(cell) == Tile::Floor && lot.is_far_enough(board, costs, cell);
    let mut cells: Vec<Cell> = stands.map(|at| at.cell).filter(can_start).collect();
    cells.sort_by_key(|cell| (*cell == start, route.contains(cell), cell.manhattan(board.goals()[0]), *cell));
    cells.into_iter().filter_map(|cell| Some((costs.cost(cell)?, cell))).collect()
}
