//! Finds the maze inside its margin.

use std::ops::Range;

use super::ink::Ink;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Bounds {
    pub fn of_all(ink: &Ink) -> Self {
        let size = ink.canvas.size;
        Self { columns: 0..size.width() as usize, rows: 0..size.height() as usize }
    }

    /// Round all the ink, and round its longest lines, which leaves out a caption or an arrow.
    pub fn candidates(ink: &Ink) -> Vec<Self> {
        let all = Self::of_all(ink);
        let mut in_columns = vec![0; all.columns.len()];
        let mut in_rows = vec![0; all.rows.len()];
        for (x, y) in all.pixels().filter(|&(x, y)| ink.is_at(x, y)) {
            in_columns[x] += 1;
            in_rows[y] += 1;
        }
        let round = |share: f64| Some(Self { columns: span(&in_columns, share)?, rows: span(&in_rows, share)? });
        let total: usize = in_rows.iter().sum();
        let has_most = |bounds: &Self| 4 * bounds.pixels().filter(|&(x, y)| ink.is_at(x, y)).count() >= 3 * total;
        let mut candidates: Vec<Self> = round(0.0).into_iter().chain(round(0.6).filter(has_most)).collect();
        candidates.dedup();
        candidates
    }

    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }
}

/// From the first to the last line that has more than this `share` of the fullest one's ink.
fn span(counts: &[usize], share: f64) -> Option<Range<usize>> {
    let least = *counts.iter().max()? as f64 * share;
    let is_full = |&count: &usize| count as f64 > least;
    Some(counts.iter().position(is_full)?..counts.iter().rposition(is_full)? + 1)
}
