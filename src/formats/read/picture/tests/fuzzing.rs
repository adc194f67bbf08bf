//! Feeds the picture reader mazes that are painted over, cropped or damaged as files.

use super::*;
use crate::{
    formats::tests::fuzzing::read_and_solve,
    generate::fuzzing::{fuzz, mutate_bytes, pick},
};

fn any_colour(dice: &mut Dice) -> Rgb<u8> {
    let at_random = Rgb([0; 3].map(|_| dice.roll() as u8));
    *pick(&[BLACK, WHITE, at_random], dice)
}

#[test]
fn mutated_pictures_are_read_or_refused() {
    fuzz("pictures", |dice| {
        let mut below = |bound: u32| dice.below(bound as usize) as u32;
        let maze = Recipe::new(Size::new(2 + below(7), 2 + below(7)).unwrap(), Seed(below(1000))).generate();
        let mut style = Style { wall: 1 + below(9), corridor: 1 + below(14), margin: below(3) * below(9), ..PLAIN };
        if dice.below(3) == 0 {
            style.ink = any_colour(dice);
            style.paper = any_colour(dice);
        }
        let mut picture = style.draw(&maze);
        for _ in 0..dice.below(4) {
            let x = dice.below(picture.width() as usize) as u32;
            let y = dice.below(picture.height() as usize) as u32;
            let [width, height] = [0; 2].map(|_| 1 + dice.below(30) as u32);
            if dice.below(3) == 0 {
                picture = imageops::crop_imm(&picture, x / 4, y / 4, x + width, y + height).to_image();
            } else {
                let patch = RgbImage::from_pixel(width, height, any_colour(dice));
                imageops::overlay(&mut picture, &patch, x.into(), y.into());
            }
        }
        let formats = [ImageFormat::Bmp, ImageFormat::Bmp, ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP];
        let mut file = saved(&picture, *pick(&formats, dice));
        if dice.below(10) == 0 {
            file = mutate_bytes(&file, dice);
        }
        read_and_solve(&file, dice)
    });
}
