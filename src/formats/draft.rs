//! A maze whose walls are read, and the rules that then settle its start and goals.

use std::fmt;

use super::{
    MazeFile, Overrides,
    error::{Cause, ReadError},
    marks::Marks,
};
use crate::maze::{Cell, Direction, Maze, Size};

pub(super) struct Draft {
    pub maze: Maze,
    pub marks: Marks,
    /// Where the file left the edge open: a cell, and the side of it that faces outwards.
    pub openings: Vec<(Cell, Direction)>,
    pub is_micromouse: bool,
}

/// A start or a goal that the file did not mark. Its message says which cell was taken, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assumption {
    pub(crate) end: End,
    pub(crate) rule: Rule,
    pub(crate) cell: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Gaps,
    Micromouse,
    ReadingOrder,
}

impl Draft {
    /// With every thin wall standing.
    pub fn of_walls(size: Size, is_micromouse: bool) -> Self {
        Self { maze: Maze::walled(size), marks: Marks::default(), openings: Vec::new(), is_micromouse }
    }

    /// Removes a wall, or notes a gap in the edge.
    pub fn open(&mut self, cell: Cell, side: Direction) {
        match self.maze.size().neighbour(cell, side) {
            Some(_) => self.maze.open(cell, side),
            None => self.openings.push((cell, side)),
        }
    }

    /// `blocks` is in reading order.
    pub fn of_blocks(size: Size, blocks: Vec<bool>, marks: Marks) -> Result<Self, ReadError> {
        let maze = Maze::from_block_table(size, blocks).map_err(|_| Cause::NoFloor)?;
        let last = size.last_cell();
        let across =
            (0..=last.x).flat_map(|x| [(Cell::new(x, 0), Direction::North), (Cell::new(x, last.y), Direction::South)]);
        let down =
            (0..=last.y).flat_map(|y| [(Cell::new(0, y), Direction::West), (Cell::new(last.x, y), Direction::East)]);
        let openings = across.chain(down).filter(|&(cell, _)| !maze.is_block(cell)).collect();
        Ok(Self { maze, marks, openings, is_micromouse: false })
    }

    /// Whether the file seems to stop between two rows: the top is walled, and the bottom is full of gaps.
    pub fn bottom_is_torn(&self) -> bool {
        let size = self.maze.size();
        let open = |side| self.openings.iter().filter(|&&(_, open)| open == side).count() as u32;
        let is_whole_contest_maze = self.is_micromouse && size.width() == size.height();
        let is_walled = open(Direction::North) <= 1 && open(Direction::West) <= 1;
        !is_whole_contest_maze && is_walled && open(Direction::South) >= (size.width() / 4).max(3)
    }

    /// Each end is decided by the first of these that gives it: the overrides, marks, gaps in the
    /// edge, the micromouse convention, reading order.
    pub fn finish(mut self, overrides: Overrides) -> Result<MazeFile, ReadError> {
        let marked_start = if overrides.start.is_some() { overrides.start } else { self.marks.start()? };
        let marked_goals = overrides.goal.map_or_else(|| self.marks.goals(), |goal| vec![goal]);

        let (rule, mut start, mut goals) = self.implied_ends();
        // With one end marked at a gap, the other end is the other gap.
        if rule == Rule::Gaps && (marked_start == Some(goals[0]) || marked_goals.contains(&start)) {
            std::mem::swap(&mut start, &mut goals[0]);
        }

        let mut assumptions = Vec::new();
        match marked_start {
            Some(marked) => start = marked,
            None => assumptions.push(Assumption { end: End::Start, rule, cell: start }),
        }
        if marked_goals.is_empty() {
            assumptions.push(Assumption { end: End::Goal, rule, cell: goals[0] });
        } else {
            goals = marked_goals;
        }
        self.maze.set_start(start).map_err(|error| Cause::Placement("start", error))?;
        self.maze.set_goals(goals).map_err(|error| Cause::Placement("goal", error))?;
        self.maze.set_robot_start(self.marks.robot_start()?).map_err(|error| Cause::Placement("robot", error))?;
        Ok(MazeFile { maze: self.maze, assumptions })
    }

    fn implied_ends(&self) -> (Rule, Cell, Vec<Cell>) {
        let size = self.maze.size();
        if let Some([first, second]) = self.entrance_and_exit() {
            (Rule::Gaps, first, vec![second])
        } else if self.is_micromouse {
            (Rule::Micromouse, Cell::new(0, size.height() - 1), centre(size))
        } else {
            // A new maze runs from its first floor cell to its last.
            (Rule::ReadingOrder, self.maze.start(), self.maze.goals().to_vec())
        }
    }

    /// The only two gaps, or else the only gap in the top edge and the only one in the bottom edge.
    fn entrance_and_exit(&self) -> Option<[Cell; 2]> {
        let gaps = self.gaps();
        let only_one_facing = |side| {
            let mut facing = gaps.iter().filter(|gap| gap.iter().any(|&(_, open)| open == side));
            facing.next().filter(|_| facing.next().is_none())
        };
        let pair = match gaps.as_slice() {
            [one, other] => [one, other],
            _ => [only_one_facing(Direction::North)?, only_one_facing(Direction::South)?],
        };
        let [one, other] = pair.map(|gap| gap.iter().map(|&(cell, _)| cell).min());
        let (one, other) = (one?, other?);
        (one != other).then_some([one.min(other), one.max(other)])
    }

    /// The openings, with those that touch, round corners too, joined into one gap.
    fn gaps(&self) -> Vec<Vec<(Cell, Direction)>> {
        let size = self.maze.size();
        let (width, height) = (size.width(), size.height());
        let clockwise = |&(cell, side): &(Cell, Direction)| match side {
            Direction::North => cell.x,
            Direction::East => width + cell.y,
            Direction::South => width + height + (width - 1 - cell.x),
            Direction::West => 2 * width + height + (height - 1 - cell.y),
        };
        let touch = |one: &_, next: &_| (clockwise(one) + 1) % (2 * (width + height)) == clockwise(next);

        let mut openings = self.openings.clone();
        openings.sort_by_key(clockwise);
        let mut gaps: Vec<_> = openings.chunk_by(touch).map(<[_]>::to_vec).collect();
        if gaps.len() > 1 && touch(&openings[openings.len() - 1], &openings[0]) {
            let first = gaps.swap_remove(0);
            gaps[0].extend(first);
        }
        gaps
    }
}

/// The middle cell, or the two or four that share the middle.
fn centre(size: Size) -> Vec<Cell> {
    let middle = |length: u32| (length - 1) / 2..=length / 2;
    middle(size.height()).flat_map(|y| middle(size.width()).map(move |x| Cell::new(x, y))).collect()
}

impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (end, taken) = match (self.end, self.rule) {
            (End::Start, Rule::Gaps) => ("start", "the gap in the edge"),
            (End::Goal, Rule::Gaps) => ("goal", "the gap in the edge"),
            (End::Start, Rule::Micromouse) => ("start", "the micromouse start, the south-west cell"),
            (End::Goal, Rule::Micromouse) => ("goal", "the micromouse goal, the centre"),
            (End::Start, Rule::ReadingOrder) => ("start", "the first floor cell"),
            (End::Goal, Rule::ReadingOrder) => ("goal", "the last floor cell"),
        };
        write!(f, "no {end} is marked, so it is {taken} at {}", self.cell)
    }
}
