//! Loads one `serve` with racers in rooms of 32, over loopback, and measures how quickly it relays their intents.
//!
//! Usage: `rooms RACERS PROGRAM [ARGUMENT]...`, where the program and its arguments run `maze-race`. Linux only.
//!
//! Each racer presses a random key five times a second, and reports as the game does. An intent is timed from when its
//! report is sent until it has come back to its own racer, who has no special place in the order of relaying.

use std::{
    collections::VecDeque,
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream,
    tungstenite::{Message, protocol::WebSocketConfig},
};

const ROOM_SIZE: usize = 32;
const TICKS_A_SECOND: f64 = 120.0;
/// The measurement runs between these times after the start of each round, which has a countdown of 3 s.
const MEASURED_FROM: Duration = Duration::from_secs(5);
const MEASURED_UNTIL: Duration = Duration::from_secs(35);
/// The bytes that a WebSocket frame adds to a short message.
const FRAME_HEADER: usize = 4;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A server that is killed when this is dropped.
struct Server(Child);

/// What one racer has measured.
#[derive(Default)]
struct Measurements {
    relay_times: Vec<Duration>,
    bytes: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [racers, program, rest @ ..] = &arguments[..] else { panic!("usage: rooms RACERS PROGRAM [ARGUMENT]...") };
    let racers: usize = racers.parse().expect("a number of racers");
    rlimit::increase_nofile_limit(4096).unwrap();
    let (server, address) = Server::start(program, rest);

    let mut rooms = Vec::new();
    for first in (0..racers).step_by(ROOM_SIZE) {
        let mut code = "new".to_owned();
        let mut sockets = Vec::new();
        for number in first..racers.min(first + ROOM_SIZE) {
            let (socket, welcome) = join(&address, &code, number).await;
            code = welcome["code"].as_str().unwrap().into();
            sockets.push((socket, welcome["seat"].as_u64().unwrap(), number));
        }
        rooms.push(sockets);
    }
    let mut tasks = Vec::new();
    for mut sockets in rooms {
        sockets[0].0.send(Message::text(json!({"type": "start"}).to_string())).await.unwrap();
        tasks.extend(sockets.into_iter().map(|(socket, seat, number)| tokio::spawn(race(socket, seat, number))));
    }
    time::sleep(MEASURED_FROM).await;
    let busy_before = server.busy_time();
    time::sleep(MEASURED_UNTIL - MEASURED_FROM).await;
    let busy = server.busy_time() - busy_before;

    let mut relay_times = Vec::new();
    let mut most_bytes = 0;
    for task in tasks {
        let measured = task.await.unwrap();
        relay_times.extend(measured.relay_times);
        most_bytes = most_bytes.max(measured.bytes);
    }
    relay_times.sort_unstable();
    let seconds = (MEASURED_UNTIL - MEASURED_FROM).as_secs_f64();
    let percentile = |share: f64| relay_times[((relay_times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0;
    println!(
        "{racers} racers: {:.0}% of a core, {} MiB, relayed in {:.1} ms (median), {:.1} ms (99th percentile) of {} reports, \
         at most {:.1} kB/s to a racer",
        100.0 * busy.as_secs_f64() / seconds,
        server.peak_mebibytes(),
        percentile(0.5),
        percentile(0.99),
        relay_times.len(),
        most_bytes as f64 / seconds / 1000.0,
    );
}

impl Server {
    /// Returns the server, and the address on which it listens. Its mazes are too large for a random walk to end.
    fn start(program: &str, arguments: &[String]) -> (Self, String) {
        let mut command = Command::new(program);
        command.args(arguments).args(["serve", "--listen", "127.0.0.1:0", "--size", "40x21", "--events"]);
        let mut server = Self(command.stdout(Stdio::piped()).spawn().expect("the program starts"));
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let room: Value = serde_json::from_str(&line).unwrap();
        (server, room["link"].as_str().unwrap().split('/').nth(2).unwrap().into())
    }

    /// Returns the processor time that the server has used, which Linux counts in hundredths of a second.
    fn busy_time(&self) -> Duration {
        let fields = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        let user_and_system = fields.split(' ').skip(13).take(2).map(|count| count.parse::<u64>().unwrap());
        Duration::from_millis(10 * user_and_system.sum::<u64>())
    }

    fn peak_mebibytes(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() / 1024
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
    }
}

/// Joins the room with `code` as a person, and returns the socket with the host's welcome.
async fn join(address: &str, code: &str, number: usize) -> (Socket, Value) {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let url = format!("ws://{address}/{code}");
    let (mut socket, _) = tokio_tungstenite::connect_async_with_config(url, Some(config), true).await.unwrap();
    let role = json!({"type": "person", "hold_to_run": 24, "auto_run": false});
    let hello = json!({"type": "hello", "version": 1, "key": format!("{number:016}"), "name": "Racer", "role": role});
    socket.send(Message::text(hello.to_string())).await.unwrap();
    let welcome = next_of_type(&mut socket, "welcome").await;
    (socket, serde_json::from_str(&welcome).unwrap())
}

async fn next_of_type(socket: &mut Socket, kind: &str) -> String {
    let start = format!(r#"{{"type":"{kind}""#);
    loop {
        if let Message::Text(text) = socket.next().await.expect("the server stays connected").unwrap()
            && text.starts_with(&start)
        {
            return text.to_string();
        }
    }
}

/// Races one round. Each report has one intent, which is the most costly way in which the game can send them.
async fn race(mut socket: Socket, seat: u64, number: usize) -> Measurements {
    next_of_type(&mut socket, "round").await;
    let began = Instant::now();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(number as u64);
    let mut measurements = Measurements::default();
    let mut awaited: VecDeque<(String, Instant)> = VecDeque::new();
    let mut reported = 0;
    let mut held = None;
    let mut next_report = std::pin::pin!(time::sleep(Duration::from_millis(random.random_range(50..150))));
    while began.elapsed() < MEASURED_UNTIL || !awaited.is_empty() {
        tokio::select! {
            frame = socket.next() => {
                let frame = frame.expect("the server stays connected").unwrap();
                let is_measured = (MEASURED_FROM..MEASURED_UNTIL).contains(&began.elapsed());
                measurements.bytes += if is_measured { frame.len() + FRAME_HEADER } else { 0 };
                let Message::Text(text) = frame else { continue };
                assert!(!text.starts_with(r#"{"type":"re"#), "the round was interrupted: {text}");
                while let Some((_, sent)) = awaited.pop_front_if(|(intent, _)| text.contains(intent.as_str())) {
                    measurements.relay_times.extend((sent - began >= MEASURED_FROM).then(|| sent.elapsed()));
                }
            }
            () = &mut next_report => {
                assert!(began.elapsed() < 2 * MEASURED_UNTIL, "an intent was never relayed");
                next_report.set(time::sleep(Duration::from_millis(random.random_range(50..150))));
                if began.elapsed() >= MEASURED_UNTIL {
                    continue;
                }
                let until = (began.elapsed().as_secs_f64() * TICKS_A_SECOND) as u32;
                let intent = match held.take() {
                    Some(way) => format!("-{way}"),
                    None => format!("+{}", held.insert(['n', 'e', 's', 'w'][random.random_range(0..4)])),
                };
                let intents = format!(r#"[[{},"{intent}"]]"#, until - 1);
                let report = format!(r#"{{"type":"report","round":1,"from":{reported},"until":{until},"intents":{intents}}}"#);
                reported = until;
                awaited.push_back((format!("[{seat},{},", until - 1), Instant::now()));
                socket.send(Message::text(report)).await.unwrap();
            }
        }
    }
    measurements
}
