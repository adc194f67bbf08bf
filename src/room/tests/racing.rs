//! Lag decides nothing, and nobody waits for a racer who has gone.

use super::*;
use crate::{
    game::{self, Round, RoundLog},
    setup::{Log, Mode},
};

#[test]
fn equal_runs_get_equal_times_whatever_the_lag() {
    for (mode, puzzles) in [(Mode::Race, false), (Mode::Race, true), (Mode::Duel, false), (Mode::Duel, true)] {
        let mut settings = settings(RoomContest::Cup, 1, Some(3));
        settings.options = MatchOptions { mode, puzzles, robot_speed: Speed::nearest(7.0), ..settings.options };
        let mut network = Network::new(settings);
        for (name, delay) in [("near", 0), ("far", 200), ("farther", 600)] {
            let index = network.enter(name, RobotKind::Oracle, Speed::nearest(7.0));
            network.clients[index].delay = Duration::from_millis(delay);
        }
        let results = network.next_results(0);
        let time = Speed::nearest(7.0).time_for(results.shortest);
        assert_eq!(results.racers.len(), 4);
        assert!(results.racers.iter().all(|racer| (racer.finish, racer.place) == (Some(time), Some(1))), "{results:?}");
    }
}

#[test]
fn the_rooms_robot_arrives_when_it_would_in_a_round_at_one_screen() {
    for robot in RobotKind::BUILT_IN {
        let mut settings = settings(RoomContest::Cup, 1, Some(1));
        settings.options = MatchOptions { robot, robot_speed: Speed::nearest(3.7), ..settings.options };
        let round = Round::prepare(settings.options.round(settings.options.first_seed()), |_| {});
        let idle = RoundLog { people: vec![Arc::new(Log::default())], length: Ticks(8000) };
        let local = game::simulate_replay(round, &idle, |_| true).unwrap().outcome.seats[1];

        let mut network = Network::new(settings);
        network.enter("guest", robot, Speed::nearest(3.7));
        let results = network.next_results(0);
        assert!(local.finish.is_some());
        for name in ["", "guest"] {
            assert_eq!((results.of(name).finish, results.of(name).moves), (local.finish, local.moves));
        }
    }
}

#[test]
fn a_finish_that_arrives_over_two_seconds_late_is_timed_by_its_arrival() {
    let finish_reported_after = |seconds| {
        let mut network = Network::new(corridor(1));
        let racer = network.join("late", PERSON);
        network.say(racer, HostCommand::Start);
        network.wait(3.0 + seconds);
        network.report(racer, 0, 400, &[(0, RoomIntent::PressEast)]);
        let placing = network.next_results(racer).of("late").clone();
        let notice = ToClient::Late { seat: RoomSeat(2), finish: placing.finish.unwrap() };
        (placing.finish, placing.ending, network.clients[racer].received.contains(&notice))
    };
    assert_eq!(finish_reported_after(2.0), (Some(Ticks::from_millis(200)), Ending::Arrived, false));
    assert_eq!(finish_reported_after(2.5), (Some(Ticks::from_millis(2500)), Ending::ArrivedLate, true));
}

#[test]
fn a_racer_who_drops_for_ten_seconds_gets_their_seat_points_and_run_back() {
    let mut settings = settings(RoomContest::Cup, 2, Some(2));
    settings.options.size = "20x10".parse().unwrap();
    let mut network = Network::new(settings);
    let steady = network.enter("steady", RobotKind::Oracle, Speed::STROLL);
    let shaky = network.enter("shaky", RobotKind::Oracle, Speed::nearest(1.1));
    let first = network.next_results(steady);

    network.wait(8.0);
    network.cut(shaky);
    network.wait(10.0);
    assert!(!network.state(steady).members[2].connected);
    network.connect(shaky);
    let second = network.next_results(steady);
    assert_eq!(second.of("shaky").member.seat, first.of("shaky").member.seat);
    assert_eq!(second.of("shaky").finish, Some(Speed::nearest(1.1).time_for(second.shortest)));
    assert_eq!([first.of("shaky").member.points, second.of("shaky").member.points], [2, 4]);
}

