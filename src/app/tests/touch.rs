//! Tests of swiping, and of steering through a maze that is turned to fit a tall window.

use bevy::{
    input::touch::TouchPhase,
    prelude::*,
    window::{PrimaryWindow, WindowOccluded},
};

use super::rig::*;
use crate::{
    game::{Course, Mover, Phase, Steering, Viewpoint},
    input::Device,
    matches::{self, StartMatch},
    maze::{Cell, Direction, Direction::*},
    records::Contest,
    setup::{Controls, MatchOptions, Party, RobotKind, Speed},
    view::{Lens, Stage, Turn},
};

/// The corridor from the start winds to a fork at 2,1. From there, east leads to a dead end and south to the exit.
const WINDING: &str = "
    +-+-+-+-+-+
    |S  | | | |
    +-+ +-+-+-+
    | |       |
    +-+-+ +-+-+
    |G    | | |
    +-+-+-+-+-+";
/// The corridor leads east, and then turns back to a fork that has a way west.
const HAIRPIN: &str = "
    +-+-+-+-+-+
    |S        |
    +-+-+-+-+ +
    |         |
    +-+-+ +-+-+
    |G    | | |
    +-+-+-+-+-+";

impl Rig {
    /// Swipes in a direction on the screen, where north is up.
    fn swipe(&mut self, direction: Direction) -> &mut Self {
        let (right, down) = direction.offset();
        let from = Vec2::splat(200.0);
        let to = from + Vec2::new(right as f32, down as f32) * 50.0;
        for (phase, position) in [(TouchPhase::Started, from), (TouchPhase::Moved, to), (TouchPhase::Ended, to)] {
            let touch = TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id: 1 };
            self.app.world_mut().write_message(touch);
        }
        self.frames(1)
    }

    fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        let world = self.app.world_mut();
        let mut windows = world.query_filtered::<&mut Window, With<PrimaryWindow>>();
        windows.single_mut(world).unwrap().resolution.set(width, height);
        let whole = Rect::new(0.0, 0.0, width, height);
        world.insert_resource(Stage { open: whole, maze: whole });
        self.frames(2)
    }
}

#[test]
fn a_swipe_runs_round_the_bends_to_the_next_fork_or_dead_end() {
    for rate in FRAME_RATES {
        let mut rig = Rig::racing(on_maze(WINDING), rate);
        assert_eq!(rig.swipe(East).wait(2.0).path(), "RDR");
        assert_eq!(rig.swipe(East).wait(2.0).path(), "RDRRR");
    }
}

#[test]
fn an_early_swipe_is_kept_for_the_fork_and_loses_no_time() {
    let mut rig = Rig::new(on_maze(WINDING), 60);
    rig.swipe(East).wait_for_go().wait(0.05).swipe(South);
    let time = rig.wait_for_outcome().time;
    assert_eq!(rig.path(), "RDRDLL");
    let without_a_stop = Speed::PLAYER.time_for_progress(6 * u64::from(Speed::PROGRESS_PER_CELL));
    assert!(time.0.abs_diff(without_a_stop.0) <= 1, "{time} against {without_a_stop}");
    let replay = matches::replay_so_far(rig.app.world()).unwrap();
    assert_eq!(replay.rerun(), replay.verdict, "the replay needs no swipes");
}

#[test]
fn a_swipe_into_a_wall_bumps_and_one_that_the_fork_does_not_offer_is_dropped() {
    let mut rig = Rig::racing(on_maze(WINDING), 60);
    assert_eq!(rig.swipe(North).wait(0.5).get::<Steering, Viewpoint>().last_bump().unwrap().direction, North);
    assert_eq!(rig.swipe(East).wait(0.05).swipe(North).wait(2.0).path(), "RDR");
}

