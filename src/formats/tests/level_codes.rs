//! Tests of level codes.

use std::io::Write;

use data_encoding::BASE64URL_NOPAD;
use flate2::{Compression, write::DeflateEncoder};
use proptest::prelude::*;

use crate::{
    formats::{BoardFile, Hints, LevelHeader, level_code, read_bytes, read_level_code, write_level},
    generate::{
        Dice, Seed,
        fuzzing::{fuzz, mutate_one_of},
    },
    maze::{
        Board, Direction, Maze, Size, Tile,
        strategies::{any_board, seeded},
    },
};

const LEVEL: &str = r#"format = "maze-race-level"
version = 2
name = "Thin Ice"
help = "Aim before you slide"
chinese.name = "薄冰"
mode = "duel"
world = "glacier"
speed = 2.2
fog = true
ghost = "AQID"
map = """
+---+---+---+---+
| S   =   @ | R |
+   +---+---+   +
| a | @   A   G |
+---+---+---+---+
"""
"#;
/// The code of [`LEVEL`] as its first release wrote it. It must stay readable.
const RELEASED_CODE: &str =
    "MRL1-AABBAQgMDga4gk4CMMUPD2yTQAhRj0hQGT1QEzCRBRIEhYRRsBQDMi4yGwMBAgP_AAAEc-dU8NNRtPQAAMvRLTY";

fn level() -> BoardFile {
    read_bytes(LEVEL.as_bytes(), &Hints::default()).unwrap()
}

fn code() -> String {
    level_code(&level().board, &level().header.unwrap())
}

fn refusal(text: &str) -> String {
    read_level_code(text).unwrap_err().to_string()
}

/// Returns a code that has `body` and the right length and checksum.
fn forge(body: &[u8]) -> String {
    let mut bytes = [&(body.len() as u32 + 7).to_be_bytes()[1..], body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
    format!("MRL1-{}", BASE64URL_NOPAD.encode(&bytes))
}

#[test]
fn a_code_is_read_from_a_message_a_link_a_file_and_broken_lines() {
    let code = code();
    let (first_line, second_line) = code.split_at(30);
    for text in [
        RELEASED_CODE.into(),
        format!("MRL is fun. Try “{code}”, and tell me!"),
        format!("https://localhost/maze/#{code}"),
        format!("看看这个{code}好玩"),
        format!("{first_line}\r\n  {second_line}\r\nBest wishes"),
        format!("{code}-and-more"),
    ] {
        for read in [read_level_code(&text), read_bytes(text.as_bytes(), &Hints::default())] {
            let read = read.unwrap_or_else(|error| panic!("{error}: {code}"));
            assert_eq!((read.board, read.header), (level().board, level().header), "{text}");
        }
    }
}

#[test]
fn a_code_that_is_cut_off_or_changed_is_refused_with_the_cause() {
    let code = code();
    for length in "MRL1-".len()..code.len() {
        for rest in ["", " is what I got, so please tell me what you think of it when you have some time"] {
            assert!(refusal(&format!("{}{rest}", &code[..length])).contains("cut off"), "{length}");
        }
    }
    assert!(refusal(&code[..40]).contains(&format!("it has 40 of its {} characters", code.len())));
    for place in "MRL1-AAAA".len()..code.len() {
        let other = if &code[place..=place] == "A" { "g" } else { "A" };
        assert!(refusal(&format!("{}{other}{}", &code[..place], &code[place + 1..])).contains("checksum"), "{place}");
    }
    assert!(refusal(&code.replace("MRL1", "MRL2")).contains("newer version"));
    assert!(refusal("Hello").contains("no level code"));
}

#[test]
fn a_code_that_would_unpack_past_the_limit_is_refused() {
    let mut packer = DeflateEncoder::new(vec![u8::MAX, 0, 3, 232], Compression::fast());
    packer.write_all(&vec![0; 5_000_000]).unwrap();
    assert!(refusal(&forge(&packer.finish().unwrap())).contains("more than the limit of 1000000 cells"));
}

#[test]
fn a_medium_level_with_random_terrain_on_every_cell_takes_at_most_400_characters() {
    let mut dice = Dice::new(Seed(1));
    let mut board = Board::from(Maze::walled(Size::MEDIUM));
    for (cell, side) in Size::MEDIUM.walls().filter(|_| dice.below(2) == 0) {
        board.maze_mut().open(cell, side);
    }
    let tiles = [&[Tile::Floor, Tile::Mud, Tile::Ice][..], &Direction::ALL.map(Tile::Arrow)].concat();
    Size::MEDIUM.cells().for_each(|cell| board.lay(cell, tiles[dice.below(tiles.len())]));
    let mut header = level().header.unwrap();
    header.remove("ghost");
    let length = level_code(&board, &header).len();
    assert!(length <= 400, "{length}");
}

#[test]
fn fuzzing_finds_no_code_that_makes_its_reader_panic() {
    let bytes = BASE64URL_NOPAD.decode(&code().as_bytes()["MRL1-".len()..]).unwrap();
    let body = &bytes[3..bytes.len() - 4];
    fuzz("level codes", |dice| read_level_code(&forge(&mutate_one_of(&[body], dice))).is_ok());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_board_comes_back_exactly_from_a_draft_and_from_a_code(board in any_board()) {
        prop_assume!(!board.is_goal(board.start()));
        let for_editing = Hints { allows_flaws: true, ..Hints::default() };
        let header = LevelHeader::default();
        for bytes in [write_level(&board, &header, "Mine"), level_code(&board, &header).into_bytes()] {
            prop_assert_eq!(&read_bytes(&bytes, &for_editing).unwrap().board, &board);
        }
    }
}
