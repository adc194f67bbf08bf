//! Takes part in a room, apart from its screens: its connection, its round in the world, its saving and its events.
//!
//! [`HostRoom`] and [`JoinRoom`] each insert a [`LiveRoom`] and trigger [`RoomEntered`]. Removing that resource leaves
//! the room. A player who hosts is a client of their own server, like anyone else.

mod entering;
mod own_run;
mod racers;
mod stage;

use std::time::Duration;

use bevy::prelude::*;
pub use entering::{HostRoom, JoinRoom, RoomEntered, RoomNetwork, own_role};
pub use racers::{RemoteRacer, RoomRacer, Spectator};
pub use stage::StagedRound;

use super::{MatchEvent, MatchStep, announcing::Outbox};
use crate::{
    net::{Link, Lost, News, RoomConnection, Server, Ticket},
    platform::Instant,
    room::{ClientOutput, Role, RoomEvent, SharedRound, ToClient, ToServer, Visit},
};

/// How long a round stays on the screen after its results, so that the last racer is seen to arrive.
const LINGERS_FOR: Duration = Duration::from_millis(1600);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<RoomChanged>();
    app.add_plugins((entering::plugin, racers::plugin));
    app.configure_sets(Update, RoomFlow.in_set(MatchStep::Act).run_if(resource_exists::<LiveRoom>));
    app.add_systems(Update, advance.in_set(RoomFlow));
}

/// The systems that advance the [`LiveRoom`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomFlow;

/// Sent in each frame in which there is news from the room. No window event shows that.
#[derive(Message)]
pub struct RoomChanged;

/// The room that the player is in.
#[derive(Resource)]
pub struct LiveRoom {
    pub visit: Visit,
    pub status: ConnectionStatus,
    /// The round that is in the world.
    pub staged: Option<StagedRound>,
    connection: RoomConnection,
    /// The server, if this game runs it.
    server: Option<Server>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ConnectionStatus {
    /// The connection works, or is being opened for the first time.
    #[default]
    Open,
    /// The connection has broken, and is being opened again.
    Interrupted,
    Ended(Lost),
}

impl LiveRoom {
    pub fn new(connection: RoomConnection, server: Option<Server>) -> Self {
        Self { visit: Visit::default(), status: ConnectionStatus::Open, staged: None, connection, server }
    }

    pub fn send(&self, message: impl Into<ToServer>) {
        self.connection.send(message);
    }

    /// Returns the links with which others can join, the likeliest to work first.
    pub fn links(&self) -> Vec<Link> {
        self.server.as_ref().map_or_else(|| self.own_link().into_iter().collect(), |own| own.links.clone())
    }

    /// Returns the link by which this game joined.
    pub fn own_link(&self) -> Option<Link> {
        self.connection.ticket.link()
    }

    /// Returns the request with which this game would join the same room again.
    pub fn request_to_rejoin(&self) -> JoinRoom {
        let Ticket { address, code, hello, .. } = &self.connection.ticket;
        JoinRoom {
            address: address.clone(),
            code: *code,
            name: hello.name.clone(),
            watches: hello.role == Role::Watcher,
        }
    }

    /// Whether leaving closes the room for everyone.
    pub fn is_served_here(&self) -> bool {
        self.server.is_some()
    }

    /// Gives the visit all that has arrived. Returns whether anything has. The visit's time counts from `origin`.
    fn read_news(&mut self, origin: Instant) -> bool {
        let mut has_news = false;
        while !matches!(self.status, ConnectionStatus::Ended(_))
            && let Some(news) = self.connection.receive()
        {
            has_news = true;
            match news {
                News::Message(message, arrival) => {
                    if matches!(message, ToClient::Welcome { .. }) {
                        self.status = ConnectionStatus::Open;
                    }
                    if let Err(absurd) = self.visit.receive(message, arrival.saturating_duration_since(origin)) {
                        self.status = ConnectionStatus::Ended(absurd.into());
                    }
                }
                News::Interrupted => self.status = ConnectionStatus::Interrupted,
                News::Ended(lost) => self.status = ConnectionStatus::Ended(lost),
            }
        }
        has_news
    }

    /// Returns the round that should be on the screen at `now`.
    fn round_to_show(&self, now: Duration) -> Option<&SharedRound> {
        self.visit.round.as_ref().filter(|round| match round.ended_at {
            Some(ended_at) => now.saturating_sub(ended_at) < LINGERS_FOR,
            None => !matches!(self.status, ConnectionStatus::Ended(_)),
        })
    }
}

fn advance(world: &mut World) {
    world.resource_scope(|world, mut live: Mut<LiveRoom>| {
        let time = world.resource::<Time<Real>>();
        let now = time.elapsed();
        if live.read_news(time.first_update().unwrap_or(time.startup())) {
            world.write_message(RoomChanged);
        }
        let mut just_stored = stage::update(world, &mut live, now);
        live.visit.advance(now);
        for output in live.visit.take_outputs() {
            match output {
                ClientOutput::Send(message) => live.send(message),
                ClientOutput::Event(event) => {
                    let waits_for = just_stored.take_if(|_| matches!(event, RoomEvent::RoundFinished { .. }));
                    world.resource_mut::<Outbox>().push(MatchEvent::Room(event), waits_for);
                }
                ClientOutput::GaveUp(_) => {}
            }
        }
    });
}
