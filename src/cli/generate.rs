//! `maze-race generate` writes a generated maze to a file or to standard output.

use std::path::Path;

use super::{
    Answer, Failure,
    args::{self, FormatName, MazeOptions},
    is_standard_stream, output,
};
use crate::{
    formats::{self, Format},
    generate::Seed,
    maze::{Size, TerrainMix},
    rush::{StageMaze, StageNumber},
    setup,
};

pub fn run(args: args::Generate) -> Result<Answer, Failure> {
    let destination = Destination { format: args.format, path: args.output.as_deref() };
    let bytes = match args.rush {
        Some(stage) => draw_rush_stage(stage, args.options.seed.unwrap_or_default(), &destination)?,
        None => draw_maze(args.options, &destination)?,
    };
    match destination.path.filter(|path| !is_standard_stream(path)) {
        Some(path) => output::save(path, &bytes)?,
        None => output::print(|out| out.write_all(&bytes))?,
    }
    Ok(Answer::Yes)
}

/// Returns the file for the maze that `play` would use in round 1 with the same flags.
fn draw_maze(flags: MazeOptions, destination: &Destination) -> Result<Vec<u8>, Failure> {
    let seat_counts = flags.seat_counts();
    let mut options = flags.into_options();
    seat_counts.apply_to(&mut options)?;
    options.seed = given_or_fresh_seed(options.seed);
    options.check().map_err(|cause| Failure(cause.to_string()))?;
    let board = options.round(options.first_seed()).build_board();
    let terrain = if options.puzzles { board.mix() } else { options.terrain };
    let usual = if terrain == TerrainMix::NONE { Format::Walls } else { Format::Level };
    let format = destination.choose_format(usual, board.size(), terrain)?;
    let has_further_people = board.own_starts().people.iter().any(Option::is_some);
    if has_further_people && matches!(format, Format::Blocks | Format::Png | Format::Picture) {
        output::remark("note", "this format has no marks for further people; walls, level and svg have");
    }
    let missing: TerrainMix = options.terrain.kinds().filter(|&kind| !board.mix().has(kind)).collect();
    if missing != TerrainMix::NONE {
        output::remark("note", format_args!("this maze has no room for {missing}; try a larger size or another seed"));
    }
    Ok(formats::draw(&board, &[], &format!("Maze Race, seed {}", options.seed), format))
}

/// Returns the file for the first maze of a stage of Rush.
fn draw_rush_stage(stage: StageNumber, seed_text: String, destination: &Destination) -> Result<Vec<u8>, Failure> {
    let seed_text = given_or_fresh_seed(seed_text);
    let maze = StageMaze::generate(Seed::from_text(&seed_text), stage, 0);
    let board = &maze.board;
    let title = format!("Rush stage {}, seed {seed_text}", stage.0);
    Ok(match destination.choose_format(Format::Level, board.size(), board.mix())? {
        Format::Level => maze.as_level(&title),
        format => formats::draw(board, &[], &title, format),
    })
}

/// Returns `given` unless it is blank. Otherwise chooses a random seed, and prints it in a note.
fn given_or_fresh_seed(given: String) -> String {
    if !given.trim().is_empty() {
        return given;
    }
    let fresh = setup::fresh_seed_text();
    output::remark("note", format_args!("--seed {fresh} gives this maze again"));
    fresh
}

/// The values of `--format` and `--output`.
struct Destination<'a> {
    format: Option<FormatName>,
    path: Option<&'a Path>,
}

impl Destination<'_> {
    /// Returns the format that the flags ask for, or else `usual`. Fails if the format does not suit the file's name,
    /// or a maze of this size and terrain.
    fn choose_format(&self, usual: Format, size: Size, terrain: TerrainMix) -> Result<Format, Failure> {
        let format = match self.format {
            None => self.path.and_then(Format::named_by).unwrap_or(usual),
            Some(FormatName::Walls) => Format::Walls,
            Some(FormatName::Blocks) => Format::Blocks,
            Some(FormatName::Png) => Format::Png,
            Some(FormatName::Svg) => Format::Svg,
            Some(FormatName::Level) => Format::Level,
            Some(FormatName::Picture) => Format::Picture,
            Some(FormatName::Worksheet) => Format::Worksheet,
        };
        if let Some(path) = self.path
            && let Some(ending) = format.wrong_ending_of(path)
        {
            let cause =
                format!("a name that ends in .{ending} is for another format; end it in .{}", format.extension());
            let advice = if ending == "pdf" { ". For a PDF, print an .svg from a web browser" } else { "" };
            return Err(Failure::in_file(path, cause + advice));
        }
        if let Some(most) = format.exceeded_size_limit(size) {
            return Err(Failure(format!("{size} is too large to print in this format, which takes up to {most}")));
        }
        if terrain != TerrainMix::NONE && !format.shows_terrain() {
            return Err(Failure("this format would lose the terrain; use --format level, or svg for a picture".into()));
        }
        Ok(format)
    }
}
