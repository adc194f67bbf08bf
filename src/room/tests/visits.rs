//! What a client makes of the room: the other racers' motion, the standings, and its own seat after a restart.

use super::*;
use crate::game::Lane;

/// Returns how far the racer in `lane` has walked, in cells.
fn distance(lane: &Lane) -> f32 {
    lane.mover().moves() as f32 + lane.mover().step().map_or(0.0, |_| lane.mover().fraction())
}

#[test]
fn under_lag_and_jitter_another_racer_is_shown_moving_forwards_at_an_even_pace() {
    let mut settings = settings(RoomContest::Cup, 1, Some(2));
    settings.options.size = "20x10".parse().unwrap();
    let mut network = Network::new(settings);
    let watcher = network.watch("watcher");
    let far = network.enter("far", RobotKind::Oracle, Speed::SPRINT);
    network.enter("slow", RobotKind::Oracle, Speed::SLOWEST);
    for index in [watcher, far] {
        network.clients[index].delay = Duration::from_millis(200);
    }
    network.wait(1.0);
    let mut tick = Ticks::ZERO;
    let mut distances = Vec::new();
    let finish = loop {
        network.step();
        let now = network.now;
        let round = network.visit(watcher).round.as_mut().unwrap();
        while tick < round.tick_at(now) {
            tick.advance();
            round.show_tick(tick);
            distances.push(distance(round.follower(RoomSeat(3)).unwrap().lane()));
        }
        if let Some(finish) = round.follower(RoomSeat(3)).unwrap().lane().finish() {
            break finish;
        }
    };
    distances.retain(|&distance| distance > 0.0);
    let ticks_of_progress = |pair: &[f32]| ((pair[1] - pair[0]) * 120.0 / 5.0).round() as i32;
    let steps: Vec<i32> = distances.windows(2).map(ticks_of_progress).collect();
    assert!(steps.iter().all(|step| (0..=2).contains(step)), "{steps:?}");
    let uneven = steps.iter().filter(|&&step| step != 1).count();
    assert!(steps.len() > 500 && uneven * 10 < steps.len(), "{uneven} of {}", steps.len());
    assert_eq!(Some(finish), network.next_results(watcher).of("far").finish);
}

#[test]
fn a_watcher_who_comes_late_or_loses_the_connection_catches_up_with_the_round_and_the_standings() {
    let mut network = Network::new(settings(RoomContest::Cup, 3, Some(2)));
    let first = network.enter("quick", RobotKind::Oracle, Speed::FASTEST);
    network.enter("slow", RobotKind::Oracle, Speed::STROLL);
    let shaky = network.watch("shaky");
    network.wait(4.0);
    network.cut(shaky);
    network.next_results(first);
    network.wait(12.0);
    network.connect(shaky);
    let late = network.watch("late");
    network.wait(0.1);
    let now = network.now;
    for index in [shaky, late] {
        let visit = network.visit(index);
        let points: Vec<u32> = visit.standings().iter().map(|standing| standing.member.points).collect();
        let round = visit.round.as_mut().unwrap();
        round.show_tick(round.tick_at(now));
        let places: Vec<_> =
            round.live_places(|_| true).iter().map(|place| (place.seat.0, place.finish.is_some())).collect();
        assert_eq!((round.number.round, points, places), (2, vec![3, 2, 1], vec![(2, true), (1, false), (3, false)]));
    }
}

#[test]
fn a_robot_that_is_started_again_goes_on_from_where_it_was() {
    let mut network = Network::new(settings(RoomContest::Cup, 1, Some(1)));
    let racer = network.enter("phoenix", RobotKind::Oracle, Speed::JOG);
    network.wait(6.0);
    network.cut(racer);
    network.clients[racer].robot = Some(RobotRacer::new(PilotChoice::BuiltIn(RobotKind::Oracle)));
    network.wait(1.0);
    network.connect(racer);
    let results = network.next_results(racer);
    assert_eq!((results.of("phoenix").member.seat, results.of("phoenix").moves), (RoomSeat(2), results.shortest));
}

#[test]
fn hidden_names_are_shown_to_nobody_and_reach_only_the_host() {
    let mut network = Network::new(corridor(2));
    let host = network.watch("host");
    network.enter("Rude", RobotKind::Oracle, Speed::BLITZ);
    network.say(host, HostCommand::Start);
    network.next_results(host);
    network.say(host, HostCommand::Start);
    network.say(host, HostCommand::GenerateNames { generated: true });
    let projector = network.watch("projector");
    network.next_results(projector);
    network.next_results(projector);
    assert!(!format!("{:?}", network.clients[projector].received).contains("Rude"));
    let last_event = format!("{:?}", network.events.last().unwrap());
    assert!(last_event.contains("MatchFinished") && !last_event.contains("Rude"), "{last_event}");
    assert!(network.visit(host).standings().iter().all(|standing| standing.member.name.is_empty()));
    assert_eq!(network.visit(host).named_standings()[0].member.name.as_str(), "Rude");
}

