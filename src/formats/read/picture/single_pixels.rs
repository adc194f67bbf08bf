//! Reads pictures in which each pixel is a block.

use std::collections::BTreeSet;

use super::{
    bounds::Bounds,
    canvas::Canvas,
    ink::{Ink, Shade},
    sampling::sample,
    spots::{self, CellMiddles},
};
use crate::{
    formats::{
        base::{ReadError, ReadNote},
        read::{edge::Edge, marks::FoundMarks, parsed_maze::ParsedMaze},
    },
    maze::Size,
};

/// Hardly any drawing of a maze is as small as this, so such a picture with no grid is a map of open ground.
const LONGEST_SIDE_OF_A_MAP: u32 = 40;
const MOST_TONES_OF_A_MAP: usize = 8;

/// Whether the picture is crisp, has many walls and many corridors of one pixel, and was not enlarged by repeating
/// lines.
pub(super) fn has_one_pixel_corridors(canvas: &Canvas) -> bool {
    let ink = Ink::new(canvas, Shade::Dark, 0.5);
    if 200 * ink.blurred_pixels() > canvas.size.cell_count() {
        return false;
    }
    let Bounds { columns, rows } = Bounds::of_all(&ink);
    let rows = sample(&rows);
    let ink_in_row = |y| columns.clone().map(|x| ink.is_at(x, y)).collect::<Vec<bool>>();
    let [mut runs, mut single_floors, mut single_walls, mut repeats] = [0_usize; 4];
    for &y in &rows {
        let row = ink_in_row(y);
        for run in row.chunk_by(|one, other| one == other) {
            runs += 1;
            *(if run[0] { &mut single_walls } else { &mut single_floors }) += usize::from(run.len() == 1);
        }
        repeats += usize::from(y > 0 && row.contains(&true) && row == ink_in_row(y - 1));
    }
    let is_enlarged = 12 * repeats > rows.len();
    !is_enlarged && 16 * single_floors.min(single_walls) >= runs
}

/// Whether a picture in which no grid was found is small enough, and has few enough tones, to be read pixel by pixel.
pub(super) fn is_a_tiny_map(canvas: &Canvas) -> bool {
    let tones = || canvas.lightness.iter().collect::<BTreeSet<_>>().len();
    canvas.size.width().max(canvas.size.height()) <= LONGEST_SIDE_OF_A_MAP && tones() <= MOST_TONES_OF_A_MAP
}

/// Makes a cell of every pixel, with no margin and no marks. A pixel is dark if it is darker than mid grey.
pub(super) fn read_every_pixel(canvas: &Canvas, shade: Shade) -> Result<ParsedMaze, ReadError> {
    let blocks = canvas.lightness.iter().map(|&lightness| (lightness < 128) == (shade == Shade::Dark)).collect();
    ParsedMaze::of_blocks(canvas.size, blocks, FoundMarks::default())
}

/// Makes a cell of every pixel inside the margin, and finds the marks. Only a maze with an outer wall can be told from
/// its margin, so any other maze keeps it.
pub(super) fn read_within_margin(canvas: &Canvas, shade: Shade) -> Result<ParsedMaze, ReadError> {
    let ink = Ink::new(canvas, shade, 0.5);
    let is_framed = |bounds: &Bounds| {
        let is_open = |x, y| !ink.is_at(bounds.columns.start + x as usize, bounds.rows.start + y as usize);
        let edge = size_of(bounds).map(|size| Edge::open_where(size, |cell| is_open(cell.x, cell.y)));
        bounds.columns.len().min(bounds.rows.len()) >= 5 && edge.is_ok_and(|edge| edge.open_share() < 0.15)
    };
    let bounds = Bounds::candidates(&ink).into_iter().next().filter(is_framed).unwrap_or(Bounds::of_all(&ink));
    let size = size_of(&bounds)?;
    let [columns, rows] =
        [&bounds.columns, &bounds.rows].map(|pixels| pixels.clone().map(|at| at as f64 + 0.5).collect::<Vec<_>>());
    let blocks = bounds.pixels().map(|(x, y)| ink.is_at(x, y)).collect();
    let parsed = ParsedMaze::of_blocks(size, blocks, FoundMarks::default())?;
    let mut parsed = ParsedMaze { findings: vec![ReadNote::Blocks(size, 1.0)], has_blank_floor: true, ..parsed };
    spots::mark_ends(&mut parsed, canvas, &CellMiddles { columns, rows }, &[]);
    Ok(parsed)
}

fn size_of(bounds: &Bounds) -> Result<Size, ReadError> {
    Ok(Size::checked(bounds.columns.len() as u64, bounds.rows.len() as u64)?)
}
