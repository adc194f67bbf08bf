//! The value grid for the keys that the player holds, as a heat map.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{
    Aids, HeldKeys, Layer, Rgb, Theme, ViewStep,
    backdrop::Floor,
    grid,
    opaque::{self, MosaicAssets},
    visible::{self, VisibleArea},
};
use crate::game::{InRound, Values};

/// The number of shades is enough to look smooth, and small enough that a close view of a large maze has only a few.
const SHADES: f32 = 32.0;
/// Each run is an entity with its own cost, so beyond roughly this many a single texture is quicker to draw.
const MOST_RUNS: usize = 500;

pub(super) fn plugin(app: &mut App) {
    let draw = (visible::clear::<HeatMap>, spawn_heat_map.run_if(|aids: Res<Aids>| aids.values)).chain();
    app.add_systems(Update, draw.run_if(Aids::is_stale.or_eager(resource_changed::<HeldKeys>)).in_set(ViewStep::Draw));
}

#[derive(Component)]
#[require(InRound)]
struct HeatMap;

fn spawn_heat_map(
    mut commands: Commands,
    mut assets: MosaicAssets,
    visible: Res<VisibleArea>,
    values: Res<Values>,
    theme: Res<Theme>,
    held: Res<HeldKeys>,
) {
    let values = values.holding(held.0);
    let farthest = values.farthest().max(1) as f32;
    let shade = |distance: u32| theme.heat((distance as f32 / farthest * SHADES).round() / SHADES);
    let colour_of = |cell| Some(values.distance(cell).map_or(theme.floor, shade));

    let runs = (!visible.is_far).then(|| grid::runs(visible.area, colour_of));
    let Some(runs) = runs.filter(|runs| runs.len() <= MOST_RUNS) else {
        commands.spawn((HeatMap, visible.cover(visible.sample(colour_of), Layer::Heat, &mut assets)));
        return;
    };
    // The floor is the clear colour and costs nothing to draw, so it takes the commonest shade.
    let floor = commonest(&runs).unwrap_or(theme.floor);
    commands.spawn((HeatMap, Floor(floor)));
    for (run, colour) in runs.into_iter().filter(|&(_, colour)| colour != floor) {
        commands.spawn((HeatMap, opaque::fill(run.as_rect(), colour, Layer::Heat)));
    }
}

/// Returns the colour that covers the most cells.
fn commonest(runs: &[(URect, Rgb)]) -> Option<Rgb> {
    let mut cells = HashMap::<Rgb, u32>::new();
    runs.iter().for_each(|&(run, colour)| *cells.entry(colour).or_default() += run.width());
    cells.into_iter().max_by_key(|&(_, cells)| cells).map(|(colour, _)| colour)
}
