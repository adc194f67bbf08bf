//! The events that `serve` and `join` print.

use serde::Serialize;

use super::{Member, Placing, Results, RoomSeat};
use crate::{
    records::Winner,
    setup::{Mode, Racer, Ticks},
};

/// Scripts depend on the JSON form, so fields may be added but never changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum RoomEvent {
    /// The room is open. `links` has `link` first, and then one for each other address of this machine.
    Room {
        link: String,
        links: Vec<String>,
    },
    Joined {
        name: String,
        seat: RoomSeat,
    },
    Left {
        name: String,
        seat: RoomSeat,
    },
    /// A countdown has begun. `level` is the text of a level file with the maze.
    Round {
        round: u32,
        level: String,
    },
    Go {
        round: u32,
    },
    RoundFinished {
        round: u32,
        mode: Mode,
        winner: Winner,
        seconds: Option<f64>,
        shortest: u32,
        racers: Vec<RacerEvent>,
        /// The path of the replay of a person's own run. Only the window stores one.
        #[serde(skip_serializing_if = "Option::is_none")]
        replay: Option<String>,
    },
    MatchFinished {
        winner: Winner,
        champions: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RacerEvent {
    pub seat: RoomSeat,
    pub name: String,
    pub kind: Option<Racer>,
    pub place: Option<usize>,
    pub moves: u32,
    pub finish_seconds: Option<f64>,
    pub points: u32,
    pub out: bool,
}

impl RoomEvent {
    pub(super) fn joined(member: &Member) -> Self {
        Self::Joined { name: name_of(member), seat: member.seat }
    }

    pub(super) fn left(member: &Member) -> Self {
        Self::Left { name: name_of(member), seat: member.seat }
    }

    /// Returns the end of the round, and of the match if that is over. `own_seat` is the seat of whoever prints them.
    pub(super) fn of_results(results: &Results, own_seat: Option<RoomSeat>) -> impl Iterator<Item = Self> + use<> {
        let firsts = || results.racers.iter().filter(|racer| racer.place == Some(1));
        let round = Self::RoundFinished {
            round: results.number.round,
            mode: results.mode,
            winner: winner_among(firsts().map(|racer| racer.member.seat), own_seat),
            seconds: firsts().find_map(|racer| racer.finish).map(Ticks::seconds),
            shortest: results.shortest,
            racers: results.racers.iter().map(RacerEvent::from).collect(),
            replay: None,
        };
        let whole_match = results.champions.as_ref().map(|champions| Self::MatchFinished {
            winner: winner_among(champions.iter().map(|member| member.seat), own_seat),
            champions: champions.iter().map(name_of).collect(),
        });
        [round].into_iter().chain(whole_match)
    }
}

impl From<&Placing> for RacerEvent {
    fn from(placing: &Placing) -> Self {
        let member = &placing.member;
        Self {
            seat: member.seat,
            name: name_of(member),
            kind: member.role.racer(),
            place: placing.place,
            moves: placing.moves,
            finish_seconds: placing.finish.map(Ticks::seconds),
            points: member.points,
            out: member.out,
        }
    }
}

/// Says which side the `winners` are on. The player's side is `own_seat`, or without one, everyone who has joined.
fn winner_among(winners: impl Iterator<Item = RoomSeat>, own_seat: Option<RoomSeat>) -> Winner {
    let is_own = |seat: &RoomSeat| own_seat.map_or(*seat != RoomSeat::ROBOT, |own| *seat == own);
    let (own, rivals): (Vec<RoomSeat>, Vec<RoomSeat>) = winners.partition(is_own);
    match (own.is_empty(), rivals.is_empty()) {
        (false, true) => Winner::Player,
        (true, false) => Winner::Robot,
        _ => Winner::Draw,
    }
}

fn name_of(member: &Member) -> String {
    if member.seat == RoomSeat::ROBOT {
        "Robot".into()
    } else if member.name.is_empty() {
        format!("Guest {}", member.seat.0)
    } else {
        member.name.as_str().into()
    }
}
