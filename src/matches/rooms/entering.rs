//! Opens a room in this game, or joins one elsewhere.

use std::{
    io::{self, ErrorKind},
    net::{Ipv4Addr, SocketAddr},
};

use bevy::prelude::*;

use super::LiveRoom;
use crate::{
    matches::{Autosave, Series},
    net::{Address, Hosting, Link, Server, Ticket, USUAL_PORT},
    platform::fs,
    room::{Name, Role, RoomCode, RoomContest, RoomSettings},
    settings::Settings,
    setup::MatchOptions,
    storage::Profile,
    words::{Toasts, Words},
};

const USUAL_ROUNDS: u32 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RoomNetwork>();
    app.add_observer(host);
    app.add_observer(join);
    app.add_systems(Last, close_own_server.run_if(on_message::<AppExit>).after(Autosave));
}

/// Where a room that this game hosts listens. With a loopback address, which is the default, the game neither announces
/// rooms nor searches for them.
#[derive(Resource, Clone, Copy)]
pub struct RoomNetwork {
    pub listen: SocketAddr,
}

#[derive(Event)]
pub struct HostRoom;

#[derive(Event, Clone, Debug, PartialEq, Eq)]
pub struct JoinRoom {
    pub address: Address,
    /// The room's code. Without one, the server at the address is asked to open a new room.
    pub code: Option<RoomCode>,
    pub name: Name,
    pub watches: bool,
}

/// Triggered when a new [`LiveRoom`] is waiting for its screen.
#[derive(Event)]
pub struct RoomEntered;

impl Default for RoomNetwork {
    fn default() -> Self {
        Self { listen: (Ipv4Addr::LOCALHOST, 0).into() }
    }
}

impl RoomNetwork {
    /// Returns the address in `MAZE_RACE_LISTEN`, or else every address of this machine with the usual port.
    pub fn from_environment() -> Result<Self, String> {
        let Some(text) = std::env::var_os("MAZE_RACE_LISTEN").filter(|text| !text.is_empty()) else {
            return Ok(Self { listen: (Ipv4Addr::UNSPECIFIED, USUAL_PORT).into() });
        };
        let listen = text.to_str().and_then(|text| text.parse().ok());
        let listen = listen.ok_or(format!("MAZE_RACE_LISTEN is {text:?}, and must be like 0.0.0.0:{USUAL_PORT}"))?;
        Ok(Self { listen })
    }

    pub fn may_search(self) -> bool {
        !self.listen.ip().is_loopback()
    }
}

fn host(
    _: On<HostRoom>,
    mut commands: Commands,
    network: Res<RoomNetwork>,
    settings: Res<Settings>,
    words: Res<Words>,
    mut toasts: ResMut<Toasts>,
) {
    let name = Name::new(&settings.name);
    let server = match start_server(network.listen, &name, &settings) {
        Ok(server) => server,
        Err(cause) => return toasts.refuse(words.with("room-cannot-host", [("cause", cause.to_string().into())])),
    };
    if ![0, server.socket.port()].contains(&network.listen.port()) {
        let ports =
            [("usual", network.listen), ("port", server.socket)].map(|(id, at)| (id, at.port().to_string().into()));
        toasts.warn(words.with("room-port-in-use", ports));
    }
    let Link { address, code } = server.own_link();
    // The room ends with this game, so its key is not stored.
    let ticket = Ticket::new(address, Some(code), name, own_role(&settings, false), None);
    commands.queue(enter(ticket, Some(server)));
}

/// Starts a server on `listen`, or on any free port if that one is in use.
fn start_server(listen: SocketAddr, name: &Name, settings: &Settings) -> io::Result<Server> {
    let options = MatchOptions { for_children: settings.options.for_children, ..default() }.as_played();
    let options = MatchOptions { for_children: false, ..options };
    let room = RoomSettings { options, contest: RoomContest::Cup, rounds: USUAL_ROUNDS, start_at: None };
    let start = |listen| {
        let hosting = Hosting { listen, name: name.clone(), is_dedicated: false, web: fs::installed_web_build() };
        Server::start(hosting, room.clone(), None)
    };
    match start(listen) {
        Err(cause) if cause.kind() == ErrorKind::AddrInUse => start(SocketAddr::new(listen.ip(), 0)),
        started => started,
    }
}

fn join(asked: On<JoinRoom>, mut commands: Commands, settings: Res<Settings>, profile: Res<Profile>) {
    let JoinRoom { address, code, name, watches } = asked.clone();
    let ticket = Ticket::new(address, code, name, own_role(&settings, watches), profile.folders());
    commands.queue(enter(ticket, None));
}

/// Returns the role in which the player of this profile races or watches.
pub fn own_role(settings: &Settings, watches: bool) -> Role {
    if watches { Role::Watcher } else { Role::person(settings.options.as_played().movement) }
}

fn enter(ticket: Ticket, server: Option<Server>) -> impl Command<Out = ()> {
    move |world: &mut World| match ticket.enter() {
        Ok(entry) => {
            // The last match at this screen would otherwise lend the room its colours and its music.
            world.remove_resource::<Series>();
            world.insert_resource(LiveRoom::new(entry, server));
            world.trigger(RoomEntered);
        }
        Err(lost) => {
            let warning = world.resource::<Words>().why_lost(&lost);
            world.resource_mut::<Toasts>().warn(warning);
        }
    }
}

/// Tells everyone that the room has closed, before the process ends.
fn close_own_server(mut live: If<ResMut<LiveRoom>>) {
    if let Some(server) = live.server.take() {
        server.stopper()();
        // The process ends in any case.
        let _ = server.wait();
    }
}
