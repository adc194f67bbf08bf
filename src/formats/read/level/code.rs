//! Reads a level code from a text, which may be a friend's whole message or a link.

use std::io::Read;

use data_encoding::BASE64URL_NOPAD;
use flate2::read::DeflateDecoder;
use toml::Value;

use super::{file, map};
use crate::{
    formats::{
        base::{
            Cause, Hints, LevelError, LevelHeader, ReadError,
            code_layout::{
                COMMON_CHARACTERS, END_OF_KEYS, Encoding, KEYS, LONG_VALUE, MARKS, NUMBER_BYTES, PREFIX, UNQUOTED_KEYS,
                VERSION,
            },
        },
        read::board_file::BoardFile,
    },
    maze::{Board, Cell, Direction, Maze, Size},
};

const DAMAGED: Cause = Cause::Malformed("read-code-damaged");

/// Whether `text` has the beginning of a level code, even if the rest is missing.
pub(crate) fn has_a_level_code(text: &str) -> bool {
    find(text).is_some()
}

pub(in crate::formats) fn read(text: &str, hints: &Hints) -> Result<BoardFile, ReadError> {
    let (version, letters) = find(text).ok_or(Cause::Malformed("read-code-missing"))?;
    if version != VERSION {
        return Err(Cause::Malformed("read-code-newer").into());
    }
    let bytes = decode(letters)?;
    let mut rest = &bytes[NUMBER_BYTES..];
    let mut header = take_keys(&mut rest).ok_or(DAMAGED)?;
    let width = take_number(&mut rest).ok_or(DAMAGED)?;
    let (walls, marks) = walls_and_marks(&unpack(rest)?, width).ok_or(DAMAGED)?;
    let options = map::Options { has_blocks: file::take_blocks(&mut header)?, allows_flaws: hints.allows_flaws };
    // A code has no lines for an error to point at.
    let board = map::furnish(walls, marks, options, header.beginning()).map_err(ReadError::without_place)?;
    file::finish(board, header, hints)
}

/// Returns the version of the first code in `text`, and all that follows its hyphen.
fn find(text: &str) -> Option<(char, &str)> {
    text.match_indices(PREFIX).find_map(|(start, _)| {
        let mut rest = text[start + PREFIX.len()..].chars();
        let version = rest.next().filter(|version| (VERSION..='9').contains(version))?;
        Some((version, rest.as_str().strip_prefix('-')?))
    })
}

/// Returns the bytes of the code at the start of `text`, without their checksum. A code says how long it is, so it may be
/// followed by anything, and may have been broken into lines.
fn decode(text: &str) -> Result<Vec<u8>, Cause> {
    let is_a_letter = |character: &char| character.is_ascii_alphanumeric() || matches!(character, '-' | '_');
    let letters = || text.chars().filter(|character| !character.is_whitespace()).take_while(is_a_letter);
    let unbroken = text.chars().take_while(is_a_letter).count();
    let decode_bytes = |count: usize| {
        let letters: String = letters().take(BASE64URL_NOPAD.encode_len(count)).collect();
        BASE64URL_NOPAD.decode(letters.as_bytes()).ok().filter(|bytes| bytes.len() == count)
    };
    let length = decode_bytes(NUMBER_BYTES).and_then(|bytes| take_number(&mut &bytes[..]));
    let whole = length.and_then(decode_bytes);
    let checked = whole.as_deref().and_then(|whole| {
        let (bytes, checksum) = whole.split_last_chunk()?;
        (bytes.len() >= NUMBER_BYTES && crc32fast::hash(bytes).to_be_bytes() == *checksum).then(|| bytes.to_vec())
    });
    checked.ok_or_else(|| {
        // The counts include the prefix, the version and the hyphen, as the player sees them.
        let in_full = |letters: usize| PREFIX.len() + 2 + letters;
        match length.map(|length| BASE64URL_NOPAD.encode_len(length)) {
            _ if unbroken < BASE64URL_NOPAD.encode_len(NUMBER_BYTES) => Cause::Malformed("read-code-barely-begun"),
            Some(expected) if unbroken < expected => {
                Cause::Level(LevelError::CodeCutOff { found: in_full(unbroken), expected: in_full(expected) })
            }
            _ => Cause::Malformed("read-code-changed"),
        }
    })
}

fn take_number(bytes: &mut &[u8]) -> Option<usize> {
    Some(bytes.split_off(..NUMBER_BYTES)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}

fn take_value<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = match *bytes.split_off_first()? {
        LONG_VALUE => take_number(bytes)?,
        short => short.into(),
    };
    bytes.split_off(..length)
}

fn take_keys(bytes: &mut &[u8]) -> Option<LevelHeader> {
    let mut header = LevelHeader::default();
    loop {
        let index = *bytes.split_off_first()?;
        if index == END_OF_KEYS {
            return Some(header);
        }
        let &(key, encoding) = KEYS.get(usize::from(index))?;
        let text = match encoding {
            Encoding::Word(word) => word.into(),
            Encoding::SixBits => COMMON_CHARACTERS.encode(take_value(bytes)?).trim_end().into(),
            Encoding::Utf8 => String::from_utf8(take_value(bytes)?.into()).ok()?,
            Encoding::Utf16 => encoding_rs::UTF_16BE.decode_without_bom_handling(take_value(bytes)?).0.into_owned(),
            Encoding::Bytes => BASE64URL_NOPAD.encode(take_value(bytes)?),
        };
        let unquoted = UNQUOTED_KEYS.contains(&key).then(|| text.parse::<Value>().ok()).flatten();
        header.set(key, unquoted.unwrap_or(Value::String(text)));
    }
}

/// Unpacks the cells, and stops as soon as there are too many.
fn unpack(packed: &[u8]) -> Result<Vec<u8>, Cause> {
    let mut cells = Vec::new();
    let mut unpacker = DeflateDecoder::new(packed).take(Board::MOST_CELLS_WITH_TERRAIN as u64 + 1);
    unpacker.read_to_end(&mut cells).map_err(|_| DAMAGED)?;
    if cells.len() > Board::MOST_CELLS_WITH_TERRAIN { Err(Cause::Level(LevelError::CodeTooLarge)) } else { Ok(cells) }
}

fn walls_and_marks(cells: &[u8], width: usize) -> Option<(Maze, Vec<(Cell, char)>)> {
    let height = cells.len().checked_div(width).filter(|height| height * width == cells.len())?;
    let size = Size::new(width as u32, height as u32).ok()?;
    let mut walls = Maze::walled(size);
    let mut marks = Vec::new();
    for (cell, &byte) in size.cells().zip(cells) {
        marks.push((cell, char::from(*MARKS.get(usize::from(byte / 4))?)));
        for (bit, side) in [(1, Direction::East), (2, Direction::South)] {
            if byte & bit != 0 {
                walls.open(cell, side);
            }
        }
    }
    Some((walls, marks))
}
