//! Files that are dropped on the window.

use std::{fs, path::Path};

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    formats::{Hints, Polarity},
    game::Round,
    maze::Cell,
    screens::workshop::{DocumentAction, Workshop},
    screens::{
        Screen,
        files::{FilePickerState, draw::Action},
        menu,
    },
    settings::Settings,
    setup::RobotKind,
    words::Words,
};

pub fn drop_file<'a>(rig: &'a mut Rig, path: &Path) -> &'a mut Rig {
    rig.app
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: path.into() });
    rig.frames(2)
}

#[test]
fn a_dropped_maze_is_previewed_played_and_remembered() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("misnamed.png");
    fs::write(&path, "[[0,0,0],[1,1,0]]").unwrap();
    let mut rig = Rig::at_home(home.path(), 30);

    let preview = drop_file(&mut rig, &path).resource::<FilePickerState>().picker.preview.as_ref().unwrap();
    assert_eq!(
        (preview.level.board.size().to_string(), preview.cost, preview.assumptions.len()),
        ("3x2".into(), Some(3), 2)
    );
    assert_eq!(rig.act(Action::Confirm).act(menu::Action::Play).resource::<Round>().shortest, 3);
    assert_eq!(drop_file(&mut rig, &path).screen(), Screen::Round, "a match is not interrupted");

    rig.flush_saves();
    assert_eq!(Rig::at_home(home.path(), 30).resource::<Settings>().recent_files, [path]);
}

#[test]
fn a_bad_file_is_explained_and_changes_nothing() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("twice.txt");
    fs::write(&path, "#####\n#S S#\n#####").unwrap();
    let mut rig = Rig::at_home(home.path(), 30);

    let problem = drop_file(&mut rig, &path).resource::<FilePickerState>().picker.problem.clone().unwrap();
    assert!(problem.contains("twice.txt: line 2, column 4: two starts"), "{problem}");
    assert_eq!((rig.act(Action::Cancel).screen(), rig.resource::<Settings>()), (Screen::Menu, &Settings::default()));
}

#[test]
fn an_ambiguous_matrix_is_previewed_and_played_with_the_players_corrections() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("rat.txt");
    fs::write(&path, "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n").unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    assert!(drop_file(&mut rig, &path).resource::<FilePickerState>().picker.preview.as_ref().unwrap().is_in_doubt);

    let hints = Hints { polarity: Polarity::Inverted, goal: Some(Cell::new(0, 3)), ..default() };
    rig.app.world_mut().resource_mut::<FilePickerState>().picker.corrections.hints = hints;
    let preview = rig.act(Action::Look).resource::<FilePickerState>().picker.preview.clone().unwrap();
    assert_eq!((preview.is_in_doubt, preview.route.len()), (false, 6));
    assert_eq!(rig.act(Action::Confirm).act(menu::Action::Play).resource::<Round>().shortest, 5);
}

#[test]
fn a_bad_file_is_explained_in_chinese_too() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("twice.txt");
    fs::write(&path, "#####\n#S S#\n#####").unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.frames(1).app.world_mut().resource_mut::<Words>().take_language_of(Words::chinese());

    let problem = drop_file(&mut rig, &path).resource::<FilePickerState>().picker.problem.clone().unwrap();
    assert!(problem.ends_with("twice.txt：第 2 行第 4 列：有两个起点：第一个在第 2 行第 2 列"), "{problem}");
}

#[test]
fn an_altered_replay_is_explained_in_chinese_too() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("edited.replay");
    fs::write(&path, r#"{"format":"maze-race-replay","version":1,"checksum":0,"replay":{}}"#).unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.frames(1).app.world_mut().resource_mut::<Words>().take_language_of(Words::chinese());

    let problem = drop_file(&mut rig, &path).resource::<FilePickerState>().picker.problem.clone().unwrap();
    assert!(problem.ends_with("edited.replay：回放被改动过：校验和不符"), "{problem}");
}

#[test]
fn nothing_is_saved_under_a_name_that_is_for_another_format() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("maze.pdf");
    let mut rig = Rig::at_home(home.path(), 30);
    rig.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Lab);
    rig.frames(1).act(DocumentAction::SaveAs).type_path(&path).act(Action::Confirm);

    let problem = rig.resource::<FilePickerState>().picker.problem.clone().unwrap();
    assert!(problem.contains(".pdf is for another format") && !path.exists(), "{problem}");
}

#[test]
fn the_lab_saves_a_bare_name_among_the_documents_and_remembers_the_full_path() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::OpenLab).act(DocumentAction::SaveAs);
    assert_eq!(Path::new(&rig.resource::<FilePickerState>().picker.path), home.path().join("maze.txt"));

    rig.type_path(Path::new("mine")).act(Action::Confirm).wait_for_screen(Screen::Lab);
    let saved = home.path().join("mine.txt");
    assert!(saved.is_file());
    assert_eq!(rig.resource::<Workshop>().document.work().path, Some(saved));
}

/// Cargo runs tests in the package's folder, which has the example program.
#[test]
fn a_program_is_remembered_with_full_paths() {
    let home = TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    let options = &mut rig.app.world_mut().resource_mut::<Settings>().into_inner().options;
    options.robot = RobotKind::Program;
    options.program = "python3 docs/flood_fill.py".into();

    let remembered = rig.act(menu::Action::Play).resource::<Settings>().options.program.clone();
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/flood_fill.py");
    assert!(remembered.contains(&*example.to_string_lossy()), "{remembered}");
}
