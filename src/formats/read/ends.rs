//! Decides the start and the goals of a parsed maze, and notes each end that had to be assumed.

use super::{board_file::BoardFile, outside, parsed_maze::ParsedMaze};
use crate::{
    formats::base::{Assumption, AssumptionRule, Cause, End, FileKind, Hints, ReadError, ReadNote},
    maze::{Cell, Maze},
    search::ValueGrid,
};

impl ParsedMaze {
    /// Walls off any blank space round the maze, and places its start and goals. Each end is decided by the first of
    /// these that gives it: the hints, marks, gaps in the outer wall, the micromouse convention, reading order.
    pub fn finish(mut self, kind: FileKind, hints: &Hints) -> Result<BoardFile, ReadError> {
        let marked_start = if hints.start.is_some() { hints.start } else { self.marks.start()? };
        let own_starts = self.marks.own_starts()?;
        let marked_goals = hints.goal.map_or_else(|| self.marks.take_goals(), |goal| vec![goal]);

        let outline_gaps = if self.has_blank_floor {
            let marked = marked_start.iter().chain(&marked_goals).chain(&own_starts.robots);
            let marked: Vec<Cell> = marked.chain(own_starts.people.iter().flatten()).copied().collect();
            outside::wall_off(&mut self.maze, &self.edge, &marked)?
        } else {
            None
        };
        self.findings.extend(outline_gaps.is_some().then_some(ReadNote::Outside));
        let mut gaps = outline_gaps.unwrap_or_else(|| self.gaps_in_the_edge());
        if gaps.len() > 2 {
            gaps.clear();
        }

        let mut assumptions = Vec::new();
        let start = marked_start.unwrap_or_else(|| {
            let assumption = self.assume(End::Start, &gaps, &marked_goals);
            assumptions.push(assumption.clone());
            assumption.cell
        });
        let assumed_goal = marked_goals.is_empty().then(|| self.assume(End::Goal, &gaps, marked_start.as_slice()));
        let goals = match &assumed_goal {
            None => marked_goals,
            Some(assumption) if assumption.rule == AssumptionRule::MicromouseGoal => self.maze.size().centre(),
            Some(assumption) => vec![assumption.cell],
        };
        self.maze.set_start(start).map_err(|error| Cause::Placement(End::Start, error))?;
        self.maze.set_goals(goals).map_err(|error| Cause::Placement(End::Goal, error))?;
        self.maze.set_own_starts(own_starts).map_err(Cause::RobotPlacement)?;
        assumptions.extend(assumed_goal.map(|assumption| Assumption { cell: goal_reached(&self.maze), ..assumption }));
        Ok(BoardFile { board: self.maze.into(), header: None, assumptions, findings: self.findings, kind })
    }

    /// Chooses a cell for an `end` that is not marked. `gaps` has at most two cells, in reading order. `other_end` has
    /// the cells that are marked as the other end.
    fn assume(&self, end: End, gaps: &[Cell], other_end: &[Cell]) -> Assumption {
        let taken = |rule, cell| Assumption { end, rule, cell };
        // A mark in a gap, or beside it, claims that gap.
        let distance_to_a_mark = |gap: &Cell| other_end.iter().map(|&mark| gap.manhattan(mark)).min();
        let is_claimed = |gap: &Cell| distance_to_a_mark(gap).is_some_and(|distance| distance <= 1);
        let claimed = gaps.iter().copied().filter(is_claimed).min_by_key(distance_to_a_mark);
        let free_gaps: Vec<Cell> = gaps.iter().copied().filter(|&gap| Some(gap) != claimed).collect();
        // A lone gap could be either end, unless the other end is marked.
        let takes_a_lone_gap = gaps.len() == 2 || !other_end.is_empty() && !self.is_micromouse;
        // A new maze runs from its first floor cell to its last.
        let first = taken(AssumptionRule::FirstFloorCell, self.maze.start());
        let last = taken(AssumptionRule::LastFloorCell, self.maze.goals()[0]);
        let size = self.maze.size();
        match (end, &free_gaps[..]) {
            (End::Start, &[gap, _]) | (End::Goal, &[_, gap]) => taken(AssumptionRule::Gap, gap),
            (_, &[gap]) if takes_a_lone_gap => taken(AssumptionRule::Gap, gap),
            (End::Start, _) if self.is_micromouse => {
                taken(AssumptionRule::MicromouseStart, Cell::new(0, size.height() - 1))
            }
            (End::Goal, _) if self.is_micromouse => taken(AssumptionRule::MicromouseGoal, size.centre()[0]),
            (End::Start, _) if other_end.contains(&first.cell) => last,
            (End::Start, _) => first,
            (End::Goal, _) if other_end.contains(&last.cell) => first,
            (End::Goal, _) => last,
        }
    }

    /// Returns the gaps that could be the ends, in reading order: all of them if there are at most two, or else the
    /// only gap in the top edge and the only one in the bottom edge.
    fn gaps_in_the_edge(&self) -> Vec<Cell> {
        if !self.edge.is_a_frame() {
            return Vec::new();
        }
        // These are all the gaps, the gaps in the top, and the gaps in the bottom. Three of a kind are already too
        // many, so no more are kept.
        let mut kinds: [Vec<Cell>; 3] = Default::default();
        self.edge.for_each_gap(|gap| {
            for (kind, is_of_kind) in kinds.iter_mut().zip([true, gap.is_in_top, gap.is_in_bottom]) {
                if is_of_kind && kind.len() < 3 {
                    kind.push(gap.cell);
                }
            }
        });
        let [all, in_top, in_bottom] = kinds.each_ref().map(Vec::as_slice);
        match (all, in_top, in_bottom) {
            (&[only], ..) => vec![only],
            (&[one, other], ..) | (_, &[one], &[other]) if one != other => vec![one.min(other), one.max(other)],
            _ => Vec::new(),
        }
    }
}

/// Returns the goal at which the best route from the start ends, or the first goal if there is no route.
fn goal_reached(maze: &Maze) -> Cell {
    let reached = || ValueGrid::new(maze).walk(maze, maze.start()).last().filter(|&end| maze.is_goal(end));
    maze.goals().get(1).and_then(|_| reached()).unwrap_or(maze.goals()[0])
}
