//! The typeface and the few styles that the screens use.

use bevy_egui::egui::{
    Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, epaint::text::VariationCoords,
};

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    bold: bool,
}

impl Style {
    pub const TITLE: Self = Self::bold(52.0);
    pub const CLOCK: Self = Self::bold(34.0);
    pub const HEADLINE: Self = Self::bold(26.0);
    pub const HEADING: Self = Self::bold(20.0);
    pub const LABEL: Self = Self::plain(16.0);
    pub const CHOICE: Self = Self::bold(14.0);
    pub const SMALL: Self = Self::plain(14.0);

    pub const fn plain(size: f32) -> Self {
        Self { size, bold: false }
    }

    pub const fn bold(size: f32) -> Self {
        Self { size, bold: true }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn font(self) -> FontId {
        // The slot for monospace holds the bold face. Unlike a named family, it exists before `install` takes effect.
        FontId::new(self.size, if self.bold { FontFamily::Monospace } else { FontFamily::Proportional })
    }
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    for (family, name, weight) in [(FontFamily::Proportional, "plain", 480.0), (FontFamily::Monospace, "bold", 700.0)] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let face = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), face.into());
        fonts.families.entry(family).or_default().insert(0, name.into());
    }
    context.set_fonts(fonts);
}
