//! Tests the protocol without starting a process. Whole programs are tested in tests/program/trial.rs.

use std::sync::Arc;

use super::{mouse::Mouse, request::Request, *};
use crate::{
    formats,
    generate::fuzzing::{fuzz, mutate_one_of},
    maze::{Cell, Direction},
};

const MAZE: &str = "
    +-+-+-+-+
    |      G|
    + +-+-+-+
    | |     |
    + + + + +
    |S|     |
    +-+-+-+-+";

fn mouse() -> Mouse {
    Mouse::new(Arc::new(formats::read_board(MAZE.as_bytes()).unwrap()))
}

/// Sends the comma-separated `requests` to the mouse, and returns the answers, separated by spaces.
fn answers(mouse: &mut Mouse, requests: &str) -> String {
    let size = mouse.maze.size();
    let requests = requests.split(',').filter_map(|line| Request::parse(line, size));
    requests.filter_map(|request| mouse.execute(request).unwrap()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_mouse_begins_facing_north_and_senses_walls_relative_to_its_heading() {
    let mouse = &mut mouse();
    assert_eq!(answers(mouse, "mazeWidth, mazeHeight, wasReset"), "4 3 false");
    assert_eq!(answers(mouse, "wallFront, wallRight, wallBack, wallLeft"), "false true true true");
    assert_eq!(answers(mouse, "wallFront 3, wallFront 4, wallFront 5, wallFrontLeft"), "false false true true");
    assert_eq!(
        answers(mouse, "turnLeft, wallRight, turnLeft90, wallBack, turnRight, wallRight"),
        "ack false ack false ack false"
    );
}

#[test]
fn a_move_goes_as_far_as_it_can_and_answers_crash_if_it_falls_short() {
    use {Direction::*, ProgramAction::*};
    let mouse = &mut mouse();
    assert_eq!(
        answers(mouse, "moveForward 0, moveForward 99999999999, turnRight, moveForwardHalf 4, ackReset"),
        "crash crash ack ack ack"
    );
    assert_eq!(mouse.actions, [Crash, Step(North), Step(North), Crash, Step(East), Step(East), Reset]);
    assert_eq!(answers(mouse, "wallFront, wallRight"), "false true");
}

#[test]
fn invalid_commands_are_ignored_and_unsupported_ones_are_refused_by_name() {
    let mouse = &mut mouse();
    assert_eq!(
        answers(mouse, ",hello,moveforward,turnLeft 2,getStat x,setWall 4 0 n,setColor 0 3 r,setColor 0 0 ?"),
        ""
    );
    assert_eq!(mouse.actions, []);
    for name in ["moveForwardHalf", "turnLeft45", "turnRight45"] {
        assert_eq!(mouse.execute(Request::parse(name, mouse.maze.size()).unwrap()), Err(Fault::Unsupported(name)));
    }
}

#[test]
fn stats_count_half_steps_and_charge_for_a_reset() {
    let mouse = &mut mouse();
    let run = "moveForward 2, turnRight, moveForward, moveForward 2";
    assert_eq!(answers(mouse, "getStat score, getStat best-run-turns, getStat total-distance"), "2000 -1 0");
    answers(mouse, run);
    assert_eq!(
        answers(mouse, "getStat best-run-distance, getStat best-run-effective-distance, getStat score"),
        "10 8 9.9"
    );
    answers(mouse, &format!("ackReset, {run}"));
    assert_eq!(
        answers(mouse, "getStat current-run-effective-distance, getStat total-turns, getStat score"),
        "23 2 12.3"
    );
}

#[test]
fn drawing_commands_count_rows_from_the_bottom_and_mark_both_sides_of_a_wall() {
    let mouse = &mut mouse();
    answers(
        mouse,
        "setText 1 1 x, clearAllText, setText 3 2 far é and away, setColor 0 0 R, setColor 1 0 g, clearColor 1 0",
    );
    answers(mouse, "setWall 0 0 e, setWall 0 0 w, setWall 2 2 s, clearWall 2 1 n, clearWall 0 0 w");
    let mut board = ProgramDrawing::default();
    for action in mouse.actions.drain(..) {
        let ProgramAction::DrawCommand(chalk) = action else { panic!("{action:?}") };
        board.apply(chalk);
    }
    assert_eq!(board.texts, [(Cell::new(3, 0), "far ? and ".into())].into());
    assert_eq!(board.colours, [(Cell::new(0, 2), Colour([120, 30, 30]))].into());
    assert_eq!(board.walls, [(Cell::new(0, 2), Direction::East), (Cell::new(1, 2), Direction::West)].into());
}

#[test]
fn fuzzing_finds_no_line_that_makes_the_mouse_panic() {
    let lines = [
        "wallFront 3",
        "wallLeft 9223372036854775807",
        "moveForward 2",
        "moveForwardHalf -9223372036854775808",
        "turnLeft",
        "ackReset",
        "getStat score",
        "setWall 1 2 n",
        "setColor 3 0 G",
        "setText 0 0 some text",
    ];
    let mut mouse = mouse();
    fuzz("mms commands", |dice| {
        let line = mutate_one_of(&lines, dice);
        let request = Request::parse(&String::from_utf8_lossy(&line), mouse.maze.size());
        mouse.actions.clear();
        request.map(|request| mouse.execute(request)).is_some()
    });
}
