//! For each kind of terrain, a change that is likely to pose a choice. Whether it does is for the caller to check.

use std::ops::RangeInclusive;

use super::{
    lot::{Lot, heading_of_corridor},
    survey::{Fork, Nook, Survey, TwoWays},
};
use crate::{
    generate::Dice,
    maze::{Board, Cell, Direction, Emblem, Move, TerrainKind, Tile},
};

/// `number` counts the choices of this kind, from 0.
pub(super) fn propose(
    board: &mut Board,
    survey: &Survey,
    kind: TerrainKind,
    number: usize,
    dice: &mut Dice,
) -> Option<()> {
    match kind {
        TerrainKind::Mud => muddy_shortcut(board, survey, number == 1, dice),
        TerrainKind::Ice => rink(board, survey, dice),
        TerrainKind::Bridges => bridge(board, survey, dice),
        TerrainKind::Arrows => one_way_shortcut(board, survey, dice),
        TerrainKind::Portals => portals(board, survey, *survey.lot.portals.get(number)?, number == 0, dice),
        TerrainKind::Doors => locked_way(board, survey, Emblem::ALL[number], dice),
    }
}

/// Lays one tile that hinders `route`.
pub(super) fn obstruct(board: &mut Board, lot: &Lot, route: &[Move], kind: TerrainKind, dice: &mut Dice) -> Option<()> {
    let needs_a_turn = matches!(kind, TerrainKind::Ice | TerrainKind::Bridges);
    let is_suitable = |pair: &&[Move]| {
        lot.is_free(board, pair[0].to.cell) && (!needs_a_turn || pair[0].direction != pair[1].direction)
    };
    if needs_a_turn && board.is_made_of_blocks() && dice.below(2) == 0 {
        // On an open floor one can always turn somewhere else, until the ways are narrowed.
        let cell = pick(route.iter().map(|made| made.to.cell).filter(|&cell| lot.is_free(board, cell)), dice)?;
        board.maze_mut().set_block(cell, true);
        return Some(());
    }
    let entry = pick(route.windows(2).filter(is_suitable), dice)?[0];
    let tile = match kind {
        TerrainKind::Mud => Tile::Mud,
        TerrainKind::Ice => {
            lot.make_way(board, entry.to.cell, entry.direction);
            Tile::Ice
        }
        TerrainKind::Bridges => return lot.build_bridge(board, entry.to.cell),
        TerrainKind::Arrows => Tile::Arrow(entry.direction.opposite()),
        TerrainKind::Portals => return None,
        TerrainKind::Doors => Tile::Door(Emblem::Diamond),
    };
    board.lay(entry.to.cell, tile);
    if kind == TerrainKind::Doors && board.count(Tile::Key(Emblem::Diamond)) == 0 {
        board.lay(
            pick(lot.cells.iter().copied().filter(|&cell| lot.is_free(board, cell)), dice)?,
            Tile::Key(Emblem::Diamond),
        );
    }
    Some(())
}

fn pick<T>(mut items: impl Iterator<Item = T> + Clone, dice: &mut Dice) -> Option<T> {
    let count = items.clone().count();
    items.nth(dice.below(count))
}

fn pick_fork(survey: &Survey, gaps: RangeInclusive<usize>, dice: &mut Dice) -> Option<Fork> {
    pick(survey.forks.iter().copied().filter(|fork| gaps.contains(&fork.gap())), dice)
}

/// The cells of a way that can take terrain, each with the direction in which it is entered.
fn free_cells(board: &Board, survey: &Survey, way: &[Cell]) -> Vec<(Cell, Direction)> {
    let entered =
        way[..way.len() - 1].windows(2).filter_map(|pair| Some((pair[1], Direction::between(pair[0], pair[1])?)));
    entered.filter(|&(cell, _)| survey.lot.is_free(board, cell)).collect()
}

