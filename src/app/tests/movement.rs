//! Keys become the same moves at 30, 60 and 240 frames a second.

use bevy::{input::ButtonState, prelude::*};

use super::rig::*;
use crate::{
    game::{Clock, Finished, Mover, Viewpoint},
    setup::Ticks,
};

fn at_each_frame_rate(maze: &str, test: impl Fn(&mut Rig)) {
    for rate in FRAME_RATES {
        eprintln!("at {rate} frames a second");
        test(&mut Rig::racing(on_maze(maze), rate));
    }
}

#[test]
fn a_press_moves_one_cell_starting_on_the_next_tick_and_taking_a_tenth_of_a_second() {
    at_each_frame_rate("+-+-+\n|S G|\n+-+-+", |rig| {
        let pressed = rig.resource::<Clock>().race;
        rig.tap(&[RIGHT]).wait(0.5);
        assert_eq!(*rig.get::<Finished, Viewpoint>(), Finished(pressed + Ticks::from_millis(100)));
    });
}

#[test]
fn wasd_moves_the_player_as_the_arrows_do() {
    at_each_frame_rate(FIELD, |rig| {
        rig.tap(&[KeyCode::KeyD, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyW]).wait(1.0);
        assert_eq!(rig.path(), "RDLU");
    });
}

#[test]
fn a_press_shorter_than_the_hold_time_moves_once() {
    at_each_frame_rate(FIELD, |rig| assert_eq!(rig.press(RIGHT).wait(0.19).release(RIGHT).wait(1.0).path(), "R"));
}

#[test]
fn a_held_key_runs_at_ten_cells_a_second_after_a_fifth_of_a_second() {
    at_each_frame_rate(FIELD, |rig| {
        assert_eq!(rig.press(RIGHT).wait(0.2).path(), "R");
        assert_eq!(rig.wait(0.1).path(), "RR");
        assert_eq!(rig.wait(0.7).path().len(), 9);
    });
}

#[test]
fn a_run_is_drawn_with_no_stop_after_its_first_cell() {
    at_each_frame_rate(FIELD, |rig| {
        // Once the robot has left, nothing but the run moves the figure.
        rig.tap(&[DOWN, DOWN]).wait(0.5).press(RIGHT).wait(1.0 / 30.0);
        let mut drawn_at = rig.get::<Transform, Viewpoint>().translation.x;
        while rig.path().len() < 6 {
            let now = rig.frames(1).get::<Transform, Viewpoint>().translation.x;
            let speed = (now - drawn_at) / rig.resource::<Time<Virtual>>().delta_secs();
            assert!((2.0..=12.0).contains(&speed), "{speed} cells a second at {now}");
            drawn_at = now;
        }
    });
}

#[test]
fn running_lasts_through_a_turn() {
    at_each_frame_rate(FIELD, |rig| {
        rig.press(RIGHT).wait(0.34).release(RIGHT).wait(0.03).press(DOWN).wait(0.4);
        assert_eq!(rig.path(), "RRRDDD");
    });
}

#[test]
fn a_key_held_through_the_countdown_runs_at_go_and_a_tap_in_it_does_nothing() {
    for rate in FRAME_RATES {
        let mut rig = Rig::new(on_maze(FIELD), rate);
        rig.tap(&[DOWN]).wait(1.0).press(RIGHT).wait(1.9);
        assert_eq!(rig.get::<Mover, Viewpoint>().step(), None);
        assert_eq!(rig.wait_for_go().wait(0.5).path(), "RRRRR");
    }
}

#[test]
fn taps_within_one_frame_all_count() {
    at_each_frame_rate(FIELD, |rig| assert_eq!(rig.tap(&[RIGHT, RIGHT, DOWN, RIGHT]).wait(1.0).path(), "RRDR"));
}

#[test]
fn no_tap_under_a_tenth_of_a_second_is_doubled_even_while_running() {
    for rate in [30, 31, 45, 60, 240] {
        for delay in 0..20 {
            let mut rig = Rig::racing(on_maze(FIELD), rate);
            rig.press(RIGHT).wait(0.38).release(RIGHT).wait(f64::from(delay) * 0.007);
            rig.press(DOWN).wait(0.099).release(DOWN).wait(0.5);
            assert_eq!(rig.path().matches('D').count(), 1, "at {rate} frames a second, delay {delay}");
        }
    }
}

#[test]
fn key_repeat_is_ignored() {
    at_each_frame_rate(FIELD, |rig| {
        rig.press(RIGHT).wait(0.05).key(RIGHT, ButtonState::Pressed, true).wait(0.05).release(RIGHT);
        assert_eq!(rig.key(DOWN, ButtonState::Pressed, true).wait(1.0).path(), "R");
    });
}

#[test]
fn a_direction_stays_held_while_either_of_its_keys_is_down() {
    at_each_frame_rate(FIELD, |rig| {
        rig.press(RIGHT).wait(0.3).press(KeyCode::KeyD).release(RIGHT).wait(2.0);
        assert_eq!(rig.cell().x, 11);
    });
}

#[test]
fn losing_the_focus_pauses_and_clears_held_keys() {
    at_each_frame_rate(FIELD, |rig| {
        assert!(!rig.focus(false).is_paused(), "the window has not had the focus yet");
        assert!(rig.focus(true).press(RIGHT).wait(0.34).focus(false).is_paused());
        assert_eq!(rig.focus(true).resume().wait(1.0).path(), "RRR");
    });
}
