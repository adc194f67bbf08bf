//! The letters that mark a start and goals in text.

use super::error::{Cause, Place, ReadError};
use crate::maze::{Board, Cell, MOST_OTHERS, OwnStarts};

#[derive(Clone, Copy)]
struct Mark {
    cell: Cell,
    place: Place,
}

#[derive(Default)]
pub(super) struct Marks {
    starts: Letters<Mark>,
    goals: Letters<Cell>,
    robots: Letters<Mark>,
    /// No more than it takes to tell that they are notes.
    digits: Vec<(char, Cell)>,
}

/// The marks of one kind. Upper case wins where both cases occur.
struct Letters<T> {
    found: Vec<T>,
    are_upper_case: bool,
}

/// Whether `letter` is a mark, and so stands on floor.
#[inline]
pub(super) fn is_mark(letter: char) -> bool {
    matches!(letter.to_ascii_uppercase(), 'S' | 'A' | 'R') || is_goal(letter)
}

#[inline]
pub(super) fn is_goal(letter: char) -> bool {
    matches!(letter.to_ascii_uppercase(), 'G' | 'E' | 'B')
}

impl Marks {
    /// Takes note of `letter` if it is a mark.
    pub fn notice(&mut self, letter: char, cell: Cell, place: Place) {
        match letter.to_ascii_uppercase() {
            'S' | 'A' => self.starts.add_start(letter, Mark { cell, place }),
            'R' => self.robots.add_start(letter, Mark { cell, place }),
            _ if is_goal(letter) => self.notice_goal(letter, cell),
            _ => {}
        }
    }

    pub fn notice_digit(&mut self, digit: char, cell: Cell) {
        if self.digits.len() <= MOST_OTHERS {
            self.digits.push((digit, cell));
        }
    }

    pub fn notice_goal(&mut self, letter: char, cell: Cell) {
        if self.goals.admit(letter) {
            self.goals.found.push(cell);
        }
    }

    pub fn start(&self) -> Result<Option<Cell>, ReadError> {
        self.starts.only_one()
    }

    pub fn own_starts(&self) -> Result<OwnStarts, ReadError> {
        if let Some(one_too_many) = self.robots.found.get(MOST_OTHERS) {
            return Err(Cause::TooManyRobots.at(one_too_many.place));
        }
        Ok(OwnStarts { people: self.people(), robots: self.robots.found.iter().map(|mark| mark.cell).collect() })
    }

    /// Digits are starts only if they count up from 2, once each. Any others are somebody's notes.
    fn people(&self) -> [Option<Cell>; MOST_OTHERS] {
        let cell_of = |mark| self.digits.iter().find(|&&(digit, _)| digit == mark).map(|&(_, cell)| cell);
        let people = OwnStarts::MARKS_OF_PEOPLE.map(cell_of);
        let counted = people.iter().take_while(|start| start.is_some()).count();
        if counted == self.digits.len() { people } else { [None; MOST_OTHERS] }
    }

    pub fn has_goals(&self) -> bool {
        !self.goals.found.is_empty()
    }

    pub fn take_goals(&mut self) -> Vec<Cell> {
        std::mem::take(&mut self.goals.found)
    }
}

impl<T> Default for Letters<T> {
    fn default() -> Self {
        Self { found: Vec::new(), are_upper_case: false }
    }
}

impl<T> Letters<T> {
    /// Whether `letter` counts. The first in upper case drops all before it.
    fn admit(&mut self, letter: char) -> bool {
        if letter.is_ascii_uppercase() && !self.are_upper_case {
            self.are_upper_case = true;
            self.found.clear();
        }
        letter.is_ascii_uppercase() == self.are_upper_case
    }
}

impl Letters<Mark> {
    /// One too many is enough to show what is wrong.
    fn add_start(&mut self, letter: char, mark: Mark) {
        if self.admit(letter)
            && self.found.len() <= MOST_OTHERS
            && self.found.iter().all(|first| first.cell != mark.cell)
        {
            self.found.push(mark);
        }
    }

    fn only_one(&self) -> Result<Option<Cell>, ReadError> {
        match self.found[..] {
            [first, second, ..] => Err(Cause::TwoStarts(first.place).at(second.place)),
            _ => Ok(self.found.first().map(|mark| mark.cell)),
        }
    }
}

/// What to write in which cell. Later entries replace earlier ones.
pub(super) fn to_write<'a>(maze: &'a Board, route: &'a [Cell]) -> impl Iterator<Item = (Cell, u8)> + 'a {
    let route = route.iter().map(|&cell| (cell, b'*'));
    let goals = maze.goals().iter().map(|&cell| (cell, b'G'));
    let terrain = maze.tiles().map(|(cell, tile)| (cell, tile.mark() as u8));
    let own_starts = maze.own_starts().marks().map(|(cell, mark)| (cell, mark as u8));
    route.chain(terrain).chain(goals).chain(own_starts).chain([(maze.start(), b'S')])
}
