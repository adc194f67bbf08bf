//! The commands and their flags. Clap turns the doc comments on fields and variants into the text of `--help`.

use std::path::PathBuf;

use clap::{Parser, Subcommand, builder::NonEmptyStringValueParser};

use super::{seat_counts::SeatCounts, seed_range::SeedRange};
use crate::{
    code::Code,
    formats::{Hints, Polarity},
    generate::{Generator, Loops},
    maze::{Cell, Size, TerrainMix},
    rush::StageNumber,
    setup::{self, BestOf, CampaignLevel, LevelName, MatchOptions, Mode, RobotKind, Speed},
};

const EXAMPLES: &str = "\
Examples:
  maze-race                                     open the main menu
  maze-race friend.replay                       open a replay, a level or a maze
  maze-race play --robot-speed 3 --best-of 5    go straight into a match
  maze-race play --rush                         go straight into a run of Rush
  maze-race play --terrain mud,ice,portals      race on terrain
  maze-race play --players 2 --mode duel        race a friend and a robot
  maze-race generate --seed hello -o maze.txt   write a maze
  maze-race solve maze.txt                      draw its shortest route
  maze-race play --maze maze.txt                race on it
  maze-race trial maze.txt --robot learner --runs 5
  maze-race trial --program ./ann --program ./bo --seeds 1..10
  maze-race play --program 'python3 mouse.py'   race your own robot";

/// Race a robot through a maze. With no command, opens the main menu.
#[derive(Parser)]
#[command(name = "maze-race", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    /// Open this maze, level, pack or replay in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a match, or a run of Rush
    Play(Play),
    /// Write a maze: the same one that `play` uses in round 1 with these options
    Generate(Generate),
    /// Find the shortest route through a maze file
    Solve(Solve),
    /// Run a robot, or your own program, through a maze without a window
    Trial(Trial),
    /// List the rounds or the runs that you have played, oldest first
    Records(Records),
    /// List the levels of the campaign or of a pack, with your stars and times
    Campaign(Campaign),
    /// Run a replay without a window, and check that it gives its stored result
    Replay(Replay),
    /// Hold a room, in which robots and programs on other machines race each other
    #[cfg(feature = "game")]
    Serve(super::rooms::Serve),
    /// Enter a robot, or your own program, in a room
    #[cfg(feature = "game")]
    Join(super::rooms::Join),
    #[cfg(feature = "manuals")]
    #[command(hide = true)]
    Manuals { share: PathBuf },
}

/// The flags that `play` and `generate` share.
#[derive(clap::Args)]
pub struct MazeOptions {
    /// The kind of round [default: race]
    #[arg(long, value_enum)]
    pub mode: Option<Mode>,
    /// Width and height in cells, from 2x2 to 1000x1000 [default: 25x13, for a program 16x16]
    #[arg(long, value_name = "WxH", value_parser = setup::parse_size)]
    pub size: Option<Size>,
    /// Any text, such as "hello". The same seed gives the same maze [default: random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// How to generate the maze: backtracker, growing-tree, kruskal, prim, wilson or arena
    #[arg(long, value_name = "NAME", default_value_t)]
    pub generator: Generator,
    /// The share of dead ends to open up, such as 0.5 for half. Chase always opens all of them
    #[arg(long, value_name = "0..1", default_value_t, allow_negative_numbers = true)]
    pub loops: Loops,
    /// Add terrain to a Race or a Duel against Oracle: any of mud,ice,bridges,arrows,portals,doors
    #[arg(long, value_name = "LIST", default_value_t)]
    pub terrain: TerrainMix,
    /// Use a maze like those of Rush, whose terrain makes the obvious route the wrong one
    #[arg(long, conflicts_with_all = ["size", "generator", "loops", "terrain"])]
    pub puzzle: bool,

    /// How many people play, from 1 to 4. They use the arrows, WASD, IJKL and the number pad [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(1..=4))]
    pub players: Option<u8>,

    /// How many robots race, from 0 to 3. A race needs 2 to 4 racers in all [default: 1, or 0 with four people or in
    /// Chase]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(0..=3))]
    pub robots: Option<u8>,
}

impl MazeOptions {
    pub fn seat_counts(&self) -> SeatCounts {
        SeatCounts { players: self.players, robots: self.robots }
    }

