//! `maze-race generate` writes a generated maze to a file or to standard output.

use super::{
    Answer, Failure,
    args::{self, FormatName},
    is_standard_stream, output,
};
use crate::{
    formats::{self, Format},
    maze::TerrainMix,
    setup,
};

pub fn run(args: args::Generate) -> Result<Answer, Failure> {
    let seat_counts = args.options.seat_counts();
    let mut options = args.options.into_options();
    seat_counts.apply_to(&mut options)?;
    if options.seed.trim().is_empty() {
        options.seed = setup::fresh_seed_text();
        output::remark("note", format_args!("--seed {} gives this maze again", options.seed));
    }
    options.check().map_err(|cause| Failure(cause.to_string()))?;
    let board = options.round(options.first_seed()).build_board();
    let usual = if options.terrain == TerrainMix::NONE { Format::Walls } else { Format::Level };
    let format = match args.format {
        None => args.output.as_deref().and_then(Format::named_by).unwrap_or(usual),
        Some(FormatName::Walls) => Format::Walls,
        Some(FormatName::Blocks) => Format::Blocks,
        Some(FormatName::Png) => Format::Png,
        Some(FormatName::Svg) => Format::Svg,
        Some(FormatName::Level) => Format::Level,
        Some(FormatName::Picture) => Format::Picture,
        Some(FormatName::Worksheet) => Format::Worksheet,
    };
    if let Some(path) = &args.output
        && let Some(ending) = format.wrong_ending_of(path)
    {
        let cause = format!("a name that ends in .{ending} is for another format; end it in .{}", format.extension());
        let advice = if ending == "pdf" { ". For a PDF, print an .svg from a web browser" } else { "" };
        return Err(Failure::in_file(path, cause + advice));
    }
    if let Some(most) = format.exceeded_size_limit(board.size()) {
        return Err(Failure(format!(
            "{} is too large to print in this format, which takes up to {most}",
            board.size()
        )));
    }
    if options.terrain != TerrainMix::NONE && !format.shows_terrain() {
        return Err(Failure("this format would lose the terrain; use --format level, or svg for a picture".into()));
    }
    let has_further_people = board.own_starts().people.iter().any(Option::is_some);
    if has_further_people && matches!(format, Format::Blocks | Format::Png | Format::Picture) {
        output::remark("note", "this format has no marks for further people; walls, level and svg have");
    }
    let missing: TerrainMix = options.terrain.kinds().filter(|&kind| !board.mix().has(kind)).collect();
    if missing != TerrainMix::NONE {
        output::remark("note", format_args!("this maze has no room for {missing}; try a larger size or another seed"));
    }
    let bytes = formats::draw(&board, &[], &format!("Maze Race, seed {}", options.seed), format);
    match args.output.filter(|path| !is_standard_stream(path)) {
        Some(path) => output::save(&path, &bytes)?,
        None => output::print(|out| out.write_all(&bytes))?,
    }
    Ok(Answer::Yes)
}
