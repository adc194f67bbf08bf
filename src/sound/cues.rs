//! Which cue goes with which change in a round.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Cue;
use crate::{
    game::{AtThisScreen, Clock, Course, Key, LocalResult, Mover, Outcome, Phase, SeatNumber, Steering, Threat},
    maze::{KeyRing, Tile},
    setup::Ticks,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    app.add_systems(Update, notice_changes.run_if(resource_exists::<Course>));
}

impl Cue {
    /// A key has its own when it is new.
    fn of_entering(tile: Tile) -> Self {
        match tile {
            Tile::Floor | Tile::Key(_) => Self::Step,
            Tile::Mud => Self::Wade,
            Tile::Ice => Self::Slide,
            Tile::Bridge => Self::Bridge,
            Tile::Arrow(_) => Self::Arrow,
            Tile::Portal(_) => Self::Portal,
            Tile::Door(_) => Self::Door,
        }
    }
}

/// The facts of a round that make a sound when they change.
#[derive(Clone, Default)]
struct Facts {
    tick: Ticks,
    seconds_to_go: u32,
    /// The people at this screen, in the order of their seats.
    people: Vec<Walker>,
    keys_left: usize,
    is_caught: bool,
    /// The race clock in half seconds, while the rival is near the exit.
    alarm: Option<u32>,
    result: Option<LocalResult>,
}

#[derive(Clone, Copy)]
struct Walker {
    moves: u32,
    /// What they stand on, or have last passed.
    tile: Tile,
    keys_held: KeyRing,
    bumps: u32,
}

impl Walker {
    fn happenings_since(self, was: Self) -> [(Cue, bool); 3] {
        [
            (Cue::of_entering(self.tile), self.moves > was.moves),
            (Cue::Bump, self.bumps > was.bumps),
            (Cue::Key, self.keys_held != was.keys_held),
        ]
    }
}

#[derive(SystemParam)]
struct RoundFacts<'w, 's> {
    course: Res<'w, Course>,
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    outcome: Option<Res<'w, Outcome>>,
    people: Query<'w, 's, (&'static SeatNumber, &'static Mover, &'static Steering), With<AtThisScreen>>,
    keys: Query<'w, 's, (), With<Key>>,
    threat: Threat<'w, 's>,
}

impl RoundFacts<'_, '_> {
    fn now(&self) -> Facts {
        let people = self.people.iter().sort::<&SeatNumber>().map(|(_, mover, steering)| Walker {
            moves: mover.moves(),
            tile: self.course.tile(mover.cell()),
            keys_held: mover.position().keys,
            bumps: steering.last_bump().map_or(0, |bump| bump.count),
        });
        Facts {
            tick: self.clock.total,
            seconds_to_go: self.clock.countdown.0.div_ceil(Ticks::PER_SECOND),
            people: people.collect(),
            keys_left: self.keys.count(),
            is_caught: *self.phase == Phase::Caught,
            alarm: self.threat.exit().map(|_| self.clock.race.0 * 2 / Ticks::PER_SECOND),
            result: self.outcome.as_ref().map(|outcome| outcome.local_result()),
        }
    }
}

fn notice_changes(mut cues: MessageWriter<Cue>, mut before: Local<Facts>, facts: RoundFacts) {
    let now = facts.now();
    let was = std::mem::replace(&mut *before, now.clone());
    // After a jump the round is compared with itself, so that seeking does not play all that was passed.
    let was = if facts.course.is_changed() || (now.tick - was.tick).0 > Ticks::PER_SECOND {
        Facts { seconds_to_go: now.seconds_to_go + u32::from(now.seconds_to_go > 0), ..now.clone() }
    } else {
        was
    };
    let happenings = [
        (Cue::Countdown, now.seconds_to_go < was.seconds_to_go && now.seconds_to_go > 0),
        (Cue::Go, now.seconds_to_go < was.seconds_to_go && now.seconds_to_go == 0),
        (Cue::Key, now.keys_left < was.keys_left),
        (Cue::Catch, now.is_caught && !was.is_caught),
        (Cue::Win, was.result.is_none() && now.result == Some(LocalResult::Won)),
        (Cue::Loss, was.result.is_none() && now.result.is_some_and(|result| result != LocalResult::Won)),
        (Cue::RivalNear, now.alarm.is_some() && now.alarm != was.alarm),
    ];
    let steps = now.people.into_iter().zip(was.people).flat_map(|(now, was)| now.happenings_since(was));
    let mut heard = Vec::new();
    for (cue, happened) in steps.chain(happenings) {
        // Four alike at once would only be louder.
        if happened && !heard.contains(&cue) {
            heard.push(cue);
        }
    }
    cues.write_batch(heard);
}
