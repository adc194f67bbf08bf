//! The contest of a stored run in a room. A room's matches are run by its host, and only their replays come here.

use super::{Achievement, ContestRules, ContestTerms, casual::Casual};
use crate::{
    matches::Series,
    records::Record,
    setup::{MatchOptions, Mode},
    words::Words,
};

pub struct Room;

/// Whatever is played again on a room's maze is casual.
impl ContestRules for Room {
    fn terms(&self) -> ContestTerms {
        Casual.terms()
    }

    fn new_match(&self, options: &MatchOptions, records: &[Record]) -> Series {
        Casual.new_match(options, records)
    }

    fn name(&self, _: Mode, words: &Words) -> String {
        words.get("room")
    }

    fn moment(&self, _: &Series, _: &Record, _: &[Record]) -> Option<Achievement> {
        None
    }
}
