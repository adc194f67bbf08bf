//! The Lab's dealings with files, races and quitting.

use std::{fs, path::Path};

use bevy::prelude::*;

use super::rig::*;
use crate::{
    game::Course,
    lab::{Edit, Example},
    maze::{Board, Cell, Size},
    screens::{
        Screen,
        files::{self, FileChoice},
        lab::{Action, Lab, draw::Unsaved},
        menu,
        round::Request,
    },
    setup::Mode,
};

fn edited_lab() -> Rig {
    let mut rig = Rig::new(default(), 30);
    rig.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::Lab);
    rig.frames(1).act(Action::Edit(vec![Edit::Block { cell: Cell::new(3, 0), solid: true }]));
    rig
}

impl Rig {
    fn lab_maze(&self) -> Board {
        Board::clone(self.resource::<Lab>().document.maze())
    }

    pub fn type_path(&mut self, path: &Path) -> &mut Self {
        self.app.world_mut().resource_mut::<FileChoice>().picker.path = path.display().to_string();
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

    rig.act(Action::Save).type_path(&path).act(files::draw::Action::Confirm);
    assert_eq!((rig.screen(), fs::read_to_string(&path).unwrap()), (Screen::Files, "precious".into()));
    rig.type_path(&folder.path().join("missing/mine.txt")).act(files::draw::Action::Confirm);
    assert!(rig.resource::<FileChoice>().picker.problem.as_ref().unwrap().contains("cannot be written"));
    rig.type_path(&path).act(files::draw::Action::Confirm).act(Action::Load(Example::Field));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "no temporary file is left");
    assert_eq!(rig.lab_maze(), Example::Field.maze());

    rig.act(Action::Open).type_path(&path).act(files::draw::Action::Look);
    assert_eq!((rig.act(files::draw::Action::Confirm).lab_maze(), rig.screen()), (edited, Screen::Lab));
}

#[test]
fn the_labs_maze_can_be_raced_and_chased_in_unless_it_has_no_route() {
    let mut rig = edited_lab();
    let edited = rig.lab_maze();
    for mode in [Mode::Race, Mode::Chase] {
        assert_eq!(***rig.act(Action::Play(mode)).resource::<Course>(), edited);
        assert_eq!(rig.ask(Request::QuitToMenu).screen(), Screen::Lab);
    }
    rig.act(Action::Edit(vec![Edit::Block { cell: Cell::new(3, 4), solid: true }])).act(Action::Play(Mode::Race));
    assert_eq!(rig.resource::<Lab>().notice.as_deref(), Some("No route leads from the start to the exit."));
}

#[test]
fn unsaved_work_is_back_after_the_game_was_ended_without_asking_until_it_is_discarded() {
    let home = tempfile::tempdir().unwrap();
    let launch = || {
        let mut rig = Rig::at_home(home.path(), 30);
        rig.act(menu::Action::OpenLab);
        rig
    };
    let edited = launch().act(Action::Edit(vec![Edit::Block { cell: Cell::new(3, 0), solid: true }])).lab_maze();
    drop(Rig::at_home(home.path(), 30));
    assert_eq!(launch().lab_maze(), edited);

    let mut rig = launch();
    assert!(rig.lab_maze() == edited && rig.resource::<Lab>().document.has_unsaved_work());
    rig.close_window().act(Unsaved::Discard);
    assert_eq!(launch().lab_maze(), Example::Textbook.maze());
}

#[test]
fn the_searches_of_a_large_maze_take_many_frames_and_can_be_stopped() {
    let mut rig = edited_lab();
    let sealed_in = [(0, 2), (2, 2), (1, 1), (1, 3)].map(|(x, y)| Edit::Block { cell: Cell::new(x, y), solid: true });
    rig.act(Action::Resize(Size::new(100, 100).unwrap()));
    rig.be_impatient().act(Action::Edit(sealed_in.into()));
    let state = |rig: &mut Rig| {
        let playback = &rig.resource::<Lab>().playback;
        (playback.position(), playback.progress().is_some(), playback.has_ended())
    };
    assert_eq!(state(rig.frames(1)), (2000, true, false));
    assert_eq!(state(rig.act(Action::Seek(2000)).frames(3)), (2000, false, false));
    assert!(matches!(state(rig.act(Action::Seek(usize::MAX)).frames(8)), (9900.., false, true)));
}
