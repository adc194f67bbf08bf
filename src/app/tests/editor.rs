//! Tests of the editor as a whole: test runs, the author's ghost, and saving.

use std::{fs, path::Path};

use bevy::prelude::*;
use tempfile::TempDir;

use super::rig::*;
use crate::{
    editing::{Change, Edit, Review},
    formats::{self, Hints},
    game::{self, Phase, Round},
    lab::Example,
    matches::Series,
    maze::{Cell, Emblem, Tile},
    records::standings::{PackProgress, Persona},
    screens::{
        Screen,
        editor::{self, Action},
        files::{self, FilePickerState},
        menu,
        round::Request,
        workshop::{DocumentAction, Unsaved, Workshop},
    },
    setup::{Level, LevelSetting, Mode, Pack, PackLevel, Speed, WorldName},
    storage::{PackKey, PackKind, Profile},
    view::Theme,
};

fn editor(home: &TempDir) -> Rig {
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::OpenEditor);
    rig
}

impl Rig {
    fn set(&mut self, setting: LevelSetting) -> &mut Self {
        self.change(Change::Set(setting))
    }

    fn lay(&mut self, x: u32, tile: Tile) -> &mut Self {
        self.edit(vec![Edit::Tile { cell: Cell::new(x, 0), tile }]).change(Change::EndStroke)
    }

    fn level(&self) -> Level {
        Level::clone(self.resource::<Workshop>().document.level())
    }

    fn save_as(&mut self, path: &Path) -> &mut Self {
        self.act(DocumentAction::SaveAs).type_path(path).act(files::draw::Action::Confirm)
    }

    fn reopen(&mut self, path: &Path) -> &mut Self {
        self.act(Action::Begin(editor::blank_level())).act(DocumentAction::Open).type_path(path);
        self.act(files::draw::Action::Look).act(files::draw::Action::Confirm)
    }

    fn question(&self) -> Option<String> {
        self.resource::<FilePickerState>().picker.problem.clone().filter(|_| self.screen() == Screen::Files)
    }
}

#[test]
fn a_test_run_uses_every_key_begins_within_a_second_and_leaves_the_history_alone() {
    let home = TempDir::new().unwrap();
    let mut rig = editor(&home);
    rig.set(LevelSetting::World(WorldName::Vault)).set(LevelSetting::Speed(Speed::RUN)).set(LevelSetting::Fog(true));
    rig.set(LevelSetting::Text("help", "Go".into())).lay(1, Tile::Mud).change(Change::Undo);
    assert_eq!(*rig.act(Action::TestRun).wait(0.7).resource::<Phase>(), Phase::Racing);
    let setup = rig.resource::<Series>().setup.clone();
    assert_eq!((setup.shown.fog, &setup.mazes.level().unwrap().help), (true, &rig.level().help));
    assert_eq!(rig.resource::<Round>().setup.rival_speed(), Some(Speed::RUN));
    assert_eq!(rig.resource::<Theme>().persona, Some(Persona::World(WorldName::Vault)));

    assert_eq!(rig.finish().frames(2).shortcut(KeyCode::Enter).screen(), Screen::Editor);
    assert_eq!(rig.change(Change::Redo).lab_maze().count(Tile::Mud), 1);
    let id = rig.change(Change::Undo).resource::<Workshop>().document.level().id();
    assert_eq!(PackProgress::of(&rig.resource::<Profile>().records).on(id).stars.count(), 0);
}

#[test]
fn only_a_win_without_help_makes_a_level_fit_to_share_and_its_ghost_survives_any_exit() {
    let home = TempDir::new().unwrap();
    let shareable = |rig: &Rig| Review::of(rig.resource::<Workshop>().document.level()).shareable();
    let mut rig = editor(&home);
    rig.act(Action::TestRun).wait_for_outcome();
    assert!(shareable(rig.finish().ask(Request::QuitToMenu)).is_none());
    assert!(
        shareable(rig.act(Action::TestRun).wait_for_go().shortcut(KeyCode::KeyH).win().ask(Request::QuitToMenu))
            .is_none()
    );
    rig.act(Action::TestRun).win();
    drop(rig);
    assert!(game::verify_authors_run(&shareable(&editor(&home)).unwrap().level, |_| true));
}

