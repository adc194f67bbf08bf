//! The Lab's example mazes. Most show how the two searches differ, and one is for the learning agent.

use crate::{formats, maze::Board};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// A maze that is small enough to follow every number.
    Textbook,
    /// An open field, where A* walks straight to the goal while the value grid's search spreads everywhere.
    Field,
    /// A U-shaped obstacle, into which A* is lured.
    Trap,
    /// A maze of thin walls.
    Walls,
    /// The maze of figure 8.2 in Sutton and Barto's *Reinforcement Learning*.
    Dyna,
}

impl Example {
    pub fn maze(self) -> Board {
        let text = match self {
            Self::Textbook => include_str!("../../assets/mazes/textbook.txt"),
            Self::Field => include_str!("../../assets/mazes/field.txt"),
            Self::Trap => include_str!("../../assets/mazes/trap.txt"),
            Self::Walls => include_str!("../../assets/mazes/walls.txt"),
            Self::Dyna => include_str!("../../assets/mazes/dyna.txt"),
        };
        formats::read_board(text.as_bytes()).expect("the embedded mazes are tested")
    }
}
