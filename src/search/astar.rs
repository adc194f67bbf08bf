//! A*: the shortest route from one cell, looking first where the goal seems nearest.

use std::{cmp::Ordering, iter};

use super::{
    Route,
    manhattan::ManhattanTable,
    open_set::{CellState, FIncrease, OpenSet},
    queued_cell::QueuedCell,
};
use crate::maze::{Cell, Direction, Maze, Size};

/// A shortest route from `from` to the nearest of `goals`, or `None` if there is no route.
///
/// G is the moves made so far, H the Manhattan distance to the nearest goal, and F their sum. The
/// open cell with the lowest F is expanded next; of equals, the one opened last.
///
/// ```
/// use maze_race::{maze::{Cell, Maze, Size}, search::astar};
///
/// let maze = Maze::from_blocks(Size::new(7, 5)?, |cell| cell.x == 3 && (1..=3).contains(&cell.y))?;
/// let route = astar(&maze, Cell::new(1, 2), &[Cell::new(5, 2)]);
/// assert_eq!(route.map(|route| route.moves()), Some(8));
/// assert_eq!(astar(&maze, Cell::new(1, 2), &[Cell::new(3, 2)]), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn astar(maze: &Maze, from: Cell, goals: &[Cell]) -> Option<Route> {
    let mut search = AStar::new(maze, from, goals);
    match search.run(maze, usize::MAX) {
        Progress::Found(goal) => Some(search.route_to(goal)),
        Progress::Expanded(_) | Progress::NoRoute => None,
    }
}

/// An A* search that can be run one step at a time.
#[derive(Clone, Debug)]
pub(crate) struct AStar {
    size: Size,
    from: Cell,
    goals: Goals,
    /// Each cell's state, in reading order.
    states: Vec<CellState>,
    open: OpenSet,
}

#[derive(Clone, Debug)]
enum Goals {
    One(Cell),
    /// Several goals get a table of distances. Measuring each cell against every goal would take time in proportion to
    /// the number of cells times the number of goals.
    Many(ManhattanTable),
}

/// The result of the latest step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// This cell was closed, and the search goes on.
    Expanded(Cell),
    /// The search has reached this goal.
    Found(Cell),
    NoRoute,
}

/// The costs of a cell that the search has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Costs {
    /// The number of moves from the start, by the best route known.
    pub g: u32,
    /// The Manhattan distance to the nearest goal.
    pub h: u32,
}

impl Costs {
    pub fn f(self) -> u32 {
        self.g + self.h
    }
}

impl AStar {
    pub fn new(maze: &Maze, from: Cell, goals: &[Cell]) -> Self {
        let size = maze.size();
        let goals: Vec<Cell> = goals.iter().copied().filter(|&goal| size.contains(goal)).collect();
        let mut open = OpenSet::new();
        let mut states = vec![CellState::UNSEEN; size.cell_count()];
        if size.contains(from) && !goals.is_empty() {
            open.offer(
                &mut states[size.index(from)],
                Direction::North,
                FIncrease::Zero,
                (from, QueuedCell::at(maze, from)),
            );
        }
        let goals = match goals[..] {
            [goal] => Goals::One(goal),
            _ => Goals::Many(ManhattanTable::new(size, &goals)),
        };
        Self { size, from, goals, states, open }
    }

    /// Makes the search treat `cell` as a wall, unless the search starts there. Call this before the first step.
    pub fn avoid(&mut self, cell: Cell) {
        if cell != self.from {
            self.states[self.size.index(cell)].close();
        }
    }

    /// Takes steps until the search ends or has taken `most_steps` of them.
    pub fn run(&mut self, maze: &Maze, most_steps: usize) -> Progress {
        match &self.goals {
            Goals::One(goal) => expand(&mut self.open, &mut self.states, maze, *goal, most_steps),
            Goals::Many(goals) => expand(&mut self.open, &mut self.states, maze, goals, most_steps),
        }
    }

