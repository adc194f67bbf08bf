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
    network.say(0, ToHost::GenerateNames { generated: true });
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
    network.say(host, ToHost::Start);
    network.say(host, ToHost::Remove { seat: RoomSeat(4) });
    assert_eq!(network.clients[pest].refusal, Some(Refusal::Removed));
    network.connect(pest);
    assert_eq!(network.clients[pest].refusal, Some(Refusal::Removed));

    network.say(host, ToHost::Lock { locked: true });
    let stranger = network.join("stranger", PERSON);
    network.cut(member);
    network.connect(member);
    assert_eq!([stranger, member].map(|index| network.clients[index].refusal), [Some(Refusal::Locked), None]);
    assert_eq!(network.next_results(host).racers.len(), 3);
}

#[test]
fn only_the_hosts_commands_count_and_a_person_takes_over_when_the_host_leaves() {
    let mut network = Network::new(corridor(1));
    let robot = network.enter("robot", RobotKind::Oracle, Speed::JOG);
    let [host, other] = ["host", "other"].map(|name| network.join(name, PERSON));
    let before = network.state(other);
    assert_eq!(before.host, Some(RoomSeat(3)));
    for index in [robot, other] {
        network.say(index, ToHost::Start);
        network.say(index, ToHost::Lock { locked: true });
        network.say(index, ToHost::Remove { seat: RoomSeat(3) });
        network.say(index, ToHost::GenerateNames { generated: true });
    }
    assert_eq!(network.state(other), before);
    assert!(network.events.iter().all(|event| matches!(event, RoomEvent::Joined { .. })));
    network.cut(host);
    assert_eq!(network.state(other).host, Some(RoomSeat(4)));
}

#[test]
fn a_second_connection_with_the_same_key_replaces_the_first() {
    let mut network = Network::new(corridor(1));
    let first = network.join("twice", PERSON);
    network.room.receive(Peer(99), ToHost::Hello(network.clients[first].hello.clone()), network.now);
    let outputs = network.room.take_outputs();
    assert_eq!(outputs[0], Output::Refuse(network.clients[first].peer, Refusal::Replaced));
    assert!(matches!(outputs[1], Output::Send { message: ToClient::Welcome { seat: RoomSeat(2), .. }, .. }));
}
