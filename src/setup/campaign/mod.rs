//! The campaign: six worlds of eight levels, embedded from `assets/levels`.

mod names;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub use names::{Difficulty, LevelName, WorldName};

use super::{Level, MatchOptions, Movement, Speed};
use crate::{
    formats::{self, Hints},
    generate::Seed,
};

pub const LEVELS_A_WORLD: usize = 8;

macro_rules! levels {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../assets/levels/", $name, ".toml")))),*]
    };
}

/// The name and the text of each level, in playing order. Replays are checked against a level by its name. A released
/// level may therefore be moved or reworded, but its name, its map and its rival must never change.
const FILES: [[(&str, &str); LEVELS_A_WORLD]; WorldName::ALL.len()] = [
    levels![
        "first-steps",
        "carrot-rows",
        "snail-shell",
        "apple-tree",
        "false-friend",
        "lucky-clover",
        "watering-can",
        "butterfly"
    ],
    levels![
        "wet-feet",
        "oxbow",
        "stepping-stones",
        "footbridge",
        "boardwalk-knot",
        "will-o-the-wisp",
        "old-turtle",
        "the-last-crumb"
    ],
    levels!["first-slide", "missed-turn", "frozen-pond", "ice-fishing", "igloo", "snowflake", "crevasse", "summit"],
    levels!["one-way", "roundabouts", "conveyor", "factory-floor", "cog", "anvil", "quench-tanks", "spanner"],
    levels![
        "under-the-mat",
        "worth-the-walk",
        "fools-gold",
        "padlock",
        "night-watch",
        "cold-storage",
        "tunnel-job",
        "tumblers-duel"
    ],
    levels!["blink", "island-hopping", "double-take", "rewind", "pinball", "blackout", "atom", "primes-duel"],
];

static LEVELS: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
    let of_world = |(world, files): (WorldName, [_; LEVELS_A_WORLD])| {
        files.into_iter().zip(1..).map(move |((name, text), number)| CampaignLevel::read(name, text, world, number))
    };
    WorldName::ALL
        .into_iter()
        .zip(FILES)
        .flat_map(of_world)
        .map(|level| level.expect("the embedded levels are tested"))
        .collect()
});

/// A level together with its place in the campaign.
#[derive(Debug, PartialEq, Eq)]
pub struct CampaignLevel {
    pub name: LevelName,
    pub world: WorldName,
    /// The level's number within its world, from 1.
    pub number: usize,
    pub level: Arc<Level>,
}

impl CampaignLevel {
    /// Returns every level, in playing order.
    pub fn all() -> &'static [Self] {
        &LEVELS
    }

    /// Returns the levels of `world`, in playing order.
    pub fn of(world: WorldName) -> &'static [Self] {
        &LEVELS[world as usize * LEVELS_A_WORLD..][..LEVELS_A_WORLD]
    }

    pub fn named(name: LevelName) -> Option<&'static Self> {
        LEVELS.iter().find(|level| level.name == name)
    }

    /// Returns the level's index in [`CampaignLevel::all`].
    pub fn index(&self) -> usize {
        self.world as usize * LEVELS_A_WORLD + self.number - 1
    }

    pub fn next(&self) -> Option<&'static Self> {
        LEVELS.get(self.index() + 1)
    }

    /// Returns the single-round match that plays this level at `difficulty`.
    pub fn match_options(&self, difficulty: Difficulty, movement: Movement) -> MatchOptions {
        let mut options = self.level.applied_to(MatchOptions { movement, ..MatchOptions::single_round() });
        // The seed places the keys and the monsters of a Chase.
        options.exact_seed = Some(Seed::from_text(self.name.as_str()));
        let speed = options.rival_speed().cells_per_second() * difficulty.speed_factor();
        *options.rival_speed_mut() = Speed::nearest((speed * 100.0).round() / 100.0);
        options
    }

    /// Returns the level with the keys that its place in the campaign stands for: its world, and the seed of a Chase.
    pub fn as_a_level_of_its_own(&self) -> Level {
        let mut header = self.level.header.clone();
        header.set("world", self.world.to_string());
        if self.level.mode().is_some_and(|mode| mode.terms().has_layout) {
            header.set("seed", self.name.as_str());
        }
        Level::new(Arc::clone(&self.level.board), &header).expect("neither key can have a wrong value")
    }

    fn read(name: &str, text: &str, world: WorldName, number: usize) -> Result<Self, Box<dyn std::error::Error>> {
        let level = Level::from_file(formats::read_bytes(text.as_bytes(), &Hints::default())?)?;
        Ok(Self { name: name.parse()?, world, number, level: Arc::new(level) })
    }
}
