//! Turns the bytes of a file into a maze: detects the format, and calls its reader.

use super::{
    base::{Assumption, Cause, FileKind, Hints, LevelError, MAX_FILE_BYTES, Polarity, ReadError, ReadNote},
    detect::{self, Content, TextFormat},
    read::{
        board_file::BoardFile,
        box_drawing, grid,
        level::{self, pack::PackFile},
        micromouse, moving_ai,
        parsed_maze::ParsedMaze,
        picture, skipped_lines,
        text::Text,
        underscores, wall_text,
    },
};
use crate::{
    maze::{Board, Maze},
    search::astar,
};

/// What [`read()`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MazeFile {
    /// The maze, with its start and goals.
    pub maze: Maze,
    /// What the file left open, and how it was settled. Show these to the user.
    pub assumptions: Vec<Assumption>,
}

/// Reads a maze from the bytes of a file.
///
/// # Errors
/// If the bytes are not a whole maze, or could be read in more than one way, or are a level with terrain.
pub fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    let BoardFile { board, assumptions, .. } = read_bytes(bytes, &Hints::default())?;
    if !board.is_plain() {
        return Err(Cause::Level(LevelError::HasTerrain).into());
    }
    Ok(MazeFile { maze: board.into_maze(), assumptions })
}

/// Reads a level with its terrain, or any other maze as plain floor.
///
/// # Errors
/// If the bytes are not a whole maze, or could be read in more than one way.
pub fn read_board(bytes: &[u8]) -> Result<Board, ReadError> {
    Ok(read_bytes(bytes, &Hints::default())?.board)
}

/// Reads a file of any format with the user's `hints`, and returns the board with all the notes on how it was read.
pub(crate) fn read_bytes(bytes: &[u8], hints: &Hints) -> Result<BoardFile, ReadError> {
    let mut file = read_by_content(bytes, hints)?;
    let start = file.board.start();
    file.findings.extend(file.board.is_goal(start).then_some(ReadNote::StartIsGoal(start)));
    Ok(file)
}

/// Reads every level of a pack. Returns `None` if the bytes are not meant to be a pack.
pub(crate) fn read_pack(bytes: &[u8]) -> Option<Result<PackFile, ReadError>> {
    let Ok(Content::Text) = detect::content(bytes) else { return None };
    let text = Text::decode(bytes).ok()?;
    detect::is_a_pack(&text.sample().head).then(|| level::pack::read(&text))
}

/// Reads the level code in `text`, which may be a friend's whole message or a link.
pub(crate) fn read_level_code(text: &str) -> Result<BoardFile, ReadError> {
    level::code::read(text, &Hints::default())
}

/// Whether swapping walls and floor would give a route of at least one move. It is false if `hints` swaps them already.
pub(crate) fn has_a_route_if_inverted(bytes: &[u8], hints: &Hints) -> bool {
    let has_a_route =
        |BoardFile { board, .. }| astar(&board, board.start(), board.goals()).is_some_and(|route| route.moves() > 0);
    let inverted = Hints { polarity: Polarity::Inverted, ..hints.clone() };
    *hints != inverted && read_bytes(bytes, &inverted).is_ok_and(has_a_route)
}

fn read_by_content(bytes: &[u8], hints: &Hints) -> Result<BoardFile, ReadError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    match detect::content(bytes)? {
        Content::Picture => {
            check_hints_apply(FileKind::Picture, hints)?;
            picture::read(bytes, hints)?.finish(FileKind::Picture, hints)
        }
        Content::BinaryMicromouse => {
            check_hints_apply(FileKind::Other, hints)?;
            micromouse::read_binary(bytes)?.finish(FileKind::Other, hints)
        }
        Content::Text => read_text(&Text::decode(bytes)?, hints),
    }
}

fn read_text(text: &Text, hints: &Hints) -> Result<BoardFile, ReadError> {
    let sample = text.sample();
    if detect::is_a_pack(&sample.head) {
        check_hints_apply(FileKind::Other, &Hints { pack_level: None, ..hints.clone() })?;
        return level::pack::read_one(text, hints);
    }
    let is_a_level = detect::is_a_level(&sample.head);
    if !is_a_level && level::code::has_a_level_code(sample.head.whole()) {
        check_hints_apply(FileKind::Other, hints)?;
        return level::code::read(text.whole(), hints);
    }
    detect::refuse_lookalikes(&sample)?;
    if is_a_level {
        check_hints_apply(FileKind::Other, hints)?;
        return level::file::read(text, hints);
    }
    let explain = |error| detect::explain_failure(error, text, &sample, hints);
    let format = detect::text_format(text, &sample, hints).map_err(explain)?;
    let parsed = parse_text(text, format, hints).map_err(explain)?;
    parsed.finish(format.kind(), hints)
}

/// Calls the reader of `format`, and checks that the lines which it skipped are no better maze.
fn parse_text(text: &Text, format: TextFormat, hints: &Hints) -> Result<ParsedMaze, ReadError> {
    check_hints_apply(format.kind(), hints)?;
    let parsed = match format {
        TextFormat::WallText => wall_text::read(text),
        TextFormat::BoxDrawing => box_drawing::read(text),
        TextFormat::Underscores => underscores::read(text),
        TextFormat::NumericMicromouse => micromouse::read_numeric(text),
        TextFormat::MovingAi => moving_ai::read(text),
        TextFormat::Grid(layout) => grid::read(text, layout, hints),
    }?;
    if let Some(kept) = &parsed.lines {
        skipped_lines::check(text, kept)?;
    }
    Ok(parsed)
}

/// Refuses a hint that would be ignored for this `kind` of file.
fn check_hints_apply(kind: FileKind, hints: &Hints) -> Result<(), ReadError> {
    let message_id = match kind {
        _ if hints.pack_level.is_some() => "read-useless-pack-level",
        FileKind::Picture | FileKind::Other if !hints.walls.is_empty() => "read-useless-wall",
        FileKind::Grid | FileKind::Other if hints.is_pixels => "read-useless-pixels",
        FileKind::Other if hints.polarity == Polarity::Inverted => "read-useless-invert",
        _ => return Ok(()),
    };
    Err(Cause::Malformed(message_id).into())
}
