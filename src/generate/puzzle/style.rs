//! The styles of maze, each with its own outlines, rooms and corridors.

use super::outline::{Corners, Cut, Depth};
use crate::maze::TerrainKind;

/// A family of mazes that look alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Rounded beds with winding paths.
    Beds,
    /// Uneven islands with ponds.
    Islands,
    /// Pointed crystals with large rooms and long corridors.
    Crystals,
    /// Toothed machine parts with long corridors.
    Cogs,
    /// Castles with towers, pillars and courtyards.
    Castles,
    /// Rings around a hollow centre.
    Rings,
}

/// The width and height of a room, in cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct RoomSize {
    pub width: u32,
    pub height: u32,
}

impl Style {
    /// How many outlines each style has.
    pub const OUTLINE_COUNT: usize = 4;

    /// The kinds of terrain that are most plentiful in this style. They are those that its world has in the campaign.
    pub fn own_terrain(self) -> &'static [TerrainKind] {
        match self {
            Self::Beds => &[],
            Self::Islands => &[TerrainKind::Mud, TerrainKind::Bridges],
            Self::Crystals => &[TerrainKind::Ice],
            Self::Cogs => &[TerrainKind::Arrows],
            Self::Castles => &[TerrainKind::Doors],
            Self::Rings => &[TerrainKind::Portals],
        }
    }

    /// The cuts that make one of this style's outlines from a rectangle.
    pub(super) fn outline(self, number: usize) -> &'static [Cut] {
        use {Corners::*, Cut::*, Depth::*};
        let outlines: [&[Cut]; Self::OUTLINE_COUNT] = match self {
            Self::Beds => [
                &[Bevel(Outer, Shallow)],
                &[Bevel(Outer, Slight), Bevel(Inner, Shallow)],
                &[Bevel(Rising, Shallow), Bevel(Falling, Slight)],
                &[Bevel(Outer, Slight), Bevel(Inner, Slight), Notch],
            ],
            Self::Islands => [
                &[Bevel(Outer, Shallow), Pond],
                &[Bevel(Rising, Deep), Pond],
                &[Bevel(Falling, Shallow), Bevel(Rising, Slight), Bays],
                &[Bevel(Inner, Shallow), Bevel(Outer, Slight), Pond],
            ],
            Self::Crystals => [
                &[Bevel(Outer, Deep), Bevel(Inner, Shallow)],
                &[Bevel(Inner, Deep), Notch],
                &[Bevel(Falling, Deep), Bevel(Rising, Slight)],
                &[Bevel(Outer, Deep), Pond],
            ],
            Self::Cogs => [
                &[Teeth],
                &[Teeth, Courtyard],
                &[Square(Outer, Shallow), Pillars],
                &[Square(Rising, Shallow), Square(Falling, Slight)],
            ],
            Self::Castles => [
                &[Recesses],
                &[Recesses, Courtyard],
                &[Square(Outer, Shallow), Square(Inner, Shallow)],
                &[Square(Inner, Shallow), Slot, Pillars],
            ],
            Self::Rings => [
                &[Bevel(Outer, Shallow), Bevel(Inner, Shallow), Hub],
                &[Bevel(Outer, Deep), Bevel(Inner, Slight), Hub],
                &[Bevel(Inner, Deep), Bevel(Outer, Slight), Courtyard],
                &[Bevel(Rising, Deep), Bevel(Falling, Slight), Hub],
            ],
        };
        outlines[number % Self::OUTLINE_COUNT]
    }

    /// The sizes from which each room's size is picked.
    pub(super) fn room_sizes(self) -> [RoomSize; 3] {
        let sizes = match self {
            Self::Beds | Self::Islands => [(2, 2), (3, 2), (2, 2)],
            Self::Crystals => [(3, 3), (3, 2), (2, 3)],
            Self::Cogs => [(4, 2), (3, 2), (2, 3)],
            Self::Castles => [(3, 3), (3, 2), (2, 2)],
            Self::Rings => [(2, 2), (3, 2), (2, 3)],
        };
        sizes.map(|(width, height)| RoomSize { width, height })
    }

    /// The chance, in percent, that a corridor is carved straight on without a random choice of direction.
    pub(super) fn straightness(self) -> usize {
        match self {
            Self::Beds | Self::Islands => 10,
            Self::Castles | Self::Rings => 25,
            Self::Crystals | Self::Cogs => 40,
        }
    }
}
