//! What the screen of a room shows, what it keeps between frames, and what the player can ask of it.

use std::cell::OnceCell;

use bevy::prelude::{Event, Resource};

use crate::{
    matches::rooms::{ConnectionStatus, LiveRoom},
    net::Link,
    room::{
        Handicap, HostCommand, LivePlace, Member, Role, RoomContest, RoomOptions, RoomSeat, RoomState, SharedRound,
        ToServer, Visit,
    },
    screens::round::countdown::Beat,
    setup::Ticks,
    widgets::QrPicture,
    words::Words,
};

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Send(ToServer),
    /// Makes the player a watcher, or with `false` a racer.
    Watch(bool),
    Copy(Link),
    SaveResults,
    GiveUp,
    Leave,
    /// Tries to get back into a room whose connection has ended.
    JoinAgain,
    CancelJoining,
}

/// A room that has let the player in.
pub struct RoomModel<'a> {
    pub visit: &'a Visit,
    pub state: &'a RoomState,
    pub status: &'a ConnectionStatus,
    /// The links with which others can join, the likeliest to work first.
    pub links: Vec<Link>,
    /// Whether leaving closes the room for everyone.
    pub is_served_here: bool,
}

/// The round that is on the screen.
pub struct RaceHud<'a> {
    pub round: &'a SharedRound,
    /// The time since Go.
    pub time: Ticks,
    pub beat: Option<Beat>,
    /// How the player is doing, or `None` if they watch this round.
    pub own: Option<OwnRace>,
    /// The ranking in this frame. It is made when it is first needed, which is never while the player races.
    pub places: OnceCell<Vec<LivePlace>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OwnRace {
    /// The player must wait this much longer, while others have their head start.
    Waiting(Ticks),
    /// The player may move, and has not done so for this long.
    Running {
        still_for: Ticks,
    },
    /// No route leads from the player's cell to the exit.
    Trapped,
    Finished(Ticks),
    /// The player has given up, or the round has ended without them.
    Stopped,
}

/// What the screen keeps from one frame to the next.
#[derive(Resource, Default)]
pub struct RoomUi {
    pub sheet: Option<Sheet>,
    /// Whether the lobby is shown although there are standings.
    pub prefers_the_lobby: bool,
    /// The options that the host has just chosen, and when. They are shown until the room has had time to confirm them.
    pub(super) chosen: Option<(RoomOptions, f64)>,
    /// Whether someone else, or nobody, was the host in the last frame.
    pub(super) was_a_guest: bool,
    /// The member's card that the keyboard is on.
    pub(super) member_cursor: usize,
    pub(super) terrain_cursor: usize,
    /// The order in which the racers are listed beside the maze, and since when.
    pub(super) live_order: Option<(Vec<LivePlace>, f64)>,
    /// A cache of the QR code, with the link that it holds.
    pub(super) qr_code: Option<(Link, Option<QrPicture>)>,
}

/// A dialog that takes the place of the lobby or of the standings, or lies over the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    MoreOptions,
    /// The host is setting this member's handicap.
    Member(RoomSeat, Handicap),
    Removing(RoomSeat),
    EndingTheMatch,
    Leaving,
    RaceMenu,
}

impl From<HostCommand> for Action {
    fn from(command: HostCommand) -> Self {
        Self::Send(command.into())
    }
}

impl<'a> RoomModel<'a> {
    /// Returns `None` until the host has let the player in.
    pub fn of(live: &'a LiveRoom) -> Option<Self> {
        let LiveRoom { visit, status, .. } = live;
        let state = visit.state.as_ref()?;
        Some(Self { visit, state, status, links: live.links(), is_served_here: live.is_served_here() })
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.status, ConnectionStatus::Ended(_))
    }

    pub fn is_host(&self) -> bool {
        self.visit.is_host() && !self.has_ended()
    }

    pub fn is_own(&self, member: &Member) -> bool {
        Some(member.seat) == self.visit.seat
    }

    /// Whether `member` has come too late for the Knockout that is running, and so has not dropped out of it.
    pub fn is_too_late(&self, member: &Member) -> bool {
        member.out && self.visit.results.iter().all(|results| results.placing_of(member.seat).is_none())
    }

    /// Returns the line that invites latecomers, if they could still race in this match.
    pub fn invitation(&self, words: &Words) -> Option<String> {
        let takes_latecomers = !self.state.locked && self.state.options.contest == RoomContest::Cup;
        let link = self.links.first().filter(|_| takes_latecomers)?;
        Some(words.with("room-join-the-next", [("code", link.code.spaced().into())]))
    }

    /// Lists those who have joined to race. The room's own robot is not among them.
    pub fn racers(&self) -> impl Iterator<Item = &Member> {
        self.state.members.iter().filter(|member| member.role != Role::Watcher && member.seat != RoomSeat::ROBOT)
    }
}

impl RaceHud<'_> {
    /// Whether the player can still reach the exit. They are then shown nothing about who is ahead, which would tell
    /// them whether their last turn was right.
    pub fn is_racing(&self) -> bool {
        matches!(self.own, Some(OwnRace::Waiting(_) | OwnRace::Running { .. } | OwnRace::Trapped))
    }
}
