//! How a stored format spells the variants of a live enum. A new variant has no name in an old format.

/// The reason why stored data is invalid. It completes the sentence "it is damaged: …".
pub(super) type Fault = &'static str;

/// The message for `expect` where a value is written in the newest version, which must have a name for it.
pub(super) const HOLDS_EVERYTHING: &str = "the newest version can hold every live value";

/// A table of an enum's variants and their stored names.
pub(super) struct Names<T: 'static> {
    pub known: &'static [(T, &'static str)],
    /// The error for a name that is not in the table.
    pub unknown: Fault,
}

impl<T: Copy + PartialEq> Names<T> {
    pub fn read(&self, name: &str) -> Result<T, Fault> {
        self.known.iter().find(|&&(_, known)| known == name).map(|&(value, _)| value).ok_or(self.unknown)
    }

    /// Returns the stored name, or `None` for a variant that is newer than this format.
    pub fn write(&self, value: T) -> Option<String> {
        self.known.iter().find(|&&(known, _)| known == value).map(|&(_, name)| name.into())
    }
}
