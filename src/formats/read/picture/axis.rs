//! Finds the pitch of a grid along one axis, from where the ink begins and ends.

use std::{f64::consts::TAU, ops::Range};

use super::{bounds::Bounds, ink::Ink, sampling::sample};

/// Edges keep to a pitch if their coherence is above this. See [`PitchFit::coherence`].
const LEAST_COHERENCE: f64 = 0.8;
/// Only this many of the coarsest divisions are tried, since each is checked against all the pixels.
const MOST_CANDIDATES: usize = 3;

/// A stretch of an axis, in pixels.
pub(super) type Band = Range<f64>;

/// The edges of the ink along the x axis or the y axis of a picture.
pub(super) struct Axis {
    /// The maze covers these pixels of the axis.
    pixels: Range<usize>,
    /// This many lines of pixels run along the axis, and `scanned_lines` of them were scanned.
    all_lines: usize,
    scanned_lines: usize,
    /// For each boundary between pixels, this counts the scanned lines on which the ink begins there. `endings` counts
    /// those on which it ends.
    beginnings: Vec<u32>,
    endings: Vec<u32>,
}

/// One way to divide an axis into blocks, or into walls and cells.
#[derive(Clone)]
pub(super) struct Division {
    /// With thin walls, the bands are a wall and a cell in turn.
    pub bands: Vec<Band>,
    /// The division repeats after this many pixels.
    pub pitch: f64,
    /// A thin wall takes this share of the pitch.
    pub wall_share: f64,
}

impl Axis {
    /// Scans the x axis and the y axis, and returns them in that order.
    pub fn both(ink: &Ink, bounds: &Bounds) -> [Self; 2] {
        let Bounds { columns, rows } = bounds;
        [Self::scan(columns, rows, |x, y| ink.is_at(x, y)), Self::scan(rows, columns, |y, x| ink.is_at(x, y))]
    }

    /// Counts the edges of the ink along a sample of `lines`. `is_ink` takes a place along a line, and the line.
    fn scan(pixels: &Range<usize>, lines: &Range<usize>, is_ink: impl Fn(usize, usize) -> bool) -> Self {
        let all_lines = lines.len();
        let lines = sample(lines);
        let mut beginnings = vec![0; pixels.len() + 1];
        let mut endings = beginnings.clone();
        let mut was_ink = vec![false; lines.len()];
        for boundary in 0..=pixels.len() {
            for (&line, was_ink) in lines.iter().zip(&mut was_ink) {
                let here = boundary < pixels.len() && is_ink(pixels.start + boundary, line);
                beginnings[boundary] += u32::from(here & !*was_ink);
                endings[boundary] += u32::from(*was_ink & !here);
                *was_ink = here;
            }
        }
        Self { pixels: pixels.clone(), all_lines, scanned_lines: lines.len(), beginnings, endings }
    }

    /// Returns the divisions into equal blocks, the coarsest first.
    pub fn as_blocks(&self) -> Vec<Division> {
        let length = self.pixels.len();
        let edges: Vec<u32> = self.beginnings.iter().zip(&self.endings).map(|(one, other)| one + other).collect();
        let edges = self.edges(&edges, 1..length);
        let division = |count: usize| {
            let pitch = length as f64 / count as f64;
            let offset = edges.offset_from(0.0, pitch)?;
            let band = |index: usize| self.placed(index as f64 * pitch..(index + 1) as f64 * pitch);
            let fits = offset.abs() < (0.15 * pitch).max(0.6);
            fits.then(|| Division { bands: (0..count).map(band).collect(), pitch, wall_share: 0.5 })
        };
        (3..=length / 2).filter_map(division).take(MOST_CANDIDATES).collect()
    }

