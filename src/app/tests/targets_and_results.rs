//! Tests of the target that is shown before a race, and of the result card, faces and lines that follow it.

use std::collections::BTreeSet;

use bevy::prelude::*;
use jiff::civil::date;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Clock, Phase, Robot, Viewpoint},
    matches::contests::{Achievement, Standing},
    records::{
        Contest,
        standings::{Best, Medal, Persona, Rank},
    },
    screens::{
        RoundState,
        round::{
            CardIsUp, Request,
            card::{self, TimeRemark},
            target::Target,
        },
    },
    setup::{BestOf, MatchOptions, Mode, RobotKind, Speed, Ticks},
    view::{Aids, Face, Theme},
    words::Words,
};

/// Returns a Duel of fifty moves, which take the player 5 s.
fn duel(seed: &str) -> MatchOptions {
    MatchOptions { mode: Mode::Duel, seed: seed.into(), ..MatchOptions::single_round() }
}

impl Rig {
    /// Waits for Go, waits `seconds` more, and then runs to the exit.
    fn finish_after(&mut self, seconds: f64) -> &mut Self {
        self.wait_for_go().wait(seconds).finish()
    }

    fn news(&mut self) -> Option<TimeRemark> {
        card::news(&self.summary(), "Oracle", &Words::default())
    }

    fn rows(&mut self) -> Vec<String> {
        card::rows(&self.summary(), &Words::default())
            .iter()
            .map(|row| format!("{} | {}", row.label, row.detail))
            .collect()
    }

    fn is_card_shown(&self) -> bool {
        self.resource::<CardIsUp>().0
    }
}

#[test]
fn the_target_is_the_first_medal_never_won_and_then_the_best() {
    let mut rig = Rig::new(duel("a"), 10);
    assert_eq!(rig.hud().guidance.target, Some(Target::Medal(Medal::Bronze, Ticks::from_seconds(25.0))));
    assert_eq!(
        rig.finish_after(7.0).begin(duel("b")).hud().guidance.target,
        Some(Target::Medal(Medal::Gold, Ticks::from_seconds(10.0)))
    );
    assert_eq!(
        rig.finish_after(1.0).begin(duel("c")).hud().guidance.target,
        Some(Target::Best(Best::AtBestPace(Ticks::from_seconds(6.0))))
    );
    assert_eq!(
        rig.begin(duel("a")).hud().guidance.target,
        Some(Target::Best(Best::OnThisMaze(Ticks::from_seconds(12.0))))
    );
    let helped = rig.wait_for_go().shortcut(KeyCode::KeyH).hud().guidance.target;
    assert_eq!(helped, Some(Target::Robot(Ticks::from_seconds(25.0))), "help sets no best");
}

#[test]
fn the_card_says_how_far_the_next_medal_was_and_whether_the_run_is_a_best() {
    let mut rig = Rig::new(duel("a"), 10);
    let rows =
        ["Rival: 0:25.00 | you were 13.00 s ahead", "Silver medal! | 2.00 s from Gold", "50 moves | none wasted"];
    assert_eq!(rig.finish_after(7.0).rows(), rows);
    let good = |text: &str| Some(TimeRemark::Good(text.into()));
    assert_eq!(rig.begin(duel("b")).finish_after(5.0).news(), good("New best pace: 5.00 cells/s"));
    assert_eq!(
        rig.begin(duel("c")).finish_after(5.5).news(),
        Some(TimeRemark::Plain("0.50 s off your best pace".into()))
    );
    assert_eq!(rig.begin(duel("a")).finish_after(6.0).news(), good("New best, by 1.00 s"));
    assert_eq!(rig.begin(duel("d")).finish_after(1.0).rows()[1], "Platinum medal! | there is none higher");
    let lost = rig.begin(duel("e")).finish_after(21.0);
    assert_eq!(lost.rows()[..2], ["Rival: 0:25.00 | you were 1.00 s behind", "Bronze: 0:25.00 | 1.00 s too slow"]);
}

#[test]
fn a_target_that_has_passed_gives_way_to_the_medal_below() {
    let mut rig = Rig::new(duel("a"), 10);
    rig.finish_after(7.0).begin(duel("b")).wait_for_go();
    let medals = [9.0, 2.0, 7.0].map(|seconds| match rig.wait(seconds).hud().guidance.target {
        Some(Target::Medal(medal, _)) => Some(medal),
        _ => None,
    });
    assert_eq!(medals, [Medal::Gold, Medal::Silver, Medal::Bronze].map(Some));
}

#[test]
fn winning_a_match_is_celebrated_and_winning_a_round_is_not() {
    let mut rig = Rig::new(on_maze("S.G"), 10);
    assert_eq!(rig.finish_after(0.0).summary().moment, None);
    assert_eq!(rig.shortcut(KeyCode::Enter).finish_after(0.0).summary().moment, Some(Achievement::MatchWon));
}

