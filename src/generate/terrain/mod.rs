//! Adds terrain to a generated maze. Some terrain is scattered at random, and some is placed so that it gives the racer
//! a choice of routes.

mod choices;
mod duel;
mod judge;
mod region;
mod scatter;
mod survey;
#[cfg(test)]
mod tests;

use judge::{Judge, SearchedBoard};
use region::Region;
use survey::Survey;

use super::{Dice, Seed};
use crate::maze::{Board, Emblem, Maze, Move, Size, TerrainKind, TerrainMix};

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
    let mut judge = Judge::new(region);
    let mut current = judge.search(board.clone());
    for kind in PLACEMENT_ORDER.into_iter().filter(|&kind| mix.has(kind)) {
        let mut changes_the_route = false;
        for number in 0..choices_per_kind(board.size(), region, mix) {
            if let Some(changed) = with_route_choice(&current, &mut judge, kind, number, dice) {
                current = changed;
                changes_the_route = true;
            }
        }
        if !changes_the_route {
            current = with_obstructions(&current, &mut judge, kind, dice).unwrap_or(current);
        }
    }
    *board = current.board;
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

/// Tries random changes, and returns the first that leaves a fair race in which `kind` changes the best route. `number`
/// counts the choices of this kind, from 0.
fn with_route_choice(
    current: &SearchedBoard,
    judge: &mut Judge,
    kind: TerrainKind,
    number: usize,
    dice: &mut Dice,
) -> Option<SearchedBoard> {
    let survey = Survey::of(&current.board, &current.costs, judge.region);
    (0..attempt_limit(current.board.size(), 48)).find_map(|_| {
        let mut board = current.board.clone();
        choices::propose(&mut board, &survey, kind, number, dice)?;
        judge.search_if_fair(board).filter(|changed| judge.changes_best_route(changed, kind.into()))
    })
}

/// Puts `kind` in the way of one best route after another, until `kind` changes the best route. This is needed where
/// many routes are equally good, so that no single change has an effect. Returns `None` if the attempts run out.
fn with_obstructions(
    current: &SearchedBoard,
    judge: &mut Judge,
    kind: TerrainKind,
    dice: &mut Dice,
) -> Option<SearchedBoard> {
    let region = judge.region;
    let mut obstructed = current.clone();
    let mut attempts_left = 0..attempt_limit(current.board.size(), 200);
    while !attempts_left.is_empty() {
        if judge.changes_best_route(&obstructed, kind.into()) {
            return Some(obstructed);
        }
        let route: Vec<Move> = obstructed.costs.walk(&obstructed.board, region.start).collect();
        obstructed = attempts_left.find_map(|_| {
            let mut board = obstructed.board.clone();
            choices::obstruct(&mut board, region, &route, kind, dice)?;
            judge.search_if_fair(board)
        })?;
    }
    None
}
