//! PNG, at one pixel a block. Light is floor.

use std::io::{Cursor, ErrorKind};

use png::{ColorType, Decoder, DecodingError, Encoder, Transformations};

use super::{
    draft::Draft,
    error::{Cause, ReadError},
    marks::Marks,
    raster::Raster,
};
use crate::maze::{Cell, Maze, Size};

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

pub(super) fn is_png(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG")
}

pub(super) fn read(bytes: &[u8]) -> Result<Draft, ReadError> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info()?.size();
    let size = Size::new(width, height)?;

    let mut reader = decoder.read_info()?;
    let samples = reader.output_color_type().0.samples();
    let mut blocks = Vec::new();
    if reader.info().interlaced {
        let mut picture = vec![0; size.cell_count() * samples];
        reader.next_frame(&mut picture)?;
        blocks.extend(picture.chunks_exact(samples).map(is_dark));
    } else {
        while let Some(row) = reader.next_row()? {
            blocks.extend(row.data().chunks_exact(samples).map(is_dark));
        }
    }
    if blocks.len() != size.cell_count() {
        return Err(Cause::CutShort("the picture is not whole").into());
    }
    Draft::of_blocks(size, blocks, Marks::default())
}

/// As it would look on white paper.
fn is_dark(pixel: &[u8]) -> bool {
    let luma =
        |red: u8, green: u8, blue: u8| (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000;
    let (lightness, opacity) = match *pixel {
        [grey] => (grey.into(), 255),
        [grey, alpha] => (grey.into(), alpha),
        [red, green, blue] => (luma(red, green, blue), 255),
        [red, green, blue, alpha, ..] => (luma(red, green, blue), alpha),
        [] => (255, 0),
    };
    (255 - lightness) * u32::from(opacity) >= 128 * 255
}

impl From<DecodingError> for ReadError {
    fn from(error: DecodingError) -> Self {
        match error {
            DecodingError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Cause::CutShort("the picture is not whole")
            }
            error => Cause::DamagedPng(error),
        }
        .into()
    }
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
