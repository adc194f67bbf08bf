//! Gives each figure its sprite and its position, and spawns the exits that are in view.

use bevy::{image::ImageSampler, platform::collections::HashMap, prelude::*};

use super::{
    Expression, Face, Figure, Layer, Lens, Theme, ViewStep,
    art::Sign,
    gait::{Gait, Pose},
    grid,
    motion::Place,
    visible::{self, VisibleArea},
};
use crate::{
    game::{Companion, Course, Followed, InRound, Mover, Round, SeatNumber},
    matches::rooms::{RemoteRacer, RoomRacer},
    room::RoomSeat,
};

/// The side of a figure with its halo, in cells.
const SIDE: f32 = 1.04;
/// The size of a carried key, as a share of a figure.
const CARRIED_KEY_SCALE: f32 = 0.55;
/// The smallest side of a figure in pixels, so that it can be found however small the cells are.
const SMALLEST_SIDE: f32 = 22.0;
/// Racers that come closer than this, in cells, step aside so that both can be seen.
const SIDESTEP_DISTANCE: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<SeatNumber, _>(|| Figure::Player);
    app.register_required_components_with::<Companion, _>(|| Figure::Ghost);
    app.init_resource::<FigureImages>();
    app.add_systems(Update, choose_seat_figures.run_if(resource_added::<Course>).in_set(ViewStep::Place));
    let refresh = (visible::clear::<ExitFlag>, spawn_exits, clear_figure_images).run_if(visible::is_stale);
    app.add_systems(Update, (refresh, update_sprites, place_figures).chain().in_set(ViewStep::Draw));
}

#[derive(Component)]
#[require(InRound, Figure::Exit)]
pub(super) struct ExitFlag;

/// A cache of each figure's image, drawn for the size that it has on the screen.
#[derive(Resource, Default)]
struct FigureImages(HashMap<(Figure, Expression), Handle<Image>>);

