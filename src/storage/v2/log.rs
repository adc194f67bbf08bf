//! A log of version 2, which adds the intent `reset` for programs.

use crate::{
    setup::Intent,
    storage::{
        names::Fault,
        v1::{self, IntentNames},
    },
};

const RESET: &str = "reset";

pub type Log = v1::Log<Intents>;

/// The intents of version 2.
pub struct Intents;

impl IntentNames for Intents {
    fn read(name: &str) -> Result<Intent, Fault> {
        if name == RESET { Ok(Intent::Reset) } else { v1::Intents::read(name) }
    }

    fn write(intent: Intent) -> Option<String> {
        if intent == Intent::Reset { Some(RESET.into()) } else { v1::Intents::write(intent) }
    }
}
