//! Writes a PNG, at one pixel a block.

use png::{ColorType, Encoder};

use super::raster::Raster;
use crate::{
    formats::base::PALETTE,
    maze::{Cell, Maze},
};

/// The index of each colour in [`PALETTE`].
#[derive(Clone, Copy)]
enum PaletteIndex {
    Floor,
    Wall,
    Route,
    Start,
    Goal,
}

pub(super) fn write(maze: &Maze, route: &[Cell]) -> Vec<u8> {
    let raster = Raster::of(maze);
    let width = raster.width();
    let height = raster.height();
    let blocks = (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y)));
    let mut pixels: Vec<u8> = blocks
        .map(|block| if raster.is_wall(block) { PaletteIndex::Wall } else { PaletteIndex::Floor } as u8)
        .collect();
    let ends = [(route.first(), PaletteIndex::Start), (route.last(), PaletteIndex::Goal)].into_iter();
    let ends = ends.filter_map(|(cell, colour)| Some((raster.block_of(*cell?), colour)));
    for (block, colour) in raster.trace(route).map(|block| (block, PaletteIndex::Route)).chain(ends) {
        pixels[block.y as usize * width as usize + block.x as usize] = colour as u8;
    }

    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width, height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_palette(PALETTE.as_flattened());
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels));
    written.expect("the pixels match the header, and memory takes any write");
    file
}
