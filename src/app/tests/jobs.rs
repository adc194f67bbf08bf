//! Slow work leaves the frames running, and can be cancelled.

use std::{fs, sync::mpsc};

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    editing::Edit,
    game::{Clock, LocalResult},
    jobs::{self, ProgressReporter, Step},
    matches::Series,
    maze::{Board, Cell, Size},
    screens::{
        Screen,
        files::{FilePickerState, PickFile, draw::Action},
        loading::CancelJob,
        replay,
        workshop::{DocumentAction, Workshop},
    },
    setup::{MatchOptions, Speed, Ticks},
    storage::Profile,
    words::Toasts,
};

#[derive(Event)]
struct WorkDone;

#[derive(Resource)]
struct Finished;

#[test]
fn a_job_runs_behind_the_loading_screen_and_nothing_comes_of_one_that_is_cancelled() {
    for is_cancelled in [false, true] {
        let home = TempDir::new().unwrap();
        let mut rig = Rig::at_home(home.path(), 30);
        let (release, released) = mpsc::channel::<()>();
        let (tell, is_wanted) = mpsc::channel();
        let work = move |reporter: &ProgressReporter| {
            _ = released.recv();
            tell.send(reporter.report(Step::Reading)).unwrap();
            WorkDone
        };
        rig.app.add_observer(|_: On<WorkDone>, mut commands: Commands| commands.insert_resource(Finished));
        jobs::run(Step::Reading, work).apply(rig.zero_frame_budget().app.world_mut());
        assert_eq!(rig.frames(10).screen(), Screen::Loading);
        if is_cancelled {
            rig.act(CancelJob);
        }
        drop(release);
        assert_eq!(is_wanted.recv(), Ok(!is_cancelled));
        assert_eq!(
            rig.wait_for_screen(Screen::Menu).frames(5).app.world().contains_resource::<Finished>(),
            !is_cancelled
        );
    }
}

#[test]
fn a_large_file_is_previewed_in_the_background() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("floor.txt");
    fs::write(&path, format!("S{}\n{}", ".".repeat(999), format!("{}\n", "G".repeat(1000)).repeat(999))).unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.zero_frame_budget().act(PickFile::MazeToPlay).type_path(&path).act(Action::Look);
    assert_eq!(rig.screen(), Screen::Loading);
    let picker = &rig.wait_for_screen(Screen::Files).resource::<FilePickerState>().picker;
    assert_eq!(picker.preview.as_ref().unwrap().cost, Some(1));
}

#[test]
fn closing_the_window_while_the_next_round_loads_keeps_the_match() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 10);
    rig.begin(MatchOptions { size: Size::SMALL, robot_speed: Speed::FASTEST, ..default() }).wait_for_outcome();
    let huge = MatchOptions { size: Size::new(1000, 1000).unwrap(), ..default() };
    rig.app.world_mut().resource_mut::<Series>().setup.mazes = huge.setup().mazes;
    assert_eq!(rig.zero_frame_budget().shortcut(KeyCode::Enter).screen(), Screen::Loading);
    rig.close_window();

    let mut again = Rig::at_home(home.path(), 10);
    assert_eq!(again.continue_match().resource::<Series>().score.results(), [LocalResult::Lost]);
}

#[test]
fn seeking_goes_on_over_many_frames_until_it_arrives_or_is_stopped() {
    let mut rig = Rig::racing(MatchOptions { size: Size::SMALL, ..MatchOptions::single_round() }, 10);
    rig.wait(5.0).finish().shortcut(KeyCode::KeyB).act(replay::draw::Action::Pause).zero_frame_budget();
    let start = rig.resource::<Clock>().total;
    let played = |rig: &mut Rig| (rig.resource::<Clock>().total - start).0;
    let seek = replay::draw::Action::Seek(start + Ticks(50));

    assert_eq!(played(rig.act(seek).frames(9)), 10);
    assert_eq!(played(rig.act(replay::draw::Action::StopSeeking).frames(9)), 10);
    assert_eq!(played(rig.act(seek).frames(99)), 50);
}

#[test]
fn a_match_that_is_still_catching_up_does_not_replace_its_save() {
    let home = TempDir::new().unwrap();
    let left_at = Rig::at_home(home.path(), 10).begin(default()).wait(5.0).resource::<Clock>().total;
    let mut rig = Rig::at_home(home.path(), 10);
    assert!(rig.zero_frame_budget().continue_match().resource::<Clock>().total < left_at);
    assert_eq!(rig.resource::<Profile>().suspended[0].replay.log.length, left_at);
    assert_eq!(rig.wait(10.0).resource::<Clock>().total, left_at);
    assert!(rig.is_paused() && rig.events().is_empty());
}

#[test]
fn a_file_reader_that_panics_neither_ends_the_game_nor_loses_an_unsaved_drawing() {
    for is_slow in [false, true] {
        let mut rig = Rig::new(default(), 30);
        rig.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Lab);
        rig.frames(1).edit(vec![Edit::Hole { cell: Cell::new(3, 0), is_hole: true }]);
        let drawing = Board::clone(rig.resource::<Workshop>().document.maze());
        assert_eq!(rig.act(DocumentAction::Open).screen(), Screen::Files);

        let (release, released) = mpsc::channel::<()>();
        let faulty_reader = move |_: &ProgressReporter| -> WorkDone {
            if is_slow {
                _ = released.recv();
            }
            panic!("this reader has a fault");
        };
        if is_slow {
            rig.zero_frame_budget();
        }
        jobs::run(Step::Reading, faulty_reader).apply(rig.app.world_mut());
        assert_eq!(rig.frames(2).screen(), if is_slow { Screen::Loading } else { Screen::Files });
        drop(release);

        let warnings = rig.wait_for_screen(Screen::Files).resource::<Toasts>().texts();
        assert!(warnings.iter().any(|warning| warning.contains("a fault in the game")), "{warnings:?}");
        assert_eq!(rig.act(Action::Cancel).screen(), Screen::Lab);
        let document = &rig.resource::<Workshop>().document;
        assert!(document.has_unsaved_work());
        assert_eq!(**document.maze(), drawing);
    }
}
