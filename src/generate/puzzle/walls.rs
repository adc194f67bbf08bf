//! Carves the rooms, corridors and loops of a half.

use super::{
    PuzzleRecipe,
    outline::{self, Outline},
    style::RoomSize,
};
use crate::{
    generate::Dice,
    maze::{Cell, Direction, Exits, Maze},
    search::ValueGrid,
};

/// A half has one room, and another for each this many cells of floor.
const CELLS_PER_ROOM: usize = 56;
/// How many places are tried for all the rooms together.
const ROOM_TRIES: usize = 40;
/// The chance, in percent, that carving goes on from a random earlier cell, which makes a fork.
const FORK_PERCENT: usize = 8;
/// A half has one loop for each this many cells of floor.
const CELLS_PER_LOOP: usize = 16;
/// A wall is opened only if the way around it takes at least this many moves.
const SHORTEST_WAY_AROUND: u32 = 9;

/// A rectangle of floor with no walls inside.
pub(super) struct Room {
    pub cells: Vec<Cell>,
}

/// Carves a half in which all the floor is connected to the goal. The caller still has to choose the start.
/// Returns `None` if no room fits, or if no route is long enough for the recipe.
pub(super) fn carve(recipe: &PuzzleRecipe, outline: &Outline, dice: &mut Dice) -> Option<(Maze, Vec<Room>)> {
    let goal = outline::goal_of(outline.size());
    let mut maze = Maze::walled(outline.size());
    maze.set_goals([goal]).expect("the goal is in the grid");
    maze.open(goal, Direction::West);

    let rooms = place_rooms(recipe, outline, dice);
    for room in &rooms {
        room.open_in(&mut maze);
    }
    carve_corridors(&mut maze, outline, &rooms, recipe.style.straightness(), dice);
    if rooms.is_empty() || !has_long_route(recipe, outline, &ValueGrid::new(&maze)) {
        return None;
    }
    open_loops(&mut maze, recipe, outline, dice);
    Some((maze, rooms))
}

/// Whether some possible start is as far from the goal as the recipe needs.
fn has_long_route(recipe: &PuzzleRecipe, outline: &Outline, to_goal: &ValueGrid) -> bool {
    let wanted = recipe.bare_length();
    outline.outer_cells().any(|cell| to_goal.distance(cell) >= Some(wanted))
}

impl Room {
    fn new(top_left: Cell, size: RoomSize) -> Self {
        let row = |y| (top_left.x..top_left.x + size.width).map(move |x| Cell::new(x, y));
        Self { cells: (top_left.y..top_left.y + size.height).flat_map(row).collect() }
    }

    /// Whether fewer than two cells lie between this room and `other`.
    fn is_near(&self, other: &Self) -> bool {
        self.cells.iter().any(|cell| other.cells.iter().any(|&other_cell| cell.manhattan(other_cell) <= 2))
    }

    fn open_in(&self, maze: &mut Maze) {
        for &cell in &self.cells {
            for side in [Direction::East, Direction::South] {
                if self.cells.contains(&cell.towards(side)) {
                    maze.open(cell, side);
                }
            }
        }
    }
}

fn place_rooms(recipe: &PuzzleRecipe, outline: &Outline, dice: &mut Dice) -> Vec<Room> {
    let wanted = 1 + outline.cells().len() / CELLS_PER_ROOM;
    let sizes = recipe.style.room_sizes();
    let mut rooms: Vec<Room> = Vec::new();
    for _ in 0..ROOM_TRIES {
        let top_left = outline.random_cell(dice);
        let room = Room::new(top_left, sizes[dice.below(sizes.len())]);
        let is_inside = room.cells.iter().all(|&cell| outline.contains(cell));
        if is_inside && !rooms.iter().any(|other| room.is_near(other)) {
            rooms.push(room);
        }
        if rooms.len() == wanted {
            break;
        }
    }
    rooms
}