#[test]
fn a_lost_report_is_asked_for_again_and_the_asking_stops() {
    let mut network = Network::new(settings(RoomContest::Cup, 1, Some(1)));
    let racer = network.enter("far", RobotKind::Oracle, Speed::JOG);
    network.clients[racer].delay = Duration::from_millis(400);
    network.wait(2.0);
    assert!(network.clients[racer].to_host.pop_front().is_some());
    network.wait(3.0);
    let count_requests = |network: &Network| {
        network.clients[racer].received.iter().filter(|message| matches!(message, ToClient::Resend { .. })).count()
    };
    let requests = count_requests(&network);
    let results = network.next_results(racer);
    assert!(requests > 0);
    assert_eq!(count_requests(&network), requests);
    assert_eq!(results.of("far").finish, Some(Speed::JOG.time_for(results.shortest)));
}

#[test]
fn a_report_cannot_change_ticks_that_have_been_played() {
    let mut network = Network::new(corridor(1));
    let racer = network.join("sly", PERSON);
    network.say(racer, HostCommand::Start);
    network.wait(4.0);
    network.report(racer, 0, 400, &[]);
    network.report(racer, 0, 480, &[(360, RoomIntent::PressEast)]);
    assert_eq!(network.next_results(racer).of("sly").moves, 0);
}

#[test]
fn a_racer_who_comes_back_is_sent_what_the_host_has_accepted() {
    let mut network = Network::new(corridor(1));
    let racer = network.join("again", PERSON);
    network.say(racer, HostCommand::Start);
    network.wait(4.0);
    network.report(racer, 0, 400, &[(370, RoomIntent::PressEast), (372, RoomIntent::ReleaseEast)]);
    network.cut(racer);
    network.connect(racer);
    network.step();
    let own = |message: &ToClient| if let ToClient::Round(start) = message { start.own.clone() } else { None };
    let accepted = network.clients[racer].received.iter().rev().find_map(own).unwrap();
    assert_eq!((accepted.until, accepted.intents.len()), (Ticks(400), 2));
}

#[test]
fn nobody_waits_long_for_a_silent_racer_or_for_one_who_stands_still() {
    let seconds_with = |other_speed: Option<Speed>| {
        let mut network = Network::new(corridor(1));
        let silent = network.join("silent", PERSON);
        if let Some(speed) = other_speed {
            network.enter("other", RobotKind::Oracle, speed);
        }
        network.say(silent, HostCommand::Start);
        assert_eq!(network.next_results(silent).of("silent").place, None);
        network.now.as_secs() - 3
    };
    assert_eq!(seconds_with(Some(Speed::JOG)), 5);
    assert_eq!(seconds_with(None), 30);
}

#[test]
fn a_racer_who_keeps_moving_has_until_the_limit() {
    let mut network = Network::new(corridor(1));
    let child = network.join("child", PERSON);
    network.enter("quick", RobotKind::Oracle, Speed::FASTEST);
    network.say(child, HostCommand::Start);
    for second in 0..63 {
        network.wait(1.0);
        let [press, release] = match second % 2 {
            0 => [RoomIntent::PressEast, RoomIntent::ReleaseEast],
            _ => [RoomIntent::PressWest, RoomIntent::ReleaseWest],
        };
        let tick = second * Ticks::PER_SECOND;
        network.report(child, tick, tick + Ticks::PER_SECOND, &[(tick, press), (tick + 1, release)]);
    }
    let results = network.next_results(child);
    assert_eq!((network.now.as_secs(), results.of("child").place), (65, None));
}

