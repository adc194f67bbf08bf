//! Chooses the few hundred lines along which a large picture is scanned.

use std::ops::Range;

/// A grid shows on any few hundred lines of a picture, and scanning all the lines of a photograph takes many seconds.
const MOST_SCANNED_LINES: usize = 400;

/// Returns the rows or the columns along which a picture is scanned: all of `lines`, or [`MOST_SCANNED_LINES`] of them
/// in order. Their spacing is uneven, so that they cannot keep step with a grid.
pub(super) fn sample(lines: &Range<usize>) -> Vec<usize> {
    const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
    if lines.len() <= MOST_SCANNED_LINES {
        return lines.clone().collect();
    }
    let spacing = lines.len() as f64 / MOST_SCANNED_LINES as f64;
    let line = |index: usize| (index as f64 + (index as f64 * GOLDEN_RATIO).fract()) * spacing;
    (0..MOST_SCANNED_LINES).map(|index| lines.start + line(index) as usize).collect()
}
