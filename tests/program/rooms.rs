//! Runs `serve` and `join` against each other, and against clients and hosts of the test's own, all on loopback.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{ChildStdout, Command, Stdio},
    thread,
    time::Duration,
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::{
    PROGRAM, assert_refused,
    desktop::{Desktop, Game, Running},
    maze_race, printed, printed_json,
    window::keys_through,
};

/// The limit on every wait for a message. Only a hang reaches it.
const PATIENCE: Duration = Duration::from_secs(120);

/// A running `serve`.
struct Host {
    process: Running,
    output: BufReader<ChildStdout>,
    address: String,
    code: String,
}

impl Host {
    fn start(args: &[&str]) -> Self {
        Self::start_program(Path::new(PROGRAM), args)
    }

    fn start_program(program: &Path, args: &[&str]) -> Self {
        let mut command = Command::new(program);
        command.args(["serve", "--listen", "127.0.0.1:0", "--events"]).args(args);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").stdout(Stdio::piped());
        let mut process = Running(command.spawn().unwrap());
        let mut output = BufReader::new(process.0.stdout.take().unwrap());
        let mut line = String::new();
        output.read_line(&mut line).unwrap();
        let first: Value = serde_json::from_str(&line).unwrap();
        let (address, code) = first["link"].as_str().unwrap().strip_prefix("http://").unwrap().split_once('/').unwrap();
        Self { process, output, address: address.into(), code: code.into() }
    }

    fn link(&self) -> String {
        format!("http://{}/{}", self.address, self.code)
    }

    fn connect(&self, path: &str) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Client(tungstenite::client(format!("ws://{}/{path}", self.address), stream).unwrap().0)
    }

    /// Connects as a watcher, and returns the client with the host's welcome.
    fn watch(&self, path: &str, key: usize) -> (Client, Value) {
        let mut client = self.connect(path);
        let key = format!("{key:016}");
        client.send(&json!({"type": "hello", "version": 1, "key": key, "name": "Ada", "role": {"type": "watcher"}}));
        let welcome = client.next("welcome");
        (client, welcome)
    }

    /// Returns the whole answer to a browser's request for `path`.
    fn get(&self, path: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n").unwrap();
        std::io::read_to_string(stream).unwrap()
    }

    /// Skips to the next event of this kind.
    fn next_event(&mut self, kind: &str) -> Value {
        let mut events = (&mut self.output).lines().map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        events.find(|event| event["event"] == kind).unwrap()
    }

    /// Waits for the server to exit with success, and returns the rest of its events.
    fn finish(mut self) -> Vec<Value> {
        let events = self.output.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
        assert!(self.process.0.wait().unwrap().success());
        events
    }
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn send(&mut self, message: &Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    /// Skips to the next message of this type.
    fn next(&mut self, kind: &str) -> Value {
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            let message: Value = serde_json::from_str(&text).unwrap();
            if message["type"] == kind {
                return message;
            }
        }
    }

    fn refusal(&mut self) -> String {
        self.next("refused")["cause"].as_str().unwrap().into()
    }
}

fn events_named<'a>(events: &'a [Value], name: &str) -> Vec<&'a Value> {
    events.iter().filter(|event| event["event"] == name).collect()
}

fn join(link: &str, args: &[&str]) -> assert_cmd::Command {
    let mut command = maze_race(&[&["join", link], args].concat());
    command.timeout(PATIENCE);
    command
}

