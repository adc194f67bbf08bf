//! Stores the player's own run in a room's round, as a round against the room's robot that counts for nothing.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use bevy::prelude::*;
use jiff::Timestamp;

use super::{LiveRoom, stage};
use crate::{
    game::{self, Clock, Intents, Phase, Round, RoundLog},
    records::{About, Contest, Fingerprint, Replay, RoomPlacing, RoundId},
    room::{Results, RoomSeat, SharedRound},
    setup::{Intent, MatchOptions, Racer, RobotKind, RoundSetup, Seat},
    storage::Profile,
};

pub(super) struct OwnRun {
    pub seat: RoomSeat,
    /// The replay, which has no log and no verdict until the run is over.
    replay: Box<Replay>,
}

impl OwnRun {
    /// Begins the run of the player in `seat`, who is the only seat of `alone`.
    pub fn new(seat: RoomSeat, alone: &RoundSetup, shared: &SharedRound, live: &LiveRoom) -> Self {
        let options = live.visit.state.as_ref().map(|state| state.options);
        // Only the host knows what a Learner has learnt of a maze in earlier rounds.
        let is_a_repeat = shared.number.round > 1 && options.is_some_and(|options| options.from_file);
        let can_be_replayed = |robot: &Seat| match robot.racer() {
            Racer::Robot(RobotKind::Oracle) => true,
            Racer::Robot(RobotKind::Explorer) => shared.board.is_plain(),
            Racer::Robot(RobotKind::Learner) => shared.board.is_plain() && !is_a_repeat,
            _ => false,
        };
        let mut setup = alone.clone();
        setup.seats.extend(shared.seat(RoomSeat::ROBOT).filter(can_be_replayed));
        let mut rival = options.map_or_else(MatchOptions::default, |options| options.applied_to(default())).rival();
        rival.robot = setup.robots().next().unwrap_or(rival.robot);
        rival.speed = setup.rival_speed().unwrap_or(rival.speed);
        let mut round = Round::assemble(setup, Arc::clone(&shared.board), default());
        round.is_practice = true;

        // The id follows from the key, so that a game which is started again does not store the round twice.
        let mut hasher = DefaultHasher::new();
        (&live.connection.ticket.hello.key, shared.number).hash(&mut hasher);
        let about = About {
            id: RoundId::from_bits(hasher.finish()),
            played_at: Timestamp::now(),
            contest: Contest::Room(None),
            maze: Fingerprint::of(&shared.board),
            maze_was_seen: false,
            own_seat: None,
            utc_offset: None,
        };
        let log = RoundLog { people: Vec::new(), length: default() };
        Self { seat, replay: Box::new(Replay { about, rival, round, log, verdict: None }) }
    }

    /// Stores the run once it is over, and again with its place once the round has `results`. Returns the run's id in
    /// that second case.
    pub fn store(&mut self, world: &mut World, results: Option<&Results>) -> Option<RoundId> {
        if results.is_some() && *world.resource::<Phase>() != Phase::Over {
            give_up(world);
        }
        let placing = results.map(|results| RoomPlacing {
            place: results.placing_of(self.seat).and_then(|own| own.place).map(|place| place as u8),
            racers: results.racers.len().max(1) as u8,
        });
        let replay = &mut *self.replay;
        let is_stored = replay.verdict.is_some() && replay.about.contest == Contest::Room(placing);
        if is_stored || *world.resource::<Phase>() != Phase::Over || replay.verdict.is_some() && placing.is_none() {
            return None;
        }
        if replay.verdict.is_none() {
            replay.log = RoundLog::of(world)?;
            replay.verdict = game::simulate_replay(replay.round.clone(), &replay.log, |_| true);
        }
        replay.about.contest = Contest::Room(placing);
        let mut profile = world.resource_mut::<Profile>();
        profile.keep_result(replay);
        profile.writer().hurry();
        placing.map(|_| replay.about.id)
    }
}

/// Ends the run of a player whom the round has not waited for.
fn give_up(world: &mut World) {
    game::run_until(world, Clock::COUNTDOWN, |_| true);
    stage::viewpoint(world).get_mut::<Intents>().into_iter().for_each(|mut intents| intents.push(Intent::Resign));
    game::run_tick(world);
}
