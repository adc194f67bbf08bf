//! The typeface and the few styles that the screens use.

use bevy_egui::egui::{
    Align, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, FontTweak, epaint::text::VariationCoords,
    text::LayoutJob,
};

use crate::platform::{self, FontFace};

/// The size, weight and alignment of text.
#[derive(Clone, Copy)]
pub struct TextStyle {
    /// The size in points, which is never less than [`TextStyle::SMALLEST_SIZE`].
    pub(super) size: f32,
    bold: bool,
    align: Align,
    pub(super) overflow: Overflow,
}

/// What happens to a label that is wider than its room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overflow {
    /// The label continues on more lines, and its element gets taller.
    Wrap,
    /// The label shrinks as far as the smallest size, and is then cut short with an ellipsis.
    Shrink,
    /// The label makes its element wider, even if a row of such elements then has to wrap.
    Widen,
}

impl TextStyle {
    pub const SMALLEST_SIZE: f32 = 12.0;
    pub const TITLE: Self = Self::bold(52.0);
    pub const CLOCK: Self = Self::bold(34.0);
    pub const HEADLINE: Self = Self::bold(26.0);
    pub const HEADING: Self = Self::bold(20.0);
    pub const LABEL: Self = Self::plain(16.0);
    pub const CHOICE: Self = Self::bold(14.0);
    pub const SMALL: Self = Self::plain(14.0);
    pub const TINY: Self = Self::plain(Self::SMALLEST_SIZE);

    pub const fn plain(size: f32) -> Self {
        Self { size: size.max(Self::SMALLEST_SIZE), bold: false, align: Align::Min, overflow: Overflow::Wrap }
    }

    pub const fn bold(size: f32) -> Self {
        Self { bold: true, ..Self::plain(size) }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size: size.max(Self::SMALLEST_SIZE), ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    /// Makes a label shrink and end in an ellipsis instead of wrapping, for places whose height must not change.
    pub const fn one_line(self) -> Self {
        Self { overflow: Overflow::Shrink, ..self }
    }

    /// Makes a label claim the width that it needs, as the label of a button does.
    pub const fn unbroken(self) -> Self {
        Self { overflow: Overflow::Widen, ..self }
    }

    pub fn font(self) -> FontId {
        // The monospace family holds the bold face. Unlike a named family, it exists before `install` takes effect.
        FontId::new(self.size, if self.bold { FontFamily::Monospace } else { FontFamily::Proportional })
    }

    /// Returns the job with which egui lays out `text` in lines of at most `width`.
    pub(super) fn wrapped(self, text: &str, width: f32, colour: Color32) -> LayoutJob {
        // A rectangle that was made to fit a text can be a rounding error too narrow for it.
        let width = (width + 0.1).floor();
        LayoutJob { halign: self.align, ..LayoutJob::simple(text.into(), self.font(), colour, width) }
    }
}

/// Gets a Chinese font from the platform. The font's bytes are never freed, which lets both weights share them.
pub async fn find_chinese() -> Option<FontData> {
    let FontFace { bytes, index } = platform::fonts::chinese().await?;
    Some(FontData { index, ..FontData::from_static(bytes.leak()) })
}

/// Sets egui's fonts. `fallback` draws the characters that the game's own typeface lacks.
pub fn install(context: &Context, fallback: Option<FontData>) {
    context.set_fonts(definitions(fallback));
}

fn definitions(fallback: Option<FontData>) -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let own = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE);
    for (family, name, weight) in [(FontFamily::Proportional, "plain", 480.0), (FontFamily::Monospace, "bold", 700.0)] {
        // The weight is always set, because a variable font's default weight can be its thinnest.
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        for (place, face) in [&own].into_iter().chain(&fallback).enumerate() {
            let name = format!("{name} {place}");
            fonts.font_data.insert(name.clone(), face.clone().tweak(tweak.clone()).into());
            fonts.families.entry(family.clone()).or_default().insert(place, name);
        }
    }
    fonts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{CHINESE, ENGLISH};

    #[test]
    fn a_variable_fallback_font_is_bolder_in_bold_text() {
        let width_of_fallback = |style: TextStyle| {
            let mut fonts = definitions(Some(FontData::from_static(damascene_fonts_inter::INTER_VARIABLE)));
            fonts.families.values_mut().for_each(|faces| _ = faces.remove(0));
            let context = Context::default();
            context.set_fonts(fonts);
            context.run_ui(Default::default(), |_| {}).drop_without_applying_deltas();
            context.fonts_mut(|fonts| fonts.glyph_width(&style.font(), 'm'))
        };
        assert!(width_of_fallback(TextStyle::bold(100.0)) > width_of_fallback(TextStyle::plain(100.0)));
    }

    #[test]
    fn every_character_of_every_language_has_a_glyph() {
        let boxes = |sources: &[&str], fallback| {
            let context = Context::default();
            // The web build has none of egui's own fonts.
            let mut fonts = definitions(fallback);
            let eguis = FontDefinitions::default().font_data;
            fonts.families.values_mut().for_each(|faces| faces.retain(|face| !eguis.contains_key(face)));
            context.set_fonts(fonts);
            context.run_ui(Default::default(), |_| {}).drop_without_applying_deltas();
            let text = sources.concat();
            let characters = text.chars().chain("↵–−×·?▲▼▶◀↑←↓→".chars()).filter(|c| !c.is_whitespace());
            let has = |c| {
                [TextStyle::LABEL, TextStyle::HEADING].iter().all(|style| {
                    context.fonts_mut(|fonts| fonts.fonts.font(&style.font().family).characters().contains_key(&c))
                })
            };
            characters.filter(|&c| !has(c)).collect::<String>()
        };
        assert_eq!(boxes(ENGLISH, None), "");
        let chinese = bevy::tasks::block_on(find_chinese()).expect("a Chinese font; scripts/test installs one");
        assert_eq!(boxes(CHINESE, Some(chinese)), "");
        assert_ne!(boxes(CHINESE, None), "", "this test can tell a box");
    }
}