    /// Converts the flags to a setup, except for `--players` and `--robots`, which `SeatCounts` applies.
    pub fn into_options(self) -> MatchOptions {
        let Self { mode, size, seed, generator, loops, terrain, puzzle, .. } = self;
        let mode = mode.unwrap_or_default();
        let size = size.unwrap_or(Size::MEDIUM);
        MatchOptions {
            mode,
            size,
            generator,
            loops,
            terrain,
            puzzles: puzzle,
            seed: seed.unwrap_or_default(),
            ..MatchOptions::default()
        }
    }
}

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub options: MazeOptions,
    /// Play a run of Rush. --seed chooses its mazes, and --robot-speed its starting speed
    #[arg(long, conflicts_with_all = [
        "mode", "size", "generator", "loops", "terrain", "puzzle", "players", "robots", "maze", "wall", "invert", "pixels", "pack_level",
        "level", "robot", "program", "monsters", "best_of",
    ])]
    pub rush: bool,
    /// Play on the maze or the level in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "seed", "generator", "loops", "terrain", "puzzle"])]
    pub maze: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadingOptions,
    /// Play the round of this share code, the run of a code that begins with RUSH-, a level code, or the challenge in a link
    #[arg(long, conflicts_with_all = ["mode", "size", "seed", "generator", "loops", "terrain", "puzzle", "maze", "players", "robots"])]
    pub code: Option<Code>,
    /// Play this campaign level at the Normal pace. `maze-race campaign` lists the levels
    #[arg(long, value_name = "NAME", value_parser = parse_level, conflicts_with_all = [
        "mode", "size", "seed", "generator", "loops", "terrain", "puzzle", "maze", "code", "robot", "robot_speed", "monsters",
        "players", "robots",
    ])]
    pub level: Option<LevelName>,
    /// The rival in a Race or a Duel [default: oracle]
    #[arg(long, value_enum)]
    pub robot: Option<RobotKind>,
    /// Race your own robot, such as 'python3 mouse.py'. It must speak the protocol of the mms micromouse simulator. The
    /// command is split into words and run without a shell
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["robot", "level", "code", "players", "robots", "terrain", "puzzle"])]
    pub program: Option<String>,
    /// The speed of the robot or the monsters, from 0.5 to 15. You run at 10 [default: 2, in Chase 3, in
    /// Rush 1.2]
    #[arg(long, value_name = "CELLS_PER_SECOND", allow_negative_numbers = true)]
    pub robot_speed: Option<Speed>,
    /// How many monsters hunt you in Chase, from 1 to 4 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = setup::parse_monsters)]
    pub monsters: Option<usize>,
    /// Play the best of 1, 3, 5 or 7 rounds [default: 3]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub best_of: Option<BestOf>,
    /// Play as this profile, and create it if it does not exist [default: the last chosen in the menu]
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,

    /// Print one line of JSON for each event of the match or the run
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
    /// Write the first maze of this stage of a Rush run, as a level. The stage and --seed decide the whole maze
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        value_parser = parse_stage,
        conflicts_with_all = ["mode", "size", "generator", "loops", "terrain", "puzzle", "players", "robots"]
    )]
    pub rush: Option<StageNumber>,
    /// The format to write [default: chosen by the extension of -o; otherwise level with terrain, and walls without]
    #[arg(long, value_enum)]
    pub format: Option<FormatName>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

fn parse_stage(text: &str) -> Result<StageNumber, &'static str> {
    let stage = text.parse().map(StageNumber).ok().filter(|&stage| stage >= StageNumber::FIRST);
    stage.ok_or("write a stage as a whole number from 1, such as 7")
}

/// The values of `--format`.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FormatName {
    /// Text with thin walls between the cells
    Walls,
    /// Text with one character for each block of wall or floor
    Blocks,
    /// A PNG with one pixel for each block
    Png,
    /// A vector picture, which can show terrain
    Svg,
    /// A TOML level file, which keeps terrain
    Level,
    /// A PNG that is large enough to print
    Picture,
    /// An A4 exercise in SVG: a value grid to fill in, and an answer key
    Worksheet,
}

