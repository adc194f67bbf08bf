//! Draws each person's best route as a line of dots, once the round is decided.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Aids, Layer, Theme, ViewStep, grid,
    opaque::MosaicAssets,
    strokes::Strokes,
    visible::{self, VisibleArea},
};
use crate::{
    game::{Course, Round, Values},
    maze::Cell,
    setup::Racer,
};

pub(super) fn plugin(app: &mut App) {
    let draw = (visible::clear::<ShortestRoute>, spawn_route.run_if(|aids: Res<Aids>| aids.route)).chain();
    app.add_systems(Update, draw.run_if(Aids::is_stale).in_set(ViewStep::Draw));
}

#[derive(Component)]
struct ShortestRoute;

/// The resources from which the routes are found.
#[derive(SystemParam)]
struct RouteSources<'w> {
    round: Res<'w, Round>,
    course: Res<'w, Course>,
    values: Res<'w, Values>,
}

fn spawn_route(
    mut commands: Commands,
    mut assets: MosaicAssets,
    RouteSources { round, course, values }: RouteSources,
    visible: Res<VisibleArea>,
    strokes: Strokes,
    theme: Res<Theme>,
) {
    let people = round.setup.seats.iter().filter(|seat| seat.racer() == Racer::Person);
    let starts: BTreeSet<Cell> = people.map(|seat| seat.start.cell_in(&course)).collect();
    let routes = starts.into_iter().flat_map(|start| values.walk(&course, start));
    let in_view = routes.filter(|made| visible.contains(made.from));
    if visible.is_far {
        let per_cell = (visible.scale / 2.0).min(1.0);
        let mut picture = visible.blank_picture(per_cell);
        for cell in in_view.map(|made| made.from) {
            picture.set(((grid::corner(cell) - visible.area.min).as_vec2() * per_cell).as_uvec2(), theme.route);
        }
        commands.spawn((ShortestRoute, visible.cover(picture, Layer::RouteFromAfar, &mut assets)));
    } else {
        for made in in_view {
            commands.spawn((ShortestRoute, strokes.move_of_route(made.from, made.direction, theme.route)));
        }
    }
}
