//! Tries the grids that a picture could have, and makes a maze of the first in which every tile is clearly wall or
//! floor.

use super::{
    axis::{Axis, Division},
    bounds::Bounds,
    canvas::Canvas,
    ink::{Ink, Shade},
    spots::{self, CellMiddles},
    tiles::Tiles,
};
use crate::{
    formats::{
        base::ReadNote,
        read::{geometry::common_step, marks::FoundMarks, outside, parsed_maze::ParsedMaze},
    },
    maze::{Cell, Direction, Size},
};

/// No grid is looked for in a picture with a side of more pixels, since the time to find a pitch grows with the square
/// of the side.
const LONGEST_SIDE: u32 = 10_000;
/// Walls and corridors count as equally wide, and so as blocks, if a wall's share of the pitch is within this range.
const WALL_SHARES_OF_BLOCKS: std::ops::Range<f64> = 0.42..0.58;
/// Blocks of up to this many pixels may be only pieces of the lines of a drawing.
const THICKEST_LINE: f64 = 5.0;
/// This lower level of ink finds lines that are thinner than a pixel, which have only part of their tone.
const FAINT_INK_LEVEL: f32 = 0.28;

/// A grid that fits a picture, and the maze that it gives.
pub(super) struct FittedGrid {
    /// The maze has no marks until [`FittedGrid::into_parsed_maze`] finds them.
    parsed: ParsedMaze,
    columns: Division,
    rows: Division,
    /// These tiles hold a mark in the walls' own colour.
    marked_tiles: Vec<Cell>,
}

impl FittedGrid {
    /// Looks for a grid whose walls have this `shade`: first inside a margin, then with faint lines, and last as blocks
    /// that fill the whole picture.
    pub fn find(canvas: &Canvas, shade: Shade) -> Option<Self> {
        if canvas.size.width().max(canvas.size.height()) > LONGEST_SIDE {
            return None;
        }
        let ink = Ink::new(canvas, shade, 0.5);
        let faint = Ink::new(canvas, shade, FAINT_INK_LEVEL);
        let framed = |ink: &Ink, bounds: &Bounds| {
            let axes = Axis::both(ink, bounds);
            let blocks = || Self::of_blocks(ink, &axes).filter(|fit| has_an_outer_wall(&fit.parsed));
            Self::of_squares(ink, &axes).or_else(|| Self::of_cells(ink, &axes)).or_else(blocks)
        };
        // A border round the page would pass for the outer wall, and the margin for a corridor.
        let within_a_border = |ink: &Ink, border: &Bounds| {
            Self::of_cells(ink, &Axis::both(ink, &border.inside_frame(ink)?)).filter(Self::is_a_line_drawing)
        };
        let within = |ink: &Ink| {
            Bounds::candidates(ink)
                .iter()
                .find_map(|bounds| within_a_border(ink, bounds).or_else(|| framed(ink, bounds)))
        };
        within(&ink)
            .or_else(|| within(&faint).filter(Self::has_thin_walls))
            .or_else(|| Self::of_blocks(&ink, &Axis::both(&ink, &Bounds::of_all(&ink))))
    }

    /// Fits squared paper, on which the filled squares are the walls.
    fn of_squares(ink: &Ink, axes: &[Axis; 2]) -> Option<Self> {
        near_square_pairs(axes[0].as_squares(), axes[1].as_squares()).find_map(|(columns, rows)| {
            let tiles = Tiles::of_cells(ink, &columns.bands, &rows.bands).filter(is_squared_paper)?;
            let parsed = maze_of_squares(&tiles, columns.pitch.midpoint(rows.pitch))?;
            Some(Self { parsed, columns, rows, marked_tiles: tiles.marked })
        })
    }

    /// Fits walls and cells in turn. The result may be thin walls, blocks or squared paper.
    fn of_cells(ink: &Ink, axes: &[Axis; 2]) -> Option<Self> {
        near_square_pairs(axes[0].as_cells(), axes[1].as_cells()).find_map(|(columns, rows)| {
            let pitch = columns.pitch.midpoint(rows.pitch);
            let are_blocks = WALL_SHARES_OF_BLOCKS.contains(&columns.wall_share.midpoint(rows.wall_share));
            let look_at_tiles = if are_blocks { Tiles::of_blocks } else { Tiles::of_cells };
            let tiles = look_at_tiles(ink, &columns.bands, &rows.bands)?;
            let parsed = if are_blocks {
                maze_of_drawn_blocks(&tiles, pitch / 2.0).filter(has_an_outer_wall)?
            } else {
                let is_hairline = pitch * columns.wall_share.min(rows.wall_share) < 1.5;
                match is_squared_paper(&tiles) {
                    true => maze_of_squares(&tiles, pitch)?,
                    false if is_too_fine(&tiles) || is_hairline && has_lost_a_line(&tiles) => return None,
                    false => maze_of_cells(&tiles, pitch).filter(has_an_outer_wall)?,
                }
            };
            Some(Self { parsed, columns, rows, marked_tiles: tiles.marked })
        })
    }

