//! How much of a wall's tone each pixel has.

use super::canvas::Canvas;

/// Whether the walls are darker or lighter than the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shade {
    Dark,
    Light,
}

/// A picture seen as ink, which is whatever has the tone of the walls.
pub(super) struct Ink<'a> {
    pub canvas: &'a Canvas,
    /// This has the strength of ink for each lightness, from 0 for the floor's tone to 1 for the walls'.
    strengths: [f32; 256],
    /// A pixel of at least this strength is wall.
    pub level: f32,
}

impl<'a> Ink<'a> {
    pub fn new(canvas: &'a Canvas, shade: Shade, level: f32) -> Self {
        let contrast = f32::from(canvas.lightest.saturating_sub(canvas.darkest).max(1));
        let strength = |tone: usize| {
            let lightness = ((tone as f32 - f32::from(canvas.darkest)) / contrast).clamp(0.0, 1.0);
            if shade == Shade::Light { lightness } else { 1.0 - lightness }
        };
        Self { canvas, strengths: std::array::from_fn(strength), level }
    }

    /// Counts the pixels that are neither clearly wall nor clearly floor.
    pub fn blurred_pixels(&self) -> usize {
        let tones = self.canvas.unpainted().into_iter().zip(self.strengths);
        tones.filter(|(_, strength)| (0.25..0.75).contains(strength)).map(|(count, _)| count).sum()
    }

    #[inline]
    fn index(&self, x: usize, y: usize) -> usize {
        y * self.canvas.size.width() as usize + x
    }

    /// Returns the strength of the ink at a pixel, from 0 to 1. A painted pixel has no ink.
    #[inline]
    pub fn strength(&self, x: usize, y: usize) -> f32 {
        let index = self.index(x, y);
        if self.canvas.is_painted(index) { 0.0 } else { self.strengths[usize::from(self.canvas.lightness[index])] }
    }

    /// Whether a pixel has enough ink to be wall.
    #[inline]
    pub fn is_at(&self, x: usize, y: usize) -> bool {
        self.strength(x, y) >= self.level
    }

    pub fn is_painted(&self, x: usize, y: usize) -> bool {
        self.canvas.is_painted(self.index(x, y))
    }
}
