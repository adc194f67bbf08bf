//! Writes a PNG that has enough pixels to print.

use std::{io::Cursor, ops::Range};

use image::{ImageFormat, Rgb, RgbImage};

use super::raster::Raster;
use crate::maze::{Cell, Maze};

/// The largest maze that is legible has this many cells across and down.
pub(super) const MOST_CELLS: (u32, u32) = (500, 500);
/// The picture's longer side has about this many pixels, which is the width of an A4 page at 300 to the inch.
const LONGER_SIDE: u32 = 2400;

const INK: Rgb<u8> = Rgb([0; 3]);
const PAPER: Rgb<u8> = Rgb([255; 3]);
const START: Rgb<u8> = Rgb([20, 160, 70]);
const GOAL: Rgb<u8> = Rgb([220, 40, 40]);

/// Converts the blocks of a maze's [`Raster`] to pixels. A block is one entry of that grid: a cell, a thin wall or an
/// opening, or a corner between walls. The rows and columns of thin walls are drawn narrower than those of cells.
#[derive(Clone, Copy)]
struct Ruler {
    /// A cell takes this many pixels, with one of its walls.
    pitch: u32,
    /// A thin wall is this many pixels thick. It is `None` where walls are whole cells.
    wall: Option<u32>,
}

impl Ruler {
    /// Returns the range of x that the column of blocks with the index `block` covers in the picture, or equally the
    /// range of y for a row. Index 0 begins after the picture's margin, which is one cell wide.
    fn pixels(self, block: u32) -> Range<u32> {
        let edge = |block: u32| match self.wall {
            Some(wall) => (1 + block / 2) * self.pitch + block % 2 * wall,
            None => (1 + block) * self.pitch,
        };
        edge(block)..edge(block + 1)
    }

    /// Returns the (x, y) of every pixel in the rectangle that one block covers.
    fn pixels_of(self, block: Cell) -> impl Iterator<Item = (u32, u32)> {
        self.pixels(block.y).flat_map(move |y| self.pixels(block.x).map(move |x| (x, y)))
    }
}

pub(super) fn write(maze: &Maze) -> Vec<u8> {
    let raster = Raster::of(maze);
    let pitch = (LONGER_SIDE / (maze.size().width().max(maze.size().height()) + 2)).max(5);
    let ruler = Ruler { pitch, wall: (!maze.is_made_of_blocks()).then_some((pitch / 9).max(1)) };
    let [width, height] = [raster.width(), raster.height()].map(|blocks| ruler.pixels(blocks).start + pitch);
    let mut picture = RgbImage::from_pixel(width, height, PAPER);

    let blocks = (0..raster.height()).flat_map(|y| (0..raster.width()).map(move |x| Cell::new(x, y)));
    for block in blocks.filter(|&block| raster.is_wall(block)) {
        ruler.pixels_of(block).for_each(|(x, y)| picture.put_pixel(x, y, INK));
    }
    if ruler.wall.is_none() {
        draw_squares(&mut picture, pitch);
    }
    for (cell, colour) in maze.goals().iter().map(|&goal| (goal, GOAL)).chain([(maze.start(), START)]) {
        draw_spot(&mut picture, ruler, raster.block_of(cell), colour);
    }
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, ImageFormat::Png).expect("memory takes any PNG");
    file.into_inner()
}

/// Draws the lines of squared paper. A maze of blocks need have no outer wall, so the lines show where it ends.
fn draw_squares(picture: &mut RgbImage, pitch: u32) {
    let line = (pitch / 50).max(1);
    let (width, height) = picture.dimensions();
    let is_inside = |x, y| (pitch..width - pitch + line).contains(&x) && (pitch..height - pitch + line).contains(&y);
    let is_on_a_line = |x, y| is_inside(x, y) && (x % pitch < line || y % pitch < line);
    picture.enumerate_pixels_mut().filter(|&(x, y, _)| is_on_a_line(x, y)).for_each(|(.., pixel)| *pixel = INK);
}

/// Draws the round dot that marks the start or a goal, in the middle of `block`.
fn draw_spot(picture: &mut RgbImage, ruler: Ruler, block: Cell, colour: Rgb<u8>) {
    let [across, down] = [block.x, block.y].map(|block| ruler.pixels(block));
    let off_centre = |at: u32, span: &Range<u32>| (f64::from(at - span.start) + 0.5) / span.len() as f64 - 0.5;
    for (x, y) in ruler.pixels_of(block).filter(|&(x, y)| off_centre(x, &across).hypot(off_centre(y, &down)) < 0.34) {
        picture.put_pixel(x, y, colour);
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        formats::{Format, read, write},
        generate::{Recipe, Seed},
        maze::Size,
    };

    #[test]
    fn a_printable_picture_fills_a_page_and_its_thin_walls_and_spots_read_back() {
        let maze = Recipe::new(Size::MEDIUM, Seed(3)).generate();
        let file = write(&maze, Format::Picture);
        assert!(image::load_from_memory(&file).unwrap().width() > 2300);
        let read = read(&file).unwrap();
        assert_eq!((read.maze, read.assumptions), (maze, vec![]));
    }

    #[test]
    fn blocks_without_an_outer_wall_read_back_too() {
        let maze = read(include_bytes!("../../../assets/mazes/dyna.txt")).unwrap().maze;
        assert_eq!(read(&write(&maze, Format::Picture)).unwrap().maze, maze);
    }
}
