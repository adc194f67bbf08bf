//! Cmd+Q on macOS loses no work, although the game gets no chance to ask about it.

use super::rig::Rig;
use crate::{
    editing::Edit,
    game::Clock,
    maze::{Board, Cell},
    screens::{menu, workshop::Workshop},
};

/// Does what Bevy does when macOS ends the application: it clears the world, and runs no further frame.
/// The process then exits without dropping the app, so the tests keep the rig alive.
fn press_command_q(rig: &mut Rig) {
    rig.app.world_mut().clear_all();
}

#[test]
fn unsaved_work_in_the_lab_is_back_after_command_q() {
    let home = tempfile::tempdir().unwrap();
    let drawing = |rig: &Rig| Board::clone(rig.resource::<Workshop>().document.maze());
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::OpenLab).edit(vec![Edit::Hole { cell: Cell::new(3, 0), is_hole: true }]);
    let edited = drawing(&rig);
    press_command_q(&mut rig);

    let mut next_launch = Rig::at_home(home.path(), 30);
    next_launch.act(menu::Action::OpenLab);
    assert_eq!(drawing(&next_launch), edited);
    assert!(next_launch.resource::<Workshop>().document.has_unsaved_work());
}

#[test]
fn a_match_is_continued_from_its_last_tick_after_command_q() {
    let home = tempfile::tempdir().unwrap();
    let mut rig = Rig::at_home(home.path(), 30);
    rig.act(menu::Action::Play).wait_for_go().wait(0.5);
    let ticks = rig.resource::<Clock>().total;
    press_command_q(&mut rig);

    let mut next_launch = Rig::at_home(home.path(), 30);
    next_launch.act(menu::Action::Continue).frames(3);
    assert_eq!(next_launch.resource::<Clock>().total, ticks);
}
