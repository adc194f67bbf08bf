//! The floor, the background round it, and the ground of the bars above and below.
//!
//! Clearing the window costs next to nothing, so it is cleared to the floor and only the rest is drawn.
//! The bars are drawn here because egui's shader is the slowest way to fill them.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Layer, Lens, Rgb, Stage, Theme, ViewStep, grid, opaque};
use crate::game::{Course, InRound};

const PIECES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>();
    app.add_systems(PostUpdate, choose_clear_colour);
    let spawn = spawn_backdrop.run_if(not(any_with_component::<Backdrop>));
    app.add_systems(Update, (spawn, fit_backdrop).chain().in_set(ViewStep::Draw));
}

/// One of the pieces that [`fit_backdrop`] lists.
#[derive(Component)]
#[require(InRound)]
struct Backdrop(usize);

/// While it exists, the floor has this colour in place of the theme's.
#[derive(Component)]
pub(super) struct Floor(pub Rgb);

fn choose_clear_colour(
    mut clear: ResMut<ClearColor>,
    theme: Res<Theme>,
    backdrop: Query<(), With<Backdrop>>,
    floor: Option<Single<&Floor>>,
) {
    clear.0 = if backdrop.is_empty() { theme.background } else { floor.map_or(theme.floor, |floor| floor.0) }.into();
}

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn_batch((0..PIECES).map(Backdrop));
}

fn fit_backdrop(
    mut commands: Commands,
    course: Res<Course>,
    theme: Res<Theme>,
    lens: Res<Lens>,
    stage: Res<Stage>,
    window: Single<&Window, With<PrimaryWindow>>,
    backdrop: Query<(Entity, &Backdrop)>,
) {
    let [window_min, low, high, window_max] =
        [Vec2::NEG_ONE, stage.open.min, stage.open.max, window.physical_size().as_vec2() + 1.0]
            .map(|pixel| (pixel - lens.origin) / lens.scale);
    let extent = grid::extent(course.size()).as_vec2();
    let pieces: [_; PIECES] = [
        (low, high.with_y(0.0), theme.background, Layer::Margin),
        (low.with_y(extent.y), high, theme.background, Layer::Margin),
        (low.with_y(0.0), extent.with_x(0.0), theme.background, Layer::Margin),
        (extent.with_y(0.0), high.with_y(extent.y), theme.background, Layer::Margin),
        (window_min, window_max.with_y(low.y), theme.panel, Layer::Bars),
        (window_min.with_y(high.y), window_max, theme.background, Layer::Bars),
    ];
    for (entity, piece) in &backdrop {
        let (min, max, colour, layer) = pieces[piece.0];
        commands.entity(entity).insert(opaque::fill(Rect { min, max: max.max(min) }, colour, layer));
    }
}
