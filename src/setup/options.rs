//! The options of a match, as the menu or the command line chooses them.

use std::{fmt::Display, ops::RangeInclusive, sync::Arc};

use super::{
    BestOf, Level, Lineup, MatchSetup, MazeSource, Mazes, Mode, Movement, Party, RivalChoice, RobotKind, RoundSetup,
    Shown, SoloRound, Speed, Unplayable,
};
use crate::{
    generate::{Generator, Loops, Seed, chase::MOST_MONSTERS},
    maze::{Board, Size, SizeError, TerrainMix},
};

const GENERATED_SIDES: RangeInclusive<u32> = 2..=1000;

/// The choices for a match, as the menu and the settings remember them. They include choices that have no effect at
/// present, such as the monsters' speed in a Race. A running match keeps only its [`MatchSetup`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchOptions {
    pub mode: Mode,
    pub robot: RobotKind,
    /// The command that starts [`RobotKind::Program`]. Only the player ever sets it.
    pub program: String,
    pub robot_speed: Speed,
    /// The monsters' speed. It is separate from the robot's, because a monster that is slower than the player is no
    /// threat.
    pub monster_speed: Speed,
    pub monsters: usize,
    /// Whether to draw the monsters' routes, or what the robot knows of the maze.
    pub show_plans: bool,
    /// Whether fog hides the maze. Fog affects only what is drawn, and no rule.
    pub fog: bool,
    /// Whether options for a young child override some of the others, whose values are kept. See
    /// [`MatchOptions::as_played`].
    pub for_children: bool,
    pub best_of: BestOf,
    pub size: Size,
    pub generator: Generator,
    pub loops: Loops,
    /// The kinds of terrain in generated mazes.
    pub terrain: TerrainMix,
    /// Whether generated mazes are puzzles like those of Rush. A puzzle ignores the size, the generator, the loops and
    /// the terrain.
    pub puzzles: bool,
    /// Whether the Ladder's rounds are on puzzles.
    pub ladder_puzzles: bool,
    /// The seed as the player typed it. If it is blank, every match gets a new seed.
    pub seed: String,
    /// A seed that takes precedence over `seed` for one match, such as the one from a share code.
    pub exact_seed: Option<Seed>,
    /// A maze that is used in every round instead of generated ones.
    pub given_maze: Option<Arc<Board>>,
    /// The level that was applied last. It applies only while its board is the `given_maze`.
    pub last_level: Option<Arc<Level>>,
    pub movement: Movement,
    /// The party, if there is one. Its members replace the player and the robot.
    pub party: Option<Party>,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            robot: RobotKind::default(),
            program: String::new(),
            robot_speed: Speed::JOG,
            monster_speed: Speed::RUN,
            monsters: 2,
            show_plans: false,
            fog: false,
            for_children: false,
            best_of: BestOf::THREE,
            size: Size::MEDIUM,
            generator: Generator::default(),
            loops: Loops::NONE,
            terrain: TerrainMix::NONE,
            puzzles: false,
            ladder_puzzles: false,
            seed: String::new(),
            exact_seed: None,
            given_maze: None,
            last_level: None,
            movement: Movement::default(),
            party: None,
        }
    }
}

impl MatchOptions {
    /// Returns the options that take effect. The options for a young child are applied if they are chosen, a party is
    /// adapted to the mode, and terrain and puzzles are dropped if the mode or a robot cannot play them.
    pub fn as_played(&self) -> Self {
        let mut played = self.clone();
        if self.for_children {
            played.size = Size::SMALL;
            played.given_maze = None;
            played.puzzles = false;
            played.fog = false;
            played.robot_speed = Speed::STROLL;
            played.monster_speed = Speed::STROLL;
            played.movement.auto_run = true;
        }
        played.party = self.party.as_ref().map(|party| party.as_played(self.mode));
        if !self.takes_terrain() {
            played.terrain = TerrainMix::NONE;
            played.puzzles = false;
        }
        played
    }

    /// Switches to Oracle, and to Race if the mode cannot have terrain, so that terrain can be played.
    pub fn make_room_for_terrain(&mut self) {
        self.robot = RobotKind::Oracle;
        if !self.mode.terms().takes_terrain {
            self.mode = Mode::Race;
        }
    }

    /// Whether the mode and every robot can play on terrain.
    pub fn takes_terrain(&self) -> bool {
        self.mode.terms().takes_terrain && self.lineup().robots().into_iter().all(RobotKind::plays_terrain)
    }

    pub fn has_robot(&self, kind: RobotKind) -> bool {
        self.setup().has_robot(kind)
    }

