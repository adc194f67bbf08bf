//! Reads and writes maze files. A format is detected from a file's content, never from its name.

// `open` asks `detect` for the format of a file, and calls that format's reader in `read`. `write` needs none of them.
// All of them build on `base`. tests/program/formats_layers.rs checks this order.
mod base;
mod detect;
mod load;
mod open;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use base::{Assumption, ReadError};
pub(crate) use base::{
    ENGLISH_MESSAGES, End, FileKind, Hints, LevelHeader, Message, Polarity, ReadNote, message_bundle,
};
pub(crate) use load::{load, load_stream};
pub use open::{MazeFile, read, read_board};
pub(crate) use open::{has_a_route_if_inverted, read_bytes};
pub(crate) use read::board_file::BoardFile;
#[cfg(test)]
pub(crate) use read::level::board_from_map;
pub(crate) use write::{
    draw,
    level::write as write_level,
    raster::Raster,
    spreadsheet::as_spreadsheet_text,
    worksheet::{Captions, write as write_worksheet},
};
pub use write::{format::Format, write};
