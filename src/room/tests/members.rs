//! Who gets into a room, under which name, and what its host can do.

use super::*;

fn names(state: &RoomState) -> Vec<&str> {
    state.members[1..].iter().map(|member| member.name.as_str()).collect()
}

#[test]
fn a_name_is_one_short_line_of_visible_text() {
    let name = |text: &str| serde_json::from_value::<Name>(text.into()).unwrap().as_str().to_owned();
    assert_eq!(name("  Ada \n\t Lovelace "), "Ada Lovelace");
    assert_eq!(name("\u{1b}[31mred\u{0}\u{202e}"), "[31mred");
    assert_eq!(name("<b>=1+1</b>"), "<b>=1+1</b>");
    assert_eq!(name(&"迷".repeat(10_000)), "迷".repeat(20));
    assert_eq!(name("\u{200b} \u{feff}"), "");
}

#[test]
fn equal_names_are_numbered_and_the_host_can_hide_them_all() {
    let mut network = Network::new(corridor(1));
    let long = "a".repeat(20);
    for name in ["Sam", "Sam", &long, &long] {
        network.join(name, PERSON);
    }
    assert_eq!(names(&network.state(3)), ["Sam", "Sam 2", &long, &format!("{} 2", &long[2..])]);
    network.say(0, HostCommand::GenerateNames { generated: true });
    assert_eq!(names(&network.state(3)), [""; 4]);
}

#[test]
fn a_full_room_still_takes_watchers_and_frees_the_seat_of_whoever_leaves_its_lobby() {
    let mut network = Network::new(corridor(1));
    for _ in 0..MOST_RACERS {
        network.join("", PERSON);
    }
    let extra = network.join("", PERSON);
    let watcher = network.join("", Role::Watcher);
    assert_eq!([extra, watcher].map(|index| network.clients[index].refusal), [Some(Refusal::Full), None]);
    network.cut(5);
    network.connect(extra);
    assert_eq!(network.clients[extra].refusal, None);
}

#[test]
fn a_locked_room_takes_back_its_members_but_nobody_new_or_removed() {
    let mut network = Network::new(corridor(1));
    let [host, member, pest] = ["host", "member", "pest"].map(|name| network.join(name, PERSON));
    network.say(host, HostCommand::Start);
    network.say(host, HostCommand::Remove { seat: RoomSeat(4) });
    assert_eq!(network.clients[pest].refusal, Some(Refusal::Removed));
    network.connect(pest);
    assert_eq!(network.clients[pest].refusal, Some(Refusal::Removed));

    network.say(host, HostCommand::Lock { locked: true });
    let stranger = network.join("stranger", PERSON);
    network.cut(member);
    network.connect(member);
    assert_eq!([stranger, member].map(|index| network.clients[index].refusal), [Some(Refusal::Locked), None]);
    assert_eq!(network.next_results(host).racers.len(), 3);
}

#[test]
fn only_the_hosts_commands_count_and_a_person_stands_in_for_a_host_who_stays_away() {
    let mut network = Network::new(corridor(1));
    let robot = network.enter("robot", RobotKind::Oracle, Speed::JOG);
    let [host, other] = ["host", "other"].map(|name| network.join(name, PERSON));
    let before = network.state(other);
    assert_eq!(before.host, Some(RoomSeat(3)));
    for index in [robot, other] {
        network.say(index, HostCommand::Start);
        network.say(index, HostCommand::Choose { options: RoomOptions { rounds: 9, ..before.options } });
        let handicap = Handicap { head_start: Ticks(120), ..Handicap::default() };
        network.say(index, HostCommand::Handicap { seat: RoomSeat(4), handicap });
        network.say(index, HostCommand::Lock { locked: true });
        network.say(index, HostCommand::Remove { seat: RoomSeat(3) });
        network.say(index, HostCommand::GenerateNames { generated: true });
    }
    assert_eq!(network.state(other), before);
    assert!(network.events.iter().all(|event| matches!(event, RoomEvent::Joined { .. })));
    network.cut(host);
    network.wait(19.0);
    assert_eq!(network.state(other).host, None);
    network.wait(1.0);
    assert_eq!(network.state(other).host, Some(RoomSeat(4)));
    network.connect(host);
    assert_eq!(network.state(other).host, Some(RoomSeat(3)));
}