    /// Fits equal blocks.
    fn of_blocks(ink: &Ink, axes: &[Axis; 2]) -> Option<Self> {
        near_square_pairs(axes[0].as_blocks(), axes[1].as_blocks()).find_map(|(columns, rows)| {
            let tiles = Tiles::of_blocks(ink, &columns.bands, &rows.bands)?;
            let pitch = columns.pitch.midpoint(rows.pitch);
            Some(Self { parsed: maze_of_drawn_blocks(&tiles, pitch)?, columns, rows, marked_tiles: tiles.marked })
        })
    }

    pub fn has_thin_walls(&self) -> bool {
        !self.parsed.maze.is_made_of_blocks() && self.columns.wall_share < WALL_SHARES_OF_BLOCKS.start
    }

    /// Whether the walls are wider than the corridors, or are blocks, which may be the pixels of such walls.
    pub fn has_thick_walls(&self) -> bool {
        self.columns.wall_share > WALL_SHARES_OF_BLOCKS.end || self.parsed.maze.is_made_of_blocks()
    }

    /// Whether the walls are thin, and the outer wall has at most two gaps.
    pub fn is_a_line_drawing(&self) -> bool {
        self.has_thin_walls() && self.parsed.edge.gaps() <= 2
    }

    pub fn is_cut_off(&self) -> bool {
        self.has_thin_walls() && self.parsed.looks_cut_off_at_the_bottom()
    }

    pub fn with_finding(mut self, finding: ReadNote) -> Self {
        self.parsed.findings.push(finding);
        self
    }

    /// Finds the marks in the picture, and returns the maze with them.
    pub fn into_parsed_maze(mut self, canvas: &Canvas) -> ParsedMaze {
        let is_thin = self.columns.bands.len() > self.parsed.maze.size().width() as usize;
        let middles = |division: &Division| -> Vec<f64> {
            let cells = division.bands.iter().skip(is_thin.into()).step_by(1 + usize::from(is_thin));
            cells.map(|band| band.start.midpoint(band.end)).collect()
        };
        let middles = CellMiddles { columns: middles(&self.columns), rows: middles(&self.rows) };
        let cell_of = |&tile: &Cell| if is_thin { Cell::new(tile.x / 2, tile.y / 2) } else { tile };
        let marked_cells: Vec<Cell> = self.marked_tiles.iter().map(cell_of).collect();
        spots::mark_ends(&mut self.parsed, canvas, &middles, &marked_cells);
        self.parsed
    }
}

fn has_an_outer_wall(parsed: &ParsedMaze) -> bool {
    parsed.edge.is_a_frame() || outside::surrounds_a_walled_maze(&parsed.maze, &parsed.edge)
}

/// Returns each pair of a division of the columns and one of the rows whose cells are near enough to square.
fn near_square_pairs(columns: Vec<Division>, rows: Vec<Division>) -> impl Iterator<Item = (Division, Division)> {
    let all =
        columns.into_iter().flat_map(move |across| rows.clone().into_iter().map(move |down| (across.clone(), down)));
    all.filter(|(across, down)| across.pitch.max(down.pitch) < 1.45 * across.pitch.min(down.pitch))
}

/// Makes a block of each tile. Returns `None` if the tiles are only the pieces of thin lines, or of larger blocks that
/// were not clear.
fn maze_of_drawn_blocks(tiles: &Tiles, pitch: f64) -> Option<ParsedMaze> {
    let are_blocks = (pitch > THICKEST_LINE || tiles.have_narrow_corridors()) && !tiles.are_parts_of_larger_blocks();
    let parsed = are_blocks.then(|| maze_of_blocks(tiles.size, tiles.is_wall.clone(), pitch))??;
    Some(ParsedMaze { has_blank_floor: true, ..parsed })
}

fn maze_of_blocks(size: Size, is_wall: Vec<bool>, pitch: f64) -> Option<ParsedMaze> {
    let findings = vec![ReadNote::Blocks(size, pitch)];
    Some(ParsedMaze { findings, ..ParsedMaze::of_blocks(size, is_wall, FoundMarks::default()).ok()? })
}

/// Makes a maze of thin walls. Returns `None` if a cell is filled in, since that may be a route or a mark and not a
/// wall.
fn maze_of_cells(tiles: &Tiles, pitch: f64) -> Option<ParsedMaze> {
    let size = Size::new(tiles.size.width() / 2, tiles.size.height() / 2).ok()?;
    let mut parsed = ParsedMaze { findings: vec![ReadNote::Cells(size, pitch)], ..ParsedMaze::of_walls(size, false) };
    for cell in size.cells() {
        let tile = Cell::new(2 * cell.x + 1, 2 * cell.y + 1);
        if tiles.at(tile.x, tile.y) {
            return None;
        }
        for side in Direction::ALL.into_iter().filter(|&side| !tiles.at(tile.towards(side).x, tile.towards(side).y)) {
            parsed.open(cell, side);
        }
    }
    Some(parsed)
}

