//! Adds terrain to a Duel. Each racer's region gets its own terrain, and then the starts are moved until their best
//! routes cost the same.

use std::collections::{BTreeMap, HashSet};

use super::{Region, add_terrain_to_region, attempt_limit, judge::changes_best_route};
use crate::{
    generate::{Dice, duel::Racers},
    maze::{Board, Cell, Emblem, KeyRing, TerrainMix, Tile},
    search::{self, CostGrid},
};

/// Makes several attempts, and returns the best. An attempt scores most if its terrain changes the first racer's route,
/// and next if that route has a fair cost. If no attempt has equal costs, the board stays plain.
pub(super) fn add_duel_terrain(plain: &Board, mix: TerrainMix, dice: &mut Dice) -> Board {
    let racers = Racers::in_maze(plain);
    let regions: Vec<Region> = plain
        .starts()
        .zip(portals_for(racers))
        .map(|(start, portals)| Region::reachable_from(plain, start, portals))
        .collect();
    let mut best = (0, plain.clone());
    // With more regions, it is rarer for all of them to have a start of the same cost, so more attempts are allowed.
    for _ in 0..attempt_limit(plain.size(), if racers == Racers::SOLO { 8 } else { 32 }) {
        let mut board = plain.clone();
        for region in &regions {
            add_terrain_to_region(&mut board, region, mix, dice);
        }
        let costs = CostGrid::new(&board);
        let Some(cost) = equalise_start_costs(&mut board, &costs, &regions) else { continue };
        let score = 1
            + u8::from(regions[0].fair_costs.contains(&cost))
            + 2 * u8::from(changes_best_route(&board, &costs, board.start(), mix));
        if score == 4 {
            return board;
        }
        best = std::cmp::max_by_key((score, board), best, |&(score, _)| score);
    }
    best.1
}

/// The pairs of portals that each racer's region may use. A maze has three pairs at most, so a fourth region gets none.
fn portals_for(racers: Racers) -> [&'static [Emblem]; 4] {
    use Emblem::*;
    match racers.count() {
        2 => [&[Diamond, Triangle], &[Circle], &[], &[]],
        _ => [&[Diamond], &[Circle], &[Triangle], &[]],
    }
}

/// Moves the starts so that their best routes all cost the same, and returns that cost. It is the first racer's present
/// cost if every region has such a start. Otherwise it is the highest cost that every region has, up to that of the
/// most expensive present start.
fn equalise_start_costs(board: &mut Board, costs: &CostGrid, regions: &[Region]) -> Option<u32> {
    let most = regions.iter().filter_map(|region| costs.cost(region.start)).max()?;
    let candidates: Vec<_> = regions.iter().map(|region| starts_by_cost(board, costs, region)).collect();
    let is_in_all = |cost: &u32| candidates.iter().all(|starts| starts.contains_key(cost));
    // The route choices were placed on the first racer's route, so that racer's start stays where it is if it can.
    let cost = costs.cost(regions[0].start).filter(is_in_all).or_else(|| (1..=most).rfind(is_in_all))?;
    let starts: Vec<Cell> = candidates.iter().map(|starts| starts[&cost]).collect();
    board.maze_mut().move_starts(&starts).ok()?;
    Some(cost)
}

/// Finds a possible start in the region for each cost. The region's racer can stop on each of them without a key, so
/// none leads into a trap. Among cells of equal cost, the present start is preferred, and then a cell on its route.
fn starts_by_cost(board: &Board, costs: &CostGrid, region: &Region) -> BTreeMap<u32, Cell> {
    let start = region.start;
    let route: HashSet<Cell> = costs.walk(board, start).map(|made| made.from).collect();
    let mut best = Vec::new();
    for at in search::stands(board, start).into_iter().filter(|at| at.keys == KeyRing::NONE) {
        let cell = at.cell;
        let can_start = board.tile(cell) == Tile::Floor && region.is_far_enough(board, costs, cell);
        let Some(cost) = costs.cost(cell).filter(|_| can_start).map(|cost| cost as usize) else { continue };
        best.resize(best.len().max(cost + 1), None);
        best[cost] =
            best[cost].max(Some((cell == start, route.contains(&cell), cell.manhattan(board.goals()[0]), cell)));
    }
    best.into_iter().zip(0..).filter_map(|(best, cost)| Some((cost, best?.3))).collect()
}
