//! The commands and their flags. The doc comments here are the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand, builder::NonEmptyStringValueParser};

use super::company::Company;
use crate::{
    formats::{Hints, Polarity},
    generate::{Generator, Loops},
    maze::{Cell, Size, TerrainMix},
    program,
    setup::{self, BestOf, CampaignLevel, LevelName, MatchSetup, Mode, RobotKind, ShareCode, Speed},
};

const EXAMPLES: &str = "\
Examples:
  maze-race                                     open the main menu
  maze-race friend.replay                       open a replay, a level or a maze
  maze-race play --robot-speed 3 --best-of 5    go straight into a match
  maze-race play --terrain mud,ice,portals      race on terrain
  maze-race play --players 2 --mode duel        race a friend and a robot
  maze-race generate --seed hello -o maze.txt   write a maze
  maze-race solve maze.txt                      draw its shortest route
  maze-race play --maze maze.txt                race on it
  maze-race trial maze.txt --robot learner --runs 5
  maze-race play --program 'python3 mouse.py'   race your own robot";

/// Race a robot through a maze. With no command, opens the main menu.
#[derive(Parser)]
#[command(name = "maze-race", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    /// A maze, a level or a replay, to open in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a match
    Play(Play),
    /// Write the maze that round 1 of `play` has with the same options
    Generate(Generate),
    /// Find the shortest route through a maze file
    Solve(Solve),
    /// Run a robot, or your own program, through a maze without a window
    Trial(Trial),
    /// List the rounds that you have played, oldest first
    Records(Records),
    /// List the levels of the campaign, with your stars and times
    Campaign(Records),
    /// Run a replay without a window, and check its stored result
    Replay(Replay),
    #[cfg(feature = "manuals")]
    #[command(hide = true)]
    Manuals { share: PathBuf },
}

#[derive(clap::Args)]
pub struct MazeOptions {
    /// The kind of round [default: race]
    #[arg(long, value_enum)]
    pub mode: Option<Mode>,
    /// Width and height in cells, from 2x2 to 1000x1000 [default: 25x13, for a program 16x16]
    #[arg(long, value_name = "WxH", value_parser = setup::parse_size)]
    pub size: Option<Size>,
    /// Any text; the same text gives the same maze [default: random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// backtracker, growing-tree, kruskal, prim, wilson or arena
    #[arg(long, value_name = "NAME", default_value_t)]
    pub generator: Generator,
    /// The share of dead ends to open up; Chase always opens all of them
    #[arg(long, value_name = "0..1", default_value_t, allow_negative_numbers = true)]
    pub loops: Loops,
    /// Any of mud,ice,bridges,arrows,portals,doors; in a Race or a Duel against Oracle
    #[arg(long, value_name = "LIST", default_value_t)]
    pub terrain: TerrainMix,

    /// People on one keyboard, 1 to 4: on the arrows, WASD, IJKL and the number pad [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(1..=4))]
    pub players: Option<u8>,

    /// 0 to 3, for two to four racers in all [default: 1, and none with four people or in Chase]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(0..=3))]
    pub robots: Option<u8>,
}

impl MazeOptions {
    pub fn company(&self) -> Company {
        Company { players: self.players, robots: self.robots }
    }

    pub fn into_setup(self) -> MatchSetup {
        let Self { mode, size, seed, generator, loops, terrain, .. } = self;
        let mode = mode.unwrap_or_default();
        let size = size.unwrap_or(Size::MEDIUM);
        MatchSetup { mode, size, generator, loops, terrain, seed: seed.unwrap_or_default(), ..MatchSetup::default() }
    }
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub options: MazeOptions,
    /// Play on the maze or the level in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "seed", "generator", "loops", "terrain"])]
    pub maze: Option<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    /// Play the round that this share code stands for
    #[arg(long, conflicts_with_all = ["mode", "size", "seed", "generator", "loops", "terrain", "maze", "players", "robots"])]
    pub code: Option<ShareCode>,
    /// Play this level of the campaign, at its normal pace; `maze-race campaign` lists them
    #[arg(long, value_name = "NAME", value_parser = parse_level, conflicts_with_all = [
        "mode", "size", "seed", "generator", "loops", "terrain", "maze", "code", "robot", "robot_speed", "monsters",
        "players", "robots",
    ])]
    pub level: Option<LevelName>,
    /// The rival in a Race or a Duel [default: oracle]
    #[arg(long, value_enum)]
    pub robot: Option<RobotKind>,
    /// Race your own robot, which speaks the protocol of mms; it is split into words, and given to no shell
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["robot", "level", "code", "players", "robots", "terrain"])]
    pub program: Option<String>,
    /// From 0.5 to 15; you run at 10 [default: 2, in Chase 3]
    #[arg(long, value_name = "CELLS_PER_SECOND", allow_negative_numbers = true)]
    pub robot_speed: Option<Speed>,
    /// How many hunt you in Chase, from 1 to 4 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = setup::parse_monsters)]
    pub monsters: Option<usize>,
    /// 1, 3, 5 or 7 [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub best_of: Option<BestOf>,
    /// Play as the profile of this name, which is made if there is none [default: the last chosen in the menu]
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,

    /// Print one line of JSON for each event of the match
    #[arg(long)]
    pub events: bool,
}

