//! The starts of the racers who do not begin on the maze's main start.

use arrayvec::ArrayVec;

use super::Cell;

/// The most racers that there can be in addition to the first.
pub(crate) const MAX_EXTRA_STARTS: usize = 3;

/// The starts that a maze has in addition to its main start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ExtraStarts {
    /// The starts of the second, third and fourth person, which a maze file marks `2`, `3` and `4`.
    pub people: [Option<Cell>; MAX_EXTRA_STARTS],
    /// The robots' starts, which a maze file marks `R`. A maze keeps them in reading order.
    pub robots: ArrayVec<Cell, MAX_EXTRA_STARTS>,
}

impl ExtraStarts {
    pub const PERSON_MARKS: [char; MAX_EXTRA_STARTS] = ['2', '3', '4'];

    /// Gives the first `people` cells to people, and the remaining cells to robots.
    pub fn from_cells(cells: &[Cell], people: usize) -> Self {
        let (of_people, of_robots) = cells.split_at(people);
        Self {
            people: std::array::from_fn(|person| of_people.get(person).copied()),
            robots: of_robots.iter().copied().collect(),
        }
    }

    /// Lists the people's starts, then the robots'.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.people.iter().flatten().chain(&self.robots).copied()
    }

    /// Lists each start with the character that marks it in a maze file.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, char)> {
        let people = self.people.into_iter().zip(Self::PERSON_MARKS);
        let robots = self.robots.iter().map(|&cell| (cell, 'R'));
        people.filter_map(|(cell, mark)| Some((cell?, mark))).chain(robots)
    }
}
