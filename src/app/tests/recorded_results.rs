//! Tests that the records, the HUD and the result of a round agree with what happened in it.

use bevy::prelude::*;
use jiff::civil::date;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Clock, Course, LocalResult, Mover, Robot, Round, Values},
    generate::Seed,
    matches::{MatchEvent, Series, contests::Standing},
    maze::Size,
    records::{
        Contest, OwnResult, Record,
        standings::{self, Medal},
    },
    screens::{
        Screen, menu,
        round::{
            HudReader, Request, SummaryReader, card,
            model::{Hud, Summary},
        },
    },
    settings::Settings,
    setup::{MatchOptions, Mode, RobotKind, ShareCode, Speed},
    storage::Profile,
    words::Toasts,
};

const DAY: Contest = Contest::Daily(date(2027, 1, 31));

impl Rig {
    pub fn records(&self) -> &[Record] {
        &self.resource::<Profile>().records
    }

    /// Walks the best route until one move is left, and returns the key for that move.
    fn walk_until_one_move_is_left(&mut self) -> KeyCode {
        loop {
            let cell = self.cell();
            let values = self.resource::<Values>();
            let key = key_for(values.best_move(self.resource::<Course>(), cell.into()).unwrap());
            if values.cost(cell) == Some(1) {
                return key;
            }
            self.tap(&[key]).wait(0.1);
        }
    }

    pub fn summary(&mut self) -> Summary {
        self.app.world_mut().run_system_cached(|board: SummaryReader| board.summary(true)).unwrap().unwrap()
    }

    pub fn hud(&mut self) -> Hud {
        self.app.world_mut().run_system_cached(|board: HudReader| board.hud()).unwrap()
    }

    pub fn continue_match(&mut self) -> &mut Self {
        self.act(menu::Action::Continue).frames(2)
    }
}

fn duel() -> MatchOptions {
    MatchOptions { mode: Mode::Duel, size: Size::SMALL, robot_speed: Speed::FASTEST, ..MatchOptions::single_round() }
}

#[test]
fn a_speed_chosen_in_the_countdown_is_the_speed_of_the_round() {
    let mut rig = Rig::new(duel(), 30);
    rig.ask(Request::Pause).ask(Request::SetRobotSpeed(Speed::STROLL)).resume().wait_for_go().finish();

    let Some(MatchEvent::RoundFinished(report)) = rig.events().get(1).cloned() else { panic!("not announced") };
    assert_eq!(report.robot_speed, Speed::STROLL);
    assert_eq!(report.code.unwrap().parse::<ShareCode>().unwrap().round.rival.speed, Speed::STROLL);
    assert_eq!(standings::bests(rig.records())[0].fastest_beaten, Some(Speed::STROLL));
    assert_eq!(Vec::from_iter(standings::wins(rig.records()).into_keys()), [(Mode::Duel, Speed::STROLL)]);
}

#[test]
fn a_speed_chosen_in_a_pause_survives_closing_the_window() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.begin(duel()).ask(Request::Pause).ask(Request::SetRobotSpeed(Speed::STROLL)).close_window();

    let mut again = Rig::at_home(home.path(), 30);
    again.continue_match().resume().wait_for_go();
    assert_eq!(again.get::<Mover, Robot>().speed, Speed::STROLL);
    assert_eq!(again.finish().records()[0].robot_speed, Speed::STROLL);
}

#[test]
fn a_suspended_daily_whose_maze_is_then_practised_is_no_first_attempt() {
    for seconds in [1.0, 5.0] {
        let home = TempDir::new().unwrap();
        Rig::at_home(home.path(), 10).enter(DAY).wait(seconds).close_window();
        let practice = MatchOptions::daily("2027-01-31", default());
        let mut rig = Rig::at_home(home.path(), 10);
        rig.begin(practice).wait_for_go().finish().close_window();
        assert_eq!(rig.records()[0].about.maze_was_seen, seconds > 3.0, "the Daily shows its maze at Go");

        let mut again = Rig::at_home(home.path(), 10);
        let daily = &again.continue_match().resume().wait_for_go().finish().records()[1];
        assert_eq!((daily.about.contest, daily.verdict.conduct.practice, Medal::of(daily)), (DAY, true, None));
    }
}

#[test]
fn a_daily_that_is_only_suspended_still_counts() {
    let home = TempDir::new().unwrap();
    Rig::at_home(home.path(), 10).enter(DAY).wait(5.0).close_window();
    Rig::at_home(home.path(), 10).continue_match().resume().wait(1.0).close_window();
    let mut rig = Rig::at_home(home.path(), 10);
    assert!(Medal::of(&rig.continue_match().resume().finish().records()[0]).is_some());
}

