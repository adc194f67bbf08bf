//! The formats that are recognised but not read. The refusal names the format and says what to do.

use super::message::Message;

/// A format that is refused by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) enum UnsupportedFormat {
    Svg,
    /// A map from the Tiled editor.
    Tiled,
    /// A table with a row for each cell, and a column for each of its four sides.
    CellTable,
    /// One of the game's own replays.
    Replay,
    /// Each cell is a number, with a bit for each of its four sides.
    SideBits,
    /// The message with this id names a binary format.
    Document(&'static str),
    // The remaining formats are guessed from the shape of a few rows. Where those rows suggest different formats, the
    // one that is lower in this list is taken.
    /// A grid of characters that the grid reader does not know.
    Characters,
    /// A table of numbers, none of which `--wall` could name.
    LongNumbers,
    /// A table of numbers, some of which are single digits.
    Digits,
    /// Each cell is one hexadecimal digit.
    HexDigits,
}

impl UnsupportedFormat {
    pub fn message(self) -> Message {
        Message::new(match self {
            Self::Svg => "read-kind-svg",
            Self::Tiled => "read-kind-tiled",
            Self::CellTable => "read-kind-cell-table",
            Self::Replay => "read-kind-replay",
            Self::SideBits => "read-kind-side-bits",
            Self::Characters => "read-kind-characters",
            Self::LongNumbers => "read-kind-long-numbers",
            Self::Digits => "read-kind-digits",
            Self::HexDigits => "read-kind-hex-digits",
            Self::Document(name_id) => return Message::new("read-kind-document").phrase("kind", Message::new(name_id)),
        })
    }
}
