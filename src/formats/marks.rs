//! The letters that mark a start and goals in text.

use super::error::{Cause, Place, ReadError};
use crate::maze::{Cell, Maze};

#[derive(Clone, Copy)]
struct Mark {
    cell: Cell,
    place: Place,
    upper_case: bool,
}

#[derive(Default)]
pub(super) struct Marks {
    starts: Vec<Mark>,
    goals: Vec<Mark>,
    robots: Vec<Mark>,
}

/// Whether `letter` is a mark, and so stands on floor.
pub(super) fn is_mark(letter: char) -> bool {
    matches!(letter.to_ascii_uppercase(), 'S' | 'A' | 'G' | 'E' | 'B' | 'R')
}

impl Marks {
    /// Takes note of `letter` if it is a mark.
    pub fn notice(&mut self, letter: char, cell: Cell, place: Place) {
        let marks = match letter.to_ascii_uppercase() {
            'S' | 'A' => &mut self.starts,
            'G' | 'E' | 'B' => &mut self.goals,
            'R' => &mut self.robots,
            _ => return,
        };
        marks.push(Mark { cell, place, upper_case: letter.is_ascii_uppercase() });
    }

    pub fn start(&self) -> Result<Option<Cell>, ReadError> {
        only_one(&self.starts)
    }

    pub fn robot_start(&self) -> Result<Option<Cell>, ReadError> {
        only_one(&self.robots)
    }

    pub fn goals(&self) -> Vec<Cell> {
        that_count(&self.goals).map(|mark| mark.cell).collect()
    }
}

fn only_one(starts: &[Mark]) -> Result<Option<Cell>, ReadError> {
    let mut starts = that_count(starts);
    let Some(first) = starts.next() else { return Ok(None) };
    match starts.find(|other| other.cell != first.cell) {
        Some(second) => Err(Cause::TwoStarts(first.place).at(second.place)),
        None => Ok(Some(first.cell)),
    }
}

/// Upper case wins where both cases occur.
fn that_count(marks: &[Mark]) -> impl Iterator<Item = &Mark> {
    let any_upper_case = marks.iter().any(|mark| mark.upper_case);
    marks.iter().filter(move |mark| mark.upper_case == any_upper_case)
}

/// What to write in which cell. Later entries replace earlier ones.
pub(super) fn to_write<'a>(maze: &'a Maze, route: &'a [Cell]) -> impl Iterator<Item = (Cell, u8)> + 'a {
    let route = route.iter().map(|&cell| (cell, b'*'));
    let goals = maze.goals().iter().map(|&cell| (cell, b'G'));
    route.chain(goals).chain(maze.robot_start().map(|cell| (cell, b'R'))).chain([(maze.start(), b'S')])
}
