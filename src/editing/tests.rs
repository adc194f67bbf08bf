//! Tests of the tools, the undo history and the checks.

use std::{path::Path, sync::Arc};

use proptest::prelude::*;

use super::*;
use crate::{
    formats::{self, Format, board_from_map},
    lab::Example,
    maze::{
        Board, Cell, Direction, Emblem, Maze, Size, TerrainKind, Tile,
        strategies::{any_board, seeded},
    },
    setup::{LevelSetting, Log, Mode, Movement, Rules, Run, Speed, Ticks},
};

const ROOM: &str = "
+---+---+---+---+
| S | >         |
+   +---+   +   +
| ~             |
+   +   +   +   +
|             G |
+---+---+---+---+";

fn picture(board: &Board) -> String {
    let format = if board.is_made_of_blocks() { Format::Blocks } else { Format::Walls };
    String::from_utf8(formats::draw(board, &[], "", format)).unwrap()
}

fn area(left: u32, top: u32, right: u32, bottom: u32) -> Area {
    Area::between(Cell::new(left, top), Cell::new(right, bottom))
}

fn block(x: u32, y: u32) -> Change {
    Change::Edits(vec![Edit::Hole { cell: Cell::new(x, y), is_hole: true }])
}

fn after(mut document: Document, changes: &[Change]) -> Document {
    changes.iter().for_each(|change| document.apply(change));
    document
}

fn textbook() -> Document {
    Document::new(Example::Textbook.maze().into())
}

/// Drags `tool` through the `points`.
fn drawn(mut board: Board, tool: Tool, points: &[[f32; 2]]) -> Board {
    let point = |&[x, y]: &[f32; 2]| Point { x, y };
    let mut stroke = Stroke::begin(tool, &board, point(&points[0]), false);
    for next in points {
        board = stroke.extend_to(point(next), &board).into_iter().fold(board, |board, edit| edit.applied_to(board));
    }
    board
}

fn findings(map: &str, changes: &[Change]) -> Vec<Check> {
    Review::of(after(Document::new(board_from_map(map).into()), changes).level()).checks
}

#[test]
fn a_stroke_is_undone_and_redone_as_one() {
    let document = after(textbook(), &[block(3, 0), block(3, 4), Change::EndStroke]);
    let sealed = picture(document.maze());
    assert_eq!(sealed, "...#...\n...#...\n.S.#.G.\n...#...\n...#...\n");
    let document = after(document, &[Change::Undo]);
    assert!(!document.has_unsaved_work());
    let document = after(document, &[Change::Redo]);
    assert_eq!((picture(document.maze()), document.has_unsaved_work()), (sealed, true));
    assert!(picture(after(document, &[Change::Undo, block(0, 0), Change::Redo]).maze()).starts_with("#......\n"));
}

#[test]
fn undo_covers_a_resize_and_each_key_and_takes_back_a_typed_text_at_once() {
    let name = |text: &str| Change::Set(LevelSetting::Text("name", text.into()));
    let wider = Change::Replace(with_side_moved(&Example::Textbook.maze(), Direction::West, 1).unwrap().into());
    let mut document = after(textbook(), &[name("A"), name("Ab"), Change::Set(LevelSetting::Mode(Mode::Chase)), wider]);
    let mut states = Vec::new();
    for change in [Change::Undo, Change::Undo, Change::Undo, Change::Redo, Change::Redo, Change::Redo] {
        document.apply(&change);
        let level = document.level();
        states.push(format!("{} {}", level.board.size(), level.header.to_toml().replace(['"', '\n', ' '], "")));
    }
    let [named, chase] = ["7x5 name=Ab", "7x5 name=Abmode=chase"];
    assert_eq!(states, [chase, named, "7x5 ", named, chase, "8x5 name=Abmode=chase"]);
}

