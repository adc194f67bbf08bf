//! The pictures of stars, medals, the cup, the streak's flame, lives and sparks.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::outlines;
use crate::{
    records::standings::Medal,
    view::{Rgb, Theme, pen::Pen},
};

const WHITE: Rgb = Rgb([255; 3]);
const BLACK: Rgb = Rgb([0; 3]);

/// Draws a star, which is hollow unless it is earned.
pub fn star(pen: &mut Pen, is_earned: bool, colour: Rgb) {
    let corners = star_corners([50.0, 54.0], 45.0);
    if is_earned { pen.shape(&corners, 7.0, colour) } else { pen.line(&corners, 6.0, colour) }
}

fn star_corners(centre: [f32; 2], radius: f32) -> Vec<[f32; 2]> {
    let corner = |number: u8| {
        let reach = if number.is_multiple_of(2) { radius } else { 0.467 * radius };
        (Vec2::from(centre) + Vec2::from_angle(f32::from(number) / 10.0 * TAU).rotate(Vec2::NEG_Y) * reach).into()
    };
    (0..=10).map(corner).collect()
}

/// Draws a medal that is stamped with a stripe, two stripes, a star or a gem.
pub fn medal(pen: &mut Pen, medal: Medal, colour: Rgb, theme: &Theme) {
    let stamp = colour.mix(BLACK, 0.45);
    pen.shape(&[[58.0, 4.0], [78.0, 4.0], [58.0, 40.0], [40.0, 36.0]], 2.0, theme.player.mix(BLACK, 0.25));
    pen.shape(&[[22.0, 4.0], [42.0, 4.0], [60.0, 36.0], [42.0, 40.0]], 2.0, theme.player);
    pen.disc([50.0, 63.0], 35.0, colour.mix(BLACK, 0.22), 1.0);
    pen.disc([50.0, 63.0], 29.0, colour, 1.0);
    pen.arc([50.0, 63.0], 32.0, 0.53..0.72, 2.6, colour.mix(WHITE, 0.6));
    let mut stripe = |y: f32| pen.line(&[[37.0, y + 4.0], [50.0, y - 5.0], [63.0, y + 4.0]], 6.5, stamp);
    match medal {
        Medal::Bronze => stripe(63.0),
        Medal::Silver => [56.0, 69.0].into_iter().for_each(stripe),
        Medal::Gold => pen.shape(&star_corners([50.0, 64.0], 19.0), 3.0, stamp),
        Medal::Platinum => {
            pen.shape(&[[41.0, 50.0], [59.0, 50.0], [68.0, 60.0], [50.0, 80.0], [32.0, 60.0]], 2.0, stamp);
            pen.line(&[[34.0, 60.0], [66.0, 60.0]], 1.8, colour);
            pen.line(&[[46.0, 51.0], [43.0, 60.0], [50.0, 77.0], [57.0, 60.0], [54.0, 51.0]], 1.8, colour);
        }
    }
}

pub fn missing_medal(pen: &mut Pen, colour: Rgb) {
    pen.line(
        &[[36.0, 32.0], [24.0, 6.0], [42.0, 6.0], [50.0, 22.0], [58.0, 6.0], [76.0, 6.0], [64.0, 32.0]],
        4.5,
        colour,
    );
    pen.arc([50.0, 63.0], 32.0, 0.0..1.0, 4.5, colour);
}

pub fn cup(pen: &mut Pen, colour: Rgb) {
    let shade = colour.mix(BLACK, 0.22);
    pen.arc([25.0, 30.0], 14.0, 0.2..0.8, 6.0, shade);
    pen.arc([75.0, 30.0], 14.0, 0.7..1.3, 6.0, shade);
    pen.shape(&[[46.0, 58.0], [54.0, 58.0], [57.0, 82.0], [43.0, 82.0]], 2.0, shade);
    pen.shape(&[[33.0, 84.0], [67.0, 84.0], [71.0, 93.0], [29.0, 93.0]], 5.0, colour);
    pen.shape(&[[27.0, 9.0], [73.0, 9.0], [73.0, 38.0], [27.0, 38.0]], 5.0, colour);
    pen.disc([50.0, 38.0], 25.5, colour, 1.0);
    pen.shape(&star_corners([50.0, 34.0], 14.0), 2.0, colour.mix(BLACK, 0.4));
    pen.line(&[[31.0, 15.0], [31.0, 36.0]], 3.0, colour.mix(WHITE, 0.6));
}

pub fn flame(pen: &mut Pen, colour: Rgb, core: Rgb) {
    pen.disc([50.0, 65.0], 31.0, colour, 1.0);
    let tongues = [[21.0, 60.0], [27.0, 28.0], [38.0, 40.0], [54.0, 5.0], [62.0, 28.0], [74.0, 44.0], [79.0, 60.0]];
    pen.shape(&tongues, 4.0, colour);
    pen.disc([50.0, 73.0], 16.0, core, 1.0);
    pen.shape(&[[36.0, 68.0], [52.0, 42.0], [64.0, 68.0]], 3.0, core);
}

/// Draws a spark, which is hollow unless it is lit. A lit one has a darker rim, so that it shows on a white floor.
pub fn spark(pen: &mut Pen, is_lit: bool, colour: Rgb) {
    let edge = outlines::sparkle([50.0, 50.0], 40.0);
    if !is_lit {
        return pen.line(&edge, 6.0, colour);
    }
    pen.shape(&edge, 9.0, colour.mix(BLACK, 0.3));
    pen.shape(&edge, 4.0, colour);
    pen.shape(&outlines::sparkle([50.0, 50.0], 15.0), 2.0, colour.mix(WHITE, 0.75));
}

/// Draws a life. A lost one is hollow and cracked.
pub fn heart(pen: &mut Pen, is_whole: bool, colour: Rgb) {
    let point = |step: u8| {
        let angle = f32::from(step) / 64.0 * TAU;
        let wave = |times: f32| (times * angle).cos();
        let up = 13.0 * wave(1.0) - 5.0 * wave(2.0) - 2.0 * wave(3.0) - wave(4.0);
        [50.0 + 41.0 * angle.sin().powi(3), 44.0 - 2.6 * up]
    };
    let edge: Vec<[f32; 2]> = (0..=64).map(point).collect();
    if is_whole {
        return pen.shape(&edge, 7.0, colour);
    }
    pen.line(&edge, 6.0, colour);
    pen.line(&[[50.0, 31.0], [42.0, 46.0], [57.0, 56.0], [48.0, 70.0]], 5.0, colour);
}
