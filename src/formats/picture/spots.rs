//! A green spot is the start, and a red one the goal.

use super::canvas::{Canvas, Hue};
use crate::{formats::marks::Marks, maze::Cell};

/// `columns` and `rows` have the middle of each cell, in pixels.
pub(super) fn marks(canvas: &Canvas, columns: &[f64], rows: &[f64]) -> Marks {
    let spot = |hue| {
        let pixels = canvas.painted(hue);
        let x = cell_of(pixels.clone().map(|pixel| pixel.x), columns)?;
        Some(Cell::new(x, cell_of(pixels.map(|pixel| pixel.y), rows)?))
    };
    Marks::at(spot(Hue::Green), spot(Hue::Red))
}

/// `None` for a line, a few specks, or something far from the maze. A spot in a door belongs to the cell within.
fn cell_of(pixels: impl Iterator<Item = u32>, middles: &[f64]) -> Option<u32> {
    let pitch = (middles.last()? - middles.first()?) / (middles.len() as f64 - 1.0);
    let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for at in pixels.map(|at| f64::from(at) + 0.5) {
        count += 1.0;
        sum += at;
        squares += at * at;
    }
    let mean = sum / f64::max(count, 1.0);
    let is_a_spot = count > (pitch / 6.0).powi(2) && squares / count - mean * mean < (0.45 * pitch).powi(2);
    let distance = |index: &usize| (middles[*index] - mean).abs();
    let nearest = (0..middles.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
    (is_a_spot && distance(&nearest) < 2.0 * pitch).then_some(nearest as u32)
}