#[test]
fn a_swipe_backwards_turns_round_unless_it_may_be_meant_for_the_fork() {
    let path_after = |maze, swipes: &[Direction]| {
        let mut rig = Rig::racing(on_maze(maze), 60);
        for &direction in swipes {
            rig.swipe(direction).frames(1);
        }
        rig.wait(3.0).path()
    };
    assert_eq!(path_after(WINDING, &[East, West]), "RL");
    assert_eq!(path_after(HAIRPIN, &[East, West]), "RRRRDLLLL");
    assert_eq!(path_after(HAIRPIN, &[East, West, West]), "RL");
}

#[test]
fn a_key_takes_over_from_a_swipe() {
    let mut rig = Rig::racing(on_maze(HAIRPIN), 60);
    assert_eq!(rig.swipe(East).frames(1).tap(&[RIGHT]).wait(3.0).path(), "RR");
}

#[test]
fn in_a_tall_window_the_maze_is_larger_and_every_control_goes_where_it_points() {
    let mut rig = Rig::racing(on_maze(FIELD), 60);
    let lens = *rig.resize(390.0, 844.0).resource::<Lens>();
    assert_eq!((lens.turn, lens.scale), (Turn::Quarter, 70.0), "upright, a cell would be 32 pixels");
    let corner = Cell::new(11, 3);
    assert_eq!(lens.cell_at(lens.centre_of(corner), rig.resource::<Course>()), corner);

    let seen_at = |rig: &mut Rig| lens.centre_of(rig.get::<Mover, Viewpoint>().cell());
    let start = seen_at(&mut rig);
    assert_eq!(seen_at(rig.tap(&[DOWN]).wait(0.5)) - start, Vec2::new(0.0, 70.0));
    assert_eq!(seen_at(rig.swipe(West).wait(0.5)) - start, Vec2::new(-70.0, 70.0));
    assert_eq!(rig.path(), "RD");
}

#[test]
fn a_key_that_is_held_while_the_phone_is_turned_does_not_stick() {
    let mut rig = Rig::racing(on_maze(FIELD), 60);
    rig.press(RIGHT).wait(0.4).resize(390.0, 844.0).release(RIGHT).wait(0.5);
    let stopped_at = rig.cell();
    assert!(rig.wait(1.0).cell() == stopped_at && stopped_at.x < 8);
}

#[test]
fn a_hidden_tab_pauses_even_if_it_never_had_the_focus() {
    let mut rig = Rig::racing(on_maze(FIELD), 60);
    rig.app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    assert!(!rig.frames(2).is_paused(), "a covered window on the desktop plays on");
    rig.app.insert_resource(crate::input::PausesWhenHidden(true));
    rig.app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded: true });
    assert!(rig.frames(2).is_paused());
}

#[test]
fn the_release_of_a_key_does_not_end_the_layout_for_a_touch_screen() {
    let mut rig = Rig::racing(on_maze(FIELD), 60);
    assert_eq!(*rig.swipe(East).release(KeyCode::Enter).frames(1).resource::<Device>(), Device::Touch);
    assert_eq!(*rig.press(RIGHT).frames(1).resource::<Device>(), Device::Keyboard);
}

#[test]
fn a_racer_that_has_arrived_in_mid_corridor_taps_no_more() {
    let mut party = Party::on_one_keyboard(2, 0, RobotKind::Oracle, Speed::JOG);
    party.members[0].guest.controls = Some(Controls::Mouse);
    let home = tempfile::TempDir::new().unwrap();
    let mut rig = Rig::at_home(home.path(), 60);
    let options = MatchOptions { party: Some(party), ..on_maze("+-+-+-+-+-+\n|S   G    |\n+-+-+-+-+-+") };
    rig.act(StartMatch { contest: Contest::Party, options }).wait_for_go().swipe(East).wait(2.0);
    assert_eq!(*rig.resource::<Phase>(), Phase::Overtime);
    let log = matches::replay_so_far(rig.app.world()).unwrap().log;
    assert_eq!(log.people[0].0.len(), 6, "two moves and one tap too many, each a press and a release");
}
