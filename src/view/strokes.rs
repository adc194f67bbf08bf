//! Lines with round ends from the middle of one cell to the next, for trails and routes.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, image::ImageSampler, prelude::*};

use super::{Layer, Picture, Rgb, grid, visible::VisibleArea};
use crate::{
    game::{Course, InRound, Mover},
    maze::{Cell, Direction, Tile},
};

/// The width of a trail, in cells.
pub(super) const WIDTH: f32 = 0.2;
/// The least width of a trail in pixels, so that it is still seen from afar.
const THINNEST: f32 = 2.5;

/// The width of a route's dots, in cells. They are wider than a trail, so the two differ in shape as well as in colour.
const DOT_WIDTH: f32 = 0.38;

/// The white images of one move, which are tinted when they are drawn.
#[derive(Resource)]
pub(super) struct StrokeImages {
    line: Handle<Image>,
    dots: Handle<Image>,
}

/// A system parameter that makes the sprites of trails and routes.
#[derive(SystemParam)]
pub(super) struct Strokes<'w> {
    images: Res<'w, StrokeImages>,
    course: Res<'w, Course>,
    visible: Res<'w, VisibleArea>,
}

impl FromWorld for StrokeImages {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let line = images.add(Picture::capsule((1.0 + WIDTH) / WIDTH).into_image(ImageSampler::linear()));
        let dots = images.add(Picture::linked_dots((1.0 + DOT_WIDTH) / DOT_WIDTH).into_image(ImageSampler::linear()));
        Self { line, dots }
    }
}

impl Strokes<'_> {
    /// Returns one move of a trail, as a solid line.
    pub fn one_move(
        &self,
        from: Cell,
        direction: Direction,
        colour: Rgb,
        layer: Layer,
    ) -> (Sprite, Transform, InRound) {
        let width = WIDTH.max(THINNEST / self.visible.scale);
        (stretched(&self.images.line, width, colour), self.along_move(from, direction, layer), InRound)
    }

    /// Returns one move of a best route, as a dot in each of its two cells.
    pub fn move_of_route(&self, from: Cell, direction: Direction, colour: Rgb) -> (Sprite, Transform, InRound) {
        let width = DOT_WIDTH.max(2.0 * THINNEST / self.visible.scale);
        (stretched(&self.images.dots, width, colour), self.along_move(from, direction, Layer::Route), InRound)
    }

    /// Returns the size and the transform of the stroke from the cell that `mover` is leaving to its figure at `place`.
    /// `width` is a share of a full stroke. A mover that stands still has a stroke of no size.
    pub fn tip(&self, mover: &Mover, place: Vec2, width: f32, layer: Layer) -> (Vec2, Transform) {
        let Some(step) = mover.step() else { return default() };
        let along = grid::unit(step);
        let reach = along * (place - grid::centre(mover.cell())).dot(along).max(0.0);
        (reach.abs() + along.perp().abs() * WIDTH * width, self.place(mover.cell(), step, reach / 2.0, layer))
    }

    fn along_move(&self, from: Cell, direction: Direction, layer: Layer) -> Transform {
        let along = grid::unit(direction);
        let turn = Quat::from_rotation_z(along.y.abs() * FRAC_PI_2);
        self.place(from, direction, along / 2.0, layer).with_rotation(turn)
    }

    /// Returns the transform for a stroke of the move from `from`, centred at `offset` from that cell's centre. A
    /// stroke that crosses a bridge is lifted over the deck, and keeps its order among the other strokes.
    fn place(&self, from: Cell, direction: Direction, offset: Vec2, layer: Layer) -> Transform {
        let mut transform = layer.at(grid::centre(from) + offset);
        let is_at_a_bridge = [from, from.towards(direction)].map(|cell| self.course.tile(cell)).contains(&Tile::Bridge);
        if is_at_a_bridge && matches!(direction, Direction::East | Direction::West) {
            transform.translation.z = Layer::OverDeck.at(Vec2::ZERO).translation.z + transform.translation.z / 100.0;
        }
        transform
    }
}

/// Returns a sprite of this `width` that reaches from the middle of one cell to the middle of the next.
fn stretched(image: &Handle<Image>, width: f32, colour: Rgb) -> Sprite {
    Sprite { image: image.clone(), color: colour.into(), custom_size: Some(Vec2::new(1.0 + width, width)), ..default() }
}
