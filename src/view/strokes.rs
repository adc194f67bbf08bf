//! Lines with round ends from the middle of one cell to the next, for trails and routes.

use std::f32::consts::FRAC_PI_2;

use bevy::{image::ImageSampler, prelude::*};

use super::{Layer, Picture, Rgb, grid};
use crate::{
    game::InRound,
    maze::{Cell, Direction},
};

/// In cells.
pub(super) const WIDTH: f32 = 0.2;

#[derive(Resource)]
pub(super) struct Strokes(Handle<Image>);

impl FromWorld for Strokes {
    fn from_world(world: &mut World) -> Self {
        let capsule = Picture::capsule((1.0 + WIDTH) / WIDTH).into_image(ImageSampler::linear());
        Self(world.resource_mut::<Assets<Image>>().add(capsule))
    }
}

impl Strokes {
    pub fn one_move(
        &self,
        from: Cell,
        direction: Direction,
        colour: Rgb,
        layer: Layer,
    ) -> (Sprite, Transform, InRound) {
        let along = grid::unit(direction);
        let size = Vec2::new(1.0 + WIDTH, WIDTH);
        let sprite = Sprite { image: self.0.clone(), color: colour.into(), custom_size: Some(size), ..default() };
        let turn = Quat::from_rotation_z(along.y.abs() * FRAC_PI_2);
        (sprite, layer.at(grid::centre(from) + along / 2.0).with_rotation(turn), InRound)
    }
}
