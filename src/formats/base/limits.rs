//! Limits on the size of a maze file. docs/formats.md lists them too.

/// The largest file that is read, in bytes.
pub(in crate::formats) const MAX_FILE_BYTES: u64 = 256 << 20;
/// The most lines that are read, not counting blank ones. Any maze that the window can play takes fewer, in any format.
pub(in crate::formats) const MOST_LINES: usize = 12_000_000;
/// How many bytes of a text, blank lines aside, are looked at to detect its format.
pub(in crate::formats) const SAMPLE_BYTES: usize = 1 << 20;

/// The largest level file or pack that is read, in bytes. The map of a million cells in one column takes 12 MB.
pub(in crate::formats) const MAX_LEVEL_BYTES: usize = 16 << 20;
pub(crate) const MOST_LEVELS_IN_A_PACK: usize = 200;