#[test]
fn a_program_and_a_robot_play_a_cup_and_everyone_gets_the_same_results() {
    let host = Host::start(&["--start-at", "2", "--rounds", "2", "--size", "6x6", "--seed", "cup"]);
    let link = host.link();
    let play = |args: &[&str]| -> Vec<Value> {
        let text = printed(join(&link, args).args(["--events", "--robot-speed", "15"]), 0);
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    // This program resets its mouse, and then ends without having moved.
    let idler = ["--name", "\u{1b}idler\n", "--program", "sh -c 'echo ackReset; read answer'"];
    let (oracle, program) = thread::scope(|scope| {
        let program = scope.spawn(|| play(&idler));
        (play(&["--name", "Ada", "--robot", "oracle"]), program.join().unwrap())
    });
    let served = host.finish();

    let kinds: Vec<&str> = oracle.iter().map(|event| event["event"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["round", "go", "round_finished", "round", "go", "round_finished", "match_finished"]);
    assert_eq!(events_named(&served, "joined").len(), 2);
    let field = |events: &[Value], name: &str, field: &str| -> Vec<Value> {
        events_named(events, name).iter().map(|event| event[field].clone()).collect()
    };
    for events in [&oracle, &program] {
        assert_eq!(field(events, "round", "level"), field(&served, "round", "level"));
        assert_eq!(field(events, "round_finished", "racers"), field(&served, "round_finished", "racers"));
    }
    let last = &field(&served, "round_finished", "racers")[1];
    let row = |place: usize| json!([last[place]["name"], last[place]["kind"], last[place]["points"]]);
    assert_eq!(
        json!([0, 1, 2].map(row)),
        json!([["Ada", "oracle", 6], ["Robot", "oracle", 4], ["idler", "program", 0]])
    );
    assert_eq!([&oracle, &program].map(|events| field(events, "match_finished", "winner")), [["player"], ["robot"]]);

    let level = oracle[0]["level"].as_str().unwrap();
    let generated = printed(&mut maze_race(&["generate", "--size", "6x6", "--seed", "cup"]), 0);
    assert!(level.contains(&generated), "{level}");
}

#[test]
fn the_example_mouse_reaches_the_exit_in_a_room() {
    let host = Host::start(&["--start-at", "1", "--rounds", "1", "--size", "6x6", "--seed", "mouse"]);
    let args = ["--name", "Mouse", "--program", crate::example_mouse::FLOOD_FILL, "--robot-speed", "15"];
    let text = printed(&mut join(&host.link(), &args), 0);
    assert!(text.contains("Place  Seconds  Points  Name"), "{text}");
    let served = host.finish();
    let racers = events_named(&served, "round_finished")[0]["racers"].as_array().unwrap();
    assert!(racers.iter().any(|racer| racer["name"] == "Mouse" && racer["place"].is_u64()), "{racers:?}");
}

#[test]
fn a_refused_join_names_the_cause() {
    let host = Host::start(&[]);
    // The window is refused before it opens, so it needs no display here.
    let refused = |link: &str, cause| {
        for args in [&["--robot", "oracle"][..], &[], &["--watch"]] {
            assert_refused(&mut join(link, args), cause);
        }
    };
    let other_code = if host.code == "222222" { "333333" } else { "222222" };
    refused(&format!("{}/{other_code}", host.address), "no room with that code");
    refused(&host.address, "a link looks like");

    let (mut teacher, _) = host.watch(&host.code, 1);
    teacher.send(&json!({"type": "lock", "locked": true}));
    while teacher.next("room")["locked"] != true {}
    refused(&host.link(), "locked");

    let link = host.link();
    drop(host);
    refused(&link, "no host answers");
}

#[test]
fn a_host_that_is_not_a_real_one_is_named_as_such() {
    let refused = |cause: &str, answer: &(dyn Fn(TcpStream) + Sync)| {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = format!("{}/KQ7MZD", listener.local_addr().unwrap());
        thread::scope(|scope| {
            scope.spawn(|| answer(listener.accept().unwrap().0));
            assert_refused(&mut join(&link, &["--robot", "oracle"]), cause);
        });
    };
    let saying = |text: String| {
        move |stream| {
            let mut socket = tungstenite::accept(stream).unwrap();
            // The client may hang up before it has read everything.
            let _ = socket.send(Message::text(&text));
            while socket.read().is_ok() {}
        }
    };
    refused("another version", &saying(json!({"type": "refused", "cause": "other_version"}).to_string()));
    refused("too long", &saying(json!({"type": "beat", "padding": "x".repeat(2_000_000)}).to_string()));
    refused("cannot be read", &saying("[".repeat(100_000)));
    refused("not a server of Maze Race", &|mut stream| {
        stream.write_all(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n").unwrap();
        let _ = std::io::copy(&mut stream, &mut std::io::sink());
    });
}

#[test]
fn serve_refuses_what_a_room_cannot_play_and_a_port_in_use() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let refused = |args: &[&str], cause| assert_refused(maze_race(&["serve", "--listen", &address]).args(args), cause);
    refused(&[], "is in use");
    refused(&["--mode", "chase"], "a Race or a Duel");
    refused(&["--size", "101x100"], "at most 10000 cells");
    refused(&["--robot", "program"], "never runs a program");
    refused(&["--robot", "explorer", "--puzzle"], "plain floor");
    refused(&["--players", "2"], "leave out --players");
    refused(&["--start-at", "33"], "--start-at");
    refused(&["--web", "src"], "index.html");
}

#[test]
fn bad_messages_end_only_their_own_connection() {
    let host = Host::start(&[]);
    let (mut bystander, _) = host.watch(&host.code, 0);
    let bad_messages = [
        (Message::text("{"), "malformed"),
        (Message::binary(vec![1, 2, 3]), "malformed"),
        (Message::text(" ".repeat(17_000) + r#"{"type":"start"}"#), "malformed"),
        (Message::text(r#"{"type":"hello","version":2}"#), "other_version"),
    ];
    for ((message, cause), key) in bad_messages.into_iter().zip(1..) {
        let (mut client, _) = host.watch(&host.code, key);
        client.0.send(message).unwrap();
        assert_eq!(client.refusal(), cause);
    }

    let (mut chatterbox, _) = host.watch(&host.code, 9);
    for _ in 0..5000 {
        chatterbox.0.write(Message::text(r#"{"type":"start"}"#)).unwrap();
    }
    chatterbox.0.flush().unwrap();
    assert_eq!(chatterbox.refusal(), "too_frequent");

    bystander.send(&json!({"type": "lock", "locked": true}));
    while bystander.next("room")["locked"] != true {}
}

#[test]
fn guessing_codes_and_opening_rooms_both_have_a_limit() {
    let host = Host::start(&[]);
    let rooms: Vec<(Client, Value)> = (1..64).map(|key| host.watch("new", key)).collect();
    assert_eq!(host.connect("new").refusal(), "busy");
    let code = rooms[62].1["code"].as_str().unwrap();
    let (mut friend, _) = host.watch(code, 100);
    let state = friend.next("room");
    assert_eq!((state["members"].as_array().unwrap().len(), &state["host"]), (3, &rooms[62].1["seat"]));

    for _ in 0..20 {
        assert_eq!(host.connect("WRONG").refusal(), "wrong_code");
    }
    assert_eq!(host.connect(&host.code).refusal(), "too_many_wrong_codes");
}

#[test]
fn a_host_that_is_asked_to_end_tells_everyone_in_every_room() {
    let host = Host::start(&[]);
    let mut clients = [host.watch(&host.code, 1).0, host.watch("new", 2).0];
    host.process.signal("TERM");
    assert_eq!(clients.each_mut().map(Client::refusal), ["closed", "closed"]);
    drop(clients);
    host.finish();
}

#[test]
fn a_secure_link_to_a_plain_server_is_named_as_such() {
    let host = Host::start(&[]);
    assert_refused(&mut join(&host.link().replace("http", "https"), &[]), "no secure connection");
}

#[test]
fn a_robot_that_is_killed_and_started_again_gets_its_seat_and_its_points_back() {
    let mut host = Host::start(&["--start-at", "1", "--rounds", "2", "--size", "6x6", "--robot-speed", "0.5"]);
    let home = tempfile::TempDir::new().unwrap();
    let mut command = Command::new(PROGRAM);
    command.args(["join", &host.link(), "--robot", "oracle", "--robot-speed", "15", "--name", "Ada", "--events"]);
    let first = Game::start(command.env("MAZE_RACE_HOME", home.path()));
    host.next_event("round_finished");
    first.kill();
    host.next_event("left");
    assert_eq!(Game::start(&mut command).status(), Some(0));
    let last = host.next_event("round_finished");
    assert_eq!(
        json!([last["racers"][0]["name"], last["racers"][0]["seat"], last["racers"][0]["points"]]),
        json!(["Ada", 2, 4])
    );
}

#[test]
fn a_browser_is_told_how_to_join_or_is_given_the_web_folder_and_nothing_beside_it() {
    assert!(Host::start(&[]).get("/KQ7MZD").contains("Join a room"));
    let parent = tempfile::TempDir::new().unwrap();
    let folder = parent.path().join("web");
    std::fs::create_dir(&folder).unwrap();
    for (path, text) in [("web/index.html", "the page"), ("web/game.js", "the script"), ("private.txt", "a secret")] {
        std::fs::write(parent.path().join(path), text).unwrap();
    }
    let host = Host::start(&["--web", folder.to_str().unwrap()]);
    assert!(host.get(&format!("/{}", host.code)).ends_with("the page") && host.get("/game.js").ends_with("the script"));
    assert!(host.get("/../private.txt").starts_with("HTTP/1.1 404"));
}

#[test]
fn a_host_serves_the_web_build_that_is_installed_with_it() {
    let root = tempfile::TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    for folder in ["bin", "share/maze-race/web"] {
        std::fs::create_dir_all(root.path().join(folder)).unwrap();
    }
    std::fs::write(root.path().join("share/maze-race/web/index.html"), "the page").unwrap();
    let program = root.path().join("bin/maze-race");
    std::fs::hard_link(PROGRAM, &program).unwrap();
    let answer = Host::start_program(&program, &[]).get("/KQ7MZD");
    assert!(answer.ends_with("the page") && answer.contains("cache-control: no-cache"), "{answer}");
}

#[test]
fn connections_that_say_nothing_are_limited_and_closed_while_the_room_plays_on() {
    let host = Host::start(&[]);
    let (mut bystander, _) = host.watch(&host.code, 0);
    let silent: Vec<TcpStream> = (0..300).map(|_| TcpStream::connect(&host.address).unwrap()).collect();
    bystander.send(&json!({"type": "lock", "locked": true}));
    while bystander.next("room")["locked"] != true {}
    for mut stream in silent {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
    assert!(host.get("/").starts_with("HTTP/1.1 200"));
}

#[test]
fn the_window_joins_a_room_wins_by_real_keys_and_stores_a_replay_that_verifies() {
    let desktop = Desktop::new();
    let host = Host::start(&["--start-at", "1", "--rounds", "1", "--size", "5x4", "--robot-speed", "0.5"]);
    let game = Game::start(desktop.command(PROGRAM).args(["join", &host.link(), "--name", "Ada", "--events"]));
    desktop.focus("Maze Race");
    let keys = keys_through(game.next("round")["level"].as_str().unwrap().into());
    game.next("go");
    desktop.tap(&keys);
    let finished = game.next("round_finished");
    let own = finished["racers"].as_array().unwrap().iter().find(|racer| racer["name"] == "Ada").unwrap();
    let replay = printed_json(&mut maze_race(&["replay", finished["replay"].as_str().unwrap(), "--json"]), 0);
    assert!(own["finish_seconds"].is_f64());
    assert_eq!([&replay["finish_seconds"], &replay["room"]["place"]], [&own["finish_seconds"], &own["place"]]);
    game.next("match_finished");
    host.finish();
}
