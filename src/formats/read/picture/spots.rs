//! Finds the spots that mark a start and a goal, and decides which is which.

use std::{collections::BTreeSet, ops::Range};

use super::canvas::{Canvas, Paint, are_alike};
use crate::{
    formats::{
        base::{End, ReadNote},
        read::{marks::FoundMarks, parsed_maze::ParsedMaze},
    },
    maze::{Cell, Direction},
};

/// More spots of one colour than this are a dotted route. The limit is 4, since a micromouse maze has four goals.
const MOST_SPOTS_OF_A_COLOUR: usize = 4;
/// More patches of one colour than this cannot even be spots and the letters of a caption, so all are ignored.
const MOST_PATCHES: usize = 100;

/// The middle of each column and of each row of cells, in pixels.
pub(super) struct CellMiddles {
    pub columns: Vec<f64>,
    pub rows: Vec<f64>,
}

/// Sets the marks of `parsed`. A green spot is the start and a red one a goal. Other spots fill the ends that are left,
/// in reading order, if they are not too many for that. `inked` has the cells with a mark in the walls' own colour.
pub(super) fn mark_ends(parsed: &mut ParsedMaze, canvas: &Canvas, middles: &CellMiddles, inked: &[Cell]) {
    let [mut green, mut red, mut others] = [Paint::Green, Paint::Red, Paint::Other].map(|paint| {
        let spots = spots_of(paint, canvas, middles);
        spots.into_iter().filter(|&cell| !parsed.maze.is_block(cell)).collect::<Vec<Cell>>()
    });
    others.extend(inked);
    // JPEG gives a spot a fringe of other hues.
    others.retain(|cell| !green.contains(cell) && !red.contains(cell));
    if green.len() > 1 {
        others.append(&mut green);
    }
    let is_a_red_pair = red.len() == 2 && green.is_empty() && others.is_empty();
    if is_a_red_pair {
        others.append(&mut red);
    }
    others.sort_unstable();
    others.dedup();

    let mut start = green.first().copied();
    let mut goals = red;
    if others.len() > usize::from(start.is_none()) + usize::from(goals.is_empty()) {
        parsed.findings.push(ReadNote::IgnoredSpots(others.len()));
        others.clear();
    }
    for cell in others {
        if start.is_none() {
            start = Some(cell);
            parsed.findings.push(ReadNote::SpotAsEnd(End::Start, cell));
        } else {
            goals.push(cell);
            parsed.findings.push(ReadNote::SpotAsEnd(End::Goal, cell));
        }
    }
    parsed.marks = FoundMarks::at(start, goals);
}

/// Returns the cells that have a spot of this colour. A route of that colour is ignored.
fn spots_of(paint: Paint, canvas: &Canvas, middles: &CellMiddles) -> Vec<Cell> {
    let pitch = middles.pitch();
    let speck = (pitch / 6.0).powi(2).min(pitch / 2.0);
    let (lines, mut patches): (Vec<Patch>, Vec<Patch>) =
        Patch::all_of(paint, canvas, speck).into_iter().partition(|patch| patch.length() as f64 > 1.6 * pitch);
    // Blur breaks pieces off a route, and JPEG leaves slivers of other hues along it.
    let line_hues: BTreeSet<usize> = lines.iter().map(|line| line.hue).collect();
    let is_piece_of_a_line = |patch: &Patch| line_hues.iter().any(|&hue| are_alike(hue, patch.hue));
    patches.retain(|patch| !is_piece_of_a_line(patch) && patch.breadth() as f64 >= pitch / 6.0);
    // Anything much smaller than the largest patch is noise round it.
    let longest = patches.iter().map(Patch::length).max().unwrap_or_default();
    patches.retain(|patch| 3 * patch.length() > longest);
    if patches.len() > MOST_PATCHES {
        return Vec::new();
    }
    // A spot just outside a gap belongs to the cell within. Several patches outside the maze are the letters of a
    // caption.
    let reach = if patches.len() <= 2 { 2.0 * pitch } else { 0.5 * pitch };
    let mut cells: Vec<Cell> = patches.iter().filter_map(|patch| middles.cell_near(patch, reach)).collect();
    cells.sort_unstable();
    cells.dedup();
    if cells.len() > MOST_SPOTS_OF_A_COLOUR { Vec::new() } else { cells }
}

impl CellMiddles {
    fn pitch(&self) -> f64 {
        let pitch_along = |middles: &[f64]| Some(middles.get(1)? - middles[0]);
        pitch_along(&self.columns).or(pitch_along(&self.rows)).unwrap_or(1.0)
    }

    /// Returns the cell whose middle is nearest to that of `patch`, if it is within `reach` pixels along both axes.
    fn cell_near(&self, patch: &Patch, reach: f64) -> Option<Cell> {
        let nearest = |middles: &[f64], pixels: &Range<u32>| {
            let distance = |index: &usize| (middles[*index] - f64::from(pixels.start + pixels.end) / 2.0).abs();
            let index = (0..middles.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)))?;
            (distance(&index) < reach).then_some(index as u32)
        };
        Some(Cell::new(nearest(&self.columns, &patch.columns)?, nearest(&self.rows, &patch.rows)?))
    }
}

/// Pixels of one colour that touch at a side or a corner, and the rectangle round them.
struct Patch {
    pixels: usize,
    /// This is the hue of the patch's first pixel.
    hue: usize,
    columns: Range<u32>,
    rows: Range<u32>,
}

impl Patch {
    /// Returns the patches of this colour that have more than `speck` pixels.
    fn all_of(paint: Paint, canvas: &Canvas, speck: f64) -> Vec<Self> {
        let size = canvas.size;
        let mut is_visited = vec![false; size.cell_count()];
        let mut visit =
            |index: usize| canvas.paint_at(index) == Some(paint) && !std::mem::replace(&mut is_visited[index], true);
        let mut patches = Vec::new();
        for index in 0..size.cell_count() {
            if !visit(index) {
                continue;
            }
            let first = size.cell(index);
            let mut patch =
                Self { pixels: 0, hue: canvas.hue_at(index), columns: first.x..first.x, rows: first.y..first.y };
            let mut frontier = vec![first];
            while let Some(pixel) = frontier.pop() {
                patch.add(pixel);
                let corner = |side: Direction, turn| size.neighbour(size.neighbour(pixel, side)?, turn);
                let sides = Direction::ALL.map(|side| size.neighbour(pixel, side));
                let corners = [Direction::North, Direction::South]
                    .map(|side| [Direction::East, Direction::West].map(|turn| corner(side, turn)));
                let touching = sides.iter().chain(corners.as_flattened()).flatten();
                frontier.extend(touching.filter(|&&next| visit(size.index(next))));
            }
            patches.extend((patch.pixels as f64 > speck).then_some(patch));
        }
        patches
    }

    fn length(&self) -> usize {
        self.columns.len().max(self.rows.len())
    }

    fn breadth(&self) -> usize {
        self.columns.len().min(self.rows.len())
    }

    fn add(&mut self, pixel: Cell) {
        self.pixels += 1;
        self.columns = self.columns.start.min(pixel.x)..self.columns.end.max(pixel.x + 1);
        self.rows = self.rows.start.min(pixel.y)..self.rows.end.max(pixel.y + 1);
    }
}
