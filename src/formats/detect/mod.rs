//! Detects the format of a file from its content.
//!
//! Some formats are told by a sure sign. Among the others, the format with the highest score wins. A score comes from a
//! trial run of part of the format's reader, so this module imports from `read`, and never the other way round.

mod scores;
mod signatures;
mod unsupported;

pub(super) use signatures::{is_a_level, is_a_pack};

use super::{
    base::{Cause, FileKind, Hints, ReadError},
    read::{
        grid::layout::Layout,
        text::{Sample, Text},
    },
};

/// What the bytes of a file are, as far as can be told without decoding them.
pub(super) enum Content {
    Picture,
    BinaryMicromouse,
    Text,
}

/// A format of maze in text that may have a title above it and notes below it. A level is not one of these.
#[derive(Clone, Copy)]
pub(super) enum TextFormat {
    WallText,
    BoxDrawing,
    Underscores,
    NumericMicromouse,
    MovingAi,
    Grid(Layout),
}

/// Tells pictures and binary micromouse files from text, and refuses the binary formats that are not read.
pub(super) fn content(bytes: &[u8]) -> Result<Content, ReadError> {
    if signatures::is_picture(bytes) {
        return Ok(Content::Picture);
    }
    if let Some(format) = unsupported::by_signature(bytes) {
        return Err(Cause::Unsupported(format).into());
    }
    Ok(if signatures::is_binary_micromouse(bytes) { Content::BinaryMicromouse } else { Content::Text })
}

/// Refuses the text formats that are not read, but of which a reader might take a part for a maze.
pub(super) fn refuse_lookalikes(sample: &Sample) -> Result<(), ReadError> {
    unsupported::certain_in(&sample.head).map_or(Ok(()), |format| Err(Cause::Unsupported(format).into()))
}

/// Chooses the format that a text looks most like. A title may look like one format, but the maze below it scores
/// higher in its own. A tie goes to the grid, and so does every text whose walls the user has named.
pub(super) fn text_format(text: &Text, sample: &Sample, hints: &Hints) -> Result<TextFormat, ReadError> {
    if text.is_binary() {
        return Err(Cause::NotAMaze.into());
    }
    if text.lines().next().is_none() {
        return Err(Cause::Empty.into());
    }
    let grid = scores::grid(sample, hints);
    let grid_score = grid.as_ref().map_or(0, |grid| grid.score);
    let others = [
        (TextFormat::WallText, scores::wall_text(&sample.head)),
        (TextFormat::BoxDrawing, scores::box_drawing(&sample.head)),
        (TextFormat::Underscores, scores::underscores(&sample.head)),
        (TextFormat::NumericMicromouse, scores::micromouse_numeric(&sample.head)),
        (TextFormat::MovingAi, scores::moving_ai(&sample.head)),
    ];
    let best_other = others.into_iter().max_by_key(|&(_, score)| score);
    match (best_other, grid) {
        (Some((format, score)), _) if score > grid_score && hints.walls.is_empty() => Ok(format),
        (_, Some(grid)) => Ok(TextFormat::Grid(grid.layout)),
        _ if sample.is_partial => Err(Cause::NoMazeInSample.into()),
        _ => Err(Cause::NotAMaze.into()),
    }
}

/// Replaces the `error` of a text that could not be read with the name of an unsupported format, if the text has one.
/// A format that is only suggested by the shape of the lines replaces only a vague error.
pub(super) fn explain_failure(error: ReadError, text: &Text, sample: &Sample, hints: &Hints) -> ReadError {
    let suggested = || unsupported::suggested_by(&sample.head).filter(|_| error.is_vague() && hints.walls.is_empty());
    let format = unsupported::declared_in(&sample.head).or_else(suggested).filter(|_| !text.is_binary());
    format.map_or(error, |format| Cause::Unsupported(format).into())
}

impl TextFormat {
    pub fn kind(self) -> FileKind {
        if matches!(self, Self::Grid(_)) { FileKind::Grid } else { FileKind::Other }
    }
}

impl FileKind {
    /// Guesses the kind of a file that could not be read, so that the window can offer hints that may help.
    pub fn likeliest_of(bytes: &[u8]) -> Self {
        if signatures::is_picture(bytes) { Self::Picture } else { Self::Grid }
    }
}
