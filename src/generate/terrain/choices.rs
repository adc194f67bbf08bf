//! Proposes changes to the terrain that are likely to give the racer a choice of routes. The caller checks each result.
//!
//! A function here returns `None` if it finds no suitable place. It may already have changed the board by then.

use std::ops::RangeInclusive;

use super::{
    region::{Region, corridor_axis},
    survey::{BranchCell, Fork, Survey, TwoWays},
};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Direction, Emblem, Move, TerrainKind, Tile},
};

/// Makes one random change of this `kind` to `board`. `number` counts the choices of this kind, from 0.
pub(super) fn propose(
    board: &mut Board,
    survey: &Survey,
    kind: TerrainKind,
    number: usize,
    dice: &mut Dice,
) -> Option<()> {
    match kind {
        TerrainKind::Mud => muddy_shortcut(board, survey, number == 1, dice),
        TerrainKind::Ice => ice_patch(board, survey, dice),
        TerrainKind::Bridges => bridge(board, survey, dice),
        TerrainKind::Arrows => one_way_shortcut(board, survey, dice),
        TerrainKind::Portals => portals(board, survey, *survey.region.portals.get(number)?, number == 0, dice),
        TerrainKind::Doors => door_and_key(board, survey, Emblem::ALL[number], dice),
    }
}

/// Puts one obstacle of this `kind` on `route`. A door also gets a key, if the board has none for it yet.
pub(super) fn obstruct(
    board: &mut Board,
    region: &Region,
    route: &[Move],
    kind: TerrainKind,
    dice: &mut Dice,
) -> Option<()> {
    let needs_a_turn = matches!(kind, TerrainKind::Ice | TerrainKind::Bridges);
    let is_suitable = |pair: &&[Move]| {
        region.is_free(board, pair[0].to.cell) && (!needs_a_turn || pair[0].direction != pair[1].direction)
    };
    if needs_a_turn && board.is_made_of_blocks() && dice.below(2) == 0 {
        // On an open floor, a racer can always turn somewhere else. So half of the attempts add a block, to narrow the
        // routes.
        let cell = pick(route.iter().map(|made| made.to.cell).filter(|&cell| region.is_free(board, cell)), dice)?;
        board.maze_mut().set_block(cell, true);
        return Some(());
    }
    let entry = pick(route.windows(2).filter(is_suitable), dice)?[0];
    let tile = match kind {
        TerrainKind::Mud => Tile::Mud,
        TerrainKind::Ice => {
            region.open_side(board, entry.to.cell, entry.direction);
            Tile::Ice
        }
        TerrainKind::Bridges => return region.build_bridge(board, entry.to.cell),
        TerrainKind::Arrows => Tile::Arrow(entry.direction.opposite()),
        TerrainKind::Portals => return None,
        TerrainKind::Doors => Tile::Door(Emblem::Diamond),
    };
    board.lay(entry.to.cell, tile);
    if kind == TerrainKind::Doors && board.count(Tile::Key(Emblem::Diamond)) == 0 {
        board.lay(
            pick(region.cells.iter().copied().filter(|&cell| region.is_free(board, cell)), dice)?,
            Tile::Key(Emblem::Diamond),
        );
    }
    Some(())
}

/// Picks a random item.
fn pick<T>(mut items: impl Iterator<Item = T> + Clone, dice: &mut Dice) -> Option<T> {
    let count = items.clone().count();
    items.nth(dice.below(count))
}

/// Picks a random fork whose two ways differ in length by a number of moves in `differences`.
fn pick_fork(survey: &Survey, differences: RangeInclusive<usize>, dice: &mut Dice) -> Option<Fork> {
    pick(survey.forks.iter().copied().filter(|fork| differences.contains(&fork.length_difference())), dice)
}

/// Lists the cells between the two ends of `way` that are free for terrain, each with the direction in which it is
/// entered.
fn free_cells(board: &Board, survey: &Survey, way: &[Cell]) -> Vec<(Cell, Direction)> {
    let entered =
        way[..way.len() - 1].windows(2).filter_map(|pair| Some((pair[1], Direction::between(pair[0], pair[1])?)));
    entered.filter(|&(cell, _)| survey.region.is_free(board, cell)).collect()
}

/// Opens a fork, and puts mud on the shorter way. If `is_worth_it`, the mud costs a little less than that way saves,
/// and otherwise a little more.
fn muddy_shortcut(board: &mut Board, survey: &Survey, is_worth_it: bool, dice: &mut Dice) -> Option<()> {
    let fork = pick_fork(survey, if is_worth_it { 6..=14 } else { 2..=10 }, dice)?;
    let ways = survey.open(board, fork);
    let length =
        if is_worth_it { fork.length_difference() / 2 - 2 } else { fork.length_difference() / 2 + 1 + dice.below(2) };
    let free = free_cells(board, survey, &ways.short);
    pick(free.windows(length), dice)?.iter().for_each(|&(cell, _)| board.lay(cell, Tile::Mud));
    Some(())
}

