//! The values with which a level file, a pack and a level code say what they are.

/// The value of a level's `format` key.
pub(in crate::formats) const LEVEL_FORMAT: &str = "maze-race-level";
/// The `version` of a level that has none of the [`KEYS_OF_VERSION_2`].
pub(in crate::formats) const LEVEL_VERSION: i64 = 1;
pub(in crate::formats) const NEWEST_LEVEL_VERSION: i64 = 2;
pub(in crate::formats) const KEYS_OF_VERSION_2: [&str; 4] = ["world", "seed", "ghost", "blocks"];
/// The mark of a solid block, in a level that says `blocks = true`.
pub(in crate::formats) const BLOCK_MARK: char = '#';

pub(in crate::formats) const PACK_FORMAT: &str = "maze-race-pack";
pub(in crate::formats) const PACK_VERSION: i64 = 1;
