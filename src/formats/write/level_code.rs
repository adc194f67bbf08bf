//! Writes a level code, which is a level as one word of text.

use std::io::Write;

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, write::DeflateEncoder};

use super::{level, marks};
use crate::{
    formats::base::{
        BLOCK_MARK, LevelHeader,
        code_layout::{
            COMMON_CHARACTERS, END_OF_KEYS, Encoding, KEYS, LONG_VALUE, MARKS, NUMBER_BYTES, PREFIX, VERSION,
        },
    },
    maze::{Board, Direction},
};

/// A value is cut to this many characters. The game shows fewer, and a ghost has fewer.
const LONGEST_VALUE: usize = 100_000;

/// Returns the code of a level. It has every key that the game reads, and so leaves out `idea` and any unknown key.
pub(crate) fn write(board: &Board, header: &LevelHeader) -> String {
    let mut body = keys(&level::with_kind_of_walls(board, header));
    body.extend(number(board.size().width() as usize));
    let mut packer = DeflateEncoder::new(body, Compression::best());
    packer.write_all(&cells(board)).expect("memory takes any write");
    let body = packer.finish().expect("memory takes any write");

    let mut bytes = number(NUMBER_BYTES + body.len() + size_of::<u32>()).to_vec();
    bytes.extend(body);
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("{PREFIX}{VERSION}-{}", BASE64URL_NOPAD.encode(&bytes))
}

fn number(value: usize) -> [u8; NUMBER_BYTES] {
    let [_, bytes @ ..] = (value as u32).to_be_bytes();
    bytes
}

/// Stores each key in the first of its encodings that can hold its value.
fn keys(header: &LevelHeader) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut stored_keys = Vec::new();
    for (index, (key, encoding)) in (0..).zip(KEYS) {
        let text = header.text(key).filter(|_| !stored_keys.contains(&key));
        if let Some(value) = text.and_then(|text| encode(&text, encoding)) {
            bytes.push(index);
            bytes.extend(value);
            stored_keys.push(key);
        }
    }
    bytes.push(END_OF_KEYS);
    bytes
}

fn encode(text: &str, encoding: Encoding) -> Option<Vec<u8>> {
    let text: String = text.chars().take(LONGEST_VALUE).collect();
    let value = match encoding {
        Encoding::Word(word) => return (text == word).then(Vec::new),
        Encoding::SixBits if text.ends_with(' ') => return None,
        Encoding::SixBits => {
            let filling = " ".repeat(text.len().next_multiple_of(4) - text.len());
            COMMON_CHARACTERS.decode((text + &filling).as_bytes()).ok()?
        }
        Encoding::Utf8 => text.into_bytes(),
        Encoding::Utf16 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        Encoding::Bytes => BASE64URL_NOPAD.decode(text.as_bytes()).ok()?,
    };
    let length = match u8::try_from(value.len()) {
        Ok(short) if short < LONG_VALUE => vec![short],
        _ => [&[LONG_VALUE][..], &number(value.len())].concat(),
    };
    Some([length, value].concat())
}

fn cells(board: &Board) -> Vec<u8> {
    let size = board.size();
    let mut shown: Vec<u8> =
        size.cells().map(|cell| if board.is_block(cell) { BLOCK_MARK as u8 } else { b' ' }).collect();
    for (cell, mark) in marks::to_write(board, &[]) {
        shown[size.index(cell)] = mark;
    }
    let byte = |(cell, mark)| {
        let index = MARKS.iter().position(|&listed| listed == mark).expect("every mark is listed") as u8;
        4 * index + u8::from(board.is_open(cell, Direction::East)) + 2 * u8::from(board.is_open(cell, Direction::South))
    };
    size.cells().zip(shown).map(byte).collect()
}