#[test]
fn the_standings_add_up_the_rounds_and_say_what_the_last_one_gave() {
    let standings = visit_to_a_cup(&["slow", "quick"], 2, None).standings();
    let rows =
        standings.iter().map(|row| (row.place, row.member.name.as_str(), row.member.points, row.points_gained()));
    assert_eq!(rows.collect::<Vec<_>>(), [(1, "quick", 6, 3), (2, "slow", 4, 2), (3, "", 2, 1)]);
}

#[test]
fn a_knockouts_standings_follow_the_order_in_which_its_racers_dropped_out() {
    let mut network = Network::new(RoomSettings { contest: RoomContest::Knockout, start_at: Some(4), ..corridor(2) });
    for speed in [3.0, 6.0, 4.0, 5.0] {
        network.enter(&speed.to_string(), RobotKind::Oracle, Speed::nearest(speed));
    }
    network.next_results(0);
    network.next_results(0);
    let standings = network.visit(0).standings();
    let places: Vec<_> = standings.iter().map(|standing| (standing.place, standing.member.name.as_str())).collect();
    assert_eq!(places, [(1, "6"), (2, "5"), (3, "4"), (4, "3"), (5, "")]);
}

#[test]
fn a_racer_who_is_removed_leaves_the_standings_and_one_who_leaves_after_the_match_does_not() {
    let mut network = Network::new(corridor(2));
    let host = network.watch("host");
    network.enter("cheat", RobotKind::Oracle, Speed::FASTEST);
    let honest = network.enter("honest", RobotKind::Oracle, Speed::RUN);
    network.say(host, HostCommand::Start);
    network.next_results(host);
    network.say(host, HostCommand::Remove { seat: RoomSeat(3) });
    network.say(host, HostCommand::Start);
    network.next_results(host);
    network.cut(honest);
    network.wait(1.0);
    let standings = network.visit(host).standings();
    let places: Vec<_> = standings.iter().map(|standing| (standing.place, standing.member.name.as_str())).collect();
    assert_eq!(places, [(1, "honest"), (2, "")]);
}

#[test]
fn whoever_comes_back_after_the_match_gets_its_end_once_and_the_same_standings_as_the_others() {
    let mut network = Network::new(corridor(2));
    let host = network.watch("host");
    let projector = network.watch("projector");
    network.enter("cheat", RobotKind::Oracle, Speed::FASTEST);
    let shaky = network.enter("shaky", RobotKind::Oracle, Speed::RUN);
    network.enter("steady", RobotKind::Oracle, Speed::JOG);
    network.say(host, HostCommand::Start);
    network.next_results(host);
    network.say(host, HostCommand::Start);
    network.wait(1.0);
    network.cut(projector);
    network.cut(shaky);
    network.say(host, HostCommand::Remove { seat: RoomSeat(4) });
    network.next_results(host);
    network.connect(projector);
    network.connect(shaky);
    network.wait(0.3);

    let standings = network.visit(host).standings();
    assert_eq!(standings.len(), 3);
    for index in [projector, shaky] {
        assert_eq!(network.visit(index).standings(), standings);
        assert!(network.visit(index).round.as_ref().unwrap().ended_at.is_some());
        let endings = network.clients[index].outputs.iter().filter_map(|output| match output {
            ClientOutput::Event(RoomEvent::RoundFinished { .. }) => Some("round"),
            ClientOutput::Event(RoomEvent::MatchFinished { .. }) => Some("match"),
            _ => None,
        });
        assert_eq!(endings.collect::<Vec<_>>(), ["round", "round", "match"]);
    }
}

#[test]
fn a_client_sets_its_clock_again_when_it_comes_back_to_a_host_that_has_slept() {
    let mut network = Network::new(corridor(1));
    let host = network.watch("host");
    network.join("idle", PERSON);
    network.say(host, HostCommand::Start);
    network.wait(1.0);
    network.connect(host);
    let repeated = network.clients[host].to_client.pop_back().unwrap().1;
    let clients_time = network.now + Duration::from_secs(8);
    let visit = network.visit(host);
    visit.receive(serde_json::from_str(&repeated).unwrap(), clients_time).unwrap();
    assert_eq!(visit.round.as_ref().unwrap().tick_at(clients_time), Ticks(120));
}
