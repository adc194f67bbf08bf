//! Tests of the Lab: opening and saving files, and quitting with unsaved work.

use std::{fs, path::Path};

use bevy::prelude::*;

use super::rig::*;
use crate::{
    editing::{Change, Edit, Inspection},
    formats::{self, Format},
    lab::Example,
    maze::{Board, Cell, Direction, Emblem, Size, Tile},
    screens::{
        Screen,
        files::{self, FilePickerState},
        lab::{Action, AgentCommand, Lab, Subject},
        menu,
        workshop::{DocumentAction, Unsaved, Workshop},
    },
};

fn edited_lab() -> Rig {
    let mut rig = Rig::new(default(), 30);
    rig.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Lab);
    rig.frames(1).edit(vec![Edit::Hole { cell: Cell::new(3, 0), is_hole: true }]);
    rig
}

impl Rig {
    pub fn change(&mut self, change: Change) -> &mut Self {
        self.act(DocumentAction::Change(change))
    }

    pub fn edit(&mut self, edits: Vec<Edit>) -> &mut Self {
        self.change(Change::Edits(edits))
    }

    pub fn lab_maze(&self) -> Board {
        Board::clone(self.resource::<Workshop>().document.maze())
    }

    pub fn type_path(&mut self, path: &Path) -> &mut Self {
        self.app.world_mut().resource_mut::<FilePickerState>().picker.path = path.display().to_string();
        self
    }
}

#[test]
fn unsaved_work_is_kept_until_it_is_saved_or_discarded() {
    let mut rig = edited_lab();
    let edited = rig.lab_maze();
    assert_eq!(rig.act(Action::Load(Example::Trap)).act(Unsaved::Cancel).lab_maze(), edited);
    assert_eq!(rig.act(Action::Load(Example::Trap)).lab_maze(), edited);
    assert_eq!(rig.act(Unsaved::Discard).lab_maze(), Example::Trap.maze());
}

#[test]
fn closing_the_window_asks_first_and_quits_once_the_maze_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    let mut rig = edited_lab();
    rig.act(Action::Leave).close_window();
    assert_eq!((rig.frames(2).screen(), rig.app.should_exit()), (Screen::Lab, None));

    rig.act(Unsaved::Save).type_path(&path).act(files::draw::Action::Confirm);
    assert_eq!(rig.app.should_exit(), Some(AppExit::Success));
    assert!(fs::read_to_string(path).unwrap().starts_with("...#...\n"));
}

#[test]
fn saving_asks_before_it_replaces_a_file_and_the_file_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    fs::write(&path, "precious").unwrap();
    let mut rig = edited_lab();
    let edited = rig.lab_maze();

    rig.act(DocumentAction::SaveAs).type_path(&path).act(files::draw::Action::Confirm);
    assert_eq!((rig.screen(), fs::read_to_string(&path).unwrap()), (Screen::Files, "precious".into()));
    rig.type_path(&folder.path().join("missing/mine.txt")).act(files::draw::Action::Confirm);
    assert!(rig.resource::<FilePickerState>().picker.problem.as_ref().unwrap().contains("cannot be written"));
    rig.type_path(&path).act(files::draw::Action::Confirm).act(Action::Load(Example::Field));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "no temporary file is left");
    assert_eq!(rig.lab_maze(), Example::Field.maze());

    assert_eq!(rig.act(DocumentAction::Open).resource::<FilePickerState>().picker.recent, std::slice::from_ref(&path));
    rig.type_path(&path).act(files::draw::Action::Look);
    assert_eq!((rig.act(files::draw::Action::Confirm).lab_maze(), rig.screen()), (edited, Screen::Lab));
}

#[test]
fn unsaved_work_is_back_after_the_game_was_ended_without_asking_until_it_is_discarded() {
    let home = tempfile::tempdir().unwrap();
    let launch = || {
        let mut rig = Rig::at_home(home.path(), 30);
        rig.act(menu::Action::OpenLab);
        rig
    };
    let edited = launch().edit(vec![Edit::Hole { cell: Cell::new(3, 0), is_hole: true }]).lab_maze();
    drop(Rig::at_home(home.path(), 30));
    assert_eq!(launch().lab_maze(), edited);

    let mut rig = launch();
    assert!(rig.lab_maze() == edited && rig.resource::<Workshop>().document.has_unsaved_work());
    rig.close_window().act(Unsaved::Discard);
    assert_eq!(launch().lab_maze(), Example::Textbook.maze());
}

#[test]
fn the_searches_of_a_large_maze_take_many_frames_and_can_be_stopped() {
    let mut rig = edited_lab();
    let sealed_in = [(0, 2), (2, 2), (1, 1), (1, 3)].map(|(x, y)| Edit::Hole { cell: Cell::new(x, y), is_hole: true });
    rig.act(Action::Seek(usize::MAX)).act(Action::Resize(Size::new(100, 100).unwrap()));
    rig.zero_frame_budget().edit(sealed_in.into());
    let state = |rig: &mut Rig| {
        let playback = &rig.resource::<Lab>().playback;
        (playback.position(), playback.progress().is_some(), playback.has_ended())
    };
    assert_eq!(state(rig.frames(1)), (2000, true, false));
    assert_eq!(state(rig.act(Action::Seek(2000)).frames(3)), (2000, false, false));
    assert!(matches!(state(rig.act(Action::Seek(usize::MAX)).frames(8)), (9900.., false, true)));
}