#[test]
fn a_level_that_is_kept_in_a_pack_needs_no_file_until_it_is_changed() {
    let home = TempDir::new().unwrap();
    let mut rig = editor(&home);
    rig.lay(1, Tile::Mud).act(Action::TestRun).win().ask(Request::QuitToMenu);
    let level = PackLevel::new(rig.level().into()).unwrap();
    rig.act(Action::StorePack(PackKey::random(PackKind::Own), Box::new(Pack::new("Mine", vec![level.into()]))));
    let begin_another = || Action::Begin(editor::blank_level());
    assert_eq!(rig.lay(2, Tile::Mud).act(begin_another()).lab_maze().count(Tile::Mud), 2);
    assert_eq!(rig.act(Unsaved::Cancel).change(Change::Undo).act(begin_another()).lab_maze().count(Tile::Mud), 0);
}

#[test]
fn a_level_that_cannot_be_played_says_why_and_stays_in_the_editor() {
    let home = TempDir::new().unwrap();
    let mut rig = editor(&home);
    rig.lay(1, Tile::Mud).set(LevelSetting::Mode(Mode::Chase)).act(Action::TestRun).frames(2);
    assert_eq!(
        (rig.screen(), rig.toasts().as_str()),
        (Screen::Editor, "Chase is played on plain floor, and this maze has terrain.")
    );
}

#[test]
fn blocks_with_mud_and_a_lone_portal_are_reopened_as_they_were_saved() {
    let home = TempDir::new().unwrap();
    let path = home.path().join("draft.toml");
    let mut rig = editor(&home);
    rig.act(Action::Begin(Example::Trap.maze().into())).lay(1, Tile::Mud).lay(2, Tile::Portal(Emblem::Circle));
    let saved = rig.set(LevelSetting::Text("chinese.name", "草稿 \"1\"".into())).save_as(&path).level();
    assert!(saved.board.is_made_of_blocks() && saved.board.flaw().is_some());
    assert_eq!(rig.reopen(&path).level(), saved);
    assert!(
        formats::read_bytes(&fs::read(&path).unwrap(), &Hints::default()).unwrap_err().to_string().contains("no twin")
    );
}

#[test]
fn ones_own_file_is_saved_with_one_key_and_any_other_case_is_asked_about_by_name() {
    let home = TempDir::new().unwrap();
    let [own, other] = ["own.toml", "other.toml"].map(|name| home.path().join(name));
    let mud_in = |path| fs::read_to_string(path).unwrap().matches('~').count();
    let mut rig = editor(&home);
    assert_eq!(rig.act(DocumentAction::Save).screen(), Screen::Files);
    rig.act(files::draw::Action::Cancel).save_as(&own).lay(1, Tile::Mud).act(DocumentAction::Save);
    assert_eq!((rig.screen(), mud_in(&own)), (Screen::Editor, 1));
    assert_eq!(
        (rig.reopen(&own).lay(2, Tile::Mud).act(DocumentAction::Save).screen(), mud_in(&own)),
        (Screen::Editor, 2)
    );

    fs::write(&other, "precious").unwrap();
    assert!(rig.save_as(&other).question().unwrap().starts_with("Another file"));
    fs::write(&own, fs::read_to_string(&own).unwrap().replace('~', "=")).unwrap();
    rig.act(files::draw::Action::Cancel).lay(3, Tile::Mud).act(DocumentAction::Save);
    assert!(rig.question().unwrap().contains("changed outside") && mud_in(&own) == 0);
    assert_eq!((rig.act(files::draw::Action::Confirm).screen(), mud_in(&own)), (Screen::Editor, 3));
    assert_eq!(fs::read_to_string(other).unwrap(), "precious");

    fs::write(&own, format!("{}# A comment\n", fs::read_to_string(&own).unwrap())).unwrap();
    assert_eq!(rig.reopen(&own).act(DocumentAction::Save).screen(), Screen::Files, "the comment would be lost");
}

#[test]
fn the_editor_and_the_lab_each_begin_with_their_own_maze_and_share_any_work() {
    let home = TempDir::new().unwrap();
    let mut rig = editor(&home);
    assert_eq!(rig.lab_maze(), *editor::blank_level().board);
    assert_eq!(rig.act(Action::Leave).act(menu::Action::OpenLab).lab_maze(), Example::Textbook.maze());
    let drawn = rig.act(menu::Action::OpenEditor).lay(1, Tile::Ice).lab_maze();
    assert_eq!(rig.act(Action::Leave).act(menu::Action::OpenLab).lab_maze(), drawn);
}
