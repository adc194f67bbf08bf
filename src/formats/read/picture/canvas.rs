//! A picture as it would look on white paper: how light each pixel is, and whether it is painted.

use image::DynamicImage;

use super::sampling::sample;
use crate::{formats::base::ReadError, maze::Size};

/// A pixel has a colour if its strongest and its weakest channel differ by at least this much.
const LEAST_CHROMA: u8 = 56;
/// Noise moves a channel of the paper's colour by less than this.
const PAPER_NOISE: u8 = 40;
/// The colour wheel is divided into this many hues, the first of which begins at pure red.
const HUES: usize = 12;
/// This is the index, after those of the hues, for a pixel that has no colour.
const GREY: usize = HUES;

/// How many pixels there are of each lightness.
type Histogram = [usize; 256];

/// The colours of paint that differ in meaning: green marks the start, and red marks a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Red,
    Green,
    Other,
}

/// The lightness and the hue of each pixel. Paint is the colour of a mark or a route, as opposed to walls and floor.
pub(super) struct Canvas {
    pub size: Size,
    /// This has the lightness of each pixel, in reading order.
    pub lightness: Vec<u8>,
    /// For each pixel in reading order, this has the index of its hue, or [`GREY`].
    hues: Vec<u8>,
    /// There is a histogram for each hue, and one for grey.
    histograms: Vec<Histogram>,
    /// For each hue, this says whether it is that of marks or a route, and not of the walls or the floor.
    is_paint: [bool; HUES + 1],
    /// This is the usual lightness of the dark pixels that are not paint.
    pub darkest: u8,
    /// This is the usual lightness of the light pixels that are not paint.
    pub lightest: u8,
}

impl Canvas {
    pub fn of(picture: DynamicImage) -> Result<Self, ReadError> {
        let size = Size::new(picture.width(), picture.height())?;
        let colours = if picture.has_alpha() {
            picture.into_rgba8().as_chunks().0.iter().flat_map(|&pixel| on_white(pixel)).collect()
        } else {
            picture.into_rgb8().into_raw()
        };
        let colours: &[[u8; 3]] = colours.as_chunks().0;
        let paper = paper_colour(colours);
        let mut lightness = vec![0; size.cell_count()];
        let mut hues = vec![0; size.cell_count()];
        let mut histograms = vec![[0; 256]; HUES + 1];
        for (index, &colour) in colours.iter().enumerate() {
            lightness[index] = luma(colour);
            hues[index] = hue(colour, paper);
            histograms[usize::from(hues[index])][usize::from(lightness[index])] += 1;
        }
        Ok(Self { size, lightness, hues, histograms, is_paint: [false; HUES + 1], darkest: 0, lightest: u8::MAX })
    }

    /// Whether the picture is too small to show a grid.
    pub fn is_tiny(&self) -> bool {
        self.size.width().min(self.size.height()) < 7
    }

    /// Whether most pixels have one of two tones, as they never do in a photograph.
    pub fn is_a_drawing(&self) -> bool {
        let mut counts = self.histogram_of(|_| true);
        counts.sort_unstable();
        2 * counts.iter().rev().take(2).sum::<usize>() > self.size.cell_count()
    }

    /// Decides which hues are paint. A hue is paint if there are walls and floor without it and the hues beside it,
    /// and those hues have at most `most_paint` times the pixels of either. Returns whether the decision has changed.
    pub fn tell_paint_from_walls(&mut self, most_paint: f64) -> bool {
        let is_paint = |hue: usize| {
            let is_alike = |other: usize| other != GREY && are_alike(hue, other);
            let others = self.histogram_of(|other| !is_alike(other));
            let (dark, light) = others.split_at(otsu_threshold(&others));
            let is_contrasted =
                quantile(&others, dark.len()..256, 0.5) >= quantile(&others, 0..dark.len(), 0.5).saturating_add(48);
            let scarcer = dark.iter().sum::<usize>().min(light.iter().sum());
            let alike = self.size.cell_count() - others.iter().sum::<usize>();
            is_contrasted && alike as f64 <= most_paint * scarcer as f64
        };
        let occurs = |hue: usize| self.histograms[hue].iter().any(|&count| count > 0);
        let decision = std::array::from_fn(|hue| hue != GREY && occurs(hue) && is_paint(hue));
        let has_changed = decision != self.is_paint;
        self.is_paint = decision;

        let unpainted = self.unpainted();
        let split = otsu_threshold(&unpainted);
        let dark_is_scarcer = unpainted[..split].iter().sum::<usize>() < unpainted[split..].iter().sum();
        // Thin lines are mostly blurred, and only their middles have their own tone.
        self.darkest = quantile(&unpainted, 0..split, if dark_is_scarcer { 0.15 } else { 0.4 });
        self.lightest = quantile(&unpainted, split..256, if dark_is_scarcer { 0.6 } else { 0.85 });
        has_changed
    }