fn paint(x: u32, y: u32, tile: Tile) -> Action {
    Change::Edits(vec![Edit::Tile { cell: Cell::new(x, y), tile }]).into()
}

#[test]
fn the_lab_warns_of_traps_and_saves_terrain_only_as_a_level() {
    let folder = tempfile::tempdir().unwrap();
    let inspection = |rig: &mut Rig| rig.frames(1).resource::<Lab>().playback.inspection.clone();
    let problem = |rig: &mut Rig| rig.resource::<FilePickerState>().picker.problem.clone().unwrap();
    let mut rig = edited_lab();
    rig.act(paint(0, 1, Tile::Arrow(Direction::North)));
    assert_eq!(inspection(&mut rig), Inspection::Sound);
    rig.act(paint(1, 0, Tile::Arrow(Direction::West)));
    rig.edit([(1, 1), (2, 0)].map(|(x, y)| Edit::Hole { cell: Cell::new(x, y), is_hole: true }).into());
    assert_eq!(inspection(&mut rig), Inspection::Traps(vec![Cell::new(0, 0), Cell::new(0, 1)]));

    let path = folder.path().join("for a friend.toml");
    let portal = Tile::Portal(Emblem::Circle);
    rig.act(paint(0, 0, portal)).act(paint(6, 0, portal)).act(DocumentAction::SaveAs).type_path(&path);
    rig.app.world_mut().resource_mut::<FilePickerState>().picker.format = Some(Format::Blocks);
    assert!(problem(rig.act(files::draw::Action::Confirm)).starts_with("Only a level") && !path.exists());
    rig.act(files::draw::Action::Cancel).act(DocumentAction::SaveAs).type_path(&path).act(files::draw::Action::Confirm);

    assert!(!rig.resource::<Workshop>().document.has_unsaved_work());
    let text = fs::read_to_string(path).unwrap();
    let opened = formats::read_board(text.as_bytes()).unwrap();
    assert!(text.contains("name = \"for a friend\"") && opened.tiles().eq(rig.lab_maze().tiles()));
    assert_eq!(rig.act(Action::Seek(usize::MAX)).resource::<Lab>().playback.wave_tally.route().unwrap().cost, 6);
}

#[test]
fn an_unsaved_level_comes_back_with_its_terrain_and_all_else_that_its_file_said() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("level.toml");
    let text = "format = \"maze-race-level\"\nversion = 1\nname = \"Mine\"\nspeed = 4\nmap = '''
+---+---+---+---+
| S   2   ~   G |
+---+---+---+---+
'''\n";
    fs::write(&path, text).unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::OpenLab).act(DocumentAction::Open).type_path(&path).act(files::draw::Action::Look);
    rig.act(files::draw::Action::Confirm).act(paint(2, 0, Tile::Ice));
    drop(rig);

    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::OpenLab).act(DocumentAction::Save);
    assert_eq!(fs::read_to_string(path).unwrap(), text.replace('~', "="));
}

#[test]
fn a_maze_opens_at_its_first_step_and_an_edit_keeps_the_step() {
    let mut rig = Rig::new(default(), 30);
    let state = |rig: &mut Rig| {
        let playback = &rig.frames(1).resource::<Lab>().playback;
        (playback.position(), playback.most_steps())
    };
    assert_eq!(state(rig.act(menu::Action::OpenLab)), (1, 29));
    assert_eq!(state(rig.act(Action::Seek(usize::MAX)).act(Action::Load(Example::Trap))), (1, 86));
    assert_eq!(state(rig.act(Action::Seek(5)).act(paint(0, 0, Tile::Mud))).0, 5);
}

#[test]
fn fast_forward_takes_many_frames_in_a_large_maze_and_can_be_stopped() {
    let mut rig = Rig::new(default(), 30);
    let state = |rig: &mut Rig| {
        let learning = rig.resource::<Lab>().learning.as_ref().unwrap();
        (learning.episodes.len(), learning.agent.episode.moves, learning.is_busy())
    };
    rig.act(menu::Action::OpenLab).act(Action::Show(Subject::Learning));
    assert_eq!(rig.lab_maze(), Example::Dyna.maze());
    assert_eq!(state(rig.act(Action::CommandAgent(AgentCommand::Episodes(50))).frames(40)), (50, 0, false));

    let far_away = Edit::MoveMark { from: Cell::new(8, 0), to: Cell::new(99, 99) };
    rig.act(Action::Resize(Size::new(100, 100).unwrap())).edit(vec![far_away]);
    rig.zero_frame_budget().act(Action::CommandAgent(AgentCommand::Episodes(50))).frames(3);
    let (episodes, moves, is_busy) = state(&mut rig);
    assert!(episodes == 0 && (600..2000).contains(&moves) && is_busy, "{moves}");
    assert_eq!(state(rig.act(Action::CommandAgent(AgentCommand::Episodes(0))).frames(3)), (0, moves, false));
}

#[test]
fn a_worksheet_is_saved_with_its_key_and_is_not_offered_under_open() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.svg");
    let mut rig = edited_lab();
    rig.act(DocumentAction::SaveAs).type_path(&path).app.world_mut().resource_mut::<FilePickerState>().picker.format =
        Some(Format::Worksheet);
    rig.act(files::draw::Action::Confirm);
    assert!(
        fs::read_to_string(path).unwrap().contains("Answer key")
            && rig.resource::<Workshop>().document.has_unsaved_work()
    );
    assert!(rig.act(DocumentAction::Open).resource::<FilePickerState>().picker.recent.is_empty());
}
