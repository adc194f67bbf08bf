//! The options of a match, as the menu or the command line chooses them, and the rounds that follow from them.

use std::{fmt::Display, ops::RangeInclusive, sync::Arc};

use super::{
    BestOf, Driver, Level, MazeSource, Member, Mode, Movement, Party, RivalChoice, RobotKind, RoundSetup, SoloRound,
    Speed, Unplayable,
};
use crate::{
    generate::{Generator, Loops, Recipe, Seed, chase::MOST_MONSTERS},
    maze::{Board, Size, SizeError, TerrainMix},
};

const GENERATED_SIDES: RangeInclusive<u32> = 2..=1000;

/// Every option of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSetup {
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
    /// [`MatchSetup::as_played`].
    pub for_children: bool,
    pub best_of: BestOf,
    pub size: Size,
    pub generator: Generator,
    pub loops: Loops,
    /// The kinds of terrain in generated mazes.
    pub terrain: TerrainMix,
    /// The seed as the player typed it. If it is blank, every match gets a new seed.
    pub seed: String,
    /// A seed that takes precedence over `seed` for one match, such as the one from a share code.
    pub exact_seed: Option<Seed>,
    /// A maze that is used in every round instead of generated ones.
    pub given_maze: Option<Arc<Board>>,
    /// The level that was applied last. Read it through [`MatchSetup::level`], which checks that it still applies.
    pub last_level: Option<Arc<Level>>,
    pub movement: Movement,
    /// The party, if there is one. Its members replace the player and the robot.
    pub party: Option<Party>,
}

impl Default for MatchSetup {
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
            seed: String::new(),
            exact_seed: None,
            given_maze: None,
            last_level: None,
            movement: Movement::default(),
            party: None,
        }
    }
}

impl MatchSetup {
    /// Returns the options that take effect. The options for a young child are applied if they are chosen, a party is
    /// adapted to the mode, and terrain is removed if the mode or a robot cannot play it.
    pub fn as_played(&self) -> Self {
        let mut setup = self.clone();
        if self.for_children {
            setup.size = Size::SMALL;
            setup.given_maze = None;
            setup.fog = false;
            setup.robot_speed = Speed::STROLL;
            setup.monster_speed = Speed::STROLL;
            setup.movement.auto_run = true;
        }
        setup.party = self.party.as_ref().map(|party| party.as_played(self.mode));
        if !self.takes_terrain() {
            setup.terrain = TerrainMix::NONE;
        }
        setup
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
        self.mode.terms().takes_terrain && self.robots().into_iter().all(RobotKind::plays_terrain)
    }

    pub fn has_robot(&self, kind: RobotKind) -> bool {
        self.mode.terms().has_robots && self.robots().contains(&kind)
    }

    fn robots(&self) -> Vec<RobotKind> {
        let kind = |member: &Member| if let Driver::Robot(kind, _) = member.driver { Some(kind) } else { None };
        self.party.as_ref().map_or(vec![self.robot], |party| party.members.iter().filter_map(kind).collect())
    }

    /// Returns the level that the given maze came from, if it came from one.
    pub fn level(&self) -> Option<&Level> {
        let board = self.given_maze.as_ref()?;
        self.last_level.as_deref().filter(|level| Arc::ptr_eq(&level.board, board))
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
        self.for_children = false;
        *self.rival_speed_mut() = round.rival.speed;
        match &round.maze {
            MazeSource::Generated(recipe, terrain) => {
                self.terrain = *terrain;
                self.size = recipe.size;
                self.generator = recipe.generator;
                self.loops = recipe.loops;
            }
            MazeSource::Given(maze, _) => self.given_maze = Some(Arc::clone(maze)),
        }
        self
    }

    /// Whether the rival has plans that `show_plans` could draw. Oracle has none, and a party shows none.
    pub fn has_plans(&self) -> bool {
        self.party.is_none() && (!self.mode.terms().has_robots || self.robot != RobotKind::Oracle)
    }

    /// Checks that the match's rounds can be played. The answer is the same for every seed.
    pub fn check(&self) -> Result<(), Unplayable> {
        self.round(Seed(0)).check()
    }

    pub fn rival(&self) -> RivalChoice {
        RivalChoice { robot: self.robot, speed: self.rival_speed(), monsters: self.monsters }
    }

    /// Returns the round with this seed for one person, ignoring any party.
    pub fn solo_round(&self, seed: Seed) -> SoloRound {
        let recipe = Recipe { generator: self.generator, loops: self.loops, ..Recipe::new(self.size, seed) };
        let maze = self
            .given_maze
            .clone()
            .map_or(MazeSource::Generated(recipe, self.terrain), |maze| MazeSource::Given(maze, seed));
        SoloRound { mode: self.mode, maze, rival: self.rival(), movement: self.movement }
    }

    /// Returns the round with this seed, with the party in its seats if there is one.
    pub fn round(&self, seed: Seed) -> RoundSetup {
        let solo = self.solo_round(seed);
        self.party.as_ref().map_or_else(|| solo.seated(), |party| party.seated_in(&solo))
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
