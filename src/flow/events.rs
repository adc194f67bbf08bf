//! Announces what happens in a match, for anything outside that listens.

use bevy::prelude::*;
use serde::Serialize;

use super::{FlowStep, Series, series};
use crate::{
    game::{Go, Lives, Outcome, Round, Winner},
    setup::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MatchEvent>();
    let announce = (announce_go.run_if(resource_exists::<Series>), announce_result.run_if(resource_added::<Outcome>));
    app.add_systems(Update, announce.chain().after(series::score_round).in_set(FlowStep::Record));
}

/// As JSON these are a promise to scripts: add fields, and never change one.
#[derive(Message, Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum MatchEvent {
    Go { round: usize },
    RoundFinished(RoundReport),
    MatchFinished { winner: Winner },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundReport {
    pub mode: Mode,
    pub winner: Winner,
    pub seconds: f64,
    pub player_moves: u32,
    pub robot_moves: u32,
    pub shortest: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<Lives>,
}

fn announce_go(mut starts: MessageReader<Go>, mut events: MessageWriter<MatchEvent>, series: Res<Series>) {
    events.write_batch(starts.read().map(|_| MatchEvent::Go { round: series.round }));
}

fn announce_result(
    mut events: MessageWriter<MatchEvent>,
    series: Res<Series>,
    round: Res<Round>,
    outcome: Res<Outcome>,
) {
    events.write(MatchEvent::RoundFinished(RoundReport {
        mode: round.setup.mode,
        winner: outcome.winner,
        seconds: outcome.time.seconds(),
        player_moves: outcome.player_moves,
        robot_moves: outcome.robot_moves,
        shortest: round.shortest,
        lives: outcome.lives,
    }));
    events.write_batch(series.winner().map(|winner| MatchEvent::MatchFinished { winner }));
}
