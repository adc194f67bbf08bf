//! Tests of a room and its clients, joined by a simulated network with a simulated clock.

mod commands;
mod contests;
mod hostile;
mod members;
mod racing;
mod visits;

use std::{collections::VecDeque, sync::Arc, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    protocol::{Report, RoomIntent, TimedIntent},
    *,
};
use crate::{
    formats,
    setup::{MatchOptions, RobotKind, Speed, Ticks},
};

const STEP: Duration = Duration::from_millis(10);
const PERSON: Role = Role::Person { hold_to_run: Ticks(24), auto_run: false };

fn settings(contest: RoomContest, rounds: u32, start_at: Option<usize>) -> RoomSettings {
    let options = MatchOptions { size: "8x6".parse().unwrap(), seed: "room".into(), ..MatchOptions::default() };
    RoomSettings { options, contest, rounds, start_at }
}

/// A Cup in a corridor whose exit is two cells east of the start. A wall stands between the start and a second exit.
fn corridor(rounds: u32) -> RoomSettings {
    let board = formats::board_from_map("+---+---+---+---+\n| G | S       G |\n+---+---+---+---+\n");
    let mut settings = settings(RoomContest::Cup, rounds, None);
    settings.options.given_maze = Some(Arc::new(board));
    settings
}

/// Returns the visit of a host who watches a Cup of two rounds in the corridor, in which robots with these names race,
/// each faster than the last. The visit has seen the results of `rounds` rounds, and then `seconds` of the next.
pub fn visit_to_a_cup(names: &[&str], rounds: usize, seconds: Option<f64>) -> Visit {
    let mut network = Network::new(corridor(2));
    let host = network.watch("Teacher");
    for (name, speed) in names.iter().zip(3..) {
        network.enter(name, RobotKind::Oracle, Speed::nearest(speed.into()));
    }
    for _ in 0..rounds {
        network.say(host, HostCommand::Start);
        network.next_results(host);
    }
    if let Some(seconds) = seconds {
        network.say(host, HostCommand::Start);
        network.wait(seconds);
    }
    network.wait(0.3);
    std::mem::take(network.visit(host))
}

/// A client of the simulated network. Without a robot, it sends only what a test tells it to.
struct Client {
    peer: Peer,
    hello: Hello,
    robot: Option<RobotRacer>,
    delay: Duration,
    is_connected: bool,
    /// The messages that are on their way, as JSON, each with its time of arrival.
    to_host: VecDeque<(Duration, String)>,
    to_client: VecDeque<(Duration, String)>,
    received: Vec<ToClient>,
    refusal: Option<Refusal>,
    outputs: Vec<ClientOutput>,
}

struct Network {
    room: Room,
    now: Duration,
    clients: Vec<Client>,
    events: Vec<RoomEvent>,
    peer_count: u64,
    random: Xoshiro256PlusPlus,
}

impl Network {
    fn new(settings: RoomSettings) -> Self {
        settings.check().unwrap();
        let room = Room::new(RoomCode::random(), settings);
        let random = Xoshiro256PlusPlus::seed_from_u64(1);
        Self { room, now: Duration::ZERO, clients: Vec::new(), events: Vec::new(), peer_count: 0, random }
    }

    /// Connects a client, and returns its index.
    fn join(&mut self, name: &str, role: Role) -> usize {
        self.clients.push(Client {
            peer: Peer(0),
            hello: Hello::new(Name::new(name), role),
            robot: None,
            delay: Duration::ZERO,
            is_connected: false,
            to_host: VecDeque::new(),
            to_client: VecDeque::new(),
            received: Vec::new(),
            refusal: None,
            outputs: Vec::new(),
        });
        let index = self.clients.len() - 1;
        self.connect(index);
        index
    }

    fn enter(&mut self, name: &str, kind: RobotKind, speed: Speed) -> usize {
        let index = self.join(name, Role::Robot { kind, speed });
        self.clients[index].robot = Some(RobotRacer::new(PilotChoice::BuiltIn(kind)));
        index
    }

    /// Connects a watcher that keeps a visit, and returns its index.
    fn watch(&mut self, name: &str) -> usize {
        let index = self.join(name, Role::Watcher);
        self.clients[index].robot = Some(RobotRacer::new(PilotChoice::BuiltIn(RobotKind::Oracle)));
        index
    }

    fn visit(&mut self, index: usize) -> &mut Visit {
        &mut self.clients[index].robot.as_mut().unwrap().visit
    }

    fn connect(&mut self, index: usize) {
        self.peer_count += 1;
        let client = &mut self.clients[index];
        client.peer = Peer(self.peer_count);
        client.is_connected = true;
        client.refusal = None;
        let hello = client.hello.clone();
        self.say(index, ToServer::Hello(hello));
    }

