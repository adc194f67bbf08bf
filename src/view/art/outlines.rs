//! Outlines that several pictures share, as lists of points for a pen to fill or to trace.

use std::{f32::consts::TAU, ops::Range};

use bevy::prelude::*;

/// Returns part of an ellipse. The angles are in turns, clockwise from the right.
pub fn ellipse(centre: [f32; 2], radii: [f32; 2], turns: Range<f32>) -> Vec<[f32; 2]> {
    let point = |step: u8| {
        let angle = turns.start.lerp(turns.end, f32::from(step) / 48.0) * TAU;
        (Vec2::from(centre) + Vec2::from_angle(angle) * Vec2::from(radii)).to_array()
    };
    (0..=48).map(point).collect()
}

/// Returns a star with four points and hollow sides, which is the shape of a spark.
pub fn sparkle(centre: [f32; 2], radius: f32) -> Vec<[f32; 2]> {
    let pinch = |share: f32| share.signum() * share.abs().powf(2.7);
    let point = |step: u8| {
        let on_a_circle = Vec2::from_angle(f32::from(step) / 48.0 * TAU);
        (Vec2::from(centre) + on_a_circle.map(pinch) * radius).to_array()
    };
    (0..=48).map(point).collect()
}

/// Returns a bolt of lightning that fills the height of the picture.
pub fn bolt() -> [[f32; 2]; 6] {
    [[61.0, 7.0], [23.0, 56.0], [46.0, 56.0], [39.0, 93.0], [77.0, 42.0], [54.0, 42.0]]
}

/// Returns the corners of a rectangle.
pub fn rectangle([left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> [[f32; 2]; 4] {
    [[left, top], [right, top], [right, bottom], [left, bottom]]
}
