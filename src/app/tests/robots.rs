//! Matches against the Learner and against programs.

use std::{fs, sync::Arc};

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    game::{Conduct, Course, LocalResult, MainRival, Mover, Round},
    matches::{self, DrawnByProgram, ProgramFailed},
    maze::{Board, Cell},
    program::Fault,
    records::{Replay, standings},
    screens::{menu, round::Request},
    search::Memory,
    setup::{BestOf, MatchOptions, RobotKind, Speed},
    storage::{Profile, ReplayFile},
    view::Aids,
};

fn against_the_learner() -> MatchOptions {
    MatchOptions { robot: RobotKind::Learner, seed: "lessons".into(), best_of: BestOf::THREE, ..default() }
}

/// Returns a match against a shell script, in which `ask` sends a command and waits for its answer.
fn against(script: &str) -> MatchOptions {
    let program = format!("sh -c 'ask() {{ echo $*; read answer; }}; {script}'");
    MatchOptions { robot: RobotKind::Program, program, robot_speed: Speed::RUN, ..on_maze(FIELD) }
}

impl Rig {
    fn memory(&self) -> Memory {
        self.resource::<Round>().setup.seats[1].memory.clone()
    }

    fn board(&self) -> Arc<Board> {
        Arc::clone(self.resource::<Course>())
    }

    /// Saves the round so far to a file. Returns the replay that is read back, and the file's text.
    fn stored_replay(&self) -> (Replay, String) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("run.json");
        matches::replay_so_far(self.app.world()).unwrap().save_as_challenge(&path).unwrap();
        (ReplayFile::load(&path).unwrap().replay, fs::read_to_string(path).unwrap())
    }

    /// Runs frames until `is_done`, and sleeps between them, because a program runs in real time.
    fn wait_for_the_program(&mut self, is_done: impl Fn(&World) -> bool) -> &mut Self {
        self.wait_until(|world| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            is_done(world)
        })
    }
}

#[test]
fn the_learner_keeps_its_maze_and_all_of_a_run_that_was_cut_short_until_a_rematch() {
    let mut rig = Rig::racing(against_the_learner(), 30);
    let board = rig.board();
    let whole_run = Memory::default().after_a_run(&board, board.start());
    rig.finish().wait_until(|world| world.resource::<Aids>().lesson);
    assert!(rig.robot_moves() < whole_run.attempts[0] && !rig.resource::<Aids>().route);
    assert_eq!(rig.summary().attempts.as_ref(), Some(&whole_run.attempts));

    rig.shortcut(KeyCode::Enter).wait_for_go();
    assert_eq!((rig.board(), rig.memory()), (Arc::clone(&board), whole_run.clone()));
    assert!(rig.finish().frames(2).resource::<Aids>().route);
    let (replay, _) = rig.stored_replay();
    assert_eq!((&replay.round.setup.seats[1].memory, replay.rerun()), (&whole_run, replay.verdict.clone()));

    rig.shortcut(KeyCode::Enter).wait_for_go();
    assert!(rig.board() != board && rig.memory() == Memory::default());
}

#[test]
fn a_continued_learner_walks_the_run_that_its_memory_predicts() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.begin(against_the_learner()).wait_for_go().finish().shortcut(KeyCode::Enter).wait_for_go();
    let board = rig.board();
    let second_run = rig.memory().after_a_run(&board, board.start());
    rig.ask(Request::SetRobotSpeed(Speed::FASTEST)).wait(1.0).close_window();
    drop(rig);

    let mut rig = Rig::at_home(home.path(), 30);
    let outcome = rig.act(menu::Action::Continue).frames(5).resume().wait_for_outcome();
    assert_eq!((outcome.local_result(), outcome.rival_moves), (LocalResult::Lost, second_run.attempts[1]));
    assert_eq!(rig.shortcut(KeyCode::Enter).wait_for_go().memory(), second_run);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_moves_at_the_robots_speed_and_its_replay_has_the_moves_and_no_command() {
    let script = "echo setText 0 0 here; ask turnRight; ask moveForward 2; ask ackReset; \
                  ask turnRight; ask moveForward 11; ask turnRight; ask moveForward 3";
    let mut rig = Rig::new(against(script), 30);
    rig.wait_for_the_program(|world| world.resource::<DrawnByProgram>().texts.contains_key(&Cell::new(0, 3)));
    assert_eq!(rig.get::<Mover, MainRival>().cell(), Cell::new(0, 0));
    let outcome = rig.wait_for_the_program(World::contains_resource::<crate::game::Outcome>).wait_for_outcome();
    assert_eq!((outcome.local_result(), outcome.rival_moves), (LocalResult::Lost, 16));
    assert!(outcome.time >= Speed::RUN.time_for(16));

    let (replay, file) = rig.finish().stored_replay();
    assert!(replay.rerun() == replay.verdict && !file.contains("moveForward") && replay.code().is_none());
    let profile = rig.resource::<Profile>();
    assert!(profile.suspended.is_empty() && standings::wins(&profile.records).is_empty());
    assert!(rig.resource::<Conduct>().practice);
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_crashes_loses_and_its_replay_says_the_same() {
    let mut rig = Rig::new(against("ask turnRight; ask moveForward; echo boom >&2; exit 9"), 30);
    let outcome = rig.wait_for_the_program(World::contains_resource::<ProgramFailed>).wait_for_outcome();
    let failure = rig.resource::<ProgramFailed>();
    assert_eq!(
        (&failure.fault, &failure.last_lines[..]),
        (&Fault::Ended("exit status: 9".into()), &["boom".into()][..])
    );
    assert_eq!((outcome.local_result(), outcome.rival_moves), (LocalResult::Won, 1));
    let (replay, _) = rig.stored_replay();
    assert_eq!(replay.rerun(), replay.verdict);
}

#[cfg(target_os = "linux")]
#[test]
fn a_silent_program_holds_up_no_frame_and_ends_with_its_round() {
    let folder = TempDir::new().unwrap();
    let pid_file = folder.path().join("pid");
    let is_alive =
        |pid: &str| fs::read_to_string(format!("/proc/{pid}/status")).is_ok_and(|status| !status.contains("zombie"));
    let endings: [fn(&mut Rig) -> &mut Rig; 3] =
        [Rig::finish, |rig| rig.ask(Request::Restart), |rig| rig.ask(Request::QuitToMenu)];
    for end in endings {
        let mut rig = Rig::racing(against(&format!("echo $$ >> {}; exec sleep 600", pid_file.display())), 30);
        rig.wait_for_the_program(|_| fs::read(&pid_file).is_ok_and(|pid| !pid.is_empty()));
        let pid = fs::read_to_string(&pid_file).unwrap();
        assert!(is_alive(pid.trim()) && !rig.app.world().contains_resource::<ProgramFailed>());
        end(&mut rig).wait_for_the_program(|_| !is_alive(pid.trim()));
        drop(rig);
        fs::remove_file(&pid_file).unwrap();
    }
}
