//! A log inside a replay: `[tick, "press north"]` and so on.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    maze::Direction,
    setup::{self, Intent, Ticks},
    storage::{ReplayError, names::Fault},
};

const LONGEST: u32 = 24 * 60 * 60 * Ticks::PER_SECOND;
const DIRECTION_NAMES: [&str; 4] = ["north", "east", "south", "west"];

#[derive(Serialize, Deserialize)]
pub struct Log(Vec<(u32, NamedIntent)>);

/// Each name is parsed as it is read, so that a million of them are never held as text.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct NamedIntent(Intent);

pub fn read_length(ticks: u32) -> Result<Ticks, ReplayError> {
    if ticks > LONGEST { Err(ReplayError::TooLarge) } else { Ok(Ticks(ticks)) }
}

impl Log {
    pub fn read(self) -> Result<Arc<setup::Log>, Fault> {
        if !self.0.is_sorted_by_key(|&(tick, _)| tick) {
            return Err("its intents are out of order");
        }
        Ok(Arc::new(setup::Log(self.0.into_iter().map(|(tick, named)| (Ticks(tick), named.0)).collect())))
    }

    pub fn write(log: &setup::Log) -> Self {
        Self(log.0.iter().map(|&(tick, intent)| (tick.0, NamedIntent(intent))).collect())
    }
}

impl From<NamedIntent> for String {
    fn from(NamedIntent(intent): NamedIntent) -> Self {
        match intent {
            Intent::Press(direction) => format!("press {}", DIRECTION_NAMES[direction as usize]),
            Intent::Release(direction) => format!("release {}", DIRECTION_NAMES[direction as usize]),
            Intent::LetGo => "let-go".into(),
            Intent::SetRobotSpeed(speed) => format!("speed {speed}"),
            Intent::Assist => "assist".into(),
            Intent::Resign => "resign".into(),
            Intent::Reset => "reset".into(),
        }
    }
}

impl TryFrom<String> for NamedIntent {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let direction = |name| Some(Direction::ALL[DIRECTION_NAMES.iter().position(|&known| known == name)?]);
        let intent = match name.split_once(' ').unwrap_or((&name, "")) {
            ("press", way) => direction(way).map(Intent::Press),
            ("release", way) => direction(way).map(Intent::Release),
            ("speed", speed) => speed.parse().ok().map(Intent::SetRobotSpeed),
            ("let-go", "") => Some(Intent::LetGo),
            ("assist", "") => Some(Intent::Assist),
            ("resign", "") => Some(Intent::Resign),
            // Only a program has this, and so only version 2.
            ("reset", "") => Some(Intent::Reset),
            _ => None,
        };
        intent.map(Self).ok_or("one of its intents is unknown")
    }
}