    /// Returns the setup of a match with exactly these options. Call [`MatchOptions::as_played`] first if they are the
    /// player's own.
    pub fn setup(&self) -> MatchSetup {
        let shown = Shown { plans: self.show_plans, fog: self.fog };
        MatchSetup { mode: self.mode, best_of: self.best_of, mazes: self.mazes(), lineup: self.lineup(), shown }
    }

    fn mazes(&self) -> Mazes {
        let Self { size, generator, loops, terrain, .. } = *self;
        let Some(board) = self.given_maze.clone() else {
            return if self.puzzles { Mazes::Puzzles } else { Mazes::Generated { size, generator, loops, terrain } };
        };
        let level = self.last_level.clone().filter(|level| Arc::ptr_eq(&level.board, &board));
        Mazes::Given { board, level }
    }

    fn lineup(&self) -> Lineup {
        Lineup {
            movement: self.movement,
            rival: self.rival(),
            program: self.program.clone(),
            party: self.party.clone(),
        }
    }

    pub fn single_round() -> Self {
        Self { best_of: BestOf::ONE, ..Self::default() }
    }

    /// Returns the Daily for a date that is written like `2027-01-31`. It is the same for everyone, in every release.
    pub fn daily(date: impl Display, movement: Movement) -> Self {
        let size = Size::MEDIUM;
        let generator = Generator::GrowingTree;
        let seed = format!("daily {date}");
        Self { mode: Mode::Duel, robot_speed: Speed::RUN, size, generator, seed, movement, ..Self::single_round() }
    }

    /// Returns the robot's speed, or the monsters' in a mode without robots.
    pub fn rival_speed(&self) -> Speed {
        if self.mode.terms().has_robots { self.robot_speed } else { self.monster_speed }
    }

    pub fn rival_speed_mut(&mut self) -> &mut Speed {
        if self.mode.terms().has_robots { &mut self.robot_speed } else { &mut self.monster_speed }
    }

    /// Returns the seed of round 1, which is a random one unless the options fix it.
    pub fn first_seed(&self) -> Seed {
        self.fixed_seed().unwrap_or_else(|| Seed::from_text(&fresh_seed_text()))
    }

    /// Returns the seed of round 1 if the options fix it.
    pub fn fixed_seed(&self) -> Option<Seed> {
        self.exact_seed.or((!self.seed.trim().is_empty()).then(|| Seed::from_text(&self.seed)))
    }

    /// Changes the options so that round 1 is `round`. The player's own movement options are kept.
    pub fn starting_with(mut self, round: &SoloRound) -> Self {
        self.mode = round.mode;
        self.robot = round.rival.robot;
        self.monsters = round.rival.monsters;
        self.seed = String::new();
        self.exact_seed = Some(round.maze.seed());
        self.given_maze = None;
        self.puzzles = false;
        self.for_children = false;
        *self.rival_speed_mut() = round.rival.speed;
        match &round.maze {
            MazeSource::Generated(recipe, terrain) => {
                self.terrain = *terrain;
                self.size = recipe.size;
                self.generator = recipe.generator;
                self.loops = recipe.loops;
            }
            MazeSource::Puzzle(_) => self.puzzles = true,
            MazeSource::Given(maze, _) => self.given_maze = Some(Arc::clone(maze)),
        }
        self
    }

    /// Checks that the match's rounds can be played. The answer is the same for every seed.
    pub fn check(&self) -> Result<(), Unplayable> {
        self.round(Seed(0)).check()
    }

    pub fn rival(&self) -> RivalChoice {
        RivalChoice { robot: self.robot, speed: self.rival_speed(), monsters: self.monsters }
    }

    /// Returns the round with this seed. See [`MatchSetup::round`].
    pub fn round(&self, seed: Seed) -> RoundSetup {
        self.setup().round(seed)
    }
}

/// Returns a random seed as text that a person can type again.
pub fn fresh_seed_text() -> String {
    rand::random::<u32>().to_string()
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum GeneratedSizeError {
    #[error(transparent)]
    Syntax(SizeError),
    #[error("a generated maze is from 2x2 to 1000x1000")]
    OutOfRange,
}

/// Parses the size of a maze to generate, such as `20x12`.
pub fn parse_size(text: &str) -> Result<Size, GeneratedSizeError> {
    match text.parse::<Size>() {
        Ok(size) if [size.width(), size.height()].iter().all(|side| GENERATED_SIDES.contains(side)) => Ok(size),
        Err(SizeError::Syntax) => Err(GeneratedSizeError::Syntax(SizeError::Syntax)),
        _ => Err(GeneratedSizeError::OutOfRange),
    }
}

pub fn parse_monsters(text: &str) -> Result<usize, String> {
    let count = text.parse().ok().filter(|count| (1..=MOST_MONSTERS).contains(count));
    count.ok_or(format!("a Chase has 1 to {MOST_MONSTERS} monsters"))
}
