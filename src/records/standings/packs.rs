//! How the player stands on the levels of packs and of friends.

use std::collections::HashMap;

use super::LevelStanding;
use crate::{
    records::Record,
    setup::{LevelId, Origin, Pack},
};

/// The standing on each level that has been played, under the id of its content.
#[derive(Clone, Debug, Default)]
pub struct PackProgress(HashMap<LevelId, LevelStanding>);

impl PackProgress {
    /// Test runs do not count, because the editor shows the best route.
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Self {
        Self::counting(records, |origin| *origin != Origin::Editor)
    }

    /// Returns the standings in test runs alone.
    pub fn in_tests(records: &[Record]) -> Self {
        Self::counting(records, |origin| *origin == Origin::Editor)
    }

    fn counting<'a>(records: impl IntoIterator<Item = &'a Record>, counts: impl Fn(&Origin) -> bool) -> Self {
        let mut standings = HashMap::<_, LevelStanding>::new();
        for record in records {
            if let Some(tag) = record.about.contest.custom_level().filter(|tag| counts(&tag.origin)) {
                standings.entry(tag.id).or_default().add(record, true);
            }
        }
        Self(standings)
    }

    pub fn on(&self, level: LevelId) -> LevelStanding {
        self.0.get(&level).copied().unwrap_or_default()
    }

    pub fn stars_in(&self, pack: &Pack) -> usize {
        pack.playable().map(|level| self.on(level.id).stars.count()).sum()
    }
}
