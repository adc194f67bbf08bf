//! A log inside a replay: `[tick, "press north"]` and so on.

use std::{marker::PhantomData, sync::Arc};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::read_speed;
use crate::{
    maze::Direction,
    setup::{self, Intent, Ticks},
    storage::{
        ReplayError,
        names::{Fault, Names},
    },
};

/// The greatest length of a round, which is 24 hours of ticks.
const MOST_TICKS: u32 = 24 * 60 * 60 * Ticks::PER_SECOND;
const UNKNOWN_INTENT: Fault = "one of its intents is unknown";
const DIRECTIONS: Names<Direction> = Names {
    known: &[
        (Direction::North, "north"),
        (Direction::East, "east"),
        (Direction::South, "south"),
        (Direction::West, "west"),
    ],
    unknown: UNKNOWN_INTENT,
};

/// The intents that one version of the format has names for.
pub trait IntentNames {
    fn read(name: &str) -> Result<Intent, Fault>;

    /// Returns `None` for an intent that came after this version.
    fn write(intent: Intent) -> Option<String>;
}

/// The intents of version 1.
pub struct Intents;

/// A log whose intents are spelt by `Version`.
#[derive(Serialize, Deserialize)]
#[serde(bound = "Version: IntentNames")]
pub struct Log<Version = Intents>(Vec<(u32, NamedIntent<Version>)>);

/// An intent whose name is parsed as it is read, so that a million names are never held as text.
struct NamedIntent<Version>(Intent, PhantomData<Version>);

/// Reads the length of a round, and rejects one of more than a day.
pub fn read_length(ticks: u32) -> Result<Ticks, ReplayError> {
    if ticks > MOST_TICKS { Err(ReplayError::TooLarge) } else { Ok(Ticks(ticks)) }
}

impl<Version: IntentNames> Log<Version> {
    pub fn read(self) -> Result<Arc<setup::Log>, Fault> {
        if !self.0.is_sorted_by_key(|&(tick, _)| tick) {
            return Err("its intents are out of order");
        }
        Ok(Arc::new(setup::Log(self.0.into_iter().map(|(tick, named)| (Ticks(tick), named.0)).collect())))
    }

    pub fn write(log: &setup::Log) -> Option<Self> {
        let entry = |&(tick, intent): &(Ticks, Intent)| {
            Version::write(intent).map(|_| (tick.0, NamedIntent(intent, PhantomData)))
        };
        log.0.iter().map(entry).collect::<Option<_>>().map(Self)
    }
}

impl<Version: IntentNames> Serialize for NamedIntent<Version> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Version::write(self.0).serialize(serializer)
    }
}

impl<'de, Version: IntentNames> Deserialize<'de> for NamedIntent<Version> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let intent = Version::read(&name).map_err(de::Error::custom)?;
        Ok(Self(intent, PhantomData))
    }
}

impl IntentNames for Intents {
    fn read(name: &str) -> Result<Intent, Fault> {
        match name.split_once(' ').unwrap_or((name, "")) {
            ("press", way) => DIRECTIONS.read(way).map(Intent::Press),
            ("release", way) => DIRECTIONS.read(way).map(Intent::Release),
            ("speed", number) => read_speed(number.parse().map_err(|_| UNKNOWN_INTENT)?).map(Intent::SetRobotSpeed),
            ("let-go", "") => Ok(Intent::LetGo),
            ("assist", "") => Ok(Intent::Assist),
            ("resign", "") => Ok(Intent::Resign),
            _ => Err(UNKNOWN_INTENT),
        }
    }

    fn write(intent: Intent) -> Option<String> {
        Some(match intent {
            Intent::Press(direction) => format!("press {}", DIRECTIONS.write(direction)?),
            Intent::Release(direction) => format!("release {}", DIRECTIONS.write(direction)?),
            // This formatting keeps the decimal point of a whole number: `speed 3.0`.
            Intent::SetRobotSpeed(speed) => format!("speed {:?}", speed.cells_per_second()),
            Intent::LetGo => "let-go".into(),
            Intent::Assist => "assist".into(),
            Intent::Resign => "resign".into(),
            _ => return None,
        })
    }
}
