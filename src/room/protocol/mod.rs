//! The messages between a host and its clients. Other people's clients depend on their JSON form, so fields and
//! messages may be added, but any other change needs a new [`VERSION`].

mod intents;
mod results;

use std::collections::BTreeSet;

pub use intents::{MOST_INTENTS_IN_A_REPORT, MOST_INTENTS_IN_A_ROUND, Report, RoomIntent, SeatIntent, TimedIntent};
pub use results::{Ending, Placing, Results};
use serde::{Deserialize, Serialize};

use super::{Member, Name, Refusal, Role, RoomCode, RoomOptions, RoomSeat, member::Handicap};
use crate::setup::{Mode, Ticks};

pub const VERSION: u32 = 1;

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToServer {
    Hello(Hello),
    /// Asks whether this `hello` would be let in, without taking a seat.
    Knock(Hello),
    Report(Report),
    /// Tells the others whether this member is ready for the next round.
    Ready {
        ready: bool,
    },
    React {
        reaction: Reaction,
    },
    /// Changes the member's role, such as from racing to watching. It counts only between matches.
    Become {
        role: Role,
    },
    #[serde(untagged)]
    Command(HostCommand),
}

/// A message that counts only from the room's host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HostCommand {
    /// Starts the next round, or a new match.
    Start,
    /// Ends the round without waiting for those who are still racing.
    EndRound,
    /// Abandons the match between two of its rounds.
    EndMatch,
    /// Sets the options of the next match.
    Choose {
        options: RoomOptions,
    },
    /// Sets a racer's handicap, from the next round on.
    Handicap {
        seat: RoomSeat,
        handicap: Handicap,
    },
    Lock {
        locked: bool,
    },
    Remove {
        seat: RoomSeat,
    },
    /// Hides the names that the members chose, or shows them again.
    GenerateNames {
        generated: bool,
    },
}

/// One of the few fixed things that a member can say to the room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    GoodLuck,
    WellDone,
    Wow,
    Oops,
}

/// A message from the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient {
    Welcome {
        seat: RoomSeat,
        code: RoomCode,
    },
    /// The answer to a `knock` that would be let in.
    Open,
    /// The last message of a connection.
    Refused {
        cause: Refusal,
    },
    Room(RoomState),
    Round(RoundStart),
    /// Intents that the host has accepted, from any seat.
    Intents {
        intents: Vec<SeatIntent>,
    },
    /// The host has ignored a report. The next one must begin at the tick `from`.
    Resend {
        round: u32,
        from: Ticks,
    },
    /// A racer's finish has reached the host late, and counts as `finish`.
    Late {
        seat: RoomSeat,
        finish: Ticks,
    },
    Results(Results),
    Reaction {
        seat: RoomSeat,
        reaction: Reaction,
    },
    /// Shows that the host is still there.
    Beat,
    /// A message that a newer release has added.
    #[serde(other)]
    Unknown,
}

/// The first message of a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// A secret that the client makes up. Whoever comes back with the same key gets the same seat.
    pub key: String,
    pub name: Name,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub options: RoomOptions,
    /// Whether a match has begun, and has rounds left.
    pub in_match: bool,
    /// Whether the room goes from round to round unasked. Such a room has no host.
    pub automatic: bool,
    pub locked: bool,
    pub generated_names: bool,
    /// The member whose commands count, if there is one.
    pub host: Option<RoomSeat>,
    pub members: Vec<Member>,
    /// The seats of those who were removed during the latest match. They do not count in its standings.
    pub removed: BTreeSet<RoomSeat>,
}

/// Identifies a round among all that a room plays. Later rounds are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RoundNumber {
    /// The number of the match in its room, from 1.
    #[serde(rename = "match")]
    pub match_number: u32,
    /// The number of the round in its match, from 1.
    pub round: u32,
}

/// A round that has begun. It is sent with the countdown, and to whoever connects during the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundStart {
    #[serde(flatten)]
    pub number: RoundNumber,
    pub mode: Mode,
    /// The text of a level file with the maze.
    pub level: String,
    /// The number of ticks since the countdown began, on the host's clock.
    pub now: Ticks,
    /// The time on the race clock after which no arrival counts.
    pub limit: Ticks,
    pub racers: Vec<Member>,
    /// The moves that the room's robot will make.
    pub robot_steps: Vec<RoomIntent>,
    /// What the host has accepted from the receiver so far, or `None` if the receiver does not race in this round.
    pub own: Option<Report>,
}

impl ToServer {
    /// Reads a message. The version is checked first, because another version's `hello` may have other fields.
    pub fn decode(text: &str) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        if serde_json::from_str::<Versioned>(text).is_ok_and(|hello| hello.version != VERSION) {
            return Err(Refusal::OtherVersion);
        }
        serde_json::from_str(text).map_err(|_| Refusal::Malformed)
    }
}

impl Hello {
    /// Returns a greeting with a new random key.
    pub fn new(name: Name, role: Role) -> Self {
        Self { version: VERSION, key: format!("{:032x}", rand::random::<u128>()), name, role }
    }

    /// Whether the key is long enough to be a secret, and the role is one that the game allows.
    pub(super) fn is_valid(&self) -> bool {
        self.role.is_valid() && (16..=64).contains(&self.key.len())
    }
}

impl From<HostCommand> for ToServer {
    fn from(command: HostCommand) -> Self {
        Self::Command(command)
    }
}

impl Reaction {
    pub const ALL: [Self; 4] = [Self::GoodLuck, Self::WellDone, Self::Wow, Self::Oops];
}
