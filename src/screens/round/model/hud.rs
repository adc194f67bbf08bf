//! What is shown above and below the maze while a round is played.

use super::Leaderboard;
use crate::{
    game::{Clock, Conduct, Monster, Mood, ObjectiveStatus, Phase, Rhythm},
    matches::{Wins, contests::ContestTerms},
    maze::KeyRing,
    records::{Attempt, Goal, STARS_A_LEVEL, Stars},
    screens::round::{countdown::Beat, target::Target},
    setup::{BestOf, Opponent, RobotKind, Speed, StarredLevel, Ticks},
    view::{Face, Figure},
    words::Line,
};

/// The model of the bar and the footer.
pub struct Hud {
    pub timing: Timing,
    pub player: PlayerStatus,
    pub rival: RivalStatus,
    pub objective: ObjectiveStatus,
    pub series: MatchStatus,
    pub guidance: Guidance,
    pub level: Option<LevelInPlay>,
    pub leaderboard: Option<Leaderboard>,
}

pub struct Timing {
    pub clock: Clock,
    pub phase: Phase,
    /// The current beat of a countdown, whose number takes the place of the clock.
    pub beat: Option<Beat>,
}

/// The status of the seat from which the round is shown. It never includes the distance to the exit, because a count
/// that rose on a wrong turn would solve the maze.
pub struct PlayerStatus {
    pub face: Face,
    pub moves: u32,
    /// The keys that the player holds for the doors of the terrain.
    pub keys: KeyRing,
    /// Whether no exit can be reached from where the player stands.
    pub is_trapped: bool,
    pub is_at_a_locked_exit: bool,
    pub conduct: Conduct,
}

pub struct RivalStatus {
    pub progress: RivalProgress,
    pub face: Face,
    /// What the rival is saying.
    pub line: Option<Line>,
    pub speed: Speed,
}

#[derive(Clone, Copy)]
pub enum RivalProgress {
    /// `moves` is the cost that the robot has covered, and `to_go` the cost that it believes to be left.
    Robot {
        kind: RobotKind,
        to_go: u32,
        moves: u32,
    },
    Ghost {
        finish: Ticks,
    },
    Monsters(Rhythm),
}

/// How the match stands, and what it allows.
pub struct MatchStatus {
    /// The text under the clock.
    pub caption: String,
    pub best_of: BestOf,
    pub wins: Wins,
    pub terms: ContestTerms,
    /// Whether the player has to finish the maze, because their time counts even after a loss.
    pub must_finish: bool,
    /// Whether Enter goes on without finishing the maze.
    pub can_skip: bool,
}

/// What the player is told to aim for, and how to play.
pub struct Guidance {
    pub target: Option<Target>,
    /// The level's own line of help, or else the rule of one kind of its terrain.
    pub help: Option<String>,
    /// Whether the profile has no recorded round yet, in which case the player is taught the controls.
    pub is_new_player: bool,
}

/// A level, with the goal of each of its stars.
#[derive(Clone, Copy)]
pub struct LevelInPlay {
    pub level: StarredLevel,
    pub goals: [Goal; STARS_A_LEVEL],
}

impl Hud {
    /// Returns how full the rival's bar is, from 0 to 1. The Explorer's bar is empty until it moves.
    pub fn rival_bar_fill(&self) -> f32 {
        match self.rival.progress {
            RivalProgress::Robot { to_go, moves, .. } => moves as f32 / (moves + to_go).max(1) as f32,
            RivalProgress::Ghost { finish } => (self.timing.clock.race.0 as f32 / finish.0.max(1) as f32).min(1.0),
            RivalProgress::Monsters(rhythm) => rhythm.share_left(),
        }
    }

    /// Returns the most stars that the player can still earn, as far as the player may know.
    pub fn stars_within_reach(&self, goals: [Goal; STARS_A_LEVEL]) -> Stars {
        let attempt = Attempt {
            time: self.timing.clock.race,
            lives: self.objective.lives,
            // A trapped player has been told so already.
            is_lost: self.timing.phase == Phase::Overtime || self.player.is_trapped,
            is_assisted: self.player.conduct.assisted,
        };
        Stars::within_reach(goals, attempt)
    }
}

impl RivalStatus {
    pub fn opponent(&self) -> Opponent {
        match self.progress {
            RivalProgress::Robot { kind, .. } => Opponent::Robot(kind),
            RivalProgress::Ghost { .. } => Opponent::Ghost,
            RivalProgress::Monsters(_) => Opponent::Monsters,
        }
    }

    pub fn figure(&self) -> Figure {
        match self.progress {
            RivalProgress::Monsters(rhythm) if rhythm.mood() != Mood::Hunting => Figure::Sleeper(Monster::Hunter),
            _ => Figure::of_opponent(self.opponent()),
        }
    }
}
