//! What a room's host can choose, and what any member can ask for.

use super::*;
use crate::{maze::TerrainMix, setup::Mode};

#[test]
fn the_host_chooses_the_next_match_but_cannot_change_a_running_one() {
    let mut network = Network::new(settings(RoomContest::Cup, 1, None));
    let host = network.watch("host");
    network.enter("racer", RobotKind::Oracle, Speed::FASTEST);
    let usual = network.state(host).options;
    let size = "15x9".parse().unwrap();
    let options =
        RoomOptions { rounds: 2, mode: Mode::Duel, robot_speed: Speed::BLITZ, size, terrain: TerrainMix::ALL, ..usual };
    network.say(host, HostCommand::Choose { options });
    network.say(host, HostCommand::Start);
    network.say(host, HostCommand::Choose { options: usual });
    let results = network.next_results(host);
    assert_eq!(network.state(host).options, options);
    assert_eq!((results.of("").finish, results.champions), (Some(Speed::BLITZ.time_for(results.shortest)), None));
    let board = &network.visit(host).round.as_ref().unwrap().board;
    assert!(board.size() == size && board.robot_start().is_some() && !board.is_plain());
}

#[test]
fn options_that_a_room_cannot_play_are_ignored() {
    let mut network = Network::new(settings(RoomContest::Cup, 1, None));
    let host = network.join("host", PERSON);
    let usual = network.state(host).options;
    let sized = |size: &str| RoomOptions { size: size.parse().unwrap(), ..usual };
    for options in [
        RoomOptions { rounds: 0, ..usual },
        RoomOptions { rounds: 32, ..usual },
        RoomOptions { mode: Mode::Chase, ..usual },
        RoomOptions { robot: RobotKind::Program, ..usual },
        RoomOptions { mode: Mode::Duel, ..sized("4x4") },
        sized("1x9"),
        sized("101x100"),
    ] {
        network.say(host, HostCommand::Choose { options });
        assert_eq!(network.state(host).options, usual);
    }
}

#[test]
fn the_others_wait_for_a_head_start_and_a_top_speed_slows_a_person() {
    let mut network = Network::new(corridor(1));
    let child = network.join("child", PERSON);
    let parent = network.join("parent", PERSON);
    network.enter("robot", RobotKind::Oracle, Speed::JOG);
    let usual = Handicap::default();
    for (seat, handicap) in [
        (2, Handicap { head_start: Ticks(120), ..usual }),
        (3, Handicap { top_speed: Speed::SPRINT, ..usual }),
        (2, Handicap { top_speed: Speed::FASTEST, ..usual }),
        (4, Handicap { head_start: Ticks(9999), ..usual }),
    ] {
        network.say(child, HostCommand::Handicap { seat: RoomSeat(seat), handicap });
    }
    network.say(child, HostCommand::Start);
    network.say(child, HostCommand::Handicap { seat: RoomSeat(3), handicap: usual });
    network.wait(5.0);
    for person in [child, parent] {
        network.report(person, 0, 600, &[(0, RoomIntent::PressEast)]);
    }
    let results = network.next_results(child);
    let millis = [200, 1400, 2000, 2000].map(|millis| Some(Ticks::from_millis(millis)));
    assert_eq!(["child", "parent", "robot", ""].map(|name| results.of(name).finish), millis);
}

#[test]
fn the_host_can_end_a_round_after_go_and_a_match_between_rounds() {
    let mut network = Network::new(corridor(3));
    let host = network.watch("host");
    network.join("dawdler", PERSON);
    network.say(host, HostCommand::Start);
    network.say(host, HostCommand::EndRound);
    network.wait(3.3);
    network.say(host, HostCommand::EndMatch);
    assert!(network.state(host).in_match && network.visit(host).results.is_empty());

    network.say(host, HostCommand::EndRound);
    let robot = network.next_results(host).racers.remove(0);
    assert_eq!((robot.member.seat, robot.moves, robot.finish), (RoomSeat::ROBOT, 1, None));
    network.say(host, HostCommand::Start);
    network.wait(4.5);
    network.say(host, HostCommand::EndRound);
    assert_eq!(network.state(host).members[0].points, 2);
    network.say(host, HostCommand::EndMatch);
    let state = network.state(host);
    assert_eq!((state.in_match, state.members[0].points, network.visit(host).standings()), (false, 0, vec![]));
}

#[test]
fn a_member_changes_role_only_between_matches_and_is_ready_until_the_round_begins() {
    let mut network = Network::new(corridor(2));
    let host = network.join("host", Role::Watcher);
    network.say(host, ToServer::Become { role: PERSON });
    network.say(host, ToServer::Ready { ready: true });
    let own = |network: &mut Network| network.state(host).members.pop().map(|own| (own.role, own.ready));
    assert_eq!(own(&mut network), Some((PERSON, true)));
    network.say(host, HostCommand::Start);
    network.say(host, ToServer::Become { role: Role::Watcher });
    assert_eq!(own(&mut network), Some((PERSON, false)));
}

#[test]
fn a_reaction_is_shown_for_a_while_and_cannot_be_repeated_at_once() {
    let mut network = Network::new(corridor(1));
    let joker = network.join("joker", PERSON);
    let watcher = network.watch("watcher");
    for reaction in [Reaction::Wow, Reaction::Oops] {
        network.say(joker, ToServer::React { reaction });
    }
    network.wait(1.0);
    assert_eq!(network.visit(watcher).reaction_of(RoomSeat(2)), Some(Reaction::Wow));
    network.wait(3.0);
    assert!(!network.visit(watcher).has_reactions());
}