#[test]
fn in_a_duel_the_others_are_hidden_until_you_finish() {
    for (mode, seen_while_racing) in [(Mode::Race, true), (Mode::Duel, false)] {
        let mut settings = settings(RoomContest::Cup, 1, Some(3));
        settings.options = MatchOptions { mode, size: "15x9".parse().unwrap(), ..settings.options };
        let mut network = Network::new(settings);
        let watcher = network.join("watcher", Role::Watcher);
        network.enter("slow", RobotKind::Oracle, Speed::STROLL);
        let middling = network.enter("middling", RobotKind::Oracle, Speed::JOG);
        network.enter("quick", RobotKind::Oracle, Speed::FASTEST);
        network.wait(5.0);
        let quick = RoomSeat(5);
        assert!(network.clients[watcher].intents_seen_of(quick) > 0);
        assert_eq!(network.clients[middling].intents_seen_of(quick) > 0, seen_while_racing);
        let moves = network.next_results(middling).of("quick").moves;
        assert_eq!(network.clients[middling].intents_seen_of(quick), moves as usize);
    }
}

#[test]
fn a_robot_that_cannot_play_terrain_gives_up_and_says_why() {
    let mut settings = settings(RoomContest::Cup, 1, Some(1));
    settings.options.puzzles = true;
    let mut network = Network::new(settings);
    let explorer = network.enter("explorer", RobotKind::Explorer, Speed::JOG);
    assert_eq!(network.next_results(explorer).of("explorer").place, None);
    let names_terrain =
        |output: &ClientOutput| matches!(output, ClientOutput::GaveUp(why) if why.contains("plain floor"));
    assert!(network.clients[explorer].outputs.iter().any(names_terrain));
    assert!(network.now.as_secs() < 4);
}

#[test]
fn learners_remember_a_maze_that_stays_the_same() {
    let mut settings = settings(RoomContest::Cup, 4, Some(1));
    let options = MatchOptions { size: "12x12".parse().unwrap(), ..settings.options.clone() };
    settings.options.given_maze = Some(options.round(options.first_seed()).build_board());
    settings.options.robot = RobotKind::Learner;
    settings.options.robot_speed = Speed::FASTEST;
    let mut network = Network::new(settings);
    network.enter("learner", RobotKind::Learner, Speed::FASTEST);
    let rounds = [(); 4].map(|()| network.next_results(0));
    assert!(rounds.iter().all(|results| results.of("").moves == results.of("learner").moves));
    assert!(rounds[3].of("learner").moves < rounds[0].of("learner").moves, "{rounds:?}");
}

#[test]
fn the_results_say_why_a_racer_has_no_time() {
    let mut network = Network::new(corridor(1));
    let [thinker, quitter, _] = ["thinker", "quitter", "silent"].map(|name| network.join(name, PERSON));
    network.say(thinker, HostCommand::Start);
    for second in 1..=32 {
        network.wait(1.0);
        network.report(thinker, 0, second * Ticks::PER_SECOND, &[]);
    }
    network.report(quitter, 0, 400, &[(370, RoomIntent::Resign)]);
    let results = network.next_results(thinker);
    let endings = ["thinker", "quitter", "silent", ""].map(|name| results.of(name).ending);
    assert_eq!(endings, [Ending::StoodStill, Ending::GaveUp, Ending::Silent, Ending::Arrived]);
}

#[test]
fn the_limit_allows_for_the_handicaps() {
    let limit_with = |handicap| {
        let mut settings = settings(RoomContest::Cup, 1, None);
        settings.options.size = "20x10".parse().unwrap();
        let mut network = Network::new(settings);
        let host = network.watch("host");
        network.join("child", PERSON);
        network.say(host, HostCommand::Handicap { seat: RoomSeat(3), handicap });
        network.say(host, HostCommand::Start);
        network.step();
        network.visit(host).round.as_ref().unwrap().limit
    };
    let usual = limit_with(Handicap::default());
    assert_eq!(limit_with(Handicap { head_start: Ticks(600), ..Handicap::default() }), usual + Ticks(600));
    assert_eq!(limit_with(Handicap { top_speed: Speed::SLOWEST, ..Handicap::default() }), Ticks(usual.0 * 39 / 20));
}