#[test]
fn a_second_connection_with_the_same_key_replaces_the_first() {
    let mut network = Network::new(corridor(1));
    let first = network.join("twice", PERSON);
    network.room.receive(Peer(99), ToServer::Hello(network.clients[first].hello.clone()), network.now);
    let outputs = network.room.take_outputs();
    assert_eq!(outputs[0], Output::Refuse(network.clients[first].peer, Refusal::Replaced));
    assert!(matches!(outputs[1], Output::Send { message: ToClient::Welcome { seat: RoomSeat(2), .. }, .. }));
}

#[test]
fn a_locked_lobby_takes_back_whoever_lost_their_connection() {
    let mut network = Network::new(corridor(1));
    let [host, member] = ["host", "member"].map(|name| network.join(name, PERSON));
    network.say(host, HostCommand::Lock { locked: true });
    network.cut(member);
    network.connect(member);
    assert_eq!(names(&network.state(member)), ["host", "member"]);
}

#[test]
fn a_knock_gets_the_answer_that_a_hello_would_and_takes_no_seat() {
    let mut network = Network::new(corridor(1));
    let host = network.join("host", PERSON);
    let knock = |network: &mut Network| {
        network.room.receive(Peer(99), ToServer::Knock(Hello::new(Name::new("visitor"), PERSON)), network.now);
        network.room.take_outputs()
    };
    assert_eq!(knock(&mut network), [Output::Send { to: vec![Peer(99)], message: ToClient::Open }]);
    network.say(host, HostCommand::Lock { locked: true });
    assert_eq!(knock(&mut network), [Output::Refuse(Peer(99), Refusal::Locked)]);
    assert_eq!(names(&network.state(host)), ["host"]);
}

#[test]
fn the_seat_of_a_removed_racer_is_given_to_nobody_else_during_the_match() {
    let mut network = Network::new(corridor(2));
    let [host, _] = ["host", "pest"].map(|name| network.join(name, PERSON));
    network.say(host, HostCommand::Start);
    network.say(host, HostCommand::Remove { seat: RoomSeat(3) });
    let newcomer = network.join("newcomer", PERSON);
    assert_eq!(network.state(newcomer).members[2].seat, RoomSeat(4));
}

#[test]
fn nobody_stands_in_for_the_host_of_a_room_that_runs_in_the_hosts_own_game() {
    let mut network = Network::new(corridor(1));
    network.room = Room::new(RoomCode::random(), corridor(1)).with_one_host();
    let [teacher, pupil] = ["teacher", "pupil"].map(|name| network.join(name, PERSON));
    network.cut(teacher);
    network.wait(60.0);
    assert_eq!(network.state(pupil).host, None);
}

#[test]
fn whoever_comes_back_between_matches_has_their_own_seat_and_handicap() {
    let mut network = Network::new(corridor(1));
    let [host, first, second] = ["host", "first", "second"].map(|name| network.join(name, PERSON));
    let handicap = Handicap { head_start: Ticks(600), ..Handicap::default() };
    network.say(host, HostCommand::Handicap { seat: RoomSeat(4), handicap });
    network.cut(first);
    network.cut(second);
    network.join("newcomer", PERSON);
    network.connect(second);
    let members = network.state(host).members;
    let seats: Vec<_> =
        members[2..].iter().map(|member| (member.seat.0, member.name.as_str(), member.handicap)).collect();
    assert_eq!(seats, [(4, "second", handicap), (5, "newcomer", Handicap::default())]);
}

#[test]
fn whoever_stands_in_can_neither_remove_the_first_host_nor_read_hidden_names() {
    let mut network = Network::new(corridor(2));
    let [teacher, pupil] = ["teacher", "pupil"].map(|name| network.join(name, PERSON));
    network.say(teacher, HostCommand::GenerateNames { generated: true });
    network.say(teacher, HostCommand::Start);
    network.cut(teacher);
    network.wait(21.0);
    assert_eq!(network.state(pupil).host, Some(RoomSeat(3)));
    network.say(pupil, HostCommand::Remove { seat: RoomSeat(2) });
    assert!(network.next_results(pupil).racers.iter().all(|racer| racer.member.name.is_empty()));
    network.connect(teacher);
    assert_eq!(network.state(pupil).host, Some(RoomSeat(2)));
}