#[test]
fn the_ladder_celebrates_placement_a_new_rank_and_wins_in_a_row_and_its_rival_is_the_rank() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    let mut play = |wait| {
        let summary = rig.enter(Contest::Ladder).finish_after(wait).summary();
        let Some(Standing::Rating { before, .. }) = summary.standing else { panic!("no rating") };
        assert_eq!(rig.resource::<Theme>().persona, Some(Persona::Rank(Rank::of(before))));
        summary.moment
    };
    let placed = [None, None, None, None, Some(Achievement::Placed(Rank::Scout))];
    assert_eq!([12.0; 5].map(&mut play), placed);
    let onward = [None, Some(Achievement::Promoted(Rank::Dash)), None, None, None, Some(Achievement::WinsRunning(3))];
    assert_eq!([0.0, 0.0, 30.0, 0.0, 0.0, 0.0].map(play), onward);
}

#[test]
fn only_the_first_daily_finish_of_a_day_celebrates_the_streak() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    let moments =
        [1, 2, 2, 4].map(|day| rig.enter(Contest::Daily(date(2027, 3, day))).finish_after(0.0).summary().moment);
    assert_eq!(moments, [Some(1), Some(2), None, Some(1)].map(|days| days.map(Achievement::DaysRunning)));
}

#[test]
fn the_card_waits_for_a_loser_who_runs_on_and_for_a_time_that_counts() {
    let mut rig = Rig::racing(MatchOptions { robot_speed: Speed::FASTEST, ..on_maze("S........G") }, 10);
    for _ in 0..4 {
        assert!(!rig.tap(&[RIGHT]).wait(0.5).is_card_shown());
    }
    assert_eq!((*rig.resource::<Phase>(), rig.wait(1.0).is_card_shown()), (Phase::Overtime, true));
    assert!(rig.tap(&[RIGHT]).frames(1).is_card_shown() && !rig.shortcut(KeyCode::Enter).is_card_shown());

    rig.enter(Contest::Ladder).wait_for_outcome();
    assert!(!rig.wait(5.0).is_card_shown() && rig.finish().is_card_shown());
}

#[test]
fn the_robot_looks_and_talks_the_same_on_the_right_route_and_the_wrong_one_and_reacts_to_the_verdict() {
    let race = |key| {
        let corridor = format!("{0}S{0}G", ".".repeat(20));
        let mut rig =
            Rig::racing(MatchOptions { robot_speed: Speed::STROLL, seed: "face".into(), ..on_maze(&corridor) }, 10);
        let look = |_| {
            (
                *rig.tap(&[key]).wait(1.0).get::<Face, Robot>(),
                [rig.hud().player.face, rig.hud().rival.face],
                rig.hud().rival.line,
            )
        };
        ((0..15).map(look).collect::<Vec<_>>(), rig)
    };
    let (ahead, mut winner) = race(RIGHT);
    let (astray, mut loser) = race(LEFT);
    assert!(ahead == astray && ahead[10].2.is_some() && ahead[5].2.is_none());

    let faces = |rig: &mut Rig| [*rig.frames(1).get::<Face, Viewpoint>(), *rig.get::<Face, Robot>()];
    assert_eq!(faces(winner.finish()), [Face::Glad, Face::Worried]);
    assert_eq!(faces(loser.wait(7.0)), [Face::Worried, Face::Glad]);
}

#[test]
fn after_a_pause_time_stands_for_a_short_countdown_and_a_key_held_through_it_counts() {
    let mut rig = Rig::racing(on_maze("S..........G"), 20);
    let paused_at = rig.wait(0.5).ask(Request::Pause).resource::<Clock>().race;
    rig.ask(Request::Resume).wait(0.5).shortcut(KeyCode::Escape).wait(3.0);
    assert!(rig.is_paused());

    rig.ask(Request::Resume).tap(&[RIGHT]).wait(1.0).press(RIGHT).wait(0.3);
    assert_eq!(*rig.resource::<State<RoundState>>(), RoundState::Resuming);
    assert_eq!((rig.resource::<Clock>().race, rig.path()), (paused_at, String::new()));
    assert!(rig.wait(1.0).path().len() > 3);
}

#[test]
fn the_hint_button_counts_as_help_and_does_nothing_on_the_ladder() {
    let mut rig = Rig::racing(on_maze("S...G"), 20);
    assert!(rig.ask(Request::Hint).resource::<Aids>().hint.is_some() && rig.hud().player.conduct.assisted);
    assert!(rig.enter(Contest::Ladder).wait_for_go().ask(Request::Hint).resource::<Aids>().hint.is_none());
}

#[test]
fn five_losses_on_one_maze_repeat_no_greeting_or_closing_line() {
    let mut rig = Rig::new(MatchOptions { best_of: BestOf::ONE, robot_speed: Speed::BLITZ, ..on_maze("S...G") }, 10);
    let mut said = BTreeSet::new();
    let mut listen =
        |rig: &mut Rig| said.insert(Words::default().says(RobotKind::Oracle, None, rig.hud().rival.line.unwrap()));
    for _ in 0..5 {
        assert!(listen(&mut rig), "a greeting was repeated");
        rig.wait_for_outcome();
        assert!(listen(rig.frames(1)), "a last word was repeated");
        rig.shortcut(KeyCode::KeyR);
    }
}
