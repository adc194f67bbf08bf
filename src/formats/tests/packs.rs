//! Tests of packs, and of what version 2 adds to a level.

use crate::{
    formats::{Hints, LevelHeader, read_board, read_bytes, read_pack, write_level, write_pack},
    maze::{Cell, Tile},
};

const PACK: &str = r#"format = "maze-race-pack"
version = 1
name = "Three"

[[levels]]
name = "One"
chinese.name = "一"
map = '''
+---+---+
| S   G |
+---+---+
'''

[[levels]]
name = "Two"
map = '''
+---+---+---+
| S   @   G |
+---+---+---+
'''

[[levels]]
format = "maze-race-level"
version = 1
map = '''
+---+---+---+
| S   ~   G |
+---+---+---+
'''
"#;

/// Returns the size of each level, or else why it is broken.
fn describe(bytes: &[u8]) -> Vec<String> {
    let levels = read_pack(bytes).unwrap().unwrap().levels.into_iter();
    levels
        .map(|level| level.read.map_or_else(|error| error.to_string(), |file| file.board.size().to_string()))
        .collect()
}

#[test]
fn a_broken_level_is_reported_with_its_line_and_the_rest_are_read() {
    let expected = ["2x1", "line 18, column 7: the portal '@' has no twin", "3x1"];
    for text in [PACK, &PACK.replace('\n', "\r\n"), &format!("\u{feff}{PACK}")] {
        assert_eq!(describe(text.as_bytes()), expected);
    }
    assert!(describe(PACK.replacen("map", "mop", 1).as_bytes())[0].starts_with("line 6, column 1: a level must have"));
}

#[test]
fn a_pack_that_is_written_again_keeps_every_key_of_every_level() {
    let pack = read_pack(PACK.replace('@', "'").as_bytes()).unwrap().unwrap();
    let written = write_pack(&pack.header, pack.levels.iter().map(|level| &level.keys));
    let again = read_pack(&written).unwrap().unwrap();
    assert_eq!(again.header, pack.header);
    assert!(again.levels.iter().map(|level| &level.keys).eq(pack.levels.iter().map(|level| &level.keys)));
}

#[test]
fn a_pack_that_is_broken_as_a_whole_is_refused_with_the_cause() {
    let too_many = format!("{PACK}{}", "[[levels]]\nname = 'x'\n".repeat(198));
    for (text, cause) in [
        (PACK.replacen("version = 1", "version = 2", 1), "line 2, column 1: the pack is from a newer version"),
        (PACK.replacen("version = 1", "", 1), "a pack must say"),
        (PACK.replace("name = \"Three\"", ""), "must have a `name`"),
        (PACK.replace("[[levels]]", "[[level]]"), "has no levels"),
        (PACK.replace("\"Two\"", "Two"), "line 15, column 8: the file is not valid TOML"),
        (too_many, "more than the limit of 200 levels"),
    ] {
        let error = read_pack(text.as_bytes()).unwrap().err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn where_one_level_is_wanted_a_pack_gives_its_first_with_a_note_or_the_one_that_is_asked_for() {
    let read = |text: &str, pack_level| read_bytes(text.as_bytes(), &Hints { pack_level, ..Hints::default() });
    assert!(read(PACK, None).unwrap().findings[0].to_string().contains("level 1 of its 3"));
    let third = read(PACK, Some(3)).unwrap();
    assert_eq!((third.board.tile(Cell::new(1, 0)), third.findings.len()), (Tile::Mud, 0));
    for number in [0, 4] {
        assert!(read(PACK, Some(number)).unwrap_err().to_string().contains("from 1 to 3"));
    }
    assert!(read("S.G", Some(1)).unwrap_err().to_string().contains("--pack-level is about a pack"));
}

#[test]
fn blocks_with_mud_are_saved_as_blocks_in_version_2() {
    let mut board = read_board(b"S.#..\n..#.#\n....G\n").unwrap();
    board.lay(Cell::new(1, 1), Tile::Mud);
    let text = String::from_utf8(write_level(&board, &LevelHeader::default(), "Mine")).unwrap();
    assert!(text.contains("version = 2"));
    assert_eq!(read_board(text.as_bytes()).unwrap(), board);
    let with_a_thin_wall = text.replace("| S    ", "| S |  ");
    assert!(read_board(with_a_thin_wall.as_bytes()).unwrap_err().to_string().contains("beside each #"));
}
