//! Version 3, the newest. Each of its types has the fields of version 2, and some more.

mod replay;

pub(super) use replay::{Additions, Replay};
