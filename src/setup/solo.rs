//! The round that the menu, the command line and a share code can ask for: one person, and one kind of rival.

use serde::{Deserialize, Serialize};

use super::{MazeSource, Movement, RobotKind, RoundSetup, Rules, Seat, Speed};

/// A round of one person against one kind of rival.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoloRound {
    pub mode: Mode,
    pub maze: MazeSource,
    pub rival: RivalChoice,
    pub movement: Movement,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Same start, same exit
    #[default]
    Race,
    /// Your half against its half
    Duel,
    /// Collect the keys and escape the monsters
    Chase,
}

impl Mode {
    /// The modes in the order in which the screens list them.
    pub const ALL: [Self; 3] = [Self::Race, Self::Duel, Self::Chase];
}

/// The options for the rival. A round uses only those that its mode needs, but its share code and its JSON hold the
/// others too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RivalChoice {
    pub robot: RobotKind,
    /// The speed of the robot, or of the monsters.
    pub speed: Speed,
    pub monsters: usize,
}

/// The kind of rival that a round is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opponent {
    Robot(RobotKind),
    Monsters,
    Ghost,
}

impl Opponent {
    pub fn of(mode: Mode, robot: RobotKind, has_ghost: bool) -> Self {
        if !mode.terms().has_robots {
            Self::Monsters
        } else if has_ghost {
            Self::Ghost
        } else {
            Self::Robot(robot)
        }
    }
}

impl SoloRound {
    /// Returns the full setup, with a seat for the person and one for the robot if the mode has robots.
    pub fn seated(&self) -> RoundSetup {
        let objective = self.mode.objective(self.rival);
        let mut seats = vec![Seat::person(self.movement)];
        if self.mode.terms().has_robots {
            seats.push(Seat::robot(self.rival.robot, self.rival.speed));
        }
        RoundSetup { rules: Rules::NEWEST, maze: self.maze.clone(), objective, seats }
    }

    /// Returns the round that the first seat of `setup` would play alone against `rival`.
    pub fn like(setup: &RoundSetup, rival: RivalChoice) -> Self {
        let movement = setup.seats.first().and_then(Seat::movement).unwrap_or_default();
        Self { mode: setup.mode(), maze: setup.maze.clone(), rival, movement }
    }
}
