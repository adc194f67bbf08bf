//! Lays terrain in a generated maze. Some is scattered, and some is placed so that it poses a choice.

mod choices;
mod duel;
mod lot;
mod scatter;
mod survey;
#[cfg(test)]
mod tests;

use lot::Lot;
use survey::Survey;

use super::{Dice, Seed};
use crate::{
    maze::{Board, Cell, Emblem, Maze, Move, Size, TerrainKind, TerrainMix},
    search::{self, CostGrid},
};

/// What moves the route most goes first, so that it does not bypass the rest. Doors multiply the work of a search.
const ORDER: [TerrainKind; 6] = [
    TerrainKind::Portals,
    TerrainKind::Bridges,
    TerrainKind::Ice,
    TerrainKind::Arrows,
    TerrainKind::Mud,
    TerrainKind::Doors,
];

/// The result has no trap. If it has several starts, they cost the same.
pub fn furnish(maze: Maze, mix: TerrainMix, seed: Seed) -> Board {
    let mut board = Board::from(maze);
    let mut dice = Dice::new(Seed(!seed.0));
    let other_starts = board.own_starts().cells().count();
    match other_starts {
        _ if mix == TerrainMix::NONE => {}
        1.. => board = duel::furnish(&board, mix, &mut dice),
        0 => {
            let lot = Lot::around(&board, board.start(), &Emblem::ALL);
            furnish_lot(&mut board, &lot, mix, &mut dice);
        }
    }
    board
}

fn furnish_lot(board: &mut Board, lot: &Lot, mix: TerrainMix, dice: &mut Dice) {
    scatter::scatter(board, lot, mix, dice);
    for kind in ORDER.into_iter().filter(|&kind| mix.has(kind)) {
        for number in 0..choices_of_a_kind(board.size(), lot, mix) {
            pose_a_choice(board, lot, kind, number, dice);
        }
        insist(board, lot, kind, dice);
    }
}

fn choices_of_a_kind(size: Size, lot: &Lot, mix: TerrainMix) -> usize {
    let is_huge = size.cell_count() > 40_000;
    if is_huge { 1 } else { (1 + lot.cells.len() / (90 * mix.kinds().count())).min(3) }
}

/// How often a thing is tried, when each try searches the whole maze.
fn tries(size: Size, most: usize) -> usize {
    (2_000_000 / size.cell_count()).clamp(most.div_ceil(8).min(8), most)
}

/// Proposes changes until one leaves a fair race in which `kind` matters.
fn pose_a_choice(board: &mut Board, lot: &Lot, kind: TerrainKind, number: usize, dice: &mut Dice) {
    let survey = Survey::of(board, lot);
    for _ in 0..tries(board.size(), 48) {
        let mut changed = board.clone();
        let costs = choices::propose(&mut changed, &survey, kind, number, dice).and_then(|()| if_fair(&changed, lot));
        if costs.is_some_and(|costs| matters(&changed, &costs, lot.start, kind.into())) {
            *board = changed;
            return;
        }
    }
}

/// Where many routes are equally good, no one change matters. This puts `kind` in the way of one after another.
fn insist(board: &mut Board, lot: &Lot, kind: TerrainKind, dice: &mut Dice) {
    let mut obstructed = board.clone();
    let mut costs = CostGrid::new(board);
    let mut tries_left = 0..tries(board.size(), 200);
    while !tries_left.is_empty() {
        if matters(&obstructed, &costs, lot.start, kind.into()) {
            *board = obstructed;
            return;
        }
        let route: Vec<Move> = costs.walk(&obstructed, lot.start).collect();
        let fair_change = tries_left.find_map(|_| {
            let mut changed = obstructed.clone();
            choices::obstruct(&mut changed, lot, &route, kind, dice)?;
            if_fair(&changed, lot).map(|costs| (changed, costs))
        });
        let Some(change) = fair_change else { return };
        (obstructed, costs) = change;
    }
}

/// The costs of `board`, if the lot has no flaw and no trap, and its race is of a fair length.
fn if_fair(board: &Board, lot: &Lot) -> Option<CostGrid> {
    let costs = board.flaw().is_none().then(|| CostGrid::new(board))?;
    let is_safe = || search::stands(board, lot.start).into_iter().all(|at| costs.cost(at).is_some());
    let is_of_fair_length =
        lot.fair_costs.contains(&costs.cost(lot.start)?) && lot.is_far_enough(board, &costs, lot.start);
    (is_of_fair_length && is_safe()).then_some(costs)
}

/// Whether the best route would be another, at another cost, with floor in place of this terrain.
fn matters(board: &Board, costs: &CostGrid, start: Cell, terrain: TerrainMix) -> bool {
    let bare = board.without(terrain);
    let bare_costs = CostGrid::new(&bare);
    costs.cost(start) != bare_costs.cost(start) && costs.route(board, start) != bare_costs.route(&bare, start)
}
