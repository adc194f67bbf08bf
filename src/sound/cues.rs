//! Detects the changes in a round that make a sound, and sends a [`Cue`] for each.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Cue, stage_cues::StageSnapshot};
use crate::{
    game::{
        AtThisScreen, Clock, Course, Key, LocalResult, Mover, Outcome, Phase, RivalNearExit, RushStage, SeatNumber,
        Steering,
    },
    maze::{KeyRing, Tile},
    setup::Ticks,
};

/// A countdown that does not begin on a whole second skips its first beep if the next one comes sooner than this.
const LEAST_GAP_BETWEEN_BEEPS: Ticks = Ticks::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    app.add_systems(Update, send_cues_for_changes.run_if(resource_exists::<Course>));
}

impl Cue {
    pub(super) fn is_a_footstep(self) -> bool {
        matches!(self, Self::Step | Self::Wade | Self::Slide | Self::Bridge | Self::Arrow)
    }

    /// The cue for entering `tile`. A key's cell sounds like floor, because picking up the key has a cue of its own.
    fn for_entering(tile: Tile) -> Self {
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
struct RoundSnapshot {
    tick: Ticks,
    /// The seconds that are left of the countdown, rounded up.
    countdown_seconds: u32,
    /// The people at this screen, in the order of their seats.
    people: Vec<PersonSnapshot>,
    /// The keys that are still to be collected.
    keys_left: usize,
    is_caught: bool,
    /// While a rival is near the exit, this is the race clock in half seconds. The warning repeats each time that it
    /// changes.
    alarm: Option<u32>,
    result: Option<LocalResult>,
    /// The stage of Rush. In any other round this keeps its default value.
    stage: StageSnapshot,
}

/// The facts about one person that make a sound when they change.
#[derive(Clone, Copy)]
struct PersonSnapshot {
    moves: u32,
    /// The tile that the person stands on, or has last passed.
    tile: Tile,
    keys_held: KeyRing,
    bumps: u32,
}

impl PersonSnapshot {
    /// Pairs each of a person's cues with whether it should play, given the person's earlier state `was`.
    fn cues_since(self, was: Self) -> [(Cue, bool); 3] {
        [
            (Cue::for_entering(self.tile), self.moves > was.moves),
            (Cue::Bump, self.bumps > was.bumps),
            (Cue::Key, self.keys_held != was.keys_held),
        ]
    }
}

/// The resources and queries from which a [`RoundSnapshot`] is taken.
#[derive(SystemParam)]
struct RoundSources<'w, 's> {
    course: Res<'w, Course>,
    clock: Res<'w, Clock>,
    phase: Res<'w, Phase>,
    outcome: Option<Res<'w, Outcome>>,
    stage: Option<Res<'w, RushStage>>,
    people: Query<'w, 's, (&'static SeatNumber, &'static Mover, &'static Steering), With<AtThisScreen>>,
    keys: Query<'w, 's, (), With<Key>>,
    threat: RivalNearExit<'w, 's>,
}

impl RoundSources<'_, '_> {
    fn snapshot(&self) -> RoundSnapshot {
        let people = self.people.iter().sort::<&SeatNumber>().map(|(_, mover, steering)| PersonSnapshot {
            moves: mover.moves(),
            tile: self.course.tile(mover.cell()),
            keys_held: mover.position().keys,
            bumps: steering.last_bump().map_or(0, |bump| bump.count),
        });
        RoundSnapshot {
            tick: self.clock.total,
            countdown_seconds: self.clock.countdown.0.div_ceil(Ticks::PER_SECOND),
            people: people.collect(),
            keys_left: self.keys.count(),
            is_caught: *self.phase == Phase::Caught,
            alarm: self.threat.exit().map(|_| self.clock.race.0 * 2 / Ticks::PER_SECOND),
            result: self.outcome.as_ref().map(|outcome| outcome.local_result()),
            stage: self.stage.as_deref().map(StageSnapshot::of).unwrap_or_default(),
        }
    }
}

/// Compares the round with how it was in the previous frame, and sends a cue for each change.
fn send_cues_for_changes(mut cues: MessageWriter<Cue>, mut before: Local<RoundSnapshot>, round: RoundSources) {
    let now = round.snapshot();
    let was = std::mem::replace(&mut *before, now.clone());
    // After a new course or a jump of over a second, the round is compared with itself, so that seeking does not play
    // the cues of everything that it skipped. Only a countdown that is under way still sounds.
    let was = if round.course.is_added() || (now.tick - was.tick).0 > Ticks::PER_SECOND {
        let next_beep_at = Ticks(now.countdown_seconds.saturating_sub(1) * Ticks::PER_SECOND);
        let beeps_now = round.clock.countdown - next_beep_at >= LEAST_GAP_BETWEEN_BEEPS;
        RoundSnapshot { countdown_seconds: now.countdown_seconds + u32::from(beeps_now), ..now.clone() }
    } else {
        was
    };
    let round_cues = [
        (Cue::Countdown, now.countdown_seconds < was.countdown_seconds && now.countdown_seconds > 0),
        (Cue::Go, now.countdown_seconds < was.countdown_seconds && now.countdown_seconds == 0),
        (Cue::Key, now.keys_left < was.keys_left),
        (Cue::Catch, now.is_caught && !was.is_caught),
        (Cue::Win, was.result.is_none() && now.result == Some(LocalResult::Won)),
        (Cue::Loss, was.result.is_none() && now.result.is_some_and(|result| result != LocalResult::Won)),
        (Cue::RivalNear, now.alarm.is_some() && now.alarm != was.alarm),
    ];
    let person_cues = now.people.into_iter().zip(was.people).flat_map(|(now, was)| now.cues_since(was));
    let mut to_send = Vec::new();
    for (cue, happened) in person_cues.chain(round_cues).chain(now.stage.cues_since(was.stage)) {
        // Each cue is sent once, because several copies at the same moment would only be louder.
        if happened && !to_send.contains(&cue) {
            to_send.push(cue);
        }
    }
    cues.write_batch(to_send);
}
