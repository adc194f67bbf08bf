//! The six kinds of terrain, and sets of them.

use std::{fmt, str::FromStr};

use super::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TerrainKind {
    Mud,
    Ice,
    Bridges,
    Arrows,
    Portals,
    Doors,
}

/// A set of kinds of terrain. Its text form is a list such as `mud,ice`, or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct TerrainMix(u8);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is no terrain; list any of {all}", all = TerrainMix::ALL)]
pub(crate) struct UnknownTerrain(String);

impl TerrainKind {
    /// Share codes depend on this order.
    pub const ALL: [Self; 6] = [Self::Mud, Self::Ice, Self::Bridges, Self::Arrows, Self::Portals, Self::Doors];

    /// The kind of terrain that `tile` belongs to. Floor belongs to none.
    pub fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Floor => None,
            Tile::Mud => Some(Self::Mud),
            Tile::Ice => Some(Self::Ice),
            Tile::Bridge => Some(Self::Bridges),
            Tile::Arrow(_) => Some(Self::Arrows),
            Tile::Portal(_) => Some(Self::Portals),
            Tile::Key(_) | Tile::Door(_) => Some(Self::Doors),
        }
    }

    pub fn name(self) -> &'static str {
        ["mud", "ice", "bridges", "arrows", "portals", "doors"][self as usize]
    }
}

impl TerrainMix {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11_1111);

    /// Reads a set that has a bit for each of [`TerrainKind::ALL`], starting with the lowest bit.
    pub fn from_bits(bits: u8) -> Self {
        Self(bits & Self::ALL.0)
    }

    pub fn bits(self) -> u8 {
        self.0
    }

    pub fn has(self, kind: TerrainKind) -> bool {
        self.0 & 1 << kind as u8 != 0
    }

    pub fn toggle(&mut self, kind: TerrainKind) {
        self.0 ^= 1 << kind as u8;
    }

    pub fn kinds(self) -> impl Iterator<Item = TerrainKind> {
        TerrainKind::ALL.into_iter().filter(move |&kind| self.has(kind))
    }
}

impl From<TerrainKind> for TerrainMix {
    fn from(kind: TerrainKind) -> Self {
        Self(1 << kind as u8)
    }
}

impl FromIterator<TerrainKind> for TerrainMix {
    fn from_iter<I: IntoIterator<Item = TerrainKind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8))
    }
}

impl fmt::Display for TerrainMix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.kinds().map(TerrainKind::name).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(",")) }
    }
}

impl FromStr for TerrainMix {
    type Err = UnknownTerrain;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::NONE);
        }
        let named = |name: &str| {
            let kind = TerrainKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name));
            kind.ok_or_else(|| UnknownTerrain(name.into()))
        };
        text.split(',').map(str::trim).map(named).collect()
    }
}
