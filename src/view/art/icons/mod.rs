//! The icons of the gadgets, perks and wagers of Rush. Each kind has a table that is keyed by the upgrade's name.

mod gadgets;
mod perks;
mod wagers;

use crate::{
    rush::Upgrade,
    view::{Rgb, Theme, pen::Pen},
};

/// The centre of a picture.
const MIDDLE: [f32; 2] = [50.0, 50.0];

/// The picture of one upgrade.
pub struct Icon {
    /// The name of the upgrade.
    name: &'static str,
    hue: Hue,
    draw: fn(&mut Pen, Inks),
}

/// The main colour of an icon. Each theme has a shade of it that stands out from its panels.
#[derive(Clone, Copy)]
enum Hue {
    Red,
    Orange,
    Gold,
    Green,
    Teal,
    Ice,
    Blue,
    Purple,
    Pink,
    Brown,
}

/// The colours with which an icon is drawn.
#[derive(Clone, Copy)]
struct Inks {
    main: Rgb,
    /// A neutral colour for metal parts and highlights. It is light in a dark theme, and dark in a light one.
    trim: Rgb,
    /// The colour of the details that are cut out of a shape.
    paper: Rgb,
    /// The colour of sparks and coins.
    gold: Rgb,
    wood: Rgb,
}

const fn icon(name: &'static str, hue: Hue, draw: fn(&mut Pen, Inks)) -> Icon {
    Icon { name, hue, draw }
}

impl Icon {
    pub fn of(upgrade: Upgrade) -> &'static Self {
        let mut icons = [gadgets::ICONS, perks::ICONS, wagers::ICONS].into_iter().flatten();
        icons.find(|icon| icon.name == upgrade.name()).expect("a test checks that every upgrade has an icon")
    }

    pub fn colour(&self, theme: &Theme) -> Rgb {
        match self.hue {
            Hue::Red => theme.player,
            Hue::Orange => theme.flame,
            Hue::Gold => theme.star,
            Hue::Green => theme.route,
            Hue::Teal => theme.monsters[1],
            Hue::Ice => theme.tiles.glint,
            Hue::Blue => theme.badges[3],
            Hue::Purple => theme.monsters[0],
            Hue::Pink => theme.monsters[3],
            Hue::Brown => theme.tiles.ripple,
        }
    }

    pub(super) fn draw(&self, pen: &mut Pen, theme: &Theme) {
        let main = self.colour(theme);
        let inks = Inks { main, trim: theme.text, paper: theme.panel, gold: theme.star, wood: theme.tiles.ripple };
        (self.draw)(pen, inks);
    }
}

#[cfg(test)]
mod tests {
    use bevy::prelude::*;

    use super::*;
    use crate::{settings::ThemeName, view::Figure};

    /// Returns which pixels of a small icon stand out from the panel behind it, whatever their colour.
    fn silhouette(upgrade: Upgrade, theme: &Theme) -> Vec<bool> {
        let brightness = |colour: Rgb| Color::from(colour).to_linear().luminance() + 0.05;
        let stands_out = |[red, green, blue, alpha]: [u8; 4]| {
            let seen = theme.panel.mix(Rgb([red, green, blue]), f32::from(alpha) / 255.0);
            let ratio = brightness(seen) / brightness(theme.panel);
            ratio.max(ratio.recip()) >= 1.8
        };
        Figure::Upgrade(upgrade).draw(theme, 28, 0.0, default()).pixels.into_iter().map(stands_out).collect()
    }

    #[test]
    fn the_tables_have_one_icon_for_each_upgrade_and_no_others() {
        let icons = [gadgets::ICONS, perks::ICONS, wagers::ICONS].into_iter().flatten();
        let mut drawn: Vec<_> = icons.map(|icon| icon.name).collect();
        let mut wanted: Vec<_> = Upgrade::all().map(Upgrade::name).collect();
        drawn.sort_unstable();
        wanted.sort_unstable();
        assert_eq!(drawn, wanted);
    }

    #[test]
    fn every_small_icon_is_bold_and_has_a_shape_of_its_own_in_every_theme() {
        for name in ThemeName::ALL {
            let theme = Theme::named(name);
            let shapes: Vec<_> = Upgrade::all().map(|upgrade| (upgrade, silhouette(upgrade, &theme))).collect();
            for (index, (upgrade, shape)) in shapes.iter().enumerate() {
                let inked = shape.iter().filter(|&&is_inked| is_inked).count();
                assert!(inked >= 100, "{name:?}: {upgrade:?} has only {inked} pixels");
                for (other, other_shape) in &shapes[..index] {
                    let differences = shape.iter().zip(other_shape).filter(|(one, other)| one != other).count();
                    assert!(differences >= 60, "{name:?}: {upgrade:?} and {other:?} differ in {differences} pixels");
                }
            }
        }
    }
}
