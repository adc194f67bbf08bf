//! A member of a room as everyone sees them: their seat, their role and their handicap.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Name;
use crate::{
    game::{Lane, LaneDriver},
    maze::Board,
    setup::{Driver, Guest, Movement, Racer, RobotKind, Seat, Speed, Start, Ticks},
};

/// A member's number in a room, from 1. It stays the same for as long as they are a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoomSeat(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Role {
    Person { hold_to_run: Ticks, auto_run: bool },
    Robot { kind: RobotKind, speed: Speed },
    Watcher,
}

/// The help or the hindrance that the host has given a racer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Handicap {
    /// The racer with the longest head start sets off at Go. Each other racer waits for the difference.
    pub head_start: Ticks,
    /// A person's greatest speed. A robot keeps its own.
    pub top_speed: Speed,
}

/// What everyone in the room may know about a member.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub seat: RoomSeat,
    pub name: Name,
    pub role: Role,
    pub connected: bool,
    pub ready: bool,
    pub points: u32,
    /// Whether the member has dropped out of a Knockout, or came too late for it.
    pub out: bool,
    #[serde(default, skip_serializing_if = "Handicap::is_none")]
    pub handicap: Handicap,
}

impl RoomSeat {
    /// The seat of the room's own robot, which the host plays itself.
    pub const ROBOT: Self = Self(1);
}

impl Role {
    /// Returns the role of a person whose keys respond as in `movement`.
    pub fn person(movement: Movement) -> Self {
        Self::Person { hold_to_run: movement.hold_to_run, auto_run: movement.auto_run }
    }

    /// Returns the kind of racer, or `None` for a watcher.
    pub fn racer(self) -> Option<Racer> {
        match self {
            Self::Person { .. } => Some(Racer::Person),
            Self::Robot { kind, .. } => Some(Racer::Robot(kind)),
            Self::Watcher => None,
        }
    }

    /// Whether a person's timing is one that the settings allow.
    pub(super) fn is_valid(self) -> bool {
        match self {
            Self::Person { hold_to_run, .. } => Movement::HOLD_TO_RUN_RANGE.contains(&hold_to_run.seconds()),
            Self::Robot { .. } | Self::Watcher => true,
        }
    }
}

impl Default for Handicap {
    fn default() -> Self {
        Self { head_start: Ticks::ZERO, top_speed: Speed::PLAYER }
    }
}

impl Handicap {
    pub fn is_none(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the handicap is within the limits that a party's handicaps have.
    pub(super) fn is_valid(self) -> bool {
        self.head_start <= Guest::LONGEST_HEAD_START && self.top_speed <= Speed::PLAYER
    }
}

impl Member {
    /// Returns this member as a seat of a round among `racers`, or `None` for a watcher.
    pub fn seat_among(&self, racers: &[Self]) -> Option<Seat> {
        let driver = match self.role {
            Role::Person { hold_to_run, auto_run } => {
                let speed = self.handicap.top_speed;
                Driver::Person(Movement { speed, hold_to_run, auto_run, ..Movement::default() })
            }
            Role::Robot { kind, speed } => Driver::Robot(kind, speed),
            Role::Watcher => return None,
        };
        let start = if self.seat == RoomSeat::ROBOT { Start::ROBOT } else { Start::Main };
        let longest = racers.iter().map(|racer| racer.handicap.head_start).max().unwrap_or_default();
        Some(Seat { wait: longest - self.handicap.head_start, ..Seat::new(driver, start) })
    }

    /// Returns the lane in which this member races `racers` on `board`, or `None` for a watcher.
    pub(super) fn lane_among(&self, racers: &[Self], board: &Arc<Board>) -> Option<Lane> {
        let seat = self.seat_among(racers)?;
        let driver = match seat.driver {
            Driver::Robot(_, speed) => LaneDriver::Robot(speed),
            _ => LaneDriver::Person(seat.movement()?),
        };
        Some(Lane::new(Arc::clone(board), driver, seat.start, seat.wait))
    }
}
