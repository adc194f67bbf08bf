//! `maze-race generate`.

use super::{
    Answer, Failure,
    args::{self, FormatName},
    is_standard_stream, output,
};
use crate::{
    formats::{self, Format},
    setup,
};

pub fn run(args: args::Generate) -> Result<Answer, Failure> {
    let mut setup = args.options.into_setup();
    if setup.seed.trim().is_empty() {
        setup.seed = setup::fresh_seed_text();
        output::remark("note", format_args!("--seed {} gives this maze again", setup.seed));
    }
    setup.check().map_err(|cause| Failure(cause.to_string()))?;
    let maze = setup.round(setup.first_seed()).build_maze();
    let format = match args.format {
        None => args.output.as_deref().and_then(Format::picture_named).unwrap_or(Format::Walls),
        Some(FormatName::Walls) => Format::Walls,
        Some(FormatName::Blocks) => Format::Blocks,
        Some(FormatName::Png) => Format::Png,
        Some(FormatName::Svg) => Format::Svg,
    };
    let bytes = formats::draw(&maze, None, &format!("Maze Race, seed {}", setup.seed), format);
    match args.output.filter(|path| !is_standard_stream(path)) {
        Some(path) => output::save(&path, &bytes)?,
        None => output::print(|out| out.write_all(&bytes))?,
    }
    Ok(Answer::Yes)
}
