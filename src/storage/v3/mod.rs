//! Version 3, the newest. Each type for a round has the fields of version 2 and some more, and runs of Rush are new.

mod about;
mod level;
mod owner;
mod record;
mod replay;
mod run;

pub(super) use about::About;
pub(super) use owner::Owner;
pub(super) use record::{Progress, Record};
pub(super) use replay::{Additions, Replay};
pub(super) use run::{RunRecord, RunReplay};
