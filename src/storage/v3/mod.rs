//! Version 3, the newest. Each of its types has the fields of version 2, and some more.

mod about;
mod owner;
mod record;
mod replay;

pub(super) use about::About;
pub(super) use owner::Owner;
pub(super) use record::{Progress, Record};
pub(super) use replay::{Additions, Replay};
