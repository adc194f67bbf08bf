//! Publishes the events of a match, such as for printing as JSON. A result is held back until it has been saved.

use std::{collections::VecDeque, path::PathBuf};

use bevy::prelude::*;
use serde::Serialize;

use super::{MatchStep, Series};
use crate::{
    game::{Go, Verdict},
    records::{Record, RoundId, RoundJson, Winner},
    room::RoomEvent,
    rush::{RushRun, StageMaze, StageResult},
    setup::{Mode, Speed},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Recorded>().add_message::<MatchEvent>().init_resource::<Outbox>();
    let queue = (queue_go, queue_result).chain();
    app.add_systems(Update, queue.in_set(MatchStep::Record));
    app.add_systems(Last, announce.in_set(Announce));
}

/// Sent when the round on the screen has been decided and has got its record.
#[derive(Message)]
pub(super) struct Recorded(pub Record);

/// The system set in `Last` that writes each frame's [`MatchEvent`]s.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Announce;

/// An event of a match. Scripts depend on the JSON form, so fields may be added but never changed.
#[derive(Message, Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum MatchEvent {
    Go {
        round: usize,
    },
    RoundFinished(RoundJson),
    MatchFinished {
        winner: Winner,
    },
    /// A stage of Rush is about to begin. `level` is the text of a level file with its maze.
    Stage {
        stage: u32,
        world: String,
        robot_speed: Speed,
        hearts: u32,
        score: u64,
        level: String,
        sparks: Vec<[u32; 2]>,
    },
    /// A stage of Rush has been decided. The fields that a round has too mean the same.
    #[serde(rename = "round_finished")]
    StageFinished {
        mode: Mode,
        winner: Winner,
        seconds: f64,
        player_moves: u32,
        robot_moves: u32,
        shortest: u32,
        sparks: u32,
        score: u64,
    },
    Offer {
        choices: Vec<&'static str>,
    },
    RunFinished {
        score: u64,
        stages_won: u32,
        replay: Option<String>,
    },
    /// An event of a room, which has the same form as those of `serve`.
    #[serde(untagged)]
    Room(RoomEvent),
}

impl MatchEvent {
    pub(super) fn stage(run: &RushRun, maze: &StageMaze) -> Self {
        let plan = run.plan();
        Self::Stage {
            stage: run.stage.0,
            world: run.stage.world().to_string(),
            robot_speed: plan.robot_speed,
            hearts: run.hearts(),
            score: run.score,
            level: String::from_utf8_lossy(&maze.as_level(&format!("Rush stage {}", run.stage.0))).into(),
            sparks: plan.sparks_in(maze).map(|cell| [cell.x, cell.y]).collect(),
        }
    }

    /// Returns the event for the newest attempt of `run`, whose round ended with `verdict`.
    pub(super) fn stage_finished(run: &RushRun, verdict: &Verdict) -> Self {
        let result = run.attempts.last().map(|attempt| attempt.result);
        let outcome = &verdict.outcome;
        Self::StageFinished {
            mode: Mode::Duel,
            winner: if result.is_some_and(StageResult::is_won) { Winner::Player } else { Winner::Robot },
            seconds: outcome.time.seconds(),
            player_moves: outcome.seats.iter().filter(|seat| seat.is_local).map(|seat| seat.moves).sum(),
            robot_moves: outcome.rival_moves,
            shortest: verdict.shortest,
            sparks: result.map_or(0, |result| result.haul.sparks),
            score: run.score,
        }
    }
}

/// The queue of events that are not yet announced. An event with a round's id waits until that round has been saved,
/// and holds up the events behind it.
#[derive(Resource, Default)]
pub(super) struct Outbox(VecDeque<(MatchEvent, Option<RoundId>)>);

impl Outbox {
    /// Queues `event`, which waits until the round or the run `waits_for` has been saved.
    pub fn push(&mut self, event: MatchEvent, waits_for: Option<RoundId>) {
        self.0.push_back((event, waits_for));
    }

    /// Lets the result of a round or a run be announced, with the path of its saved replay.
    pub fn release(&mut self, id: RoundId, path: Option<PathBuf>) {
        if let Some((
            MatchEvent::RoundFinished(RoundJson { replay, .. })
            | MatchEvent::RunFinished { replay, .. }
            | MatchEvent::Room(RoomEvent::RoundFinished { replay, .. }),
            waiting,
        )) = self.0.iter_mut().find(|(_, waiting)| *waiting == Some(id))
        {
            *replay = path.map(|path| path.to_string_lossy().into_owned());
            *waiting = None;
        }
    }

    /// Drops the result of a round that does not count, and every event behind it.
    pub fn withdraw(&mut self, round: RoundId) {
        if let Some(place) = self.0.iter().position(|(_, waiting)| *waiting == Some(round)) {
            self.0.truncate(place);
        }
    }
}

pub(super) fn queue_go(mut starts: MessageReader<Go>, mut outbox: ResMut<Outbox>, series: Res<Series>) {
    outbox.0.extend(starts.read().map(|_| (MatchEvent::Go { round: series.round }, None)));
}

fn queue_result(mut recorded: MessageReader<Recorded>, mut outbox: ResMut<Outbox>, series: Res<Series>) {
    for Recorded(record) in recorded.read() {
        outbox.0.push_back((MatchEvent::RoundFinished(record.to_json(None)), Some(record.about.id)));
        let match_result = series.local_result().filter(|_| !series.is_extra_run);
        outbox.0.extend(match_result.map(|result| (MatchEvent::MatchFinished { winner: result.into() }, None)));
    }
}

fn announce(mut outbox: ResMut<Outbox>, mut events: MessageWriter<MatchEvent>) {
    while let Some((event, _)) = outbox.0.pop_front_if(|(_, waiting)| waiting.is_none()) {
        events.write(event);
    }
}