/// Connects all the floor with a growing tree. A room joins the tree as a whole, so that no loop is made yet.
fn carve_corridors(maze: &mut Maze, outline: &Outline, rooms: &[Room], straightness: usize, dice: &mut Dice) {
    let mut tree = Tree { outline, rooms, is_carved: vec![false; outline.size().cell_count()], active: Vec::new() };
    // Growing from the goal gives the longest routes to it.
    let mut heading = Direction::West;
    tree.add(outline::goal_of(outline.size()).towards(heading), dice);
    while !tree.active.is_empty() {
        let is_fork = dice.below(100) < FORK_PERCENT;
        let chosen = if is_fork { dice.below(tree.active.len()) } else { tree.active.len() - 1 };
        let cell = tree.active[chosen];
        let sides = tree.uncarved_sides(cell);
        let goes_straight = sides.contains(heading) && dice.below(100) < straightness;
        let side = if goes_straight { Some(heading) } else { dice.direction(sides) };
        let Some(side) = side else {
            tree.active.remove(chosen);
            continue;
        };
        maze.open(cell, side);
        tree.add(cell.towards(side), dice);
        heading = side;
    }
}

/// The part of a half that has been carved so far.
struct Tree<'a> {
    outline: &'a Outline,
    rooms: &'a [Room],
    /// Whether each cell is in the tree, in reading order.
    is_carved: Vec<bool>,
    /// The carved cells that may still have an uncarved neighbour, oldest first.
    active: Vec<Cell>,
}

impl Tree<'_> {
    /// Adds `cell`, or the whole of its room if it is in one.
    fn add(&mut self, cell: Cell, dice: &mut Dice) {
        let first_new = self.active.len();
        match self.rooms.iter().find(|room| room.cells.contains(&cell)) {
            Some(room) => self.active.extend(&room.cells),
            None => self.active.push(cell),
        }
        let added = &mut self.active[first_new..];
        dice.shuffle(added);
        for &cell in &*added {
            self.is_carved[self.outline.size().index(cell)] = true;
        }
    }

    fn uncarved_sides(&self, cell: Cell) -> Exits {
        Exits::matching(|side| {
            let next = cell.towards(side);
            self.outline.contains(next) && !self.is_carved[self.outline.size().index(next)]
        })
    }
}

/// Opens walls that make long loops. No wall shortens a route by more than a fifth of the recipe's cost, so the two ways
/// around a loop are of similar length, and terrain can decide between them.
fn open_loops(maze: &mut Maze, recipe: &PuzzleRecipe, outline: &Outline, dice: &mut Dice) {
    let most_saved = recipe.cost / 5;
    let is_inner_wall = |&(cell, side): &(Cell, Direction)| {
        outline.contains(cell) && outline.contains(cell.towards(side)) && !maze.is_open(cell, side)
    };
    let mut walls: Vec<(Cell, Direction)> = outline.size().walls().filter(is_inner_wall).collect();
    dice.shuffle(&mut walls);

    let mut loops_left = outline.cells().len() / CELLS_PER_LOOP;
    let mut to_goal = ValueGrid::new(maze);
    for (cell, side) in walls {
        let beyond = cell.towards(side);
        let (Some(here), Some(there)) = (to_goal.distance(cell), to_goal.distance(beyond)) else { continue };
        if here.abs_diff(there) > most_saved + 1 || is_within(maze, cell, beyond, SHORTEST_WAY_AROUND - 1) {
            continue;
        }
        maze.open(cell, side);
        let shortened = ValueGrid::new(maze);
        if !has_long_route(recipe, outline, &shortened) {
            maze.close(cell, side);
            continue;
        }
        to_goal = shortened;
        loops_left = loops_left.saturating_sub(1);
        if loops_left == 0 {
            return;
        }
    }
}

/// Whether `to` can be reached from `from` in at most `moves` moves. For a few moves, this depth-first search is much
/// quicker than filling a value grid.
fn is_within(maze: &Maze, from: Cell, to: Cell, moves: u32) -> bool {
    fn search(maze: &Maze, from: Cell, sides: Exits, to: Cell, moves: u32) -> bool {
        let leads_there = |side: Direction| {
            let next = from.towards(side);
            search(maze, next, maze.exits(next).without(side.opposite()), to, moves - 1)
        };
        from == to || from.manhattan(to) <= moves && sides.into_iter().any(leads_there)
    }
    search(maze, from, maze.exits(from), to, moves)
}
