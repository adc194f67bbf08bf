//! Puts a room's round in the world, and keeps it in step with the host's clock.
//!
//! The world's round has one seat: the player's, which is played at once, as it is offline. A watcher's round has a seat
//! that nobody steers. Every other racer, including the room's robot, is only shown; see `racers`.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{LiveRoom, Spectator, own_run::OwnRun, racers};
use crate::{
    game::{self, Clock, Controlled, Followed, Intents, Phase, Round, RoundLog, Viewpoint},
    generate::Seed,
    records::RoundId,
    room::{RoomSeat, RoundNumber, SharedRound},
    setup::{Intent, MatchOptions, MazeSource, Movement, Racer, RoundSetup, Rules, Seat, Ticks},
};

/// The world skips ahead once slow frames have left it this far behind the host's clock. The host allows four times as
/// much. In the countdown it skips sooner, since nobody loses time by that.
pub(super) const MOST_BEHIND: Ticks = Ticks::from_millis(500);
const MOST_BEHIND_BEFORE_GO: Ticks = Ticks::from_millis(100);

/// The room's round that is in the world.
pub struct StagedRound {
    pub number: RoundNumber,
    /// The tick at which the racers are shown. Unlike the world's clock, it goes on after the player has finished.
    pub tick: Ticks,
    /// The player's own run, or `None` if they watch this round.
    own: Option<OwnRun>,
}

impl StagedRound {
    /// Returns the player's seat in the room, if they race in this round.
    pub fn own_seat(&self) -> Option<RoomSeat> {
        self.own.as_ref().map(|own| own.seat)
    }
}

/// Starts, advances or ends the world's round. Returns the id of the player's run if it has just been stored with the
/// round's results.
pub(super) fn update(world: &mut World, live: &mut LiveRoom, now: Duration) -> Option<RoundId> {
    let wanted = live.round_to_show(now).map(|round| round.number);
    let mut just_stored = None;
    if let Some(staged) = &mut live.staged {
        let round = live.visit.round.as_mut().filter(|round| round.number == staged.number);
        if let Some(round) = round.filter(|round| round.ended_at.is_none()) {
            keep_in_step(world, round, now);
        }
        let results = live.visit.results.iter().find(|results| results.number == staged.number);
        just_stored = staged.own.as_mut().and_then(|own| own.store(world, results));
    }
    if live.staged.as_ref().map(|staged| staged.number) != wanted {
        game::end_round(world);
        live.staged = live.round_to_show(now).map(|round| start(world, live, round, now));
    }
    racers::spawn_and_despawn(world, live);
    just_stored
}

/// Starts the world's round. If the game was started again during it, the player's run is played up to where the host
/// has it.
fn start(world: &mut World, live: &LiveRoom, shared: &SharedRound, now: Duration) -> StagedRound {
    let is_a_person = |seat: &RoomSeat| shared.seat(*seat).is_some_and(|seat| seat.racer() == Racer::Person);
    let own_seat = live.visit.seat.filter(is_a_person).filter(|_| shared.own.is_some());
    let person = own_seat.and_then(|seat| shared.seat(seat)).unwrap_or(Seat::person(Movement::default()));
    let setup = RoundSetup {
        rules: Rules::NEWEST,
        maze: MazeSource::Given(Arc::clone(&shared.board), Seed(0)),
        objective: shared.mode.objective(MatchOptions::default().rival()),
        seats: vec![person],
    };
    let own = own_seat.map(|seat| OwnRun::new(seat, &setup, shared, live));
    let (log, length) = shared.own.as_ref().map(|own| (own.to_log(), own.played())).unwrap_or_default();
    let round = Round::assemble(setup, Arc::clone(&shared.board), default());
    game::play_back(world, round, &RoundLog { people: vec![Arc::new(log)], length });
    game::run_until(world, length, |_| true);
    game::end_playback(world);

    let mut viewpoint = viewpoint(world);
    if let Some(racer) = own_seat.and_then(|seat| shared.racer(seat)) {
        viewpoint.get_mut::<Intents>().into_iter().for_each(|mut intents| intents.push(Intent::LetGo));
        viewpoint.insert((racers::RoomRacer::from(racer), Controlled));
    } else {
        viewpoint.insert(Spectator).remove::<Followed>();
    }
    StagedRound { number: shared.number, tick: shared.tick_at(now), own }
}

/// Returns the entity of the round's only seat.
pub(super) fn viewpoint(world: &mut World) -> EntityWorldMut<'_> {
    let seat = world.query_filtered::<Entity, With<Viewpoint>>().single(world).expect("every round has a viewpoint");
    world.entity_mut(seat)
}

/// Lets the world catch up with the host's clock if it must, and passes the player's new intents on for reporting.
fn keep_in_step(world: &mut World, round: &mut SharedRound, now: Duration) {
    let hosts_tick = round.tick_at(now);
    let most_behind = match *world.resource::<Phase>() {
        // Go is announced by the host's clock, and a key that is pressed after that must count.
        Phase::Countdown if hosts_tick >= Clock::COUNTDOWN => Ticks::ZERO,
        Phase::Countdown => MOST_BEHIND_BEFORE_GO,
        _ => MOST_BEHIND,
    };
    if hosts_tick - world.resource::<Clock>().total > most_behind {
        game::run_until(world, hosts_tick, |_| true);
    }
    if let (Some(own), Some(played)) = (&mut round.own, RoundLog::of(world)) {
        own.extend(&played.people[0].0, played.length, *world.resource::<Phase>() == Phase::Over);
    }
}