fn choose_seat_figures(round: Res<Round>, mut seats: Query<(&SeatNumber, &mut Figure), Without<RoomRacer>>) {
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

fn clear_figure_images(mut cache: ResMut<FigureImages>) {
    cache.0.clear();
}

fn side_in_pixels(scale: f32) -> f32 {
    (scale * SIDE).max(SMALLEST_SIDE)
}

fn update_sprites(
    mut commands: Commands,
    mut cache: ResMut<FigureImages>,
    mut images: ResMut<Assets<Image>>,
    visible: Res<VisibleArea>,
    theme: Res<Theme>,
    figures: Query<(Entity, &Figure, Option<&Sprite>)>,
    movers: Query<(&Mover, &Face)>,
) {
    for (entity, &figure, sprite) in &figures {
        let facing = |mover: &Mover| mover.heading().map(|way| visible.turn.as_seen(way));
        let expression =
            movers.get(entity).map(|(mover, &face)| Expression { face, facing: facing(mover) }).unwrap_or_default();
        // The image is drawn at twice its size, so that filtering gives smooth edges at any position between pixels.
        let side = 2 * side_in_pixels(visible.scale) as u32;
        let draw = || images.add(figure.draw(&theme, side, 0.05, expression).into_image(ImageSampler::linear()));
        let image = cache.0.entry((figure, expression)).or_insert_with(draw);
        if sprite.is_none_or(|sprite| sprite.image != *image) {
            commands.entity(entity).insert(Sprite { image: image.clone(), custom_size: Some(Vec2::ONE), ..default() });
        }
    }
}

/// The offset and scale by which a racer makes room for others on its cell.
#[derive(Clone, Copy)]
struct Sidestep {
    /// The offset from the racer's place, as a share of a figure.
    offset: Vec2,
    scale: f32,
}

impl Sidestep {
    const NONE: Self = Self { offset: Vec2::ZERO, scale: 1.0 };

    /// In a round of two seats, the racers step apart along a diagonal. With more, each takes a corner and shrinks to
    /// fit it. `places` has each seat's number and place.
    fn of(seat: usize, places: &[(usize, Vec2)]) -> Self {
        let own = places.iter().find(|&&(other, _)| other == seat).map_or(Vec2::ZERO, |&(_, place)| place);
        let crowding = crowding(own, places.iter().filter(|&&(other, _)| other != seat).map(|&(_, place)| place));
        let (step, shrinkage) = if places.len() > 2 { (Vec2::splat(0.21), 0.42) } else { (Vec2::new(0.17, 0.15), 0.2) };
        let corner = [Vec2::new(-1.0, 1.0), Vec2::new(1.0, -1.0), Vec2::NEG_ONE, Vec2::ONE][seat % 4];
        Self { offset: corner * step * crowding, scale: 1.0 - shrinkage * crowding }
    }

    /// The racers of a room who share a cell gather in a ring, each at an angle of its own. The player's own figure
    /// stays whole in the middle, and while the camera follows it, the others are always smaller.
    fn in_room(seat: RoomSeat, own: Vec2, places: &[(RoomSeat, Vec2)], is_beside_the_player: bool) -> Self {
        let others = places.iter().filter(|&&(other, _)| other != seat).map(|&(_, place)| place);
        Self::in_a_ring(seat, crowding(own, others), if is_beside_the_player { 0.78 } else { 1.0 })
    }

    /// Moves a racer whose scale is `scale_alone` towards its place in the ring, by `crowding`.
    fn in_a_ring(seat: RoomSeat, crowding: f32, scale_alone: f32) -> Self {
        const GOLDEN_ANGLE: f32 = 2.4;
        let offset = Vec2::from_angle(f32::from(seat.0) * GOLDEN_ANGLE) * 0.27 * crowding;
        Self { offset, scale: scale_alone.lerp(0.6, crowding) }
    }
}

/// Returns how close the nearest of `others` is to `own`, from 0 if none is near to 1 if one is in the same place.
fn crowding(own: Vec2, others: impl Iterator<Item = Vec2>) -> f32 {
    others.map(|place| 1.0 - own.distance(place) / SIDESTEP_DISTANCE).fold(0.0, f32::max)
}

type FigureQuery = (
    &'static Figure,
    &'static Place,
    Option<&'static Gait>,
    Option<&'static Pose>,
    Option<&'static SeatNumber>,
    Option<(&'static RoomRacer, &'static RemoteRacer)>,
);

fn place_figures(
    lens: Res<Lens>,
    racers: Query<(&SeatNumber, &Place)>,
    room_racers: Query<(&RoomRacer, &Place)>,
    followed: Query<(), With<Followed>>,
    mut figures: Query<(FigureQuery, &mut Transform)>,
) {
    let places: Vec<(usize, Vec2)> = racers.iter().map(|(seat, place)| (seat.0, place.0)).collect();
    let room_places: Vec<(RoomSeat, Vec2)> = room_racers.iter().map(|(racer, place)| (racer.seat, place.0)).collect();
    let side = side_in_pixels(lens.scale) / lens.scale;
    for ((figure, place, gait, own_pose, seat, remote), mut transform) in &mut figures {
        let layer = match figure {
            _ if gait.is_some_and(|gait| gait.is_under_a_bridge) => Layer::UnderDeck,
            // Those who have arrived must not hide the flag from those who are still looking for it.
            _ if let Some((_, remote)) = remote => {
                if remote.has_arrived {
                    Layer::Key
                } else {
                    Layer::Robot
                }
            }
            Figure::Player | Figure::Guest(_) | Figure::Member { .. } => Layer::Player,
            Figure::Monster(_) | Figure::Sleeper(_) => Layer::Robot,
            _ if seat.is_some() => Layer::Robot,
            Figure::Exit | Figure::Lock => Layer::Exit,
            Figure::Tile(_) | Figure::Sign(Sign::Stalled) => Layer::Effects,
            _ => Layer::Key,
        };
        let sidestep = match (seat, remote) {
            (Some(seat), _) => Sidestep::of(seat.0, &places),
            (None, Some((racer, remote))) if remote.has_arrived => Sidestep::in_a_ring(racer.seat, 1.0, 1.0),
            (None, Some((racer, _))) => Sidestep::in_room(racer.seat, place.0, &room_places, !followed.is_empty()),
            (None, None) => Sidestep::NONE,
        };
        let pose = gait.map(|gait| gait.pose).or(own_pose.copied()).unwrap_or_default();
        let size = if let Figure::Tile(_) = figure { CARRIED_KEY_SCALE * side } else { side };
        let scale = pose.scale * size * sidestep.scale;
        let offset = sidestep.offset * side + lens.turn.in_grid(Vec2::Y * pose.sunk);
        let rotation = lens.turn.rotation() * Quat::from_rotation_z(pose.tilt);
        *transform = layer.at(place.0 + offset).with_scale(scale.extend(1.0)).with_rotation(rotation);
        // Figures at the same depth would swap places from one frame to the next.
        transform.translation.z += remote.map_or(0.0, |(racer, _)| f32::from(racer.seat.0) / 300.0);
    }
}
