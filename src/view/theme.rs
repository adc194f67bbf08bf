//! The colours of everything, as data in `assets/themes`.

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    maze::Tile,
    records::standings::{Medal, Persona, Rank},
    rush::Hat,
    settings::{Settings, ThemeName},
    setup::{Badge, WorldName},
};

#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub background: Rgb,
    pub panel: Rgb,
    /// The colour of a card or a button that is under the pointer or has the focus.
    pub raised: Rgb,
    pub selected: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
    pub text: Rgb,
    pub dim: Rgb,
    pub player: Rgb,
    pub robot: Rgb,
    pub route: Rgb,
    /// The colour of text and outlines that must be noticed.
    pub accent: Rgb,
    /// The colour of the main button, and of good news.
    pub button: Rgb,
    /// The colour of text on the main button.
    pub on_button: Rgb,
    pub fog: Rgb,
    pub medals: [Rgb; Medal::ALL.len()],
    pub flame: Rgb,
    pub monsters: [Rgb; 4],
    pub badges: [Rgb; Badge::ALL.len()],
    heat_far: Rgb,
    heat_mid: Rgb,
    heat_near: Rgb,
    pub star: Rgb,
    pub tiles: TileColours,
    worlds: [WorldColours; WorldName::ALL.len()],
    ranks: [Rgb; Rank::ALL.len()],
    /// The rival whose colours have been applied by [`Theme::with`], if any.
    #[serde(skip)]
    pub persona: Option<Persona>,
    /// The hat that the player's figure wears.
    #[serde(skip)]
    pub hat: Option<Hat>,
}

/// The colours that one world of the campaign replaces.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldColours {
    floor: Rgb,
    wall: Rgb,
    rival: Rgb,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TileColours {
    mud: Rgb,
    pub ripple: Rgb,
    ice: Rgb,
    pub glint: Rgb,
    deck: Rgb,
    pub rail: Rgb,
    arrow: Rgb,
    /// The colour of the portals of each emblem.
    portals: [Rgb; 3],
    /// The colour of the key and the doors of each emblem.
    keys: [Rgb; 3],
}

impl TileColours {
    pub fn colour_of(&self, tile: Tile) -> Option<Rgb> {
        match tile {
            Tile::Floor => None,
            Tile::Mud => Some(self.mud),
            Tile::Ice => Some(self.ice),
            Tile::Bridge => Some(self.deck),
            Tile::Arrow(_) => Some(self.arrow),
            Tile::Portal(emblem) => Some(self.portals[emblem as usize]),
            Tile::Key(emblem) | Tile::Door(emblem) => Some(self.keys[emblem as usize]),
        }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::named(Settings::default().theme)
    }
}

impl Theme {
    pub fn named(name: ThemeName) -> Self {
        let text = match name {
            ThemeName::Dark => include_str!("../../assets/themes/dark.toml"),
            ThemeName::Light => include_str!("../../assets/themes/light.toml"),
            ThemeName::Bright => include_str!("../../assets/themes/bright.toml"),
            ThemeName::HighContrast => include_str!("../../assets/themes/high-contrast.toml"),
        };
        toml::from_str(text).expect("the embedded themes are tested")
    }

    pub fn in_world(&self, world: WorldName) -> Self {
        let WorldColours { floor, wall, rival } = self.worlds[world as usize];
        Self { floor, wall, robot: rival, persona: Some(Persona::World(world)), ..self.clone() }
    }

    /// Returns this theme with a rival's colour, and with the floor and walls of its world if it has one.
    pub fn with(&self, persona: Option<Persona>) -> Self {
        match persona {
            None => self.clone(),
            Some(Persona::World(world)) => self.in_world(world),
            Some(Persona::Rank(rank)) => Self { robot: self.ranks[rank as usize], persona, ..self.clone() },
        }
    }

    pub fn wearing(&self, hat: Option<Hat>) -> Self {
        Self { hat, ..self.clone() }
    }

    pub fn confetti(&self) -> [Rgb; 4] {
        [self.star, self.player, self.route, self.robot]
    }