    /// Returns the divisions into squares that fill the axis, with a thin line between each two, the coarsest first.
    /// Filled squares along the edge would pass for a thick outer wall in [`Axis::as_cells`].
    pub fn as_squares(&self) -> Vec<Division> {
        let length = self.pixels.len();
        let beginnings = self.edges(&self.beginnings, 1..length);
        let endings = self.edges(&self.endings, 1..length);
        let division = |count: usize| {
            let pitch = length as f64 / count as f64;
            let begins = beginnings.offset_from(0.0, pitch)?;
            let ends = endings.offset_from(0.0, pitch)?;
            let fits = ends - begins > 0.6 && begins.abs().max(ends.abs()) < 0.2 * pitch;
            let line = |index: usize| index as f64 * pitch + begins..index as f64 * pitch + ends;
            let lines = [0.0..1.0].into_iter().chain((1..count).map(line)).chain([(length - 1) as f64..length as f64]);
            fits.then(|| self.between_walls(lines, pitch, ends - begins))?
        };
        (3..=length / 4).filter_map(division).take(MOST_CANDIDATES).collect()
    }

    /// Returns the divisions into cells between thin walls, the coarsest first. The outer walls may be thicker or
    /// thinner than the others.
    pub fn as_cells(&self) -> Vec<Division> {
        // The outermost wall of a round maze is short. An arrow at a gap is as short, and is no wall, so both readings
        // are tried.
        let mut insides = vec![self.inside_outer_walls(1.0 / 16.0), self.inside_outer_walls(1.0 / 4.0)];
        insides.dedup();
        insides.into_iter().filter(|inside| !inside.is_empty()).flat_map(|inside| self.as_cells_in(inside)).collect()
    }

    /// Returns the pixels between the outer walls. An outer wall crosses at least this `share` of the lines.
    fn inside_outer_walls(&self, share: f64) -> Range<usize> {
        let length = self.pixels.len();
        let reaches_the_share = |seen: &mut u32, &count: &u32| {
            *seen += count;
            Some(f64::from(*seen) >= share * self.scanned_lines as f64)
        };
        let first = self.endings.iter().scan(0, reaches_the_share).position(|is| is).unwrap_or(length);
        let last = length - self.beginnings.iter().rev().scan(0, reaches_the_share).position(|is| is).unwrap_or(length);
        first..last
    }

    /// Returns the divisions into cells of the pixels between the outer walls.
    fn as_cells_in(&self, Range { start: first, end: last }: Range<usize>) -> Vec<Division> {
        let length = self.pixels.len();
        let beginnings = self.edges(&self.beginnings, first + 1..last + 1);
        let endings = self.edges(&self.endings, first..last);
        let origin = first as f64 / 2.0;
        let span = (last + length) as f64 / 2.0 - origin;
        let division = |count: usize| {
            let pitch = span / count as f64;
            let begins = beginnings.offset_from(last as f64, pitch)?;
            let ends = endings.offset_from(first as f64, pitch)?;
            let corridor = (last as f64 + begins - first as f64 - ends).rem_euclid(pitch);
            let wall = pitch - corridor;
            let fits = begins.abs().max(ends.abs()) < 0.25 * pitch;
            let inner = (1..count).map(|index| first as f64 + ends + index as f64 * pitch).map(|end| end - wall..end);
            let walls =
                std::iter::once(0.0..first as f64).chain(inner).chain(std::iter::once(last as f64..length as f64));
            (fits && wall > 0.6 && corridor > 0.6).then(|| self.between_walls(walls, pitch, wall))?
        };
        (2..=length / 3).filter_map(division).take(MOST_CANDIDATES).collect()
    }

    /// Puts a cell between each two `walls`. Returns `None` if an inner wall runs into an outer one, or past it and out
    /// of the picture, as it can where the outer wall is thick for the pitch.
    fn between_walls(&self, walls: impl Iterator<Item = Band>, pitch: f64, thickness: f64) -> Option<Division> {
        let mut bands: Vec<Band> = Vec::new();
        for wall in walls.map(|wall| self.placed(wall)) {
            bands.extend(bands.last().map(|before| before.end..wall.start));
            bands.push(wall);
        }
        let are_in_order = bands.iter().all(|band| band.start < band.end);
        are_in_order.then_some(Division { bands, pitch, wall_share: thickness / pitch })
    }

