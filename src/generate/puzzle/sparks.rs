//! Chooses the cells for sparks, by how much a visit to each cell adds to the cost of the best route.

use std::collections::BTreeMap;

use crate::{
    generate::Dice,
    maze::{Board, Cell, Direction, Position, Tile},
    search::CostGrid,
};

/// How many sparks need a detour, among the main sparks and again among the spare ones.
const DETOUR_COUNT: u32 = 4;
/// The extra cost of the shortest detour.
const SHORTEST_DETOUR: u32 = 2;
/// A cell gets this penalty for each unit by which its detour misses the wanted cost.
const PENALTY_PER_MISSED_COST: u32 = 2;
/// A cell gets this penalty if the player must turn back there, instead of going on around a loop.
const TURNING_BACK_PENALTY: u32 = 5;
/// Sparks that are nearer to each other than this count as crowded.
const COMFORTABLE_DISTANCE: u32 = 4;

/// The cells of the sparks in the player's half.
pub(super) struct Sparks {
    /// One spark on the best route, and then four in order of rising detour.
    pub main: Vec<Cell>,
    /// Four more sparks, in order of rising detour.
    pub spare: Vec<Cell>,
}

/// The cheapest way to the goal that stops on a particular cell.
#[derive(Clone, Copy)]
struct Visit {
    cell: Cell,
    /// How much more this way costs than the best route.
    detour: u32,
    /// Whether the player leaves the cell by the side through which they came.
    turns_back: bool,
}

/// Places the sparks. Returns `None` if the half lacks cells with a good spread of detours.
pub(super) fn place(board: &Board, costs: &CostGrid, dice: &mut Dice) -> Option<Sparks> {
    let best = costs.cost(board.start())?;
    let mut visits = visits(board, costs, best);
    dice.shuffle(&mut visits);

    let route = costs.route(board, board.start());
    let middle_of_route = &route[route.len() / 4..route.len() * 3 / 4];
    let on_route = visits.iter().find(|visit| visit.detour == 0 && middle_of_route.contains(&visit.cell))?.cell;

    visits.retain(|visit| (1..=best / 2 + 1).contains(&visit.detour));
    // A half with many loops or portals may have no detour as long as half of the best route.
    let longest = visits.iter().map(|visit| visit.detour).max()?;
    let mut picker = Picker { visits, taken: vec![on_route] };
    let detours = picker.pick_spread(longest)?;
    let spare = picker.pick_spread(longest * 3 / 4)?;
    if !is_well_spread(&detours, best) {
        return None;
    }
    let main = [on_route].into_iter().chain(detours.iter().map(|visit| visit.cell)).collect();
    Some(Sparks { main, spare: spare.iter().map(|visit| visit.cell).collect() })
}

/// Whether the detours all differ, and range from a very short one to at least a third of the best route's cost.
fn is_well_spread(rising: &[Visit], best: u32) -> bool {
    let [shortest, .., longest] = rising else { return false };
    let all_differ = rising.windows(2).all(|pair| pair[0].detour < pair[1].detour);
    all_differ && shortest.detour <= 2 * SHORTEST_DETOUR && longest.detour >= best / 3
}

/// Picks cells for sparks, and keeps them apart.
struct Picker {
    visits: Vec<Visit>,
    taken: Vec<Cell>,
}

impl Picker {
    /// Picks cells whose detours rise about evenly to `longest`, and returns them in that order.
    fn pick_spread(&mut self, longest: u32) -> Option<Vec<Visit>> {
        let rise = longest.saturating_sub(SHORTEST_DETOUR);
        let mut picked = Vec::new();
        // Long detours are the scarcest, so they are picked first.
        for step in (0..DETOUR_COUNT).rev() {
            picked.push(self.pick(SHORTEST_DETOUR + step * rise / (DETOUR_COUNT - 1))?);
        }
        picked.sort_by_key(|visit| visit.detour);
        Some(picked)
    }

    /// Picks the cell that best combines the `wanted` detour, a place on a loop, and distance from the other sparks.
    fn pick(&mut self, wanted: u32) -> Option<Visit> {
        let is_allowed = |visit: &&Visit| !self.taken.iter().any(|&cell| touches(cell, visit.cell));
        let penalty = |visit: &&Visit| {
            let crowding: u32 =
                self.taken.iter().map(|cell| COMFORTABLE_DISTANCE.saturating_sub(cell.manhattan(visit.cell))).sum();
            let turning_back = if visit.turns_back { TURNING_BACK_PENALTY } else { 0 };
            PENALTY_PER_MISSED_COST * visit.detour.abs_diff(wanted) + turning_back + crowding
        };
        let visit = *self.visits.iter().filter(is_allowed).min_by_key(penalty)?;
        self.taken.push(visit.cell);
        Some(visit)
    }
}

/// Whether two cells are the same, or share a side or a corner.
fn touches(first: Cell, second: Cell) -> bool {
    first.x.abs_diff(second.x) <= 1 && first.y.abs_diff(second.y) <= 1
}

/// Lists the cheapest visit to each plain cell on which the player can stop, in reading order.
fn visits(board: &Board, costs: &CostGrid, best: u32) -> Vec<Visit> {
    let mut cheapest: BTreeMap<Cell, Visit> = BTreeMap::new();
    for arrival in arrivals(board) {
        let cell = arrival.at.cell;
        let Some(cost_to_goal) = costs.cost(arrival.at) else { continue };
        if board.tile(cell) != Tile::Floor || board.is_start_or_goal(cell) {
            continue;
        }
        let goes_on =
            |side| Some(side) != arrival.came_from && costs.cost_via(board, arrival.at, side) == Some(cost_to_goal);
        let visit =
            Visit { cell, detour: arrival.cost + cost_to_goal - best, turns_back: !board.exits(cell).any(goes_on) };
        let known = cheapest.entry(cell).or_insert(visit);
        if visit.detour < known.detour {
            *known = visit;
        }
    }
    cheapest.into_values().collect()
}

/// The cheapest way from the start to a position at which the player stops.
#[derive(Clone, Copy)]
struct Arrival {
    at: Position,
    cost: u32,
    /// The side through which the player enters the cell. The start has none.
    came_from: Option<Direction>,
}

/// Runs Dijkstra's algorithm from the start, and lists the arrivals in order of rising cost.
fn arrivals(board: &Board) -> Vec<Arrival> {
    // The table has an entry for each of the eight sets of keys on each cell.
    let mut is_settled = vec![[false; 8]; board.size().cell_count()];
    let mut settled = Vec::new();
    let start = Arrival { at: board.start().into(), cost: 0, came_from: None };
    let mut queue_by_cost = BTreeMap::from([(0, vec![start])]);
    while let Some((_, cheapest)) = queue_by_cost.pop_first() {
        for arrival in cheapest {
            let is_settled = &mut is_settled[board.size().index(arrival.at.cell)][arrival.at.keys.index()];
            if *is_settled || board.is_goal(arrival.at.cell) {
                continue;
            }
            *is_settled = true;
            settled.push(arrival);
            for direction in board.exits(arrival.at.cell) {
                let Some(last) = board.stride(arrival.at, direction).last() else { continue };
                let stride_cost: u32 = board.stride(arrival.at, direction).map(|made| made.cost).sum();
                let next =
                    Arrival { at: last.to, cost: arrival.cost + stride_cost, came_from: Some(direction.opposite()) };
                queue_by_cost.entry(next.cost).or_default().push(next);
            }
        }
    }
    settled
}
