//! A maze whose walls are read, and the rules that then settle its start and goals.

use std::{fmt, ops::RangeInclusive};

use super::{
    BoardFile, Finding, Hints, Kind,
    edge::Edge,
    error::{Cause, ReadError},
    marks::Marks,
};
use crate::{
    maze::{Cell, Direction, Maze, Size},
    search::ValueGrid,
};

pub(super) struct Draft {
    pub maze: Maze,
    pub marks: Marks,
    pub edge: Edge,
    pub is_micromouse: bool,
    pub findings: Vec<Finding>,
    /// Those of a text that were taken for the maze, if the rest was not looked into.
    pub lines: Option<RangeInclusive<usize>>,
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
        let (maze, edge) = (Maze::walled(size), Edge::closed(size));
        Self { maze, marks: Marks::default(), edge, is_micromouse, findings: Vec::new(), lines: None }
    }

    /// Removes a wall, or notes a gap in the edge.
    pub fn open(&mut self, cell: Cell, side: Direction) {
        match self.maze.size().neighbour(cell, side) {
            Some(_) => self.maze.open(cell, side),
            None => self.edge.open(cell, side),
        }
    }

    /// `blocks` is in reading order.
    pub fn of_blocks(size: Size, blocks: Vec<bool>, marks: Marks) -> Result<Self, ReadError> {
        let maze = Maze::from_block_table(size, blocks).map_err(|_| Cause::NoFloor)?;
        let edge = Edge::open_where(size, |cell| !maze.is_block(cell));
        Ok(Self { maze, marks, edge, is_micromouse: false, findings: Vec::new(), lines: None })
    }

    /// Whether the file seems to stop between two rows: the top is walled, and the bottom is full of gaps.
    pub fn bottom_is_torn(&self) -> bool {
        let size = self.maze.size();
        let open = |side| self.edge.openings(side);
        let is_whole_contest_maze = self.is_micromouse && size.width() == size.height();
        let is_walled = open(Direction::North) <= 1 && open(Direction::West) <= 1;
        !is_whole_contest_maze && is_walled && open(Direction::South) >= (size.width() / 4).max(3)
    }

    /// Each end is decided by the first of these that gives it: the hints, marks, gaps in the
    /// edge, the micromouse convention, reading order.
    pub fn finish(mut self, kind: Kind, hints: &Hints) -> Result<BoardFile, ReadError> {
        let marked_start = if hints.start.is_some() { hints.start } else { self.marks.start()? };
        let own_starts = self.marks.own_starts()?;
        let marked_goals = hints.goal.map_or_else(|| self.marks.take_goals(), |goal| vec![goal]);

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
        let is_goal_assumed = marked_goals.is_empty();
        self.maze.set_start(start).map_err(|error| Cause::Placement("start", error))?;
        self.maze
            .set_goals(if is_goal_assumed { goals } else { marked_goals })
            .map_err(|error| Cause::Placement("goal", error))?;
        self.maze.set_own_starts(own_starts).map_err(|error| Cause::Placement("robot", error))?;
        if is_goal_assumed {
            assumptions.push(Assumption { end: End::Goal, rule, cell: goal_reached(&self.maze) });
        }
        Ok(BoardFile { board: self.maze.into(), header: None, assumptions, findings: self.findings, kind })
    }

    fn implied_ends(&self) -> (Rule, Cell, Vec<Cell>) {
        let size = self.maze.size();
        if let Some([first, second]) = self.entrance_and_exit().filter(|_| self.edge.is_a_frame()) {
            (Rule::Gaps, first, vec![second])
        } else if self.is_micromouse {
            (Rule::Micromouse, Cell::new(0, size.height() - 1), size.centre())
        } else {
            // A new maze runs from its first floor cell to its last.
            (Rule::ReadingOrder, self.maze.start(), self.maze.goals().to_vec())
        }
    }

    /// The only two gaps, or else the only gap in the top edge and the only one in the bottom edge.
    fn entrance_and_exit(&self) -> Option<[Cell; 2]> {
        // More than three of a kind tell nothing new.
        let mut kinds: [Vec<Cell>; 3] = Default::default();
        self.edge.for_each_gap(|gap| {
            for (kind, is_of_kind) in kinds.iter_mut().zip([true, gap.is_in_top, gap.is_in_bottom]) {
                if is_of_kind && kind.len() < 3 {
                    kind.push(gap.cell);
                }
            }
        });
        let [all, in_top, in_bottom] = kinds.each_ref().map(Vec::as_slice);
        let ((&[one, other], ..) | (_, &[one], &[other])) = (all, in_top, in_bottom) else { return None };
        (one != other).then_some([one.min(other), one.max(other)])
    }
}

/// With no route, the first.
fn goal_reached(maze: &Maze) -> Cell {
    let reached = || ValueGrid::new(maze).walk(maze, maze.start()).last().filter(|&end| maze.is_goal(end));
    maze.goals().get(1).and_then(|_| reached()).unwrap_or(maze.goals()[0])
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