#[test]
fn the_authors_ghost_goes_with_any_change_to_the_play_and_comes_back_with_undo() {
    let run = |ticks| Run {
        rules: Rules::V2,
        movement: Movement::default(),
        log: Arc::new(Log::default()),
        finish: Ticks(ticks),
    };
    let time = |document: &Document| document.level().ghost.as_ref().map(|ghost| ghost.finish.0);
    let mut document = textbook();
    let id = document.level().id();
    assert_eq!([500, 600, 400].map(|ticks| document.note_win(id, run(ticks))), [true, false, true]);
    assert!(document.has_unsaved_work());
    assert_eq!(time(&Document::draft(document.work())), Some(400));

    let faster = Change::Set(LevelSetting::Speed(Speed::SPRINT));
    let renamed = Change::Set(LevelSetting::Text("name", "Other".into()));
    for (change, expected) in
        [(block(0, 0), None), (faster, None), (Change::Set(LevelSetting::Fog(true)), None), (renamed, Some(400))]
    {
        document.apply(&change);
        assert_eq!(time(&document), expected, "{change:?}");
        document.apply(&Change::Undo);
        assert_eq!(time(&document), Some(400));
    }
}

#[test]
fn the_start_and_the_exit_stay_on_floor_and_on_different_cells() {
    let (start, exit) = (Cell::new(1, 2), Cell::new(5, 2));
    let edits = vec![
        Edit::Hole { cell: start, is_hole: true },
        Edit::MoveMark { from: start, to: Cell::new(3, 2) },
        Edit::MoveMark { from: exit, to: start },
        Edit::Mark { cell: exit, mark: Mark::Start, is_another: false },
        Edit::Erase(start),
        Edit::Erase(exit),
    ];
    assert!(!after(textbook(), &[Change::Edits(edits)]).has_unsaved_work());
    let smaller = resized(&Example::Textbook.maze(), Size::new(4, 3).unwrap()).unwrap();
    assert_eq!(picture(&smaller), "....\n...#\n.S.G\n");
    assert_eq!(picture(&resized(&smaller, Size::new(2, 4).unwrap()).unwrap()), "..\n..\n.S\n.G\n");
}

#[test]
fn a_saved_maze_reads_back_unchanged_and_an_export_is_not_a_save() {
    for example in [Example::Textbook, Example::Field, Example::Trap, Example::Walls] {
        let larger = Change::Replace(resized(&example.maze(), Size::new(14, 10).unwrap()).unwrap().into());
        let wall = Change::Edits(vec![Edit::Wall { cell: Cell::new(12, 8), side: Direction::East, solid: true }]);
        let mut document = after(Document::new(example.maze().into()), &[larger, block(0, 1), wall]);
        let format = Format::native_to(document.maze());
        assert_eq!(formats::read_board(&formats::write(document.maze(), format)).unwrap(), **document.maze());

        document.note_saved(Path::new("maze.svg"), Format::Svg, 0);
        assert!(document.has_unsaved_work());
        document.note_saved(Path::new("maze.txt"), format, 0);
        assert!(!document.has_unsaved_work());
    }
}

#[test]
fn each_tool_draws_what_it_is_for() {
    let another = |mark| Tool::Mark { mark, adds_another: true };
    let portal = Tool::Tile(Tile::Portal(Emblem::Circle));
    let arrow = Tool::Tile(Tile::Arrow(Direction::East));
    let strokes: [(Tool, &[[f32; 2]]); 13] = [
        (Tool::Wall, &[[0.0, 1.0], [2.0, 1.0], [2.0, 2.0]]),
        (Tool::Hole, &[[4.5, 0.5], [3.5, 0.5]]),
        (Tool::Tile(Tile::Ice), &[[0.5, 2.5], [4.5, 2.5]]),
        (Tool::Erase, &[[1.5, 2.5]]),
        (arrow, &[[1.5, 0.5]]),
        (arrow, &[[1.5, 0.5]]),
        (portal, &[[0.5, 1.5]]),
        (portal, &[[3.5, 1.5]]),
        (portal, &[[4.5, 1.5]]),
        (Tool::moving(Mark::Rival), &[[1.5, 1.5]]),
        (Tool::moving(Mark::Rival), &[[2.5, 1.5]]),
        (another(Mark::Exit), &[[2.5, 0.5]]),
        (Tool::moving(Mark::Person(0)), &[[3.5, 2.5]]),
    ];
    let blank = Board::from(Maze::open_floor(Size::new(5, 3).unwrap()));
    let board = strokes.into_iter().fold(blank, |board, (tool, points)| drawn(board, tool, points));
    let expected = "
+---+---+---+---+---+
| S   v   G |   |   |
+---+---+   +---+---+
| %     | R       % |
+   +   +   +   +   +
| =       =   2   G |
+---+---+---+---+---+";
    assert_eq!(picture(&board), picture(&board_from_map(expected)));
}

