//! The guests of a party, and how they have done.

use serde::{Deserialize, Serialize};

use crate::{
    setup::{self, Badge, KeySet, Ticks},
    storage::names::{Fault, Names},
};

const BADGES: Names<Badge> = Names {
    known: &[
        (Badge::Circle, "circle"),
        (Badge::Triangle, "triangle"),
        (Badge::Hexagon, "hexagon"),
        (Badge::Square, "square"),
        (Badge::Star, "star"),
        (Badge::Heart, "heart"),
    ],
    unknown: "one of its badges is unknown",
};

const KEY_SETS: Names<KeySet> = Names {
    known: &[(KeySet::Arrows, "arrows"), (KeySet::Wasd, "wasd"), (KeySet::Ijkl, "ijkl"), (KeySet::NumberPad, "pad")],
    unknown: "one of its sets of keys is unknown",
};

#[derive(Serialize, Deserialize)]
pub struct Guest {
    name: String,
    badge: String,
    controls: Option<Controls>,
    head_start: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Controls {
    Keys(String),
    Gamepad(u8),
    Mouse,
}

impl Guest {
    pub fn read(self) -> Result<setup::Guest, Fault> {
        let head_start = Ticks(self.head_start);
        if head_start > setup::Guest::LONGEST_HEAD_START {
            return Err("one of its head starts is too long");
        }
        let controls = match self.controls {
            Some(Controls::Keys(keys)) => Some(setup::Controls::Keys(KEY_SETS.read(&keys)?)),
            Some(Controls::Gamepad(number)) => Some(setup::Controls::Pad(number.into())),
            Some(Controls::Mouse) => Some(setup::Controls::Mouse),
            None => None,
        };
        Ok(setup::Guest { name: self.name, badge: BADGES.read(&self.badge)?, controls, head_start })
    }

    pub fn write(guest: &setup::Guest) -> Option<Self> {
        let controls = match guest.controls {
            Some(setup::Controls::Keys(keys)) => Some(Controls::Keys(KEY_SETS.write(keys)?)),
            Some(setup::Controls::Pad(number)) => Some(Controls::Gamepad(number.try_into().unwrap_or(u8::MAX))),
            Some(setup::Controls::Mouse) => Some(Controls::Mouse),
            None => None,
        };
        Some(Self {
            name: guest.name.clone(),
            badge: BADGES.write(guest.badge)?,
            controls,
            head_start: guest.head_start.0,
        })
    }
}

/// How one seat did in one round. Handicaps are worked out from this.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Showing {
    won: bool,
    cost: u32,
    hesitation: u32,
}

impl Showing {
    pub fn read(self) -> setup::SeatPerformance {
        setup::SeatPerformance { has_won: self.won, cost: self.cost, hesitation: self.hesitation }
    }

    pub fn write(showing: setup::SeatPerformance) -> Self {
        Self { won: showing.has_won, cost: showing.cost, hesitation: showing.hesitation }
    }
}
