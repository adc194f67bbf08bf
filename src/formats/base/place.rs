//! A position in a text file, for error messages.

use super::message::Message;

/// A line and a column, both counted from 1, as an editor counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::formats) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn message(self) -> Message {
        Message::new("read-place").text("line", self.line).text("column", self.column)
    }
}
