//! The entities of the racers who are played on other machines. They have no seat in the world's round, and their
//! movers are copies of those that the room's followers play.

use bevy::prelude::*;

use super::{LiveRoom, stage::MOST_BEHIND};
use crate::{
    game::{self, Clock, Mover, Phase},
    maze::Move,
    room::{Member, Role, RoomSeat},
    setup::{Mode, Ticks},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FixedUpdate, copy_followers.after(game::run_tick));
}

/// Says which member of the room a mover stands for. The player's own seat has this component too.
#[derive(Component, Clone, Copy)]
pub struct RoomRacer {
    pub seat: RoomSeat,
    pub role: Role,
}

/// Marks a racer who is played on another machine.
#[derive(Component, Default, PartialEq)]
pub struct RemoteRacer {
    /// The racer's last few moves, oldest first.
    pub tail: Vec<Move>,
    pub has_arrived: bool,
}

/// Marks the seat of a round that is only watched. Nobody steers it, and it is not drawn.
#[derive(Component)]
pub struct Spectator;

impl From<&Member> for RoomRacer {
    fn from(member: &Member) -> Self {
        Self { seat: member.seat, role: member.role }
    }
}

/// Gives an entity to each other racer whom the player may see, and takes it from any who has been removed. In a Duel,
/// a player who is still racing sees only the room's robot.
pub(super) fn spawn_and_despawn(world: &mut World, live: &LiveRoom) {
    let (Some(staged), Some(round)) = (&live.staged, &live.visit.round) else { return };
    let is_racing = staged.own_seat().is_some() && *world.resource::<Phase>() != Phase::Over;
    let is_shown = |seat: RoomSeat| {
        let is_hidden = round.mode == Mode::Duel && is_racing && seat != RoomSeat::ROBOT;
        Some(seat) != staged.own_seat() && !is_hidden && live.visit.member(seat).is_some()
    };
    let mut query = world.query_filtered::<(Entity, &RoomRacer), With<RemoteRacer>>();
    let spawned: Vec<(Entity, RoomSeat)> = query.iter(world).map(|(entity, racer)| (entity, racer.seat)).collect();
    for &(entity, _) in spawned.iter().filter(|&&(_, seat)| !is_shown(seat)) {
        world.despawn(entity);
    }
    let is_missing = |racer: &&Member| is_shown(racer.seat) && spawned.iter().all(|&(_, seat)| seat != racer.seat);
    for racer in round.racers.iter().filter(is_missing) {
        if let Some(follower) = round.follower(racer.seat) {
            world.spawn((RoomRacer::from(racer), RemoteRacer::default(), follower.lane().mover().clone()));
        }
    }
}

fn copy_followers(
    mut live: If<ResMut<LiveRoom>>,
    clock: If<Res<Clock>>,
    phase: If<Res<Phase>>,
    time: Res<Time<Real>>,
    mut racers: Query<(&RoomRacer, &mut RemoteRacer, &mut Mover)>,
) {
    let LiveRoom { staged: Some(staged), visit, .. } = &mut **live else { return };
    let Some(round) = &mut visit.round else { return };
    staged.tick = match **phase {
        Phase::Over => (staged.tick + Ticks(1)).max(round.tick_at(time.elapsed()) - MOST_BEHIND),
        _ => clock.total,
    };
    round.show_tick(staged.tick);
    for (racer, mut remote, mut mover) in &mut racers {
        let Some(follower) = round.follower(racer.seat) else { continue };
        mover.clone_from(follower.lane().mover());
        let has_arrived = follower.lane().finish().is_some();
        remote.set_if_neq(RemoteRacer { tail: follower.tail().collect(), has_arrived });
    }
}
