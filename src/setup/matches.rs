//! A match: what the menu or the command line chooses, and the rounds that follow from it.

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSetup {
    pub mode: Mode,
    pub robot: RobotKind,
    /// The command that starts [`RobotKind::Program`]. Nothing but the player ever sets it.
    pub program: String,
    pub robot_speed: Speed,
    /// Apart from the robot's, because a monster that is slower than the player is no threat.
    pub monster_speed: Speed,
    pub monsters: usize,
    /// The monsters' routes, or what the robot knows.
    pub show_plans: bool,
    /// It changes what is shown, and no rule.
    pub fog: bool,
    /// It stands in for some of the other options and changes none. See [`MatchSetup::as_played`].
    pub for_children: bool,
    pub best_of: BestOf,
    pub size: Size,
    pub generator: Generator,
    pub loops: Loops,
    /// Of generated mazes.
    pub terrain: TerrainMix,
    /// Blank for a new seed in every match.
    pub seed: String,
    /// From a share code. It goes before `seed`, and is for one match.
    pub exact_seed: Option<Seed>,
    /// Used in every round, in place of generated mazes.
    pub given_maze: Option<Arc<Board>>,
    /// See [`MatchSetup::level`].
    pub last_level: Option<Arc<Level>>,
    pub movement: Movement,
    /// It takes the seats of the player and the robot.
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
    /// The options with those for a young child in their place, if that is chosen, and with no terrain for a rival
    /// that plays only plain floor.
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

    /// Chooses the nearest mode and rival that play terrain.
    pub fn make_room_for_terrain(&mut self) {
        self.robot = RobotKind::Oracle;
        if !self.mode.terms().takes_terrain {
            self.mode = Mode::Race;
        }
    }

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

    /// The level that the given maze came from, if it did.
    pub fn level(&self) -> Option<&Level> {
        let board = self.given_maze.as_ref()?;
        self.last_level.as_deref().filter(|level| Arc::ptr_eq(&level.board, board))
    }

    pub fn single_round() -> Self {
        Self { best_of: BestOf::ONE, ..Self::default() }
    }

    /// The Daily of a date that is written as `2027-01-31`. It is the same for everyone, in every release.
    pub fn daily(date: impl Display, movement: Movement) -> Self {
        let size = Size::MEDIUM;
        let generator = Generator::GrowingTree;
        let seed = format!("daily {date}");
        Self { mode: Mode::Duel, robot_speed: Speed::RUN, size, generator, seed, movement, ..Self::single_round() }
    }

    pub fn rival_speed(&self) -> Speed {
        if self.mode.terms().has_robots { self.robot_speed } else { self.monster_speed }
    }

    pub fn rival_speed_mut(&mut self) -> &mut Speed {
        if self.mode.terms().has_robots { &mut self.robot_speed } else { &mut self.monster_speed }
    }

    /// The seed of round 1.
    pub fn first_seed(&self) -> Seed {
        self.fixed_seed().unwrap_or_else(|| Seed::from_text(&fresh_seed_text()))
    }

    /// The seed of round 1, unless that is left to chance.
    pub fn fixed_seed(&self) -> Option<Seed> {
        self.exact_seed.or((!self.seed.trim().is_empty()).then(|| Seed::from_text(&self.seed)))
    }

    /// Changes the options so that round 1 is `round`. The player's own way of moving stays.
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

    /// Whether the rival has thoughts to show.
    pub fn has_plans(&self) -> bool {
        self.party.is_none() && (!self.mode.terms().has_robots || self.robot != RobotKind::Oracle)
    }

    /// Whether its rounds can be played, which is the same for every seed.
    pub fn check(&self) -> Result<(), Unplayable> {
        self.round(Seed(0)).check()
    }

    pub fn rival(&self) -> RivalChoice {
        RivalChoice { robot: self.robot, speed: self.rival_speed(), monsters: self.monsters }
    }

    pub fn solo_round(&self, seed: Seed) -> SoloRound {
        let recipe = Recipe { generator: self.generator, loops: self.loops, ..Recipe::new(self.size, seed) };
        let maze = self
            .given_maze
            .clone()
            .map_or(MazeSource::Generated(recipe, self.terrain), |maze| MazeSource::Given(maze, seed));
        SoloRound { mode: self.mode, maze, rival: self.rival(), movement: self.movement }
    }

    pub fn round(&self, seed: Seed) -> RoundSetup {
        let solo = self.solo_round(seed);
        self.party.as_ref().map_or_else(|| solo.seated(), |party| party.seated_in(&solo))
    }
}

/// A random seed that a person can type again.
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

/// The size of a maze to generate.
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
