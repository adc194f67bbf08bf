//! Classifies each tile of a fitted grid as wall or floor. A tile is the rectangle in which a band of columns crosses a
//! band of rows. Every function here that returns an `Option` returns `None` if a tile is not clearly one or the other.

use std::ops::Range;

use super::{axis::Band, bounds::Bounds, ink::Ink};
use crate::{
    formats::read::geometry,
    maze::{Cell, Direction, Size},
};

/// The mean strength of a floor tile is at most this share of the level of ink, so that a faint wall is never taken for
/// floor.
const DIRTIEST_FLOOR: f32 = 0.5;
/// This share of a tile's pixels may disagree with the rest.
const MOST_SPECKS: f32 = 0.04;
/// Two cells may hold ink, for a start and a goal. Ink in further cells is writing, or shows that the grid is wrong.
const MOST_MARKS: usize = 2;
/// A pixel of at least this strength is part of a mark. A mark of the walls' hue may be much lighter than they are.
const FAINTEST_MARK: f32 = 0.25;
/// In a tile of fewer pixels across than this, a mark cannot be told from noise.
const SMALLEST_MARKED_TILE: usize = 7;

/// Which tiles of a grid are wall.
pub(super) struct Tiles {
    pub size: Size,
    /// The tiles are in reading order.
    pub is_wall: Vec<bool>,
    /// These floor tiles hold a ring, a dot or a letter in the walls' own colour.
    pub marked: Vec<Cell>,
}

impl Tiles {
    /// Classifies a grid in which every tile is a block.
    pub fn of_blocks(ink: &Ink, columns: &[Band], rows: &[Band]) -> Option<Self> {
        let size = Size::new(columns.len() as u32, rows.len() as u32).ok()?;
        let bands = |tile: Cell| (&columns[tile.x as usize], &rows[tile.y as usize]);
        let mut marked = Vec::new();
        let is_wall =
            size.cells().map(|tile| classify_cell(ink, tile, bands(tile), &mut marked)).collect::<Option<_>>()?;
        // Paint is two spots or one route. Any more could be walls of another colour.
        let is_painted = |tile| is_painted(ink, bands(tile).0, bands(tile).1);
        let is_explained =
            size.cells().filter(|&tile| is_painted(tile)).nth(2).is_none() || geometry::is_connected(size, is_painted);
        let tiles = Self { size, is_wall, marked };
        (is_explained && tiles.is_wall.contains(&true) && tiles.have_no_lines_between(ink, columns, rows))
            .then_some(tiles)
    }

    /// Whether the way between the middles of each two floor tiles is clear. Where the grid is a little off, a thin
    /// wall can lie between the parts of them that were looked at.
    fn have_no_lines_between(&self, ink: &Ink, columns: &[Band], rows: &[Band]) -> bool {
        let is_floor =
            |tile: Cell| self.size.contains(tile) && !self.at(tile.x, tile.y) && !self.marked.contains(&tile);
        let is_clear = |from: Cell, to: Cell| {
            let between =
                |bands: &[Band], one: u32, other: u32| centre(&bands[one as usize])..centre(&bands[other as usize]) + 1;
            let way = Bounds { columns: between(columns, from.x, to.x), rows: between(rows, from.y, to.y) };
            way.pixels().all(|(x, y)| !ink.is_at(x, y))
        };
        self.size.cells().filter(|&tile| is_floor(tile)).all(|tile| {
            let onward = [Direction::East, Direction::South].map(|way| tile.towards(way));
            onward.into_iter().filter(|&next| is_floor(next)).all(|next| is_clear(tile, next))
        })
    }

    /// Whether much of the floor is one block wide, as it is not where the blocks are the pixels of a drawing.
    pub fn have_narrow_corridors(&self) -> bool {
        let rows = self.is_wall.chunks(self.size.width() as usize);
        let floors = rows.flat_map(|row| row.split(|&is_wall| is_wall)).filter(|run| !run.is_empty());
        8 * floors.clone().filter(|run| run.len() == 1).count() >= floors.count()
    }

    /// Whether wall and floor meet only at every second or third column, and likewise row.
    pub fn are_parts_of_larger_blocks(&self) -> bool {
        let step_towards = |side: Direction, place_of: fn(Cell) -> u32| {
            let differs = |&tile: &Cell| {
                self.size.neighbour(tile, side).is_some_and(|next| self.at(next.x, next.y) != self.at(tile.x, tile.y))
            };
            geometry::common_step(self.size.cells().filter(differs).map(|tile| place_of(tile) as usize))
        };
        step_towards(Direction::West, |tile| tile.x) > 1 && step_towards(Direction::North, |tile| tile.y) > 1
    }