    /// Breaks a connection, and loses the messages that are on their way.
    fn cut(&mut self, index: usize) {
        let client = &mut self.clients[index];
        client.is_connected = false;
        client.to_host.clear();
        client.to_client.clear();
        self.room.disconnect(client.peer);
    }

    /// Gives the room a message at once.
    fn say(&mut self, index: usize, message: impl Into<ToServer>) {
        self.room.receive(self.clients[index].peer, message.into(), self.now);
        self.route_outputs();
    }

    fn report(&mut self, index: usize, from: u32, until: u32, intents: &[(u32, RoomIntent)]) {
        let intents = intents.iter().map(|&(tick, intent)| TimedIntent(Ticks(tick), intent)).collect();
        self.say(index, ToServer::Report(Report { round: 1, from: Ticks(from), until: Ticks(until), intents }));
    }

    /// Returns when a message that is sent now arrives: after its delay, and up to half as much again.
    fn arrival(&mut self, index: usize) -> Duration {
        self.now + self.clients[index].delay.mul_f64(self.random.random_range(1.0..1.5))
    }

    fn route_outputs(&mut self) {
        for output in self.room.take_outputs() {
            match output {
                Output::Send { to, message } => {
                    for index in 0..self.clients.len() {
                        let arrival = self.arrival(index);
                        let client = &mut self.clients[index];
                        if to.contains(&client.peer) {
                            client.to_client.push_back((arrival, serde_json::to_string(&message).unwrap()));
                        }
                    }
                }
                Output::Refuse(peer, cause) => {
                    for client in self.clients.iter_mut().filter(|client| client.peer == peer) {
                        client.refusal = Some(cause);
                        client.is_connected = false;
                    }
                }
                Output::Event(event) => self.events.push(event),
            }
        }
    }

    fn step(&mut self) {
        self.now += STEP;
        let now = self.now;
        self.room.advance(now);
        self.route_outputs();
        for index in 0..self.clients.len() {
            let arrival = self.arrival(index);
            self.clients[index].step(now, arrival);
            while let Some((_, text)) = self.clients[index].to_host.pop_front_if(|(arrival, _)| *arrival <= now) {
                self.say(index, ToServer::decode(&text).unwrap());
            }
        }
    }

    fn wait(&mut self, seconds: f64) {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            self.step();
        }
    }

    /// Runs until the client has the results of a further round, and returns them.
    fn next_results(&mut self, index: usize) -> Results {
        let seen = self.clients[index].received.len();
        let end = self.now + Duration::from_secs(700);
        while self.now < end {
            self.step();
            for message in &self.clients[index].received[seen..] {
                if let ToClient::Results(results) = message {
                    return results.clone();
                }
            }
        }
        panic!("the round never ended");
    }

    /// Returns the room's state as the client knows it, once that has had time to arrive.
    fn state(&mut self, index: usize) -> RoomState {
        self.wait(0.3);
        let state = |message: &ToClient| if let ToClient::Room(state) = message { Some(state.clone()) } else { None };
        self.clients[index].received.iter().rev().find_map(state).unwrap()
    }
}

impl Client {
    fn step(&mut self, now: Duration, arrival: Duration) {
        while let Some((_, text)) = self.to_client.pop_front_if(|(arrival, _)| *arrival <= now) {
            let message: ToClient = serde_json::from_str(&text).unwrap();
            if let Some(robot) = &mut self.robot {
                robot.receive(message.clone(), now).unwrap();
            }
            self.received.push(message);
        }
        let Some(robot) = &mut self.robot else { return };
        robot.advance(now);
        for output in robot.visit.take_outputs() {
            match output {
                ClientOutput::Send(message) if self.is_connected => {
                    self.to_host.push_back((arrival, serde_json::to_string(&message).unwrap()));
                }
                ClientOutput::Send(_) => {}
                other => self.outputs.push(other),
            }
        }
    }

    /// Counts the intents of `seat` that have been relayed to this client.
    fn intents_seen_of(&self, seat: RoomSeat) -> usize {
        let count = |message: &ToClient| match message {
            ToClient::Intents { intents } => intents.iter().filter(|intent| intent.0 == seat).count(),
            _ => 0,
        };
        self.received.iter().map(count).sum()
    }
}

impl Results {
    /// Returns the result of the racer with this name. The room's robot has an empty name.
    fn of(&self, name: &str) -> &protocol::Placing {
        self.racers.iter().find(|racer| racer.member.name.as_str() == name).unwrap()
    }
}
