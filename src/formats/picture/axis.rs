//! Finds the pitch of a grid along one axis, from where the ink begins and ends.

use std::{f64::consts::TAU, ops::Range};

use super::{bounds::Bounds, ink::Ink};

/// Of edges that keep to a pitch: 1 if they do so exactly, and near 0 if they have nothing to do with it.
const LEAST_COHERENCE: f64 = 0.8;
/// Each is checked against all the pixels, so only the few coarsest are.
const MOST_CANDIDATES: usize = 3;

/// A stretch of an axis, in pixels.
pub(super) type Band = Range<f64>;

pub(super) struct Axis {
    /// Of the maze, in the picture.
    pixels: Range<usize>,
    /// The length of the other axis.
    across: usize,
    /// For each boundary between pixels, on how many lines the ink begins there, and on how many it ends.
    beginnings: Vec<u32>,
    endings: Vec<u32>,
}

/// One way to divide an axis.
#[derive(Clone)]
pub(super) struct Division {
    /// With thin walls, these are a wall and a cell in turn.
    pub bands: Vec<Band>,
    pub pitch: f64,
    /// The share of the pitch that a thin wall takes.
    pub wall_share: f64,
}

impl Axis {
    /// Across, and down.
    pub fn both(ink: &Ink, bounds: &Bounds) -> [Self; 2] {
        let Bounds { columns, rows } = bounds;
        let mut axes = [(columns, rows), (rows, columns)].map(|(own, other)| {
            let none = vec![0; own.len() + 1];
            Self { pixels: own.clone(), across: other.len(), beginnings: none.clone(), endings: none }
        });
        let mut above = vec![false; columns.len() + 1];
        for (row, y) in (rows.start..=rows.end).enumerate() {
            let mut before = false;
            for (column, x) in (columns.start..=columns.end).enumerate() {
                let here = x < columns.end && y < rows.end && ink.is_at(x, y);
                axes[0].notice(column, std::mem::replace(&mut before, here), here);
                axes[1].notice(row, std::mem::replace(&mut above[column], here), here);
            }
        }
        axes
    }

    #[inline]
    fn notice(&mut self, boundary: usize, was_ink: bool, is_ink: bool) {
        if was_ink != is_ink {
            (if is_ink { &mut self.beginnings } else { &mut self.endings })[boundary] += 1;
        }
    }

    /// As equal blocks, the coarsest first.
    pub fn as_blocks(&self) -> Vec<Division> {
        let length = self.pixels.len();
        let edges: Vec<u32> = self.beginnings.iter().zip(&self.endings).map(|(one, other)| one + other).collect();
        let edges = weights(&edges, 1..length);
        let division = |count: usize| {
            let pitch = length as f64 / count as f64;
            let (coherence, offset) = rhythm(&edges, pitch, 0.0);
            let band = |index: usize| self.placed(index as f64 * pitch..(index + 1) as f64 * pitch);
            let fits = coherence > LEAST_COHERENCE && offset.abs() < (0.15 * pitch).max(0.6);
            fits.then(|| Division { bands: (0..count).map(band).collect(), pitch, wall_share: 0.5 })
        };
        (3..=length / 2).filter_map(division).take(MOST_CANDIDATES).collect()
    }

    /// As cells between thin walls, the coarsest first. The outer walls may be thicker or thinner than the others.
    pub fn as_cells(&self) -> Vec<Division> {
        let length = self.pixels.len();
        let is_a_face = |seen: &mut u32, &count: &u32| {
            *seen += count;
            Some(4 * *seen as usize >= self.across)
        };
        let first = self.endings.iter().scan(0, is_a_face).position(|is| is).unwrap_or(length);
        let last = length - self.beginnings.iter().rev().scan(0, is_a_face).position(|is| is).unwrap_or(length);
        if first >= last {
            return Vec::new();
        }
        let beginnings = weights(&self.beginnings, first + 1..last + 1);
        let endings = weights(&self.endings, first..last);
        let origin = first as f64 / 2.0;
        let span = (last + length) as f64 / 2.0 - origin;
        let division = |count: usize| {
            let pitch = span / count as f64;
            let (one, begins) = rhythm(&beginnings, pitch, last as f64);
            let (other, ends) = rhythm(&endings, pitch, first as f64);
            let corridor = (last as f64 + begins - first as f64 - ends).rem_euclid(pitch);
            let wall = pitch - corridor;
            let fits = one.min(other) > LEAST_COHERENCE && begins.abs().max(ends.abs()) < 0.25 * pitch;
            let inner = (1..count).map(|index| first as f64 + ends + index as f64 * pitch).map(|end| end - wall..end);
            let walls =
                std::iter::once(0.0..first as f64).chain(inner).chain(std::iter::once(last as f64..length as f64));
            (fits && wall > 0.6 && corridor > 0.6).then(|| Division {
                bands: self.with_cells_between(walls),
                pitch,
                wall_share: wall / pitch,
            })
        };
        (2..=length / 3).filter_map(division).take(MOST_CANDIDATES).collect()
    }

    fn with_cells_between(&self, walls: impl Iterator<Item = Band>) -> Vec<Band> {
        let mut bands: Vec<Band> = Vec::new();
        for wall in walls.map(|wall| self.placed(wall)) {
            bands.extend(bands.last().map(|before| before.end..wall.start));
            bands.push(wall);
        }
        bands
    }

    fn placed(&self, band: Band) -> Band {
        self.pixels.start as f64 + band.start..self.pixels.start as f64 + band.end
    }
}

/// Each boundary that has edges, with a weight that lets a short wall be heard beside a long one.
fn weights(counts: &[u32], among: Range<usize>) -> Vec<(f64, f64)> {
    among.filter(|&at| counts[at] > 0).map(|at| (at as f64, f64::from(counts[at]).powf(0.75))).collect()
}

/// How well `edges` keep to `pitch`, and how far from `origin` the nearest of their beats is.
fn rhythm(edges: &[(f64, f64)], pitch: f64, origin: f64) -> (f64, f64) {
    let (mut sines, mut cosines, mut total) = (0.0, 0.0, 0.0);
    for &(at, weight) in edges {
        let (sine, cosine) = ((at - origin) / pitch * TAU).sin_cos();
        sines += weight * sine;
        cosines += weight * cosine;
        total += weight;
    }
    (f64::hypot(sines, cosines) / f64::max(total, 1.0), f64::atan2(sines, cosines) / TAU * pitch)
}
