//! The floor, and the background round it.
//!
//! Clearing the window costs next to nothing, and without a GPU a sprite of that size costs a third
//! of the frame. So the window is cleared to the floor, and only the margins are sprites.

use bevy::prelude::*;

use super::{Layer, Lens, Stage, Theme, ViewStep, grid};
use crate::game::{Course, InRound};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>();
    app.add_systems(PostUpdate, choose_clear_colour);
    app.add_systems(
        Update,
        (spawn_margins.run_if(not(any_with_component::<Margin>)), fit_margins).chain().in_set(ViewStep::Draw),
    );
}

/// Above, below, left or right of the maze.
#[derive(Component)]
#[require(InRound, Sprite)]
struct Margin(usize);

fn choose_clear_colour(mut clear: ResMut<ClearColor>, theme: Res<Theme>, margins: Query<(), With<Margin>>) {
    clear.0 = if margins.is_empty() { theme.background } else { theme.floor }.into();
}

fn spawn_margins(mut commands: Commands) {
    commands.spawn_batch((0..4).map(Margin));
}

fn fit_margins(
    (course, theme): (Res<Course>, Res<Theme>),
    (lens, stage): (Res<Lens>, Res<Stage>),
    mut margins: Query<(&Margin, &mut Sprite, &mut Transform)>,
) {
    let [low, high] = [stage.open.min - 1.0, stage.open.max + 1.0].map(|pixel| (pixel - lens.origin) / lens.scale);
    let extent = grid::extent(course.size()).as_vec2();
    let sides = [
        (low, high.with_y(0.0)),
        (low.with_y(extent.y), high),
        (low.with_y(0.0), extent.with_x(0.0)),
        (extent.with_y(0.0), high.with_y(extent.y)),
    ];
    for (margin, mut sprite, mut transform) in &mut margins {
        let (min, max) = sides[margin.0];
        (sprite.color, sprite.custom_size) = (theme.background.into(), Some((max - min).max(Vec2::ZERO)));
        *transform = Layer::Margin.at(min.midpoint(max));
    }
}
