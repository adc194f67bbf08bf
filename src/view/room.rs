//! Draws the racers of a room: gives each its figure, and those on other machines a short tail in place of a trail.

use bevy::prelude::*;

use super::{Face, Figure, Layer, Theme, ViewStep, motion::Place, strokes::Strokes, visible::VisibleArea};
use crate::{
    game::{InRound, Mover},
    matches::rooms::{RemoteRacer, RoomRacer, Spectator},
    room::{Role, RoomSeat},
    setup::Badge,
};

/// How much of a racer's colour its tail has. The rest is the floor's.
const TAIL_STRENGTH: f32 = 0.3;
/// The badges of the robots that have joined. The square is left out, because it has the colour of the room's own robot.
const ROBOTS_BADGES: [Badge; 5] = [Badge::Circle, Badge::Triangle, Badge::Hexagon, Badge::Star, Badge::Heart];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_figure);
    app.add_observer(|added: On<Add, Spectator>, mut commands: Commands| {
        commands.entity(added.entity).insert(Visibility::Hidden);
    });
    app.add_observer(despawn_tail);
    app.add_systems(Update, (redraw_tails, stretch_tips).chain().in_set(ViewStep::Draw));
}

/// The sprites of a remote racer's tail.
#[derive(Component)]
struct DrawnTail {
    moves: Vec<Entity>,
    /// The sprite of the part from the last cell to the figure.
    tip: Entity,
}

impl Figure {
    /// Returns the figure of the member in `seat`. The first 36 people all differ in shape or in colour.
    pub fn in_room(seat: RoomSeat, role: Role) -> Self {
        let number = usize::from(seat.0.saturating_sub(RoomSeat::ROBOT.0 + 1));
        let badge = |index: usize| Badge::ALL[index % Badge::ALL.len()];
        match role {
            Role::Robot { kind, .. } if seat == RoomSeat::ROBOT => Self::of_robot(kind),
            Role::Robot { kind, .. } => Self::GuestRobot(kind, ROBOTS_BADGES[number % ROBOTS_BADGES.len()]),
            Role::Person { .. } | Role::Watcher => {
                Self::Member { shape: badge(number), colour: badge(number + number / Badge::ALL.len()) }
            }
        }
    }
}

fn add_figure(added: On<Add, RoomRacer>, mut commands: Commands, racers: Query<(&RoomRacer, Has<RemoteRacer>)>) {
    let Ok((racer, is_remote)) = racers.get(added.entity) else { return };
    commands.entity(added.entity).insert(Figure::in_room(racer.seat, racer.role));
    if is_remote {
        let tip = commands.spawn((Sprite::sized(Vec2::ZERO), InRound)).id();
        commands.entity(added.entity).insert(DrawnTail { moves: Vec::new(), tip });
    }
}

fn despawn_tail(removed: On<Remove, DrawnTail>, mut commands: Commands, mut tails: Query<&DrawnTail>) {
    let Ok(tail) = tails.get_mut(removed.entity) else { return };
    for &sprite in tail.moves.iter().chain([&tail.tip]) {
        commands.entity(sprite).try_despawn();
    }
}

fn redraw_tails(
    mut commands: Commands,
    strokes: Strokes,
    theme: Res<Theme>,
    visible: Res<VisibleArea>,
    mut racers: Query<(Ref<RemoteRacer>, &Figure, &mut Face, &mut DrawnTail)>,
) {
    for (remote, figure, mut face, mut tail) in &mut racers {
        if !remote.is_changed() && !theme.is_changed() && !visible.is_changed() {
            continue;
        }
        face.set_if_neq(if remote.has_arrived { Face::Glad } else { Face::Calm });
        tail.moves.drain(..).for_each(|sprite| commands.entity(sprite).despawn());
        let colour = theme.floor.mix(figure.colour(&theme), TAIL_STRENGTH);
        for made in remote.tail.iter().filter(|_| !remote.has_arrived) {
            tail.moves
                .push(commands.spawn(strokes.one_move(made.from, made.direction, colour, Layer::RobotTrail)).id());
        }
    }
}

fn stretch_tips(
    strokes: Strokes,
    theme: Res<Theme>,
    racers: Query<(&Mover, &Place, &Figure, &DrawnTail)>,
    mut tips: Query<(&mut Sprite, &mut Transform)>,
) {
    for (mover, place, figure, tail) in &racers {
        let Ok((mut sprite, mut transform)) = tips.get_mut(tail.tip) else { continue };
        let (size, placed) = strokes.tip(mover, place.0, 1.0, Layer::RobotTrail);
        sprite.color = theme.floor.mix(figure.colour(&theme), TAIL_STRENGTH).into();
        sprite.custom_size = Some(size);
        *transform = placed;
    }
}
