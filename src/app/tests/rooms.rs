//! Tests of the game in a room. All but the last join a room in the same thread, over channels with a simulated lag.

use std::{
    collections::VecDeque,
    path::Path,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::{RIGHT, Rig, key_for};
use crate::{
    game::{Clock, Course, Finished, InRound, Mover, Phase, Values, Viewpoint},
    matches::{
        MatchEvent,
        rooms::{ConnectionStatus, JoinRoom, LiveRoom, RemoteRacer, RoomEntered, RoomNetwork, RoomRacer},
    },
    net::{Channels, Connection, Lost, News, RoomConnection, Ticket},
    records::{Contest, Replay, RoomPlacing, standings::Medal},
    room::{
        Handicap, Hello, HostCommand, Name, Output, Peer, Refusal, Role, Room, RoomCode, RoomContest, RoomEvent,
        RoomSeat, RoomSettings, ToClient, ToServer,
    },
    screens::{Screen, join::JoinForm, menu, room::model::Action},
    setup::{MatchOptions, Mode, Movement, Speed, Ticks},
    storage::Profile,
    words::Toasts,
};

const FRAMES_A_SECOND: u32 = 60;
const PLAYER: RoomSeat = RoomSeat(3);
/// The host of each room, who is a racer that never moves.
const HOST: Peer = Peer(0);

/// A game, and the room that it is in.
struct Table {
    rig: Rig,
    room: Room,
    hello: Hello,
    peer: Peer,
    channels: Channels,
    now: Duration,
    lag: Duration,
    /// The messages that are on their way, each with its time of arrival.
    to_host: VecDeque<(Duration, ToServer)>,
    to_game: VecDeque<(Duration, ToClient)>,
}

impl Table {
    fn new(home: &Path, mode: Mode, role: Role, lag: Duration) -> Self {
        let options = MatchOptions { mode, size: "15x9".parse().unwrap(), seed: "room".into(), ..default() };
        let settings = RoomSettings { options, contest: RoomContest::Cup, rounds: 2, start_at: None };
        let mut room = Room::new(RoomCode::random(), settings);
        room.receive(HOST, ToServer::Hello(Hello::new(Name::new("host"), person())), Duration::ZERO);
        let mut table = Self {
            rig: Rig::at_home(home, FRAMES_A_SECOND),
            room,
            hello: Hello::new(Name::new("Ada"), role),
            peer: HOST,
            channels: Connection::with_channels().1,
            now: Duration::ZERO,
            lag,
            to_host: VecDeque::new(),
            to_game: VecDeque::new(),
        };
        table.enter();
        table
    }

    /// Connects the game anew, and runs until it has been let in.
    fn enter(&mut self) {
        let (connection, channels) = Connection::with_channels();
        let mut ticket = Ticket::new("127.0.0.1".parse().unwrap(), None, Name::default(), self.hello.role, None);
        ticket.hello = self.hello.clone();
        self.rig.app.insert_resource(LiveRoom::new(RoomConnection { ticket, connection }, None));
        self.rig.act(RoomEntered);
        self.channels = channels;
        self.peer.0 += 1;
        self.to_game.clear();
        self.to_host = [(self.now, ToServer::Hello(self.hello.clone()))].into();
        self.wait(0.5);
    }

    fn command(&mut self, command: HostCommand) -> &mut Self {
        self.room.receive(HOST, command.into(), self.now);
        self.wait(0.3)
    }

    fn frame(&mut self) {
        self.now += Duration::from_secs(1) / FRAMES_A_SECOND;
        while let Some((_, message)) = self.to_host.pop_front_if(|(arrival, _)| *arrival <= self.now) {
            self.room.receive(self.peer, message, self.now);
        }
        self.room.advance(self.now);
        for output in self.room.take_outputs() {
            if let Output::Send { to, message } = output
                && to.contains(&self.peer)
            {
                self.to_game.push_back((self.now + self.lag, message));
            }
        }
        let time = self.rig.resource::<Time<Real>>();
        let arrival = time.last_update().unwrap_or(time.startup());
        while let Some((_, message)) = self.to_game.pop_front_if(|(arrival, _)| *arrival <= self.now) {
            self.channels.received.try_send(News::Message(message, arrival)).unwrap();
        }
        self.rig.frames(1);
        while let Ok(message) = self.channels.to_send.try_recv() {
            self.to_host.push_back((self.now + self.lag, message));
        }
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        (0..(seconds * f64::from(FRAMES_A_SECOND)).round() as u32).for_each(|_| self.frame());
        self
    }

    /// Taps along the best route for at most `moves` moves, and returns the time of arrival if there is one.
    fn run(&mut self, moves: usize) -> Option<Ticks> {
        for _ in 0..moves {
            let position = self.rig.get::<Mover, Viewpoint>().position();
            let Some(way) = self.rig.resource::<Values>().best_move(self.rig.resource::<Course>(), position) else {
                return Some(self.rig.get::<Finished, Viewpoint>().0);
            };
            self.rig.tap(&[key_for(way)]);
            self.wait(0.25);
        }
        None
    }

    /// Returns the time with which the host has credited the player in the first round.
    fn hosts_time(&self) -> Option<Ticks> {
        self.rig.resource::<LiveRoom>().visit.results[0].placing_of(PLAYER).unwrap().finish
    }

    /// Returns the only stored replay, as it is read from its file.
    fn stored_replay(&mut self) -> Replay {
        let profile = self.rig.flush_saves().resource::<Profile>();
        let [record] = &profile.records[..] else { panic!("{:?}", profile.records) };
        let replay = Replay::load(&profile.replay_path(record.about.id).unwrap()).unwrap();
        assert_eq!(replay.verified_record().as_ref(), Some(record));
        replay
    }

    fn shown_seats(&mut self) -> Vec<u8> {
        let world = self.rig.app.world_mut();
        let mut racers = world.query_filtered::<&RoomRacer, With<RemoteRacer>>();
        let mut seats: Vec<u8> = racers.iter(world).map(|racer| racer.seat.0).collect();
        seats.sort_unstable();
        seats
    }
}

fn person() -> Role {
    Role::person(Movement::default())
}

#[test]
fn under_lag_a_key_moves_the_player_at_once_and_the_host_agrees_with_the_stored_replay() {
    let home = TempDir::new().unwrap();
    let mut table = Table::new(home.path(), Mode::Race, person(), Duration::from_millis(200));
    table.command(HostCommand::Start).wait(3.0);
    assert_eq!(table.shown_seats(), [1, 2]);
    let position = table.rig.get::<Mover, Viewpoint>().position();
    let way = table.rig.resource::<Values>().best_move(table.rig.resource::<Course>(), position).unwrap();
    table.rig.tap(&[key_for(way)]);
    table.frame();
    assert_eq!(table.rig.get::<Mover, Viewpoint>().step(), Some(way));

    let finish = table.wait(0.2).run(200);
    table.wait(1.0);
    assert!(finish.is_some() && table.hosts_time() == finish);
    let replay = table.stored_replay();
    let placing = RoomPlacing { place: Some(1), racers: 3 };
    assert_eq!((replay.finish(), replay.about.contest), (finish, Contest::Room(Some(placing))));
    assert_eq!((replay.round.setup.seats.len(), Medal::of(&replay.record().unwrap())), (2, None));
    let events = table.rig.events();
    assert!(
        matches!(
            events,
            [
                MatchEvent::Room(RoomEvent::Round { round: 1, .. }),
                MatchEvent::Room(RoomEvent::Go { round: 1 }),
                MatchEvent::Room(RoomEvent::RoundFinished { replay: Some(_), .. })
            ]
        ),
        "{events:?}"
    );
    assert_eq!(table.wait(2.0).rig.count::<InRound>(), 0);
}

#[test]
fn after_a_slow_frame_the_player_can_move_by_the_time_that_go_is_announced() {
    let home = TempDir::new().unwrap();
    let mut table = Table::new(home.path(), Mode::Race, person(), Duration::ZERO);
    table.command(HostCommand::Start);
    table.rig.app.world_mut().resource_mut::<Time<Virtual>>().pause();
    table.wait(0.08).rig.app.world_mut().resource_mut::<Time<Virtual>>().unpause();
    while !table.rig.announced().iter().any(|event| matches!(event, MatchEvent::Room(RoomEvent::Go { .. }))) {
        table.frame();
    }
    assert_eq!(*table.rig.resource::<Phase>(), Phase::Racing);
}

#[test]
fn a_game_that_is_killed_and_started_again_continues_its_run() {
    let home = TempDir::new().unwrap();
    let mut table = Table::new(home.path(), Mode::Race, person(), Duration::from_millis(50));
    table.command(HostCommand::Start).wait(3.0).run(6);
    let cell = table.wait(0.5).rig.cell();
    table.room.disconnect(table.peer);
    table.rig = Rig::at_home(home.path(), FRAMES_A_SECOND);
    table.now += Duration::from_secs(10);
    table.enter();
    assert_eq!(table.rig.cell(), cell);
    assert!(table.rig.resource::<Clock>().race > Ticks::from_millis(12_000));
    let finish = table.run(200);
    assert!(finish.is_some() && table.wait(1.0).hosts_time() == finish);
    assert_eq!(table.stored_replay().finish(), finish);
}

#[test]
fn a_handicapped_run_is_stored_with_its_handicap_and_gives_no_ghost() {
    let home = TempDir::new().unwrap();
    let mut table = Table::new(home.path(), Mode::Duel, person(), Duration::ZERO);
    let usual = Handicap::default();
    table.command(HostCommand::Handicap { seat: RoomSeat(2), handicap: Handicap { head_start: Ticks(240), ..usual } });
    table.command(HostCommand::Handicap { seat: PLAYER, handicap: Handicap { top_speed: Speed::SPRINT, ..usual } });
    table.command(HostCommand::Start).wait(3.0).run(5);
    assert_eq!((table.rig.path(), table.shown_seats()), (String::new(), vec![1]));
    let finish = table.wait(1.0).run(200);
    assert_eq!(table.shown_seats(), [1, 2]);
    assert!(finish.is_some() && table.wait(1.0).hosts_time() == finish);
    let replay = table.stored_replay();
    assert_eq!((replay.verdict.as_ref().unwrap().finish(), replay.as_ghost()), (finish, None));
}

#[test]
fn a_run_that_has_ended_is_kept_when_the_host_vanishes_and_one_that_is_cut_short_is_stored_as_lost() {
    let home = TempDir::new().unwrap();
    let mut table = Table::new(home.path(), Mode::Race, person(), Duration::ZERO);
    table.command(HostCommand::Start).wait(3.0).run(3);
    table.rig.act(Action::GiveUp);
    table.wait(0.1).channels.received.try_send(News::Ended(Lost::Broken)).unwrap();
    assert_eq!(table.stored_replay().about.contest, Contest::Room(None));
    assert!(table.rig.app.world().get_resource::<Phase>().is_none());

    let home = TempDir::new().unwrap();
    let mut table = Table::new(home.path(), Mode::Race, person(), Duration::ZERO);
    table.command(HostCommand::Start).wait(3.0).run(3);
    let replay = table.command(HostCommand::EndRound).stored_replay();
    assert_eq!(replay.about.contest, Contest::Room(Some(RoomPlacing { place: None, racers: 3 })));
}

#[test]
fn a_watcher_sees_everyone_steers_nobody_and_stores_nothing() {
    let home = TempDir::new().unwrap();
    let mut table = Table::new(home.path(), Mode::Duel, Role::Watcher, Duration::ZERO);
    table.command(HostCommand::Start).wait(3.0).rig.tap(&[RIGHT]);
    table.run(3);
    assert_eq!((table.shown_seats(), table.rig.path()), (vec![1, 2], String::new()));
    assert_eq!(*table.rig.get::<Visibility, Viewpoint>(), Visibility::Hidden);
    let world = table.rig.app.world_mut();
    assert_eq!(world.query_filtered::<&Mover, With<RemoteRacer>>().iter(world).map(Mover::moves).sum::<u32>(), 2);
    table.command(HostCommand::EndRound).rig.act(Action::Leave).frames(1);
    assert!(table.rig.resource::<Profile>().records.is_empty());
    assert_eq!((table.rig.screen(), table.rig.count::<InRound>()), (Screen::Menu, 0));
}

#[test]
fn a_hosted_room_avoids_a_port_in_use_and_closes_for_its_guests_when_its_host_leaves() {
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let [mut host, mut guest] = homes.each_ref().map(|home| Rig::at_home(home.path(), FRAMES_A_SECOND));
    let wait_for = |rig: &mut Rig, is_done: &dyn Fn(&LiveRoom) -> bool| {
        let give_up_at = Instant::now() + Duration::from_secs(120);
        while !is_done(rig.frames(1).resource()) {
            assert!(Instant::now() < give_up_at, "it never happened");
            std::thread::sleep(Duration::from_millis(5));
        }
    };
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    host.app.insert_resource(RoomNetwork { listen: taken.local_addr().unwrap() });
    wait_for(host.act(menu::Action::HostRoom), &|live| live.visit.is_host());
    assert!(host.resource::<Toasts>().texts()[0].contains("is in use"));

    let link = host.resource::<LiveRoom>().links().remove(0);
    let join = |code| JoinRoom { address: link.address.clone(), code, name: Name::new("Ada"), watches: false };
    guest.act(join(None));
    while guest.frames(1).screen() == Screen::Room {
        std::thread::yield_now();
    }
    assert!(guest.resource::<JoinForm>().problem.as_ref().unwrap().contains("no further rooms"));
    wait_for(guest.act(join(Some(link.code))), &|live| live.visit.own_member().is_some());
    host.act(Action::Leave).frames(1);
    wait_for(&mut guest, &|live| live.status == ConnectionStatus::Ended(Lost::Refused(Refusal::Closed)));
}