/// Makes a block of each square that is filled in. Returns `None` if there is no such square.
fn maze_of_squares(tiles: &Tiles, pitch: f64) -> Option<ParsedMaze> {
    let size = Size::new(tiles.size.width() / 2, tiles.size.height() / 2).ok()?;
    let is_wall: Vec<bool> = size.cells().map(|cell| tiles.at(2 * cell.x + 1, 2 * cell.y + 1)).collect();
    is_wall.contains(&true).then(|| maze_of_blocks(size, is_wall, pitch))?
}

/// Whether every inner line of the grid is drawn.
fn is_squared_paper(tiles: &Tiles) -> bool {
    let last = tiles.size.last_cell();
    let is_an_inner_line =
        |tile: &Cell| tile.x % 2 != tile.y % 2 && (1..last.x).contains(&tile.x) && (1..last.y).contains(&tile.y);
    tiles.size.cells().filter(is_an_inner_line).all(|line| tiles.at(line.x, line.y))
}

/// Whether the grid is finer than the maze's own. If only every second or third line has walls, the true cells are
/// larger, and were not clear.
fn is_too_fine(tiles: &Tiles) -> bool {
    let walls = |across: u32| {
        let is_a_line = move |tile: &Cell| (tile.x % 2, tile.y % 2) == (across, 1 - across);
        tiles.size.cells().filter(is_a_line).filter(|tile| tiles.at(tile.x, tile.y))
    };
    let columns = common_step(walls(0).map(|tile| tile.x as usize / 2));
    let rows = common_step(walls(1).map(|tile| tile.y as usize / 2));
    // Along one axis alone, a few bare lines can be chance.
    let is_stretched = |step: usize, tiles: u32| step > 1 && tiles / 2 >= 10;
    columns.min(rows) > 1
        || has_only_wide_corridors(tiles)
        || is_stretched(columns, tiles.size.width())
        || is_stretched(rows, tiles.size.height())
        || has_lines_through_its_cells(tiles)
}

/// Whether there are walls enough for a maze, and yet hardly any cell lies between two of them.
fn has_only_wide_corridors(tiles: &Tiles) -> bool {
    const FEWEST_CELLS: usize = 60;
    let has_wall = |cell: Cell, side| tiles.at(cell.towards(side).x, cell.towards(side).y);
    let cells = || tiles.size.cells().filter(|tile| tile.x % 2 == 1 && tile.y % 2 == 1);
    let is_narrow =
        |&cell: &Cell| Direction::ALL.iter().any(|&side| has_wall(cell, side) && has_wall(cell, side.opposite()));
    let has_an_inner_wall =
        |&cell: &Cell| cell.x > 1 && has_wall(cell, Direction::West) || cell.y > 1 && has_wall(cell, Direction::North);
    let count = cells().count();
    count >= FEWEST_CELLS
        && 5 * cells().filter(has_an_inner_wall).count() >= count
        && 100 * cells().filter(is_narrow).count() < count
}

/// Whether a route in the walls' own ink has halved the pitch. On every second line the walls then all come in pairs.
fn has_lines_through_its_cells(tiles: &Tiles) -> bool {
    const FEWEST_TILES: u32 = 17;
    let Cell { x: last_x, y: last_y } = tiles.size.last_cell();
    let pairs_up = |lines: u32, length: u32, is_wall: &dyn Fn(u32, u32) -> bool| {
        let is_paired = |line| (1..length).step_by(4).all(|along| is_wall(line, along) == is_wall(line, along + 2));
        length.is_multiple_of(4) && length + 1 >= FEWEST_TILES && (0..=lines).step_by(4).all(is_paired)
    };
    pairs_up(last_x, last_y, &|x, y| tiles.at(x, y)) && pairs_up(last_y, last_x, &|y, x| tiles.at(x, y))
}

/// Whether a whole line of the grid has no wall. Shrinking a picture can drop a line of hairlines, and a maze seldom
/// has so long a line without a wall.
fn has_lost_a_line(tiles: &Tiles) -> bool {
    const FEWEST_CELLS: u32 = 6;
    let (width, height) = (tiles.size.width(), tiles.size.height());
    let is_bare =
        |length: u32, is_wall: &dyn Fn(u32) -> bool| length / 2 >= FEWEST_CELLS && !(1..length).step_by(2).any(is_wall);
    (0..width).step_by(2).any(|x| is_bare(height, &|y| tiles.at(x, y)))
        || (0..height).step_by(2).any(|y| is_bare(width, &|x| tiles.at(x, y)))
}
