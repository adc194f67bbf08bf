//! A picture as it would look on white paper: how light each pixel is, and whether it is painted.

use image::{DynamicImage, GenericImageView, Rgba};

use crate::{
    formats::error::ReadError,
    maze::{Cell, Size},
};

/// From the weakest channel to the strongest, beyond which a pixel has a colour.
const LEAST_CHROMA: u8 = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Grey,
    Red,
    Green,
    Other,
}

pub(super) struct Canvas {
    pub size: Size,
    /// In reading order, as `hues` is.
    pub lightness: Vec<u8>,
    hues: Vec<Hue>,
    /// By [`Hue`]: whether it is that of marks or a route, and not of the walls or the floor.
    is_paint: [bool; 4],
    /// The usual lightness of what is dark, and of what is light.
    pub darkest: u8,
    pub lightest: u8,
}

impl Canvas {
    pub fn of(picture: &DynamicImage) -> Result<Self, ReadError> {
        let size = Size::new(picture.width(), picture.height())?;
        let (lightness, hues) =
            picture.pixels().map(|(.., pixel)| on_white(pixel)).map(|rgb| (luma(rgb), hue(rgb))).unzip();
        Ok(Self { size, lightness, hues, is_paint: [false; 4], darkest: 0, lightest: u8::MAX })
    }

    /// Too small to show a grid.
    pub fn is_tiny(&self) -> bool {
        self.size.width().min(self.size.height()) < 7
    }

    /// A colour is paint if there are walls and floor without it, and it has at most `weight` times the pixels of either.
    pub fn tell_paint_from_walls(&mut self, weight: usize) {
        let mut counts = [[0_usize; 256]; 4];
        self.lightness
            .iter()
            .zip(&self.hues)
            .for_each(|(&lightness, &hue)| counts[hue as usize][usize::from(lightness)] += 1);
        let of_all_but = |left_out: [bool; 4]| -> [usize; 256] {
            std::array::from_fn(|tone| (0..4).filter(|&hue| !left_out[hue]).map(|hue| counts[hue][tone]).sum())
        };
        for hue in [Hue::Red, Hue::Green, Hue::Other].map(|hue| hue as usize) {
            let others = of_all_but(std::array::from_fn(|other| other == hue));
            let (dark, light) = others.split_at(divide(&others));
            let is_contrasted =
                quantile(&others, dark.len()..256, 0.5) >= quantile(&others, 0..dark.len(), 0.5).saturating_add(48);
            let scarcer = dark.iter().sum::<usize>().min(light.iter().sum());
            self.is_paint[hue] = is_contrasted && counts[hue].iter().sum::<usize>() <= weight * scarcer;
        }
        let unpainted = of_all_but(self.is_paint);
        let split = divide(&unpainted);
        let dark_is_scarcer = unpainted[..split].iter().sum::<usize>() < unpainted[split..].iter().sum();
        // Thin lines are mostly blurred, and only their middles have their own tone.
        self.darkest = quantile(&unpainted, 0..split, if dark_is_scarcer { 0.15 } else { 0.4 });
        self.lightest = quantile(&unpainted, split..256, if dark_is_scarcer { 0.6 } else { 0.85 });
    }

    #[inline]
    pub fn paint_at(&self, index: usize) -> Option<Hue> {
        Some(self.hues[index]).filter(|&hue| self.is_paint[hue as usize])
    }

    pub fn painted(&self, hue: Hue) -> impl Iterator<Item = Cell> + Clone {
        (0..self.hues.len()).filter(move |&index| self.paint_at(index) == Some(hue)).map(|index| self.size.cell(index))
    }
}

fn on_white(Rgba([red, green, blue, alpha]): Rgba<u8>) -> [u8; 3] {
    [red, green, blue].map(|channel| 255 - (u32::from(255 - channel) * u32::from(alpha) / 255) as u8)
}

fn luma(rgb: [u8; 3]) -> u8 {
    let [red, green, blue] = rgb.map(u32::from);
    ((299 * red + 587 * green + 114 * blue) / 1000) as u8
}

fn hue([red, green, blue]: [u8; 3]) -> Hue {
    let chroma = red.max(green).max(blue) - red.min(green).min(blue);
    let stands_out = |own: u8, others: [u8; 2]| others.iter().all(|&other| own.saturating_sub(other) > chroma / 2);
    match chroma {
        0..LEAST_CHROMA => Hue::Grey,
        _ if stands_out(red, [green, blue]) => Hue::Red,
        _ if stands_out(green, [red, blue]) => Hue::Green,
        _ => Hue::Other,
    }
}

/// The first tone of the light ones, by Otsu's method.
fn divide(counts: &[usize; 256]) -> usize {
    let add = |(count, sum): (f64, f64), tone: usize| (count + counts[tone] as f64, sum + (counts[tone] * tone) as f64);
    let separation = |split: usize| {
        let (dark, dark_sum) = (0..split).fold((0.0, 0.0), add);
        let (light, light_sum) = (split..256).fold((0.0, 0.0), add);
        dark * light * (light_sum / light.max(1.0) - dark_sum / dark.max(1.0)).powi(2)
    };
    (1..256).max_by(|&one, &other| separation(one).total_cmp(&separation(other))).unwrap_or(128)
}

/// The tone below which this `share` of the pixels in `tones` lie.
fn quantile(counts: &[usize; 256], tones: std::ops::Range<usize>, share: f64) -> u8 {
    let mut left = counts[tones.clone()].iter().sum::<usize>() as f64 * share;
    let is_reached = |&tone: &usize| {
        left -= counts[tone] as f64;
        left < 0.0
    };
    tones.clone().find(is_reached).unwrap_or(tones.start) as u8
}
