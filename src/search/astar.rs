//! A*: the shortest route from one cell, looking first where the goal seems nearest.

use std::iter;

use super::Route;
use crate::maze::{Cell, Direction, Exits, Maze, Size};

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
    let mut search = AStar::new(maze.size(), from, goals);
    match search.run(maze, usize::MAX) {
        Progress::Found(goal) => Some(search.route_to(goal)),
        Progress::Expanded(_) | Progress::NoRoute => None,
    }
}

/// A search that can be run a step at a time.
#[derive(Clone, Debug)]
pub(crate) struct AStar {
    size: Size,
    from: Cell,
    goals: Vec<Cell>,
    marks: Vec<Mark>,
    /// The lowest F of any open cell.
    lowest_f: u32,
    /// The open set, at `F % 4`. A move costs 1 and changes H by at most 1, so every open F is
    /// within 2 of the lowest, and stacks do the work of a heap.
    open: [Vec<Cell>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    /// This cell was closed, and the search goes on.
    Expanded(Cell),
    Found(Cell),
    NoRoute,
}

/// What the search knows of a cell that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Costs {
    pub g: u32,
    pub h: u32,
}

impl Costs {
    pub fn f(self) -> u32 {
        self.g + self.h
    }
}

/// One byte a cell: the way it was entered, its `F % 4`, and which set it is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mark(u8);

impl Mark {
    const UNSEEN: Self = Self(0);
    const OPEN: u8 = 1 << 4;
    const CLOSED: u8 = 1 << 5;

    fn open(entered: Direction, f: u32) -> Self {
        Self(Self::OPEN | (f as u8 & 3) << 2 | entered as u8)
    }

    fn entered(self) -> Direction {
        Direction::ALL[usize::from(self.0 & 3)]
    }

    fn is_closed(self) -> bool {
        self.0 & Self::CLOSED != 0
    }

    /// Whether a route with this `f` is better than the one it has. Not for a closed cell.
    fn is_improved_by(self, f: u32, lowest_f: u32) -> bool {
        let its_excess = u32::from(self.0 >> 2).wrapping_sub(lowest_f) & 3;
        (self == Self::UNSEEN) | (f - lowest_f < its_excess)
    }
}

impl AStar {
    pub fn new(size: Size, from: Cell, goals: &[Cell]) -> Self {
        let goals: Vec<Cell> = goals.iter().copied().filter(|&goal| size.contains(goal)).collect();
        let marks = vec![Mark::UNSEEN; size.cell_count()];
        let mut search = Self { size, from, goals, marks, lowest_f: 0, open: Default::default() };
        if size.contains(from) && !search.goals.is_empty() {
            search.lowest_f = estimate(from, &search.goals);
            search.marks[size.index(from)] = Mark::open(Direction::North, search.lowest_f);
            search.open[search.lowest_f as usize % 4].push(from);
        }
        search
    }

    /// Treats `cell` as a wall. Call it before the first step.
    pub fn avoid(&mut self, cell: Cell) {
        if cell != self.from {
            self.marks[self.size.index(cell)] = Mark(Mark::CLOSED);
        }
    }

    /// Steps until the search ends, or `most_steps` times.
    pub fn run(&mut self, maze: &Maze, most_steps: usize) -> Progress {
        // With one goal, H is two subtractions, and the loop is compiled for that.
        match self.goals[..] {
            [goal] => self.run_with(maze, most_steps, |cell| cell.manhattan(goal)),
            _ => {
                let goals = self.goals.clone();
                self.run_with(maze, most_steps, |cell| estimate(cell, &goals))
            }
        }
    }

    /// Closes the best open cell, and opens each neighbour to which that is the best route yet.
    pub fn step(&mut self, maze: &Maze) -> Progress {
        self.run(maze, 1)
    }

