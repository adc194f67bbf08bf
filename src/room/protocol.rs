//! The messages between a host and its clients. Other people's clients depend on their JSON form, so fields and
//! messages may be added, but any other change needs a new [`VERSION`].

use serde::{Deserialize, Serialize};

use super::{Name, Refusal, RoomCode, RoomContest};
use crate::{
    game::LaneDriver,
    maze::Direction,
    setup::{Intent, Mode, Movement, Racer, RobotKind, Speed, Ticks},
};

pub const VERSION: u32 = 1;
/// The most intents in one [`Report`].
pub const MOST_INTENTS_IN_A_REPORT: usize = 256;

/// A message from a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToHost {
    Hello(Hello),
    Report(Report),
    /// Starts the next round, or a new match. This and the messages below count only from the room's host.
    Start,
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

/// A message from the host.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToClient {
    Welcome {
        seat: RoomSeat,
        code: RoomCode,
    },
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
    Results(Results),
    /// Shows that the host is still there.
    Beat,
    /// A message that a newer release has added.
    #[serde(other)]
    Unknown,
}

/// A member's number in a room, from 1. It stays the same for as long as they are a member.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RoomSeat(pub u8);

/// The first message of a connection.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    /// A secret that the client makes up. Whoever comes back with the same key gets the same seat.
    pub key: String,
    pub name: Name,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Role {
    Person { hold_to_run: Ticks, auto_run: bool },
    Robot { kind: RobotKind, speed: Speed },
    Watcher,
}

/// All of a racer's intents in the ticks `from..until`, in order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub round: u32,
    pub from: Ticks,
    pub until: Ticks,
    pub intents: Vec<TimedIntent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimedIntent(pub Ticks, pub RoomIntent);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatIntent(pub RoomSeat, pub Ticks, pub RoomIntent);

/// The intents that a room allows. No racer may change a robot's speed, or use a gadget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomIntent {
    #[serde(rename = "+n")]
    PressNorth,
    #[serde(rename = "+e")]
    PressEast,
    #[serde(rename = "+s")]
    PressSouth,
    #[serde(rename = "+w")]
    PressWest,
    #[serde(rename = "-n")]
    ReleaseNorth,
    #[serde(rename = "-e")]
    ReleaseEast,
    #[serde(rename = "-s")]
    ReleaseSouth,
    #[serde(rename = "-w")]
    ReleaseWest,
    LetGo,
    Resign,
    Reset,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub contest: RoomContest,
    pub rounds: u32,
    pub locked: bool,
    /// The member whose commands count, if there is one.
    pub host: Option<RoomSeat>,
    pub members: Vec<Member>,
}

/// What everyone in the room may know about a member.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub seat: RoomSeat,
    pub name: Name,
    pub role: Role,
    pub connected: bool,
    pub points: u32,
    /// Whether the member has dropped out of a Knockout, or came too late for it.
    pub out: bool,
}

/// A round that has begun. It is sent with the countdown, and to whoever connects during the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundStart {
    pub round: u32,
    pub mode: Mode,
    /// The text of a level file with the maze.
    pub level: String,
    /// The number of ticks since the countdown began, on the host's clock.
    pub now: Ticks,
    /// The time on the race clock after which no arrival counts.
    pub limit: Ticks,
    pub racers: Vec<Member>,
    /// What the host has accepted from the receiver so far, or `None` if the receiver does not race in this round.
    pub own: Option<Report>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Results {
    pub round: u32,
    pub mode: Mode,
    /// The least cost from the start to the exit.
    pub shortest: u32,
    /// The racers of the round, the best first, with their points after it.
    pub racers: Vec<Placing>,
    /// The winners of the match, or `None` if it has another round.
    pub champions: Option<Vec<Member>>,
}

/// One racer's result in a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    #[serde(flatten)]
    pub member: Member,
    /// The place, from 1, of a racer who arrived. Racers with equal times share the better place.
    pub place: Option<usize>,
    pub finish: Option<Ticks>,
    pub moves: u32,
}

impl ToHost {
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

    /// Whether the key is long enough to be a secret, and a person's timing is one that the settings allow.
    pub(super) fn is_valid(&self) -> bool {
        let is_allowed = |hold_to_run: Ticks| Movement::HOLD_TO_RUN_RANGE.contains(&hold_to_run.seconds());
        let has_valid_role = match self.role {
            Role::Person { hold_to_run, .. } => is_allowed(hold_to_run),
            Role::Robot { .. } | Role::Watcher => true,
        };
        has_valid_role && (16..=64).contains(&self.key.len())
    }
}

impl RoomSeat {
    /// The seat of the room's own robot, which the host plays itself.
    pub const ROBOT: Self = Self(1);
}

impl Role {
    /// Returns how this role's intents become moves, or `None` for a watcher.
    pub fn driver(self) -> Option<LaneDriver> {
        match self {
            Self::Person { hold_to_run, auto_run } => {
                Some(LaneDriver::Person(Movement { hold_to_run, auto_run, ..Movement::default() }))
            }
            Self::Robot { speed, .. } => Some(LaneDriver::Robot(speed)),
            Self::Watcher => None,
        }
    }

    /// Returns the kind of racer, or `None` for a watcher.
    pub fn racer(self) -> Option<Racer> {
        match self {
            Self::Person { .. } => Some(Racer::Person),
            Self::Robot { kind, .. } => Some(Racer::Robot(kind)),
            Self::Watcher => None,
        }
    }
}

impl RoomIntent {
    pub fn press(direction: Direction) -> Self {
        match direction {
            Direction::North => Self::PressNorth,
            Direction::East => Self::PressEast,
            Direction::South => Self::PressSouth,
            Direction::West => Self::PressWest,
        }
    }
}

impl From<RoomIntent> for Intent {
    fn from(intent: RoomIntent) -> Self {
        match intent {
            RoomIntent::PressNorth => Self::Press(Direction::North),
            RoomIntent::PressEast => Self::Press(Direction::East),
            RoomIntent::PressSouth => Self::Press(Direction::South),
            RoomIntent::PressWest => Self::Press(Direction::West),
            RoomIntent::ReleaseNorth => Self::Release(Direction::North),
            RoomIntent::ReleaseEast => Self::Release(Direction::East),
            RoomIntent::ReleaseSouth => Self::Release(Direction::South),
            RoomIntent::ReleaseWest => Self::Release(Direction::West),
            RoomIntent::LetGo => Self::LetGo,
            RoomIntent::Resign => Self::Resign,
            RoomIntent::Reset => Self::Reset,
        }
    }
}
