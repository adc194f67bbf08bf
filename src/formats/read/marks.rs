//! The letters that mark a start and goals in text.

use super::characters::{self, Role, Symbol};
use crate::{
    formats::base::{Cause, Place, ReadError},
    maze::{Cell, MOST_OTHERS, OwnStarts},
};

#[derive(Clone, Copy)]
struct Mark {
    cell: Cell,
    place: Place,
}

struct Fallback {
    symbol: Symbol,
    first: Mark,
    occurs_once: bool,
}

#[derive(Default)]
pub(super) struct FoundMarks {
    starts: MarksOfOneKind<Mark>,
    goals: MarksOfOneKind<Cell>,
    robots: MarksOfOneKind<Mark>,
    /// No more than it takes to tell that they are notes.
    digits: Vec<(char, Cell)>,
    /// The first of each symbol that could be a spare mark, and whether it is the only one.
    fallbacks: Vec<Fallback>,
    /// Those of them that count.
    fallbacks_in_use: Vec<Cell>,
    /// Where there is an `E`, it could be the entrance.
    last_e: Option<Mark>,
}

/// The marks of one kind. Upper case wins where both cases occur.
struct MarksOfOneKind<T> {
    found: Vec<T>,
    are_upper_case: bool,
}

impl FoundMarks {
    /// For a picture, which has no lines and columns to name.
    pub fn at(start: Option<Cell>, goals: Vec<Cell>) -> Self {
        let mut marks = Self::default();
        marks.starts.found.extend(start.map(|cell| Mark { cell, place: Place { line: 1, column: 1 } }));
        marks.goals.found = goals;
        marks
    }

    /// Takes note of `letter` if it is a mark.
    pub fn record(&mut self, letter: char, cell: Cell, place: impl Fn() -> Place) {
        let symbol = characters::symbol_of(letter);
        let mark = || Mark { cell, place: place() };
        if Role::Start.suits(symbol) {
            self.starts.add_start(symbol.into(), mark);
        } else if Role::Robot.suits(symbol) {
            self.robots.add_start(symbol.into(), mark);
        } else if Role::Goal.suits(symbol) {
            self.record_goal(symbol.into(), cell);
            self.last_e = (symbol == b'E' && self.goals.found.len() == 1).then(mark);
        } else if characters::is_fallback_mark(symbol) {
            match self.fallbacks.iter_mut().find(|fallback| fallback.symbol == symbol) {
                Some(fallback) => fallback.occurs_once = false,
                None => self.fallbacks.push(Fallback { symbol, first: mark(), occurs_once: true }),
            }
        }
    }

    /// Once all are noticed, lets spare marks stand for the ends that have no other, if that gives both.
    pub fn apply_fallbacks(&mut self) {
        let fallback = |role: Role| {
            let mut alone = self.fallbacks.iter().filter(|found| found.occurs_once && role.suits(found.symbol));
            alone.next().filter(|_| alone.next().is_none()).map(|found| found.first)
        };
        let (start, goal) = match (self.starts.found.is_empty(), self.goals.found.is_empty()) {
            (false, false) => (None, None),
            (false, true) => (None, fallback(Role::FallbackGoal)),
            (true, false) if fallback(Role::FallbackStart).is_some() => (fallback(Role::FallbackStart), None),
            (true, false) => self.last_e.zip(fallback(Role::FallbackGoal)).unzip(),
            (true, true) => fallback(Role::FallbackStart).zip(fallback(Role::FallbackGoal)).unzip(),
        };
        self.starts.found.extend(start);
        if let Some(goal) = goal {
            self.goals.found = vec![goal.cell];
        }
        self.fallbacks_in_use = [start, goal].into_iter().flatten().map(|mark| mark.cell).collect();
    }

    pub fn has_fallback_at(&self, cell: Cell) -> bool {
        self.fallbacks_in_use.contains(&cell)
    }

    pub fn record_digit(&mut self, digit: char, cell: Cell) {
        if self.digits.len() <= MOST_OTHERS {
            self.digits.push((digit, cell));
        }
    }

    fn record_goal(&mut self, letter: char, cell: Cell) {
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

    pub fn has_both_ends(&self) -> bool {
        !self.starts.found.is_empty() && !self.goals.found.is_empty()
    }

    pub fn take_goals(&mut self) -> Vec<Cell> {
        std::mem::take(&mut self.goals.found)
    }
}

impl<T> Default for MarksOfOneKind<T> {
    fn default() -> Self {
        Self { found: Vec::new(), are_upper_case: false }
    }
}

impl<T> MarksOfOneKind<T> {
    /// Whether `letter` counts. The first in upper case drops all before it.
    fn admit(&mut self, letter: char) -> bool {
        if letter.is_ascii_uppercase() && !self.are_upper_case {
            self.are_upper_case = true;
            self.found.clear();
        }
        letter.is_ascii_uppercase() == self.are_upper_case
    }
}

impl MarksOfOneKind<Mark> {
    /// One too many is enough to show what is wrong.
    fn add_start(&mut self, letter: char, mark: impl Fn() -> Mark) {
        if self.admit(letter) && self.found.len() <= MOST_OTHERS {
            let mark = mark();
            self.found.extend(self.found.iter().all(|first| first.cell != mark.cell).then_some(mark));
        }
    }

    fn only_one(&self) -> Result<Option<Cell>, ReadError> {
        match self.found[..] {
            [first, second, ..] => Err(Cause::TwoStarts(first.place).at(second.place)),
            _ => Ok(self.found.first().map(|mark| mark.cell)),
        }
    }
}