/// The flags that say how to read a maze file when the game cannot detect it.
#[derive(clap::Args)]
pub struct ReadingOptions {
    /// In a grid of characters, treat these as walls. Every other character is floor or a mark
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    /// Swap walls and floor. In a picture, the light parts are then the walls
    #[arg(long)]
    invert: bool,
    /// Treat each pixel of a picture as one block, instead of detecting a grid and a margin
    #[arg(long)]
    pixels: bool,
    /// Read this level of a pack, counted from 1 [default: the first]
    #[arg(long, value_name = "N")]
    pack_level: Option<usize>,
}

impl ReadingOptions {
    pub fn hints(&self) -> Hints {
        let polarity = if self.invert { Polarity::Inverted } else { Polarity::Unsaid };
        let walls = self.wall.clone().unwrap_or_default();
        Hints { walls, polarity, is_pixels: self.pixels, pack_level: self.pack_level, ..Hints::default() }
    }
}

#[derive(clap::Args)]
pub struct Solve {
    /// A maze file, a level, a pack or a file with a level code, or - for standard input
    pub file: PathBuf,
    /// The search to use
    #[arg(long, value_enum, default_value_t)]
    pub algorithm: Algorithm,
    /// Start at this cell instead of the file's start. 0,0 is the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub start: Option<Cell>,
    /// End at this cell instead of the file's goal
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    pub goal: Option<Cell>,
    #[command(flatten)]
    pub reading: ReadingOptions,
    /// Also print each cell's value. A cell from which the goal costs 3 to reach has the value -3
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
    /// The monsters' A*, which works only on plain floor
    Astar,
}

#[derive(clap::Args)]
pub struct Trial {
    /// A maze file, or - for standard input. Without one, a program gets a 16x16 maze that leads from the corner to the
    /// centre
    #[arg(required_unless_present = "program")]
    pub file: Option<PathBuf>,
    /// The built-in robot to run [default: oracle]
    #[arg(long, value_enum)]
    pub robot: Option<TrialRobot>,
    /// Run your own robot, such as 'python3 mouse.py'. It must speak the protocol of the mms micromouse simulator. The
    /// command is split into words and run without a shell. Give it several times to compare programs
    #[arg(long, value_name = "COMMAND", conflicts_with = "robot")]
    pub program: Vec<String>,
    /// Compare the programs on the maze of each seed in this range, such as 1..10. Both ends are included
    #[arg(long, value_name = "FIRST..LAST", requires = "program", conflicts_with_all = ["file", "seed"])]
    pub seeds: Option<SeedRange>,
    /// Print the comparison of the programs as CSV
    #[arg(long, requires = "program", conflicts_with = "json")]
    pub csv: bool,
    /// Show the program's standard error as it is written
    #[arg(long, requires = "program")]
    pub verbose: bool,
    /// How many times to run the maze, from 1 to 100000. A robot that learns keeps what it has learnt
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pub runs: u32,
    /// Any text, to seed Dyna-Q's choices or a program's maze [default: random]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    pub seed: Option<String>,
    /// Dyna-Q's planning steps for each move, from 0 to 1000. 0 is plain Q-learning [default: 5]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u32).range(0..=1000))]
    pub planning: Option<u32>,
    /// Start at this cell instead of the file's start. 0,0 is the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, requires = "file")]
    pub start: Option<Cell>,
    /// End at this cell instead of the file's goal
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, requires = "file")]
    pub goal: Option<Cell>,
    #[command(flatten)]
    pub reading: ReadingOptions,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

/// The built-in robots that `trial` can run.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum TrialRobot {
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
    /// List your runs of Rush instead of your rounds
    #[arg(long)]
    pub rush: bool,
    #[command(flatten)]
    pub options: ListOptions,
}

#[derive(clap::Args)]
pub struct Campaign {
    /// List the levels of the pack in this file
    #[arg(long, value_name = "FILE")]
    pub pack: Option<PathBuf>,
    #[command(flatten)]
    pub options: ListOptions,
}

/// The flags that `records` and `campaign` share.
#[derive(clap::Args)]
pub struct ListOptions {
    /// Use the records of this profile [default: the last chosen in the menu]
    #[arg(long, value_name = "NAME")]
    pub profile: Option<String>,

    /// Print the list as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Replay {
    /// A replay file
    pub file: PathBuf,
    /// Print the round or the run as JSON
    #[arg(long)]
    pub json: bool,
}
