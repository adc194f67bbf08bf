//! Gives the racers and the exits their looks.

use bevy::{image::ImageSampler, platform::collections::HashMap, prelude::*};

use super::{
    Expression, Face, Figure, Layer, Lens, Theme, ViewStep,
    gait::{Gait, Pose},
    grid,
    motion::Place,
    visible::{self, VisibleArea},
};
use crate::game::{Companion, Course, Explorer, Ghost, InRound, Mover, Person, Robot};

/// A figure with its halo, in cells.
const SIDE: f32 = 1.04;
/// As a share of a figure.
const CARRIED_KEY: f32 = 0.55;
/// However small the cells, a figure can be found. In pixels.
const SMALLEST_SIDE: f32 = 22.0;
/// Racers that come closer than this, in cells, step aside so that both can be seen.
const PERSONAL_SPACE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<Person, _>(|| Figure::Player);
    app.register_required_components_with::<Robot, _>(|| Figure::Robot);
    app.register_required_components_with::<Explorer, _>(|| Figure::Explorer);
    app.register_required_components_with::<Ghost, _>(|| Figure::Ghost);
    app.register_required_components_with::<Companion, _>(|| Figure::Ghost);
    app.init_resource::<Portraits>();
    let refresh = (visible::clear::<ExitFlag>, spawn_exits, forget_portraits).run_if(visible::is_stale);
    app.add_systems(Update, (refresh, dress_figures, place_figures).chain().in_set(ViewStep::Draw));
}

#[derive(Component)]
#[require(InRound, Figure::Exit)]
pub(super) struct ExitFlag;

/// Each figure drawn at the size it has on the screen.
#[derive(Resource, Default)]
struct Portraits(HashMap<(Figure, Expression), Handle<Image>>);

fn spawn_exits(mut commands: Commands, course: Res<Course>, visible: Res<VisibleArea>) {
    let in_view = if visible.is_far {
        grid::thin_out(course.goals(), visible.area)
    } else {
        grid::cells(visible.area).filter(|&cell| course.is_goal(cell)).collect()
    };
    for goal in in_view {
        commands.spawn((ExitFlag, Place(grid::centre(goal))));
    }
}

fn forget_portraits(mut portraits: ResMut<Portraits>) {
    portraits.0.clear();
}

fn side_in_pixels(scale: f32) -> f32 {
    (scale * SIDE).max(SMALLEST_SIDE)
}

fn dress_figures(
    mut commands: Commands,
    mut portraits: ResMut<Portraits>,
    mut images: ResMut<Assets<Image>>,
    visible: Res<VisibleArea>,
    theme: Res<Theme>,
    figures: Query<(Entity, &Figure, Option<&Sprite>)>,
    movers: Query<(&Mover, &Face)>,
) {
    for (entity, &figure, sprite) in &figures {
        let expression =
            movers.get(entity).map(|(mover, &face)| Expression { face, facing: mover.heading() }).unwrap_or_default();
        // At twice the size, filtering gives smooth edges wherever between pixels it stands.
        let side = 2 * side_in_pixels(visible.scale) as u32;
        let draw = || images.add(figure.draw(&theme, side, 0.05, expression).into_image(ImageSampler::linear()));
        let image = portraits.0.entry((figure, expression)).or_insert_with(draw);
        if sprite.is_none_or(|sprite| sprite.image != *image) {
            commands.entity(entity).insert(Sprite { image: image.clone(), custom_size: Some(Vec2::ONE), ..default() });
        }
    }
}

fn place_figures(lens: Res<Lens>, mut figures: Query<(&Figure, &Place, Option<&Gait>, &mut Transform)>) {
    let place_of = |wanted| figures.iter().find(|(figure, ..)| **figure == wanted).map(|(_, place, ..)| place.0);
    let rival = [Figure::Robot, Figure::Explorer, Figure::Ghost].into_iter().find(|&figure| place_of(figure).is_some());
    let crowding = match (place_of(Figure::Player), rival.and_then(place_of)) {
        (Some(player), Some(robot)) => (1.0 - player.distance(robot) / PERSONAL_SPACE).max(0.0),
        _ => 0.0,
    };
    let side = side_in_pixels(lens.scale) / lens.scale;
    for (figure, place, gait, mut transform) in &mut figures {
        let (layer, aside) = match figure {
            Figure::Player => (Layer::Player, crowding),
            _ if Some(*figure) == rival => (Layer::Robot, -crowding),
            Figure::Robot | Figure::Explorer | Figure::Monster(_) | Figure::Sleeper(_) => (Layer::Robot, 0.0),
            Figure::Exit | Figure::Lock => (Layer::Exit, 0.0),
            Figure::Tile(_) => (Layer::Effects, 0.0),
            _ => (Layer::Key, 0.0),
        };
        let layer = if gait.is_some_and(|gait| gait.is_under_a_bridge) { Layer::UnderDeck } else { layer };
        let pose = gait.map_or(Pose::default(), |gait| gait.pose);
        let size = if let Figure::Tile(_) = figure { CARRIED_KEY * side } else { side };
        let scale = pose.scale * size * (1.0 - 0.2 * aside.abs());
        let offset = Vec2::new(-0.17, 0.15) * aside * side + Vec2::Y * pose.sunk;
        *transform =
            layer.at(place.0 + offset).with_scale(scale.extend(1.0)).with_rotation(Quat::from_rotation_z(pose.tilt));
    }
}