    /// Collects the edges at `boundaries`. `counts` says on how many of the scanned lines each boundary has an edge.
    fn edges(&self, counts: &[u32], boundaries: Range<usize>) -> InkEdges {
        let edge = |at: usize| {
            let count = f64::from(counts[at]);
            let length = count * self.all_lines as f64 / self.scanned_lines as f64;
            // The weight grows more slowly than the count, so that a short wall has a say beside a long one.
            InkEdge { at: at as f64, length, weight: count.powf(0.75) }
        };
        InkEdges::new(boundaries.filter(|&at| counts[at] > 0).map(edge).collect())
    }

    /// Converts a band from the maze's pixels to the picture's.
    fn placed(&self, band: Band) -> Band {
        self.pixels.start as f64 + band.start..self.pixels.start as f64 + band.end
    }
}

/// The boundaries between pixels at which the ink begins or ends.
struct InkEdges {
    all: Vec<InkEdge>,
    /// This is a small sample of the edges, with which most pitches are ruled out quickly. It is empty if there are few
    /// edges anyway.
    few: Vec<InkEdge>,
}

/// One boundary between pixels at which the ink begins or ends.
#[derive(Clone, Copy)]
struct InkEdge {
    at: f64,
    /// The edge is this many pixels long, summed over all the lines that cross the boundary.
    length: f64,
    weight: f64,
}

impl InkEdges {
    fn new(all: Vec<InkEdge>) -> Self {
        const FEW: usize = 60;
        let mut few = Vec::new();
        if all.len() > 2 * FEW {
            // An edge is picked each time that an equal share of the whole weight has gone by.
            let share = all.iter().map(|edge| edge.weight).sum::<f64>() / FEW as f64;
            let mut passed = 0.0;
            for edge in &all {
                passed += edge.weight;
                few.extend((passed >= share).then_some(InkEdge { weight: (passed / share).floor(), ..*edge }));
                passed %= share;
            }
        }
        Self { all, few }
    }

    /// Returns how far from `origin` the nearest line of a grid with this `pitch` is, if the edges keep to such a grid.
    fn offset_from(&self, origin: f64, pitch: f64) -> Option<f64> {
        if !self.few.is_empty() && PitchFit::of(&self.few, origin, pitch).coherence < LEAST_COHERENCE / 2.0 {
            return None;
        }
        let fit = PitchFit::of(&self.all, origin, pitch);
        (fit.coherence > LEAST_COHERENCE).then_some(fit.offset)
    }
}

/// How well some edges keep to a pitch.
struct PitchFit {
    /// The coherence is 1 if the edges keep to the pitch exactly, and near 0 if they have nothing to do with it.
    coherence: f64,
    /// The nearest line of the grid is this many pixels from the origin.
    offset: f64,
}

impl PitchFit {
    /// Takes each edge's position within the pitch as an angle, and finds the weighted circular mean of those angles.
    fn of(edges: &[InkEdge], origin: f64, pitch: f64) -> Self {
        let mut sines = 0.0;
        let mut cosines = 0.0;
        let mut total = 0.0;
        // A wall is at least one cell long. Much shorter edges are those of marks, which lie between the grid's lines.
        for edge in edges.iter().filter(|edge| 4.0 * edge.length >= pitch) {
            let (sine, cosine) = ((edge.at - origin) / pitch * TAU).sin_cos();
            sines += edge.weight * sine;
            cosines += edge.weight * cosine;
            total += edge.weight;
        }
        let coherence = f64::hypot(sines, cosines) / f64::max(total, 1.0);
        Self { coherence, offset: f64::atan2(sines, cosines) / TAU * pitch }
    }
}
