//! A round as the command line prints it.

use std::path::PathBuf;

use serde::Serialize;

use super::{Contest, OwnResult, Record, Stars};
use crate::{
    game::{LocalResult, Verdict},
    setup::{Mode, Racer, RobotKind, Speed, Ticks},
};

/// The JSON form of a round. Scripts depend on it, so fields may be added but never changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoundJson {
    pub mode: Mode,
    pub winner: Winner,
    pub seconds: f64,
    pub player_moves: u32,
    pub robot_moves: u32,
    pub shortest: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lives: Option<u32>,
    pub code: Option<String>,
    /// The path of the replay file. It is a string, since JSON cannot hold a path that is not Unicode.
    pub replay: Option<String>,
    pub robot: RobotKind,
    pub robot_speed: Speed,
    pub finish_seconds: Option<f64>,
    pub assisted: bool,
    pub practice: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ghost_seconds: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pack: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stars: Option<usize>,
    pub racers: Vec<RacerJson>,
    pub result: Option<OwnResult>,
    /// In a party, the profile's own seat, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_seat: Option<usize>,
    /// For a round of a room, how it went among all the racers. The other fields know only the player and the robot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<RoomJson>,
}

/// Both fields are `None` if the room closed before the round's results.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoomJson {
    pub place: Option<u8>,
    pub racers: Option<u8>,
}

/// The winner of a round or a match, in the JSON's fixed words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    Player,
    Robot,
    Draw,
}

impl From<LocalResult> for Winner {
    fn from(result: LocalResult) -> Self {
        match result {
            LocalResult::Won => Self::Player,
            LocalResult::Lost => Self::Robot,
            LocalResult::Drew => Self::Draw,
        }
    }
}

/// The JSON form of one seat's result.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RacerJson {
    /// The seat's number, from 1.
    pub seat: usize,
    pub kind: Racer,
    pub place: Option<usize>,
    pub moves: u32,
    pub finish_seconds: Option<f64>,
}

impl Record {
    /// Returns the name by which the command line knows the round's level. A level without a name goes by its id.
    pub fn name_of_its_level(&self) -> Option<String> {
        match self.about.contest.custom_level() {
            Some(tag) => Some(tag.name.as_ref().map_or_else(|| tag.id.to_string(), |name| name.text.clone())),
            None => self.about.contest.level_name().map(|name| name.as_str().into()),
        }
    }

    pub fn name_of_its_pack(&self) -> Option<String> {
        Some(self.about.contest.custom_level()?.pack_name()?.text.clone())
    }

    pub fn to_json(&self, replay: Option<PathBuf>) -> RoundJson {
        let Verdict { ref outcome, shortest, conduct, .. } = self.verdict;
        let racers = outcome.seats.iter().zip(1..).map(|(&result, seat)| RacerJson {
            seat,
            kind: result.racer,
            place: outcome.place_of(result),
            moves: result.moves,
            finish_seconds: result.finish.map(Ticks::seconds),
        });
        RoundJson {
            mode: self.mode,
            winner: outcome.local_result().into(),
            seconds: outcome.time.seconds(),
            player_moves: outcome.viewpoint().map_or(0, |seat| seat.moves),
            robot_moves: outcome.rival_moves,
            shortest,
            lives: outcome.lives.map(|lives| lives.0),
            code: self.code.clone(),
            replay: replay.map(|path| path.to_string_lossy().into_owned()),
            robot: self.robot,
            robot_speed: self.robot_speed,
            finish_seconds: self.verdict.finish().map(Ticks::seconds),
            assisted: conduct.assisted,
            practice: conduct.practice,
            ghost_seconds: self.ghost.map(Ticks::seconds),
            level: self.name_of_its_level(),
            pack: self.name_of_its_pack(),
            stars: self.stars.map(Stars::count),
            racers: racers.collect(),
            result: self.own_result(),
            own_seat: self.about.own_seat.map(|seat| seat + 1),
            room: match self.about.contest {
                Contest::Room(placing) => Some(RoomJson {
                    place: placing.and_then(|placing| placing.place),
                    racers: placing.map(|placing| placing.racers),
                }),
                _ => None,
            },
        }
    }
}
