//! Kinds of maze file that are known and not read. A refusal names the kind, and says what to do.

use super::text::{Line, Text};

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub(super) enum OtherKind {
    #[error("this is an SVG drawing, which is not read; save it as a PNG, and open that")]
    Svg,
    #[error("this is a Tiled map, which is not read; export its layer of walls as CSV, or the map as a PNG")]
    Tiled,
    #[error("this is a table of cells and their open sides, which is not read; save the maze as wall text or a PNG")]
    CellTable,
    #[error(
        "this has a hexadecimal digit for each cell's walls, and programs differ in what its bits mean; \
         save the maze as wall text or a PNG"
    )]
    HexDigits,
    #[error("this is a table of other numbers than 0 and 1; if some digits are its walls, name them with --wall")]
    Numbers,
    #[error("this is a grid of characters that are not known; name its walls with --wall")]
    Characters,
    #[error("this is {0}, which is not read; save the maze as a PNG or as text")]
    Document(&'static str),
}

/// What is in the first bytes of each.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"%PDF-", "a PDF"),
    (b"PK\x03\x04", "a spreadsheet, a document or an archive"),
    (b"WEBPVP8", "a WebP picture"),
    (b"II*\0", "a TIFF picture"),
    (b"MM\0*", "a TIFF picture"),
    (b"\x93NUMPY", "a NumPy array"),
];

impl OtherKind {
    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        let has =
            |signature: &[u8]| [0, 8].iter().any(|&at| bytes.get(at..).is_some_and(|rest| rest.starts_with(signature)));
        SIGNATURES.iter().find(|(signature, _)| has(signature)).map(|&(_, name)| Self::Document(name))
    }

    /// The kinds that say what they are.
    pub fn declared_in(head: &Text) -> Option<Self> {
        let is_heading = |line: Line| {
            let names: Vec<String> =
                line.text.split(',').take(12).map(|name| name.trim().to_ascii_uppercase()).collect();
            let has = |side: &&str| names.iter().any(|name| name == side || *name == side[..1]);
            ["NORTH", "EAST", "SOUTH", "WEST"].iter().all(has) && !names.iter().any(|name| name == "X")
        };
        match head.whole() {
            text if text.contains("<svg") => Some(Self::Svg),
            text if text.contains("tilewidth") => Some(Self::Tiled),
            _ => head.lines().next().filter(|&line| is_heading(line)).map(|_| Self::CellTable),
        }
    }

    /// The kinds that are told by three lines of a sort.
    pub fn suggested_by(head: &Text) -> Option<Self> {
        let lines: Vec<Line> = head.lines().take(1000).collect();
        let kind_of = |three: &[Line]| {
            let shapes: Vec<_> = three.iter().map(|&line| shape_of(line)).collect::<Option<_>>()?;
            let (kind, width) = *shapes.iter().max_by_key(|(kind, _)| matches!(kind, Self::HexDigits))?;
            (width > 2 && shapes.iter().all(|shape| shape.1 == width)).then_some(kind)
        };
        lines.windows(3).find_map(kind_of)
    }
}

/// The kind that a line could be a row of, and its number of cells.
fn shape_of(line: Line) -> Option<(OtherKind, usize)> {
    let text = line.text.trim();
    let words: Vec<&str> =
        text.split(|c: char| c.is_whitespace() || ",;[]{}".contains(c)).filter(|word| !word.is_empty()).collect();
    let mut kinds: Vec<char> = text.chars().collect();
    kinds.sort_unstable();
    kinds.dedup();
    if text.chars().all(|c| c.is_ascii_hexdigit()) && kinds.len() > 2 {
        Some((OtherKind::HexDigits, text.len()))
    } else if words.len() > 1 && words.iter().all(|word| word.parse::<f64>().is_ok()) {
        Some((OtherKind::Numbers, words.len()))
    } else {
        (kinds.len() <= 4 && text.chars().count() > kinds.len()).then(|| (OtherKind::Characters, text.chars().count()))
    }
}