    /// Returns the colour of a cell that waits to be expanded in one of the Lab's searches.
    pub fn open_cell(&self) -> Rgb {
        self.floor.mix(self.monsters[1], 0.38)
    }

    /// Returns the colour of the strip below a wall. No shadow would show on a black floor, so there the strip is drawn
    /// as the wall's own side.
    pub fn shadow(&self) -> Rgb {
        match self.floor.0[1] {
            0 => self.floor.mix(self.wall, 0.28),
            129.. => self.floor.mix(self.wall, 0.2),
            _ => self.floor.mix(Rgb([0; 3]), 0.65),
        }
    }

    /// Returns the theme for a round in fog. A dark floor is lightened, so that it stands out from the fog round it.
    pub fn for_fog(self) -> Self {
        let is_dark = self.floor.0[1] <= 128;
        Self { floor: self.floor.mix(self.wall, if is_dark { 0.13 } else { 0.0 }), ..self }
    }

    /// Returns the colour of every other cell of the floor, which makes cells easy to count.
    pub fn chequer(&self, floor: Rgb) -> Rgb {
        floor.mix(self.wall, 0.04)
    }

    /// Returns the colour of a route that has numbers written on it.
    pub fn route_under_text(&self) -> Rgb {
        self.floor.mix(self.route, 0.41)
    }

    /// Returns the colour of a solid block. A whole cell in the colour of a thin wall would outshine the figures.
    pub fn block(&self) -> Rgb {
        self.floor.mix(self.wall, 0.5)
    }

    /// Returns the heat map's colour. `farness` is 0 at the exit and 1 at the farthest cell.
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
    /// Returns this colour moved `share` of the way to `other`.
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| f32::from(self.0[i]).lerp(other.0[i].into(), share).round() as u8))
    }

    pub fn rgba(self) -> [u8; 4] {
        self.with_opacity(u8::MAX)
    }

    pub fn with_opacity(self, opacity: u8) -> [u8; 4] {
        let [red, green, blue] = self.0;
        [red, green, blue, opacity]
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

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the contrast ratio as WCAG defines it.
    fn contrast(one: Rgb, other: Rgb) -> f32 {
        let [one, other] = [one, other].map(|colour| Color::from(colour).to_linear().luminance() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn fog_is_darker_than_every_floor() {
        let brightness = |colour: Rgb| Color::from(colour).to_linear().luminance();
        for name in ThemeName::ALL {
            for persona in WorldName::ALL.map(|world| Some(Persona::World(world))).into_iter().chain([None]) {
                let theme = Theme::named(name).with(persona).for_fog();
                assert!(brightness(theme.fog) < 0.25 * brightness(theme.floor), "{name:?}, {persona:?}");
            }
        }
    }

    #[test]
    fn all_text_has_a_contrast_of_at_least_four_and_a_half() {
        for name in ThemeName::ALL {
            let plain = Theme::named(name);
            let personas = WorldName::ALL.map(Persona::World).into_iter().chain(Rank::ALL.map(Persona::Rank));
            for t in personas.map(Some).chain([None]).map(|persona| plain.with(persona)) {
                let heat = (0..=10).map(|tenths| t.heat(tenths as f32 / 10.0));
                let under_text = heat.chain([
                    t.background,
                    t.panel,
                    t.raised,
                    t.selected,
                    t.floor,
                    t.open_cell(),
                    t.route_under_text(),
                    t.tiles.mud,
                    t.tiles.ice,
                ]);
                let coloured = [t.dim, t.player, t.robot, t.route, t.accent]
                    .into_iter()
                    .chain(t.badges)
                    .flat_map(|ink| [(ink, t.background), (ink, t.panel)]);
                for (ink, paper) in under_text.map(|paper| (t.text, paper)).chain(coloured).chain([
                    (t.dim, t.raised),
                    (t.on_button, t.button),
                    (t.wall, t.floor),
                    (t.wall, t.tiles.mud),
                    (t.wall, t.tiles.ice),
                ]) {
                    assert!(contrast(ink, paper) >= 4.5, "{name:?}: {ink:?} on {paper:?} is {}", contrast(ink, paper));
                }
            }
        }
    }
}
