//! Publishes the events of a match, such as for printing as JSON. A result is held back until it has been saved.

use std::{collections::VecDeque, path::PathBuf};

use bevy::prelude::*;
use serde::Serialize;

use super::{MatchStep, Series};
use crate::{
    game::Go,
    records::{Record, RoundId, RoundJson, Winner},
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
    Go { round: usize },
    RoundFinished(RoundJson),
    MatchFinished { winner: Winner },
}

/// The queue of events that are not yet announced. An event with a round's id waits until that round has been saved,
/// and holds up the events behind it.
#[derive(Resource, Default)]
pub(super) struct Outbox(VecDeque<(MatchEvent, Option<RoundId>)>);

impl Outbox {
    /// Lets the result of `round` be announced, with the path of its saved replay.
    pub fn release(&mut self, round: RoundId, replay: Option<PathBuf>) {
        if let Some((MatchEvent::RoundFinished(report), waiting)) =
            self.0.iter_mut().find(|(_, waiting)| *waiting == Some(round))
        {
            report.replay = replay.map(|path| path.to_string_lossy().into_owned());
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
