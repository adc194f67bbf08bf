//! Collects the marks for starts and goals that a reader comes across.

use super::characters::{self, Role, Symbol};
use crate::{
    formats::base::{Cause, Place, ReadError},
    maze::{Cell, ExtraStarts, MAX_EXTRA_STARTS},
};

/// A marked cell, and the place of its mark in the text.
#[derive(Clone, Copy)]
struct Mark {
    cell: Cell,
    place: Place,
}

/// A symbol such as `F` or `2`, which marks an end only where the usual marks are missing.
struct Fallback {
    symbol: Symbol,
    first: Mark,
    occurs_once: bool,
}

/// The marks that have been found in a file so far.
#[derive(Default)]
pub(super) struct FoundMarks {
    starts: MarksOfOneKind<Mark>,
    goals: MarksOfOneKind<Cell>,
    robots: MarksOfOneKind<Mark>,
    /// These digits of wall text may be further people's starts. Only one more is kept than there can be such starts,
    /// which is enough to tell that the digits are notes.
    digits: Vec<(char, Cell)>,
    fallbacks: Vec<Fallback>,
    /// These are the cells whose marks `apply_fallbacks` has made the start or the goal.
    fallbacks_in_use: Vec<Cell>,
    /// This is the only goal mark, if that is an `E`. Beside a fallback goal such as `X`, it stands for the entrance.
    last_e: Option<Mark>,
}

/// The starts, the goals or the robots' starts. Upper case wins where both cases occur.
struct MarksOfOneKind<T> {
    found: Vec<T>,
    are_upper_case: bool,
}

impl FoundMarks {
    /// Makes the marks of a picture, which has no lines and columns to name.
    pub fn at(start: Option<Cell>, goals: Vec<Cell>) -> Self {
        let mut marks = Self::default();
        marks.starts.found.extend(start.map(|cell| Mark { cell, place: Place { line: 1, column: 1 } }));
        marks.goals.found = goals;
        marks
    }

    /// Records `letter` if it is a mark or a fallback mark, and ignores it otherwise.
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

    /// Lets fallback marks stand for the ends that have no usual mark, if the maze then has both ends. Call this after
    /// all marks are recorded.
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

    /// Whether `apply_fallbacks` has made `cell` the start or the goal.
    pub fn has_fallback_at(&self, cell: Cell) -> bool {
        self.fallbacks_in_use.contains(&cell)
    }

    pub fn record_digit(&mut self, digit: char, cell: Cell) {
        if self.digits.len() <= MAX_EXTRA_STARTS {
            self.digits.push((digit, cell));
        }
    }

    fn record_goal(&mut self, letter: char, cell: Cell) {
        if self.goals.admit(letter) {
            self.goals.found.push(cell);
        }
    }

    /// Returns the marked start, or an error if two are marked.
    pub fn start(&self) -> Result<Option<Cell>, ReadError> {
        self.starts.only_one()
    }

    /// Returns the starts of robots and of further people, or an error if too many robots are marked.
    pub fn own_starts(&self) -> Result<ExtraStarts, ReadError> {
        if let Some(one_too_many) = self.robots.found.get(MAX_EXTRA_STARTS) {
            return Err(Cause::TooManyRobots.at(one_too_many.place));
        }
        Ok(ExtraStarts { people: self.people(), robots: self.robots.found.iter().map(|mark| mark.cell).collect() })
    }

    /// Returns the starts of further people. Digits are starts only if they count up from 2, once each. Any other
    /// digits are somebody's notes.
    fn people(&self) -> [Option<Cell>; MAX_EXTRA_STARTS] {
        let cell_of = |mark| self.digits.iter().find(|&&(digit, _)| digit == mark).map(|&(_, cell)| cell);
        let people = ExtraStarts::PERSON_MARKS.map(cell_of);
        let counted = people.iter().take_while(|start| start.is_some()).count();
        if counted == self.digits.len() { people } else { [None; MAX_EXTRA_STARTS] }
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
    /// Whether `letter` counts as a mark. The first letter in upper case drops all the marks before it.
    fn admit(&mut self, letter: char) -> bool {
        if letter.is_ascii_uppercase() && !self.are_upper_case {
            self.are_upper_case = true;
            self.found.clear();
        }
        letter.is_ascii_uppercase() == self.are_upper_case
    }
}

impl MarksOfOneKind<Mark> {
    /// Adds a start, unless its cell has one. At most one start too many is kept, which is enough for the error
    /// message.
    fn add_start(&mut self, letter: char, mark: impl Fn() -> Mark) {
        if self.admit(letter) && self.found.len() <= MAX_EXTRA_STARTS {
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
