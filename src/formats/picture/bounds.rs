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

    /// Round the ink inside this, if this is a closed frame that nothing touches.
    pub fn inside_frame(&self, ink: &Ink) -> Option<Self> {
        let is_full = |line: Self| line.pixels().all(|(x, y)| ink.is_at(x, y));
        let column = |x: usize| Self { columns: x..x + 1, ..self.clone() };
        let row = |y: usize| Self { rows: y..y + 1, ..self.clone() };
        // One more pixel, for the frame's blurred edge.
        let within = |lines: &Range<usize>, is_frame: &dyn Fn(usize) -> bool| {
            let first = lines.clone().find(|&line| !is_frame(line)).filter(|&first| first > lines.start)?;
            let last = lines.clone().rfind(|&line| !is_frame(line)).filter(|&last| last + 1 < lines.end)?;
            Some(first + 1..last)
        };
        let columns = within(&self.columns, &|x| is_full(column(x)))?;
        let room = Self { columns, rows: within(&self.rows, &|y| is_full(row(y)))? };
        let inked = room.pixels().filter(|&(x, y)| ink.is_at(x, y));
        let round = inked.map(|(x, y)| Self { columns: x..x + 1, rows: y..y + 1 }).reduce(Self::union)?;
        let is_clear = |inner: &Range<usize>, outer: &Range<usize>| outer.start < inner.start && inner.end < outer.end;
        (is_clear(&round.columns, &room.columns) && is_clear(&round.rows, &room.rows)).then_some(round)
    }

    fn union(self, other: Self) -> Self {
        let both = |one: Range<usize>, other: Range<usize>| one.start.min(other.start)..one.end.max(other.end);
        Self { columns: both(self.columns, other.columns), rows: both(self.rows, other.rows) }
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