    fn run_with(&mut self, maze: &Maze, most_steps: usize, estimate: impl Fn(Cell) -> u32) -> Progress {
        let (size, exits, marks) = (self.size, maze.exit_table(), &mut self.marks[..]);
        let (width, last, mut latest) = (size.width() as usize, marks.len() - 1, self.from);
        for _ in 0..most_steps {
            let (cell, index) = loop {
                let Some(cell) = self.open[self.lowest_f as usize % 4].pop() else {
                    if self.open.iter().all(Vec::is_empty) {
                        return Progress::NoRoute;
                    }
                    self.lowest_f += 1;
                    continue;
                };
                // A cell whose route was improved is in two stacks, and is closed from the first.
                if !marks[size.index(cell)].is_closed() {
                    break (cell, size.index(cell));
                }
            };
            marks[index].0 |= Mark::CLOSED;
            let (h, lowest_f) = (estimate(cell), self.lowest_f);
            if h == 0 {
                return Progress::Found(cell);
            }
            // Weeding out closed neighbours without a branch leaves, most often, just one to look at.
            let sides = [index.wrapping_sub(width), index + 1, index + width, index.wrapping_sub(1)];
            let is_closed = |side: Direction| marks[sides[side as usize].min(last)].is_closed();
            for direction in exits[index].and(Exits::matching(|side| !is_closed(side))) {
                let (neighbour, mark) = (cell.towards(direction), &mut marks[sides[direction as usize]]);
                let f = lowest_f + 1 + estimate(neighbour) - h;
                if mark.is_improved_by(f, lowest_f) {
                    *mark = Mark::open(direction, f);
                    self.open[f as usize % 4].push(neighbour);
                }
            }
            latest = cell;
        }
        Progress::Expanded(latest)
    }

    /// The best route known to a cell that has been reached, read back through the parents.
    pub fn route_to(&self, cell: Cell) -> Route {
        let mut cells: Vec<Cell> = self.ancestry(cell).collect();
        cells.reverse();
        Route::new(cells)
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.mark(cell) != Mark::UNSEEN && !self.is_closed(cell)
    }

    pub fn is_closed(&self, cell: Cell) -> bool {
        self.mark(cell).is_closed()
    }

    /// The way back from a cell that has been reached.
    pub fn parent(&self, cell: Cell) -> Option<Direction> {
        let mark = self.mark(cell);
        (mark.0 & Mark::OPEN != 0 && cell != self.from).then(|| mark.entered().opposite())
    }

    /// `None` until the cell has been reached. It takes time in proportion to G.
    pub fn costs(&self, cell: Cell) -> Option<Costs> {
        let was_reached = self.mark(cell).0 & Mark::OPEN != 0;
        was_reached.then(|| Costs { g: self.ancestry(cell).count() as u32 - 1, h: estimate(cell, &self.goals) })
    }

    fn ancestry(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        iter::successors(Some(cell), |&cell| Some(cell.towards(self.parent(cell)?)))
    }

    fn mark(&self, cell: Cell) -> Mark {
        self.marks[self.size.index(cell)]
    }
}

/// H.
fn estimate(cell: Cell, goals: &[Cell]) -> u32 {
    goals.iter().map(|&goal| cell.manhattan(goal)).min().unwrap_or_default()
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
            let mut search = AStar::new(maze.size(), maze.start(), maze.goals());
            loop {
                let open = maze.size().cells().filter(|&cell| search.is_open(cell));
                let lowest = open.filter_map(|cell| search.costs(cell)).map(Costs::f).min();
                let Progress::Expanded(cell) = search.step(&maze) else { break };
                prop_assert_eq!(search.costs(cell).map(Costs::f), lowest);
                prop_assert_eq!(search.costs(cell).map(|costs| costs.g), from_start.distance(cell));
            }
        }
    }

    /// Monsters in stored replays follow this order.
    #[test]
    fn ties_break_the_same_way_in_every_release() {
        let maze =
            Maze::from_blocks(Size::new(7, 5).unwrap(), |cell| cell.x == 3 && (1..=3).contains(&cell.y)).unwrap();
        let route = astar(&maze, Cell::new(1, 2), &[Cell::new(5, 2)]).unwrap();
        let cells: Vec<String> = route.cells().iter().map(Cell::to_string).collect();
        assert_eq!(cells.join(" "), "1,2 2,2 2,1 2,0 3,0 4,0 4,1 4,2 5,2");
    }

    #[test]
    fn ends_outside_the_grid_have_no_route() {
        let maze = Maze::from_blocks(Size::new(2, 2).unwrap(), |_| false).unwrap();
        assert_eq!(astar(&maze, Cell::new(9, 9), maze.goals()), None);
        assert_eq!(astar(&maze, maze.start(), &[Cell::new(u32::MAX, u32::MAX)]), None);
        assert_eq!(astar(&maze, maze.start(), &[]), None);
    }
}