/// A short muddy way against a long dry one. The mud adds a little more than the way saves, or a little less.
fn muddy_shortcut(board: &mut Board, survey: &Survey, is_worth_it: bool, dice: &mut Dice) -> Option<()> {
    let fork = pick_fork(survey, if is_worth_it { 6..=14 } else { 2..=10 }, dice)?;
    let ways = survey.open(board, fork);
    let length = if is_worth_it { fork.gap() / 2 - 2 } else { fork.gap() / 2 + 1 + dice.below(2) };
    let free = free_cells(board, survey, &ways.short);
    pick(free.windows(length), dice)?.iter().for_each(|&(cell, _)| board.lay(cell, Tile::Mud));
    Some(())
}

/// The short way runs against the traffic. The long one has an arrow too, or any arrow would mean "not here".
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

/// Across a corridor of the route, so that a turn that looks open is not; or on a corner of the shorter of two ways.
fn bridge(board: &mut Board, survey: &Survey, dice: &mut Dice) -> Option<()> {
    let cell = if dice.below(2) == 0 {
        pick(survey.route.iter().copied().filter(|&cell| heading_of_corridor(board, cell).is_some()), dice)?
    } else {
        let way = survey.open(board, pick_fork(survey, 2..=30, dice)?).short;
        pick(way.windows(3).filter(|cells| cells[0].x != cells[2].x && cells[0].y != cells[2].y), dice)?[1]
    };
    survey.lot.build_bridge(board, cell)
}

/// A patch of ice on the route, with most of its walls taken out.
fn rink(board: &mut Board, survey: &Survey, dice: &mut Dice) -> Option<()> {
    let on_the_route = pick(survey.route.iter().copied(), dice)?;
    let [width, height] = [2 + dice.below(3), 2 + dice.below(2)];
    let left = on_the_route.x.checked_sub(dice.below(width) as u32)?;
    let top = on_the_route.y.checked_sub(dice.below(height) as u32)?;
    let patch = (0..height as u32).flat_map(|y| (0..width as u32).map(move |x| Cell::new(left + x, top + y)));
    let cells: Vec<Cell> = patch.filter(|&cell| survey.lot.is_free(board, cell)).collect();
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

/// One end is near the route. If the pair is no shortcut, it looks like one.
fn portals(board: &mut Board, survey: &Survey, emblem: Emblem, is_a_shortcut: bool, dice: &mut Dice) -> Option<()> {
    let most = survey.route.len() as isize / 3 + 2;
    let savings = if is_a_shortcut { 2..=most } else { -2 * most..=-2 };
    let entry = pick(survey.nooks.iter().copied().filter(|nook| nook.depth <= 8), dice)?;
    let is_far = |nook: &Nook| {
        nook.cell.manhattan(entry.cell) >= 3.max(board.size().width().min(board.size().height()).min(20) / 3)
    };
    let exit = pick(
        survey.nooks.iter().copied().filter(is_far).filter(|&nook| savings.contains(&entry.saving_to(nook))),
        dice,
    )?;
    board.lay(entry.cell, Tile::Portal(emblem));
    board.lay(exit.cell, Tile::Portal(emblem));
    Some(())
}

/// A door on a shortcut, whose key may be worth the detour; or a door that there is no way round.
fn locked_way(board: &mut Board, survey: &Survey, emblem: Emblem, dice: &mut Dice) -> Option<()> {
    let fork = pick_fork(survey, 6..=40, dice).filter(|_| dice.below(3) > 0);
    let (branch, way, deepest) = match fork {
        Some(fork) => (fork.earlier.branch, survey.open(board, fork).short, fork.gap() / 2 + 2),
        None => (survey.route.len() / 2, survey.route[survey.route.len() / 2..].to_vec(), 10),
    };
    let (door, _) = pick(free_cells(board, survey, &way).into_iter(), dice)?;
    board.lay(door, Tile::Door(emblem));
    let is_before_it = |nook: &&Nook| nook.branch <= branch && nook.depth <= deepest && nook.cell != door;
    board.lay(pick(survey.nooks.iter().filter(is_before_it), dice)?.cell, Tile::Key(emblem));
    Some(())
}
