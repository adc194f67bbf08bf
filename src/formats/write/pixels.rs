//! Writes a PNG, at one pixel a block.

use png::{ColorType, Encoder};

use super::raster::Raster;
use crate::maze::{Cell, Maze};

/// All but the wall are light, so that a picture with a route in it reads back.
#[derive(Clone, Copy)]
enum Ink {
    Floor,
    Wall,
    Route,
    Start,
    Goal,
}

const PALETTE: [[u8; 3]; 5] = [[255; 3], [0; 3], [0x4a, 0xde, 0x80], [0xff, 0x6b, 0x5e], [0xff, 0xc9, 0x4d]];

/// Told by its palette, which follows the header.
pub(super) fn is_our_own(bytes: &[u8]) -> bool {
    const PALETTE_AT: usize = 41;
    bytes.get(PALETTE_AT..).is_some_and(|rest| rest.starts_with(PALETTE.as_flattened()))
}

pub(super) fn write(maze: &Maze, route: &[Cell]) -> Vec<u8> {
    let raster = Raster::of(maze);
    let width = raster.width();
    let height = raster.height();
    let blocks = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
    let mut pixels: Vec<u8> =
        blocks.map(|block| if raster.is_wall(block) { Ink::Wall } else { Ink::Floor } as u8).collect();
    let ends = [(route.first(), Ink::Start), (route.last(), Ink::Goal)].into_iter();
    let ends = ends.filter_map(|(cell, ink)| Some((raster.block_of(*cell?), ink)));
    for (block, ink) in raster.trace(route).map(|block| (block, Ink::Route)).chain(ends) {
        pixels[block.y as usize * width as usize + block.x as usize] = ink as u8;
    }

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(PALETTE.as_flattened());
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("the pixels match the header, and memory takes any write");
    file
}