fn parse_level(text: &str) -> Result<LevelName, &'static str> {
    let level = text.parse().ok().and_then(CampaignLevel::named);
    level.map(|level| level.name).ok_or("the campaign has no level of that name; `maze-race campaign` lists them")
}

#[derive(clap::Args)]
pub struct Generate {
    #[command(flatten)]
    pub options: MazeOptions,
    /// How to write the maze [default: by the extension of -o, else level with terrain and walls without]
    #[arg(long, value_enum)]
    pub format: Option<FormatName>,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FormatName {
    Walls,
    Blocks,
    Png,
    Svg,
    Level,
    /// A PNG that is large enough to print
    Picture,
    /// An A4 page in SVG, on which to write the value grid, with an answer key
    Worksheet,
}

/// What only the user can know about a maze file.
#[derive(clap::Args)]
pub struct Reading {
    /// In a grid of characters, these are the walls, and all others but marks are floor
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    /// Swap walls and floor; in a picture, the walls are then what is light
    #[arg(long)]
    invert: bool,
    /// Take each pixel of a picture for a block, and look for no grid or margin
    #[arg(long)]
    pixels: bool,
}

impl Reading {
    pub fn hints(&self) -> Hints {
        let polarity = if self.invert { Polarity::Inverted } else { Polarity::Unsaid };
        Hints { walls: self.wall.clone().unwrap_or_default(), polarity, is_pixels: self.pixels, ..Hints::default() }
    }
}

#[derive(clap::Args)]
pub struct Solve {
    /// A maze file or a level, or - for standard input
    pub file: PathBuf,
    /// The search to use
    #[arg(long, value_enum, default_value_t)]
    pub algorithm: Algorithm,
    /// Start here, whatever the file says; 0,0 is top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub start: Option<Cell>,
    /// End here, whatever the file says
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub goal: Option<Cell>,
    #[command(flatten)]
    pub reading: Reading,
    /// Also print each cell's value: minus the cost of reaching the goal
    #[arg(long)]
    pub values: bool,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    /// Also draw the route in a picture, .png or .svg
    #[arg(short, long, value_name = "PICTURE")]
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Algorithm {
    /// The robot's value grid
    #[default]
    Values,
    /// The monsters' A*, on plain floor
    Astar,
}

#[derive(clap::Args)]
pub struct Trial {
    /// A maze file, or - for standard input [default for a program: 16x16, from the corner to the centre]
    #[arg(required_unless_present = "program")]
    pub file: Option<PathBuf>,
    /// [default: oracle]
    #[arg(long, value_enum)]
    pub robot: Option<Entrant>,
    /// Your own robot, which speaks the protocol of mms; it is split into words, and given to no shell
    #[arg(long, value_name = "COMMAND", conflicts_with = "robot")]
    pub program: Option<program::Command>,
    /// Show all that the program writes to standard error, as it comes
    #[arg(long, requires = "program")]
    pub verbose: bool,
    /// From 1 to 100000; a robot that learns keeps what it has learnt
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub runs: u32,
    /// Any text, for Dyna-Q's choices or a program's maze [default: random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Dyna-Q's planning steps for each move, up to 1000; 0 is plain Q-learning [default: 5]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(0..=1000))]
    pub planning: Option<u32>,
    /// Start here, whatever the file says; 0,0 is top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, requires = "file")]
    pub start: Option<Cell>,
    /// End here, whatever the file says
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, requires = "file")]
    pub goal: Option<Cell>,
    #[command(flatten)]
    pub reading: Reading,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Entrant {
    /// Knows the whole maze
    #[default]
    Oracle,
    /// Knows only the walls that it has stood beside
    Explorer,
    /// Explores, and remembers from run to run
    Learner,
    /// Learns values from rewards, with the settings of Sutton and Barto's figure 8.2
    DynaQ,
}

#[derive(clap::Args)]
pub struct Records {
    /// Those of the profile of this name [default: the last chosen in the menu]
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,

    /// Print them as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Replay {
    /// A replay file
    pub file: PathBuf,
    /// Print the round as JSON
    #[arg(long)]
    pub json: bool,
}
