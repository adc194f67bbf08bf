use proptest::prelude::*;

use super::*;
use crate::maze::strategies::{any_maze, scattered_blocks, scattered_walls, seeded};

const WALLS: &str = "\
+---+---+---+
| S     |   |
+---+   +   +
|         G |
+---+---+---+
";

fn maze(text: &str) -> Maze {
    read(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}")).maze
}

fn ends(text: &str) -> String {
    let maze = maze(text);
    let goals: Vec<String> = maze.goals().iter().map(Cell::to_string).collect();
    format!("{} to {}", maze.start(), goals.join(" "))
}

fn error(text: &str) -> String {
    read(text.as_bytes()).expect_err(text).to_string()
}

#[test]
fn wall_text_is_written_as_it_is_read() {
    assert_eq!(write(&maze(WALLS), Format::Walls), WALLS.as_bytes());
}

#[test]
fn wall_text_reads_the_same_however_it_was_saved() {
    let each_line = |change: fn(&str) -> String| WALLS.lines().map(change).collect::<Vec<_>>().join("\n");
    let variants = [
        WALLS.replace('\n', "\r\n"),
        WALLS.replace('\n', "\r"),
        WALLS.replace('\n', "\n\n"),
        WALLS.replace(' ', "\u{a0}"),
        WALLS.replace('+', "o"),
        WALLS.to_lowercase(),
        format!("\u{feff}{WALLS}"),
        format!("Sam's Great maze\n----------\n\n{WALLS}\nGo from S to G, or so.\no more notes\n"),
        each_line(|line| format!("\t{line}  ")),
        "+-+-+-+\n|S  | |\n+-+ + +\n|    G|\n+-+-+-+".into(),
        "+--+--+--+\n|A   *.  |\n+..+  +  +\n|12     E|\n+--+--+--+".into(),
    ];
    for variant in variants {
        assert_eq!(maze(&variant), maze(WALLS), "{variant}");
    }
    let utf16: Vec<u8> = format!("\u{feff}{WALLS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(&utf16).unwrap().maze, maze(WALLS));
}

const BLOCKS: &str = "#####\n#S  #\n### #\n#G  #\n#####\n";
const MATRIX: &str = "0,0,1,0\n1,0,1,0\n0,0,0,0\n";

#[test]
fn block_text_reads_the_same_however_it_was_saved() {
    let variants = [
        BLOCKS.replace('#', "█"),
        BLOCKS.replace(' ', "."),
        BLOCKS.replace('\n', "  \r\n    ").replacen('#', "    #", 1),
        BLOCKS.replace('\n', "\n\n"),
        BLOCKS.replacen("#\n#G", "#\n\n#G", 1),
        BLOCKS.to_lowercase(),
        format!("# Sage\nMaze #3\n{BLOCKS}Bees\n"),
        format!("Level 1\n#######\n\n{BLOCKS}\n...\n"),
        format!("+------+\n| Maze |\n+------+\n{BLOCKS}").replace("------", "--"),
    ];
    for variant in variants {
        assert_eq!(maze(&variant), maze(BLOCKS), "{variant}");
    }
}

#[test]
fn block_text_may_have_an_open_edge_short_rows_and_empty_rows() {
    let written = write(&maze("   #G\n\n S#"), Format::Blocks);
    assert_eq!(String::from_utf8_lossy(&written), "..#G\n....\nS#..\n");
}

#[test]
fn a_matrix_reads_the_same_however_it_was_saved() {
    let variants = [
        MATRIX.replace(',', ""),
        MATRIX.replace(',', ";"),
        MATRIX.replace(',', "\t"),
        MATRIX.replace(',', "  "),
        MATRIX.replace('0', "\"0\"").replace('1', "\"1\""),
        MATRIX.replace('0', "0.0").replace('1', "1.00e+00"),
        format!("Maze 1,,,\n,,,\n{}\n1 = wall", MATRIX.replace('\n', ",\n\n")),
        format!("3 4\n{MATRIX}"),
        "[[0,0,1,0],[1,0,1,0],[0,0,0,0]]".into(),
        "maze1 = [[0, 0, 1, 0],  # [top]\n [1, 0, 1, 0],\n [0, 0, 0, 0]]\nprint(maze1[row])".into(),
        "[[0,\n0,\n1,\n0],\n[1,\n0,\n1,\n0],\n[\n0,0,0,0\n]]".into(),
        "[\"0010\", \"1010\",\n \"0000\"]".into(),
    ];
    assert_eq!(
        String::from_utf8_lossy(&write(&maze(MATRIX), Format::Blocks)).replace(['S', 'G'], "."),
        "..#.\n#.#.\n....\n"
    );
    for variant in variants {
        assert_eq!(maze(&variant), maze(MATRIX), "{variant}");
    }
    assert_eq!(ends("S,0,1\n1,0,G"), "0,0 to 2,1");
}

#[test]
fn marks_decide_first_then_gaps_then_the_micromouse_rule_then_reading_order() {
    assert_eq!(ends("+-+-+-+\n|s G S|\n+-+-+-+"), "2,0 to 1,0");
    assert_eq!(ends("+-+-+-+\n|G S G|\n+-+-+-+"), "1,0 to 0,0 2,0");
    assert_eq!(ends("+-+-+ +\n|     |\n+ + + +\n      |\n+-+-+-+"), "2,0 to 0,1");
    assert_eq!(ends("+-+-+ +\n|     |\n+ + + +\n S    |\n+-+-+-+"), "0,1 to 2,0");
    assert_eq!(ends("+-+ + +-+\n|       |\n+ + + + +\n        |\n+-+-+ +-+"), "1,0 to 2,1");
    assert_eq!(ends("o-o-o-o\n|     |\no o o o\n|     |\no-o-o-o"), "0,1 to 1,0 1,1");
    assert_eq!(ends("+-+-+\n|   |\n+ + +\n|   |\n+-+-+"), "0,0 to 1,1");
}

#[test]
fn only_what_was_not_marked_is_noted() {
    assert_eq!(read(WALLS.as_bytes()).unwrap().assumptions, []);
    let notes = read(WALLS.replace('G', " ").as_bytes()).unwrap().assumptions;
    assert_eq!(notes.len(), 1);
    assert_eq!(notes[0].to_string(), "no goal is marked, so it is the last floor cell at 2,1");
}

#[test]
fn a_bad_file_is_refused_with_its_place_and_cause() {
    let cases = [
        (" \n".into(), "the file is empty"),
        ("Dear diary".into(), "not a maze"),
        (WALLS.replace('G', "S"), "line 4, column 11: two starts: the first is at line 2, column 3"),
        (WALLS[..WALLS.len() - 14].into(), "line 4, column 1: the maze is cut short"),
        (WALLS[..WALLS.len() - 5].into(), "line 5, column 10: the maze is cut short"),
        (WALLS[14..].into(), "line 1, column 1: the maze is cut short"),
        ("+-+-+-+-+\n|S     G|\n+ + +-+ +".into(), "line 3, column 1: the maze is cut short"),
        (WALLS.replace("S     |   |", "S    |    |"), "line 2, column 8: found '|'"),
        (WALLS.replace("+---+   +", "+-x-+   +"), "line 3, column 3: found 'x'"),
        ("###\n###".into(), "no floor"),
        ("1 1\n1 1".into(), "no floor"),
        (BLOCKS.replace("### #", "###?#"), "line 3, column 4: found '?'"),
        (format!("{}##x##", &BLOCKS[..24]), "line 5, column 3: found 'x'"),
        (BLOCKS[..12].into(), "line 2, column 1: the maze is cut short"),
        (format!("{BLOCKS}\n{BLOCKS}"), "line 7, column 1: a second maze"),
        (MATRIX.replace("1,0,1", "1,2,1"), "line 2, column 3: found '2'"),
        (MATRIX.replace("0,0,0,0", "0,0,0,7"), "line 3, column 7: found '7'"),
        (MATRIX.replace("1,0,1", "1,1"), "line 2, column 1: this row has 3 entries, and the first has 4"),
        (MATRIX[..20].into(), "line 3, column 1: the maze is cut short"),
        ("[[0,1],[0,0],[1".into(), "line 1, column 15: the maze is cut short"),
        (format!("{WALLS}\n{WALLS}"), "line 7, column 1: a second maze"),
        (format!("{WALLS}\nRound two\nis harder\n{WALLS}"), "line 9, column 1: a second maze"),
    ];
    for (text, expected) in cases {
        assert!(error(&text).starts_with(expected), "{} should start with {expected}", error(&text));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn wall_text_round_trips(maze in scattered_walls()) {
        prop_assert_eq!(read(&write(&maze, Format::Walls)).unwrap().maze, maze);
    }

    #[test]
    fn block_text_round_trips(maze in scattered_blocks()) {
        // One character cannot be both marks.
        prop_assume!(!maze.is_goal(maze.start()));
        prop_assert_eq!(read(&write(&maze, Format::Blocks)).unwrap().maze, maze);
    }

    #[test]
    fn damaged_text_is_read_or_refused_with_a_reason(
        maze in any_maze(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"+-|o. \n\tSG#01[]\xff"[..])), 1..6),
        length in any::<prop::sample::Index>(),
    ) {
        let mut bytes = write(&maze, Format::native_to(&maze));
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        for bytes in [&bytes[..], &bytes[..length.index(bytes.len())]] {
            match read(bytes) {
                Ok(file) => prop_assert!(file.maze.size().contains(file.maze.start())),
                Err(error) => prop_assert!(!error.to_string().is_empty()),
            }
        }
    }
}
