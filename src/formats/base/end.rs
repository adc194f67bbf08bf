//! The two ends of a route, as messages name them.

use super::message::Message;

/// The start or the goal of a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Start,
    Goal,
}

impl End {
    pub(in crate::formats) fn name(self) -> Message {
        Message::new(if self == Self::Start { "read-end-start" } else { "read-end-goal" })
    }
}

/// Makes the message that the start, a goal or a robot (`what`) cannot stand on its cell, because of `cause`.
pub(in crate::formats) fn cannot_place(what: Message, cause: Message) -> Message {
    Message::new("read-cannot-place").phrase("end", what).phrase("cause", cause)
}
