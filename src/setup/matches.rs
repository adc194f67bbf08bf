//! The setup of a match, which is everything that defines its rounds apart from their seeds.

use std::sync::Arc;

use super::{
    BestOf, Driver, Level, MazeSource, Member, Mode, Movement, Party, RivalChoice, RobotKind, RoundSetup, SoloRound,
};
use crate::{
    generate::{Generator, Loops, Recipe, Seed},
    maze::{Board, Size, TerrainMix},
};

/// What a running match needs in order to set up each of its rounds.
#[derive(Clone, Debug)]
pub struct MatchSetup {
    pub mode: Mode,
    pub best_of: BestOf,
    pub mazes: Mazes,
    pub lineup: Lineup,
    pub shown: Shown,
}

/// Where the mazes of a match come from.
#[derive(Clone, Debug)]
pub enum Mazes {
    /// Each round's maze is generated from that round's seed.
    Generated { size: Size, generator: Generator, loops: Loops, terrain: TerrainMix },
    /// Each round's maze is the puzzle of that round's seed.
    Puzzles,
    /// Every round uses the same board. `level` is the level that the board came from, if it came from one.
    Given { board: Arc<Board>, level: Option<Arc<Level>> },
}

/// Who races in a match.
#[derive(Clone, Debug)]
pub struct Lineup {
    /// The player's movement options.
    pub movement: Movement,
    pub rival: RivalChoice,
    /// The command that starts [`RobotKind::Program`].
    pub program: String,
    /// The party, if there is one. Its members replace the player and the robot.
    pub party: Option<Party>,
}

/// What is drawn or hidden when a round begins.
#[derive(Clone, Copy, Debug)]
pub struct Shown {
    /// Whether to draw the monsters' routes, or what the robot knows of the maze.
    pub plans: bool,
    /// Whether fog hides the maze. Fog affects only what is drawn, and no rule.
    pub fog: bool,
}

impl MatchSetup {
    pub fn has_robot(&self, kind: RobotKind) -> bool {
        self.mode.terms().has_robots && self.lineup.robots().contains(&kind)
    }

    /// Whether the rival has plans that could be drawn. Oracle has none, and a party shows none.
    pub fn has_plans(&self) -> bool {
        self.lineup.party.is_none() && (!self.mode.terms().has_robots || self.lineup.rival.robot != RobotKind::Oracle)
    }

    /// Whether each round begins with the rival's plans drawn.
    pub fn shows_plans(&self) -> bool {
        self.shown.plans && self.has_plans()
    }

    /// Returns the round with this seed for one person, ignoring any party.
    pub fn solo_round(&self, seed: Seed) -> SoloRound {
        let Lineup { rival, movement, .. } = self.lineup;
        SoloRound { mode: self.mode, maze: self.mazes.with_seed(seed), rival, movement }
    }

    /// Returns the round with this seed, with the party in its seats if there is one.
    pub fn round(&self, seed: Seed) -> RoundSetup {
        let solo = self.solo_round(seed);
        self.lineup.party.as_ref().map_or_else(|| solo.seated(), |party| party.seated_in(&solo))
    }
}

impl Mazes {
    /// Returns the level that is played, if the maze came from one.
    pub fn level(&self) -> Option<&Level> {
        match self {
            Self::Generated { .. } | Self::Puzzles => None,
            Self::Given { level, .. } => level.as_deref(),
        }
    }

    fn with_seed(&self, seed: Seed) -> MazeSource {
        match *self {
            Self::Generated { size, generator, loops, terrain } => {
                MazeSource::Generated(Recipe { generator, loops, ..Recipe::new(size, seed) }, terrain)
            }
            Self::Puzzles => MazeSource::Puzzle(seed),
            Self::Given { ref board, .. } => MazeSource::Given(Arc::clone(board), seed),
        }
    }
}

impl Lineup {
    /// Returns the kind of each robot that races in a mode with robots.
    pub(super) fn robots(&self) -> Vec<RobotKind> {
        let kind = |member: &Member| if let Driver::Robot(kind, _) = member.driver { Some(kind) } else { None };
        self.party.as_ref().map_or(vec![self.rival.robot], |party| party.members.iter().filter_map(kind).collect())
    }
}