#[test]
fn a_selection_is_moved_with_its_marks_copied_without_them_and_mirrored_with_its_arrows() {
    let board = board_from_map(ROOM);
    let selected = area(0, 0, 1, 1);
    let moved = "
+---+---+---+---+
|         S | > |
+   +   +   +---+
|         ~     |
+   +   +   +   +
|             G |
+---+---+---+---+";
    let target = selected.dragged(Cell::new(0, 0), Cell::new(9, 0), board.size());
    assert_eq!(picture(&selected.moved(&board, target).unwrap()), picture(&board_from_map(moved)));
    let copied = selected.copied(&board, target).unwrap();
    assert_eq!(
        (copied.start(), copied.count(Tile::Mud), copied.is_open(Cell::new(2, 0), Direction::East)),
        (board.start(), 2, false)
    );
    assert_eq!(selected.moved(&board, area(2, 1, 3, 2)).unwrap().goals(), board.goals());
    assert_eq!(area(0, 0, 0, 0).moved(&board, area(3, 2, 3, 2)), None, "the start cannot land on the exit");

    let mirrored = "
+---+---+---+---+
|         < | S |
+   +   +---+   +
|             ~ |
+   +   +   +   +
| G             |
+---+---+---+---+";
    let whole = Area::whole(board.size());
    assert_eq!(picture(&whole.mirrored(&board, Axis::LeftRight).unwrap()), picture(&board_from_map(mirrored)));
    assert_eq!(whole.cleared(&board), Some(Maze::open_floor(board.size()).into()));
}

#[test]
fn the_checks_name_each_fault_and_its_place() {
    let at =
        |finding, cells: &[(u32, u32)]| Check { finding, cells: cells.iter().map(|&(x, y)| Cell::new(x, y)).collect() };
    let checks = findings(ROOM, &[]);
    assert_eq!(checks[0].finding, Finding::Route(7));
    let expected = [
        at(Finding::NoTrap, &[]),
        at(Finding::TerrainMatters(Some(TerrainKind::Mud)), &[(0, 1)]),
        at(Finding::IdleTerrain(TerrainKind::Arrows), &[(1, 0)]),
        at(Finding::NotBeaten, &[]),
    ];
    assert_eq!(checks[1..], expected);
    assert!(findings(&ROOM.replace('>', "<"), &[]).contains(&at(Finding::Traps, &[(1, 0)])));

    let portal = Change::Edits(vec![Edit::Tile { cell: Cell::new(3, 0), tile: Tile::Portal(Emblem::Circle) }]);
    let flaw = findings(ROOM, &[portal]).remove(0);
    assert_eq!((flaw.finding.severity(), flaw.cells), (Severity::Fault, vec![Cell::new(3, 0)]));

    let duel = [Change::Set(LevelSetting::Mode(Mode::Duel)), Change::Set(LevelSetting::Speed(Speed::SPRINT))];
    let checks = findings(&ROOM.replace('>', "R").replace("R    ", "    R"), &duel);
    let starts = [(0, 0), (2, 0)];
    assert!(
        checks.contains(&at(Finding::UnfairDuel { own: 7, rivals: 3 }, &starts))
            && checks.contains(&at(Finding::UnbeatableRival, &starts))
    );
    assert!(findings("+---+---+---+\n| S   G   R |\n+---+---+---+", &duel).contains(&at(Finding::FairDuel, &starts)));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn mirroring_twice_and_growing_then_shrinking_any_side_change_nothing(board in any_board(), side in 0..4_usize) {
        prop_assume!(!board.is_goal(board.start()));
        let whole = Area::whole(board.size());
        let axis = [Axis::LeftRight, Axis::TopBottom][side % 2];
        prop_assert_eq!(whole.mirrored(&whole.mirrored(&board, axis).unwrap(), axis), Some(board.clone()));
        let side = Direction::ALL[side];
        prop_assert_eq!(with_side_moved(&with_side_moved(&board, side, 2).unwrap(), side, -2), Some(board));
    }
}
