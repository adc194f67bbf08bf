//! The background round the maze, and the ground of the bars above and below.
//!
//! The bars are drawn here because egui's shader is the slowest way to fill them.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::{Layer, Lens, Rgb, Stage, Theme, ViewStep, floor::ClearedTo, grid, opaque};
use crate::game::{Course, InRound};

const PIECES: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>();
    app.add_systems(PostUpdate, choose_clear_colour);
    let spawn = spawn_backdrop.run_if(not(any_with_component::<Backdrop>));
    app.add_systems(Update, (spawn, fit_backdrop).chain().in_set(ViewStep::Draw));
}

/// One rectangle of the backdrop, which `index` finds in the list in [`fit_backdrop`].
#[derive(Component)]
#[require(InRound)]
pub(super) struct Backdrop {
    index: usize,
    /// The place and the colour that the rectangle was last given.
    drawn: Option<(Rect, Rgb)>,
}

/// While an entity with this component exists, the floor has this colour in place of the theme's.
#[derive(Component)]
pub(super) struct Floor(pub Rgb);

fn choose_clear_colour(
    mut clear: ResMut<ClearColor>,
    theme: Res<Theme>,
    backdrop: Query<(), With<Backdrop>>,
    cleared_to: Res<ClearedTo>,
    floor: Option<Single<&Floor>>,
) {
    let shows_background = backdrop.is_empty() || *cleared_to == ClearedTo::Background;
    clear.0 = if shows_background { theme.background } else { floor.map_or(theme.floor, |floor| floor.0) }.into();
}

fn spawn_backdrop(mut commands: Commands) {
    commands.spawn_batch((0..PIECES).map(|index| Backdrop { index, drawn: None }));
}

/// The resources that say where the maze lies in the window.
#[derive(SystemParam)]
pub(super) struct Framing<'w, 's> {
    lens: Res<'w, Lens>,
    stage: Res<'w, Stage>,
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
}

/// Fits the four margins round the maze and the two bars. The margins are left empty while the window is cleared to the
/// background colour.
pub(super) fn fit_backdrop(
    mut commands: Commands,
    course: Res<Course>,
    theme: Res<Theme>,
    cleared_to: Res<ClearedTo>,
    Framing { lens, stage, window }: Framing,
    mut backdrop: Query<(Entity, &mut Backdrop)>,
) {
    let Rect { min: low, max: high } = lens.rect_under(stage.open);
    let right_edge = window.physical_width() as f32 + 1.0;
    let bar = |top: f32, bottom: f32| lens.rect_under(Rect::new(-1.0, top, right_edge, bottom.max(top)));
    let top_bar = bar(-1.0, stage.open.min.y);
    let bottom_bar = bar(stage.open.max.y, window.physical_height() as f32 + 1.0);
    let extent = grid::extent(course.size()).as_vec2();
    let pieces: [_; PIECES] = [
        (low, high.with_y(0.0), theme.background, Layer::Margin),
        (low.with_y(extent.y), high, theme.background, Layer::Margin),
        (low.with_y(0.0), extent.with_x(0.0), theme.background, Layer::Margin),
        (extent.with_y(0.0), high.with_y(extent.y), theme.background, Layer::Margin),
        (top_bar.min, top_bar.max, theme.panel, Layer::Bars),
        (bottom_bar.min, bottom_bar.max, theme.background, Layer::Bars),
    ];
    for (entity, mut piece) in &mut backdrop {
        let (min, max, colour, layer) = pieces[piece.index];
        let is_needed = *cleared_to == ClearedTo::Floor || matches!(layer, Layer::Bars);
        let rect = Rect { min, max: if is_needed { max.max(min) } else { min } };
        if piece.drawn.replace((rect, colour)) != Some((rect, colour)) {
            commands.entity(entity).insert(opaque::fill(rect, colour, layer));
        }
    }
}
