//! Decodes a picture file into pixels, the way up that a viewer shows them.

use std::io::{Cursor, ErrorKind};

use image::{
    AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader,
    codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder},
};

use crate::{
    formats::base::{Cause, PALETTE, ReadError},
    maze::Size,
};

/// Decodes a picture, or the first frame of an animation.
pub(super) fn decode(bytes: &[u8]) -> Result<DynamicImage, ReadError> {
    if is_an_unfinished_jpeg(bytes) {
        return Err(Cause::CutShort("read-cut-picture").into());
    }
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits());
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    Size::new(width, height)?;
    let orientation = decoder.orientation()?;
    let mut picture = DynamicImage::from_decoder(decoder)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Whether a picture that has been decoded has further frames.
pub(super) fn is_animated(bytes: &[u8]) -> bool {
    let file = Cursor::new(bytes);
    let has_frames = match image::guess_format(bytes) {
        Ok(ImageFormat::Gif) => GifDecoder::new(file).and_then(|mut gif| {
            gif.set_limits(limits())?;
            Ok(gif.into_frames().nth(1).is_some_and(|frame| frame.is_ok()))
        }),
        Ok(ImageFormat::Png) => PngDecoder::new(file).and_then(|png| png.is_apng()),
        Ok(ImageFormat::WebP) => WebPDecoder::new(file).map(|webp| webp.has_animation()),
        _ => Ok(false),
    };
    has_frames.unwrap_or(false)
}

/// Limits the decoder's memory to what a picture of [`Size::MAX_CELLS`] pixels needs. The width and the height are not
/// limited here, because [`decode`] checks them itself.
fn limits() -> image::Limits {
    /// A pixel has at most four channels of sixteen bits.
    const MOST_BYTES_A_PIXEL: u64 = 8;
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(MOST_BYTES_A_PIXEL * Size::MAX_CELLS);
    limits
}

/// Whether a JPEG stops before its end marker. The decoder would paint the rest of such a file grey, and the top of a
/// maze can pass for a maze.
fn is_an_unfinished_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: [u8; 2] = [0xff, 0xda];
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    let last_marker = || bytes.windows(2).rfind(|&pair| pair == START_OF_SCAN || pair == END_OF_IMAGE);
    bytes.starts_with(&[0xff, 0xd8]) && last_marker() != Some(&END_OF_IMAGE)
}

impl From<ImageError> for ReadError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
                Cause::CutShort("read-cut-picture")
            }
            ImageError::Limits(_) => Cause::TooManyCells,
            error => Cause::DamagedPicture(error),
        }
        .into()
    }
}

/// Whether the file is a PNG that this program wrote with one pixel a block. Its palette follows the header.
pub(super) fn has_our_palette(bytes: &[u8]) -> bool {
    const PALETTE_AT: usize = 41;
    bytes.get(PALETTE_AT..).is_some_and(|rest| rest.starts_with(PALETTE.as_flattened()))
}
