//! The layout of a level code, which its reader and its writer share. docs/workshop.md describes it. A released layout
//! never changes.

use std::sync::LazyLock;

use data_encoding::Specification;

/// A code is this prefix, its version, a hyphen, and its bytes in Base64 for URLs.
pub(in crate::formats) const PREFIX: &str = "MRL";
pub(in crate::formats) const VERSION: char = '1';
/// The bytes of the number that gives a code's length, and of the number that gives a board's width.
pub(in crate::formats) const NUMBER_BYTES: usize = 3;

/// A cell is stored as one byte: four times the index of its mark here, plus 1 if it is open to the east, plus 2 if it is
/// open to the south.
pub(in crate::formats) const MARKS: &[u8; 24] = b" ~=x^>v<@%&abcABCSGR234#";

/// The characters of most English names and hints. A text is stored as if it were Base64 in this alphabet, after spaces
/// have been added to fill its last group of four.
pub(in crate::formats) static COMMON_CHARACTERS: LazyLock<data_encoding::Encoding> = LazyLock::new(|| {
    let symbols = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.,:;!?'-&()".into();
    Specification { symbols, ..Specification::new() }.encoding().expect("there are 64 different symbols")
});

/// How the value of a key is stored.
#[derive(Clone, Copy)]
pub(in crate::formats) enum Encoding {
    /// The key has exactly this value, which therefore takes no room.
    Word(&'static str),
    /// The value is a text of [`COMMON_CHARACTERS`], which take six bits each.
    SixBits,
    Utf8,
    /// UTF-16 takes two bytes for a Chinese character, where UTF-8 takes three.
    Utf16,
    /// The value is Base64, and its bytes are stored.
    Bytes,
}

/// A key is stored as its index here. Unless its encoding is a word, the length of its value and the value follow.
pub(in crate::formats) const KEYS: [(&str, Encoding); 28] = [
    ("mode", Encoding::Word("race")),
    ("mode", Encoding::Word("duel")),
    ("mode", Encoding::Word("chase")),
    ("robot", Encoding::Word("oracle")),
    ("robot", Encoding::Word("explorer")),
    ("robot", Encoding::Word("learner")),
    ("world", Encoding::Word("garden")),
    ("world", Encoding::Word("marsh")),
    ("world", Encoding::Word("glacier")),
    ("world", Encoding::Word("foundry")),
    ("world", Encoding::Word("vault")),
    ("world", Encoding::Word("core")),
    ("fog", Encoding::Word("true")),
    ("blocks", Encoding::Word("true")),
    ("name", Encoding::SixBits),
    ("help", Encoding::SixBits),
    ("name", Encoding::Utf8),
    ("help", Encoding::Utf8),
    ("chinese.name", Encoding::Utf16),
    ("chinese.help", Encoding::Utf16),
    ("speed", Encoding::Utf8),
    ("monsters", Encoding::Utf8),
    ("seed", Encoding::Utf8),
    ("mode", Encoding::Utf8),
    ("robot", Encoding::Utf8),
    ("world", Encoding::Utf8),
    ("fog", Encoding::Utf8),
    ("ghost", Encoding::Bytes),
];
/// The values of these keys are numbers or booleans in a level file.
pub(in crate::formats) const UNQUOTED_KEYS: [&str; 4] = ["speed", "monsters", "fog", "blocks"];
/// This byte follows the last key.
pub(in crate::formats) const END_OF_KEYS: u8 = u8::MAX;
/// A value's length takes one byte if it is below this. Otherwise this byte is followed by [`NUMBER_BYTES`] more.
pub(in crate::formats) const LONG_VALUE: u8 = u8::MAX;
