//! Gives the racers and the exits their looks.

use bevy::{image::ImageSampler, platform::collections::HashMap, prelude::*};

use super::{
    Expression, Face, Figure, Layer, Lens, Theme, ViewStep,
    gait::{Gait, Pose},
    grid,
    motion::Place,
    visible::{self, VisibleArea},
};
use crate::game::{Companion, Course, InRound, Mover, Round, SeatNumber};

/// A figure with its halo, in cells.
const SIDE: f32 = 1.04;
/// As a share of a figure.
const CARRIED_KEY: f32 = 0.55;
/// However small the cells, a figure can be found. In pixels.
const SMALLEST_SIDE: f32 = 22.0;
/// Racers that come closer than this, in cells, step aside so that both can be seen.
const PERSONAL_SPACE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<SeatNumber, _>(|| Figure::Player);
    app.register_required_components_with::<Companion, _>(|| Figure::Ghost);
    app.init_resource::<Portraits>();
    app.add_systems(Update, dress_seats.run_if(resource_exists_and_changed::<Course>).in_set(ViewStep::Place));
    let refresh = (visible::clear::<ExitFlag>, spawn_exits, forget_portraits).run_if(visible::is_stale);
    app.add_systems(Update, (refresh, dress_figures, place_figures).chain().in_set(ViewStep::Draw));
}

#[derive(Component)]
#[require(InRound, Figure::Exit)]
pub(super) struct ExitFlag;

/// Each figure drawn at the size it has on the screen.
#[derive(Resource, Default)]
struct Portraits(HashMap<(Figure, Expression), Handle<Image>>);

fn dress_seats(round: Res<Round>, mut seats: Query<(&SeatNumber, &mut Figure)>) {
    for (seat, mut figure) in &mut seats {
        *figure = Figure::of_seat(&round.setup.seats[seat.0]);
    }
}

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

/// How a racer makes room for others on its cell.
#[derive(Clone, Copy)]
struct Huddle {
    /// As a share of a figure.
    aside: Vec2,
    scale: f32,
}

impl Huddle {
    const NONE: Self = Self { aside: Vec2::ZERO, scale: 1.0 };

    /// Two step apart along a diagonal. More take a corner each, and shrink to fit it.
    fn of(seat: usize, places: &[(usize, Vec2)]) -> Self {
        let own = places.iter().find(|&&(other, _)| other == seat).map_or(Vec2::ZERO, |&(_, place)| place);
        let others = places.iter().filter(|&&(other, _)| other != seat);
        let crowding = others.map(|(_, place)| 1.0 - own.distance(*place) / PERSONAL_SPACE).fold(0.0, f32::max);
        let (step, shrinkage) = if places.len() > 2 { (Vec2::splat(0.21), 0.42) } else { (Vec2::new(0.17, 0.15), 0.2) };
        let corner = [Vec2::new(-1.0, 1.0), Vec2::new(1.0, -1.0), Vec2::NEG_ONE, Vec2::ONE][seat % 4];
        Self { aside: corner * step * crowding, scale: 1.0 - shrinkage * crowding }
    }
}

type Placed = (&'static Figure, &'static Place, Option<&'static Gait>, Option<&'static SeatNumber>);

fn place_figures(lens: Res<Lens>, racers: Query<(&SeatNumber, &Place)>, mut figures: Query<(Placed, &mut Transform)>) {
    let places: Vec<(usize, Vec2)> = racers.iter().map(|(seat, place)| (seat.0, place.0)).collect();
    let side = side_in_pixels(lens.scale) / lens.scale;
    for ((figure, place, gait, seat), mut transform) in &mut figures {
        let layer = match figure {
            _ if gait.is_some_and(|gait| gait.is_under_a_bridge) => Layer::UnderDeck,
            Figure::Player | Figure::Guest(_) => Layer::Player,
            Figure::Monster(_) | Figure::Sleeper(_) => Layer::Robot,
            _ if seat.is_some() => Layer::Robot,
            Figure::Exit | Figure::Lock => Layer::Exit,
            Figure::Tile(_) => Layer::Effects,
            _ => Layer::Key,
        };
        let huddle = seat.map_or(Huddle::NONE, |seat| Huddle::of(seat.0, &places));
        let pose = gait.map_or(Pose::default(), |gait| gait.pose);
        let size = if let Figure::Tile(_) = figure { CARRIED_KEY * side } else { side };
        let scale = pose.scale * size * huddle.scale;
        let offset = huddle.aside * side + Vec2::Y * pose.sunk;
        *transform =
            layer.at(place.0 + offset).with_scale(scale.extend(1.0)).with_rotation(Quat::from_rotation_z(pose.tilt));
    }
}