    /// Returns the histogram of the pixels that are not paint.
    pub fn unpainted(&self) -> Histogram {
        self.histogram_of(|hue| !self.is_paint[hue])
    }

    fn histogram_of(&self, includes_hue: impl Fn(usize) -> bool) -> Histogram {
        let mut total = [0; 256];
        for hue in (0..=GREY).filter(|&hue| includes_hue(hue)) {
            total.iter_mut().zip(&self.histograms[hue]).for_each(|(sum, count)| *sum += count);
        }
        total
    }

    #[inline]
    pub fn hue_at(&self, index: usize) -> usize {
        usize::from(self.hues[index])
    }

    #[inline]
    pub fn is_painted(&self, index: usize) -> bool {
        self.is_paint[self.hue_at(index)]
    }

    #[inline]
    pub fn paint_at(&self, index: usize) -> Option<Paint> {
        self.is_painted(index).then(|| match self.hues[index] {
            0 | 11 => Paint::Red,
            3 | 4 => Paint::Green,
            _ => Paint::Other,
        })
    }
}

/// Whether two hues are the same, or neighbours on the colour wheel.
pub(super) fn are_alike(hue: usize, other: usize) -> bool {
    hue.abs_diff(other) <= 1 || hue.abs_diff(other) == HUES - 1
}

/// Blends a pixel that may be transparent onto white.
fn on_white([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    let blend = |channel: u8| 255 - (u32::from(255 - channel) * u32::from(alpha) / 255) as u8;
    [blend(red), blend(green), blend(blue)]
}

#[inline]
fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000) as u8
}

/// Estimates the paper's colour as one that is lighter than three quarters of the picture.
fn paper_colour(colours: &[[u8; 3]]) -> [u8; 3] {
    let mut sampled: Vec<[u8; 3]> = sample(&(0..colours.len())).into_iter().map(|index| colours[index]).collect();
    sampled.sort_unstable_by_key(|&colour| luma(colour));
    sampled[sampled.len() * 3 / 4]
}

/// Returns the index of a colour's hue, or [`GREY`]. Tinted paper is grey, or else noise would make paint of parts of
/// it.
#[inline]
fn hue([red, green, blue]: [u8; 3], paper: [u8; 3]) -> u8 {
    let strongest = red.max(green).max(blue);
    let chroma = strongest - red.min(green).min(blue);
    let from_paper = red.abs_diff(paper[0]).max(green.abs_diff(paper[1])).max(blue.abs_diff(paper[2]));
    if chroma < LEAST_CHROMA || from_paper < PAPER_NOISE {
        return GREY as u8;
    }
    // The strongest channel gives a third of the wheel, and the other two the place within it.
    let (primary, towards_next) = match strongest {
        _ if strongest == red => (12, i32::from(green) - i32::from(blue)),
        _ if strongest == green => (4, i32::from(blue) - i32::from(red)),
        _ => (8, i32::from(red) - i32::from(green)),
    };
    let chroma = i32::from(chroma);
    ((primary * chroma + 2 * towards_next) / chroma % HUES as i32) as u8
}

/// Divides the tones into dark and light by Otsu's method, and returns the first light tone.
fn otsu_threshold(counts: &Histogram) -> usize {
    let all: f64 = counts.iter().sum::<usize>() as f64;
    let all_tones: f64 = counts.iter().enumerate().map(|(tone, count)| (tone * count) as f64).sum();
    let mut dark = 0.0;
    let mut dark_tones = 0.0;
    let mut best_split = 1;
    let mut best_separation = 0.0;
    for split in 1..256 {
        dark += counts[split - 1] as f64;
        dark_tones += (counts[split - 1] * (split - 1)) as f64;
        let light = all - dark;
        let difference = (all_tones - dark_tones) / light.max(1.0) - dark_tones / dark.max(1.0);
        let separation = dark * light * difference.powi(2);
        if separation >= best_separation {
            best_separation = separation;
            best_split = split;
        }
    }
    best_split
}

/// Returns the tone below which this `share` of the pixels in `tones` lie.
fn quantile(counts: &Histogram, tones: std::ops::Range<usize>, share: f64) -> u8 {
    let mut left = counts[tones.clone()].iter().sum::<usize>() as f64 * share;
    let is_reached = |&tone: &usize| {
        left -= counts[tone] as f64;
        left < 0.0
    };
    tones.clone().find(is_reached).unwrap_or(tones.start) as u8
}
