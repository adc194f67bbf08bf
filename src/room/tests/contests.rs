//! Cups and Knockouts.

use super::*;
use crate::room::contest::Performance;

fn champions(results: &Results) -> Option<Vec<&str>> {
    Some(results.champions.as_ref()?.iter().map(|member| member.name.as_str()).collect())
}

/// Scores racers who finish at these ticks, or stop this far from the exit. Returns their points.
fn points(contest: RoomContest, rounds_left: u32, racers: &[Result<u32, u32>]) -> Vec<u32> {
    let performance = |(racer, seat): (&Result<u32, u32>, u8)| Performance {
        seat: RoomSeat(seat),
        finish: racer.ok().map(Ticks),
        cost_to_go: racer.err().unwrap_or(0),
        moves: 0,
        ending: Ending::Arrived,
    };
    let mut awards = contest.score(racers.iter().zip(1..).map(performance).collect(), rounds_left);
    awards.sort_by_key(|award| award.performance.seat);
    awards.iter().map(|award| award.points).collect()
}

#[test]
fn a_cup_gives_points_by_place_and_none_without_arriving() {
    assert_eq!(points(RoomContest::Cup, 1, &[Ok(30), Err(1), Ok(10), Ok(30), Ok(40)]), [4, 0, 5, 4, 2]);
}

#[test]
fn a_knockout_drops_the_slowest_and_keeps_those_who_tie() {
    assert_eq!(points(RoomContest::Knockout, 2, &[Ok(1), Ok(2), Err(9), Err(3), Err(5)]), [1, 1, 0, 1, 0]);
    assert_eq!(points(RoomContest::Knockout, 1, &[Ok(1), Ok(1), Ok(2)]), [1, 1, 0]);
    assert_eq!(points(RoomContest::Knockout, 3, &[]), [0_u32; 0]);
}

#[test]
fn a_full_knockout_leaves_one_champion_and_then_closes_its_room() {
    let mut network = Network::new(settings(RoomContest::Knockout, 4, Some(MOST_RACERS)));
    for number in 0..MOST_RACERS {
        network.enter(&format!("racer {number}"), RobotKind::Oracle, Speed::nearest(3.0 + number as f64 / 4.0));
    }
    network.wait(1.0);
    network.cut(1);
    let rounds = [(); 4].map(|()| network.next_results(0));
    assert_eq!(rounds.each_ref().map(|results| results.racers.len()), [33, 25, 17, 9]);
    assert_eq!(rounds.each_ref().map(champions), [None, None, None, Some(vec!["racer 31"])]);
    network.step();
    assert!(network.room.is_closed());
    assert_eq!(network.clients[0].refusal, Some(Refusal::Closed));
}

#[test]
fn a_latecomer_joins_a_cup_at_the_next_round_and_only_watches_a_knockout() {
    for (contest, races) in [(RoomContest::Cup, true), (RoomContest::Knockout, false)] {
        let mut network = Network::new(settings(contest, 3, Some(2)));
        network.enter("first", RobotKind::Oracle, Speed::BLITZ);
        network.enter("second", RobotKind::Oracle, Speed::SPRINT);
        network.wait(1.0);
        let late = network.enter("late", RobotKind::Oracle, Speed::FASTEST);
        let has_late = |results: Results| results.racers.iter().any(|racer| racer.member.name.as_str() == "late");
        assert!(!has_late(network.next_results(late)));
        assert_eq!(has_late(network.next_results(late)), races);
    }
}

#[test]
fn a_rematch_starts_from_no_points_on_new_mazes() {
    let mut network = Network::new(settings(RoomContest::Cup, 1, None));
    let teacher = network.join("teacher", Role::Watcher);
    network.enter("student", RobotKind::Oracle, Speed::BLITZ);
    for _ in 0..2 {
        network.say(teacher, HostCommand::Start);
        let results = network.next_results(teacher);
        assert_eq!((results.number.round, results.of("student").member.points), (1, 2));
        assert_eq!(champions(&results), Some(vec!["student"]));
    }
    let level = |event: &RoomEvent| if let RoomEvent::Round { level, .. } = event { Some(level.clone()) } else { None };
    let levels: Vec<String> = network.events.iter().filter_map(level).collect();
    assert_ne!(levels[0], levels[1]);
}
