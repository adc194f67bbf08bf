//! Recognises the formats that are not read, so that the refusal can name them.

use std::collections::BTreeSet;

use crate::formats::{
    base::UnsupportedFormat,
    read::text::{Line, Text},
};

/// A binary format, and bytes that each of its files has at a fixed offset.
struct Signature {
    offset: usize,
    bytes: &'static [u8],
    /// This is the id of the message that names the format.
    name_id: &'static str,
}

const SIGNATURES: [Signature; 9] = [
    Signature { offset: 0, bytes: b"%PDF-", name_id: "read-kind-pdf" },
    Signature { offset: 0, bytes: b"PK\x03\x04", name_id: "read-kind-zip" },
    Signature { offset: 0, bytes: b"II*\0", name_id: "read-kind-tiff" },
    Signature { offset: 0, bytes: b"MM\0*", name_id: "read-kind-tiff" },
    Signature { offset: 0, bytes: b"\x93NUMPY", name_id: "read-kind-numpy" },
    Signature { offset: 4, bytes: b"ftypavi", name_id: "read-kind-avif" },
    Signature { offset: 4, bytes: b"ftyphe", name_id: "read-kind-heic" },
    Signature { offset: 4, bytes: b"ftypmif1", name_id: "read-kind-heic" },
    Signature { offset: 4, bytes: b"ftypmsf1", name_id: "read-kind-heic" },
];

/// Recognises a binary format by its [`Signature`].
pub(super) fn by_signature(bytes: &[u8]) -> Option<UnsupportedFormat> {
    let matches =
        |signature: &&Signature| bytes.get(signature.offset..).is_some_and(|rest| rest.starts_with(signature.bytes));
    SIGNATURES.iter().find(matches).map(|signature| UnsupportedFormat::Document(signature.name_id))
}

/// Recognises the text formats that are refused before any reader is tried, since a reader might take a part of them
/// for a maze.
pub(super) fn certain_in(head: &Text) -> Option<UnsupportedFormat> {
    if head.whole().contains("\"maze-race-replay\"") {
        return Some(UnsupportedFormat::Replay);
    }
    has_side_bits(head).then_some(UnsupportedFormat::SideBits)
}

/// Recognises the text formats that say what they are, by a tag, a key or a heading.
pub(super) fn declared_in(head: &Text) -> Option<UnsupportedFormat> {
    let is_heading = |line: Line| {
        let names: Vec<String> = line.text.split(',').take(12).map(|name| name.trim().to_ascii_uppercase()).collect();
        let has = |side: &&str| names.iter().any(|name| name == side || *name == side[..1]);
        ["NORTH", "EAST", "SOUTH", "WEST"].iter().all(has) && !names.iter().any(|name| name == "X")
    };
    match head.whole() {
        text if text.contains("<svg") => Some(UnsupportedFormat::Svg),
        text if text.contains("tilewidth") => Some(UnsupportedFormat::Tiled),
        _ => head.lines().next().filter(|&line| is_heading(line)).map(|_| UnsupportedFormat::CellTable),
    }
}

/// Guesses a format from the first three consecutive lines that look like rows of the same width.
pub(super) fn suggested_by(head: &Text) -> Option<UnsupportedFormat> {
    let lines: Vec<Line> = head.lines().take(1000).collect();
    let kind_of = |three: &[Line]| {
        let shapes: Vec<_> = three.iter().map(|&line| shape_of(line)).collect::<Option<_>>()?;
        let (kind, width) = *shapes.iter().max_by_key(|(kind, _)| kind)?;
        (width > 2 && shapes.iter().all(|shape| shape.1 == width)).then_some(kind)
    };
    lines.windows(3).find_map(kind_of)
}

/// Returns the format that `line` could be a row of, and the number of cells in that row.
fn shape_of(line: Line) -> Option<(UnsupportedFormat, usize)> {
    let text = line.text.trim();
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || ",;[]{}".contains(c)).filter(|word| !word.is_empty()).collect();
    let mut distinct: Vec<char> = text.chars().collect();
    distinct.sort_unstable();
    distinct.dedup();
    if text.chars().all(|c| c.is_ascii_hexdigit()) && distinct.len() > 2 {
        Some((UnsupportedFormat::HexDigits, text.len()))
    } else if words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok()) {
        let has_a_digit = words.iter().any(|word| word.len() == 1);
        Some((if has_a_digit { UnsupportedFormat::Digits } else { UnsupportedFormat::LongNumbers }, words.len()))
    } else {
        (distinct.len() <= 4 && text.chars().count() > distinct.len())
            .then(|| (UnsupportedFormat::Characters, text.chars().count()))
    }
}

/// Whether the text is a table of small numbers in which every two neighbours agree on the wall between them.
fn has_side_bits(head: &Text) -> bool {
    let numbers_in = |row: &str| -> Option<Vec<u8>> {
        let entries = row.rsplit(['[', '{']).next()?.split(|c: char| c.is_whitespace() || ",;\"".contains(c));
        entries.filter(|entry| !entry.is_empty()).map(|entry| entry.parse().ok()).collect()
    };
    let rows = head.whole().split(['\n', ']', '}']).take(1000).filter_map(numbers_in);
    let rows: Vec<Vec<u8>> = rows.filter(|row| row.len() > 2).collect();
    let values: BTreeSet<u8> = rows.iter().flatten().copied().collect();
    let bits = [1, 2, 4, 8];
    let agree_on = |east: u8, west: u8| {
        let walls = || rows.iter().flat_map(|row| row.windows(2));
        let varies = walls().any(|pair| pair[0] & east != 0) && walls().any(|pair| pair[0] & east == 0);
        east != west && varies && walls().all(|pair| (pair[0] & east == 0) == (pair[1] & west == 0))
    };
    // A grid of walls, floor and two marks has four values at most.
    rows.len() > 1 && values.len() > 4 && bits.iter().any(|&east| bits.iter().any(|&west| agree_on(east, west)))
}
