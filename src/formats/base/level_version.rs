//! The two values with which a level file says what it is.

/// The value of a level's `format` key.
pub(in crate::formats) const LEVEL_FORMAT: &str = "maze-race-level";
/// The value of a level's `version` key.
pub(in crate::formats) const LEVEL_VERSION: i64 = 1;
