//! Mazes in pictures. A grid is fitted to the ink, and is believed only if every part of it is clearly wall or floor.

mod axis;
mod bounds;
mod canvas;
mod fit;
mod ink;
mod single_pixels;
mod spots;
#[cfg(test)]
mod tests;
mod tiles;

use std::io::{Cursor, ErrorKind};

use canvas::Canvas;
use fit::Fit;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use ink::Shade;

use super::{
    Finding, Hints, Polarity,
    draft::Draft,
    error::{Cause, ReadError},
    pixels,
};
use crate::maze::Size;

/// For each pixel of wall: spots or a line, and a route that fills corridors between thin walls.
const LITTLE_PAINT: usize = 2;
const MUCH_PAINT: usize = 20;

const NOT_WHOLE: &str = "the picture is not whole";

/// Text can begin with "BM" too.
pub(super) fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif) => true,
        Ok(ImageFormat::Bmp) => bytes.iter().take(16).any(|&byte| byte == 0),
        _ => false,
    }
}

pub(super) fn read(bytes: &[u8], hints: &Hints) -> Result<Draft, ReadError> {
    let mut canvas = Canvas::of(&decode(bytes)?)?;
    let shade = if hints.polarity == Polarity::Inverted { Shade::Light } else { Shade::Dark };
    if hints.is_pixels || pixels::is_our_own(bytes) || canvas.is_tiny() {
        return single_pixels::as_it_is(&canvas, shade);
    }
    canvas.tell_paint_from_walls(LITTLE_PAINT);
    if single_pixels::is_meant(&canvas) {
        return single_pixels::within_margin(&canvas, shade);
    }
    let find = |canvas: &Canvas| match hints.polarity {
        Polarity::Unsaid => either_shade(canvas),
        _ => Fit::find(canvas, shade),
    };
    let fit = find(&canvas).or_else(|| {
        canvas.tell_paint_from_walls(MUCH_PAINT);
        find(&canvas).filter(Fit::has_thin_walls)
    });
    match fit {
        Some(fit) if fit.is_cut_off() => Err(Cause::CutShort("its bottom edge is full of gaps").into()),
        Some(fit) => Ok(fit.into_draft(&canvas)),
        None if single_pixels::could_be_meant(&canvas) => single_pixels::within_margin(&canvas, shade),
        None => Err(Cause::NoGrid.into()),
    }
}

/// Thin light lines on a dark ground can also be seen as thick dark walls.
fn either_shade(canvas: &Canvas) -> Option<Fit> {
    let dark = Fit::find(canvas, Shade::Dark);
    if dark.as_ref().is_some_and(|dark| !dark.has_thick_walls()) {
        return dark;
    }
    let light = Fit::find(canvas, Shade::Light).filter(Fit::is_a_line_drawing);
    light.map(|light| light.noting(Finding::LightWalls)).or(dark)
}

fn decode(bytes: &[u8]) -> Result<DynamicImage, ReadError> {
    if is_an_unfinished_jpeg(bytes) {
        return Err(Cause::CutShort(NOT_WHOLE).into());
    }
    let mut limits = image::Limits::default();
    // Four channels of sixteen bits.
    limits.max_alloc = Some(8 * Size::MAX_CELLS);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    let decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    Size::new(width, height)?;
    Ok(DynamicImage::from_decoder(decoder)?)
}

/// The decoder would paint the rest grey, and the top of a maze can pass for a maze.
fn is_an_unfinished_jpeg(bytes: &[u8]) -> bool {
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
    let [start_of_scan, end_of_image] = [0xda, 0xd9].map(last);
    bytes.starts_with(&[0xff, 0xd8]) && end_of_image <= start_of_scan
}

impl From<ImageError> for ReadError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => Cause::CutShort(NOT_WHOLE),
            ImageError::Limits(_) => Cause::TooManyCells,
            error => Cause::DamagedPicture(error),
        }
        .into()
    }
}
