//! The starts of those who do not set out from the main one.

use arrayvec::ArrayVec;

use super::Cell;

/// Racers beside the first.
pub(crate) const MOST_OTHERS: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OwnStarts {
    /// Marked `2`, `3` and `4`.
    pub people: [Option<Cell>; MOST_OTHERS],
    /// Each is marked `R`. A maze keeps them in reading order.
    pub robots: ArrayVec<Cell, MOST_OTHERS>,
}

impl OwnStarts {
    pub const MARKS_OF_PEOPLE: [char; MOST_OTHERS] = ['2', '3', '4'];

    /// The first `people` of `cells` are theirs, and the rest are robots'.
    pub fn shared_out(cells: &[Cell], people: usize) -> Self {
        let (of_people, of_robots) = cells.split_at(people);
        Self {
            people: std::array::from_fn(|person| of_people.get(person).copied()),
            robots: of_robots.iter().copied().collect(),
        }
    }

    /// People's first.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.people.iter().flatten().chain(&self.robots).copied()
    }

    pub fn marks(&self) -> impl Iterator<Item = (Cell, char)> {
        let people = self.people.into_iter().zip(Self::MARKS_OF_PEOPLE);
        let robots = self.robots.iter().map(|&cell| (cell, 'R'));
        people.filter_map(|(cell, mark)| Some((cell?, mark))).chain(robots)
    }

    /// Only those that pass `is_kept`.
    pub fn filtered(&self, is_kept: impl Fn(&Cell) -> bool) -> Self {
        Self {
            people: self.people.map(|start| start.filter(&is_kept)),
            robots: self.robots.iter().copied().filter(&is_kept).collect(),
        }
    }
}
