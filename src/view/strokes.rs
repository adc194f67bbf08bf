//! Lines with round ends from the middle of one cell to the next, for trails and routes.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, image::ImageSampler, prelude::*};

use super::{Layer, Picture, Rgb, grid, visible::VisibleArea};
use crate::{
    game::{Course, InRound},
    maze::{Cell, Direction, Tile},
};

/// In cells.
pub(super) const WIDTH: f32 = 0.2;
/// In pixels, so that a trail is still seen from afar.
const THINNEST: f32 = 2.5;

#[derive(Resource)]
pub(super) struct Capsule(Handle<Image>);

#[derive(SystemParam)]
pub(super) struct Strokes<'w> {
    capsule: Res<'w, Capsule>,
    course: Res<'w, Course>,
    visible: Res<'w, VisibleArea>,
}

impl FromWorld for Capsule {
    fn from_world(world: &mut World) -> Self {
        let capsule = Picture::capsule((1.0 + WIDTH) / WIDTH).into_image(ImageSampler::linear());
        Self(world.resource_mut::<Assets<Image>>().add(capsule))
    }
}

impl Strokes<'_> {
    pub fn one_move(
        &self,
        from: Cell,
        direction: Direction,
        colour: Rgb,
        layer: Layer,
    ) -> (Sprite, Transform, InRound) {
        let along = grid::unit(direction);
        let size = Vec2::new(1.0, 0.0) + WIDTH.max(THINNEST / self.visible.scale);
        let sprite =
            Sprite { image: self.capsule.0.clone(), color: colour.into(), custom_size: Some(size), ..default() };
        let turn = Quat::from_rotation_z(along.y.abs() * FRAC_PI_2);
        (sprite, self.place(from, direction, along / 2.0, layer).with_rotation(turn), InRound)
    }

    /// For a stroke of the move from `from`, whose middle is at `offset` from that cell's. One that crosses a bridge
    /// is lifted over the deck, in the same order among the others.
    pub fn place(&self, from: Cell, direction: Direction, offset: Vec2, layer: Layer) -> Transform {
        let mut transform = layer.at(grid::centre(from) + offset);
        let is_at_a_bridge = [from, from.towards(direction)].map(|cell| self.course.tile(cell)).contains(&Tile::Bridge);
        if is_at_a_bridge && matches!(direction, Direction::East | Direction::West) {
            transform.translation.z = Layer::OverDeck.at(Vec2::ZERO).translation.z + transform.translation.z / 100.0;
        }
        transform
    }
}
