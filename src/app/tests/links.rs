//! Tests of opening the links that have a code or a short challenge after their `#`.

use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::Round,
    generate::Seed,
    matches::{self, runs::LiveRun},
    records::Replay,
    rush::RunCode,
    screens::{Screen, links::OpenLink, menu},
    settings::Settings,
    setup::{Challenge, MatchOptions, Run, Speed, Ticks},
    words::Toasts,
};

fn finished_round() -> Replay {
    let mut rig = Rig::racing(MatchOptions::default(), 10);
    rig.wait(1.0).finish().wait_for_outcome();
    matches::replay_so_far(rig.app.world()).unwrap()
}

fn opened(home: &TempDir, text: impl ToString) -> Rig {
    let mut rig = Rig::at_home(home.path(), 10);
    rig.act(OpenLink(text.to_string())).frames(2);
    rig
}

#[test]
fn a_link_opens_its_maze_or_its_run() {
    let home = TempDir::new().unwrap();
    let replay = finished_round();
    assert_eq!(opened(&home, replay.code().unwrap()).resource::<Round>().board, replay.round.board);
    let rig = opened(&home, RunCode { seed: Seed(7), speed: Speed::JOG });
    assert_eq!(rig.resource::<LiveRun>().record.setup.seed, Seed(7));
}

#[test]
fn a_challenge_is_raced_from_a_link_and_from_the_field_for_a_code() {
    let home = TempDir::new().unwrap();
    let replay = finished_round();
    let challenge = Challenge::new(replay.code().unwrap(), &replay.as_ghost().unwrap()).unwrap();
    assert_eq!(opened(&home, &challenge).wait_for_outcome().time, replay.finish().unwrap());

    let mut rig = Rig::at_home(home.path(), 10);
    let mut options = rig.resource::<Settings>().options.clone();
    let message = format!("I ran https://localhost/maze/#{challenge} in 0:12.00.");
    let race = menu::Menu::default().enter_code(message, &mut options).unwrap();
    assert_eq!(rig.act(race).wait_for_outcome().time, replay.finish().unwrap());
}

#[test]
fn a_link_that_is_cut_off_or_lies_about_its_time_is_refused_with_the_cause() {
    let home = TempDir::new().unwrap();
    let replay = finished_round();
    let run = replay.as_ghost().unwrap();
    let challenge = |run: &Run| Challenge::new(replay.code().unwrap(), run).unwrap().to_string();
    let too_good = Run { finish: run.finish - Ticks(1), ..run.clone() };
    let warning_for = |text: &str| {
        let rig = opened(&home, text);
        assert_eq!(rig.screen(), Screen::Menu);
        rig.resource::<Toasts>().texts().concat()
    };
    assert!(warning_for(&challenge(&run)[..60]).contains("cut off"));
    assert!(warning_for("hello").contains("20 letters"));
    assert_eq!(warning_for(&challenge(&too_good)), crate::words::Words::default().get("false-ghost"));
}

#[test]
fn a_challenge_that_a_phone_has_made_is_raced_on_the_desktop() {
    let home = TempDir::new().unwrap();
    let mut rig = opened(&home, include_str!("../../../tests/fixtures/short-challenge.txt"));
    assert_eq!(rig.wait_for_outcome().time, Ticks(1294));
}