/// Opens a fork, and bars the shorter way with an arrow that points back. The longer way gets an arrow that points
/// forward, or players would learn that any arrow marks the wrong way.
fn one_way_shortcut(board: &mut Board, survey: &Survey, dice: &mut Dice) -> Option<()> {
    let TwoWays { short, long } = survey.open(board, pick_fork(survey, 2..=30, dice)?);
    let straight = |board: &Board, way| {
        let mut cells = free_cells(board, survey, way);
        cells.retain(|&(cell, heading)| board.is_open(cell, heading));
        cells
    };
    let barriers = Some(straight(board, &short)).filter(|cells| !cells.is_empty());
    let (cell, heading) = pick(barriers.unwrap_or_else(|| free_cells(board, survey, &short)).into_iter(), dice)?;
    board.lay(cell, Tile::Arrow(heading.opposite()));
    if let Some((cell, heading)) = pick(straight(board, &long).into_iter(), dice) {
        board.lay(cell, Tile::Arrow(heading));
    }
    Some(())
}

/// Builds a bridge in one of two places. On a straight corridor of the route, it makes a turn look possible when it is
/// not. On a corner of the shorter way of a fork, it stops the racer from turning there.
fn bridge(board: &mut Board, survey: &Survey, dice: &mut Dice) -> Option<()> {
    let cell = if dice.below(2) == 0 {
        pick(survey.route.iter().copied().filter(|&cell| corridor_axis(board, cell).is_some()), dice)?
    } else {
        let way = survey.open(board, pick_fork(survey, 2..=30, dice)?).short;
        pick(way.windows(3).filter(|cells| cells[0].x != cells[2].x && cells[0].y != cells[2].y), dice)?[1]
    };
    survey.region.build_bridge(board, cell)
}

/// Lays a patch of ice on the route, and removes most of the walls inside the patch.
fn ice_patch(board: &mut Board, survey: &Survey, dice: &mut Dice) -> Option<()> {
    let on_the_route = pick(survey.route.iter().copied(), dice)?;
    let [width, height] = [2 + dice.below(3), 2 + dice.below(2)];
    let left = on_the_route.x.checked_sub(dice.below(width) as u32)?;
    let top = on_the_route.y.checked_sub(dice.below(height) as u32)?;
    let patch = (0..height as u32).flat_map(|y| (0..width as u32).map(move |x| Cell::new(left + x, top + y)));
    let cells: Vec<Cell> = patch.filter(|&cell| survey.region.is_free(board, cell)).collect();
    for &cell in &cells {
        board.lay(cell, Tile::Ice);
        for side in [Direction::East, Direction::South] {
            if cells.contains(&cell.towards(side)) && dice.below(5) > 0 {
                board.maze_mut().open(cell, side);
            }
        }
    }
    (cells.len() >= 3).then_some(())
}

/// Lays a pair of portals, one of them near the route. Unless `is_a_shortcut`, the pair only looks like a shortcut.
fn portals(board: &mut Board, survey: &Survey, emblem: Emblem, is_a_shortcut: bool, dice: &mut Dice) -> Option<()> {
    let most = survey.route.len() as isize / 3 + 2;
    let savings = if is_a_shortcut { 2..=most } else { -2 * most..=-2 };
    let entry = pick(survey.item_sites.iter().copied().filter(|site| site.depth <= 8), dice)?;
    let is_far = |site: &BranchCell| {
        site.cell.manhattan(entry.cell) >= 3.max(board.size().width().min(board.size().height()).min(20) / 3)
    };
    let exit = pick(
        survey.item_sites.iter().copied().filter(is_far).filter(|&site| savings.contains(&entry.saving_to(site))),
        dice,
    )?;
    board.lay(entry.cell, Tile::Portal(emblem));
    board.lay(exit.cell, Tile::Portal(emblem));
    Some(())
}

/// Lays a door, and its key in a branch that leaves the route no later. The door is either on a shortcut, where the key
/// may be worth the detour, or on the second half of the route, where no way round it is opened.
fn door_and_key(board: &mut Board, survey: &Survey, emblem: Emblem, dice: &mut Dice) -> Option<()> {
    let fork = pick_fork(survey, 6..=40, dice).filter(|_| dice.below(3) > 0);
    let (branch, way, deepest) = match fork {
        Some(fork) => (fork.earlier.branch, survey.open(board, fork).short, fork.length_difference() / 2 + 2),
        None => (survey.route.len() / 2, survey.route[survey.route.len() / 2..].to_vec(), 10),
    };
    let (door, _) = pick(free_cells(board, survey, &way).into_iter(), dice)?;
    board.lay(door, Tile::Door(emblem));
    let is_before_door = |site: &&BranchCell| site.branch <= branch && site.depth <= deepest && site.cell != door;
    board.lay(pick(survey.item_sites.iter().filter(is_before_door), dice)?.cell, Tile::Key(emblem));
    Some(())
}
