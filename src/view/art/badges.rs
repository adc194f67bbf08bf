//! The shapes by which the guests of a party are told apart.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    setup::Badge,
    view::{Rgb, pen::Pen},
};

/// Draws a badge. At a `scale` of 1 it is as large as the player, with room for a face in its middle.
pub fn draw(pen: &mut Pen, badge: Badge, centre: [f32; 2], scale: f32, colour: Rgb) {
    let at = |offset: Vec2| (Vec2::from(centre) + offset * scale).to_array();
    let polygon = |corners: u8, reach: &dyn Fn(u8) -> f32| -> Vec<Vec2> {
        let angle = |corner: u8| TAU * (f32::from(corner) / f32::from(corners) - 0.25);
        (0..corners).map(|corner| Vec2::from_angle(angle(corner)) * reach(corner)).collect()
    };
    let corners = match badge {
        Badge::Circle => return pen.disc(centre, 31.0 * scale, colour, 1.0),
        Badge::Triangle => [(0.0, -40.0), (37.0, 22.0), (-37.0, 22.0)].map(Vec2::from).into(),
        Badge::Hexagon => polygon(6, &|_| 31.0),
        Badge::Square => [(-25.0, -25.0), (25.0, -25.0), (25.0, 25.0), (-25.0, 25.0)].map(Vec2::from).into(),
        Badge::Star => polygon(10, &|corner| if corner % 2 == 0 { 39.0 } else { 22.0 }),
        Badge::Heart => {
            for side in [-1.0, 1.0] {
                pen.disc(at(Vec2::new(16.0 * side, -10.0)), 20.0 * scale, colour, 1.0);
            }
            [(-28.0, 0.0), (28.0, 0.0), (0.0, 32.0)].map(Vec2::from).into()
        }
    };
    pen.shape(&corners.into_iter().map(at).collect::<Vec<_>>(), 8.0 * scale, colour);
}