    /// Closes the best open cell, and opens each neighbour to which that is the best route yet.
    pub fn step(&mut self, maze: &Maze) -> Progress {
        self.run(maze, 1)
    }

    /// The best route known to a cell that has been reached, read back through the parents.
    pub fn route_to(&self, cell: Cell) -> Route {
        let mut cells: Vec<Cell> = self.ancestry(cell).collect();
        cells.reverse();
        Route::new(cells)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.state(cell).entered().is_some() && !self.is_closed(cell)
    }

    pub fn is_closed(&self, cell: Cell) -> bool {
        self.state(cell).is_closed()
    }

    /// The direction from `cell` to its parent. The start has no parent, nor has a cell that has not been reached.
    pub fn parent(&self, cell: Cell) -> Option<Direction> {
        self.state(cell).entered().filter(|_| cell != self.from).map(Direction::opposite)
    }

    /// The costs of `cell`, or `None` if it has not been reached. This takes time in proportion to G.
    pub fn costs(&self, cell: Cell) -> Option<Costs> {
        let was_reached = self.state(cell).entered().is_some();
        let h = match &self.goals {
            Goals::One(goal) => cell.manhattan(*goal),
            Goals::Many(goals) => goals.distance(cell),
        };
        was_reached.then(|| Costs { g: self.ancestry(cell).count() as u32 - 1, h })
    }

    /// Yields `cell`, its parent, and so on back to the start.
    fn ancestry(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(cell), |&cell| Some(cell.towards(self.parent(cell)?)))
    }

    fn state(&self, cell: Cell) -> CellState {
        self.states[self.size.index(cell)]
    }
}

/// Expands cells until the search ends or `most_steps` have been expanded. It always takes at least one step.
fn expand(
    open: &mut OpenSet,
    states: &mut [CellState],
    maze: &Maze,
    target: impl Target,
    mut most_steps: usize,
) -> Progress {
    while let Some((cell, queued)) = open.pop() {
        if states[queued.index()].is_closed() {
            continue;
        }
        states[queued.index()].close();
        if target.is_goal_cell(cell) {
            return Progress::Found(cell);
        }
        let f_increase = target.f_increases(cell);
        queued.onward_exits.for_each_unrolled(
            #[inline(always)]
            |way| {
                let next = queued.towards(maze, way);
                open.offer(&mut states[next.index()], way, f_increase(way), (cell.towards(way), next));
            },
        );
        if most_steps <= 1 {
            return Progress::Expanded(cell);
        }
        most_steps -= 1;
    }
    Progress::NoRoute
}

/// What the search aims for: one goal or several. The search is compiled separately for each, because with one goal it
/// never needs to calculate H.
trait Target {
    fn is_goal_cell(&self, cell: Cell) -> bool;
    /// Returns a function that tells how much each move out of `from` increases F.
    fn f_increases(&self, from: Cell) -> impl Fn(Direction) -> FIncrease;
}

impl Target for Cell {
    fn is_goal_cell(&self, cell: Cell) -> bool {
        cell == *self
    }

    fn f_increases(&self, from: Cell) -> impl Fn(Direction) -> FIncrease {
        move |direction| {
            let comes_nearer = match direction {
                Direction::North => from.y > self.y,
                Direction::East => from.x < self.x,
                Direction::South => from.y < self.y,
                Direction::West => from.x > self.x,
            };
            if comes_nearer { FIncrease::Zero } else { FIncrease::Two }
        }
    }
}

impl Target for &ManhattanTable {
    fn is_goal_cell(&self, cell: Cell) -> bool {
        self.distance(cell) == 0
    }

