//! Checks whether a round can be played.

use super::{MOST_SEATS, MazeSource, Mode, Racer, RobotKind, RoundSetup};
use crate::{
    generate::chase::TooSmall,
    maze::{Board, Cell, Flaw, Size},
    search::CostGrid,
};

/// The size limit for playing in the window. `maze-race solve` accepts larger mazes.
pub const MOST_PLAYABLE_CELLS: usize = 5_000_000;
/// The least width and height of a generated maze, except for a Race without a program.
const SHORTEST_SIDE: u32 = 5;

/// The reason why a round cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unplayable {
    #[error("no route leads from the start at {0} to a goal; open a wall or move a mark")]
    NoRoute(Cell),
    #[error("the start at {0} is already a goal, so there is nothing to walk; move a mark")]
    NothingToWalk(Cell),
    #[error("{0} is more than the {MOST_PLAYABLE_CELLS} cells that can be played; `maze-race solve` can still read it")]
    TooLarge(Size),
    #[error("{0} is too small for this mode, which needs {SHORTEST_SIDE}x{SHORTEST_SIDE} or more")]
    TooSmallForMode(Size),
    #[error("a Duel needs a start for the robot; mark one with R, or play a Race")]
    NoRobotStart,
    #[error(
        "a Duel needs a start for each racer: S, then 2, 3 and 4 for people and an R for each robot; or play a Race"
    )]
    TooFewStarts,
    #[error(
        "people have the first seats of a round, and in Chase all; a generated Duel has {MOST_SEATS} seats at most"
    )]
    Seating,
    #[error("Chase is played on plain floor; terrain and puzzles are for Race and Duel")]
    ChaseOnTerrain,
    #[error("the Explorer, the Learner and programs play only plain floor; race Oracle on terrain and puzzles")]
    RobotOnTerrain,
    #[error("a program plays a Race against one person, and no Duel or party")]
    ProgramInCompany,
    #[error("at {0}: {1}")]
    Flawed(Cell, Flaw),
    #[error(transparent)]
    TooSmallForChase(#[from] TooSmall),
}

impl RoundSetup {
    /// Checks that the round can be played. This is quick for a generated maze, because the maze is not built.
    pub fn check(&self) -> Result<(), Unplayable> {
        self.check_seats()?;
        self.check_terrain()?;
        match &self.maze {
            MazeSource::Generated(recipe, _) => {
                let is_roomy = recipe.size.width().min(recipe.size.height()) >= SHORTEST_SIDE;
                if is_roomy || self.mode() == Mode::Race && !self.has_robot(RobotKind::Program) {
                    Ok(())
                } else {
                    Err(Unplayable::TooSmallForMode(recipe.size))
                }
            }
            MazeSource::Puzzle(_) => Ok(()),
            MazeSource::Given(maze, _) => {
                let starts: Vec<Cell> = self.seats.iter().map(|seat| seat.start.cell_in(maze)).collect();
                check_routes(maze, &starts)?;
                let is_shared = |seat: usize| starts[..seat].contains(&starts[seat]);
                if self.mode() == Mode::Duel {
                    if self.is_a_party() && (0..starts.len()).any(is_shared) {
                        return Err(Unplayable::TooFewStarts);
                    }
                    if !self.is_a_party() && maze.robot_start().is_none() {
                        return Err(Unplayable::NoRobotStart);
                    }
                }
                self.objective.check_room(maze)
            }
        }
    }

    fn check_terrain(&self) -> Result<(), Unplayable> {
        if !self.maze.has_terrain() {
            Ok(())
        } else if !self.terms().takes_terrain {
            Err(Unplayable::ChaseOnTerrain)
        } else if !self.robots().all(RobotKind::plays_terrain) {
            Err(Unplayable::RobotOnTerrain)
        } else {
            Ok(())
        }
    }

    fn check_seats(&self) -> Result<(), Unplayable> {
        if self.has_robot(RobotKind::Program)
            && (self.mode() == Mode::Duel || self.seats.len() > 2 || self.is_a_party())
        {
            return Err(Unplayable::ProgramInCompany);
        }
        let people = self.seats.iter().take_while(|seat| seat.racer() == Racer::Person).count();
        let others = &self.seats[people..];
        let may_sit = |racer| racer != Racer::Person && self.terms().has_robots;
        let is_in_order = people > 0 && others.iter().all(|seat| may_sit(seat.racer()));
        let is_whole_party = self.guests().count() == self.seats.len() && self.seats.len() > 1;
        let needs_a_part_each = self.mode() == Mode::Duel && self.maze.is_generated();
        let has_room = !needs_a_part_each || self.seats.len() <= MOST_SEATS;
        let fits = has_room && (is_whole_party || !self.is_a_party());
        if is_in_order && fits { Ok(()) } else { Err(Unplayable::Seating) }
    }
}

/// Checks that the maze is not too large, that its terrain is valid, and that a route leads from each start to a goal.
fn check_routes(maze: &Board, starts: &[Cell]) -> Result<(), Unplayable> {
    if maze.size().cell_count() > MOST_PLAYABLE_CELLS {
        return Err(Unplayable::TooLarge(maze.size()));
    }
    if let Some((cell, flaw)) = maze.flaw() {
        return Err(Unplayable::Flawed(cell, flaw));
    }
    let values = CostGrid::new(maze);
    starts.iter().copied().chain(maze.robot_start()).try_for_each(|start| match values.cost(start) {
        None => Err(Unplayable::NoRoute(start)),
        Some(0) => Err(Unplayable::NothingToWalk(start)),
        Some(_) => Ok(()),
    })
}
