use proptest::prelude::*;

use crate::{
    formats::{self, Format, Hints, read_board, write_level},
    maze::{
        Board, Cell, Tile,
        strategies::{any_board, seeded},
    },
    search::CostGrid,
};

const LEVEL: &str = r#"format = "maze-race-level"
version = 1
name = "All sorts"
author = { name = "A friend", "two words" = [1, 2] }
map = '''
+---+---+---+---+
| S   ~   @ | 2 |
+   +---+---+   +
| a | @   A   G |
+---+---+---+---+
'''
"#;

fn cost(text: &str) -> Option<u32> {
    let board = read_board(text.as_bytes()).unwrap();
    CostGrid::new(&board).cost(board.start())
}

#[test]
fn a_level_is_read_however_an_editor_saved_it() {
    let indented = LEVEL.replace("\n+", "\n    +").replace("\n|", "\n    |");
    let with_spaces = LEVEL.replace("+\n", "+  \n");
    for text in [LEVEL, &LEVEL.replace('\n', "\r\n"), &format!("\u{feff}{LEVEL}"), &indented, &with_spaces] {
        assert_eq!(cost(text), Some(8), "{text}");
    }
    assert_eq!(cost(&LEVEL.replace("'''", r#"""""#)), Some(8));
}

#[test]
fn a_broken_level_is_refused_with_its_line_and_its_cause() {
    for (good, bad, message) in [
        ("| @   A", "|     A", "line 7, column 11: the portal '@' has no twin"),
        ("S   ~", "S   @", "line 7, column 7: the portal '@' is used more than twice"),
        ("| a |", "|   |", "line 9, column 11: the door 'A' has no key 'a'"),
        ("S   ~", "S   ?", "line 7, column 7: unknown mark '?'"),
        ("S   ~", "S   é", "line 7, column 7: unknown mark 'é'"),
        ("S   ~", "S   x", "line 7, column 7: a bridge must be open on all four sides"),
        ("S   ~ ", "S    ~", "line 7, column 8: a mark must be in the middle"),
        ("S   ~", "S   S", "line 7, column 7: a second 'S': the first is at line 7, column 3"),
        ("S   ~", "    ~", "line 6, column 1: the map has no start"),
        ("A   G", "A    ", "line 6, column 1: the map has no exit"),
        ("| a |", "  a |", "line 9, column 1: found ' ' where the outer wall"),
        ("+   +---", "+   +- -", "line 8, column 7: found ' ' where '---'"),
        ("G |", "G", "line 9, column 16: this line of the map has 15 characters"),
        ("G |\n+---+---+---+---+", "G |", "line 9, column 1: the maze is cut short"),
        ("version = 1", "version = 3\nother = 0", "line 2, column 1: the level is of version 3, from a newer"),
        ("version = 1", "version = '1'", "line 2, column 1: a level must say version = 1"),
        ("maze-race-level", "maze-race", "line 1, column 1: a level must say format"),
        ("format = \"maze-race-level\"", "", "line 1, column 1: a level must say format"),
        ("map =", "maps =", "a level must have a `map`"),
        ("\"All sorts\"", "All sorts", "line 3, column 8: the file is not valid TOML"),
    ] {
        assert!(LEVEL.contains(good), "{good}");
        let error = read_board(LEVEL.replace(good, bad).as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{error:?} should have {message:?}");
    }
}

#[test]
fn a_level_of_over_a_million_cells_is_too_large() {
    let maze = crate::maze::Maze::walled("1001x1000".parse().unwrap());
    let error = read_board(&formats::write(&maze, Format::Level)).unwrap_err().to_string();
    assert!(error.starts_with("line 5, column 1: the level is too large: 1001x1000"), "{error}");
}

#[test]
fn terrain_is_never_dropped_in_silence() {
    assert!(formats::read(LEVEL.as_bytes()).unwrap_err().to_string().contains("has terrain"));
    let onto_mud = Hints { start: Some(Cell::new(1, 0)), ..Hints::default() };
    assert!(formats::read_bytes(LEVEL.as_bytes(), &onto_mud).unwrap_err().to_string().contains("1,0 has terrain"));
}

#[test]
fn terrain_marks_are_plain_floor_outside_a_level() {
    let board = read_board(b"+---+---+---+\n| S   ~   G |\n+---+---+---+").unwrap();
    assert!(board.is_plain());
}

#[test]
fn a_level_that_is_read_and_written_keeps_its_header_and_its_map() {
    let file = formats::read_bytes(LEVEL.as_bytes(), &Hints::default()).unwrap();
    assert_eq!(String::from_utf8(write_level(&file.board, &file.header.unwrap(), "unused")).unwrap(), LEVEL);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_written_level_is_read_back(mut board in any_board()) {
        prop_assume!(!board.is_goal(board.start()));
        while let Some((cell, _)) = board.flaw() {
            board.lay(cell, Tile::Floor);
        }
        let read: Board = read_board(&formats::draw(&board, &[], "a \"name\"\n", Format::Level)).unwrap();
        prop_assert_eq!(read.exit_table(), board.exit_table());
        prop_assert!(read.tiles().eq(board.tiles()));
        prop_assert_eq!((read.start(), read.goals()), (board.start(), board.goals()));
    }
}
