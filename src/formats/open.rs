//! Chooses the reader for a file, by its content.

use super::{
    BoardFile, Finding, Hints, MAX_FILE_BYTES, Polarity, accounts, boxes,
    draft::Draft,
    error::{Cause, ReadError},
    grid, level, micromouse, moving_ai,
    other_kinds::OtherKind,
    picture,
    text::{Sample, Text},
    underscores, walls,
};

/// A text format: how much of a text looks like it, and how to read it.
struct Reader {
    likeness: fn(&Sample, &Hints) -> usize,
    read: fn(&Text, &Hints) -> Result<Draft, ReadError>,
}

/// Readers for the formats that ignore `--wall` and `--invert`.
const PLAIN_READERS: [Reader; 5] = [
    Reader { likeness: walls::likeness, read: walls::read },
    Reader { likeness: boxes::likeness, read: boxes::read },
    Reader { likeness: underscores::likeness, read: underscores::read },
    Reader { likeness: micromouse::numeric_likeness, read: micromouse::read_numeric },
    Reader { likeness: moving_ai::likeness, read: moving_ai::read },
];

/// What can be said of a file beyond its start and its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Grid,
    Picture,
    Other,
}

pub(crate) fn read_bytes(bytes: &[u8], hints: &Hints) -> Result<BoardFile, ReadError> {
    let mut file = read_by_content(bytes, hints)?;
    let start = file.board.start();
    file.findings.extend(file.board.is_goal(start).then_some(Finding::StartIsGoal(start)));
    Ok(file)
}

fn read_by_content(bytes: &[u8], hints: &Hints) -> Result<BoardFile, ReadError> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(Cause::FileTooLarge.into());
    }
    if picture::is_picture(bytes) {
        Kind::Picture.check(hints)?;
        return picture::read(bytes, hints)?.finish(Kind::Picture, hints);
    }
    if let Some(kind) = OtherKind::of_bytes(bytes) {
        return Err(Cause::OtherKind(kind).into());
    }
    if micromouse::is_binary(bytes) {
        Kind::Other.check(hints)?;
        return micromouse::read_binary(bytes)?.finish(Kind::Other, hints);
    }
    let text = Text::decode(bytes)?;
    let sample = text.sample();
    if let Some(kind) = OtherKind::certain_in(&sample.head) {
        return Err(Cause::OtherKind(kind).into());
    }
    if level::is_meant(&sample.head) {
        Kind::Other.check(hints)?;
        let (board, header) = level::read(&text, hints)?;
        let (assumptions, findings) = Default::default();
        return Ok(BoardFile { board, header: Some(header), assumptions, findings, kind: Kind::Other });
    }
    let (draft, kind) = read_text(&text, &sample, hints).map_err(|error| {
        let suggested = || OtherKind::suggested_by(&sample.head).filter(|_| error.is_vague() && hints.walls.is_empty());
        let kind = OtherKind::declared_in(&sample.head).or_else(suggested).filter(|_| !text.is_binary());
        kind.map_or(error, |kind| Cause::OtherKind(kind).into())
    })?;
    draft.finish(kind, hints)
}

fn read_text(text: &Text, sample: &Sample, hints: &Hints) -> Result<(Draft, Kind), ReadError> {
    if text.is_binary() {
        return Err(Cause::NotAMaze.into());
    }
    if text.lines().next().is_none() {
        return Err(Cause::Empty.into());
    }
    // A title may look like one format, but the maze below it looks more like its own.
    let as_a_grid = grid::likeness(sample, hints);
    let others = PLAIN_READERS.iter().map(|reader| ((reader.likeness)(sample, hints), reader));
    let likest = others.max_by_key(|&(likeness, _)| likeness).filter(|_| hints.walls.is_empty());
    let (read, kind): (fn(&Text, &Hints) -> _, _) = match likest {
        Some((likeness, reader)) if likeness > as_a_grid => (reader.read, Kind::Other),
        _ if as_a_grid > 0 => (grid::read, Kind::Grid),
        _ if sample.whole.is_some() => return Err(Cause::NoMazeInSample.into()),
        _ => return Err(Cause::NotAMaze.into()),
    };
    kind.check(hints)?;
    let draft = read(text, hints)?;
    draft.lines.iter().try_for_each(|kept| accounts::check(text, kept))?;
    Ok((draft, kind))
}

impl Kind {
    /// For a file that could not be read.
    pub fn likeliest_of(bytes: &[u8]) -> Self {
        if picture::is_picture(bytes) { Self::Picture } else { Self::Grid }
    }

    /// A hint that would be ignored is refused.
    fn check(self, hints: &Hints) -> Result<(), ReadError> {
        let message_id = match self {
            Self::Picture | Self::Other if !hints.walls.is_empty() => "read-useless-wall",
            Self::Grid | Self::Other if hints.is_pixels => "read-useless-pixels",
            Self::Other if hints.polarity == Polarity::Inverted => "read-useless-invert",
            _ => return Ok(()),
        };
        Err(Cause::Malformed(message_id).into())
    }
}
