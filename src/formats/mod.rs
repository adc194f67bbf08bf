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
    ENGLISH_MESSAGES, End, FileKind, Hints, LevelHeader, MOST_LEVELS_IN_A_PACK, Message, Polarity, ReadNote,
    message_bundle,
};
pub(crate) use load::{load, load_stream};
pub use open::{MazeFile, read, read_board};
pub(crate) use open::{has_a_route_if_inverted, read_bytes, read_level_code, read_pack};
#[cfg(test)]
pub(crate) use read::level::board_from_map;
pub(crate) use read::{
    board_file::BoardFile,
    level::{code::has_a_level_code, pack::PackFile},
};
pub(crate) use write::{
    draw,
    level::{level_keys, write as write_level, write_pack},
    level_code::write as level_code,
    raster::Raster,
    spreadsheet::as_spreadsheet_text,
    worksheet::{Captions, write as write_worksheet},
};
pub use write::{format::Format, write};
