//! The palette of the PNG that is written with one pixel a block. The reader recognises such a file by it.

/// The colours of floor, wall, route, start and goal. All but the wall are light, so that a picture with a route in it
/// reads back.
pub(in crate::formats) const PALETTE: [[u8; 3]; 5] =
    [[255; 3], [0; 3], [0x4a, 0xde, 0x80], [0xff, 0x6b, 0x5e], [0xff, 0xc9, 0x4d]];
