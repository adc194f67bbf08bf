//! The types that detecting, reading and writing share: errors, messages, notes, hints and limits.

pub(super) mod code_layout;
mod end;
mod error;
mod header;
mod hints;
mod level_error;
mod level_version;
mod limits;
mod message;
mod notes;
mod palette;
mod place;
mod unsupported;

pub(crate) use end::End;
pub(super) use error::Cause;
pub use error::ReadError;
pub(crate) use header::LevelHeader;
pub(crate) use hints::{FileKind, Hints, Polarity};
pub(super) use level_error::LevelError;
pub(super) use level_version::{
    BLOCK_MARK, KEYS_OF_VERSION_2, LEVEL_FORMAT, LEVEL_VERSION, NEWEST_LEVEL_VERSION, PACK_FORMAT, PACK_VERSION,
};
pub(crate) use limits::MOST_LEVELS_IN_A_PACK;
pub(super) use limits::{MAX_FILE_BYTES, MAX_LEVEL_BYTES, MOST_LINES, SAMPLE_BYTES};
pub(crate) use message::{ENGLISH_MESSAGES, Message, message_bundle};
pub use notes::Assumption;
pub(super) use notes::AssumptionRule;
pub(crate) use notes::ReadNote;
pub(super) use palette::PALETTE;
pub(super) use place::Place;
pub(super) use unsupported::UnsupportedFormat;
