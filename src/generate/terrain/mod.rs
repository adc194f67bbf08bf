//! Adds terrain to a generated maze. Some terrain is scattered at random, and some is placed so that it gives the racer
//! a choice of routes.

mod choices;
mod duel;
mod region;
mod scatter;
mod survey;
#[cfg(test)]
mod tests;

use region::Region;
use survey::Survey;

use super::{Dice, Seed};
use crate::{
    maze::{Board, Cell, Emblem, Maze, Move, Size, TerrainKind, TerrainMix},
    search::{self, CostGrid},
};

/// The order in which the kinds are placed. The kinds that change the route most come first, so that they do not bypass
/// the others. Doors come last, because they multiply the work of every later search.
const PLACEMENT_ORDER: [TerrainKind; 6] = [
    TerrainKind::Portals,
    TerrainKind::Bridges,
    TerrainKind::Ice,
    TerrainKind::Arrows,
    TerrainKind::Mud,
    TerrainKind::Doors,
];

/// Adds the kinds of terrain in `mix` to `maze`. The result has no trap. If it has several starts, the best routes from
/// them all cost the same.
pub fn add_terrain(maze: Maze, mix: TerrainMix, seed: Seed) -> Board {
    let mut board = Board::from(maze);
    let mut dice = Dice::new(Seed(!seed.0));
    let other_starts = board.own_starts().cells().count();
    match other_starts {
        _ if mix == TerrainMix::NONE => {}
        1.. => board = duel::add_duel_terrain(&board, mix, &mut dice),
        0 => {
            let region = Region::reachable_from(&board, board.start(), &Emblem::ALL);
            add_terrain_to_region(&mut board, &region, mix, &mut dice);
        }
    }
    board
}

/// Adds terrain to the region of one racer.
fn add_terrain_to_region(board: &mut Board, region: &Region, mix: TerrainMix, dice: &mut Dice) {
    scatter::scatter(board, region, mix, dice);
    for kind in PLACEMENT_ORDER.into_iter().filter(|&kind| mix.has(kind)) {
        for number in 0..choices_per_kind(board.size(), region, mix) {
            add_route_choice(board, region, kind, number, dice);
        }
        obstruct_until_route_changes(board, region, kind, dice);
    }
}

/// How many route choices to add for each kind of terrain: from 1 to 3, according to the room that there is.
fn choices_per_kind(size: Size, region: &Region, mix: TerrainMix) -> usize {
    let is_huge = size.cell_count() > 40_000;
    if is_huge { 1 } else { (1 + region.cells.len() / (90 * mix.kinds().count())).min(3) }
}

/// How many attempts to allow, up to `most`. Each attempt searches the whole maze, so a larger maze gets fewer.
fn attempt_limit(size: Size, most: usize) -> usize {
    (2_000_000 / size.cell_count()).clamp(most.div_ceil(8).min(8), most)
}

/// Tries random changes, and keeps the first that leaves a fair race in which `kind` changes the best route. `number`
/// counts the choices of this kind, from 0.
fn add_route_choice(board: &mut Board, region: &Region, kind: TerrainKind, number: usize, dice: &mut Dice) {
    let survey = Survey::of(board, region);
    for _ in 0..attempt_limit(board.size(), 48) {
        let mut changed = board.clone();
        let costs =
            choices::propose(&mut changed, &survey, kind, number, dice).and_then(|()| costs_if_fair(&changed, region));
        if costs.is_some_and(|costs| changes_best_route(&changed, &costs, region.start, kind.into())) {
            *board = changed;
            return;
        }
    }
}

/// Puts `kind` in the way of one best route after another, until `kind` changes the best route. This is needed where
/// many routes are equally good, so that no single change has an effect. If the attempts run out, `board` is unchanged.
fn obstruct_until_route_changes(board: &mut Board, region: &Region, kind: TerrainKind, dice: &mut Dice) {
    let mut obstructed = board.clone();
    let mut costs = CostGrid::new(board);
    let mut attempts_left = 0..attempt_limit(board.size(), 200);
    while !attempts_left.is_empty() {
        if changes_best_route(&obstructed, &costs, region.start, kind.into()) {
            *board = obstructed;
            return;
        }
        let route: Vec<Move> = costs.walk(&obstructed, region.start).collect();
        let fair_change = attempts_left.find_map(|_| {
            let mut changed = obstructed.clone();
            choices::obstruct(&mut changed, region, &route, kind, dice)?;
            costs_if_fair(&changed, region).map(|costs| (changed, costs))
        });
        let Some(change) = fair_change else { return };
        (obstructed, costs) = change;
    }
}

/// Returns the costs of `board` if the board has no flaw, and the region has no trap and a route of a fair length.
fn costs_if_fair(board: &Board, region: &Region) -> Option<CostGrid> {
    let costs = board.flaw().is_none().then(|| CostGrid::new(board))?;
    let is_safe = || search::stands(board, region.start).into_iter().all(|at| costs.cost(at).is_some());
    let is_of_fair_length =
        region.fair_costs.contains(&costs.cost(region.start)?) && region.is_far_enough(board, &costs, region.start);
    (is_of_fair_length && is_safe()).then_some(costs)
}

/// Whether replacing `terrain` with floor would change both the best route from `start` and its cost.
fn changes_best_route(board: &Board, costs: &CostGrid, start: Cell, terrain: TerrainMix) -> bool {
    let bare = board.without(terrain);
    let bare_costs = CostGrid::new(&bare);
    costs.cost(start) != bare_costs.cost(start) && costs.route(board, start) != bare_costs.route(&bare, start)
}
