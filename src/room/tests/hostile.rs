//! Clients that cheat or send nonsense, and hosts that do.

use serde_json::{Value, json};

use super::*;

const HELLO: &str = r#"{"type":"hello","version":1,"key":"5f0c2e9a41d7b386","name":"Ada","role":{"type":"person","hold_to_run":24,"auto_run":false}}"#;
const REPORT: &str = r#"{"type":"report","round":1,"from":0,"until":390,"intents":[[362,"+e"],[371,"-e"]]}"#;
const CHOOSE: &str = r#"{"type":"choose","options":{"contest":"cup","rounds":3,"mode":"race","robot":"oracle","robot_speed":2.0,"from_file":false,"puzzles":false,"size":"25x13","generator":"prim","loops":"0.25","terrain":"mud,ice"}}"#;

#[test]
fn the_manuals_examples_are_read_and_written_as_they_stand() {
    let manual = include_str!("../../../docs/rooms.md");
    for text in [HELLO, REPORT, CHOOSE] {
        assert!(manual.contains(text), "{text}");
        assert_eq!(serde_json::to_string(&ToServer::decode(text).unwrap()).unwrap(), text);
    }
}

#[test]
fn another_version_is_named_as_such_whatever_else_it_says() {
    assert_eq!(ToServer::decode(r#"{"type":"greeting","version":2}"#), Err(Refusal::OtherVersion));
    assert_eq!(ToServer::decode(&REPORT.replace("+e", "gadget")), Err(Refusal::Malformed));
    let newer = |text| serde_json::from_str::<ToClient>(text).unwrap();
    assert_eq!(newer(r#"{"type":"confetti","colour":3}"#), ToClient::Unknown);
    assert_eq!(newer(r#"{"type":"refused","cause":"weather"}"#), ToClient::Refused { cause: Refusal::Unknown });
}

#[test]
fn a_short_key_or_an_impossible_timing_is_refused() {
    for (old, new) in [("5f0c2e9a41d7b386", "5f"), (":24", ":0")] {
        let mut room = Room::new(RoomCode::random(), corridor(1));
        room.receive(Peer(1), ToServer::decode(&HELLO.replace(old, new)).unwrap(), Duration::ZERO);
        assert_eq!(room.take_outputs(), [Output::Refuse(Peer(1), Refusal::Malformed)]);
    }
}

#[test]
fn a_step_through_a_wall_moves_nobody() {
    for role in [PERSON, Role::Robot { kind: RobotKind::Program, speed: Speed::FASTEST }] {
        let mut network = Network::new(corridor(1));
        let host = network.join("host", Role::Watcher);
        let cheat = network.join("cheat", role);
        network.say(host, HostCommand::Start);
        network.wait(4.0);
        network.report(cheat, 0, 480, &[(360, RoomIntent::PressWest), (400, RoomIntent::PressWest)]);
        let results = network.next_results(cheat);
        assert_eq!((results.of("cheat").moves, results.of("cheat").finish), (0, None));
    }
}

#[test]
fn a_report_from_the_future_or_out_of_order_does_not_count() {
    let east = RoomIntent::PressEast;
    let reports: [(u32, u32, &[_]); 6] = [
        (0, 500, &[(360, east)]),
        (0, u32::MAX, &[]),
        (300, 480, &[(360, east)]),
        (0, 400, &[(400, east)]),
        (0, 480, &[(380, east), (360, east)]),
        (0, 480, &[(360, east); 257]),
    ];
    for (from, until, intents) in reports {
        let mut network = Network::new(corridor(1));
        let cheat = network.join("cheat", PERSON);
        network.say(cheat, HostCommand::Start);
        network.wait(4.0);
        network.report(cheat, from, until, intents);
        assert_eq!(network.next_results(cheat).of("cheat").moves, 0);
        assert!(network.clients[cheat].received.contains(&ToClient::Resend { round: 1, from: Ticks::ZERO }));
    }
}

/// Returns the messages that a real host sends a racer during a match of one round.
fn real_messages() -> Vec<ToClient> {
    let mut network = Network::new(RoomSettings { start_at: Some(1), ..corridor(1) });
    let racer = network.enter("racer", RobotKind::Oracle, Speed::JOG);
    network.next_results(racer);
    network.clients.remove(racer).received
}

#[test]
fn a_client_refuses_an_absurd_maze_or_list() {
    let level = |map: &str| format!("format = \"maze-race-level\"\nversion = 1\nmap = '''\n{map}'''\n");
    let border = "+---".repeat(10_001) + "+\n";
    let too_wide = format!("{border}| S {}  G |\n{border}", "    ".repeat(9999));
    let real: Vec<Value> = real_messages().iter().map(|message| serde_json::to_value(message).unwrap()).collect();
    let real = |kind: &str| real.iter().find(|message| message["type"] == kind).unwrap().clone();
    let member = &real("results")["racers"][0];
    let cases = [
        ("round", "/level", json!("GIF89a~~~~"), "not a level"),
        ("round", "/level", json!(level(&too_wide)), "at most 10000 cells"),
        ("round", "/level", json!(level("+---+---+\n| S | G |\n+---+---+\n")), "no route"),
        ("round", "/mode", json!("chase"), "a Race or a Duel"),
        ("round", "/mode", json!("duel"), "a start for the robot"),
        ("round", "/limit", json!(u32::MAX), "too long"),
        ("round", "/now", json!(u32::MAX), "too long"),
        ("round", "/own/until", json!(u32::MAX), "own intents"),
        ("round", "/own/intents", json!([[5, "+e"]]), "own intents"),
        ("round", "/racers", json!(vec![member; 34]), "too many members"),
        ("room", "/members", json!(vec![member; 66]), "too many members"),
        ("results", "/round", json!(32), "number is out of range"),
        ("results", "/racers/0/place", json!(0), "a place"),
        ("results", "/champions", json!(vec![member; 34]), "too many members"),
    ];
    for (kind, field, value, cause) in cases {
        let mut message = real(kind);
        *message.pointer_mut(field).unwrap() = value;
        let refusal = Visit::default().receive(serde_json::from_value(message).unwrap(), Duration::ZERO).unwrap_err();
        assert!(refusal.0.contains(cause), "{field}: {refusal}");
    }
}

#[test]
fn no_number_in_a_hosts_messages_makes_a_client_panic() {
    let texts: Vec<String> = real_messages().iter().map(|message| serde_json::to_string(message).unwrap()).collect();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut accepted = 0;
    for _ in 0..300 {
        let mut racer = RobotRacer::new(PilotChoice::BuiltIn(RobotKind::Oracle));
        for (text, second) in texts.iter().zip(0..) {
            let mut replace = |piece: &str| match piece.split_at(piece.len() - 1) {
                (number, end) if number.parse::<f64>().is_ok() && random.random_ratio(1, 25) => {
                    format!("{}{end}", [0, 1, 2, 255, 70_000, u32::MAX][random.random_range(0..6)])
                }
                _ => piece.to_owned(),
            };
            let damaged: String = text.split_inclusive([':', ',', '[', ']', '}']).map(&mut replace).collect();
            let now = Duration::from_secs(second);
            if let Ok(message) = serde_json::from_str(&damaged) {
                accepted += usize::from(racer.receive(message, now).is_ok() && damaged != *text);
            }
            racer.advance(now);
            racer.visit.standings().iter().for_each(|standing| _ = standing.points_gained());
            if let Some(round) = &mut racer.visit.round {
                round.show_tick(Ticks::within(now));
                assert!(round.live_places(|_| true).iter().all(|place| (0.0..=1.0).contains(&place.progress)));
            }
        }
    }
    assert!(accepted > 100, "{accepted}");
}

#[test]
fn a_damaged_message_is_refused_or_means_what_it_says() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut refused = 0;
    for _ in 0..5000 {
        let mut bytes = [HELLO, REPORT, CHOOSE][random.random_range(0..3)].as_bytes().to_vec();
        for _ in 0..random.random_range(1..3) {
            let place = random.random_range(0..bytes.len());
            let filler = b"09-e.\"[]{},:\\n"[random.random_range(0..14)];
            bytes.splice(place..=place, vec![filler; random.random_range(0..12)]);
        }
        match ToServer::decode(&String::from_utf8(bytes).unwrap()) {
            Ok(message) => assert_eq!(ToServer::decode(&serde_json::to_string(&message).unwrap()), Ok(message)),
            Err(_) => refused += 1,
        }
    }
    assert!((4000..5000).contains(&refused), "{refused}");
}

/// Eight clients send anything, come and go, while an honest robot races.
#[test]
fn nothing_that_others_do_changes_an_honest_racers_time() {
    let intents =
        [RoomIntent::PressEast, RoomIntent::PressSouth, RoomIntent::ReleaseEast, RoomIntent::Reset, RoomIntent::Resign];
    let roles = [PERSON, Role::Watcher, Role::Robot { kind: RobotKind::Program, speed: Speed::FASTEST }];
    for seed in 0..20 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let contest = [RoomContest::Cup, RoomContest::Knockout][seed as usize % 2];
        let mut network = Network::new(settings(contest, 3, None));
        let host = network.join("host", Role::Watcher);
        let honest = network.enter("honest", RobotKind::Oracle, Speed::BLITZ);
        let others = [(); 8].map(|()| network.join("other", roles[random.random_range(0..3)]));
        for _ in 0..1500 {
            let other = others[random.random_range(0..8)];
            let from = [0, 0, 360, random.random()][random.random_range(0..4)];
            let until = [360, 400, 900, random.random()][random.random_range(0..4)];
            match random.random_range(0..13) {
                10 => network.say(other, ToServer::Become { role: roles[random.random_range(0..3)] }),
                11 => network.say(other, ToServer::React { reaction: Reaction::Wow }),
                12 => network.say(other, [HostCommand::EndRound, HostCommand::EndMatch][random.random_range(0..2)]),
                0 => network.cut(other),
                1 | 2 => network.connect(other),
                3 => network.say(other, HostCommand::Remove { seat: RoomSeat(random.random_range(0..12)) }),
                4 => network.say([host, other][random.random_range(0..2)], HostCommand::Start),
                5 => network.say(host, HostCommand::Remove { seat: RoomSeat([0, 1, 2, 5][random.random_range(0..4)]) }),
                _ => network.report(
                    other,
                    from,
                    until,
                    &[(random.random_range(350..400), intents[random.random_range(0..5)])],
                ),
            }
            network.wait(0.04);
        }
        let results =
            |message: &ToClient| if let ToClient::Results(results) = message { Some(results.clone()) } else { None };
        let rounds: Vec<Results> = network.clients[honest].received.iter().filter_map(results).collect();
        assert!(!rounds.is_empty() && network.clients[honest].refusal.is_none());
        for results in rounds {
            assert_eq!(results.of("honest").finish, Some(Speed::BLITZ.time_for(results.shortest)));
            assert!(results.racers.is_sorted_by_key(|racer| racer.place.unwrap_or(usize::MAX)));
        }
    }
}
