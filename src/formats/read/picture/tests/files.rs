//! What a picture file holds beside its pixels, and pictures that are large or are not read.

use image::{Frame, ImageEncoder, codecs::gif::GifEncoder};

use super::*;

#[test]
fn a_jpeg_is_turned_as_its_exif_tag_says() {
    let maze = maze(7, 5);
    let upright = PLAIN.draw(&maze);
    let stored_pictures = [
        (2, imageops::flip_horizontal(&upright)),
        (3, imageops::rotate180(&upright)),
        (6, imageops::rotate270(&upright)),
        (8, imageops::rotate90(&upright)),
    ];
    for (orientation, stored) in stored_pictures {
        // A big-endian TIFF header, and one entry: the tag 0x0112 with one short value.
        let exif = [b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0".as_slice(), &[orientation], &[0; 6]].concat();
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new_with_quality(&mut file, 90);
        encoder.set_exif_metadata(exif).unwrap();
        encoder.encode_image(&stored).unwrap();
        assert!(has_the_walls_of(&formats::read(&file).unwrap().maze, &maze), "{orientation}");
    }
}

#[test]
fn only_an_animation_gets_the_note_about_its_first_frame() {
    let first = maze(7, 5);
    let frame_of = |picture: RgbImage| Frame::new(DynamicImage::from(picture).into_rgba8());
    let frames = [frame_of(PLAIN.draw(&first)), frame_of(imageops::rotate180(&PLAIN.draw(&first)))];
    for count in [1, 2] {
        let mut gif = Vec::new();
        GifEncoder::new(&mut gif).encode_frames(frames[..count].to_vec()).unwrap();
        let file = formats::read_bytes(&gif, &Hints::default()).unwrap();
        assert!(has_the_walls_of(&file.board, &first));
        assert_eq!(notes(&file).contains("its first frame is used"), count > 1);
    }
}

#[test]
fn avif_and_heic_are_refused_by_name() {
    for (brand, name) in [("avif", "an AVIF picture"), ("heic", "a HEIC picture"), ("mif1", "a HEIC picture")] {
        let error = formats::read(format!("\0\0\0\x1cftyp{brand}\0\0\0\0").as_bytes()).unwrap_err().to_string();
        assert!(error.contains(name) && error.contains("save the maze as a PNG"), "{error}");
    }
}

#[test]
fn a_large_picture_keeps_all_its_walls_though_only_some_lines_are_scanned() {
    for (style, maze) in [
        (Style { wall: 1, corridor: 4, ..PLAIN }, maze(300, 220)),
        (Style { wall: 1, corridor: 119, margin: 90, ..PLAIN }, maze(11, 9)),
        (Style { wall: 3, corridor: 3, ..PLAIN }, maze(200, 200)),
    ] {
        let file = formats::read(&saved(&style.draw(&maze), ImageFormat::Bmp)).unwrap();
        assert!(has_the_walls_of(&file.maze, &maze), "{style:?}");
    }
}

#[test]
fn the_refusal_of_a_photograph_does_not_advise_the_pixels_flag() {
    let mut dice = Dice::new(Seed(1));
    let photograph = RgbImage::from_fn(160, 120, |x, _| Rgb([(x as usize + dice.below(90)) as u8; 3]));
    let error = read(&photograph).unwrap_err().to_string();
    assert!(error.contains("straight scan") && !error.contains("--pixels"), "{error}");
}
