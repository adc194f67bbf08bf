//! The formats that are recognised but not read. The refusal names the format and says what to do.

use super::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::formats) enum UnsupportedFormat {
    Svg,
    Tiled,
    CellTable,
    Replay,
    /// Each cell is a number, with a bit for each of its four sides.
    SideBits,
    /// The message with this id names a binary format.
    Document(&'static str),
    // Where rows are of different kinds, the kind that is lower in this list is taken.
    Characters,
    /// A table of numbers, none of which `--wall` could name.
    LongNumbers,
    /// A table of numbers, some of which are single digits.
    Digits,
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
