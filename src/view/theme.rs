//! The colours of everything, as data in `assets/themes`.

use bevy::prelude::*;
use serde::Deserialize;

#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub background: Rgb,
    pub panel: Rgb,
    /// A card or a button that is under the pointer or has the focus.
    pub raised: Rgb,
    pub selected: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
    pub text: Rgb,
    pub dim: Rgb,
    pub player: Rgb,
    pub robot: Rgb,
    pub route: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    pub monsters: [Rgb; 4],
    heat_far: Rgb,
    heat_mid: Rgb,
    heat_near: Rgb,
}

impl Default for Theme {
    fn default() -> Self {
        toml::from_str(include_str!("../../assets/themes/dark.toml")).expect("the embedded theme is tested")
    }
}

impl Theme {
    /// A whole cell in the colour of a thin wall would outshine the figures.
    pub fn block(&self) -> Rgb {
        self.floor.mix(self.wall, 0.5)
    }

    /// The heat map's colour, from 0 at the exit to 1 at the farthest cell.
    pub fn heat(&self, farness: f32) -> Rgb {
        if farness < 0.5 {
            self.heat_near.mix(self.heat_mid, farness * 2.0)
        } else {
            self.heat_mid.mix(self.heat_far, farness * 2.0 - 1.0)
        }
    }
}

/// An opaque sRGB colour, written `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// This colour moved `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| f32::from(self.0[i]).lerp(other.0[i].into(), share).round() as u8))
    }

    pub fn rgba(self) -> [u8; 4] {
        let [red, green, blue] = self.0;
        [red, green, blue, u8::MAX]
    }
}

impl TryFrom<String> for Rgb {
    type Error = bevy::color::HexColorError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Srgba::hex(text).map(|colour| Self(colour.to_u8_array_no_alpha()))
    }
}

impl From<Rgb> for Color {
    fn from(Rgb([red, green, blue]): Rgb) -> Self {
        Self::srgb_u8(red, green, blue)
    }
}