    /// Classifies a grid whose bands are a wall and a cell in turn. Posts always count as wall.
    pub fn of_cells(ink: &Ink, columns: &[Band], rows: &[Band]) -> Option<Self> {
        let size = Size::new(columns.len() as u32, rows.len() as u32).ok()?;
        let bands = |tile: Cell| (&columns[tile.x as usize], &rows[tile.y as usize]);
        let mut marked = Vec::new();
        let is_wall = |tile: Cell| {
            let (x, y) = bands(tile);
            match (tile.x % 2, tile.y % 2) {
                (1, 1) => classify_cell(ink, tile, (x, y), &mut marked),
                (1, _) => classify_wall(
                    ink,
                    core_pixels(x),
                    wall_pixels(y, &rows[1], ink.canvas.size.height()),
                    |along, across| (along, across),
                ),
                (_, 1) => classify_wall(
                    ink,
                    core_pixels(y),
                    wall_pixels(x, &columns[1], ink.canvas.size.width()),
                    |along, across| (across, along),
                ),
                _ => Some(true),
            }
        };
        // A wall of another colour would cover posts, which no route does.
        let posts = size.cells().filter(|tile| tile.x % 2 == 0 && tile.y % 2 == 0);
        let has_painted_walls = posts.map(bands).any(|(x, y)| is_painted(ink, x, y));
        let is_wall = size.cells().map(is_wall).collect::<Option<_>>()?;
        let tiles = Self { size, is_wall, marked };
        (!has_painted_walls && tiles.have_no_lines_between(ink, columns, rows)).then_some(tiles)
    }

    /// Whether the tile at `x`, `y` is wall.
    pub fn at(&self, x: u32, y: u32) -> bool {
        self.is_wall[self.size.index(Cell::new(x, y))]
    }
}

/// Returns the pixels of a band that its neighbours do not blur into. There is at least one.
fn core_pixels(band: &Band) -> Range<usize> {
    let inset = ((band.end - band.start) * 0.2).max(1.0);
    let pixels = (band.start + inset).round() as usize..(band.end - inset).round() as usize;
    if pixels.is_empty() { centre(band)..centre(band) + 1 } else { pixels }
}

fn centre(band: &Band) -> usize {
    band.start.midpoint(band.end) as usize
}

/// Returns the pixels in which a wall may lie. They reach beyond its band, since a hairline can be a little off its
/// place.
fn wall_pixels(wall: &Band, cell: &Band, limit: u32) -> Range<usize> {
    let play = ((cell.end - cell.start - 2.0) * 0.15).clamp(0.0, 1.5);
    let pixels = (wall.start - play).round() as usize..((wall.end + play).round() as usize).min(limit as usize);
    if pixels.is_empty() { centre(wall)..centre(wall) + 1 } else { pixels }
}

/// Whether the middle of a tile is painted.
fn is_painted(ink: &Ink, x: &Band, y: &Band) -> bool {
    ink.is_painted(centre(x), centre(y))
}

/// Whether a tile that could be floor is filled in. A tile with a mark in it is floor, and is added to `marked`.
fn classify_cell(ink: &Ink, tile: Cell, (x, y): (&Band, &Band), marked: &mut Vec<Cell>) -> Option<bool> {
    let is_filled = classify_area(ink, x, y);
    if is_filled != Some(true) && marked.len() < MOST_MARKS && holds_a_mark(ink, x, y) {
        marked.push(tile);
        return Some(false);
    }
    is_filled
}

/// Whether there is ink about the middle of a tile, and clean floor all round that ink.
fn holds_a_mark(ink: &Ink, x: &Band, y: &Band) -> bool {
    let inner = |band: &Band| {
        let inset = ((band.end - band.start) * 0.06).max(1.0);
        (band.start + inset).round() as usize..(band.end - inset).round() as usize
    };
    let room = Bounds { columns: inner(x), rows: inner(y) };
    let side = room.columns.len().min(room.rows.len());
    if side < SMALLEST_MARKED_TILE {
        return false;
    }
    let is_on_the_rim = |lines: &Range<usize>, line: usize| line == lines.start || line + 1 == lines.end;
    let mut inked = 0;
    for (x, y) in room.pixels().filter(|&(x, y)| ink.strength(x, y) >= FAINTEST_MARK) {
        if is_on_the_rim(&room.columns, x) || is_on_the_rim(&room.rows, y) {
            return false;
        }
        inked += 1;
    }
    2 * inked >= side
}

/// Whether the core of a tile is filled with ink.
fn classify_area(ink: &Ink, x: &Band, y: &Band) -> Option<bool> {
    classify(ink, core_pixels(y).flat_map(|y| core_pixels(x).map(move |x| ink.strength(x, y))))
}

/// Whether a thin wall stands. At each point `along` its place, the strongest ink `across` it counts. `pixel` turns
/// those two coordinates into x and y.
fn classify_wall(
    ink: &Ink,
    along: Range<usize>,
    across: Range<usize>,
    pixel: fn(usize, usize) -> (usize, usize),
) -> Option<bool> {
    let strongest = |at| across.clone().map(|off| pixel(at, off)).map(|(x, y)| ink.strength(x, y)).fold(0.0, f32::max);
    classify(ink, along.map(strongest))
}

/// Returns `true` if nearly all the `strengths` are ink, and `false` if nearly all are clean floor.
fn classify(ink: &Ink, strengths: impl Iterator<Item = f32>) -> Option<bool> {
    let (mut count, mut inked, mut total) = (0.0, 0.0, 0.0);
    for strength in strengths {
        count += 1.0;
        inked += f32::from(strength >= ink.level);
        total += strength;
    }
    if inked >= count * (1.0 - MOST_SPECKS) {
        return Some(true);
    }
    (inked <= count * MOST_SPECKS && total <= count * ink.level * DIRTIEST_FLOOR).then_some(false)
}
