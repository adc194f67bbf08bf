//! Finds the maze inside its margin.

use std::ops::Range;

use super::{ink::Ink, sampling::sample};

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Bounds {
    /// Returns the bounds of the whole picture.
    pub fn of_all(ink: &Ink) -> Self {
        let size = ink.canvas.size;
        Self { columns: 0..size.width() as usize, rows: 0..size.height() as usize }
    }

    /// Returns the rectangles that the maze may fill: the one round all the ink, and then the one round its longest
    /// lines, which leaves out a caption or an arrow.
    pub fn candidates(ink: &Ink) -> Vec<Self> {
        let all = Self::of_all(ink);
        let mut in_columns = vec![0; all.columns.len()];
        for y in sample(&all.rows) {
            for (x, count) in in_columns.iter_mut().enumerate() {
                *count += usize::from(ink.is_at(x, y));
            }
        }
        let sampled_columns = sample(&all.columns);
        let ink_in_row = |y| sampled_columns.iter().filter(|&&x| ink.is_at(x, y)).count();
        let in_rows: Vec<usize> = all.rows.clone().map(ink_in_row).collect();
        let round = |share: f64| Some(Self { columns: span(&in_columns, share)?, rows: span(&in_rows, share)? });
        let has_most =
            |bounds: &Self| share_in(&in_columns, &bounds.columns) * share_in(&in_rows, &bounds.rows) >= 0.75;
        let is_the_maze = |bounds: &Self| has_most(bounds) && !bounds.cuts_through_walls(ink);
        let mut candidates: Vec<Self> = round(0.0).into_iter().chain(round(0.6).filter(is_the_maze)).collect();
        candidates.dedup();
        candidates
    }

    /// Whether several lines of ink lead out of one side, as the walls of a maze do that has an arm or a round edge.
    fn cuts_through_walls(&self, ink: &Ink) -> bool {
        /// This many pixels lie between a side and the line that is looked at, for the outer wall's blurred edge.
        const CLEARANCE: usize = 2;
        let all = Self::of_all(ink);
        let beside = |lines: &Range<usize>, limit: usize| {
            let before = lines.start.checked_sub(CLEARANCE + 1);
            let after = Some(lines.end + CLEARANCE).filter(|&line| line < limit);
            before.into_iter().chain(after).map(|line| line..line + 1)
        };
        let columns = beside(&self.columns, all.columns.end).map(|columns| Self { columns, ..self.clone() });
        let rows = beside(&self.rows, all.rows.end).map(|rows| Self { rows, ..self.clone() });
        columns.chain(rows).any(|line| {
            let inked: Vec<bool> = line.pixels().map(|(x, y)| ink.is_at(x, y)).collect();
            inked.split(|is_ink| !is_ink).filter(|run| !run.is_empty()).count() > 1
        })
    }

    /// Returns the rectangle round the ink inside these bounds, if they are a closed frame that nothing touches.
    pub fn inside_frame(&self, ink: &Ink) -> Option<Self> {
        let is_full = |line: Self| line.pixels().all(|(x, y)| ink.is_at(x, y));
        let column = |x: usize| Self { columns: x..x + 1, ..self.clone() };
        let row = |y: usize| Self { rows: y..y + 1, ..self.clone() };
        // One more pixel is left out on each side, for the frame's blurred edge.
        let within = |lines: &Range<usize>, is_frame: &dyn Fn(usize) -> bool| {
            let first = lines.clone().find(|&line| !is_frame(line)).filter(|&first| first > lines.start)?;
            let last = lines.clone().rfind(|&line| !is_frame(line)).filter(|&last| last + 1 < lines.end)?;
            Some(first + 1..last)
        };
        let columns = within(&self.columns, &|x| is_full(column(x)))?;
        let room = Self { columns, rows: within(&self.rows, &|y| is_full(row(y)))? };
        let has_ink = |line: Self| line.pixels().any(|(x, y)| ink.is_at(x, y));
        let inked = |lines: &Range<usize>, has_ink: &dyn Fn(usize) -> bool| {
            let first = lines.clone().find(|&line| has_ink(line)).filter(|&first| first > lines.start)?;
            let last = lines.clone().rfind(|&line| has_ink(line)).filter(|&last| last + 1 < lines.end)?;
            Some(first..last + 1)
        };
        let rows = inked(&room.rows, &|y| has_ink(Self { rows: y..y + 1, ..room.clone() }))?;
        let columns = inked(&room.columns, &|x| has_ink(Self { columns: x..x + 1, rows: rows.clone() }))?;
        Some(Self { columns, rows })
    }

    pub fn pixels(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let columns = self.columns.clone();
        self.rows.clone().flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }
}

/// Returns the range from the first to the last line that has more than this `share` of the fullest line's ink.
fn span(counts: &[usize], share: f64) -> Option<Range<usize>> {
    let least = *counts.iter().max()? as f64 * share;
    let is_full = |&count: &usize| count as f64 > least;
    Some(counts.iter().position(is_full)?..counts.iter().rposition(is_full)? + 1)
}

/// Returns the share of all the ink that lies in `lines`.
fn share_in(counts: &[usize], lines: &Range<usize>) -> f64 {
    counts[lines.clone()].iter().sum::<usize>() as f64 / counts.iter().sum::<usize>() as f64
}
