//! Tests that R always runs the same maze again, and that leaving a replay leads back to its result.

use bevy::prelude::{KeyCode::*, *};
use jiff::civil::date;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Clock, Conduct, Course, LocalResult, Outcome, Phase},
    matches::{MatchEvent, Series, StartMatch},
    maze::Size,
    records::{Contest, Fingerprint, standings::Ladder},
    screens::{
        Screen, menu, replay,
        round::{CardIsUp, Request},
    },
    setup::{BestOf, MatchOptions, Mode, Party, RobotKind, Speed, Ticks},
};

const DAY: Contest = Contest::Daily(date(2027, 1, 31));

fn quick_match(best_of: BestOf) -> MatchOptions {
    MatchOptions { best_of, size: Size::SMALL, robot_speed: Speed::BLITZ, ..default() }
}

impl Rig {
    /// Waits until the round is lost and its result is shown.
    fn lose(&mut self) -> &mut Self {
        assert_eq!(self.wait_for_outcome().local_result(), LocalResult::Lost);
        self.wait(1.5)
    }

    /// Presses R, and checks that the same maze is about to start as practice.
    fn run_again(&mut self) -> &mut Self {
        let maze = Fingerprint::of(self.resource::<Course>());
        self.shortcut(KeyR);
        assert_eq!((self.screen(), *self.resource::<Phase>()), (Screen::Round, Phase::Countdown));
        assert_eq!(Fingerprint::of(self.resource::<Course>()), maze);
        assert!(self.resource::<Clock>().countdown <= Ticks::from_millis(1000));
        assert!(self.resource::<Conduct>().practice);
        self
    }

    fn winners(&self) -> Vec<LocalResult> {
        self.resource::<Series>().score.results()
    }
}

#[test]
fn r_runs_the_maze_again_in_a_race_in_the_pause_and_after_any_result() {
    for best_of in [BestOf::ONE, BestOf::THREE] {
        let mut rig = Rig::racing(quick_match(best_of), 30);
        rig.wait(0.5).run_again().wait_for_go().wait(0.5).shortcut(Escape).run_again();
        rig.lose().run_again().wait_for_go().finish().run_again();
    }
    Rig::racing(MatchOptions { mode: Mode::Chase, ..quick_match(BestOf::THREE) }, 10).lose().run_again();
}

#[test]
fn a_lost_round_stays_lost_however_its_maze_is_run_again() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.begin(quick_match(BestOf::THREE)).lose().run_again().wait_for_go().finish();
    assert_eq!((rig.winners(), rig.records().len()), (vec![LocalResult::Lost], 2));
    rig.run_again().wait_for_go().close_window();

    let mut again = Rig::at_home(home.path(), 30);
    assert_eq!(again.continue_match().winners(), [LocalResult::Lost]);
    again.resume().run_again().shortcut(Enter);
    assert_eq!((again.resource::<Series>().round, again.resource::<Conduct>().practice), (2, false));
    assert!(again.resource::<Clock>().countdown > Ticks::from_millis(2000));
}

#[test]
fn the_end_of_a_match_is_announced_once_and_escape_pauses_an_extra_run() {
    let mut rig = Rig::new(quick_match(BestOf::THREE), 10);
    rig.lose().shortcut(Enter).lose().run_again().wait_for_go();
    assert!(rig.shortcut(Escape).is_paused());
    let events = rig.resume().lose().events();
    assert_eq!(events.iter().filter(|event| matches!(event, MatchEvent::MatchFinished { .. })).count(), 1);
}

#[test]
fn a_rated_maze_can_be_run_again_only_once_its_time_is_set_and_that_changes_no_rating() {
    for contest in [Contest::Ladder, DAY] {
        let home = TempDir::new().unwrap();
        let mut rig = Rig::at_home(home.path(), 10);
        assert_eq!(*rig.enter(contest).lose().shortcut(KeyR).resource::<Phase>(), Phase::Overtime);
        let ladder = Ladder::of(rig.finish().records());

        rig.run_again().wait_for_go().wait(0.5).run_again().wait_for_go().finish();
        assert_eq!((Ladder::of(rig.records()), rig.records().len()), (ladder, 2));
        assert!(rig.last_replay().verified_record().is_some());
    }
}

#[test]
fn in_a_party_r_works_on_the_result_and_not_in_the_race() {
    let party = Some(Party::on_one_keyboard(2, 1, RobotKind::Oracle, Speed::BLITZ));
    let mut rig = Rig::new(default(), 10);
    rig.act(StartMatch { contest: Contest::Party, options: MatchOptions { party, ..quick_match(BestOf::THREE) } });
    assert_eq!(*rig.wait_for_go().wait(0.5).shortcut(KeyR).resource::<Phase>(), Phase::Racing);
    rig.lose().shortcut(Enter).frames(1).run_again().lose().ask(Request::Proceed);
    assert_eq!(rig.resource::<Series>().score.wins_of(2), 1);
}

#[test]
fn back_from_a_replay_is_the_result_and_the_match_goes_on_from_there() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    let outcome = rig.begin(quick_match(BestOf::THREE)).lose().resource::<Outcome>().clone();
    assert_eq!(rig.shortcut(KeyB).wait(0.5).screen(), Screen::Replay);
    rig.flush_saves().forget_events();

    rig.act(replay::draw::Action::Leave).frames(3);
    assert_eq!((rig.screen(), rig.is_paused(), rig.resource::<CardIsUp>().0), (Screen::Round, false, true));
    assert_eq!((rig.resource::<Outcome>(), *rig.resource::<Phase>()), (&outcome, Phase::Over));
    assert_eq!(rig.events(), []);
    assert_eq!((rig.winners(), rig.records().len()), (vec![LocalResult::Lost], 1));
    assert_eq!(rig.shortcut(Enter).resource::<Series>().round, 2);

    let first_round = rig.ask(Request::QuitToMenu).records()[0].about.id;
    rig.act(menu::Action::Watch(first_round)).frames(2).act(replay::draw::Action::Leave);
    assert_eq!(rig.frames(1).screen(), Screen::Menu, "a replay from elsewhere leads back there");
}

#[test]
fn r_in_the_replay_of_a_result_runs_its_maze_again() {
    let mut rig = Rig::racing(quick_match(BestOf::THREE), 30);
    let maze = Fingerprint::of(rig.resource::<Course>());
    rig.lose().shortcut(KeyB).wait(0.5).shortcut(KeyR).wait(0.3);
    assert_eq!((rig.screen(), *rig.resource::<Phase>()), (Screen::Round, Phase::Countdown));
    assert_eq!((Fingerprint::of(rig.resource::<Course>()), rig.winners()), (maze, vec![LocalResult::Lost]));
}