    fn f_increases(&self, from: Cell) -> impl Fn(Direction) -> FIncrease {
        let h = self.distance(from);
        move |direction| match self.distance(from.towards(direction)).cmp(&h) {
            Ordering::Less => FIncrease::Zero,
            Ordering::Equal => FIncrease::One,
            Ordering::Greater => FIncrease::Two,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        maze::strategies::{any_maze, seeded},
        search::ValueGrid,
    };

    proptest! {
        #![proptest_config(ProptestConfig { cases: 1000, ..seeded() })]

        #[test]
        fn astar_the_value_grid_and_the_pathfinding_crate_agree(maze in any_maze()) {
            let route = astar(&maze, maze.start(), maze.goals());
            let oracle = pathfinding::prelude::dijkstra(
                &maze.start(),
                |&cell| maze.neighbours(cell).map(|(_, next)| (next, 1)),
                |cell| maze.goals().contains(cell),
            );
            prop_assert_eq!(route.as_ref().map(Route::moves), oracle.map(|(_, moves)| moves));
            prop_assert_eq!(route.as_ref().map(Route::moves), ValueGrid::new(&maze).distance(maze.start()));
            if let Some(route) = route {
                prop_assert!(route.cells()[0] == maze.start() && maze.is_goal(route.goal()));
                for pair in route.cells().windows(2) {
                    prop_assert!(maze.neighbours(pair[0]).any(|(_, next)| next == pair[1]));
                }
            }
        }

        #[test]
        fn each_step_closes_an_open_cell_of_lowest_f_at_its_true_distance(maze in any_maze()) {
            let from_start = ValueGrid::towards(&maze, &[maze.start()]);
            let mut search = AStar::new(&maze, maze.start(), maze.goals());
            loop {
                let open = maze.size().cells().filter(|&cell| search.is_open(cell));
                let lowest = open.filter_map(|cell| search.costs(cell)).map(Costs::f).min();
                let Progress::Expanded(cell) = search.step(&maze) else { break };
                prop_assert_eq!(search.costs(cell).map(Costs::f), lowest);
                prop_assert_eq!(search.costs(cell).map(|costs| costs.g), from_start.distance(cell));
            }
        }
    }

    /// The monsters in stored replays depend on this order.
    #[test]
    fn ties_break_the_same_way_in_every_release() {
        let maze =
            Maze::from_blocks(Size::new(7, 5).unwrap(), |cell| cell.x == 3 && (1..=3).contains(&cell.y)).unwrap();
        let route = astar(&maze, Cell::new(1, 2), &[Cell::new(5, 2)]).unwrap();
        let cells: Vec<String> = route.cells().iter().map(Cell::to_string).collect();
        assert_eq!(cells.join(" "), "1,2 2,2 2,1 2,0 3,0 4,0 4,1 4,2 5,2");
    }

    /// A monster's search is spread over ticks, so replays depend on every expansion and not only on the route.
    #[test]
    fn cells_are_expanded_in_the_same_order_in_every_release() {
        let size = Size::new(40, 30).unwrap();
        let maze =
            Maze::from_blocks(size, |cell| (cell.x * cell.x + 3 * cell.y * cell.y + cell.x * cell.y) % 11 > 7).unwrap();
        let checksums =
            [&[Cell::new(39, 28)][..], &[Cell::new(39, 28), Cell::new(36, 28), Cell::new(8, 29)]].map(|goals| {
                let mut search = AStar::new(&maze, Cell::new(22, 0), goals);
                let mut order = Vec::new();
                while let Progress::Expanded(cell) = search.step(&maze) {
                    order.push(format!("{cell} {:?}", search.parent(cell)));
                }
                (order.len(), crc32fast::hash(order.concat().as_bytes()))
            });
        assert_eq!(checksums, [(135, 4165736536), (47, 1621362199)]);
    }

    #[test]
    fn a_start_or_goal_outside_the_grid_has_no_route() {
        let maze = Maze::from_blocks(Size::new(2, 2).unwrap(), |_| false).unwrap();
        assert_eq!(astar(&maze, Cell::new(9, 9), maze.goals()), None);
        assert_eq!(astar(&maze, maze.start(), &[Cell::new(u32::MAX, u32::MAX)]), None);
        assert_eq!(astar(&maze, maze.start(), &[]), None);
    }
}