#[test]
fn of_two_copies_that_play_one_daily_the_first_result_stands() {
    for is_suspended in [true, false] {
        let home = TempDir::new().unwrap();
        if is_suspended {
            Rig::at_home(home.path(), 10).enter(DAY).wait(4.0).close_window();
        }
        let [mut one, mut other] = [(); 2].map(|()| Rig::at_home(home.path(), 10));
        for copy in [&mut one, &mut other] {
            copy.enter(DAY).frames(2).resume().wait_for_go().flush_saves();
        }
        let last_move = other.walk_until_one_move_is_left();
        other.flush_saves();
        one.ask(Request::QuitToMenu).wait(0.5).flush_saves();
        other.forget_events();
        other.tap(&[last_move]).frames(1).flush_saves().flush_saves().frames(1);

        assert_eq!((other.screen(), other.events()), (Screen::Records, &[][..]));
        assert!(other.resource::<Toasts>().texts()[0].contains("another window"));
        assert_eq!(one.records()[0].verdict.outcome.local_result(), LocalResult::Lost);
        for copy in [other, Rig::at_home(home.path(), 10)] {
            assert_eq!((copy.records(), copy.resource::<Profile>().suspended.len()), (one.records(), 0));
        }
    }
}

#[test]
fn a_casual_match_survives_the_end_of_the_process_and_announces_each_round_once() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    rig.begin(on_maze("S...G")).wait_for_go().finish().flush_saves();

    let mut again = Rig::at_home(home.path(), 10);
    assert_eq!(again.continue_match().events(), []);
    again.shortcut(KeyCode::Enter).wait_for_go().wait(2.0).flush_saves();

    let mut third = Rig::at_home(home.path(), 10);
    assert_eq!(third.continue_match().resource::<Series>().score.results(), [LocalResult::Won]);
    assert!(third.resource::<Clock>().race.seconds() >= 2.0);
}

#[test]
fn a_robots_bar_is_empty_until_it_moves_and_full_at_the_exit() {
    for robot in [RobotKind::Oracle, RobotKind::Explorer] {
        let mut rig = Rig::new(MatchOptions { robot, ..duel() }, 30);
        assert_eq!(rig.hud().rival_bar_fill(), 0.0);
        rig.wait_for_outcome();
        assert_eq!(rig.hud().rival_bar_fill(), 1.0);
    }
}

#[test]
fn each_placement_result_has_the_number_of_its_own_round() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    rig.enter(Contest::Ladder);
    for expected in (1..=5).map(Some).chain([None]) {
        let standing = rig.wait_for_go().finish().summary().standing;
        assert!(matches!(standing, Some(Standing::Rating { placement, .. }) if placement == expected), "{standing:?}");
        rig.shortcut(KeyCode::Enter);
    }
}

#[test]
fn a_round_that_was_given_up_says_so_and_one_that_was_lost_does_not() {
    for contest in [Contest::Ladder, DAY] {
        let mut rig = Rig::new(default(), 10);
        rig.enter(contest).wait_for_go().wait(1.0).ask(Request::QuitToMenu).wait(0.5);
        assert_eq!(card::headline(&rig.summary()), "you-gave-up");
        assert_eq!(rig.records()[0].own_result(), Some(OwnResult::GaveUp));

        let mut rig = Rig::new(default(), 10);
        rig.enter(contest).wait_for_outcome();
        assert_eq!(card::headline(&rig.frames(1).summary()), "rival-was-first");
        assert_eq!(rig.records()[0].own_result(), Some(OwnResult::Lost));
    }
}

#[test]
fn a_share_code_sets_the_maze_of_the_next_match_only() {
    let code = ShareCode::of(&duel().setup().solo_round(Seed(7))).unwrap();
    let mut rig = Rig::new(default(), 10);
    let options = &mut rig.app.world_mut().resource_mut::<Settings>().into_inner().options;
    menu::Menu::default().enter_code(code.to_string(), options);
    let mut play = || rig.ask(Request::QuitToMenu).act(menu::Action::Play).resource::<Round>().setup.maze.seed();
    assert_eq!([play() == Seed(7), play() == Seed(7)], [true, false]);
}

#[test]
fn for_children_does_not_apply_to_rated_rounds() {
    let mut rig = Rig::new(default(), 10);
    rig.app.world_mut().resource_mut::<Settings>().options.for_children = true;
    let auto_runs =
        [menu::Action::Play, menu::Action::Enter(Contest::Ladder), menu::Action::Enter(DAY)].map(|action| {
            rig.ask(Request::QuitToMenu).act(action).resource::<Round>().setup.seats[0].movement().unwrap().auto_run
        });
    assert_eq!(auto_runs, [true, false, false]);
}

#[test]
fn a_daily_that_another_copy_has_begun_is_continued_with_its_clock() {
    let home = TempDir::new().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| Rig::at_home(home.path(), 10));
    let seen_for = one.enter(DAY).wait(8.0).resource::<Clock>().race;
    one.flush_saves();
    assert_eq!(other.enter(DAY).frames(2).resource::<Clock>().race, seen_for);
}

#[test]
fn a_lost_round_that_must_be_finished_is_continued_in_the_pause() {
    let home = TempDir::new().unwrap();
    Rig::at_home(home.path(), 10).enter(Contest::Ladder).wait_for_outcome();
    assert!(Rig::at_home(home.path(), 10).continue_match().is_paused());
}
