//! Mazes that show how the two searches differ, and one to learn in.

use crate::{formats, maze::Board};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// Small enough to follow every number.
    Textbook,
    /// A* walks straight there, while the wave floods everything.
    Field,
    /// A* is lured into the U.
    Trap,
    /// One with thin walls.
    Walls,
    /// That of figure 8.2 in Sutton and Barto's *Reinforcement Learning*.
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
